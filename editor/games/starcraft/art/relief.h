#pragma once

#include "editor/games/starcraft/art/surfaces.h"

namespace sortie {

/// What shapes the ground at one place. Each is from 0 to 1 unless it says otherwise.
struct Landform {
    float wall = 0;      ///< Cliff, bank or masonry.
    float built = 0;     ///< Masonry, and no rock.
    float face = 0;      ///< The upright side that is turned to the viewer, and not the rim.
    float drop = 0;      ///< How far down that side.
    float westward = 0;  ///< From -1 to 1: how far that side is turned to the sun.
    float shadow = 0;    ///< That a wall casts.
    float nearShore = 0; ///< How much firm ground there is round about.
    float slope = 0;     ///< A ramp.

    [[nodiscard]] Landform toward(const Landform& other, float share) const;
};

/// Works out from the minitiles' walkability and heights where cliffs, banks and ramps lie, so the
/// picture shows the ground as units will find it.
class Relief {
public:
    struct Minitile {
        terrain::Blend blend;
        Landform form{};
        std::int8_t stepSlant = 0; ///< How a ramp's steps lie: -1 rises eastward, 1 falls.
        std::int8_t level = 0;     ///< Its height, or -1 where it is deep.
        std::int8_t topLevel = -1; ///< That of the upper side, if its border has one.
    };

    /// What lies beyond the grid is taken to be like its edge.
    Relief(const terrain::Tileset& tileset, const Surfaces& surfaces, const TileGrid& tiles,
           CellRect cells);

    /// By minitile of the map, within a minitile of the cells.
    [[nodiscard]] const Minitile& at(int x, int y) const
    {
        return m_minitiles[size_t(y - m_rect.y) * m_rect.width + x - m_rect.x];
    }

private:
    Minitile& edit(Cell minitile);
    void raiseBanks();
    void findFaces();
    void castShadows();
    void blur(float Landform::*part, int radius);

    CellRect m_rect;
    std::vector<Minitile> m_minitiles;
};

/// One minitile by itself, before its surroundings are known.
Relief::Minitile minitileOf(const terrain::Tileset& tileset, const Surfaces& surfaces, Tile tile,
                            Point within);

} // namespace sortie
