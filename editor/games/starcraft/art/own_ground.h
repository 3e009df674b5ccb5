#pragma once

#include "editor/games/starcraft/art/surfaces.h"
#include "editor/render/art.h"
#include "editor/render/built_in/models/model.h"

#include <mutex>

namespace sortie {

/// Sortie's own picture of one tileset's ground. Several threads may paint at once.
class OwnGround {
public:
    OwnGround(const terrain::Tileset& tileset, const Models& models);

    [[nodiscard]] QImage paint(const TileGrid& tiles, CellRect cells, int scale) const;

private:
    /// What stands on a tile of a doodad.
    struct Prop {
        const char* model = nullptr;
        int variant = 0;
        int percent = 100; ///< Of the model's size.

        auto operator<=>(const Prop&) const = default;
    };

    void paintProps(QImage& image, const TileGrid& tiles, CellRect cells, int scale) const;
    [[nodiscard]] const char* modelFor(Tile tile, bool blocks) const;
    [[nodiscard]] Sprite spriteOf(const Prop& prop, int scale) const;

    const terrain::Tileset& m_tileset;
    const Models& m_models;
    Surfaces m_surfaces;
    mutable std::map<std::pair<int, Prop>, Sprite> m_sprites;
    mutable std::mutex m_spritesInUse;
};

} // namespace sortie
