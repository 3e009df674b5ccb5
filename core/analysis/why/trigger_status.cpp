#include "core/analysis/why/trigger_status.h"

#include "core/analysis/why/region_explanation.h"
#include "core/analysis/why/scan/scan_explanation.h"
#include "core/model/tr.h"
#include "core/play/progress.h"
#include "core/play/trace_text.h"
#include "core/triggers/event/event_schedule.h"

namespace sortie {
namespace {

TriggerStatus statusOfInstance(const Instance& instance, const PlayState& state)
{
    const EventTrigger& body = *instance.body;
    int trueSlots = 0;
    for (int slot = 0; slot < body.eventsInUse(); ++slot) {
        const auto toGo = body.events[slot].is(EventCondition::Elapsed)
                              ? EventSchedule::framesToGo(instance, slot, state.clock())
                              : std::nullopt;
        const bool otherIsOpen =
            body.mode == EventMode::And && !EventSchedule::isTrue(instance, 1 - slot, state);
        if (toGo > 0 && !otherIsOpen)
            return {Finding::Waiting, Tr::tr("%1 to go").arg(frameDuration(*toGo, state.rules()))};
        trueSlots += EventSchedule::isTrue(instance, slot, state) ? 1 : 0;
    }
    if (body.persistence == Persistence::SemiPersistent && instance.count > 0)
        return {Finding::Waiting, Tr::tr("%1 left").arg(instance.count)};
    if (body.mode == EventMode::And && trueSlots == 1)
        return {Finding::Waiting, Tr::tr("1 of 2 true")};
    return {Finding::Waiting, Tr::tr("Waiting")};
}

bool hasFired(const Trigger& trigger, const Session& session)
{
    return trigger.objective() ? stateOfObjective(trigger, session) == ObjectiveState::Achieved
                               : session.mission().firingsOf(trigger.id).count > 0;
}

TriggerStatus statusOfObjective(ObjectiveState state)
{
    switch (state) {
    case ObjectiveState::Hidden:
        return {Finding::Fact, Tr::tr("Not yet given")};
    case ObjectiveState::Open:
        return {Finding::Waiting, Tr::tr("Open", "an objective")};
    case ObjectiveState::Achieved:
        return {Finding::Met, Tr::tr("Achieved")};
    case ObjectiveState::Failed:
        break;
    }
    return {Finding::Never, Tr::tr("Failed", "an objective")};
}

} // namespace

TriggerStatus statusOf(TriggerId trigger, const Session& session)
{
    const PlayState& state = session.state();
    const Trigger* row = session.designed().triggers.find(trigger);
    if (!row || !row->enabled)
        return {Finding::Fact, Tr::tr("Off")};
    if (row->objective())
        return statusOfObjective(stateOfObjective(*row, session));

    if (const auto status = statusOfScanTrigger(trigger, state))
        return *status;

    const std::vector<InstanceId> instances = state.events().instancesOf(trigger);
    const Instance* instance = instances.empty() ? nullptr : &state.events().instance(instances[0]);
    if (instance && instance->failed)
        return {Finding::Never, Tr::tr("Failing")};

    const Firings firings = state.mission().firingsOf(trigger);
    const QString when = frameClock(firings.last.frame - state.options().firstFrame, state.rules());
    if (firings.count == 1)
        return {Finding::Met, Tr::tr("Fired %1").arg(when)};
    if (firings.count > 1)
        return {Finding::Met, Tr::tr("Fired %1 (%2×)").arg(when, QString::number(firings.count))};
    if (instance && !row->as<EventTrigger>()->moreEvents.empty())
        return {Finding::Waiting, Tr::tr("Waiting")};
    if (instance)
        return statusOfInstance(*instance, state);

    const auto fate = state.events().fateOf(trigger);
    if (fate && fate->kind == Fate::Kind::Destroyed)
        return {Finding::Never, Tr::tr("Destroyed")};
    if (row->kind() == TriggerKind::Region || row->kind() == TriggerKind::Tile)
        return statusOfRegionTrigger(*row, state);
    if (row->kind() == TriggerKind::Event)
        return {Finding::Fact, Tr::tr("Dormant")};
    return {Finding::Waiting, Tr::tr("Waiting")};
}

std::vector<TriggerId> triggersNeverFired(const Session& session)
{
    std::vector<TriggerId> silent;
    for (const Trigger& trigger : session.designed().triggers) {
        if (trigger.enabled && !hasFired(trigger, session))
            silent.push_back(trigger.id);
    }
    return silent;
}

int countOfFiredTriggers(const Session& session)
{
    return static_cast<int>(
        std::ranges::count_if(session.designed().triggers,
                              [&](const Trigger& trigger) { return hasFired(trigger, session); }));
}

} // namespace sortie
