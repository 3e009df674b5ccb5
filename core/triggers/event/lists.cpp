#include "core/triggers/event/lists.h"

#include <algorithm>
#include <initializer_list>
#include <span>

namespace sortie {
namespace {

bool isOneOfEvents(EventCondition event, std::initializer_list<EventCondition> events)
{
    return std::ranges::find(events, event) != events.end();
}

std::span<const Clause> eventSlotsInUse(const EventTrigger& trigger)
{
    return std::span(trigger.events).first(trigger.eventsInUse());
}

bool usesAnyEvent(const EventTrigger& trigger, std::initializer_list<EventCondition> events)
{
    return std::ranges::any_of(events, [&](EventCondition event) { return usesEvent(trigger, event); });
}

} // namespace

bool usesEvent(const EventTrigger& trigger, EventCondition event)
{
    return trigger.events[0].is(event)
           || (trigger.eventsInUse() > 1 && trigger.events[1].is(event));
}

bool needsNotice(EventCondition event)
{
    using enum EventCondition;
    return isOneOfEvents(event, {EnteredBy, Spied, Discovered, Attacked, Destroyed, ZoneEntry,
                                 CrossesRow, CrossesColumn});
}

bool latches(EventCondition event)
{
    using enum EventCondition;
    return isOneOfEvents(event, {EnteredBy, ZoneEntry, CrossesRow, CrossesColumn, BuiltBuilding,
                                 BuiltVehicle, BuiltInfantry, BuiltAircraft, TeamLeavesMap,
                                 BridgesDestroyed});
}

bool joinsGeneralList(const EventTrigger& trigger)
{
    using enum EventCondition;
    const auto isAnotherGames = [](const Clause& event) {
        return !std::holds_alternative<EventCondition>(event.word);
    };
    return std::ranges::any_of(eventSlotsInUse(trigger), isAnotherGames)
           || usesAnyEvent(trigger, {Any, Elapsed, TimerExpired, TeamLeavesMap, GlobalSet,
                                     GlobalClear, BridgesDestroyed});
}

bool joinsHouseList(const EventTrigger& trigger)
{
    using enum EventCondition;
    return usesAnyEvent(trigger,
                        {Thieved, HouseDiscovered, Any, AllUnitsDestroyed, AllBuildingsDestroyed,
                         AllDestroyed, Credits, BuildingsLost, UnitsLost, NoFactories,
                         CivilianEvacuated, BuiltBuilding, BuiltVehicle, BuiltInfantry,
                         BuiltAircraft, FakesDestroyed, LowPower, BuildingExists});
}

bool joinsZoneList(const EventTrigger& trigger)
{
    return usesAnyEvent(trigger, {EventCondition::Any, EventCondition::ZoneEntry});
}

bool blocksWin(const EventTrigger& trigger)
{
    return trigger.actions[0].is(EventAction::AllowWin)
           || (trigger.bothActions && trigger.actions[1].is(EventAction::AllowWin));
}

} // namespace sortie
