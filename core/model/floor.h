#pragma once

#include "core/model/properties.h"
#include "core/model/table.h"
#include "core/model/tile_grid.h"

#include <optional>

namespace sortie {

struct Layer {
    LayerId id;
    Text name;
    TileGrid tiles;
    bool visible = true;
    Properties properties;

    bool operator==(const Layer&) const = default;
};

/// Red Alert maps have exactly these two layers, and StarCraft maps the first.
inline constexpr LayerId terrainLayer{0};
inline constexpr LayerId overlayLayer{1};

/// One map of a scenario. Every layer has the floor's size.
struct Floor {
    FloorId id;
    Text name;
    int width = 0;
    int height = 0;
    CellRect bounds;     ///< The playable area.
    Table<Layer> layers; ///< Lowest first.
    std::optional<LayerId> eventLayer;
    Properties properties;

    [[nodiscard]] CellRect rect() const { return {0, 0, width, height}; }
    bool operator==(const Floor&) const = default;
};

} // namespace sortie
