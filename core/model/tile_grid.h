#pragma once

#include "core/model/geometry.h"

#include <QList>

#include <cstdint>
#include <span>

namespace sortie {

/// One picture of a tile set. In Red Alert the set is a template and the index its icon, or the
/// set is an overlay. In StarCraft they are a group and a variation; elsewhere a sheet and a tile.
struct Tile {
    static constexpr std::uint16_t noSet = 0xFFFF;

    enum Flip : std::uint8_t { Horizontal = 1, Vertical = 2, Diagonal = 4 };

    std::uint16_t set = noSet;
    std::uint16_t index = 0;
    std::uint8_t flips = 0;

    [[nodiscard]] constexpr bool isEmpty() const { return set == noSet; }
    bool operator==(const Tile&) const = default;
};

/// A rectangle of tiles whose copies share every row that neither has changed.
class TileGrid {
public:
    TileGrid() = default;
    TileGrid(int width, int height, Tile fill = {});

    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] CellRect rect() const { return {0, 0, width(), height()}; }

    /// Empty outside the grid.
    [[nodiscard]] Tile at(Cell cell) const
    {
        return rect().contains(cell) ? m_rows.at(cell.y).at(cell.x) : Tile{};
    }

    [[nodiscard]] std::span<const Tile> row(int y) const;
    std::span<Tile> editRow(int y);

    /// Does nothing outside the grid.
    void set(Cell cell, Tile tile);

    /// The tiles of `area` as a grid of their own; it may reach outside this one.
    [[nodiscard]] TileGrid cropped(CellRect area) const;

    /// The smallest rectangle that holds every difference.
    [[nodiscard]] CellRect changedSince(const TileGrid& before) const;

    bool operator==(const TileGrid&) const = default;

private:
    int m_width = 0;
    QList<QList<Tile>> m_rows;
};

} // namespace sortie
