#pragma once

#include "core/model/geometry.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace sortie {

struct PathQuery {
    static constexpr int stepCost = 10;
    static constexpr int closed = -1;

    CellRect area;
    Cell from;
    Cell to;
    std::function<int(Cell)> surcharge; ///< For entering a cell, or `closed`. Not asked of `to`.
    int cellLimit = 0;                  ///< How many cells it may look at; 0 is all.
    int hastePercent = 100;             ///< Above 100 it is quicker, and may miss the shortest way.
};

struct Path {
    std::vector<std::uint8_t> directions; ///< The first step is last.
    bool arrives = false;                 ///< Otherwise it ends as near as the search came.
};

Path searchPath(const PathQuery& query);

} // namespace sortie
