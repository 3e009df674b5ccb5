#include "core/triggers/event/lists.h"

#include <algorithm>
#include <initializer_list>
#include <span>

namespace sortie {
namespace {

bool isOneOfEvents(RaEvent event, std::initializer_list<RaEvent> events)
{
    return std::ranges::find(events, event) != events.end();
}

std::span<const Clause> eventSlotsInUse(const EventTrigger& trigger)
{
    return std::span(trigger.events).first(trigger.eventsInUse());
}

bool usesAnyEvent(const EventTrigger& trigger, std::initializer_list<RaEvent> events)
{
    return std::ranges::any_of(events, [&](RaEvent event) { return usesEvent(trigger, event); });
}

} // namespace

bool usesEvent(const EventTrigger& trigger, RaEvent event)
{
    return trigger.events[0].is(event)
           || (trigger.eventsInUse() > 1 && trigger.events[1].is(event));
}

bool needsNotice(RaEvent event)
{
    using enum RaEvent;
    return isOneOfEvents(event, {EnteredBy, Spied, Discovered, Attacked, Destroyed, ZoneEntry,
                                 CrossesRow, CrossesColumn});
}

bool latches(RaEvent event)
{
    using enum RaEvent;
    return isOneOfEvents(event, {EnteredBy, ZoneEntry, CrossesRow, CrossesColumn, BuiltBuilding,
                                 BuiltVehicle, BuiltInfantry, BuiltAircraft, TeamLeavesMap,
                                 BridgesDestroyed});
}

bool joinsGeneralList(const EventTrigger& trigger)
{
    using enum RaEvent;
    const auto isAnotherGames = [](const Clause& event) {
        return !std::holds_alternative<RaEvent>(event.word);
    };
    return std::ranges::any_of(eventSlotsInUse(trigger), isAnotherGames)
           || usesAnyEvent(trigger, {Any, Elapsed, TimerExpired, TeamLeavesMap, GlobalSet,
                                     GlobalClear, BridgesDestroyed});
}

bool joinsHouseList(const EventTrigger& trigger)
{
    using enum RaEvent;
    return usesAnyEvent(trigger,
                        {Thieved, HouseDiscovered, Any, AllUnitsDestroyed, AllBuildingsDestroyed,
                         AllDestroyed, Credits, BuildingsLost, UnitsLost, NoFactories,
                         CivilianEvacuated, BuiltBuilding, BuiltVehicle, BuiltInfantry,
                         BuiltAircraft, FakesDestroyed, LowPower, BuildingExists});
}

bool joinsZoneList(const EventTrigger& trigger)
{
    return usesAnyEvent(trigger, {RaEvent::Any, RaEvent::ZoneEntry});
}

bool blocksWin(const EventTrigger& trigger)
{
    return trigger.actions[0].is(RaAction::AllowWin)
           || (trigger.bothActions && trigger.actions[1].is(RaAction::AllowWin));
}

} // namespace sortie
