#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace sortie {

/// Positions are in 1/256 of a cell everywhere.
inline constexpr int cellSpan = 256;

struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;

    /// Row by row, the order in which the games number cells.
    constexpr std::strong_ordering operator<=>(const Cell& other) const
    {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }

    [[nodiscard]] constexpr Cell moved(int dx, int dy) const { return {x + dx, y + dy}; }
};

/// A position in 1/256 of a cell.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
    [[nodiscard]] constexpr Point moved(int dx, int dy) const { return {x + dx, y + dy}; }
};

constexpr Cell cellOf(Point point)
{
    return {point.x >> 8, point.y >> 8};
}

constexpr Point cornerOf(Cell cell)
{
    return {cell.x * cellSpan, cell.y * cellSpan};
}

constexpr Point centreOf(Cell cell)
{
    return cornerOf(cell).moved(cellSpan / 2, cellSpan / 2);
}

/// Where infantry stand in a cell, numbered as Red Alert does.
enum class Spot : std::uint8_t { Centre, NorthWest, NorthEast, SouthWest, SouthEast };

constexpr Point pointOf(Cell cell, Spot spot)
{
    if (spot == Spot::Centre)
        return centreOf(cell);
    const bool east = spot == Spot::NorthEast || spot == Spot::SouthEast;
    const bool south = spot == Spot::SouthWest || spot == Spot::SouthEast;
    return cornerOf(cell).moved(east ? 192 : 64, south ? 192 : 64);
}

/// The spot nearest to a position.
constexpr Spot spotOf(Point point)
{
    const int dx = (point.x & 255) - 128;
    const int dy = (point.y & 255) - 128;
    if (std::max(dx, -dx) + std::max(dy, -dy) <= 64)
        return Spot::Centre;
    if (dy < 0)
        return dx < 0 ? Spot::NorthWest : Spot::NorthEast;
    return dx < 0 ? Spot::SouthWest : Spot::SouthEast;
}

/// Whole cells. `right` and `bottom` are the first column and row outside.
struct CellRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const CellRect&) const = default;

    [[nodiscard]] constexpr int right() const { return x + width; }
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr bool isEmpty() const { return width <= 0 || height <= 0; }

    [[nodiscard]] constexpr bool contains(Cell cell) const
    {
        return cell.x >= x && cell.y >= y && cell.x < right() && cell.y < bottom();
    }

    [[nodiscard]] constexpr CellRect grown(int cells) const
    {
        return {x - cells, y - cells, width + 2 * cells, height + 2 * cells};
    }

    [[nodiscard]] constexpr CellRect intersected(const CellRect& other) const
    {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::max(0, std::min(right(), other.right()) - left),
                std::max(0, std::min(bottom(), other.bottom()) - top)};
    }

    [[nodiscard]] constexpr CellRect united(const CellRect& other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        const int left = std::min(x, other.x);
        const int top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left,
                std::max(bottom(), other.bottom()) - top};
    }

    /// Calls `visit(Cell)` row by row.
    template <class Visit>
    constexpr void forEachCell(Visit&& visit) const
    {
        for (int row = y; row < bottom(); ++row) {
            for (int column = x; column < right(); ++column)
                visit(Cell{column, row});
        }
    }
};

constexpr CellRect rectOf(Cell cell)
{
    return {cell.x, cell.y, 1, 1};
}

/// Edges in 1/256 of a cell. Never normalised: StarCraft maps rely on inverted ones.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const Box&) const = default;
};

/// 0 to 255 clockwise: 0 is north and 64 east.
struct Facing {
    std::uint8_t value = 0;

    bool operator==(const Facing&) const = default;
};

} // namespace sortie
