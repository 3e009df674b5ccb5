// When triggers are looked at: the lists and the world's notices.

#include "core/model/tr.h"
#include "core/triggers/context.h"
#include "core/triggers/event/event_schedule.h"
#include "core/triggers/event/lists.h"
#include "core/world/objects.h"

#include <algorithm>

namespace sortie {
namespace {

/// How often a pass may come back to a trigger, beyond once for each instance that it could remove.
constexpr int spareRevisits = 16;

bool shareLine(EventCondition line, Cell one, Cell other)
{
    return line == EventCondition::CrossesRow ? one.y == other.y : one.x == other.x;
}

} // namespace

void EventSchedule::WalkedList::stepBack()
{
    if (position >= -1)
        --position;
    if (position < 0 && instances.empty())
        position = 0;
}

template <class Visit>
void EventSchedule::walk(TriggerContext& context, WalkedList& list, Visit visit)
{
    const auto size = [&] { return static_cast<int>(list.instances.size()); };
    const int allowed = spareRevisits + 2 * size() + static_cast<int>(m_teams.size());
    int revisits = 0;
    for (list.position = 0; list.position < size(); ++list.position) {
        const int position = list.position;
        const InstanceId id = list.instances[position];
        visit(id);
        if (list.position >= position)
            continue;

        Instance& visited = edit(id);
        if (visited.alive && (visited.hangs || ++revisits > allowed)) {
            visited.hangs = true;
            context.remarkCrashIn(
                Tr::tr("The game would hang here: trigger %1 stays true and forces a "
                       "spent trigger, so it is checked again for ever."),
                visited.trigger);
            list.position =
                static_cast<int>(std::ranges::find(list.instances, id) - list.instances.begin());
        } else if (list.position < -1) {
            if (context.rules().hasHabit("survives-list-underflow"))
                return;
            context.remarkCrashIn(
                Tr::tr("The game would crash here: trigger %1 is near the top of the "
                       "list and removes more triggers than stand before it."),
                visited.trigger);
            list.position = -1;
        }
    }
}

void EventSchedule::runGeneralPass(TriggerContext& context)
{
    m_free.insert(m_free.end(), m_freedThisFrame.begin(), m_freedThisFrame.end());
    m_freedThisFrame.clear();

    // Each flag is read when its turn comes, so a trigger's own actions can add its next check.
    const MissionTimer& timer = context.state().mission().timer;
    walk(context, m_general, [&](InstanceId id) {
        const auto isGoneAfterCheck = [&] { return check(context, id, {}); };
        for (int checks = m_globalChanged ? 2 : 0; checks > 0; --checks) {
            if (isGoneAfterCheck())
                return;
        }
        if (m_bridgeFell && isGoneAfterCheck())
            return;
        if (!isGoneAfterCheck() && timer.isExpiring())
            check(context, id, {});
    });
    m_globalChanged = false;
    m_bridgeFell = false;
}

void EventSchedule::runHousePass(TriggerContext& context, HouseId house)
{
    const std::vector<InstanceId>& list = m_houses[house.value];
    for (size_t position = 0; position < list.size(); ++position) {
        if (check(context, list[position], {EventCondition::Any}) && position > 0)
            --position;
    }
}

void EventSchedule::baseAttacked(TriggerContext& context, HouseId house)
{
    // The list can shrink meanwhile, and the game then skips a trigger.
    const std::vector<InstanceId>& list = m_houses[house.value];
    for (size_t position = 0; position < list.size(); ++position)
        check(context, list[position], {EventCondition::Attacked});
}

void EventSchedule::teamLeftMap(TriggerContext& context)
{
    const std::vector<InstanceId>& list = m_general.instances;
    for (size_t position = 0; position < list.size();) {
        if (!check(context, list[position], {}))
            ++position;
    }
}

void EventSchedule::arrived(TriggerContext& context, const Entity& mover)
{
    const Check arrival{EventCondition::EnteredBy, &mover, mover.cell()};
    const auto tag = m_cells.constFind({context.state().floor(), mover.cell()});
    if (tag != m_cells.cend())
        check(context, *tag, arrival);
    checkLine(context, EventCondition::CrossesRow, arrival);
    checkLine(context, EventCondition::CrossesColumn, arrival);

    walk(context, m_zone, [&](InstanceId id) {
        const Instance& listed = instance(id);
        if (mover.isAlive() && usesEvent(*listed.body, EventCondition::ZoneEntry)
            && listed.body->floor == context.state().floor()
            && sharesZone(context.world(), mover, listed.referenceCell.value_or(Cell{})))
            check(context, id, {EventCondition::ZoneEntry, &mover, arrival.cell});
    });
}

void EventSchedule::droveOver(const TriggerContext& context, const Entity& vehicle)
{
    const auto note = [&](const OnFloor<Cell>& place, EventCondition event) {
        const auto tag = m_cells.constFind(place);
        if (tag == m_cells.cend() || place.first != context.state().floor())
            return;
        Instance& tagged = edit(*tag);
        for (int slot = 0; slot < tagged.body->eventsInUse(); ++slot) {
            if (tagged.body->events[slot].is(event)
                && test(context, tagged, slot, {event, &vehicle}))
                tagged.slot[slot].missed = {context.frame(), vehicle.house, vehicle.type->name,
                                            vehicle.cell(), true};
        }
    };
    note({context.state().floor(), vehicle.cell()}, EventCondition::EnteredBy);
    for (const OnFloor<Cell>& place : std::as_const(m_lineCells)) {
        for (const auto line : {EventCondition::CrossesRow, EventCondition::CrossesColumn}) {
            if (shareLine(line, place.second, vehicle.cell()))
                note(place, line);
        }
    }
}

void EventSchedule::checkLine(TriggerContext& context, EventCondition line, const Check& arrival)
{
    for (const OnFloor<Cell>& place : std::as_const(m_lineCells)) {
        const auto [floor, cell] = place;
        const bool inLine = shareLine(line, cell, *arrival.cell);
        if (!inLine || floor != context.state().floor() || !context.world().bounds().contains(cell))
            continue;
        const auto tag = m_cells.constFind(place);
        if (tag != m_cells.cend() && arrival.object->isAlive()
            && usesEvent(*instance(*tag).body, line))
            check(context, *tag, {line, arrival.object, arrival.cell});
    }
}

void EventSchedule::contacted(TriggerContext& context, EventCondition reason, const Entity& holder,
                              const Entity& subject)
{
    const auto carried = m_carriers.constFind({context.state().floor(), holder.id});
    if (carried != m_carriers.cend())
        check(context, *carried, {reason, &subject});
}

void EventSchedule::variableChanged(const TriggerContext& context, VariableId variable)
{
    const auto watches = [variable](const Clause& event) {
        const auto* watched = event.get<VariableId>();
        return watched && *watched == variable
               && (event.is(EventCondition::GlobalSet) || event.is(EventCondition::GlobalClear));
    };
    m_globalChanged = true;

    // The game resets the first slot, whichever slot holds the global and whatever the mode.
    for (Instance& each : m_instances) {
        if (each.alive && std::ranges::any_of(each.body->events, watches))
            each.slot[0] = {.countsFrom = context.clock(), .restart = context.stamp()};
    }
}

} // namespace sortie
