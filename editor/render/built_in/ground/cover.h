#pragma once

#include "editor/render/built_in/ground/cell_reader.h"

namespace sortie {

/// How much of each kind of ground there is at a place, mostly from 0 to 1. An edge runs where a
/// value passes one half.
struct Cover {
    float water = 0;
    float depth = 0;
    float sand = 0;
    float road = 0;
    float rough = 0;
    float rock = 0;
    float ore = 0;
    float dryness = 0; ///< From -1 to 1.
    float slope = 0;   ///< Toward the light, from -1 to 1.

    [[nodiscard]] bool isMeadow() const { return water + sand + road + rough + rock + ore == 0; }

    void add(const Cover& other, float weight)
    {
        water += other.water * weight;
        depth += other.depth * weight;
        sand += other.sand * weight;
        road += other.road * weight;
        rough += other.rough * weight;
        rock += other.rock * weight;
        ore += other.ore * weight;
        dryness += other.dryness * weight;
        slope += other.slope * weight;
    }
};

/// The cover of some cells, blended and bent so that no edge follows the grid.
class CoverMap {
public:
    CoverMap(const CellReader& reader, CellRect cells);

    /// At a map position up to a cell outside those cells.
    [[nodiscard]] Cover blendedAt(float x, float y) const;

    /// The same without the blending, for a picture too small to show it.
    [[nodiscard]] Cover plainAt(Cell cell) const;

private:
    [[nodiscard]] size_t indexOf(Cell cell) const
    {
        return size_t(cell.y - m_area.y) * m_area.width + (cell.x - m_area.x);
    }

    [[nodiscard]] Cover splineAt(float x, float y) const;
    void deepenWater();

    CellRect m_area;
    std::vector<Cover> m_cells;
};

} // namespace sortie
