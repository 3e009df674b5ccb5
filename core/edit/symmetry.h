#pragma once

#include "core/model/area.h"
#include "core/model/tile_grid.h"

namespace sortie {

/// Flips or turns the cells of a rectangle about its middle.
struct Transform {
    std::uint8_t flips = 0; ///< Bits of Tile::Flip. The diagonal comes first.
    CellRect from;
    Cell to; ///< Where the top-left of the result lies.

    [[nodiscard]] bool swapsAxes() const { return (flips & Tile::Diagonal) != 0; }

    /// Whether what was on the right of a line is then on its left.
    [[nodiscard]] bool reversesSides() const;
    [[nodiscard]] Transform inverse() const;

    Point operator()(Point point) const;
    Cell operator()(Cell cell) const { return cellOf((*this)(centreOf(cell))); }
    Box operator()(Box box) const;
    CellRect operator()(CellRect cells) const;
    Area operator()(const Area& area) const;
    Facing operator()(Facing facing) const;
};

/// The flips that do `first` and then `second`.
std::uint8_t combinedFlips(std::uint8_t first, std::uint8_t second);

inline constexpr std::uint8_t quarterTurnRight = Tile::Diagonal | Tile::Horizontal;
inline constexpr std::uint8_t quarterTurnLeft = Tile::Diagonal | Tile::Vertical;

enum class Symmetry : std::uint8_t {
    None,
    LeftRight,
    TopBottom,
    BothAxes,
    FallingDiagonal, ///< The mirror runs from the top left to the bottom right.
    RisingDiagonal,
    HalfTurn,
    QuarterTurns,
};

bool needsSquare(Symmetry symmetry);

/// How each copy lies, about the middle of `bounds`. None if those would have to be square.
std::vector<Transform> copiesOf(Symmetry symmetry, CellRect bounds);

/// The half or the quarter of a map that its copies complete.
class SymmetricPart {
public:
    /// The one that holds `picked`.
    SymmetricPart(Symmetry symmetry, CellRect bounds, Cell picked);

    /// A cell on a mirror belongs to both sides.
    [[nodiscard]] bool contains(Cell cell) const;

private:
    std::vector<Transform> m_copies;
    Point m_direction; ///< From the middle of the map into that of the part.
};

} // namespace sortie
