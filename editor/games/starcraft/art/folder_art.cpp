#include "editor/games/starcraft/art/folder_art.h"

#include "core/games/starcraft/art/indexed_pictures.h"
#include "core/games/starcraft/terrain_edit/placed_doodad.h"
#include "core/games/starcraft/terrain_edit/sprites.h"
#include "core/model/tr.h"
#include "core/project/project.h"
#include "core/rules/ruleset.h"

#include <QPainter>

namespace sortie {
namespace {

/// A picture of the game's at `scale` pixels a cell.
Sprite scaledFromGame(const Sprite& sprite, double scale)
{
    const double factor = scale / gameTilePixels;
    if (sprite.image.isNull() || factor == 1)
        return sprite;
    return {sprite.image.scaled((sprite.image.size() * factor).expandedTo({1, 1}),
                                Qt::IgnoreAspectRatio,
                                factor < 1 ? Qt::SmoothTransformation : Qt::FastTransformation),
            sprite.offset * factor};
}

Sprite mirroredSprite(const Sprite& sprite)
{
    return {sprite.image.mirrored(true, false),
            {-sprite.offset.x() - sprite.image.width(), sprite.offset.y()}};
}

Sprite spriteOver(const Sprite& top, const Sprite& bottom)
{
    const QRect both =
        QRect(top.offset, top.image.size()) | QRect(bottom.offset, bottom.image.size());
    Sprite sprite{blankImage(both.size()), both.topLeft()};
    QPainter painter(&sprite.image);
    for (const Sprite* part : {&bottom, &top})
        painter.drawImage(part->offset - both.topLeft(), part->image);
    painter.end();
    return sprite;
}

class StarCraftFolderArt final : public Art {
public:
    StarCraftFolderArt(const Project& project, SharedArt standIn)
        : m_standIn(std::move(standIn)), m_stock(stockRules(project.scenario.ruleset)),
          m_tileset(terrain::Tileset::of(project.scenario.theater)), m_folder(project.artFolder),
          m_files(TilePictureFiles::read(m_folder, m_tileset)), m_notes(m_folder.notes())
    {
        if (!m_files)
            m_notes << m_files.error().message;
        else if (const Result<QByteArray> ramps = m_folder.read("game\\tunit.pcx"))
            m_colourRamps = playerColourRamps(*ramps);
    }

    [[nodiscard]] int finestScale() const override
    {
        return m_files ? gameTilePixels : m_standIn->finestScale();
    }

    [[nodiscard]] QImage ground(const GroundPatch& patch) const override
    {
        const Layer* layer = patch.floor.layers.find(terrainLayer);
        if (!m_files || !layer || !layer->visible)
            return m_standIn->ground(patch);
        const auto isLacking = [&](Cell cell) {
            const Tile tile = layer->tiles.at(cell);
            return m_tileset.has(tile) && tileImage(tile, patch.scale).isNull();
        };
        QImage image = std::ranges::any_of(cellsIn(patch.cells), isLacking)
                           ? m_standIn->ground(patch)
                           : blankImage(patch.pixels());
        QPainter painter(&image);
        painter.translate(-patch.cells.x * patch.scale, -patch.cells.y * patch.scale);
        patch.cells.forEachCell([&](Cell cell) {
            if (const Tile tile = layer->tiles.at(cell); !tile.isEmpty())
                painter.drawImage(cell.x * patch.scale, cell.y * patch.scale,
                                  tileImage(tile, patch.scale));
        });
        if (patch.scale > 1)
            paintDoodadSprites(painter, layer->tiles, patch);
        painter.end();
        return image;
    }

    [[nodiscard]] Sprite sprite(const ObjectType& type, const Look& look,
                                double scale) const override
    {
        const auto& files = terrain::unitPictures();
        if (!m_files || size_t(type.code) >= files.size())
            return m_standIn->sprite(type, look, scale);
        // A map stores no facing, and a unit is best recognised from the front.
        const int heading = look.facing == Facing{} ? 112 : look.facing.value;
        Sprite body = frameOf(files[type.code], heading, look.colour);
        if (body.image.isNull())
            return m_standIn->sprite(type, look, scale);
        if (const std::optional<int> turret = files[type.code].turret)
            body = spriteOver(frameOf(files[*turret], heading, look.colour), body);
        return scaledFromGame(body, scale);
    }

    [[nodiscard]] QRectF extent(const ObjectType& type) const override
    {
        return m_standIn->extent(type);
    }

    [[nodiscard]] QStringList notes() const override { return m_notes; }

private:
    /// The crown of a tree, for one, is no part of its tiles.
    void paintDoodadSprites(QPainter& painter, const TileGrid& tiles,
                            const GroundPatch& patch) const
    {
        constexpr int mirroredFlag = 0x4000;
        for (const terrain::PlacedDoodad& placed :
             doodadsIn(m_tileset, tiles, patch.cells.grown(groundReach))) {
            const terrain::Doodad& doodad = *placed.doodad;
            if (!doodad.hasPicture() || !placed.isWhole(m_tileset, tiles))
                continue;
            const Sprite frame =
                frameOf(terrain::spritePictures().at(*doodad.sprite), 0, Look{}.colour);
            const Sprite sprite = scaledFromGame(
                doodad.flags & mirroredFlag ? mirroredSprite(frame) : frame, patch.scale);
            const Point centre = placed.centre();
            painter.drawImage(
                QPoint(centre.x * patch.scale / cellSpan, centre.y * patch.scale / cellSpan)
                    + sprite.offset,
                sprite.image);
        }
    }

    const QImage& tileImage(Tile tile, int scale) const
    {
        const auto [entry, isNew] = m_tiles.try_emplace({scale, tile.set, tile.index});
        if (!isNew)
            return entry->second;
        if (const std::optional<IndexedPicture> picture = m_files->tile(tile))
            entry->second = scaledFromGame(coloured(*picture, {}), scale).image;
        else if (m_tileset.has(tile))
            note(Tr::tr(
                "The game’s tileset lacks some of the map’s tiles, such as Remastered’s ramps."));
        return entry->second;
    }

    /// Without an image if the folder has none.
    Sprite frameOf(const terrain::PictureFile& file, int heading, QRgb house) const
    {
        constexpr int south = 16;
        const auto [entry, isNew] = m_grps.try_emplace(file.path);
        if (isNew && !file.path.isEmpty()) {
            const Result<QByteArray> bytes = m_folder.read(file.path);
            bytes ? void(entry->second = *bytes) : note(bytes.error().message);
        }
        if (!entry->second)
            return {};
        const bool turns = file.hasDirections && grpFrameCount(*entry->second) > south;
        const int direction = turns ? (heading + 4) / 8 : 0;
        const auto picture = grpFrame(*entry->second, std::min(direction, 2 * south - direction));
        if (!picture) {
            note(Tr::tr("%1 is damaged.").arg(file.path));
            return {};
        }
        const Sprite sprite = coloured(*picture, house);
        return direction > south ? mirroredSprite(sprite) : sprite;
    }

    [[nodiscard]] Sprite coloured(const IndexedPicture& picture, std::optional<QRgb> house) const
    {
        constexpr int firstShade = 8;
        Sprite sprite{blankImage(picture.size), picture.offset};
        auto* pixel = reinterpret_cast<QRgb*>(sprite.image.bits());
        for (const int index : picture.pixels) {
            const bool isShade = house && index >= firstShade && index < firstShade + shadeCount;
            *pixel++ = index == IndexedPicture::clear ? 0
                       : isShade                      ? shadeOf(*house, index - firstShade)
                                                      : 0xFF000000 | m_files->colour(index);
        }
        return sprite;
    }

    /// The game's own shade of a player's colour, or else one worked out from it.
    [[nodiscard]] QRgb shadeOf(QRgb house, int shade) const
    {
        const auto& houses = m_stock->houses;
        const auto player = std::ranges::find_if(
            houses, [&](const HouseType& each) { return (each.colour.rgb ^ house) << 8 == 0; });
        const qsizetype at = (player - houses.begin()) * shadeCount + shade;
        if (player != houses.end() && at < m_colourRamps.size())
            return 0xFF000000 | m_files->colour(std::uint8_t(m_colourRamps[at]));
        return QColor(house).darker(100 + 35 * shade).rgb();
    }

    void note(const QString& text) const
    {
        if (!m_notes.contains(text))
            m_notes << text;
    }

    static constexpr int shadeCount = 8;

    SharedArt m_standIn;
    SharedRules m_stock;
    const terrain::Tileset& m_tileset;
    StarCraftFolder m_folder;
    Result<TilePictureFiles> m_files;
    QByteArray m_colourRamps;
    mutable QStringList m_notes;
    mutable std::map<std::tuple<int, int, int>, QImage> m_tiles; ///< By scale, group and variation.
    mutable std::map<QString, std::optional<QByteArray>> m_grps;
};

} // namespace

SharedArt starCraftFolderArt(const Project& project, SharedArt standIn)
{
    return std::make_shared<StarCraftFolderArt>(project, std::move(standIn));
}

} // namespace sortie
