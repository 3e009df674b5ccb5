// The grid and the bounds.

#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"

#include <QPainter>

namespace sortie {
namespace {

void paintGrid(QPainter& painter, const Viewport& viewport, const Document& document)
{
    constexpr int major = 8;
    const CellRect cells = viewport.cells().intersected(document.currentFloor().rect());
    const QRect all = viewport.toView(cells).toRect();
    const auto inkOf = [&](int line) {
        const bool isMajor = line % major == 0;
        const bool shows = viewport.scale * (isMajor ? major : 1) >= 8;
        return shows ? std::optional(QColor(0, 0, 0, isMajor ? 90 : 40)) : std::nullopt;
    };
    for (int x = cells.x; x < cells.right(); ++x) {
        if (const auto ink = inkOf(x))
            drawTint(painter, {qRound(viewport.toView(Cell{x, 0}).x()), all.y(), 1, all.height()},
                     *ink);
    }
    for (int y = cells.y; y < cells.bottom(); ++y) {
        if (const auto ink = inkOf(y))
            painter.fillRect(all.x(), qRound(viewport.toView(Cell{0, y}).y()), all.width(), 1,
                             *ink);
    }
}

void paintBounds(QPainter& painter, const Viewport& viewport, const Document& document)
{
    const Floor& floor = document.currentFloor();
    if (floor.bounds == floor.rect())
        return;
    const QRect inside = viewport.toView(floor.bounds.intersected(floor.rect())).toRect();
    for (const QRect& outside : QRegion(viewport.toView(floor.rect()).toRect()) - inside)
        drawTint(painter, outside, QColor(12, 14, 18, 150));
    drawFrame(painter, inside, withAlpha(mark::selection, 150), 0);
}

} // namespace

void installFrameOverlays(MapWorkbench& workbench)
{
    workbench.canvas().addOverlay({.height = 25, .paint = paintBounds});
    addSwitchedOverlay(workbench,
                       {"view.grid",
                        Tr::tr("&Grid"),
                        Menu::View,
                        30,
                        Qt::CTRL | Qt::Key_G,
                        "grid",
                        Toolbar::View,
                        {When::Editing}},
                       false, 30, paintGrid);
}

} // namespace sortie
