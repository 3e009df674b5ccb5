#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// A whole tile set at one place.
struct PlacedPiece {
    const TileSet* set = nullptr;
    Cell corner; ///< The top-left of its box.

    [[nodiscard]] CellRect box() const { return {corner.x, corner.y, set->width, set->height}; }

    /// None on a hole and outside the box.
    [[nodiscard]] std::optional<Land> landAt(Cell cell) const
    {
        return box().contains(cell) ? set->lands[tileAt(cell).index] : std::nullopt;
    }

    [[nodiscard]] Tile tileAt(Cell cell) const
    {
        return {set->id,
                static_cast<std::uint16_t>((cell.y - corner.y) * set->width + cell.x - corner.x)};
    }

    /// Calls `visit(Cell)` for each cell but the holes.
    template <class Visit>
    void forEachCell(Visit&& visit) const
    {
        box().forEachCell([&](Cell cell) {
            if (landAt(cell))
                visit(cell);
        });
    }

    bool operator==(const PlacedPiece&) const = default;
};

/// The side that a cell of one piece shares with a cell of another.
struct Contact {
    Cell here;
    Cell there;

    auto operator<=>(const Contact&) const = default;
};

/// The piece to which the tile on a cell belongs, whether or not the rest of it is there.
std::optional<PlacedPiece> pieceAt(const Rules& rules, const TileGrid& tiles, Cell cell);

/// Whether the grid has all of it that is not past its edge.
bool isIntact(const PlacedPiece& piece, const TileGrid& tiles);
bool piecesOverlap(const PlacedPiece& a, const PlacedPiece& b);
std::vector<Contact> contactsOf(const PlacedPiece& a, const PlacedPiece& b);

/// Whether the land is the same on both sides wherever the two touch.
bool edgesMatch(const PlacedPiece& a, const PlacedPiece& b);

inline bool isWet(std::optional<Land> land)
{
    return land == Land::Water || land == Land::River;
}

inline std::array<Cell, 4> cellsBeside(Cell cell)
{
    return {cell.moved(0, -1), cell.moved(1, 0), cell.moved(0, 1), cell.moved(-1, 0)};
}

} // namespace sortie
