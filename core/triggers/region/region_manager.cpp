#include "core/triggers/region/region_manager.h"

#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/context.h"
#include "core/triggers/region/watched_areas.h"
#include "core/triggers/story/story.h"

#include <algorithm>
#include <iterator>

namespace sortie {
namespace {

using EntityIds = std::vector<EntityId>;

EntityIds idsWithout(const EntityIds& all, const EntityIds& some)
{
    EntityIds rest;
    std::set_difference(all.begin(), all.end(), some.begin(), some.end(), std::back_inserter(rest));
    return rest;
}

/// Updates who has been within range, and answers those of them who are out of it now.
EntityIds thoseWhoParted(RegionManager::Watch& watch, const Clause& form, const PlayState& state)
{
    const Caller caller = regionCaller(watch.trigger, noEntity, state);
    Clause within = form;
    within.word = RegionCondition::Within;
    const EntityIds near = subjectsMeeting(within, caller, state);
    EntityIds all;
    std::set_union(near.begin(), near.end(), watch.wereNear.begin(), watch.wereNear.end(),
                   std::back_inserter(all));
    watch.wereNear = all;
    return thoseApart(form, idsWithout(all, near), caller, state);
}

/// Whether no entity can come, move or go through those actions.
bool leaveEntitiesAlone(const Clauses& actions)
{
    using enum RegionAction;
    static const std::vector<Word> words{Say,
                                         Change,
                                         Give,
                                         Unlock,
                                         Pause,
                                         RemoveTrigger,
                                         ClearTriggers,
                                         MakeNoise,
                                         EventAction::SetGlobal,
                                         EventAction::ClearGlobal};
    return std::ranges::all_of(actions, [](const Clause& action) {
        return std::ranges::find(words, action.word) != words.end();
    });
}

} // namespace

Caller regionCaller(TriggerId trigger, EntityId subject, const PlayState& state)
{
    const Entity* entity = state.world().entities.find(subject);
    return {trigger, state.world().player, subject,
            entity ? std::optional(entity->cell()) : std::nullopt};
}

const RegionManager::Watch* RegionManager::find(TriggerId trigger) const
{
    const size_t position = m_newest.value(trigger.value, m_watches.size());
    return position < m_watches.size() && m_watches[position].status == Status::Live
               ? &m_watches[position]
               : nullptr;
}

void RegionManager::add(TriggerContext& context, TriggerId id)
{
    const Trigger* trigger = context.scenario().triggers.find(id);
    const auto* body = trigger && trigger->enabled ? trigger->as<RegionTrigger>() : nullptr;
    if (!body || find(id))
        return;
    m_newest.insert(id.value, m_watches.size());
    m_watches.push_back({.trigger = id, .countsFrom = context.clock()});
    if (const Clauses& init = body->actions(Stage::Init); !init.empty()) {
        const EventId added =
            context.record(traced::Story{"init", context.scenario().shown(trigger->name), id});
        const TriggerContext::Cause cause(context, added, id);
        context.state().story().run(context, init, regionCaller(id, noEntity, context.state()));
    }
}

void RegionManager::remove(TriggerId trigger)
{
    for (Watch& watch : m_watches) {
        if (watch.trigger == trigger)
            watch.status = Status::Removed;
    }
}

void RegionManager::remove(const PlayState& state, const Text& name)
{
    for (Watch& watch : m_watches) {
        if (state.scenario().triggers[watch.trigger].name == name)
            watch.status = Status::Removed;
    }
}

void RegionManager::clear()
{
    for (Watch& watch : m_watches)
        watch.status = Status::Removed;
}

// Actions can add watches, so these functions hold positions and not references.

void RegionManager::test(TriggerContext& context)
{
    m_index.emplace(context.world());
    for (size_t position = 0, count = m_watches.size(); position < count; ++position) {
        if (m_watches[position].status == Status::Removed)
            continue;
        const auto& body =
            *context.scenario().triggers[m_watches[position].trigger].as<RegionTrigger>();
        if (body.when.is(RegionCondition::Countdown))
            testCountdown(context, position, body);
        else
            testSubjects(context, position, body);
    }
    m_index.reset();
    const size_t dropped = std::erase_if(m_watches, [](const Watch& watch) {
        return watch.status == Status::Removed
               || (watch.status == Status::Parting && watch.inside.empty());
    });
    if (dropped > 0) {
        m_newest.clear();
        for (size_t position = 0; position < m_watches.size(); ++position)
            m_newest.insert(m_watches[position].trigger.value, position);
    }
}

void RegionManager::testCountdown(TriggerContext& context, size_t position,
                                  const RegionTrigger& body)
{
    const PlayState& state = context.state();
    Watch& watch = m_watches[position];
    if (context.clock() < watch.countsFrom + framesOfTenths(body.when.number(), state)
        || !allHold(body.conditions, regionCaller(watch.trigger, noEntity, state), state))
        return;
    watch.countsFrom = context.clock();
    fire(context, position, body, noEntity);
}

void RegionManager::testSubjects(TriggerContext& context, size_t position,
                                 const RegionTrigger& body)
{
    const PlayState& state = context.state();
    Watch& watch = m_watches[position];
    const TriggerId id = watch.trigger;
    const FloorId floor = state.floor();
    if (std::exchange(watch.floor, floor) != floor && subjectPositionOf(body.when)) {
        watch.inside.clear();
        watch.wereNear.clear();
    }
    const EntityIds meeting =
        body.when.is(RegionCondition::Apart)
            ? thoseWhoParted(watch, body.when, state)
            : subjectsMeeting(body.when, regionCaller(id, noEntity, state), state);
    if (meeting == watch.inside)
        return;
    const EntityIds left = idsWithout(watch.inside, meeting);
    const EntityIds come = idsWithout(meeting, watch.inside);
    watch.inside = idsWithout(watch.inside, left);

    for (const EntityId subject : left) {
        // To die or to be taken off the map is not to leave.
        const Entity* entity = state.world().entities.find(subject);
        const Clauses& actions = body.actions(Stage::Leave);
        if (actions.empty() || (subject != noEntity && (!entity || !entity->isActive()))
            || state.floor() != floor)
            continue;
        const QString name = state.scenario().shown(state.scenario().triggers[id].name);
        const TriggerContext::Cause cause(context, context.record(traced::Story{"leave", name, id}),
                                          id);
        run(context, actions, regionCaller(id, subject, state));
    }
    for (const EntityId subject : come) {
        if (m_watches[position].status != Status::Live || state.floor() != floor
            || !allHold(body.conditions, regionCaller(id, subject, state), state))
            continue;
        EntityIds& inside = m_watches[position].inside;
        inside.insert(std::lower_bound(inside.begin(), inside.end(), subject), subject);
        fire(context, position, body, subject);
    }
}

void RegionManager::fire(TriggerContext& context, size_t position, const RegionTrigger& body,
                         EntityId subject)
{
    Watch& watch = m_watches[position];
    if (!body.repeats)
        watch.status = body.actions(Stage::Leave).empty() ? Status::Removed : Status::Parting;
    const Caller caller = regionCaller(watch.trigger, subject, context.state());
    const auto cause = context.fire(caller.trigger);
    run(context, body.actions(Stage::Enter), caller, &body.actions(Stage::CleanUp));
}

void RegionManager::run(TriggerContext& context, const Clauses& actions, const Caller& caller,
                        const Clauses* cleanUp)
{
    if (!leaveEntitiesAlone(actions) || (cleanUp && !leaveEntitiesAlone(*cleanUp)))
        m_index.reset();
    context.state().story().run(context, actions, caller, cleanUp);
    if (!m_index)
        m_index.emplace(context.world());
}

} // namespace sortie
