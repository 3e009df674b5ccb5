// Making, attaching and removing instances.

#include "core/model/tr.h"
#include "core/triggers/context.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/event/lists.h"
#include "core/world/objects.h"

#include <algorithm>

namespace sortie {
namespace {

void remarkCrashOnLoading(TriggerContext& context, TriggerId trigger)
{
    context.remarkCrashIn(
        Tr::tr("The game would crash on loading: trigger %1 needs an owner, and its "
               "owner is not a house."),
        trigger);
}

} // namespace

void EventSchedule::load(TriggerContext& context)
{
    const Scenario& scenario = context.scenario();
    const World& world = context.world();
    m_houses.resize(world.houses.size());

    QHash<TriggerId, InstanceId> shared;
    const auto sharedInstance = [&](TriggerId trigger) -> std::optional<InstanceId> {
        if (const auto found = shared.constFind(trigger); found != shared.cend())
            return *found;
        const auto made = makeInstance(context, trigger);
        if (made)
            shared.insert(trigger, *made);
        return made;
    };

    for (const Trigger& trigger : scenario.triggers) {
        const auto* body = trigger.as<EventTrigger>();
        if (!body || !trigger.enabled)
            continue;
        if (blocksWin(*body) && body->owner == world.player)
            ++m_verdict.blocks;
        else if (blocksWin(*body) && !world.hasHouse(body->owner))
            remarkCrashOnLoading(context, trigger.id);
        if (joinsGeneralList(*body) || joinsHouseList(*body) || joinsZoneList(*body))
            joinLists(context, *sharedInstance(trigger.id));

        for (const Cell cell : body->cells) {
            if (m_cells.contains({body->floor, cell}))
                continue;
            const InstanceId id = *sharedInstance(trigger.id);
            m_cells.insert({body->floor, cell}, id);
            edit(id).referenceCell = cell;
            edit(id).attached = true;
            ++edit(id).count;
            if (usesEvent(*body, EventCondition::CrossesRow)
                || usesEvent(*body, EventCondition::CrossesColumn))
                m_lineCells.append({body->floor, cell});
        }
    }
    std::sort(m_lineCells.begin(), m_lineCells.end());

    for (const Floor& floor : scenario.floors) {
        for (const Entity& entity : context.state().world(floor.id).entities) {
            const auto* placement = std::get_if<ObjectId>(&entity.origin);
            const PlacedObject* placed = placement ? scenario.objects.find(*placement) : nullptr;
            if (const auto* trigger = placed ? std::get_if<TriggerId>(&placed->trigger) : nullptr)
                attach({floor.id, entity.id}, sharedInstance(*trigger));
        }
    }
}

void EventSchedule::joinLists(TriggerContext& context, InstanceId id)
{
    Instance& instance = edit(id);
    const EventTrigger& body = *instance.body;
    if (joinsGeneralList(body)) {
        m_general.instances.push_back(id);
        instance.listed = true;
    }
    if (joinsZoneList(body))
        m_zone.instances.push_back(id);
    if (!joinsHouseList(body))
        return;
    if (context.world().hasHouse(body.owner)) {
        m_houses[body.owner.value].push_back(id);
        instance.listed = true;
    } else {
        remarkCrashOnLoading(context, instance.trigger);
    }
}

std::optional<InstanceId> EventSchedule::makeInstance(const TriggerContext& context,
                                                      TriggerId trigger)
{
    const Trigger* row = context.scenario().triggers.find(trigger);
    const auto* body = row && row->enabled ? row->as<EventTrigger>() : nullptr;
    if (!body)
        return {};

    InstanceId id{static_cast<int>(m_instances.size())};
    if (m_free.empty()) {
        m_instances.emplace_back();
    } else {
        id = m_free.back();
        m_free.pop_back();
    }
    Instance& instance =
        edit(id) = {.trigger = trigger,
                    .body = body,
                    .facts = {&wordFacts(body->events[0].word), &wordFacts(body->events[1].word)},
                    .serial = ++m_lastSerial,
                    .created = context.stamp()};
    for (EventSlot& slot : instance.slot)
        slot.countsFrom = context.clock();
    return id;
}

void EventSchedule::attach(OnFloor<EntityId> entity, std::optional<InstanceId> id)
{
    if (m_carriers.contains(entity))
        --edit(m_carriers.take(entity)).count;
    if (!id)
        return;
    m_carriers.insert(entity, *id);
    edit(*id).attached = true;
    ++edit(*id).count;
}

void EventSchedule::remove(const TriggerContext& context, InstanceId id, Fate::Kind fate)
{
    Instance& instance = edit(id);
    const EventTrigger& body = *instance.body;
    instance.alive = false;
    m_freedThisFrame.push_back(id);
    m_fates.insert(instance.trigger, {fate, context.stamp()});

    if (instance.attached) {
        const auto isThis = [id](const auto& entry) { return entry.value() == id; };
        m_cells.removeIf(isThis);
        m_carriers.removeIf(isThis);
    }
    if (instance.team) {
        for (TeamRecord& team : m_teams) {
            if (team.instance == id)
                team.instance.reset();
        }
    }

    // The game steps back whether or not the instance was in the list, and wherever it stood.
    if (joinsGeneralList(body)) {
        std::erase(m_general.instances, id);
        m_general.stepBack();
    }
    if (joinsZoneList(body)) {
        std::erase(m_zone.instances, id);
        m_zone.stepBack();
    }
    if (context.world().hasHouse(body.owner))
        std::erase(m_houses[body.owner.value], id);
    if (body.actions[0].is(EventAction::AllowWin) && body.owner == context.world().player)
        m_verdict.releaseBlock(context.clock());
}

void EventSchedule::destroy(TriggerContext& context, TriggerId trigger)
{
    for (const InstanceId id : instancesOf(trigger))
        remove(context, id, Fate::Kind::Destroyed);
}

void EventSchedule::killAttached(TriggerContext& context, TriggerId trigger)
{
    if (m_firing.empty() || instance(m_firing.back().instance).trigger != trigger)
        return;
    const FloorId floor = context.state().floor();
    const std::vector<EntityId> carriers = carriersOf(m_firing.back().instance, floor);
    using enum ObjectKind;
    for (const ObjectKind kind : {Vehicle, Infantry, Aircraft, Building}) {
        for (const EntityId id : carriers) {
            Entity* entity = context.world().entities.find(id);
            if (entity && entity->is(kind) && m_carriers.remove({floor, id}) > 0
                && entity->isAlive())
                kill(context.sim(), *entity);
        }
    }
}

std::vector<EntityId> EventSchedule::detachAll(const TriggerContext& context, TriggerId trigger)
{
    if (m_firing.empty() || instance(m_firing.back().instance).trigger != trigger)
        return {};
    const FloorId floor = context.state().floor();
    std::vector<EntityId> carriers = carriersOf(m_firing.back().instance, floor);
    for (const EntityId id : carriers)
        m_carriers.remove({floor, id});
    return carriers;
}

void EventSchedule::removed(const TriggerContext& context, const Entity& object)
{
    // The count stays as it is, which is why a semi-persistent trigger can wait for ever.
    const OnFloor<EntityId> key{context.state().floor(), object.id};
    if (object.team == noLiveTeam && m_carriers.contains(key))
        m_carriers.remove(key);
}

void EventSchedule::teamCreated(TriggerContext& context, const LiveTeam& team)
{
    TeamRecord record{.created = context.stamp()};
    if (const auto* trigger = std::get_if<TriggerId>(&team.type->trigger))
        record.instance = makeInstance(context, *trigger);
    if (record.instance)
        edit(*record.instance).team = team.type->id;
    m_teams.insert({context.state().floor(), team.id}, record);
}

void EventSchedule::teamEnded(TriggerContext& context, const LiveTeam& team)
{
    const auto id = m_teams.take({context.state().floor(), team.id}).instance;
    if (id && instance(*id).count == 0)
        remove(context, *id, Fate::Kind::TeamEnded);
}

void EventSchedule::memberJoined(const TriggerContext& context, const LiveTeam& team,
                                 const Entity& member)
{
    const FloorId floor = context.state().floor();
    if (const auto id = m_teams.value({floor, team.id}).instance)
        attach({floor, member.id}, id);
}

void EventSchedule::memberLeft(const TriggerContext& context, const LiveTeam& team,
                               const Entity& member)
{
    const FloorId floor = context.state().floor();
    const auto id = m_teams.value({floor, team.id}).instance;
    const bool carriesIt = id && m_carriers.value({floor, member.id}, {-1}) == id;
    if (carriesIt && !context.world().house(member.house).playerControl)
        attach({floor, member.id}, {});
}

std::vector<InstanceId> EventSchedule::instancesOf(TriggerId trigger) const
{
    std::vector<InstanceId> found;
    InstanceId id;
    for (const Instance& candidate : m_instances) {
        if (candidate.alive && candidate.trigger == trigger)
            found.push_back(id);
        ++id.value;
    }
    std::ranges::sort(found, {}, [this](InstanceId each) { return instance(each).serial; });
    return found;
}

std::optional<Fate> EventSchedule::fateOf(TriggerId trigger) const
{
    return m_fates.contains(trigger) ? std::optional(m_fates.value(trigger)) : std::nullopt;
}

std::vector<Cell> EventSchedule::cellsOf(InstanceId id) const
{
    std::vector<Cell> cells;
    for (const auto& [floor, cell] : m_cells.keys(id))
        cells.push_back(cell);
    return cells;
}

std::vector<EntityId> EventSchedule::carriersOf(InstanceId id, FloorId floor) const
{
    std::vector<EntityId> carriers;
    for (const auto& [itsFloor, entity] : m_carriers.keys(id)) {
        if (itsFloor == floor)
            carriers.push_back(entity);
    }
    return carriers;
}

std::optional<TriggerId> EventSchedule::triggerOn(FloorId floor, EntityId entity) const
{
    const auto found = m_carriers.constFind({floor, entity});
    return found == m_carriers.cend() ? std::nullopt : std::optional(instance(*found).trigger);
}

std::vector<std::pair<Cell, TriggerId>> EventSchedule::taggedCells(FloorId floor) const
{
    std::vector<std::pair<Cell, TriggerId>> tags;
    for (auto tag = m_cells.cbegin(); tag != m_cells.cend(); ++tag) {
        if (tag.key().first == floor)
            tags.emplace_back(tag.key().second, instance(*tag).trigger);
    }
    return tags;
}

Stamp EventSchedule::creationOf(FloorId floor, LiveTeamId team) const
{
    return m_teams.value({floor, team}).created;
}

} // namespace sortie
