#pragma once

#include "editor/render/art.h"
#include "editor/render/pixel_frame.h"

namespace sortie {

/// Art in which layers and objects cover each other in any order. Its ground has only the layers
/// below firstUpperLayer, unless it is coarse.
class LayeredArt : public Art {
public:
    /// Below this many pixels a cell, the ground has every layer.
    static constexpr int leastLayeredScale = 4;

    /// In the pixels of the designer's game.
    [[nodiscard]] virtual Pixels cellSize() const = 0;

    /// All of a layer that shows on those cells.
    virtual void paintLayer(QPainter& painter, const PixelFrame& frame, const Floor& floor,
                            const Layer& layer, CellRect cells) const = 0;

    /// Null for a type that is drawn by sprite().
    [[nodiscard]] virtual const ObjectPicture* pictureOf(const ObjectType& type) const = 0;
    virtual void paintPicture(QPainter& painter, const PixelFrame& frame, Point position,
                              const ObjectPicture& picture, std::optional<Colour> tint) const = 0;

    /// Null for a tile that is not of the designer's.
    [[nodiscard]] virtual QImage wholeTile(Tile tile) const = 0;

    /// Sets the time of animated tiles. Answers whether one that was drawn looks different now.
    [[nodiscard]] virtual bool animate(qint64 milliseconds) const = 0;
};

/// The position of the lowest layer that has objects or lies over them.
inline int firstUpperLayer(const Floor& floor)
{
    const auto objects = std::ranges::find(floor.layers, LayerKind::Objects, &Layer::kind);
    return std::min(floor.firstAbove(),
                    static_cast<int>(std::distance(floor.layers.begin(), objects)));
}

} // namespace sortie
