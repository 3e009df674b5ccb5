#include "core/games/own_game/tmx/tiled_shapes.h"

#include "core/model/area.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sortie::tiled {
namespace {

using Outline = std::vector<Point>;

std::vector<QPointF> cornersOf(const Object& object)
{
    const QRectF box({}, object.rect.size());
    if (object.shape == Shape::Rectangle)
        return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    if (object.shape != Shape::Ellipse)
        return object.points;
    constexpr int sides = 64;
    std::vector<QPointF> corners;
    for (int side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        corners.push_back(box.center()
                          + QPointF(std::cos(angle) * box.width(), std::sin(angle) * box.height())
                                / 2);
    }
    return corners;
}

QPointF placed(QPointF point, const Object& object)
{
    const double sine = std::sin(qDegreesToRadians(object.rotation));
    const double cosine = std::cos(qDegreesToRadians(object.rotation));
    return object.rect.topLeft()
           + QPointF(point.x() * cosine - point.y() * sine, point.x() * sine + point.y() * cosine);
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

Point pointOf(QPointF pixels, const Map& map)
{
    const auto position = [](double cells) {
        constexpr double far = 1 << 16;
        return qRound(std::clamp(cells, -far, far) * cellSpan);
    };
    return {position(pixels.x() / map.tileWidth - map.cells.x),
            position(pixels.y() / map.tileHeight - map.cells.y)};
}

Area areaOf(const Object& object, const Map& map, qint64& workLeft)
{
    const Point first = pointOf(object.rect.topLeft(), map);
    const Point last = pointOf(object.rect.bottomRight(), map);
    if (object.shape == Shape::Rectangle && object.rotation == 0)
        return Box{first.x, first.y, last.x, last.y};
    if (object.shape == Shape::Ellipse && std::abs((last.x - first.x) - (last.y - first.y)) <= 1) {
        const QPointF centre = placed(QRectF({}, object.rect.size()).center(), object);
        return Circle{pointOf(centre, map), std::abs(last.x - first.x) / 2};
    }

    Outline outline;
    for (const QPointF corner : cornersOf(object))
        outline.push_back(pointOf(placed(corner, object), map));
    std::vector<Cell> cells;
    if (!outline.empty()) {
        const auto cover = object.shape == Shape::Polyline ? traceOutline : fillOutline;
        cover(outline, {0, 0, map.cells.width, map.cells.height}, cells, workLeft);
    }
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

} // namespace sortie::tiled
