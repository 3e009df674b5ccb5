#include "editor/games/own_game/art/tile_pictures.h"

#include "core/games/own_game/own_game.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"
#include "editor/render/art.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>

namespace sortie {
namespace {

constexpr qsizetype sheetCacheBytes = 320 << 20;
constexpr qsizetype tileCacheBytes = 64 << 20;
constexpr int mostSheetMegabytes = 256;

bool isOpaquePicture(const QImage& image)
{
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::all_of(pixels, pixels + image.width() * image.height(),
                       [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

QImage chequeredSquare(QSize pixels)
{
    QImage image(2, 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(0xff3c3440);
    image.setPixel(0, 0, 0xffb0509c);
    image.setPixel(1, 1, 0xffb0509c);
    return image.scaled(pixels);
}

} // namespace

QImage decodeSheet(const TileSheet& sheet)
{
    QBuffer bytes;
    bytes.setData(sheet.picture);
    // By the name alone: a drawing in SVG could refer to other files.
    QImageReader reader(&bytes, QFileInfo(sheet.file).suffix().toLower().toUtf8());
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (qint64{size.width()} * size.height() * 4 > qint64{mostSheetMegabytes} << 20)
        return {};
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    if (sheet.transparent && !image.isNull()) {
        auto* pixels = reinterpret_cast<QRgb*>(image.bits());
        std::replace(pixels, pixels + image.width() * image.height(),
                     0xff000000 | sheet.transparent->rgb, QRgb{0});
    }
    return image;
}

QRect rectInSheet(const TileSheet& sheet, int index)
{
    const int columns = std::max(sheet.columns, 1);
    const auto offset = [&](qint64 tiles, qint64 size) {
        return static_cast<int>(
            std::clamp<qint64>(sheet.margin + tiles * (size + sheet.spacing), 0, 1 << 20));
    };
    return {offset(index % columns, sheet.tileWidth), offset(index / columns, sheet.tileHeight),
            std::clamp(sheet.tileWidth, 1, 1 << 15), std::clamp(sheet.tileHeight, 1, 1 << 15)};
}

TilePictures::TilePictures(Definitions setup)
    : m_setup(std::move(setup)), m_sheets(sheetCacheBytes), m_pictures(tileCacheBytes)
{
}

TilePictures::~TilePictures() = default;

QSizeF TilePictures::sizeOf(Tile tile) const
{
    const TileSheet* sheet = m_setup.sheetOf(tile);
    if (!sheet)
        return {1, 1};
    QSizeF size(double(std::max(sheet->tileWidth, 1)) / std::max(m_setup.cellWidth, 1),
                double(std::max(sheet->tileHeight, 1)) / std::max(m_setup.cellHeight, 1));
    const double longest = std::max(size.width(), size.height());
    size *= std::clamp(longest, 1.0, double(Art::spriteReach)) / longest;
    return tile.flips & Tile::Diagonal ? size.transposed() : size;
}

QImage TilePictures::drawUnflipped(Tile tile, QSize pixels) const
{
    const TileSheet* sheet = m_setup.sheetOf(tile);
    if (!sheet) {
        const TileSet* set = stockRules(ownGameRuleset())->findTileSet(tile.set);
        if (!set)
            return chequeredSquare(pixels);
        if (!m_stock)
            m_stock = std::make_unique<QSvgRenderer>(QString(":/open/tiles.svg"));
        // Drawn larger and reduced, so that fine lines neither vanish nor leave seams.
        constexpr int side = stock_sheet::tileSize;
        const int fine = (std::max(pixels.width(), pixels.height()) + side - 1) / side * side;
        QImage image = blankImage({fine, fine});
        QPainter painter(&image);
        painter.scale(double(fine) / side, double(fine) / side);
        const QPoint corner(tile.set % stock_sheet::columns * side,
                            tile.set / stock_sheet::columns * side);
        m_stock->render(&painter, set->key, m_stock->boundsOnElement(set->key).translated(-corner));
        painter.end();
        return image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    if (!m_sheets.contains(tile.set)) {
        auto* decoded = new QImage(decodeSheet(*sheet));
        const QString note = Tr::tr("The sheet “%1” has no picture that Sortie can show.")
                                 .arg(QString(sheet->name.bytes));
        if (decoded->isNull() && !m_notes.contains(note))
            m_notes << note;
        m_sheets.insert(tile.set, decoded, decoded->sizeInBytes());
    }
    const QImage& picture = *m_sheets.object(tile.set);
    const QRect part = rectInSheet(*sheet, tile.index) & picture.rect();
    if (part.isEmpty())
        return chequeredSquare(pixels);
    const bool enlarges = pixels.width() >= part.width();
    return picture.copy(part).scaled(pixels, Qt::IgnoreAspectRatio,
                                     enlarges ? Qt::FastTransformation : Qt::SmoothTransformation);
}

QImage TilePictures::draw(Tile tile, QSize pixels) const
{
    pixels = pixels.expandedTo({1, 1});
    const QImage image =
        tile.flips & Tile::Diagonal
            ? drawUnflipped(tile, pixels.transposed()).transformed(QTransform(0, 1, 1, 0, 0, 0))
            : drawUnflipped(tile, pixels);
    return image.mirrored(tile.flips & Tile::Horizontal, tile.flips & Tile::Vertical)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

const TilePictures::Picture& TilePictures::atScale(Tile tile, int scale) const
{
    const quint64 key =
        quint64(scale) << 40 | quint64(tile.flips) << 32 | quint64(tile.set) << 16 | tile.index;
    Picture* picture = m_pictures.object(key);
    if (!picture) {
        picture = new Picture{draw(tile, (sizeOf(tile) * scale).toSize())};
        picture->opaque =
            picture->image.size() == QSize(scale, scale) && isOpaquePicture(picture->image);
        m_pictures.insert(key, picture,
                          std::min(picture->image.sizeInBytes() + 200, tileCacheBytes));
    }
    return *picture;
}

} // namespace sortie
