#include "core/analysis/prospects/event_logic.h"

namespace sortie::prospects {

bool isLasting(const Clause& event)
{
    using enum EventCondition;
    return isOneOf(event, Thieved, HouseDiscovered, Any, AllUnitsDestroyed, AllBuildingsDestroyed,
                   AllDestroyed, Credits, BuildingsLost, UnitsLost, NoFactories, CivilianEvacuated,
                   BuiltBuilding, BuiltVehicle, BuiltInfantry, BuiltAircraft, GlobalSet,
                   GlobalClear, FakesDestroyed, LowPower, BridgesDestroyed, BuildingExists)
           || (event.is(Elapsed) && event.number() == 0);
}

bool isObjectEvent(const Clause& event)
{
    using enum EventCondition;
    return isOneOf(event, Spied, Discovered, Attacked, Destroyed);
}

bool isMovementEvent(const Clause& event)
{
    using enum EventCondition;
    return isOneOf(event, EnteredBy, ZoneEntry, CrossesRow, CrossesColumn);
}

bool canHear(const EventTrigger& trigger, const Clause& event, bool isOnObjects)
{
    if (isObjectEvent(event))
        return isOnObjects || joinsHouseList(trigger);
    if (event.is(EventCondition::EnteredBy))
        return isOnObjects || !trigger.cells.empty();
    return !isMovementEvent(event) || !trigger.cells.empty();
}

} // namespace sortie::prospects
