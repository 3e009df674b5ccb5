#include "core/analysis/why/design_explanation.h"

#include "core/analysis/why/event_details.h"
#include "core/model/trigger_parts.h"
#include "core/play/progress.h"
#include "core/triggers/event/event_schedule.h"

namespace sortie {
namespace {

bool asksOfObjective(const Clause& event)
{
    return event.is(EventCondition::ObjectiveDone) || event.is(EventCondition::ObjectiveFailed);
}

Explanation explainObjectiveEvent(const Clause& event, Explainer& why)
{
    const QString label = conditionLabel(event, why.sentences());
    const Trigger& objective = why.session().designed().triggers[*event.get<TriggerId>()];
    const ObjectiveState state = stateOfObjective(objective, why.session());
    const bool asksDone = event.is(EventCondition::ObjectiveDone);
    const bool isTrue =
        objective.enabled ? state == (asksDone ? ObjectiveState::Achieved : ObjectiveState::Failed)
                          : asksDone;
    if (isTrue)
        return {Tr::tr("%1: true.").arg(label), Finding::Met, {objective.id}};
    return {Tr::tr("%1: not true.").arg(label),
            state >= ObjectiveState::Achieved ? Finding::Never : Finding::Waiting,
            {objective.id},
            {why.trigger(objective.id)}};
}

Explanation explainEvent(const Clause& event, const EventPlace& place, const Trigger& trigger,
                         Explainer& why)
{
    if (asksOfObjective(event))
        return explainObjectiveEvent(event, why);
    if (event.get<VariableId>())
        return why.condition(event, {trigger.id, trigger.as<EventTrigger>()->owner});
    const QString label = conditionLabel(event, why.sentences());
    if (const VariableState memory =
            place.memory ? why.state().mission().variable(*place.memory) : VariableState();
        memory.value != 0 && memory.changed)
        return {
            Tr::tr("%1: true since %2 (remembered).").arg(label, why.clock(memory.changed->frame)),
            Finding::Met};
    return explainSlot(place.part, place.slot, why)
        .value_or(Explanation{Tr::tr("%1: not yet.").arg(label), Finding::Waiting});
}

std::vector<Explanation> explainEvents(const Trigger& trigger, Explainer& why)
{
    const EventTrigger& body = *trigger.as<EventTrigger>();
    const std::vector<EventPlace>& places = why.state().design().planOf(trigger.id)->events;
    const Clauses events = body.allEvents();
    std::vector<Explanation> statements;
    for (size_t position = 0; position < places.size(); ++position)
        statements.push_back(explainEvent(events[position], places[position], trigger, why));
    const bool needsAll = body.mode == EventMode::And;
    if (!needsAll && !allAreNever(statements)) {
        for (Explanation& statement : statements)
            statement.finding = std::min(statement.finding, Finding::Waiting);
    }
    if (events.size() > 1)
        statements.push_back({needsAll ? Tr::tr("All are needed.") : Tr::tr("Any is enough.")});
    return statements;
}

void addWaits(std::vector<Explanation>& statements, TriggerId trigger, Explainer& why)
{
    const PlayState& state = why.state();
    for (const WaitPlace& wait : state.design().planOf(trigger)->waits) {
        const std::vector<InstanceId> instances = state.events().instancesOf(wait.part);
        if (instances.empty() || state.mission().value(wait.running) == 0)
            continue;
        const int toGo =
            EventSchedule::framesToGo(state.events().instance(instances[0]), 0, state.clock())
                .value_or(0);
        Clauses shown = wait.then;
        std::erase_if(shown, [](const Clause& action) { return action.is(EventAction::AllowWin); });
        statements.push_back({Tr::tr("It waits another %1, and will then %2.")
                                  .arg(why.duration(toGo), why.sentences().clauses(shown)),
                              Finding::Waiting});
    }
}

std::optional<Explanation> obstacleTo(TriggerId trigger, const Explainer& why)
{
    const Diagnostics& obstacles = why.state().design().obstacles;
    const auto found = std::ranges::find(obstacles, ElementRef(trigger), &Diagnostic::subject);
    return found == obstacles.end() ? std::nullopt
                                    : std::optional(Explanation{found->message, Finding::Never});
}

/// What the part that ends an objective waits for, on the part that carries the tags if need be.
std::optional<Explanation> explainEnding(const Trigger& objective, TriggerId ending, Explainer& why)
{
    const Table<Trigger>& parts = why.state().scenario().triggers;
    const Clause& event = parts[ending].as<EventTrigger>()->events[0];
    const TriggerId holder = why.state().design().planOf(objective.id)->holder;
    if (!event.is(EventCondition::None) && !event.is(EventCondition::GlobalSet))
        return explainSlot(ending, 0, why);
    const bool isLinked = parts[holder].as<EventTrigger>()->mode == EventMode::Linked;
    if (holder == objective.id || holder == partOf(objective.id, failurePart)
        || (event.is(EventCondition::None) && !isLinked))
        return std::nullopt;
    return explainSlot(holder, isLinked && isPart(ending) ? 1 : 0, why);
}

} // namespace

std::vector<Explanation> explainLongTrigger(const Trigger& trigger, Explainer& why)
{
    if (const auto obstacle = obstacleTo(trigger.id, why))
        return {*obstacle};
    const Clauses events = trigger.as<EventTrigger>()->allEvents();
    const bool hasOwnEvents = events.size() > 2 || std::ranges::any_of(events, asksOfObjective);
    const Trigger& stock = why.state().scenario().triggers[trigger.id];
    std::vector<Explanation> statements =
        hasOwnEvents && !why.state().events().instancesOf(trigger.id).empty()
            ? explainEvents(trigger, why)
            : explain(*stock.as<EventTrigger>(), stock, why);
    addWaits(statements, trigger.id, why);
    return statements;
}

Explanation headlineOfObjective(const Trigger& objective, Explainer& why)
{
    const QString name = why.name(objective.id);
    const auto timeOf = [&](TriggerId part) {
        const Firings firings = why.state().mission().firingsOf(part);
        return why.clock(firings.count > 0 ? firings.firstFrame : why.state().frame());
    };
    switch (stateOfObjective(objective, why.session())) {
    case ObjectiveState::Hidden:
        return {
            Tr::tr("Objective %1 has not appeared.").arg(name), Finding::Waiting, {objective.id}};
    case ObjectiveState::Open:
        return {Tr::tr("Objective %1 is open.").arg(name), Finding::Waiting, {objective.id}};
    case ObjectiveState::Achieved:
        return {Tr::tr("Objective %1 was achieved at %2.").arg(name, timeOf(objective.id)),
                Finding::Met,
                {objective.id}};
    case ObjectiveState::Failed:
        break;
    }
    return {
        Tr::tr("Objective %1 failed at %2.").arg(name, timeOf(partOf(objective.id, failurePart))),
        Finding::Never,
        {objective.id}};
}

void explainObjective(const Trigger& objective, Explanation& answer, Explainer& why)
{
    if (const auto obstacle = obstacleTo(objective.id, why)) {
        answer.causes = {*obstacle};
        answer.finding = Finding::Never;
        return;
    }
    const TriggerId failure = partOf(objective.id, failurePart);
    const ObjectiveState state = stateOfObjective(objective, why.session());
    if (state == ObjectiveState::Hidden) {
        answer.causes = explainEvents(objective, why);
    } else if (state == ObjectiveState::Open) {
        if (const auto success = explainEnding(objective, objective.id, why))
            answer.causes.push_back(
                {Tr::tr("It is achieved by:"), success->finding, {}, {*success}});
        const bool canFail = why.state().scenario().triggers.contains(failure);
        if (const auto loss = canFail ? explainEnding(objective, failure, why) : std::nullopt)
            answer.causes.push_back({Tr::tr("It fails by:"), Finding::Fact, {}, {*loss}});
    } else if (const Firings ending = why.state().mission().firingsOf(
                   state == ObjectiveState::Failed ? failure : objective.id);
               ending.last.event) {
        answer.causes = why.chain(*ending.last.event).causes;
    }
    if (state < ObjectiveState::Achieved && anyIsNever(answer.causes))
        answer.finding = Finding::Never;
    addWaits(answer.causes, objective.id, why);
}

std::optional<Explanation> explainOpenObjectives(Explainer& why)
{
    if (why.state().events().verdict().pending == Outcome::Lost)
        return std::nullopt;
    std::vector<Explanation> open;
    for (const Trigger& trigger : why.session().designed().triggers) {
        const Objective* objective = trigger.enabled ? trigger.objective() : nullptr;
        if (!objective || !objective->required
            || (objective->kind == ObjectiveKind::Protect && objective->time <= 0))
            continue;
        std::vector<Explanation> waits;
        addWaits(waits, trigger.id, why);
        if (stateOfObjective(trigger, why.session()) != ObjectiveState::Achieved || !waits.empty())
            open.push_back(why.trigger(trigger.id));
    }
    if (open.empty())
        return std::nullopt;
    const Finding finding = anyIsNever(open) ? Finding::Never : Finding::Waiting;
    return Explanation{Tr::tr("The win waits for these objectives:"), finding, {}, std::move(open)};
}

} // namespace sortie
