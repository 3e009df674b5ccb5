// What the game makes of the ground: where one can walk and build, its heights, and what hides.

#include "core/games/starcraft/terrain/terrain_facts.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/games/starcraft/terrain/terrain_editor.h"

#include <QPainter>

namespace sortie {
namespace {

/// One kind of minitile that an overlay tints, and names in its key.
struct GroundKind {
    Translatable title;
    QColor colour;
    bool (*holds)(const terrain::Facts& facts, Point point);
};

/// Tints each minitile as the first kind that it is of. It redoes only the tiles that changed.
class MinitileTint {
public:
    MinitileTint(std::vector<GroundKind> kinds, int keyRow)
        : m_kinds(std::move(kinds)), m_keyRow(keyRow)
    {
    }

    void operator()(QPainter& painter, const Viewport& viewport, const Document& document)
    {
        constexpr int across = terrain::minitilesAcross;
        follow(document.scenario());
        const CellRect shown = viewport.cells().intersected(m_tiles.rect());
        painter.setRenderHint(QPainter::Antialiasing, false);
        if (!shown.isEmpty())
            painter.drawImage(viewport.toView(shown), m_picture,
                              QRect(QPoint(shown.x, shown.y) * across,
                                    QSize(shown.width, shown.height) * across));
        painter.setRenderHint(QPainter::Antialiasing);
        QPointF left(10, viewport.size.height() - 18 - 24 * m_keyRow);
        for (const GroundKind& kind : m_kinds) {
            const double width = labelBox(painter, {}, kind.title.text()).width();
            drawLabel(painter, left + QPointF(width / 2, 0), kind.title.text(), kind.colour);
            left.rx() += width + 6;
        }
    }

private:
    void follow(const Scenario& map)
    {
        constexpr int across = terrain::minitilesAcross;
        const TileGrid& tiles = terrain::shownTiles(map);
        if (std::exchange(m_theater, map.theater) != map.theater
            || tiles.rect() != m_tiles.rect()) {
            m_tiles = {};
            m_picture = QImage(QSize(tiles.width(), tiles.height()) * across,
                               QImage::Format_ARGB32_Premultiplied);
        }
        const CellRect changed = tiles.changedSince(std::exchange(m_tiles, tiles));
        const terrain::Facts facts(map);
        CellRect{changed.x * across, changed.y * across, changed.width * across,
                 changed.height * across}
            .forEachCell([&](Cell minitile) {
                const Point point{minitile.x * terrain::minitileSpan,
                                  minitile.y * terrain::minitileSpan};
                const auto kind = std::ranges::find_if(
                    m_kinds, [&](const GroundKind& each) { return each.holds(facts, point); });
                reinterpret_cast<QRgb*>(m_picture.scanLine(minitile.y))[minitile.x] =
                    kind == m_kinds.end() ? 0 : qPremultiply(withAlpha(kind->colour, 115).rgba());
            });
    }

    std::vector<GroundKind> m_kinds;
    int m_keyRow; ///< From the bottom, so that the keys of several overlays do not meet.
    int m_theater = 0;
    TileGrid m_tiles;
    QImage m_picture;
};

template <terrain::Height height>
bool isAtHeight(const terrain::Facts& facts, Point point)
{
    return facts.heightAt(point) == height;
}

} // namespace

void installTerrainOverlays(MapWorkbench& workbench)
{
    using terrain::Facts;
    int count = 0;
    const auto add = [&](const QByteArray& id, const QString& title, const QString& icon,
                         std::vector<GroundKind> kinds) {
        addSwitchedOverlay(workbench,
                           {id,
                            title,
                            Menu::View,
                            31,
                            Qt::ALT | Qt::Key(Qt::Key_1 + count),
                            icon,
                            Toolbar::View,
                            {When::Editing, onlyStarCraft}},
                           false, 28, MinitileTint(std::move(kinds), count));
        ++count;
    };
    add("view.walkability", Tr::tr("Walkability"), "passability",
        {{Tr::mark("Impassable"), QColor(255, 50, 50),
          [](const Facts& facts, Point point) { return !facts.isWalkable(point); }},
         {Tr::mark("Ramp"), QColor(60, 220, 110),
          [](const Facts& facts, Point point) { return facts.isRamp(point); }}});
    add("view.heights", Tr::tr("Heights"), "layers",
        {{Tr::mark("Low ground"), QColor(40, 110, 255), isAtHeight<terrain::Height::Low>},
         {Tr::mark("Middle ground"), QColor(255, 214, 0), isAtHeight<terrain::Height::Middle>},
         {Tr::mark("High ground"), QColor(255, 70, 170), isAtHeight<terrain::Height::High>}});
    add("view.sight", Tr::tr("Sight and Cover"), "eye-off",
        {{Tr::mark("Blocks sight"), QColor(190, 70, 255),
          [](const Facts& facts, Point point) { return facts.blocksSight(cellOf(point)); }},
         {Tr::mark("Gives cover"), QColor(40, 220, 200),
          [](const Facts& facts, Point point) { return facts.givesCover(cellOf(point)); }},
         {Tr::mark("Hidden from below"), QColor(235, 235, 245),
          [](const Facts& facts, Point point) {
              return facts.sightHeight(cellOf(point)) != terrain::Height::Low;
          }}});
    add("view.buildability", Tr::tr("Buildability"), "base",
        {{Tr::mark("Unbuildable"), QColor(255, 140, 20),
          [](const Facts& facts, Point point) { return !facts.isBuildable(cellOf(point)); }}});
}

} // namespace sortie
