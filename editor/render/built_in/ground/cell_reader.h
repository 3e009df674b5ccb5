#pragma once

#include "editor/render/art.h"
#include "editor/render/overlay_frames.h"

namespace sortie {

/// The families of tile sets that look different from others on the same land.
enum class PieceFamily : std::uint8_t { Other, Road, Bridge, Ford, Cliff, Marking, Furniture };

/// What is on a cell, as far as Sortie's own art cares.
struct CellContent {
    Land land = Land::Clear;
    PieceFamily family = PieceFamily::Other;
    const TileSet* set = nullptr; ///< Null for bare ground.
};

/// Whether a tile of that set, which may be null, is drawn as if there were none.
bool isBareGround(const Rules& rules, const TileSet* set, int theater);

/// The family of each tile set, by Tile::set.
std::vector<PieceFamily> familiesOf(const Rules& rules);

/// Reads the visible layers of a floor. Past its edge, the nearest cell goes on.
class CellReader {
public:
    CellReader(const Rules& rules, int theater, const std::vector<PieceFamily>& families,
               const GroundPatch& patch);

    [[nodiscard]] Tile tileAt(Cell cell) const;
    [[nodiscard]] CellContent contentAt(Cell cell) const;
    [[nodiscard]] const OverlayType* overlayAt(Cell cell) const;

    // Only for a cell that has an overlay.
    [[nodiscard]] int wallJoinsAt(Cell cell) const { return wallJoins(*m_overlay, cell); }
    [[nodiscard]] int oreAround(Cell cell) const
    {
        return oreNeighbours(m_rules, *m_overlay, cell);
    }

private:
    const Rules& m_rules;
    int m_theater;
    const std::vector<PieceFamily>& m_families;
    const GroundPatch& m_patch;
    std::vector<const TileGrid*> m_terrain; ///< Topmost first.
    const TileGrid* m_overlay = nullptr;
};

} // namespace sortie
