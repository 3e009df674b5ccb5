#include "core/games/red_alert/targets/retarget.h"

#include "core/games/red_alert/ini/target_keys.h"
#include "core/games/red_alert/ini/tutorial.h"
#include "core/games/red_alert/targets/extended_actions.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie {
namespace {

template <class Edit>
void editEveryClause(Scenario& scenario, Edit edit)
{
    for (const Trigger& old : Table<Trigger>(scenario.triggers)) {
        Trigger trigger = old;
        editClauses(trigger, [&](Clause& clause) { edit(old.id, clause); });
        if (trigger != old)
            scenario.triggers.put(std::move(trigger));
    }
}

/// Takes out of a scenario what a target lacks, and names each thing.
class Stripping {
public:
    Stripping(const Scenario& original, const Rules& rules, const RulesetRef& target)
        : scenario(original), m_words(original, rules), m_target(*stockRules(target))
    {
        stripSettings();
        stripHouses();
        stripActions();
    }

    Scenario scenario;
    Diagnostics losses;

private:
    [[nodiscard]] bool lacks(Feature feature) const { return !m_target.has(feature); }

    void lose(Severity severity, const QString& what, const ElementRef& subject = {})
    {
        losses.push_back(
            {severity, "target.lacks",
             Tr::tr("%1 has no place for %2.").arg(translatedLabel(m_target.target.label), what),
             subject});
    }

    /// Answers whether the value was not the default.
    template <class Record, class Value>
    static bool reset(Record& record, Value Record::*member)
    {
        return std::exchange(record.*member, Record().*member) != Record().*member;
    }

    void stripSettings()
    {
        using S = MissionSettings;
        S& settings = scenario.settings;
        if (scenario.theater >= std::ssize(m_target.theaters)) {
            const auto& theaters = m_words.rules().theaters;
            lose(Severity::Error,
                 Tr::tr("the theater %1")
                     .arg(theaters
                              .at(std::min<size_t>(std::exchange(scenario.theater, 0),
                                                   theaters.size() - 1))
                              .title()));
        }
        if (lacks(Feature::CoopMode) && reset(settings, &S::coop))
            lose(Severity::Error, Tr::tr("co-op mode"));
        if (lacks(Feature::StartTeams) && reset(settings, &S::startTeams))
            lose(Severity::Warning, Tr::tr("the teams of the starts"));
        if (lacks(Feature::OnlineOnly) && reset(settings, &S::maxPlayers))
            lose(Severity::Warning, Tr::tr("the number of players in the lobby"));
        if (lacks(Feature::ChainedMissions)) {
            const bool hadChoices = reset(settings, &S::mapChoices);
            if (reset(settings, &S::nextMission) || hadChoices)
                lose(Severity::Error, Tr::tr("the name of the next mission"));
        }
    }

    void stripHouses()
    {
        using H = HouseSettings;
        for (H house : Table<H>(scenario.houses)) {
            const auto strip = [&](Feature feature, auto member, Severity severity,
                                   const QString& what) {
                if (lacks(feature) && reset(house, member))
                    lose(severity, what.arg(m_words.name(house.id)), house.id);
            };
            strip(Feature::HouseLooks, &H::colour, Severity::Warning, Tr::tr("the colour of %1"));
            strip(Feature::HouseLooks, &H::country, Severity::Error, Tr::tr("the country of %1"));
            strip(Feature::HouseLooks, &H::sparesNeutrals, Severity::Error,
                  Tr::tr("the war of %1 on Neutral"));
            strip(Feature::HouseExtras, &H::unitColour, Severity::Warning,
                  Tr::tr("the unit colour of %1"));
            strip(Feature::HouseExtras, &H::fallsToOneEngineer, Severity::Error,
                  Tr::tr("the easy capture of the buildings of %1"));
            strip(Feature::HouseExtras, &H::buildingsHaveCrews, Severity::Error,
                  Tr::tr("the buildings of %1 being without crews"));
            if (house != scenario.houses[house.id])
                scenario.houses.put(house);
        }
    }

    void stripActions()
    {
        const Table<Message> own = m_target.has(Feature::StockMessagesOnly)
                                       ? std::exchange(scenario.messages, {})
                                       : Table<Message>();
        if (!own.isEmpty())
            lose(Severity::Error,
                 Tr::tr("messages of your own, of which there are %1").arg(own.size()));
        for (const Trigger& trigger : scenario.triggers) {
            if (m_target.has(Feature::StockMessagesOnly)
                && !scenario.has(Feature::StockMessagesOnly) && trigger.objective()
                && !trigger.objective()->text.isEmpty())
                lose(Severity::Warning,
                     Tr::tr("the message of objective %1").arg(m_words.name(trigger.id)),
                     trigger.id);
        }
        editEveryClause(scenario, [&](TriggerId trigger, Clause& clause) {
            const bool showsOwn = clause.is(EventAction::ShowText)
                                  && own.contains({static_cast<int>(clause.number())});
            if (!showsOwn && !(isExtendedAction(clause.word) && lacks(Feature::ExtendedActions)))
                return;
            lose(Severity::Error,
                 Tr::tr("“%1” in trigger %2").arg(m_words.clause(clause), m_words.name(trigger)),
                 trigger);
            clause = {EventAction::None};
        });
    }

    Sentences m_words;
    const Rules& m_target;
};

/// A map with messages of its own has no others, so it takes along the game's that it shows.
void takeStockMessagesAlong(Scenario& scenario, const Rules& rules, Diagnostics& losses)
{
    for (const int number : messageUseOf(scenario).shown) {
        if (scenario.messages.contains({number}))
            continue;
        if (const auto stock = rules.messages.find(number); stock != rules.messages.end())
            putInOrder(scenario.messages, {{number}, stock->second});
        else
            losses.push_back(
                {Severity::Warning, "target.lacks",
                 Tr::tr(
                     "The map's own messages will replace the game's, so message %1 needs a text.")
                     .arg(number)});
    }
}

void recode(Scenario& scenario, const Encoding& encoding, Diagnostics& losses)
{
    const Encoding old = std::exchange(scenario.encoding, encoding);
    const auto recodeShown = [&](Text& text) {
        QString words = old.decode(text);
        if (const Result<Text> whole = encoding.encode(words); !whole) {
            losses.push_back({Severity::Error, "target.lacks", whole.error().message});
            std::ranges::replace_if(
                words, [&](QChar letter) { return !encoding.encode(letter); }, QChar('?'));
        }
        if (const Result<Text> encoded = encoding.encode(words))
            text = *encoded;
    };
    const auto recodeNames = [&]<class Row>(Table<Row>& table) {
        for (const Row& row : Table<Row>(table)) {
            if (const Text name = encoding.encodeName(old.decode(row.name));
                name != row.name && !row.name.isUnicode)
                table.edit(row.id).name = name;
        }
    };
    for (Text* text : {&scenario.name, &scenario.briefing, &scenario.settings.author})
        recodeShown(*text);
    for (const Message& message : Table<Message>(scenario.messages))
        recodeShown(scenario.messages.edit(message.id).text);
    recodeNames(scenario.triggers);
    recodeNames(scenario.teams);
    recodeNames(scenario.variables);
    recodeNames(scenario.waypoints);
    recodeNames(scenario.objects);
    recodeNames(scenario.regions);
}

} // namespace

Diagnostics whatTargetLacks(const Scenario& scenario, const Rules& rules, const RulesetRef& target)
{
    return Stripping(scenario, rules, target).losses;
}

Diagnostics retargetRedAlert(Scenario& scenario, const Rules& rules, const RulesetRef& target)
{
    const Rules& next = *stockRules(target);
    Stripping stripped(scenario, rules, target);
    Diagnostics losses = std::move(stripped.losses);
    const bool hadMessagesInMap = scenario.has(Feature::MessagesInMap);
    const bool changesEncoding = next.encoding != rules.encoding;
    const bool wasMultiplayer = scenario.settings.multiplayer;
    scenario = std::move(stripped.scenario);
    scenario.ruleset = target;
    red_alert::adoptTargetKeys(scenario);
    scenario.settings.multiplayer = wasMultiplayer;
    editEveryClause(scenario, [&](TriggerId, Clause& clause) {
        clause = red_alert::asExtendedAction(clause, next).value_or(clause);
    });
    if (!hadMessagesInMap && scenario.has(Feature::MessagesInMap) && !scenario.messages.isEmpty())
        takeStockMessagesAlong(scenario, rules, losses);
    if (changesEncoding && scenario.encoding != next.encoding)
        recode(scenario, next.encoding, losses);
    return losses;
}

} // namespace sortie
