#pragma once

#include "core/edit/shapes.h"
#include "core/rules/rules.h"

#include <span>

// Ground cover that does not look laid out. The same seed gives the same result.

namespace sortie {

/// The cells of a disc.
Cells discAround(Cell centre, int radius);

/// The same with a wavy, frayed rim.
Cells raggedDiscAround(Cell centre, int radius, size_t seed);

struct Scattering {
    std::vector<TypeName> species;
    int percent = 30; ///< Of the cells that are tried.
    size_t seed = 0;
};

/// Plants on bare, clear ground with room. Going over a cell again with one seed adds nothing.
void scatterObjects(Scenario& scenario, const Rules& rules, FloorId floor,
                    const Scattering& scattering, std::span<const Cell> cells);

/// Removes that share of the mix's objects from those cells, and half at least.
void thinOutObjects(Scenario& scenario, const Rules& rules, FloorId floor,
                    const Scattering& scattering, std::span<const Cell> cells);

enum class Deposit : std::uint8_t { Ore, Gems, Mixed };

/// On the cells that can bear it. A mixed field has its gems in the middle.
void layOreField(Scenario& scenario, const Rules& rules, Cell centre, int radius, Deposit deposit,
                 size_t seed);

} // namespace sortie
