#pragma once

#include "editor/render/cache/sprite_cache.h"
#include "editor/render/pixel_frame.h"

#include <span>

namespace sortie {

struct Studio;

/// An object as it is drawn, whether placed or playing.
struct Figure {
    const ObjectType* type = nullptr;
    Point position;
    Look look;
    int serial = 0; ///< Its id, which also decides between figures that stand level.
    float opacity = 1;
};

QRgb colourOfHouse(const Rules& rules, HouseId house);

/// An object of an unknown type gets a stand-in, so that it can be seen and selected.
Figure figureOf(const Rules& rules, const PlacedObject& object);

/// The paved ground that belongs under a building.
std::optional<Figure> apronOf(const Rules& rules, const Figure& building);

/// Marks on the ground first, then what stands on it from north to south, then what flies.
void sortBackToFront(std::vector<Figure>& figures);

/// Draws sorted figures over their aprons. See SpriteCache::sprite for `awaited`.
void drawFigures(QPainter& painter, const PixelFrame& frame, std::span<const Figure> figures,
                 Studio& studio, ComingSprites* awaited = nullptr);

/// Marks a figure on an opaque picture of one pixel a cell.
void plotFigure(QImage& minimap, const Figure& figure);

} // namespace sortie
