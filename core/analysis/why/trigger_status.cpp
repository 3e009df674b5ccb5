#include "core/analysis/why/trigger_status.h"

#include "core/analysis/why/region_explanation.h"
#include "core/analysis/why/scan/scan_explanation.h"
#include "core/model/tr.h"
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
                              ? EventSchedule::framesToGo(instance, slot, state.frame())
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

} // namespace

TriggerStatus statusOf(TriggerId trigger, const Session& session)
{
    const PlayState& state = session.state();
    const Trigger* row = state.scenario().triggers.find(trigger);
    if (!row || !row->enabled)
        return {Finding::Fact, Tr::tr("Off")};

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
    for (const Trigger& trigger : session.scenario().triggers) {
        if (trigger.enabled && session.mission().firingsOf(trigger.id).count == 0)
            silent.push_back(trigger.id);
    }
    return silent;
}

} // namespace sortie
