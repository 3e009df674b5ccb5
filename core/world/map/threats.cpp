#include "core/world/map/threats.h"

#include "core/world/compass.h"

namespace sortie {
namespace {

// The game's figures, in cells.
constexpr int threatSquare = 4;
constexpr int carelessWithin = 5;

Cell threatSquareOf(Cell cell)
{
    return {cell.x / threatSquare, cell.y / threatSquare};
}

} // namespace

ThreatMap::ThreatMap(CellRect floor)
    : m_squares(floor.width / threatSquare + 1, floor.height / threatSquare + 1)
{
}

void ThreatMap::add(Cell cell, int points)
{
    const Cell middle = threatSquareOf(cell);
    const CellRect around = rectOf(middle).grown(1);
    around.intersected(m_squares.rect()).forEachCell([&](Cell square) {
        const int halvings = std::abs(square.x - middle.x) + std::abs(square.y - middle.y);
        m_squares.edit(square) += points >> halvings;
    });
}

int ThreatMap::at(Cell cell) const
{
    return m_squares.at(threatSquareOf(cell));
}

bool ThreatMap::isDared(Cell cell, Cell goal, int strength, int boldness) const
{
    if (distanceBetween(centreOf(cell), centreOf(goal)) <= carelessWithin * cellSpan)
        return true;
    // At first it shuns even what it has merely seen, and so all the ground round itself.
    return boldness > 0 && std::max(1, at(cell)) <= strength / 2 + (boldness - 1) * strength;
}

} // namespace sortie
