// What the actions of event triggers do.

#include "core/rules/figures.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/context.h"
#include "core/triggers/event/event_schedule.h"
#include "core/world/actions.h"
#include "core/world/objects.h"

#include <algorithm>

namespace sortie {
namespace {

/// One action while it runs.
struct EventCall {
    const Clause& clause;
    const Caller& caller;
    TriggerContext& context;

    template <class IdType>
    [[nodiscard]] IdType argument() const
    {
        const auto* id = clause.get<IdType>();
        return id ? *id : IdType{-1};
    }

    [[nodiscard]] int frames() const
    {
        constexpr std::int64_t mostUnits = 1'000'000;
        return static_cast<int>(std::clamp(clause.number(), -mostUnits, mostUnits))
               * framesPerTimeUnit;
    }

    void remarkCrash(const QString& cause) const
    {
        const Sentences sentences(context.scenario(), context.rules());
        context.remarkCrash(Tr::tr("The game would crash here, in trigger %1. %2")
                                .arg(sentences.name(caller.trigger), cause),
                            elementOf(caller.trigger));
    }
};

std::optional<QString> crashCauseOf(EventAction word, const EventCall& call)
{
    using enum EventAction;
    const World& world = call.context.world();
    const auto house = call.argument<HouseId>();
    const auto waypoint = call.argument<WaypointId>();
    const bool givesSpecial = word == OneTimeSpecial || word == RepeatingSpecial;
    const std::int64_t number = call.clause.number();

    if (call.clause.get<Unresolved>())
        return Tr::tr("Its action names a team or a trigger that does not exist.");
    if (word == CreateTeam && !call.clause.get<TeamId>())
        return Tr::tr("Its action names no team.");
    if ((word == BeginProduction || word == FireSale || word == BeginAutocreate) && house != noHouse
        && !world.hasHouse(house))
        return Tr::tr("Its action names a house that does not exist.");
    if ((givesSpecial || word == AutoBaseBuilding) && !world.hasHouse(call.caller.house))
        return Tr::tr("Its action needs an owner, and its owner is not a house.");
    if (givesSpecial && (number < 0 || number >= specialCount))
        return Tr::tr("Its action names a special weapon that does not exist.");
    if ((word == DropFlare || word == RevealZone) && !waypointCell(world, waypoint))
        return Tr::tr("Its action names a waypoint that is not on the map.");
    const int messages = world.rules->limits.messages - 1; // It counts the number 0 too.
    if (word == ShowText && world.rules->has(Feature::Media) && (number < 1 || number > messages)
        && !world.rules->messages.contains(static_cast<int>(number)))
        return Tr::tr("Its message number is not between 1 and %1.").arg(messages);
    return {};
}

void showTutorialText(const EventCall& call)
{
    const Scenario& scenario = call.context.scenario();
    const Rules& rules = call.context.rules();
    const auto number = static_cast<int>(call.clause.number());
    QString text = Tr::tr("Message %1 of the game's TUTORIAL.INI").arg(number);
    if (const Message* own = scenario.messages.find({number}))
        text = scenario.shown(own->text);
    else if (const auto stock = rules.messages.find(number); stock != rules.messages.end())
        text = scenario.shown(stock->second);
    else if (rules.has(Feature::MessagesInMap) && !scenario.messages.isEmpty())
        return call.context.remarkOnce(
            Tr::tr("Message %1 shows nothing, as the map's own messages leave it out.")
                .arg(number));
    if (rules.has(Feature::StockMessagesOnly)) {
        QList<int>& told = call.context.state().mission().toldMessages;
        if (told.contains(number))
            return;
        told << number;
    }

    const Fraction minutes =
        Figures(rules.figures, "General").fraction("MessageDelay", readFraction(".6"));
    call.context.show(MessageKind::Text, text,
                      minutes.of(std::int64_t{60} * rules.framesPerSecond));
}

void requestVerdict(bool namedHouseWins, const EventCall& call)
{
    const bool isPlayer = call.argument<HouseId>() == call.context.world().player
                          || call.context.scenario().settings.isCoop();
    call.context.state().events().verdict().request(
        isPlayer == namedHouseWins ? Outcome::Won : Outcome::Lost, call.context);
}

Progress destroyAttached(const EventCall& call)
{
    TriggerContext& context = call.context;
    Entity* object = context.world().entities.find(call.caller.object);
    if (object && object->isAlive())
        kill(context.sim(), *object);
    if (call.caller.cell)
        damageBridge(context.sim(), *call.caller.cell);
    context.state().events().killAttached(context, call.caller.trigger);
    return call.caller.object != noEntity ? Progress::Done : Progress::Failed;
}

void changeWorld(EventAction word, const EventCall& call)
{
    using enum EventAction;
    const Sim sim = call.context.sim();
    switch (word) {
    case BeginProduction:
        return beginProduction(sim, call.argument<HouseId>());
    case CreateTeam:
        return createTeam(sim, call.argument<TeamId>());
    case DestroyTeams:
        return destroyTeams(sim, call.argument<TeamId>());
    case AllHunt:
        return sendAllHunting(sim, call.argument<HouseId>());
    case DropFlare:
        return dropFlare(sim, call.argument<WaypointId>());
    case FireSale:
        return beginFireSale(sim, call.argument<HouseId>());
    case BeginAutocreate:
        return beginAutocreate(sim, call.argument<HouseId>());
    case RevealAll:
        return revealAll(sim);
    case RevealAround:
        return revealAround(sim, call.argument<WaypointId>());
    case RevealZone:
        return revealZone(sim, call.argument<WaypointId>());
    case AutoBaseBuilding:
        return setBaseBuilding(sim, call.caller.house, call.clause.number() != 0);
    case GrowShroud:
        return growShroud(sim);
    case OneTimeSpecial:
    case RepeatingSpecial:
        return grantSpecial(sim, call.caller.house, static_cast<Special>(call.clause.number()),
                            word == OneTimeSpecial);
    case LaunchNukes:
        return launchNukes(sim);
    default:
        return;
    }
}

void changeMission(EventAction word, const EventCall& call)
{
    using enum EventAction;
    TriggerContext& context = call.context;
    const int timer = context.state().mission().timer.frames;
    const auto code = static_cast<int>(call.clause.number());
    switch (word) {
    case Win:
    case Lose:
        return requestVerdict(word == Win, call);
    case ShowText:
        return showTutorialText(call);
    case PlayMovie:
        return context.caption(MessageKind::Movie, code);
    case PlaySound:
        return context.caption(MessageKind::Sound, code);
    case PlayMusic:
        return context.caption(MessageKind::Music, code);
    case PlaySpeech:
        return context.caption(MessageKind::Speech, code);
    case DestroyTrigger:
        return context.state().events().destroy(context, call.argument<TriggerId>());
    case ForceTrigger:
        return context.state().events().force(context, call.argument<TriggerId>());
    case StartTimer:
    case StopTimer:
        return context.setTimer(timer, word == StartTimer);
    case ExtendTimer:
        return context.setTimer(timer + call.frames(), true);
    case ShortenTimer:
        return context.setTimer(timer - call.frames(), true);
    case SetTimer:
        return context.setTimer(call.frames(), true);
    case SetGlobal:
    case ClearGlobal:
        return context.setVariable(call.argument<VariableId>(), word == SetGlobal ? 1 : 0);
    default:
        return changeWorld(word, call);
    }
}

} // namespace

Progress perform(EventAction word, const Clause& clause, const Caller& caller,
                 TriggerContext& context)
{
    const EventCall call{clause, caller, context};
    const std::optional<QString> crash = crashCauseOf(word, call);
    if (crash)
        call.remarkCrash(*crash);
    if (word == EventAction::Reinforce)
        return reinforce(context.sim(), call.argument<TeamId>()) ? Progress::Done
                                                                 : Progress::Failed;
    if (word == EventAction::DestroyAttached)
        return destroyAttached(call);
    if (!crash || word == EventAction::ShowText)
        changeMission(word, call);
    return Progress::Done;
}

} // namespace sortie
