#pragma once

#include "core/rules/rules.h"
#include "core/rules/vocabulary/scan_words.h"

namespace sortie {

// Between the numbers that scan words hold and the model's references.

inline constexpr int startLocationUnit = 214;

/// Carriers, Reavers and their heroes.
bool hasHangar(const ObjectType& type);

/// None for 0, and the unresolved number for a location that the map does not have.
Argument locationArgument(const Scenario& scenario, std::uint32_t number);

/// 0 for none.
std::uint32_t locationNumber(const Argument& argument);

/// How many locations a map of that version holds.
int locationsOfVersion(int version);

/// The lowest number that a new location can take.
std::optional<RegionId> freeLocation(const Scenario& scenario);

/// Whether a Deaths or Set Deaths clause reaches past the death counters into the game's memory.
bool accessesMemory(const Clause& clause);

/// The address that such a clause reaches.
std::uint32_t memoryAddress(const Clause& clause, const Rules& rules);

/// The address of Player 1's death counter for the first unit type.
inline constexpr std::uint32_t deathCountersAddress = 0x58A364;

/// The text of a scan trigger's first Comment, which editors use as its title.
Text commentOf(const ScanTrigger& trigger);

/// Rewrites, adds or, for an empty text, removes that Comment. False when there is no room for it.
bool setComment(ScanTrigger& trigger, const Text& text);

} // namespace sortie
