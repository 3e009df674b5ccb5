#include "core/play/progress.h"

#include "core/model/trigger_parts.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie {

ObjectiveState stateOfObjective(const Trigger& objective, const Session& session)
{
    const auto hasFired = [&](TriggerId part) {
        return session.mission().firingsOf(part).count > 0;
    };
    if (hasFired(objective.id))
        return ObjectiveState::Achieved;
    if (hasFired(partOf(objective.id, failurePart)))
        return ObjectiveState::Failed;
    if (!hasFired(partOf(objective.id, appearancePart)))
        return ObjectiveState::Hidden;
    const Objective& task = *objective.objective();
    const bool lastsToTheEnd = task.kind == ObjectiveKind::Protect && task.time <= 0;
    return lastsToTheEnd && session.outcome() == Outcome::Won ? ObjectiveState::Achieved
                                                              : ObjectiveState::Open;
}

QString objectiveText(const Trigger& objective, const Scenario& scenario, const Rules& rules)
{
    const QString own = scenario.shown(objective.objective()->text).trimmed();
    return own.isEmpty() ? Sentences(scenario, rules).task(objective) : own;
}

bool isPlumbing(const TraceEvent& event, const PlayState& state)
{
    const LoweredDesign& design = state.design();
    if (const auto* fired = event.as<traced::Fired>()) {
        const TriggerId whole = wholeOf(fired->trigger);
        return isPart(fired->trigger) && fired->trigger > partOf(whole, failurePart);
    }
    if (const auto* change = event.as<traced::VariableChanged>())
        return design.helpers.contains(change->variable);
    const auto* ran = event.as<traced::ActionRan>();
    if (!ran || !design.planOf(wholeOf(ran->trigger)))
        return false;
    const Clause& action =
        design.scenario.triggers[ran->trigger].as<EventTrigger>()->actions.at(ran->slot);
    const auto* global = action.get<VariableId>();
    const auto* forced = action.get<TriggerId>();
    const bool isObjectives = design.designed.triggers[wholeOf(ran->trigger)].objective();
    return (global && design.helpers.contains(*global))
           || (forced && (isPart(*forced) || (isObjectives && *forced == wholeOf(ran->trigger))))
           || (isObjectives
               && (action.is(EventAction::AllowWin) || action.is(EventAction::None)
                   || (action.is(EventAction::Win) && isPart(ran->trigger))));
}

} // namespace sortie
