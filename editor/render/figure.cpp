#include "editor/render/figure.h"

#include "editor/render/studio.h"

#include <QPainter>

namespace sortie {
namespace {

auto depthOfFigure(const Figure& figure)
{
    const ObjectType& type = *figure.type;
    const int level = type.kind == ObjectKind::Smudge ? 0 : figure.look.flying ? 2 : 1;
    // Units drive onto pads and out of doors, so a building counts from its top row.
    const int foot = type.kind == ObjectKind::Terrain    ? (type.height - 1) * cellSpan
                     : type.kind == ObjectKind::Building ? -1
                                                         : 0;
    return std::tuple(level, figure.position.y + foot, figure.serial);
}

void drawOneFigure(QPainter& painter, const PixelFrame& frame, const Figure& figure,
                   const Sprite& sprite)
{
    const QPoint corner = frame.pixelOf(figure.position) + sprite.offset;
    if (figure.opacity >= 1) {
        painter.drawImage(corner, sprite.image);
        return;
    }
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * figure.opacity);
    painter.drawImage(corner, sprite.image);
    painter.setOpacity(opacity);
}

} // namespace

QRgb colourOfHouse(const Rules& rules, HouseId house)
{
    const HouseType* found = rules.findHouse(house);
    return found ? 0xff000000U | found->colour.rgb : Look{}.colour;
}

Figure figureOf(const Rules& rules, const PlacedObject& object)
{
    static const ObjectType standIn;
    const ObjectType* found = rules.findType(object.type);
    const ObjectType& type = found ? *found : standIn;
    Look look;
    if (type.isScenery()) {
        look.phase = static_cast<std::uint8_t>(std::clamp(object.depth, 0, 4));
    } else {
        look.colour = colourOfHouse(rules, object.house);
        look.facing = look.turret = object.facing;
        look.damaged = type.kind == ObjectKind::Building && object.health <= fullHealth / 2;
    }
    return {&type, object.position, look, object.id.value};
}

std::optional<Figure> apronOf(const Rules& rules, const Figure& building)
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
    return Figure{&*apron, building.position.moved(0, (building.type->height - 1) * cellSpan), {}};
}

void sortBackToFront(std::vector<Figure>& figures)
{
    std::ranges::sort(figures, {}, depthOfFigure);
}

void drawFigures(QPainter& painter, const PixelFrame& frame, std::span<const Figure> figures,
                 Studio& studio, ComingSprites* awaited)
{
    const auto draw = [&](const Figure& figure) {
        drawOneFigure(painter, frame, figure,
                      studio.sprites.sprite(*figure.type, figure.look, frame.scale, awaited));
    };
    for (const Figure& figure : figures) {
        if (const auto apron = apronOf(*studio.rules, figure))
            draw(*apron);
    }
    std::ranges::for_each(figures, draw);
}

void plotFigure(QImage& minimap, const Figure& figure)
{
    if (figure.type->kind == ObjectKind::Smudge)
        return;
    const QRgb colour = figure.type->isScenery() ? 0xff2a4526 : figure.look.colour;
    const Cell corner = cellOf(figure.position);
    for (const Cell part : figure.type->footprint) {
        const QPoint pixel(corner.x + part.x, corner.y + part.y);
        if (minimap.valid(pixel))
            minimap.setPixel(pixel, colour);
    }
}

} // namespace sortie
