// Waypoints and regions.

#include "core/edit/places.h"
#include "core/model/overloaded.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"

#include <QPainter>
#include <QtMath>

namespace sortie {
namespace {

/// PERF: copying this is twenty times as fast as drawing each disc.
QImage waypointDisc(double radius, const QColor& colour, double density)
{
    const int side = 2 * qCeil(radius + 1);
    QImage disc(QSize(side, side) * density, QImage::Format_ARGB32_Premultiplied);
    disc.setDevicePixelRatio(density);
    disc.fill(Qt::transparent);
    QPainter painter(&disc);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(20, 24, 30), 1.2));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(side, side) / 2, radius, radius);
    return disc;
}

void paintWaypoints(QPainter& painter, const Viewport& viewport, const Document& document)
{
    const Scenario& scenario = document.scenario();
    // A whole mission fits a laptop's screen at about eight pixels a cell, and needs its numbers.
    constexpr double legibleRadius = 7;
    const double radius =
        std::clamp(viewport.scale * 0.55, viewport.scale >= 7 ? legibleRadius : 2.5, 10.0);
    const QFont usual = painter.font();
    QFont digits = usual;
    digits.setPixelSize(qRound(radius * 1.15));
    digits.setBold(true);
    Labels labels(painter, viewport);
    const QImage disc = waypointDisc(radius, mark::waypoint, viewport.density);
    const QImage homeDisc = waypointDisc(radius, mark::selection, viewport.density);
    const QPoint toCorner =
        (QPointF(disc.width(), disc.height()) / (2 * viewport.density)).toPoint();
    const FloorId floor = document.currentFloor().id;
    const CellRect shown = viewport.cells().grown(1);
    painter.setPen(QColor(20, 24, 30));
    for (const Waypoint& waypoint : scenario.waypoints) {
        if (waypoint.floor != floor || !shown.contains(waypoint.cell))
            continue;
        const bool isHome = scenario.has(Feature::HomeWaypoint) && waypoint.id == homeWaypoint;
        const QPoint centre = viewport.toView(centreOf(waypoint.cell)).toPoint();
        painter.drawImage(centre - toCorner, isHome ? homeDisc : disc);
        if (radius >= legibleRadius) {
            painter.setFont(digits);
            painter.drawText(QRectF(centre, centre).adjusted(-20, -10, 20, 10), Qt::AlignCenter,
                             QString::number(waypoint.id.value));
            painter.setFont(usual);
        }
        if (viewport.scale >= 16 && labels.haveRoom()) {
            const QString name = scenario.shown(waypoint.name);
            labels.add(centre + QPointF(0, radius + 11),
                       isHome && name.isEmpty() ? Tr::tr("Home") : name);
        }
    }
}

void paintRegions(QPainter& painter, const Viewport& viewport, const Document& document)
{
    static constexpr QColor ink(120, 215, 255);
    Labels labels(painter, viewport);
    const FloorId floor = document.currentFloor().id;
    const CellRect shown = viewport.cells();
    for (const Region& region : document.scenario().regions) {
        const CellRect around = cellsAround(region.area);
        if (region.floor != floor || around.intersected(shown).isEmpty())
            continue;
        const QRectF frame = viewport.toView(around);
        if (frame.width() <= 8 && frame.height() <= 8) { // Too small to show a shape.
            painter.fillRect(frame.toAlignedRect(), withAlpha(ink, 170));
            continue;
        }
        // PERF: maps stack dozens of large regions, and tinting them all would also hide the
        // ground.
        const int fill = around.width <= 12 && around.height <= 12 ? 30 : 0;
        std::visit(
            Overloaded{[&](const Box& box) { drawFrame(painter, viewport.toView(box), ink, fill); },
                       [&](const Circle& circle) {
                           const double radius = circle.radius * viewport.scale / cellSpan;
                           painter.setPen(QPen(ink, 1));
                           painter.setBrush(fill > 0 ? QBrush(withAlpha(ink, fill)) : QBrush());
                           painter.drawEllipse(viewport.toView(circle.centre), radius, radius);
                       },
                       [&](const PaintedCells& painted) {
                           drawCells(painter, viewport, painted.cells, ink, 30);
                       }},
            region.area);
        if (frame.width() >= 36 && labels.haveRoom())
            labels.add({frame.center().x(), frame.top() + 11},
                       document.scenario().shown(region.name), QColor(16, 62, 88, 210));
    }
}

} // namespace

void installPlaceOverlays(MapWorkbench& workbench)
{
    const auto add = [&](const QByteArray& id, const QString& title, GameFilter games, int height,
                         decltype(Overlay::paint) paint) {
        addSwitchedOverlay(
            workbench,
            {.id = id, .title = title, .section = 30, .available = {When::Editing, games}}, true,
            height, std::move(paint));
    };
    add("view.waypoints", Tr::tr("Waypoints"), Feature::Waypoints, 60, paintWaypoints);
    add("view.regions", Tr::tr("Regions"), {}, 45, paintRegions);
}

} // namespace sortie
