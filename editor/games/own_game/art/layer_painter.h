#pragma once

#include "core/model/floor.h"
#include "editor/games/own_game/art/tile_pictures.h"
#include "editor/render/pixel_frame.h"

#include <functional>

namespace sortie {

/// How many cells from its own a tile of those sheets can be seen.
int reachOfTiles(const Definitions& setup);

/// Draws layers and pictures where Tiled does.
class LayerPainter {
public:
    LayerPainter(QPainter& painter, const PixelFrame& frame, const TilePictures& pictures);

    /// Lets it copy opaque tiles straight into the image that the painter is on.
    void copyInto(uchar* bits, qsizetype stride, CellRect cells);

    /// `isCovered` may be empty.
    void paintLayer(const Floor& floor, const Layer& layer, CellRect cells, int reach,
                    const std::function<bool(Cell)>& isCovered = {});
    void paintPicture(Point position, const ObjectPicture& picture, std::optional<Colour> tint);

private:
    void paintTile(Tile tile, Cell cell, const LayerStyle& style);
    void paintBackdrop(const LayerStyle& style, CellRect cells);
    void drawAt(const QTransform& place, const QRectF& rect, const QImage& image);

    QPainter& m_painter;
    const PixelFrame& m_frame;
    const TilePictures& m_pictures;
    Pixels m_cell;
    QTransform m_toPainter; ///< From the pixels of the game.
    uchar* m_bits = nullptr;
    qsizetype m_stride = 0;
    CellRect m_copied;
};

} // namespace sortie
