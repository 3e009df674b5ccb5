#include "editor/games/red_alert/art/red_alert_art.h"

#include "core/project/project.h"
#include "editor/games/red_alert/art/game_sprites.h"
#include "editor/render/built_in/ground/cell_reader.h"
#include "editor/render/overlay_frames.h"

#include <QPainter>

#include <cmath>

namespace sortie {
namespace {

QImage atGameScale(const QImage& image, double scale)
{
    const double factor = scale / GamePictures::scale;
    return image.scaled((image.size() * factor).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                        factor == std::floor(factor) ? Qt::FastTransformation
                                                     : Qt::SmoothTransformation);
}

class GameFolderArt final : public Art {
public:
    explicit GameFolderArt(const Project& project)
        : m_rules(project.rules), m_theater(project.scenario.theater),
          m_builtIn(builtInArt(m_rules, m_theater)),
          m_pictures(project.gameFolder, m_rules, m_theater)
    {
    }

    [[nodiscard]] int finestScale() const override
    {
        return m_pictures.hasPalette() ? GamePictures::scale : m_builtIn->finestScale();
    }

    [[nodiscard]] int changeReach() const override { return m_builtIn->changeReach(); }

    [[nodiscard]] QImage ground(const GroundPatch& patch) const override
    {
        if (!m_pictures.hasPalette())
            return m_builtIn->ground(patch);
        QImage image = blankImage(patch.pixels());
        QPainter painter(&image);
        for (const Layer& layer : patch.floor.layers) {
            if (layer.visible && layer.id == overlayLayer)
                paintOverlays(painter, patch, layer);
            else if (layer.visible)
                paintTerrain(painter, patch, layer);
        }
        return image;
    }

    [[nodiscard]] Sprite sprite(const ObjectType& type, const Look& look,
                                double scale) const override
    {
        const auto sprite =
            m_pictures.hasPalette() ? gameSprite(m_pictures, type, look) : std::nullopt;
        if (!sprite)
            return m_builtIn->sprite(type, look, scale);
        return {atGameScale(sprite->image, scale), sprite->offset * (scale / GamePictures::scale)};
    }

    [[nodiscard]] QRectF extent(const ObjectType& type) const override
    {
        return m_builtIn->extent(type);
    }
    [[nodiscard]] QStringList notes() const override { return m_pictures.notes(); }

private:
    static QPoint cornerIn(const GroundPatch& patch, Cell cell)
    {
        return QPoint(cell.x - patch.cells.x, cell.y - patch.cells.y) * patch.scale;
    }

    [[nodiscard]] QImage builtInLayer(const GroundPatch& patch, const Layer& layer,
                                      bool cutOut) const
    {
        Floor floor = patch.floor;
        floor.layers = {};
        floor.layers.put(layer);
        return m_builtIn->ground({floor, patch.cells, patch.scale, cutOut});
    }

    void paintTerrain(QPainter& painter, const GroundPatch& patch, const Layer& layer) const
    {
        QImage own;
        patch.cells.forEachCell([&](Cell cell) {
            const Tile tile = layer.tiles.at(cell);
            if (tile.isEmpty() && patch.cutOut)
                return;
            const QImage& icon = terrainIcon(tile, cell, patch.scale);
            if (icon.isNull() && own.isNull())
                own = builtInLayer(patch, layer, patch.cutOut);
            const QPoint corner = cornerIn(patch, cell);
            painter.drawImage(corner, icon.isNull() ? own : icon,
                              {icon.isNull() ? corner : QPoint(), QSize(patch.scale, patch.scale)});
        });
    }

    /// Null when the game folder lacks it.
    const QImage& terrainIcon(Tile tile, Cell cell, int scale) const
    {
        const TileSet* set = m_rules->findTileSet(tile.set);
        if (isBareGround(*m_rules, set, m_theater)) {
            set = &m_rules->tileSets.front();
            tile = {0, std::uint16_t((cell.x & 3) + 4 * (cell.y & 3))};
        }
        const auto [entry, isNew] =
            m_icons.try_emplace({scale, terrainLayer, tile.set, tile.index});
        const WestwoodFrames* frames = isNew ? m_pictures.terrain(set->key) : nullptr;
        if (frames) {
            const int icon = tile.index % int(frames->frames.size());
            const bool isHole = frames->frames[icon].isEmpty() && tile.set != 0;
            entry->second = isHole ? terrainIcon({}, cell, scale)
                                   : atGameScale(m_pictures.terrainImage(*frames, icon), scale);
        }
        return entry->second;
    }

    void paintOverlays(QPainter& painter, const GroundPatch& patch, const Layer& layer) const
    {
        Layer lacking = layer;
        bool lacksAny = false;
        // Sortie's own props reach into the cells around them.
        patch.cells.grown(2).forEachCell([&](Cell cell) {
            const OverlayType* overlay = m_rules->findOverlay(layer.tiles.at(cell).set);
            if (!overlay)
                return;
            const QImage& icon =
                overlayIcon(*overlay, overlayFrame(*overlay, layer.tiles, cell), patch.scale);
            lacksAny = lacksAny || icon.isNull();
            if (icon.isNull())
                return;
            lacking.tiles.set(cell, {});
            painter.drawImage(cornerIn(patch, cell)
                                  + QPoint(patch.scale - icon.width(), patch.scale - icon.height())
                                        / 2,
                              icon);
        });
        if (lacksAny)
            painter.drawImage(0, 0, builtInLayer(patch, lacking, true));
    }

    [[nodiscard]] int overlayFrame(const OverlayType& overlay, const TileGrid& tiles,
                                   Cell cell) const
    {
        static constexpr std::array oreFrames{0, 1, 3, 4, 6, 7, 8, 10, 11};
        switch (overlay.kind) {
        case OverlayKind::Wall:
            return wallJoins(tiles, cell);
        case OverlayKind::Ore:
            return oreFrames.at(oreNeighbours(*m_rules, tiles, cell));
        case OverlayKind::Gems:
            return oreNeighbours(*m_rules, tiles, cell) / 3;
        default:
            return 0;
        }
    }

    const QImage& overlayIcon(const OverlayType& overlay, int frame, int scale) const
    {
        const auto [entry, isNew] = m_icons.try_emplace({scale, overlayLayer, overlay.id, frame});
        if (const WestwoodFrames* frames = isNew ? m_pictures.sprite(overlay.key) : nullptr)
            entry->second = atGameScale(m_pictures.spriteImage(*frames, frame), scale);
        return entry->second;
    }

    SharedRules m_rules;
    int m_theater;
    SharedArt m_builtIn;
    mutable GamePictures m_pictures;
    mutable std::map<std::tuple<int, LayerId, int, int>, QImage>
        m_icons; ///< By scale, layer, set and frame.
};

} // namespace

GameArt redAlertArt()
{
    return {"red-alert", [](const Project& project) {
                return project.gameFolder ? std::make_shared<GameFolderArt>(project)
                                          : builtInArt(project.rules, project.scenario.theater);
            }};
}

} // namespace sortie
