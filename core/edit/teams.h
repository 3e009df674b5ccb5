#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// Appends the team under a name that no other has.
TeamId addTeam(Scenario& scenario, Team team);

/// A team of the player's, without members or steps.
TeamId addDefaultTeam(Scenario& scenario);

/// Adds one of that type, to its row if the team has one.
void addMember(Team& team, const TypeName& type);

/// Leads the team on to a cell, through the waypoint there or a new one. The first place of a team
/// without a route becomes its origin too. A loop at the end of the script stays at the end.
Result<void> extendRoute(Scenario& scenario, const Rules& rules, TeamId id, FloorId floor,
                         Cell cell);

/// How a team's members fit into its transports.
struct TeamLoad {
    int transports = 0;
    int seats = 0; ///< Of the last transport, which is the one that a reinforcement fills.
    int passengers = 0;
};

TeamLoad loadOf(const Team& team, const Rules& rules);

/// A team stays on the floor of its origin. Without one, it works wherever it is made.
bool canGoToFloor(const Team& team, FloorId floor, const Scenario& scenario);

} // namespace sortie
