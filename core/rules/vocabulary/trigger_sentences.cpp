#include "core/rules/scan/wording.h"
#include "core/rules/tile_types.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie {
namespace {

/// Words an event trigger, whose events speak of the cells and objects that carry it.
class EventTriggerWording {
public:
    EventTriggerWording(const Sentences& sentences, TriggerId id, const EventTrigger& trigger)
        : m_sentences(sentences), m_id(id), m_trigger(trigger)
    {
    }

    [[nodiscard]] QString sentence() const
    {
        const auto& [first, second] = m_trigger.events;
        if (m_trigger.objective)
            return objectiveSentence(*m_trigger.objective);
        if (m_trigger.mode == EventMode::Linked) {
            return Tr::tr("%1; when %2, %3")
                .arg(opening(event(first), m_sentences.clause(m_trigger.actions[0])), event(second),
                     m_sentences.clause(m_trigger.actions[1]));
        }
        return opening(events(), actions());
    }

    [[nodiscard]] QString task(const Objective& objective) const
    {
        const QString time = m_sentences.argument(findEntry(EventCondition::Elapsed)->parameters[0],
                                                  Number{objective.time});
        switch (objective.kind) {
        case ObjectiveKind::Destroy:
            return objective.house == noHouse
                       ? Tr::tr("Destroy %1").arg(objects())
                       : Tr::tr("Destroy all that %1 has").arg(m_sentences.name(objective.house));
        case ObjectiveKind::Capture:
            return Tr::tr("Capture %1").arg(objects());
        case ObjectiveKind::Protect:
            return objective.time > 0 ? Tr::tr("Protect %1 for %2").arg(objects(), time)
                                      : Tr::tr("Protect %1").arg(objects());
        case ObjectiveKind::Reach:
            return Tr::tr("Reach %1").arg(cells());
        case ObjectiveKind::Escort:
            return Tr::tr("Escort %1 to %2").arg(objects(), cells());
        case ObjectiveKind::Survive:
            break;
        }
        return Tr::tr("Survive for %1").arg(time);
    }

private:
    [[nodiscard]] QString objectiveSentence(const Objective& objective) const
    {
        QString text = (objective.required ? Tr::tr("Objective: %1") : Tr::tr("Optional: %1"))
                           .arg(task(objective));
        if (!m_trigger.events[0].is(EventCondition::None))
            text = Tr::tr("%1, once %2").arg(text, events());
        if (m_trigger.allActions() != Clauses{{EventAction::None}})
            text = Tr::tr("%1; on success, %2").arg(text, actions());
        if (!objective.failure.empty())
            text = Tr::tr("%1; on failure, %2").arg(text, m_sentences.clauses(objective.failure));
        return text;
    }

    [[nodiscard]] QString events() const
    {
        const QString both =
            m_trigger.mode == EventMode::Or ? Tr::tr("%1 or %2") : Tr::tr("%1 and %2", "both hold");
        QString text;
        for (const Clause& each : m_trigger.allEvents())
            text = text.isEmpty() ? event(each) : both.arg(text, event(each));
        return text;
    }

    [[nodiscard]] bool meansAll() const
    {
        if (!m_trigger.objective)
            return m_trigger.persistence == Persistence::SemiPersistent;
        return m_trigger.objective->kind == ObjectiveKind::Destroy
               || m_trigger.objective->kind == ObjectiveKind::Protect;
    }

    [[nodiscard]] QString opening(const QString& events, const QString& actions) const
    {
        const bool repeats = m_trigger.persistence == Persistence::Persistent;
        return (repeats ? Tr::tr("Whenever %1, %2") : Tr::tr("When %1, %2")).arg(events, actions);
    }

    [[nodiscard]] QString actions() const
    {
        Clauses used = m_trigger.allActions();
        std::erase_if(used, [](const Clause& action) { return action.is(EventAction::None); });
        return used.empty() ? m_sentences.clause({EventAction::None}) : m_sentences.clauses(used);
    }

    [[nodiscard]] QString event(const Clause& clause) const
    {
        const auto* word = std::get_if<EventCondition>(&clause.word);
        const QString text = word ? eventInPlace(*word, clause) : QString();
        return text.isEmpty() ? m_sentences.clause(clause) : text;
    }

    /// Empty for an event that reads well without the rest of the trigger.
    [[nodiscard]] QString eventInPlace(EventCondition word, const Clause& clause) const
    {
        const auto argument = [&] {
            return m_sentences.argument(findEntry(word)->parameters[0], clause.arguments.empty()
                                                                            ? Argument{}
                                                                            : clause.arguments[0]);
        };
        const auto ofOwner = [&](const QString& sentence) {
            return sentence.arg(m_sentences.name(m_trigger.owner), argument());
        };
        switch (word) {
        case EventCondition::None:
            return Tr::tr("forced");
        case EventCondition::EnteredBy:
            return Tr::tr("%1 enters %2").arg(argument(), cellsOrObjects());
        case EventCondition::ZoneEntry:
            return Tr::tr("%1 enters the zone of %2")
                .arg(argument(),
                     m_trigger.cells.empty() ? cells() : m_sentences.name(m_trigger.cells.back()));
        case EventCondition::CrossesRow:
            return Tr::tr("%1 crosses the row of %2").arg(argument(), cells());
        case EventCondition::CrossesColumn:
            return Tr::tr("%1 crosses the column of %2").arg(argument(), cells());
        case EventCondition::Spied:
            return Tr::tr("a spy enters %1").arg(objects());
        case EventCondition::Discovered:
            return Tr::tr("the player discovers %1").arg(objects());
        case EventCondition::Attacked:
            return Tr::tr("%1 is attacked").arg(objects());
        case EventCondition::Destroyed:
            return Tr::tr("%1 is destroyed").arg(objects());
        case EventCondition::Credits:
            return ofOwner(Tr::tr("%1 has %2 credits"));
        case EventCondition::BuildingsLost:
            return ofOwner(Tr::tr("the lost buildings of %1 reach %2"));
        case EventCondition::UnitsLost:
            return ofOwner(Tr::tr("the lost units of %1 reach %2"));
        case EventCondition::NoFactories:
            return Tr::tr("%1 has no factories left").arg(m_sentences.name(m_trigger.owner));
        case EventCondition::CivilianEvacuated:
            return Tr::tr("a civilian of %1 has been evacuated")
                .arg(m_sentences.name(m_trigger.owner));
        case EventCondition::BuiltBuilding:
        case EventCondition::BuiltVehicle:
        case EventCondition::BuiltInfantry:
        case EventCondition::BuiltAircraft:
            return ofOwner(Tr::tr("%1 builds %2"));
        case EventCondition::BuildingExists:
            return ofOwner(Tr::tr("%1 has %2"));
        default:
            return {};
        }
    }

    [[nodiscard]] QString several(size_t count, const QString& one, const QString& each) const
    {
        return (meansAll() ? each : one).arg(count);
    }

    [[nodiscard]] QString cells() const
    {
        if (m_trigger.cells.empty())
            return Tr::tr("a tagged cell (none yet)");
        if (m_trigger.cells.size() == 1)
            return m_sentences.name(m_trigger.cells[0]);
        return several(m_trigger.cells.size(), Tr::tr("one of %1 cells"),
                       Tr::tr("each of %1 cells"));
    }

    [[nodiscard]] QString cellsOrObjects() const
    {
        if (m_trigger.cells.empty())
            return objects();
        const QString carriers = taggedObjects();
        return carriers.isEmpty()
                   ? cells()
                   : (meansAll() ? Tr::tr("%1 and %2") : Tr::tr("%1 or %2")).arg(cells(), carriers);
    }

    [[nodiscard]] QString objects() const
    {
        const QString carriers = taggedObjects();
        return carriers.isEmpty() ? Tr::tr("something tagged (nothing yet)") : carriers;
    }

    [[nodiscard]] QString taggedObjects() const
    {
        const Scenario& scenario = m_sentences.scenario();
        std::vector<ObjectId> carriers;
        for (const PlacedObject& object : scenario.objects) {
            if (refersTo(object.trigger, m_id))
                carriers.push_back(object.id);
        }
        QStringList teams;
        for (const Team& team : scenario.teams) {
            if (refersTo(team.trigger, m_id))
                teams << m_sentences.name(team.id);
        }
        QString placed;
        if (carriers.size() == 1)
            placed = m_sentences.name(carriers[0]);
        else if (!carriers.empty())
            placed =
                several(carriers.size(), Tr::tr("one of %1 objects"), Tr::tr("each of %1 objects"));
        if (teams.isEmpty())
            return placed;
        const QString members =
            (meansAll() ? Tr::tr("every member of %1") : Tr::tr("a member of %1"))
                .arg(teams.join('/'));
        return placed.isEmpty() ? members : Tr::tr("%1 or %2").arg(placed, members);
    }

    const Sentences& m_sentences;
    TriggerId m_id;
    const EventTrigger& m_trigger;
};

QString triggerSentence(const Sentences& sentences, TriggerId id, const EventTrigger& trigger)
{
    return EventTriggerWording(sentences, id, trigger).sentence();
}

QString triggerSentence(const Sentences& sentences, TriggerId, const ScanTrigger& trigger)
{
    return scanTriggerSentence(sentences, trigger);
}

QString triggerSentence(const Sentences& sentences, TriggerId, const RegionTrigger& trigger)
{
    Clauses conditions{trigger.when};
    conditions.insert(conditions.end(), trigger.conditions.begin(), trigger.conditions.end());
    const QString actions = sentences.clauses(trigger.actions(Stage::Enter));
    QString text =
        (trigger.repeats ? Tr::tr("Whenever %1, %2") : Tr::tr("When %1, %2"))
            .arg(sentences.clauses(conditions), actions.isEmpty() ? Tr::tr("do nothing") : actions);
    const auto addStage = [&](Stage stage, const QString& sentence) {
        if (const QString more = sentences.clauses(trigger.actions(stage)); !more.isEmpty())
            text = sentence.arg(text, more);
    };
    addStage(Stage::CleanUp, Tr::tr("%1; afterwards, %2"));
    addStage(Stage::Leave, Tr::tr("%1; on leaving, %2"));
    addStage(Stage::Init, Tr::tr("%1; when added, %2"));
    return text;
}

QString triggerSentence(const Sentences& sentences, TriggerId, const TileTriggerData& trigger)
{
    const QString conditions = sentences.clauses(trigger.conditions);
    const QString actions = sentences.clauses(trigger.actions);
    const QString done = actions.isEmpty() ? Tr::tr("do nothing") : actions;
    return conditions.isEmpty()
               ? Tr::tr("%1 tile: %2").arg(tileTypeTitle(trigger.type), done)
               : Tr::tr("%1 tile: if %2, %3").arg(tileTypeTitle(trigger.type), conditions, done);
}

} // namespace

QString Sentences::task(const Trigger& objective) const
{
    return closedUp(EventTriggerWording(*this, objective.id, *objective.as<EventTrigger>())
                        .task(*objective.objective()));
}

QString Sentences::trigger(const Trigger& trigger) const
{
    return closedUp(std::visit(
        [&](const auto& body) { return triggerSentence(*this, trigger.id, body); }, trigger.body));
}

} // namespace sortie
