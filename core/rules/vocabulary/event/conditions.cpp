#include "core/rules/vocabulary/event/parameters.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie {

std::vector<Entry> eventConditionEntries()
{
    using namespace ra_parameter;
    return {
        {EventCondition::None, "none", Tr::mark("No event"), Tr::mark("never"), Tr::mark(
             "Is never true. Use it for a trigger that only runs when another one forces it."), {}, {.needsEventTrigger = true}},
        {EventCondition::EnteredBy, "entered-by", Tr::mark("Entered by"), Tr::mark("%1 enters"), Tr::mark("A ground unit or ship of exactly that house finishes a move into a tagged cell, "
                  "or its engineer or thief enters a tagged building. Allies, aircraft and cloaked "
                  "units do not count. The entry is remembered until the trigger fires."), {house()}, {.needsEventTrigger = true, .heard = Heard::FromMovement, .latches = true}},
        {EventCondition::Spied, "spied", Tr::mark("Spied on"), Tr::mark("a spy gets in"), Tr::mark("A spy of any house enters a tagged building. It is not remembered, and it is "
                  "always true when paired with an event that watches a house."), {}, {.needs = {Feature::SpecialWeapons}, .needsEventTrigger = true, .heard = Heard::FromObject}},
        {EventCondition::Thieved, "thieved", Tr::mark("House was robbed"), Tr::mark("%1 has been robbed"), Tr::mark("That house has at some time lost money to a thief or a building to an engineer. "
                  "Name the victim here, not the thief."), {house()}, {.needs = {Feature::SpecialWeapons}, .needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::Discovered, "discovered", Tr::mark("Discovered by the player"), Tr::mark("the player discovers it"), Tr::mark("The player sees a tagged object for the first time. An object that is in sight "
                  "from the start sends this only when it is killed, and cells never do."), {}, {.needsEventTrigger = true, .heard = Heard::FromObject}},
        {EventCondition::HouseDiscovered, "house-discovered", Tr::mark("House discovered"), Tr::mark("the player has seen %1"), Tr::mark("The player has seen any object of that house, at the start or later. It is "
                  "never true of the player's own house."), {house()}, {.needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::Attacked, "attacked", Tr::mark("Attacked"), Tr::mark("it is attacked"), Tr::mark(
             "A tagged object is hurt or killed by any attacker, friends included. It is not "
             "remembered, and it is always true when paired with an event that watches a house."), {}, {.needsEventTrigger = true, .heard = Heard::FromObject}},
        {EventCondition::Destroyed, "destroyed", Tr::mark("Destroyed"), Tr::mark("it is destroyed"), Tr::mark("A tagged object dies, is sold or is captured. Leaving the map does not count. "
                  "To wait for every tagged object, let the trigger repeat as “Once, after all”."), {}, {.needsEventTrigger = true, .heard = Heard::FromObject}},
        {EventCondition::Any, "any-event", Tr::mark("Any event"), Tr::mark("anything happens"), Tr::mark("Is always true, so on its own it fires the trigger in the very first frame."), {}, {.needsEventTrigger = true, .isLasting = true, .onGeneralList = true, .onHouseList = true}},
        {EventCondition::AllUnitsDestroyed, "all-units-destroyed", Tr::mark("All units destroyed"), Tr::mark("%1 has no units left"), Tr::mark("That house has no vehicle or soldier on the map. Ships, aircraft, passengers "
                  "and reinforcements still outside the edge do not count as left."), {house()}, {.isLasting = true, .onHouseList = true}},
        {EventCondition::AllBuildingsDestroyed, "all-buildings-destroyed", Tr::mark("All buildings destroyed"), Tr::mark("%1 has no buildings left"), Tr::mark("That house has no building on the map. Walls, mines, fakes and civilian "
                  "buildings do not count, nor do the player's own until they have been revealed."), {house()}, {.isLasting = true, .onHouseList = true}},
        {EventCondition::AllDestroyed, "all-destroyed", Tr::mark("Everything destroyed"), Tr::mark("%1 has nothing left"), Tr::mark("That house has no building, vehicle, soldier or ship on the map. Aircraft and "
                  "passengers do not count, so it is also true while the last soldier sits in a "
                  "transport helicopter."), {house()}, {.isLasting = true, .onHouseList = true}},
        {EventCondition::Credits, "credits", Tr::mark("Credits reached"), Tr::mark("the owner has %1 credits"), Tr::mark("The trigger's owner has at least this much in cash and stored ore together. The "
                  "number is plain credits, not hundreds."), {number("credits", Tr::mark("Credits"), 1000)}, {.needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::Elapsed, "elapsed", Tr::mark("Elapsed time"), Tr::mark("%1 has passed"), Tr::mark("This long has passed since the mission began, or since a repeating trigger last "
                  "fired. It does not wait for the other event, with one exception: as the first "
                  "event, it starts again whenever a global in the second changes."), {duration(10)}, {.needsEventTrigger = true, .onGeneralList = true}},
        {EventCondition::TimerExpired, "timer-expired", Tr::mark("Mission timer expired"), Tr::mark("the mission timer runs out"), Tr::mark("The countdown on the player's screen is running and has reached zero. This "
                  "lasts one frame and is not remembered."), {}, {.topic = Topic::Timer, .needsEventTrigger = true, .onGeneralList = true}},
        {EventCondition::BuildingsLost, "buildings-lost", Tr::mark("Buildings lost"), Tr::mark("the owner's lost buildings reach %1"), Tr::mark("The trigger's owner has lost at least this many buildings. Captured ones count; "
                  "sold ones, barrels and mines do not."), {number("count", Tr::mark("Count"), 1)}, {.needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::UnitsLost, "units-lost", Tr::mark("Units lost"), Tr::mark("the owner's lost units reach %1"), Tr::mark("The trigger's owner has lost at least this many vehicles, soldiers, ships and "
                  "aircraft in all."), {number("count", Tr::mark("Count"), 1)}, {.needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::NoFactories, "no-factories", Tr::mark("No factories left"), Tr::mark("the owner has no factories left"), Tr::mark("The trigger's owner has no construction yard, war factory, barracks or "
                  "airfield. Naval yards, helipads and kennels are not looked at."), {}, {.needs = {Feature::Production}, .needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::CivilianEvacuated, "civilian-evacuated", Tr::mark("Civilian evacuated"), Tr::mark("a civilian has been evacuated"), Tr::mark("A civilian of the trigger's owner has been flown off the map. Tanya counts when "
                  "the scenario's settings say so."), {}, {.needs = {Feature::Production}, .needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::BuiltBuilding, "built-building", Tr::mark("Building built"), Tr::mark("the owner builds %1"), Tr::mark(
             "The latest building of the trigger's owner is of this type. Deploying counts, and so "
             "does the player's first sight of one. It is remembered until the trigger fires."), {type(ObjectKind::Building)}, {.needs = {Feature::Production}, .needsEventTrigger = true, .latches = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::BuiltVehicle, "built-vehicle", Tr::mark("Vehicle built"), Tr::mark("the owner builds %1"), Tr::mark("The latest vehicle that the trigger's owner produced is of this type. It is "
                  "remembered until the trigger fires."), {type(ObjectKind::Vehicle)}, {.needs = {Feature::Production}, .needsEventTrigger = true, .latches = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::BuiltInfantry, "built-infantry", Tr::mark("Infantry trained"), Tr::mark("the owner trains %1"), Tr::mark("The latest soldier that the trigger's owner trained is of this type. It is "
                  "remembered until the trigger fires."), {type(ObjectKind::Infantry)}, {.needs = {Feature::Production}, .needsEventTrigger = true, .latches = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::BuiltAircraft, "built-aircraft", Tr::mark("Aircraft built"), Tr::mark("the owner builds %1"), Tr::mark("The latest aircraft that the trigger's owner produced is of this type. It is "
                  "remembered until the trigger fires."), {type(ObjectKind::Aircraft)}, {.needs = {Feature::Production}, .needsEventTrigger = true, .latches = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::TeamLeavesMap, "team-leaves-map", Tr::mark("Team leaves the map"), Tr::mark("%1 leaves the map"), Tr::mark("A team of that type has no members left and at least one of them went off the "
                  "map. A team with infantry also sets this off by being wiped out or by boarding "
                  "a transport."), {team()}, {.needsEventTrigger = true, .latches = true, .onGeneralList = true}},
        {EventCondition::ZoneEntry, "zone-entry", Tr::mark("Zone entered by"), Tr::mark("%1 enters the zone"), Tr::mark(
             "A unit of that house finishes a move anywhere from which it could drive, walk or "
             "sail to the trigger's last tagged cell. It is remembered until the trigger fires."), {house()}, {.needsEventTrigger = true, .heard = Heard::FromMovement, .latches = true}},
        {EventCondition::CrossesRow, "crosses-row", Tr::mark("Row crossed by"), Tr::mark("%1 crosses the row"), Tr::mark("A ground unit or ship of that house arrives anywhere in the west-to-east line "
                  "through a tagged cell. It is remembered until the trigger fires."), {house()}, {.needsEventTrigger = true, .heard = Heard::FromMovement, .latches = true}},
        {EventCondition::CrossesColumn, "crosses-column", Tr::mark("Column crossed by"), Tr::mark("%1 crosses the column"), Tr::mark("A ground unit or ship of that house arrives anywhere in the north-to-south line "
                  "through a tagged cell. It is remembered until the trigger fires."), {house()}, {.needsEventTrigger = true, .heard = Heard::FromMovement, .latches = true}},
        {EventCondition::GlobalSet, "global-set", Tr::mark("Global is set"), Tr::mark("%1 is set"), Tr::mark("That global is set at this moment. As the second event, each change of the "
                  "global makes the first event forget what it saw and restart its time."), {global()}, {.isLasting = true, .onGeneralList = true}},
        {EventCondition::GlobalClear, "global-clear", Tr::mark("Global is clear"), Tr::mark("%1 is clear"), Tr::mark("That global is clear at this moment, as all are at the start. As the second "
                  "event, each change of the global makes the first event forget what it saw and "
                  "restart its time."), {global()}, {.isLasting = true, .onGeneralList = true}},
        {EventCondition::FakesDestroyed, "fakes-destroyed", Tr::mark("All fakes destroyed"), Tr::mark("all fakes are destroyed"), Tr::mark("The game does not carry out this test: it is true from the first frame, however "
                  "many fake buildings stand."), {}, {.needs = {Feature::Production}, .needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::LowPower, "low-power", Tr::mark("Low power"), Tr::mark("%1 is low on power"), Tr::mark("That house's buildings need more power than its plants give. Damaged plants "
                  "give less."), {house()}, {.needs = {Feature::Production}, .needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
        {EventCondition::BridgesDestroyed, "bridges-destroyed", Tr::mark("All bridges destroyed"), Tr::mark("all bridges are down"), Tr::mark("No counted bridge is left, which is true at once on a map without any. A long "
                  "bridge counts as down only when its first end falls."), {}, {.needs = {Feature::Templates}, .needsEventTrigger = true, .latches = true, .isLasting = true, .onGeneralList = true}},
        {EventCondition::BuildingExists, "building-exists", Tr::mark("Building exists"), Tr::mark("the owner has %1"), Tr::mark(
             "The trigger's owner has a building of this type on the map. It works for base "
             "buildings only: fakes, walls and civilian buildings are mistaken for other types."), {type(ObjectKind::Building)}, {.needs = {Feature::Production}, .needsEventTrigger = true, .isLasting = true, .onHouseList = true}},
    };
}

} // namespace sortie
