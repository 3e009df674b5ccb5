#pragma once

#include "core/world/units/motion.h"

#include <functional>

namespace sortie {

struct SkirtingQuery {
    CellRect area; ///< Everything outside is closed.
    Cell from;
    Cell to;
    std::function<bool(Cell)> isOpen;

    /// For a mover that avoids threats: whether it dares to enter a cell at that degree of
    /// boldness, from 0. It grows bolder when it sees no way, and at `fearless` it is not asked.
    std::function<bool(Cell, int)> dares{};

    static constexpr int fearless = 3;
};

/// The steps that the game keeps of a route in its manner: straight at the goal, and along the edge
/// of whatever is in the way. It is seldom the shortest, and it ends where no way round is found.
Steps skirtingRoute(const SkirtingQuery& query);

} // namespace sortie
