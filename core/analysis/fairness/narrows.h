#pragma once

#include "core/model/geometry.h"

#include <vector>

namespace sortie {

enum class NarrowsSide : std::uint8_t { Closed, Inside, Between, Outside };

/// The fewest cells between that part the inside from the outside.
struct Narrows {
    int cells = 0;
    int gaps = 0; ///< How many separate stretches they make.
};

/// `sides` has each cell of `area`, row by row. Units also step across corners.
Narrows narrowsOf(CellRect area, const std::vector<NarrowsSide>& sides);

} // namespace sortie
