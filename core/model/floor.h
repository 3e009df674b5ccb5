#pragma once

#include "core/model/picture.h"
#include "core/model/properties.h"
#include "core/model/table.h"

#include <optional>

namespace sortie {

enum class LayerKind : std::uint8_t { Tiles, Objects, Picture };

struct LayerStyle {
    double opacity = 1;
    bool above = false; ///< It and all higher layers cover the objects that have no layer.
    std::optional<Colour> tint{};
    Pixels offset{};         ///< The positions of objects include it already.
    bool keepsOrder = false; ///< Its objects are drawn in their order, not from north to south.
    Tile picture{};
    bool repeatsAcross = false;
    bool repeatsDown = false;

    bool operator==(const LayerStyle&) const = default;
};

struct Layer {
    LayerId id;
    Text name;
    TileGrid tiles;
    bool visible = true;
    Properties properties;
    LayerKind kind = LayerKind::Tiles;
    LayerStyle style{};
    ExternalId externalId{};

    bool operator==(const Layer&) const = default;
};

/// Red Alert maps have exactly these two layers, and StarCraft maps the first.
inline constexpr LayerId terrainLayer{0};
inline constexpr LayerId overlayLayer{1};

/// Which of two large tiles covers the other: the one that is drawn later.
enum class DrawOrder : std::uint8_t { RightDown, LeftDown, RightUp, LeftUp };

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
    DrawOrder drawOrder = DrawOrder::RightDown;
    std::optional<Colour> backdrop{};

    [[nodiscard]] CellRect rect() const { return {0, 0, width, height}; }

    /// The position of the lowest layer that is above, or else the number of layers.
    [[nodiscard]] int firstAbove() const
    {
        const auto isAbove = [](const Layer& layer) { return layer.style.above; };
        return static_cast<int>(
            std::distance(layers.begin(), std::ranges::find_if(layers, isAbove)));
    }

    bool operator==(const Floor&) const = default;
};

} // namespace sortie
