#pragma once

#include "core/rules/rules.h"

#include <map>

// Changes to every use of a value. `within` limits one to those rows; empty is the whole mission.

namespace sortie {

/// What uses a type, a house or a waypoint, or has that text anywhere in any letter case. The
/// settings and the base plan stand as none.
std::vector<ElementRef> findUses(const Scenario& scenario, const Argument& value,
                                 const std::vector<ElementRef>& within = {});

/// The first text of each element in which findUses finds that one.
std::map<ElementRef, Text> textsHolding(const Scenario& scenario, const Text& sought);

/// Both are of one kind. A type must be replaced by one that can stand in its place.
Result<void> replaceUses(Scenario& scenario, const Rules& rules, const Argument& from,
                         const Argument& to, const std::vector<ElementRef>& within = {});

/// Each takes all that the other had, down to its credits and alliances. Twice is as never.
void swapHouses(Scenario& scenario, const Rules& rules, HouseId a, HouseId b);

/// If `to` is in use already, it gains the other's credits and allies and keeps its other settings.
void replaceHouse(Scenario& scenario, const Rules& rules, HouseId from, HouseId to);

} // namespace sortie
