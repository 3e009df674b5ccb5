#include "editor/games/own_game/art/own_game_art.h"

#include "core/project/project.h"
#include "core/rules/own_definitions.h"
#include "editor/games/own_game/art/tile_pictures.h"

#include <QPainter>

#include <algorithm>
#include <cstring>
#include <mutex>

namespace sortie {
namespace {

bool isLandscapeTile(Tile tile)
{
    return tile.set < stock_sheet::firstPicture;
}

std::vector<const TileGrid*> visibleGridsOf(const Floor& floor)
{
    std::vector<const TileGrid*> grids;
    for (const Layer& layer : floor.layers) {
        if (layer.visible)
            grids.push_back(&layer.tiles);
    }
    return grids;
}

/// The position of the highest grid with landscape on that cell, or -1. It hides what is below.
int landscapeLevel(const std::vector<const TileGrid*>& grids, Cell cell)
{
    int level = static_cast<int>(grids.size()) - 1;
    while (level >= 0 && !isLandscapeTile(grids[level]->at(cell)))
        --level;
    return level;
}

/// Much quicker than a painter for the many small, opaque tiles of a large map.
void copyOpaqueTile(uchar* bits, qsizetype stride, QPoint corner, const QImage& tile)
{
    for (int row = 0; row < tile.height(); ++row) {
        std::memcpy(bits + (corner.y() + row) * stride + corner.x() * sizeof(QRgb),
                    tile.constScanLine(row), tile.width() * sizeof(QRgb));
    }
}

class SheetArt final : public Art {
public:
    explicit SheetArt(const Project& project)
        : m_rules(project.rules), m_theater(project.scenario.theater),
          m_pictures(project.scenario.definitions),
          m_hasOnlyStockTiles(project.scenario.definitions.sheets.empty())
    {
        const Definitions& setup = project.scenario.definitions;
        for (const ObjectType& type : m_rules->types)
            m_sprites.insert(type.name, stockTile(*m_rules, type.image));
        for (const OwnType& type : setup.types) {
            if (!type.sprite.isEmpty())
                m_sprites.insert(type.name, type.sprite);
        }
        const bool overhangs = std::ranges::any_of(setup.sheets, [&](const TileSheet& sheet) {
            return sheet.tileWidth > setup.cellWidth || sheet.tileHeight > setup.cellHeight;
        });
        m_overhang = overhangs ? groundReach : 0;
    }

    [[nodiscard]] int finestScale() const override { return 96; }
    [[nodiscard]] bool paintsInBackground() const override { return m_hasOnlyStockTiles; }

    [[nodiscard]] QStringList notes() const override
    {
        const std::scoped_lock lock(m_picturesInUse);
        return m_pictures.notes();
    }

    [[nodiscard]] QImage ground(const GroundPatch& patch) const override
    {
        const std::vector<const TileGrid*> grids = visibleGridsOf(patch.floor);
        QImage image = landscape(patch, grids);
        const bool hasLandscape = !image.isNull();
        if (!hasLandscape)
            image = blankImage(patch.pixels());
        const std::scoped_lock lock(m_picturesInUse);
        uchar* bits = image.bits();
        QPainter painter(&image);
        const CellRect& cells = patch.cells;
        const CellRect reaching{cells.x - m_overhang, cells.y, cells.width + m_overhang,
                                cells.height + m_overhang};
        for (int level = 0; level < std::ssize(grids); ++level) {
            reaching.forEachCell([&](Cell cell) {
                const Tile tile = grids[level]->at(cell);
                if (tile.isEmpty() || (hasLandscape && landscapeLevel(grids, cell) >= level)
                    || isLandscapeTile(tile))
                    return;
                const TilePictures::Picture& picture = m_pictures.atScale(tile, patch.scale);
                const QPoint corner((cell.x - cells.x) * patch.scale,
                                    (cell.y + 1 - cells.y) * patch.scale - picture.image.height());
                if (picture.opaque && cells.contains(cell))
                    copyOpaqueTile(bits, image.bytesPerLine(), corner, picture.image);
                else
                    painter.drawImage(corner, picture.image);
            });
        }
        painter.end();
        return image;
    }

    [[nodiscard]] Sprite sprite(const ObjectType& type, const Look& look,
                                double scale) const override
    {
        Tile tile = m_sprites.value(type.name);
        if (tile.isEmpty())
            return plainArt().sprite(type, look, scale);
        const QRectF cells = extent(type);
        const QRect pixels = QRectF(cells.topLeft() * scale, cells.size() * scale).toAlignedRect();
        Sprite sprite{blankImage(pixels.size()), pixels.topLeft()};
        QPainter painter(&sprite.image);
        painter.setRenderHint(QPainter::Antialiasing);
        if (tile.set < firstSheetSet && !type.isScenery())
            drawHouseRing(painter, pixels.size(), type, look.colour);
        constexpr int south = 128;
        if (type.isMobile() && look.facing.value > south)
            tile.flips ^= Tile::Horizontal;
        const int hop = type.isMobile() && look.phase % 2 == 1 ? qRound(scale / 24) : 0;
        const std::scoped_lock lock(m_picturesInUse);
        painter.drawImage(0, -hop, m_pictures.draw(tile, pixels.size()));
        painter.end();
        return sprite;
    }

    [[nodiscard]] QRectF extent(const ObjectType& type) const override
    {
        const Tile tile = m_sprites.value(type.name);
        if (tile.isEmpty())
            return plainArt().extent(type);
        const QSizeF size =
            tile.set < firstSheetSet ? QSizeF(type.width, type.height) : m_pictures.sizeOf(tile);
        return {QPointF((type.width - 1 - size.width()) / 2, type.height - 0.5 - size.height()),
                size};
    }

private:
    /// The stock pictures have no house colour of their own, so they stand in a ring of it.
    static void drawHouseRing(QPainter& painter, QSizeF size, const ObjectType& type, QRgb colour)
    {
        painter.setPen(QPen(QColor(colour), size.width() / (type.isMobile() ? 16 : 12)));
        painter.drawEllipse(QPointF(size.width() / 2, size.height() * 0.86),
                            size.width() * (type.isMobile() ? 0.32 : 0.45), size.height() * 0.1);
    }

    /// Made only when needed, as a map of sheets alone never does.
    [[nodiscard]] const Art& plainArt() const
    {
        std::call_once(m_plainMade, [this] { m_plain = builtInArt(m_rules, m_theater); });
        return *m_plain;
    }

    /// Null for a patch without any.
    [[nodiscard]] QImage landscape(const GroundPatch& patch,
                                   const std::vector<const TileGrid*>& grids) const
    {
        bool isSeen = false;
        patch.cells.forEachCell(
            [&](Cell cell) { isSeen = isSeen || landscapeLevel(grids, cell) >= 0; });
        if (!isSeen)
            return {};
        TileGrid lands(patch.floor.width, patch.floor.height);
        patch.cells.grown(groundReach + 1).forEachCell([&](Cell cell) {
            if (const int level = landscapeLevel(grids, cell); level >= 0)
                lands.set(cell, grids[level]->at(cell));
        });
        Floor floor = patch.floor;
        floor.layers = {};
        floor.layers.add({.tiles = std::move(lands)});
        return plainArt()
            .ground({floor, patch.cells, patch.scale, true})
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }

    SharedRules m_rules;
    int m_theater;
    TilePictures m_pictures;
    mutable std::mutex m_picturesInUse;
    bool m_hasOnlyStockTiles;
    QHash<TypeName, Tile> m_sprites;
    int m_overhang = 0;
    mutable SharedArt m_plain;
    mutable std::once_flag m_plainMade;
};

} // namespace

GameArt ownGameArt()
{
    return {"open", [](const Project& project) -> SharedArt {
                return std::make_shared<SheetArt>(project);
            }};
}

} // namespace sortie
