#pragma once

#include "editor/render/cache/sprite_cache.h"
#include "editor/render/pixel_frame.h"

#include <span>

namespace sortie {

struct ArtCache;

/// An object as it is drawn, whether placed or playing.
struct DrawnObject {
    const ObjectType* type = nullptr;
    Point position;
    Look look;
    int serial = 0; ///< Its id, which also decides between objects that stand level.
    float opacity = 1;
    std::optional<LayerId> layer{};
    std::shared_ptr<const ObjectPicture> picture{};
};

/// Gives it the layer and the picture of the placed object that it shows.
void dressAs(DrawnObject& drawn, const PlacedObject& object);

/// Where it is seen, in cells.
QRectF seenBoundsOf(const DrawnObject& drawn, const ArtCache& cache);

QRgb colourOfHouse(const Rules& rules, HouseId house);

/// What a type wears in a HouseType, or in a House of a running world.
template <class AnyHouse>
QRgb colourWornBy(const ObjectType& type, const AnyHouse& house)
{
    return 0xff000000U
           | (wearsUnitColour(type) ? house.unitColour.value_or(house.colour) : house.colour).rgb;
}

/// An object of an unknown type gets a stand-in, so that it can be seen and selected.
DrawnObject drawnObjectOf(const Rules& rules, const PlacedObject& object);

/// The paved ground that belongs under a building.
std::optional<DrawnObject> apronOf(const Rules& rules, const DrawnObject& building);

/// Marks on the ground first, then what stands on it from north to south, then what flies.
void sortBackToFront(std::vector<DrawnObject>& objects);

/// Draws sorted objects over their aprons. See SpriteCache::sprite for `awaited`.
void drawSprites(QPainter& painter, const PixelFrame& frame, std::span<const DrawnObject> objects,
                 ArtCache& cache, ComingSprites* awaited = nullptr,
                 std::optional<Colour> tint = {});

/// Marks an object on an opaque picture of one pixel a cell.
void plotOnMinimap(QImage& minimap, const DrawnObject& drawn);

} // namespace sortie
