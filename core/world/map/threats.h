#pragma once

#include "core/world/grid.h"

namespace sortie {

/// How dangerous each part of a map seems to a house: the points of whatever other houses have
/// there, spread over squares of four cells and their neighbours.
class ThreatMap {
public:
    explicit ThreatMap(CellRect floor);

    void add(Cell cell, int points);
    [[nodiscard]] int at(Cell cell) const;

    /// Whether a team worth `strength` points, at that degree of boldness, enters the cell on its
    /// way to `goal`. See SkirtingQuery::dares.
    [[nodiscard]] bool isDared(Cell cell, Cell goal, int strength, int boldness) const;

private:
    Grid<int> m_squares;
};

} // namespace sortie
