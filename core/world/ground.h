#pragma once

#include "core/rules/rules.h"
#include "core/world/grid.h"

#include <array>

namespace sortie {

/// What counts as passable when zones are drawn.
enum class ZoneKind : std::uint8_t { Normal, Crusher, Destroyer, Water };

/// A connected area inside the bounds. Impassable and outside cells are in noZone.
using ZoneId = Id<struct ZoneTag>;
inline constexpr ZoneId noZone{};

ZoneKind zoneKindOf(const ObjectType& type, const Rules& rules);

/// The land and the zones of one floor, without its units and buildings. Cheap to copy.
class Ground {
public:
    enum class Obstacle : std::uint8_t { None, CrushableWall, Wall, Scenery };

    struct Patch {
        Land land = Land::Rock;
        Obstacle obstacle = Obstacle::None;
        std::uint8_t passableBy = 0; ///< A bit for each Locomotion.

        bool operator==(const Patch&) const = default;
    };

    Ground() = default;
    Ground(const Scenario& scenario, const Rules& rules, const Floor& floor);

    [[nodiscard]] CellRect rect() const { return m_patches.rect(); }
    [[nodiscard]] CellRect bounds() const { return m_bounds; }
    [[nodiscard]] const Patch& at(Cell cell) const { return m_patches.at(cell); }

    /// Whether land, walls and scenery allow it. The bounds are not asked.
    [[nodiscard]] bool isPassable(Cell cell, Locomotion locomotion) const
    {
        return (at(cell).passableBy >> static_cast<int>(locomotion) & 1U) != 0;
    }

    [[nodiscard]] ZoneId zoneAt(Cell cell, ZoneKind kind) const
    {
        return {m_zones.at(cell)[static_cast<size_t>(kind)]};
    }

    /// Reads these cells of the floor again, and redraws the zones if that matters.
    void refresh(const Rules& rules, const Floor& floor, CellRect cells);

    /// The tree in that cell is gone.
    void clearScenery(const Rules& rules, const Floor& floor, Cell cell);

    bool operator==(const Ground&) const = default;

private:
    void drawZones();
    void drawZone(Cell start, ZoneKind kind, std::uint16_t zone);

    int m_theater = 0;
    CellRect m_bounds;
    Grid<Patch> m_patches;
    Grid<std::array<std::uint16_t, 4>> m_zones;
};

} // namespace sortie
