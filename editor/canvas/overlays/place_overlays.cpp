// Waypoints, starts and regions, and the names of objects that have no picture.

#include "core/edit/places.h"
#include "core/model/overloaded.h"
#include "core/model/tr.h"
#include "core/rules/starts.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"
#include "editor/render/drawn_object.h"
#include "editor/render/renderer.h"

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
        if (waypoint.floor != floor || !shown.contains(waypoint.cell)
            || isStart(scenario, waypoint.id))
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

void paintStarts(QPainter& painter, const Viewport& viewport, const Document& document)
{
    const Scenario& scenario = document.scenario();
    const double radius = std::clamp(viewport.scale * 1.1, 13.0, 22.0);
    const QFont usual = painter.font();
    QFont digits = usual;
    digits.setPixelSize(qRound(radius * 0.95));
    digits.setBold(true);
    for (const Waypoint& start : scenario.waypoints) {
        if (!isStart(scenario, start.id))
            continue;
        const QColor colour = colourOfHouse(document.rules(), {firstSeat.value + start.id.value});
        const QPointF centre = viewport.toView(centreOf(start.cell));
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(colour);
        painter.drawPolygon(
            QPolygonF({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}).translated(centre));
        painter.setPen(qGray(colour.rgb()) > 130 ? QColor(20, 24, 30) : Qt::white);
        painter.setFont(digits);
        painter.drawText(QRectF(centre, centre).adjusted(-radius, -radius, radius, radius),
                         Qt::AlignCenter, QString::number(start.id.value + 1));
        painter.setFont(usual);
        if (const Text& team = scenario.settings.startTeams.at(start.id.value); !team.isEmpty())
            drawLabel(painter, centre + QPointF(0, radius + 12),
                      Tr::tr("Team %1", "of players").arg(scenario.shown(team).left(1)));
    }
}

void paintUndefinedTypes(QPainter& painter, const Viewport& viewport, const Document& document)
{
    if (document.scenario().modTypes.empty())
        return;
    Labels labels(painter, viewport);
    for (const ObjectId id :
         document.renderer().objectsIn(document.currentFloor().id, viewport.shown())) {
        const PlacedObject& object = document.scenario().objects[id];
        if (const ObjectType* type = document.rules().findType(object.type);
            type && type->has(Trait::Undefined))
            labels.add(viewport.toView(document.renderer().boundsOf(object)).center(),
                       type->name.key);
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
    workbench.canvas().addOverlay({62, {When::Editing, Feature::Skirmish}, paintStarts});
    workbench.canvas().addOverlay({.height = 48, .paint = paintUndefinedTypes});
    add("view.regions", Tr::tr("Regions"), {}, 45, paintRegions);
}

} // namespace sortie
