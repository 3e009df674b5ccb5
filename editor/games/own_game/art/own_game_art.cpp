#include "editor/games/own_game/art/own_game_art.h"

#include "core/project/project.h"
#include "core/rules/own_definitions.h"
#include "editor/games/own_game/art/layer_painter.h"
#include "editor/render/layered_art.h"

#include <QPainter>

#include <algorithm>
#include <mutex>

namespace sortie {
namespace {

bool isLandscapeTile(Tile tile)
{
    return tile.set < stock_sheet::firstPicture;
}

/// Those that the ground has.
std::vector<const Layer*> groundLayersOf(const GroundPatch& patch)
{
    const Floor& floor = patch.floor;
    const int count =
        patch.scale < LayeredArt::leastLayeredScale ? floor.layers.size() : firstUpperLayer(floor);
    std::vector<const Layer*> layers;
    for (int position = 0; position < count; ++position) {
        if (floor.layers.atPosition(position).visible)
            layers.push_back(&floor.layers.atPosition(position));
    }
    return layers;
}

/// The position of the highest layer with landscape on that cell, or -1. It hides what is below.
int landscapeLevel(const std::vector<const Layer*>& layers, Cell cell)
{
    int level = static_cast<int>(layers.size()) - 1;
    while (level >= 0
           && (!isLandscapeTile(layers[level]->tiles.at(cell)) || layers[level]->style.opacity < 1))
        --level;
    return level;
}

class SheetArt final : public LayeredArt {
public:
    explicit SheetArt(const Project& project)
        : m_rules(project.rules), m_theater(project.scenario.theater),
          m_pictures(project.scenario.definitions), m_reach(reachOfTiles(m_pictures.setup()))
    {
        const Definitions& setup = m_pictures.setup();
        for (const ObjectType& type : m_rules->types)
            m_sprites.insert(type.name,
                             usualPictureOf(type, spriteOf(*m_rules, type, setup), setup));
    }

    /// Halved again and again, it gives the pixels of the designer's own tiles.
    [[nodiscard]] int finestScale() const override
    {
        constexpr int usual = 96;
        int scale = paintsInBackground() ? usual : std::min(m_pictures.setup().cellWidth, 256);
        while (scale < usual * 2 / 3)
            scale *= 2;
        return scale;
    }

    [[nodiscard]] int changeReach() const override { return std::max(groundReach, m_reach); }
    [[nodiscard]] bool paintsInBackground() const override
    {
        return m_pictures.setup().sheets.empty();
    }
    [[nodiscard]] Pixels cellSize() const override { return m_pictures.setup().cellSize(); }

    [[nodiscard]] QStringList notes() const override
    {
        const std::scoped_lock lock(m_picturesInUse);
        return m_pictures.notes();
    }

    [[nodiscard]] QImage ground(const GroundPatch& patch) const override
    {
        const std::vector<const Layer*> layers = groundLayersOf(patch);
        QImage image = landscape(patch, layers);
        const bool hasLandscape = !image.isNull();
        if (!hasLandscape)
            image = blankImage(patch.pixels());
        const std::scoped_lock lock(m_picturesInUse);
        uchar* bits = image.bits();
        QPainter painter(&image);
        const PixelFrame frame{double(patch.scale),
                               QPoint(patch.cells.x, patch.cells.y) * patch.scale};
        LayerPainter layerPainter(painter, frame, m_pictures);
        layerPainter.copyInto(bits, image.bytesPerLine(), patch.cells);
        for (int level = 0; level < std::ssize(layers); ++level) {
            std::function<bool(Cell)> isCovered;
            if (hasLandscape)
                isCovered = [&](Cell cell) { return landscapeLevel(layers, cell) >= level; };
            layerPainter.paintLayer(patch.floor, *layers[level], patch.cells, m_reach, isCovered);
        }
        if (patch.floor.backdrop) {
            painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
            painter.fillRect(image.rect(), QColor(patch.floor.backdrop->rgb));
        }
        painter.end();
        return image;
    }

    void paintLayer(QPainter& painter, const PixelFrame& frame, const Floor& floor,
                    const Layer& layer, CellRect cells) const override
    {
        const std::scoped_lock lock(m_picturesInUse);
        LayerPainter(painter, frame, m_pictures).paintLayer(floor, layer, cells, m_reach);
    }

    [[nodiscard]] const ObjectPicture* pictureOf(const ObjectType& type) const override
    {
        const auto found = m_sprites.constFind(type.name);
        return found != m_sprites.cend() && m_pictures.setup().sheetOf(found->tile) ? &*found
                                                                                    : nullptr;
    }

    void paintPicture(QPainter& painter, const PixelFrame& frame, Point position,
                      const ObjectPicture& picture, std::optional<Colour> tint) const override
    {
        const std::scoped_lock lock(m_picturesInUse);
        LayerPainter(painter, frame, m_pictures).paintPicture(position, picture, tint);
    }

    [[nodiscard]] QImage wholeTile(Tile tile) const override
    {
        const std::scoped_lock lock(m_picturesInUse);
        return m_pictures.setup().sheetOf(tile) ? m_pictures.whole(tile, {}) : QImage();
    }

    [[nodiscard]] bool animate(qint64 milliseconds) const override
    {
        const std::scoped_lock lock(m_picturesInUse);
        return m_pictures.animate(milliseconds);
    }

    [[nodiscard]] Sprite sprite(const ObjectType& type, const Look& look,
                                double scale) const override
    {
        Tile tile = m_sprites.value(type.name).tile;
        if (tile.isEmpty())
            return plainArt().sprite(type, look, scale);
        const QRectF cells = extent(type);
        const QRect pixels = QRectF(cells.topLeft() * scale, cells.size() * scale).toAlignedRect();
        Sprite sprite{blankImage(pixels.size()), pixels.topLeft()};
        QPainter painter(&sprite.image);
        painter.setRenderHint(QPainter::Antialiasing);
        if (tile.set < firstSheetSet && !type.isScenery())
            drawHouseRing(painter, pixels.size(), type, look.colour);
        if (looksWest(type, look.facing))
            tile.flips ^= Tile::Horizontal;
        const int hop = type.isMobile() && look.phase % 2 == 1 ? qRound(scale / 24) : 0;
        const std::scoped_lock lock(m_picturesInUse);
        painter.drawImage(0, -hop, m_pictures.draw(tile, pixels.size()));
        painter.end();
        return sprite;
    }

    [[nodiscard]] QRectF extent(const ObjectType& type) const override
    {
        const ObjectPicture picture = m_sprites.value(type.name);
        if (picture.tile.isEmpty())
            return plainArt().extent(type);
        const QSizeF size(picture.size.x / cellSize().x, picture.size.y / cellSize().y);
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
                                   const std::vector<const Layer*>& layers) const
    {
        bool isSeen = false;
        patch.cells.forEachCell(
            [&](Cell cell) { isSeen = isSeen || landscapeLevel(layers, cell) >= 0; });
        if (!isSeen)
            return {};
        TileGrid lands(patch.floor.width, patch.floor.height);
        patch.cells.grown(groundReach + 1).forEachCell([&](Cell cell) {
            if (const int level = landscapeLevel(layers, cell); level >= 0)
                lands.set(cell, layers[level]->tiles.at(cell));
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
    int m_reach;
    QHash<TypeName, ObjectPicture> m_sprites;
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
