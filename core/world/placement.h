#pragma once

#include "core/rules/rules.h"

#include <optional>
#include <span>
#include <vector>

namespace sortie {

/// The cells that an object of that type fills when `corner` is the top-left of its box.
std::vector<Cell> footprintAt(const ObjectType& type, Cell corner);

/// Whether that type can be built or can stand on that land.
bool landBears(Land land, const ObjectType& type, const Rules& rules);

/// Whether two objects leave each other room in a cell that both fill.
bool canShareCell(const PlacedObject& a, const ObjectType& aType, const PlacedObject& b,
                  const ObjectType& bType);

/// Why an object does not belong where it stands, or none. It never collides with itself or with
/// those in `ignored`.
std::optional<QString> objectionTo(const PlacedObject& object, const Scenario& scenario,
                                   const Rules& rules, std::span<const ObjectId> ignored = {});

/// Whether the game's files can attach a trigger to an object of that type.
bool takesTrigger(const ObjectType& type, const Rules& rules);

} // namespace sortie
