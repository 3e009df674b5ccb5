#pragma once

#include "core/formats/yaml/mapping.h"
#include "core/rules/vocabulary/vocabulary.h"

// The parts of a scenario file.

namespace sortie::yaml {

void map(Value value, Floor& floor);
void map(Value value, PlacedObject& object);
void map(Value value, Waypoint& waypoint);
void map(Value value, Region& region);
void map(Value value, BasePlan& base);

/// Written as the difficulties that have it.
void mapOnlyOn(Value value, Difficulties& absentOn);

void map(Value value, Trigger& trigger);
void map(Value value, Team& team);
void map(Value value, Variable& variable);

void map(Value value, MissionSettings& settings);
void map(Value value, Silence& silence);
void map(Value value, ModType& type);
void map(Value value, StrayTag& tag);
void mapHouses(Value value, Table<HouseSettings>& houses);
void mapMessages(Value value, Table<Message>& messages);
void mapRuleOverrides(Value value, Sections& sections);
void map(Value value, Section& kept);

void map(Value value, UnitDetails& details);
void map(Value value, PropertySlot& slot);
void map(Value value, PlayerSlot& slot);
void map(Value value, Force& force);
void mapOwners(Value value, std::vector<HouseId>& owners);

void map(Value value, Dialogue& dialogue);
void map(Value value, Definitions& setup);
void describe(Fields& fields, RegionTrigger& trigger);
void describe(Fields& fields, TileTriggerData& trigger);

void mapClause(Value value, Clause& clause, Role role);
void mapArgument(Value value, Argument& argument, const Parameter& parameter);

/// An argument that says what kind it is, such as `{team: armr}`.
void mapTagged(Value value, Argument& argument);

template <Role role>
void mapClauses(Value value, Clauses& clauses)
{
    mapList(value, clauses, [](Value item, Clause& clause) { mapClause(item, clause, role); });
}

inline constexpr auto mapConditions = [](Value value, Clauses& clauses) {
    mapClauses<Role::Condition>(value, clauses);
};
inline constexpr auto mapActions = [](Value value, Clauses& clauses) {
    mapClauses<Role::Action>(value, clauses);
};

void map(Value value, Scenario& scenario);

/// One line of tiles for each row. The grid has its size already.
void mapTileRows(Value value, TileGrid& grid, bool isOverlay);

/// The ids of a list of rows: each one's `number`, or else the next that is free.
std::vector<int> numbersOf(Value list, int first = 0);

/// The `number` of a row whose id numbersOf gave, written when `wanted`.
void mapNumber(Fields& fields, int number, bool wanted);

} // namespace sortie::yaml
