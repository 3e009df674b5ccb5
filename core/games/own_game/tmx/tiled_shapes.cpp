#include "core/games/own_game/tmx/tiled_shapes.h"

#include "core/games/own_game/own_game.h"
#include "core/model/area.h"
#include "core/rules/own_definitions.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace sortie::tiled {
namespace {

using Outline = std::vector<Point>;

std::vector<Pixels> cornersOf(const Object& object)
{
    if (object.shape == Shape::Rectangle)
        return {{}, {object.size.x, 0}, object.size, {0, object.size.y}};
    if (object.shape != Shape::Ellipse)
        return object.points;
    constexpr int sides = 64;
    std::vector<Pixels> corners;
    for (int side = 0; side < sides; ++side)
        corners.push_back((turned({0.5, 0}, 360.0 * side / sides) + Pixels{0.5, 0.5})
                          * object.size);
    return corners;
}

/// The cells whose centres are inside, by the even-odd rule.
void fillOutline(const Outline& outline, CellRect floor, std::vector<Cell>& cells, qint64& workLeft)
{
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &Point::y);
    const int lastRow = std::min(cellOf(bottom).y, floor.height - 1);
    for (int row = std::max(cellOf(top).y, 0); row <= lastRow && workLeft >= 0; ++row) {
        const int y = centreOf({0, row}).y;
        std::vector<int> crossings;
        Point from = outline.back();
        for (const Point to : outline) {
            if ((from.y <= y) != (to.y <= y))
                crossings.push_back(
                    from.x
                    + static_cast<int>(qint64{y - from.y} * (to.x - from.x) / (to.y - from.y)));
            from = to;
        }
        std::ranges::sort(crossings);
        const auto columnFrom = [&](int x) {
            return std::clamp((x + cellSpan / 2 - 1) >> 8, 0, floor.width);
        };
        for (size_t at = 0; at + 1 < crossings.size(); at += 2) {
            for (int x = columnFrom(crossings[at]); x < columnFrom(crossings[at + 1]);
                 ++x, --workLeft)
                cells.push_back({x, row});
        }
        workLeft -= std::ssize(outline);
    }
}

void traceOutline(const Outline& outline, CellRect floor, std::vector<Cell>& cells,
                  qint64& workLeft)
{
    Point from = outline.front();
    for (const Point to : outline) {
        const qint64 dx = to.x - from.x;
        const qint64 dy = to.y - from.y;
        const qint64 steps = std::max(std::abs(dx), std::abs(dy)) * 2 / cellSpan + 1;
        for (qint64 step = 0; step <= steps && --workLeft >= 0; ++step) {
            const Cell cell = cellOf(from.moved(static_cast<int>(dx * step / steps),
                                                static_cast<int>(dy * step / steps)));
            if (floor.contains(cell))
                cells.push_back(cell);
        }
        from = to;
    }
}

} // namespace

Pixels turned(Pixels point, double degrees)
{
    const double sine = std::sin(qDegreesToRadians(degrees));
    const double cosine = std::cos(qDegreesToRadians(degrees));
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

Area areaOf(const Object& object, const PixelGrid& grid, qint64& workLeft)
{
    const auto placed = [&](Pixels point) {
        return grid.pointOf(object.place + turned(point, object.rotation));
    };
    const Point first = grid.pointOf(object.place);
    const Point last = grid.pointOf(object.place + object.size);
    if (object.shape == Shape::Rectangle && object.rotation == 0)
        return Box{first.x, first.y, last.x, last.y};
    if (object.shape == Shape::Ellipse && std::abs((last.x - first.x) - (last.y - first.y)) <= 1)
        return Circle{placed(object.size * Pixels{0.5, 0.5}), std::abs(last.x - first.x) / 2};

    Outline outline;
    std::ranges::transform(cornersOf(object), std::back_inserter(outline), placed);
    const CellRect floor{0, 0, grid.cells.width, grid.cells.height};
    std::vector<Cell> cells;
    if (!outline.empty() && object.shape != Shape::Polyline)
        fillOutline(outline, floor, cells, workLeft);
    if (!outline.empty() && cells.empty()) // Also a shape that is too thin to hold a centre.
        traceOutline(outline, floor, cells, workLeft);
    return paintedFrom(std::move(cells));
}

QByteArray cellListText(const PaintedCells& painted, Cell corner)
{
    QByteArrayList cells;
    for (const Cell cell : painted.cells)
        cells << QByteArray::number(cell.x - corner.x) + ','
                     + QByteArray::number(cell.y - corner.y);
    return cells.join(' ');
}

PaintedCells readCellList(const QByteArray& text, Cell corner)
{
    std::vector<Cell> cells;
    for (const QByteArray& pair : text.simplified().split(' ')) {
        if (const QByteArrayList parts = pair.split(','); parts.size() == 2)
            cells.push_back(corner.moved(parts[0].toShort(), parts[1].toShort()));
    }
    return paintedFrom(std::move(cells));
}

Pixels cornerOfPicture(Tile tile, Pixels size, const TileNumbers& numbers, const Definitions& setup)
{
    const TileNumbers::Run* run = numbers.runOf(tile);
    const TileSheet* sheet = setup.sheetOf(tile);
    const Pixels offset =
        sheet ? sheet->offset * Pixels{size.x / sheet->tileWidth, size.y / sheet->tileHeight}
              : Pixels();
    return offset - (run ? *run : TileNumbers::Run()).anchor * size;
}

const ObjectType& typeInTiled(const Rules& rules, const TypeName& name)
{
    const ObjectType* known = rules.findType(name);
    return known ? *known : *stockRules(ownGameRuleset())->findType({usualBase});
}

Tile spriteInTiled(const ObjectType& type, const Definitions& setup)
{
    static constexpr std::array standIns{"tank", "guard", "tank", "tank", "house", "tree", "bones"};
    const Rules& rules = *stockRules(ownGameRuleset());
    const Tile sprite = spriteOf(rules, type, setup);
    return sprite.isEmpty() ? stockTile(rules, QString(standIns.at(static_cast<size_t>(type.kind))))
                            : sprite;
}

} // namespace sortie::tiled
