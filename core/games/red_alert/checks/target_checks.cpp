#include "core/analysis/checks/event/script_facts.h"
#include "core/games/red_alert/checks/groups.h"
#include "core/games/red_alert/ini/ini.h"
#include "core/rules/starts.h"

namespace sortie::red_alert_checks {
namespace {

constexpr CheckRule soloOnline{
    "target.solo-online", Severity::Error, Tr::mark("Solo mission for the lobby"),
    Tr::mark(
        "CnCNet's lobby plays skirmish and co-op maps. Missions are for the target CnCNet solo."),
    Feature::OnlineOnly};
constexpr CheckRule textLeftOut{
    "message.not-in-map", Severity::Warning, Tr::mark("Message that the map leaves out"),
    Tr::mark("On CnCNet, a map that has messages of its own has none of the game's."),
    Feature::MessagesInMap};
constexpr CheckRule longMessage{
    "message.too-long", Severity::Warning, Tr::mark("Message too long for a line"),
    Tr::mark("A message inside the map is one line of at most 127 bytes, with its number."),
    Feature::MessagesInMap};
constexpr CheckRule shownOnce{
    "message.shown-once", Severity::Warning, Tr::mark("Message that shows only once"),
    Tr::mark("Remastered shows each message once in a mission, however often it is asked for."),
    Feature::StockMessagesOnly};
constexpr CheckRule neverPolled{
    "trigger.house-has-no-turn", Severity::Warning, Tr::mark("Trigger of a house without a turn"),
    Tr::mark("In a skirmish only Multi1 to Multi8 get a turn, in which events about a house are "
             "looked at. Give the trigger to one of those, or make it a co-op map.")};

void checkMessages(Inspection& in, const event_checks::ScriptFacts& facts)
{
    std::map<std::int64_t, QString> shownBy;
    for (const event_checks::TriggerFacts& trigger : facts.triggers()) {
        for (const Clause& action : trigger.actions) {
            if (!action.is(EventAction::ShowText) || !trigger.canFire)
                continue;
            const QString number = QString::number(action.number());
            if (!in.scenario.messages.isEmpty()
                && !in.scenario.messages.contains({static_cast<int>(action.number())}))
                in.report(
                    textLeftOut, trigger.id,
                    Tr::tr("Trigger %1 shows nothing, as the map's own messages have no number %2.")
                        .arg(trigger.name, number));
            if (const auto [first, isNew] = shownBy.try_emplace(action.number(), trigger.name);
                !isNew)
                in.report(
                    shownOnce, trigger.id,
                    Tr::tr(
                        "Triggers %1 and %2 both show message %3, and only the first to fire will.")
                        .arg(first->second, trigger.name, number));
            else if (trigger.is(Persistence::Persistent))
                in.report(shownOnce, trigger.id,
                          Tr::tr("Trigger %1 repeats, but message %2 shows only the first time.")
                              .arg(trigger.name, number));
        }
    }
    for (const Message& message : in.scenario.messages) {
        const QByteArray key = QByteArray::number(message.id.value);
        if (key.size() + 1 + message.text.bytes.size() > red_alert::maxLineBytes)
            in.report(longMessage, {},
                      Tr::tr("The player sees only the start of message %1.").arg(message.id.value))
                .at({"Tutorial", key});
    }
}

void checkTarget(Inspection& in)
{
    if (!in.scenario.settings.multiplayer)
        in.report(soloOnline, {},
                  Tr::tr("The lobby does not offer this map, as it is a solo mission."));
    if (in.scenario.triggers.isEmpty())
        return;
    const event_checks::ScriptFacts facts(in);
    checkMessages(in, facts);
    for (const event_checks::TriggerFacts& trigger : facts.triggers()) {
        const HouseId owner = trigger.logic.owner;
        if (in.scenario.settings.isSkirmish() && facts.isHouse(owner) && !isSeat(owner)
            && joinsHouseList(trigger.logic) && !joinsGeneralList(trigger.logic)
            && !trigger.isForced() && !trigger.isOnObjects() && !trigger.isOnCells())
            in.report(neverPolled, trigger.id,
                      Tr::tr("Trigger %1 never fires, as %2 gets no turn in a skirmish.")
                          .arg(trigger.name, in.words.name(owner)));
    }
}

} // namespace

CheckGroup targetChecks()
{
    return {Tr::mark("Red Alert: targets"),
            {},
            {soloOnline,
             textLeftOut,
             longMessage,
             shownOnce,
             neverPolled,
             {"target.lacks", Severity::Warning, Tr::mark("Something that the target lacks"),
              Tr::mark("Exporting for another target leaves it out. Where that would change how "
                       "the map plays, the export is refused.")}},
            checkTarget,
            10};
}

} // namespace sortie::red_alert_checks
