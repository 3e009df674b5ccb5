// What events test in the present state.

#include "core/rules/vocabulary/event_words.h"
#include "core/triggers/behaviour.h"
#include "core/triggers/play_state.h"

#include <algorithm>

namespace sortie {
namespace {

/// Just past its globals, the game reads the two bytes of the Home waypoint's cell number.
std::int64_t globalAsTheGameReadsIt(VariableId global, const PlayState& state)
{
    const int beyond = global.value - state.rules().limits.variables;
    if (!state.rules().has(Feature::FixedLists) || beyond < 0 || beyond >= 8)
        return state.mission().value(global);
    const Waypoint* home = state.scenario().waypoints.find(homeWaypoint);
    const int cell = home ? home->cell.y * state.world().floor.width + home->cell.x : -1;
    return (beyond % 2 == 0 ? cell : cell >> 8) & 0xFF;
}

bool globalHolds(bool wantedSet, const Clause& clause, const PlayState& state)
{
    const auto* global = clause.get<VariableId>();
    const std::int64_t value = global ? globalAsTheGameReadsIt(*global, state) : 0;
    if (wantedSet)
        return value != 0;
    return state.rules().has(Feature::FixedLists) ? value != 1 : value == 0;
}

int typeCodeOf(const Clause& clause, const Rules& rules)
{
    const auto* name = clause.get<TypeName>();
    const ObjectType* type = name ? rules.findType(*name) : nullptr;
    return type ? type->code : static_cast<int>(clause.number());
}

bool namedHouseHolds(EventCondition event, const House& house)
{
    const Presence& present = house.presence;
    const bool hasUnits = present.vehicles || present.infantry;
    switch (event) {
    case EventCondition::Thieved:
        return house.thieved;
    case EventCondition::HouseDiscovered:
        return house.discovered;
    case EventCondition::AllUnitsDestroyed:
        return !hasUnits;
    case EventCondition::AllBuildingsDestroyed:
        return present.buildings == 0;
    case EventCondition::AllDestroyed:
        return !hasUnits && !present.ships && present.buildings == 0;
    default:
        return house.hasLowPower();
    }
}

bool ownerHolds(EventCondition event, const Clause& clause, const House& house, const World& world)
{
    const auto hasJustBuilt = [&](ObjectKind kind) {
        return house.lastBuiltOf(kind).value_or(-1) == typeCodeOf(clause, *world.rules);
    };
    switch (event) {
    case EventCondition::Credits:
        return house.credits() >= clause.number();
    case EventCondition::BuildingsLost:
        return house.buildingsLost >= clause.number();
    case EventCondition::UnitsLost:
        return house.unitsLost >= clause.number();
    case EventCondition::NoFactories:
        return !house.presence.factories;
    case EventCondition::CivilianEvacuated:
        return house.civilianEvacuated;
    case EventCondition::BuiltBuilding:
        return hasJustBuilt(ObjectKind::Building);
    case EventCondition::BuiltVehicle:
        return hasJustBuilt(ObjectKind::Vehicle);
    case EventCondition::BuiltInfantry:
        return hasJustBuilt(ObjectKind::Infantry);
    case EventCondition::BuiltAircraft:
        return hasJustBuilt(ObjectKind::Aircraft);
    case EventCondition::BuildingExists:
        return (house.presence.buildings >> (typeCodeOf(clause, *world.rules) & 31) & 1U) != 0;
    default:
        const auto* type = clause.get<TeamId>();
        return type && std::ranges::any_of(world.teams, [&](const LiveTeam& team) {
                   return team.hasLeftMap() && team.type->id == *type;
               });
    }
}

} // namespace

bool holds(EventCondition word, const Clause& clause, const Caller& caller, const PlayState& state)
{
    using enum EventCondition;
    switch (word) {
    case None:
    case EnteredBy:
    case Spied:
    case Discovered:
    case Attacked:
    case Destroyed:
    case ZoneEntry:
    case CrossesRow:
    case CrossesColumn:
    case ObjectiveDone:
    case ObjectiveFailed:
        return false;
    case Elapsed:
        return clause.number() >= 0 && state.framesOnClock() / framesPerTimeUnit >= clause.number();
    case TimerExpired:
        return state.mission().timer.isExpiring();
    case GlobalSet:
    case GlobalClear:
        return globalHolds(word == GlobalSet, clause, state);
    case BridgesDestroyed:
        return state.world().bridges == 0;

    // The game skips the test of a house that does not exist, which leaves the event true.
    case Thieved:
    case HouseDiscovered:
    case AllUnitsDestroyed:
    case AllBuildingsDestroyed:
    case AllDestroyed:
    case LowPower: {
        const World& world = state.world();
        const auto* house = clause.get<HouseId>();
        return !house || !world.hasHouse(*house) || namedHouseHolds(word, world.house(*house));
    }
    case Credits:
    case BuildingsLost:
    case UnitsLost:
    case NoFactories:
    case CivilianEvacuated:
    case BuiltBuilding:
    case BuiltVehicle:
    case BuiltInfantry:
    case BuiltAircraft:
    case TeamLeavesMap:
    case BuildingExists: {
        const World& world = state.world();
        return !world.hasHouse(caller.house)
               || ownerHolds(word, clause, world.house(caller.house), world);
    }
    case Any:
    case FakesDestroyed:
        break;
    }
    return true;
}

} // namespace sortie
