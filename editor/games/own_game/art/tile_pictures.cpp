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
    const auto offset = [&](double start, qint64 tiles, qint64 size) {
        return static_cast<int>(std::clamp<qint64>(
            qRound64(start) + sheet.margin + tiles * (size + sheet.spacing), 0, 1 << 20));
    };
    return {offset(sheet.start.x, index % columns, sheet.tileWidth),
            offset(sheet.start.y, index / columns, sheet.tileHeight),
            std::clamp(sheet.tileWidth, 1, 1 << 15), std::clamp(sheet.tileHeight, 1, 1 << 15)};
}

TilePictures::TilePictures(Definitions setup)
    : m_setup(std::move(setup)), m_sheets(sheetCacheBytes), m_pictures(tileCacheBytes)
{
}

TilePictures::~TilePictures() = default;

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

template <class Make>
const TilePictures::Picture& TilePictures::cached(Tile tile, quint64 variant, Make make) const
{
    const std::pair key(quint64(tile.flips) << 32 | quint64(tile.set) << 16 | tile.index, variant);
    Picture* picture = m_pictures.object(key);
    if (!picture) {
        picture = new Picture{make()};
        picture->opaque = isOpaquePicture(picture->image);
        m_pictures.insert(key, picture,
                          std::min(picture->image.sizeInBytes() + 200, tileCacheBytes));
    }
    return *picture;
}

const TilePictures::Picture& TilePictures::inSquare(Tile tile, int side) const
{
    return cached(tile, side, [&] { return draw(tile, {side, side}); });
}

const QImage& TilePictures::whole(Tile tile, std::optional<Colour> tint) const
{
    const auto make = [&] {
        constexpr int stockSide = 96;
        constexpr int longestSide = 8192;
        const TileSheet* sheet = m_setup.sheetOf(tile);
        const QSize size =
            sheet ? QSize(sheet->tileWidth, sheet->tileHeight).boundedTo({longestSide, longestSide})
                  : QSize(stockSide, stockSide);
        const QImage plain = draw(tile, tile.flips & Tile::Diagonal ? size.transposed() : size);
        QImage image = plain;
        if (tint) {
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_Multiply);
            painter.fillRect(image.rect(), QColor(tint->rgb));
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.drawImage(0, 0, plain);
        }
        return image;
    };
    return cached(tile, tint ? quint64{2} << 32 | tint->rgb : quint64{1} << 32, make).image;
}

Tile TilePictures::frameAt(Tile tile, qint64 milliseconds) const
{
    const std::vector<AnimationFrame>& frames = m_setup.sheetOf(tile)->animations.at(tile.index);
    qint64 length = 0;
    for (const AnimationFrame& frame : frames)
        length += frame.milliseconds;
    milliseconds %= std::max<qint64>(length, 1);
    for (const AnimationFrame& frame : frames) {
        // A frame without a duration is the last that is shown.
        if ((milliseconds -= frame.milliseconds) >= 0 && frame.milliseconds > 0)
            continue;
        const auto other = frame.sheet.isEmpty()
                               ? m_setup.sheets.end()
                               : std::ranges::find(m_setup.sheets, frame.sheet, &TileSheet::name);
        const auto set = other == m_setup.sheets.end()
                             ? tile.set
                             : firstSheetSet + (other - m_setup.sheets.begin());
        return {static_cast<std::uint16_t>(set), static_cast<std::uint16_t>(frame.tile)};
    }
    return tile;
}

Tile TilePictures::frameOf(Tile tile) const
{
    const TileSheet* sheet = m_setup.sheetOf(tile);
    if (!sheet || !sheet->animations.contains(tile.index))
        return tile;
    const auto [shown, isNew] = m_frames.try_emplace({tile.set, tile.index});
    if (isNew)
        shown->second = frameAt({tile.set, tile.index}, m_time);
    return {shown->second.set, shown->second.index, tile.flips};
}

bool TilePictures::animate(qint64 milliseconds) const
{
    m_time = milliseconds;
    bool differs = false;
    for (auto& [tile, shown] : m_frames) {
        const Tile now = frameAt({tile.first, tile.second}, m_time);
        differs = std::exchange(shown, now) != now || differs;
    }
    return differs;
}

} // namespace sortie
