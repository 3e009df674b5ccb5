#include "editor/games/own_game/art/layer_painter.h"

#include "core/rules/own_definitions.h"

#include <QPainter>
#include <QtMath>

#include <cstring>

namespace sortie {

int reachOfTiles(const Definitions& setup)
{
    constexpr double most = 64;
    double reach = 0;
    for (const TileSheet& sheet : setup.sheets) {
        const double pixels = std::max(sheet.tileWidth, sheet.tileHeight)
                              + std::max(std::abs(sheet.offset.x), std::abs(sheet.offset.y));
        if (sheet.externalId.value >= 0) // The others are the pictures of layers.
            reach = std::max(reach, pixels / std::min(setup.cellWidth, setup.cellHeight) - 1);
    }
    return qCeil(std::min(reach, most));
}

LayerPainter::LayerPainter(QPainter& painter, const PixelFrame& frame, const TilePictures& pictures)
    : m_painter(painter), m_frame(frame), m_pictures(pictures), m_cell(pictures.setup().cellSize()),
      m_toPainter(QTransform::fromTranslate(-frame.origin.x(), -frame.origin.y())
                      .scale(frame.scale / m_cell.x, frame.scale * frame.aspect / m_cell.y))
{
}

void LayerPainter::copyInto(uchar* bits, qsizetype stride, CellRect cells)
{
    m_bits = bits;
    m_stride = stride;
    m_copied = cells;
}

void LayerPainter::drawAt(const QTransform& place, const QRectF& rect, const QImage& image)
{
    // Enlarged, pixels look better square than blurred.
    constexpr double mostBlurred = 1.5;
    const QTransform outer = m_painter.transform();
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, m_toPainter.m11() < mostBlurred);
    m_painter.setTransform(place * m_toPainter * outer);
    m_painter.drawImage(rect, image);
    m_painter.setTransform(outer);
}

void LayerPainter::paintTile(Tile tile, Cell cell, const LayerStyle& style)
{
    const TileSheet* sheet = m_pictures.setup().sheetOf(tile);
    Pixels size = sheet ? drawnSizeOf(*sheet, m_pictures.setup()) : m_cell;
    if (tile.flips & Tile::Diagonal)
        std::swap(size.x, size.y);
    const Pixels offset = style.offset + (sheet ? sheet->offset : Pixels());
    if (size != m_cell || offset != Pixels() || style.tint || m_frame.aspect != 1) {
        const Pixels foot = Pixels{double(cell.x), cell.y + 1.0} * m_cell + offset;
        return drawAt({}, {foot.x, foot.y - size.y, size.x, size.y},
                      m_pictures.whole(tile, style.tint));
    }
    const int side = qCeil(m_frame.scale);
    const TilePictures::Picture& picture = m_pictures.inSquare(tile, side);
    const QPoint corner = m_frame.pixelOf(cornerOf(cell));
    if (!m_bits || !picture.opaque || style.opacity < 1 || !m_copied.contains(cell)) {
        const QPoint end = m_frame.pixelOf(cornerOf(cell.moved(1, 1)));
        return m_painter.drawImage(corner, picture.image,
                                   {0, 0, end.x() - corner.x(), end.y() - corner.y()});
    }
    // PERF: much quicker than a painter for the many small tiles of a large map.
    for (int row = 0; row < side; ++row)
        std::memcpy(m_bits + (corner.y() + row) * m_stride + corner.x() * sizeof(QRgb),
                    picture.image.constScanLine(row), side * sizeof(QRgb));
}

void LayerPainter::paintBackdrop(const LayerStyle& style, CellRect cells)
{
    const TileSheet* sheet = m_pictures.setup().sheetOf(style.picture);
    if (!sheet)
        return;
    const QImage& image = m_pictures.whole(style.picture, style.tint);
    const QRectF own(style.offset.x, style.offset.y, sheet->tileWidth, sheet->tileHeight);
    if (!style.repeatsAcross && !style.repeatsDown)
        return drawAt({}, own, image);
    QBrush brush(image);
    brush.setTransform(QTransform::fromTranslate(own.x(), own.y()));
    m_painter.save();
    m_painter.setTransform(m_toPainter, true);
    m_painter.fillRect(QRectF(style.repeatsAcross ? cells.x * m_cell.x : own.x(),
                              style.repeatsDown ? cells.y * m_cell.y : own.y(),
                              style.repeatsAcross ? cells.width * m_cell.x : own.width(),
                              style.repeatsDown ? cells.height * m_cell.y : own.height()),
                       brush);
    m_painter.restore();
}

void LayerPainter::paintLayer(const Floor& floor, const Layer& layer, CellRect cells, int reach,
                              const std::function<bool(Cell)>& isCovered)
{
    const LayerStyle& style = layer.style;
    m_painter.setOpacity(style.opacity);
    if (layer.kind == LayerKind::Picture)
        paintBackdrop(style, cells);
    const auto inCells = [](double pixels, double cell) {
        return qRound(std::clamp(pixels / cell, -1e6, 1e6));
    };
    cells.x -= inCells(style.offset.x, m_cell.x);
    cells.y -= inCells(style.offset.y, m_cell.y);
    cells = cells.grown(reach + (style.offset == Pixels() ? 0 : 1)).intersected(layer.tiles.rect());
    const bool goesLeft =
        floor.drawOrder == DrawOrder::LeftDown || floor.drawOrder == DrawOrder::LeftUp;
    const bool goesUp =
        floor.drawOrder == DrawOrder::RightUp || floor.drawOrder == DrawOrder::LeftUp;
    for (int row = 0; layer.kind == LayerKind::Tiles && row < cells.height; ++row) {
        const int y = goesUp ? cells.bottom() - 1 - row : cells.y + row;
        const std::span<const Tile> tiles = layer.tiles.row(y);
        for (int column = 0; column < cells.width; ++column) {
            const int x = goesLeft ? cells.right() - 1 - column : cells.x + column;
            if (!tiles[x].isEmpty() && !(isCovered && isCovered({x, y})))
                paintTile(m_pictures.frameOf(tiles[x]), {x, y}, style);
        }
    }
    m_painter.setOpacity(1);
}

void LayerPainter::paintPicture(Point position, const ObjectPicture& picture,
                                std::optional<Colour> tint)
{
    const Pixels pin =
        Pixels{double(position.x) / cellSpan, double(position.y) / cellSpan} * m_cell + picture.pin;
    const Pixels middle = picture.corner + picture.size * Pixels{0.5, 0.5};
    QTransform place = QTransform::fromTranslate(pin.x, pin.y)
                           .rotate(picture.rotation)
                           .translate(middle.x, middle.y);
    // Mirrored by the painter, so that between two pixels it blends as Tiled's does.
    Tile tile = m_pictures.frameOf(picture.tile);
    const std::uint8_t flips = std::exchange(tile.flips, 0);
    const double overhang = flips & Tile::Diagonal ? (picture.size.y - picture.size.x) / 2 : 0;
    place.translate(overhang, overhang)
        .scale(flips & Tile::Horizontal ? -1 : 1, flips & Tile::Vertical ? -1 : 1);
    if (flips & Tile::Diagonal)
        place = QTransform(0, 1, 1, 0, 0, 0) * place;
    const QImage& image = m_pictures.whole(tile, tint);
    place.scale(picture.size.x / image.width(), picture.size.y / image.height());
    drawAt(place, QRectF(image.rect()).translated(-image.width() / 2.0, -image.height() / 2.0),
           image);
}

} // namespace sortie
