#pragma once

#include "core/rules/rules.h"

namespace sortie {

struct CurvePoint {
    Point offset; ///< From the centre of the cell in which the curve ends.
    Facing facing;
};

/// A way that vehicles drive. The three marks are positions among the points of a bend.
struct Curve {
    std::vector<CurvePoint> points;
    int join = 0;
    int middle = 0;
    int leave = 0;
};

/// What a type does to the sight of others.
enum class Interference : std::uint8_t { None, Gap, MobileGap, Jamming };

/// What the world derives once from a ruleset for its movement.
struct MovementFigures {
    explicit MovementFigures(const Rules& rules);

    /// By the directions in which it is entered and left, at most a quarter turn apart.
    std::array<std::array<Curve, 8>, 8> curves;
    std::vector<bool> crushable;            ///< By TypeIndex.
    std::vector<Interference> interference; ///< By TypeIndex.
    std::vector<bool> overhangsNorth;       ///< By TypeIndex.
    int iqScatter = 0;
};

} // namespace sortie
