#pragma once

#include "core/model/geometry.h"

#include <array>

namespace sortie {

/// The eight steps to a neighbour: north first, then clockwise.
inline constexpr std::array<Cell, 8> compassSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr Cell neighbourOf(Cell cell, int direction)
{
    return cell.moved(compassSteps[direction & 7].x, compassSteps[direction & 7].y);
}

/// The nearest of the eight directions.
constexpr int directionOf(Facing facing)
{
    return ((facing.value + 16) >> 5) & 7;
}

/// The step towards a cell: diagonal once the smaller difference is half the larger.
constexpr int directionBetween(Cell from, Cell to)
{
    const int dx = std::max(to.x - from.x, from.x - to.x);
    const int dy = std::max(to.y - from.y, from.y - to.y);
    const int eastward = 2 * dx < dy      ? (to.y < from.y ? 0 : 4)
                         : 2 * dy < dx    ? 2
                         : to.y <= from.y ? 1
                                          : 3;
    return to.x < from.x ? (8 - eastward) & 7 : eastward;
}

constexpr int directionBetween(Point from, Point to)
{
    return directionBetween(Cell{from.x, from.y}, Cell{to.x, to.y});
}

constexpr Facing facingOf(int direction)
{
    return {static_cast<std::uint8_t>(direction * 32)};
}

/// The game's measure for every range: the larger difference plus half the smaller.
constexpr int distanceBetween(Point a, Point b)
{
    const int dx = a.x > b.x ? a.x - b.x : b.x - a.x;
    const int dy = a.y > b.y ? a.y - b.y : b.y - a.y;
    return dx > dy ? dx + dy / 2 : dy + dx / 2;
}

/// How many steps apart two cells are on open ground.
constexpr int stepsBetween(Cell a, Cell b)
{
    return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

Facing facingBetween(Point from, Point to);

/// Red Alert's bearing, which takes the slope for the angle and so errs by up to four degrees.
Facing roughFacingBetween(Point from, Point to);

/// The signed shorter turn, clockwise being positive.
constexpr int turnBetween(Facing from, Facing to)
{
    return ((to.value - from.value + 128) & 255) - 128;
}

constexpr Facing turnedTowards(Facing from, Facing to, int rate)
{
    return {static_cast<std::uint8_t>(from.value + std::clamp(turnBetween(from, to), -rate, rate))};
}

Point movedAlong(Point from, Facing facing, int distance);

/// Red Alert's way of moving: a little short, and rounded towards the south-west.
Point strideAlong(Point from, Facing facing, int distance);

/// That far along the straight line, and never past its end.
Point movedTowards(Point from, Point to, int distance);

} // namespace sortie
