// One check of one instance, from its events to its persistence.

#include "core/model/tr.h"
#include "core/triggers/context.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/event/lists.h"

#include <algorithm>
#include <limits>

namespace sortie {
namespace {

// What one check may set off, through forces and notices.
constexpr int maxNestedFirings = 1000;
constexpr size_t maxFiringDepth = 200;

traced::Contact contactOf(EventCondition reason)
{
    switch (reason) {
    case EventCondition::EnteredBy:
        return traced::Contact::Entered;
    case EventCondition::Spied:
        return traced::Contact::Spied;
    case EventCondition::Discovered:
        return traced::Contact::Discovered;
    case EventCondition::Attacked:
        return traced::Contact::Attacked;
    case EventCondition::Destroyed:
        return traced::Contact::Destroyed;
    default:
        return traced::Contact::Crossed;
    }
}

/// The event that made a slot true, where the state remembers one.
std::optional<EventId> causeOfSlot(const Instance& instance, int slot, const MissionState& mission)
{
    const Clause& event = instance.body->events[slot];
    std::optional<Stamp> stamp = instance.slot[slot].latched;
    if (const auto* variable = event.get<VariableId>(); variable && !stamp)
        stamp = mission.variable(*variable).changed;
    else if (event.is(EventCondition::TimerExpired) && !stamp)
        stamp = mission.timer.changed;
    return stamp ? stamp->event : std::nullopt;
}

} // namespace

std::optional<int> EventSchedule::framesToGo(const Instance& instance, int slot, int frame)
{
    constexpr std::int64_t most = std::numeric_limits<int>::max();
    const std::int64_t units = instance.body->events[slot].number();
    if (units < 0)
        return {};
    const std::int64_t due =
        instance.slot[slot].countsFrom + std::min(units, most) * framesPerTimeUnit;
    return static_cast<int>(std::clamp<std::int64_t>(due - frame, 0, most));
}

bool EventSchedule::isTrue(const Instance& instance, int slot, const PlayState& state)
{
    const Clause& event = instance.body->events[slot];
    if (instance.slot[slot].latched)
        return true;
    if (event.is(EventCondition::Elapsed))
        return framesToGo(instance, slot, state.clock()) == 0;
    const Caller caller{instance.trigger, instance.body->owner};
    const auto* word = std::get_if<EventCondition>(&event.word);
    return word && !instance.facts[slot]->test ? holds(*word, event, caller, state)
                                               : holds(event, caller, state);
}

bool EventSchedule::test(const TriggerContext& context, Instance& instance, int slot,
                         const Check& why)
{
    const Clause& clause = instance.body->events[slot];
    const WordFacts& facts = *instance.facts[slot];
    if (instance.slot[slot].latched || facts.heard == Heard::Never)
        return isTrue(instance, slot, context.state());
    if (!clause.is(why.reason) && why.reason != EventCondition::Any)
        return false;
    const auto* house = clause.get<HouseId>();
    return !facts.latches || (why.object && house && why.object->house == *house);
}

bool EventSchedule::check(TriggerContext& context, InstanceId id, const Check& why)
{
    Instance& instance = edit(id);
    const EventTrigger& body = *instance.body;
    if (instance.halted || static_cast<unsigned>(body.mode) > static_cast<int>(EventMode::Linked))
        return false;
    const std::array truth{test(context, instance, 0, why),
                           body.eventsInUse() > 1 && test(context, instance, 1, why)};
    const bool met = body.mode == EventMode::And ? truth[0] && truth[1] : truth[0] || truth[1];
    if (why.object && !met) {
        for (int slot = 0; slot < body.eventsInUse(); ++slot) {
            if (body.events[slot].is(why.reason))
                instance.slot[slot].missed = {context.frame(), why.object->house,
                                              why.object->type->name, why.object->cell()};
        }
    }
    const auto latchesNow = [&](int slot) {
        return truth[slot] && !instance.slot[slot].latched && instance.facts[slot]->latches;
    };
    if (!met && !latchesNow(0) && !latchesNow(1))
        return false;

    std::optional<EventId> event = context.stamp().event;
    if (why.object) {
        const TriggerContext::Cause origin(context, event ? event : instance.created.event);
        event = context.record(traced::Noticed{contactOf(why.reason), instance.trigger,
                                               why.object->house, why.object->type->name,
                                               why.object->cell()});
    }
    for (const int slot : {0, 1}) {
        if (truth[slot])
            instance.slot[slot].missed.reset();
        if (latchesNow(slot))
            instance.slot[slot].latched = Stamp{.frame = context.frame(), .event = event};
        if (truth[slot] && !why.object)
            event = std::max(event, causeOfSlot(instance, slot, context.state().mission()));
    }
    if (met) {
        const TriggerContext::Cause cause(context, event);
        fire(context, id, why,
             body.mode == EventMode::Linked ? truth : std::array{true, body.bothActions}, false);
    }
    return !instance.alive;
}

void EventSchedule::force(TriggerContext& context, TriggerId trigger)
{
    const bool closesCircle = std::ranges::any_of(m_firing, [&](const Firing& firing) {
        return firing.forced && instance(firing.instance).trigger == trigger;
    });
    if (closesCircle) {
        context.remarkCrashIn(Tr::tr("The game would crash here: trigger %1 is forced in a circle "
                                     "that never ends."),
                              trigger);
        return;
    }

    const std::vector<InstanceId> live = instancesOf(trigger);
    const auto id = live.empty() ? makeInstance(context, trigger) : live.front();
    if (!id)
        return;
    Instance& forced = edit(*id);
    const EventTrigger& body = *forced.body;
    forced.slot[0].latched = context.stamp();
    fire(context, *id, {.cell = forced.referenceCell},
         {true, body.bothActions && body.mode != EventMode::Linked}, true);
}

bool EventSchedule::mayFire(TriggerContext& context)
{
    if (m_firing.empty())
        m_nestedFirings = 0;
    if (++m_nestedFirings <= maxNestedFirings && m_firing.size() < maxFiringDepth)
        return true;

    Instance& first = edit(m_firing.front().instance);
    first.halted = true;
    context.remarkCrashIn(Tr::tr("Trigger %1 sets off more firings at once than play mode follows, "
                                 "and would stall the game. It is not checked again."),
                          first.trigger);
    return false;
}

void EventSchedule::fire(TriggerContext& context, InstanceId id, const Check& why,
                         std::array<bool, 2> runs, bool forced)
{
    Instance& instance = edit(id);
    const EventTrigger& body = *instance.body;
    const FloorId floor = context.state().floor();
    if (body.persistence == Persistence::SemiPersistent) {
        // Whichever trigger the object and the cell carry, they lose it.
        if (why.object)
            m_carriers.remove({floor, why.object->id});
        if (why.cell)
            m_cells.remove({floor, *why.cell});
        if (--instance.count > 0)
            return;
    }
    if (!mayFire(context))
        return;

    const TriggerContext::Cause firing = context.fire(instance.trigger);
    const Caller caller{instance.trigger, body.owner, why.object ? why.object->id : noEntity,
                        why.cell};
    bool succeeded = false;
    m_firing.push_back({id, forced});
    for (const int slot : {0, 1}) {
        if (!runs[slot])
            continue;
        const Clause& action = body.actions[slot];
        const EventId ran =
            context.record(traced::ActionRan{instance.trigger, slot, fileCodeOf(action.word)});
        const TriggerContext::Cause cause(context, ran, instance.trigger);
        if (perform(action, caller, context) == Progress::Failed)
            context.markFailed(ran);
        else
            succeeded = true;
    }
    m_firing.pop_back();

    if (!instance.alive)
        return;
    instance.failed = succeeded ? std::nullopt : std::optional(context.stamp());
    if (!succeeded)
        return;
    if (body.persistence == Persistence::Volatile
        || body.persistence == Persistence::SemiPersistent)
        remove(context, id, Fate::Kind::Spent);
    else
        instance.slot.fill({.countsFrom = context.clock(), .restart = context.stamp()});
}

} // namespace sortie
