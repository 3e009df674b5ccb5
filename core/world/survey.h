#pragma once

#include "core/world/ground.h"

#include <optional>
#include <vector>

namespace sortie {

// Answers about a scenario that need no running world.

/// Whether the ground bears that type, with `cell` as the top-left of its box.
bool canStand(const Ground& ground, const Rules& rules, const ObjectType& type, Cell cell);

struct TeamEntry {
    Cell cell; ///< Just outside the bounds.
    Edge edge = Edge::North;
    bool random = false;  ///< With no origin, the game starts its search anywhere on that edge.
    bool blocked = false; ///< No cell of the edge will do, so the team may be stuck outside.
};

/// Where a reinforcement enters an empty map. None when it has no member of a known type.
std::optional<TeamEntry> entryOf(const Team& team, const Scenario& scenario, const Rules& rules,
                                 const Ground& ground);

struct PowerBalance {
    int output = 0;
    int drain = 0;
};

/// Of a house's placed buildings, once all are discovered.
PowerBalance powerBalanceOf(HouseId house, const Scenario& scenario, const Rules& rules);

/// How many bridges the All Bridges Destroyed event waits for.
int countBridges(const Floor& floor, const Rules& rules);

/// How many placed objects of a kind find no room in the game, and so none in play.
int countPastLimit(ObjectKind kind, const Scenario& scenario, const Rules& rules);

/// What play mode leaves out that this scenario uses, as sentences for the designer.
QStringList notSimulated(const Scenario& scenario, const Rules& rules);

} // namespace sortie
