#include "editor/render/drawn_object.h"

#include "core/rules/own_definitions.h"
#include "editor/render/art_cache.h"
#include "editor/render/viewport.h"

#include <QPainter>

namespace sortie {
namespace {

auto depthOfObject(const DrawnObject& drawn)
{
    const ObjectType& type = *drawn.type;
    const int level = type.kind == ObjectKind::Smudge ? 0 : drawn.look.flying ? 2 : 1;
    // Units drive onto pads and out of doors, so a building counts from its top row.
    const int foot = type.kind == ObjectKind::Terrain    ? (type.height - 1) * cellSpan
                     : type.kind == ObjectKind::Building ? -1
                                                         : 0;
    return std::tuple(level, drawn.position.y + foot, drawn.serial);
}

void drawSprite(QPainter& painter, const PixelFrame& frame, const DrawnObject& drawn,
                const Sprite& sprite)
{
    const QPoint corner = frame.pixelOf(drawn.position) + sprite.offset;
    if (drawn.opacity >= 1) {
        painter.drawImage(corner, sprite.image);
        return;
    }
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * drawn.opacity);
    painter.drawImage(corner, sprite.image);
    painter.setOpacity(opacity);
}

const ObjectPicture* pictureOfObject(const DrawnObject& drawn, const ArtCache& cache)
{
    if (!cache.layered)
        return nullptr;
    return drawn.picture ? drawn.picture.get() : cache.layered->pictureOf(*drawn.type);
}

void drawPicture(QPainter& painter, const PixelFrame& frame, const DrawnObject& drawn,
                 ObjectPicture picture, const LayeredArt& art, std::optional<Colour> tint)
{
    constexpr double hiddenOpacity = 0.3;
    if (looksWest(*drawn.type, drawn.look.facing))
        picture.tile.flips ^= Tile::Horizontal;
    const int hop = drawn.type->isMobile() && drawn.look.phase % 2 == 1 ? cellSpan / 24 : 0;
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * drawn.opacity * (picture.visible ? 1 : hiddenOpacity));
    art.paintPicture(painter, frame, drawn.position.moved(0, -hop), picture, tint);
    painter.setOpacity(opacity);
}

} // namespace

void dressAs(DrawnObject& drawn, const PlacedObject& object)
{
    drawn.layer = object.layer;
    if (object.picture && !object.picture->tile.isEmpty())
        drawn.picture = std::make_shared<ObjectPicture>(*object.picture);
}

QRectF seenBoundsOf(const DrawnObject& drawn, const ArtCache& cache)
{
    const ObjectPicture* picture = pictureOfObject(drawn, cache);
    if (!picture)
        return cache.art->extent(*drawn.type).translated(inCells(drawn.position));
    const Pixels cell = cache.layered->cellSize();
    return QTransform::fromScale(1 / cell.x, 1 / cell.y)
        .translate(picture->pin.x, picture->pin.y)
        .rotate(picture->rotation)
        .mapRect(QRectF(picture->corner.x, picture->corner.y, picture->size.x, picture->size.y))
        .translated(inCells(drawn.position));
}

QRgb colourOfHouse(const Rules& rules, HouseId house)
{
    const HouseType* found = rules.findHouse(house);
    return found ? 0xff000000U | found->colour.rgb : Look{}.colour;
}

DrawnObject drawnObjectOf(const Rules& rules, const PlacedObject& object)
{
    static const ObjectType standIn;
    const ObjectType* found = rules.findType(object.type);
    const ObjectType& type = found ? *found : standIn;
    Look look;
    if (type.isScenery()) {
        look.phase = static_cast<std::uint8_t>(std::clamp(object.depth, 0, 4));
    } else {
        if (const HouseType* house = rules.findHouse(object.house))
            look.colour = colourWornBy(type, *house);
        look.facing = look.turret = object.facing;
        look.damaged = type.kind == ObjectKind::Building && object.health <= fullHealth / 2;
    }
    DrawnObject drawn{&type, object.position, look, object.id.value};
    dressAs(drawn, object);
    return drawn;
}

std::optional<DrawnObject> apronOf(const Rules& rules, const DrawnObject& building)
{
    if (!building.type->apron)
        return {};
    // Aprons are the last of the types.
    const auto apron =
        std::find_if(rules.types.rbegin(), rules.types.rend(), [&](const auto& type) {
            return type.has(Trait::Bib) && type.width == building.type->width;
        });
    if (apron == rules.types.rend())
        return {};
    return DrawnObject{
        &*apron, building.position.moved(0, (building.type->height - 1) * cellSpan), {}};
}

void sortBackToFront(std::vector<DrawnObject>& objects)
{
    std::ranges::sort(objects, {}, depthOfObject);
}

void drawSprites(QPainter& painter, const PixelFrame& frame, std::span<const DrawnObject> objects,
                 ArtCache& cache, ComingSprites* awaited, std::optional<Colour> tint)
{
    const auto draw = [&](const DrawnObject& drawn) {
        if (const ObjectPicture* picture = pictureOfObject(drawn, cache))
            return drawPicture(painter, frame, drawn, *picture, *cache.layered, tint);
        drawSprite(painter, frame, drawn,
                   cache.sprites.sprite(*drawn.type, drawn.look, frame.scale, awaited));
    };
    for (const DrawnObject& drawn : objects) {
        if (const auto apron = apronOf(*cache.rules, drawn))
            draw(*apron);
    }
    std::ranges::for_each(objects, draw);
}

void plotOnMinimap(QImage& minimap, const DrawnObject& drawn)
{
    if (drawn.type->kind == ObjectKind::Smudge)
        return;
    const QRgb colour = drawn.type->isScenery() ? 0xff2a4526 : drawn.look.colour;
    const Cell corner = cellOf(drawn.position);
    for (const Cell part : drawn.type->footprint) {
        const QPoint pixel(corner.x + part.x, corner.y + part.y);
        if (minimap.valid(pixel))
            minimap.setPixel(pixel, colour);
    }
}

} // namespace sortie
