// What the rules make of the map: passability, zones, ranges and power.

#include "core/model/tr.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/placement.h"
#include "core/world/survey.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/ground_tint.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"

#include <QPainter>

#include <span>

namespace sortie {
namespace {

constexpr int tintAlpha = 105;
constexpr QColor blockedTint(255, 50, 50);
constexpr QColor waterTint(60, 120, 255);
constexpr QColor footTint(255, 214, 0);
constexpr QColor sightTint(255, 244, 170);

QColor passabilityAt(const Ground& ground, Cell cell)
{
    if (ground.isPassable(cell, Locomotion::Wheel))
        return Qt::transparent;
    if (ground.isPassable(cell, Locomotion::Foot) || ground.isPassable(cell, Locomotion::Track))
        return withAlpha(footTint, tintAlpha);
    return withAlpha(ground.isPassable(cell, Locomotion::Float) ? waterTint : blockedTint,
                     tintAlpha);
}

QColor zoneColourAt(const Ground& ground, Cell cell)
{
    constexpr int goldenAngle = 137;
    if (const ZoneId land = ground.zoneAt(cell, ZoneKind::Normal); land != noZone)
        return QColor::fromHsv((land.value * goldenAngle + 270) % 360, 220, 255, tintAlpha);
    if (const ZoneId water = ground.zoneAt(cell, ZoneKind::Water); water != noZone)
        return QColor::fromHsv(170 + water.value * goldenAngle % 90, 255, 255, tintAlpha);
    return {0, 0, 0, tintAlpha};
}

/// Draws a plate that starts at `left`, and answers where the next may start.
QPointF drawKey(QPainter& painter, QPointF left, const QString& text, const QColor& colour)
{
    const double width = labelBox(painter, {}, text).width();
    drawLabel(painter, left + QPointF(width / 2, 0), text, colour);
    return left + QPointF(width + 6, 0);
}

/// The ground knows nothing of buildings.
void paintBuiltCells(QPainter& painter, const Viewport& viewport, const Document& document)
{
    const CellRect near = viewport.cells().grown(4);
    for (const PlacedObject& object : document.scenario().objects) {
        if (object.floor != document.currentFloor().id || !near.contains(object.cell()))
            continue;
        const ObjectType* type = document.rules().findType(object.type);
        if (!type || type->kind != ObjectKind::Building || type->has(Trait::Mine))
            continue;
        for (const Cell cell : footprintAt(*type, object.cell()))
            drawTint(painter, viewport.toView(cell).toRect(), withAlpha(blockedTint, tintAlpha));
    }
}

void paintPassabilityKey(QPainter& painter, const Viewport& viewport)
{
    QPointF next(10, viewport.size.height() - 18);
    next = drawKey(painter, next, Tr::tr("Impassable"), blockedTint);
    next = drawKey(painter, next, Tr::tr("Ships only"), waterTint);
    drawKey(painter, next, Tr::tr("No wheels"), footTint);
}

/// Of the selection, or with nothing selected of every object in sight.
void paintRanges(QPainter& painter, const Viewport& viewport, const Document& document)
{
    constexpr size_t mostRings = 150;
    std::vector<ObjectId> ids = document.selected<ObjectId>();
    if (ids.empty()) {
        for (const PlacedObject& object : document.scenario().objects) {
            if (object.house != noHouse && object.floor == document.currentFloor().id
                && viewport.cells().contains(object.cell()))
                ids.push_back(object.id);
        }
    }
    for (const ObjectId id : std::span(ids).first(std::min(ids.size(), mostRings))) {
        const PlacedObject& object = document.scenario().objects[id];
        const ObjectType* type = document.rules().findType(object.type);
        if (!type)
            continue;
        const QPointF centre = viewport.toView(object.position.moved(
            (type->width - 1) * cellSpan / 2, (type->height - 1) * cellSpan / 2));
        const auto ring = [&](double cells, const QPen& pen) {
            painter.setPen(pen);
            painter.drawEllipse(centre, cells * viewport.scale, cells * viewport.scale);
        };
        ring(type->sight, QPen(sightTint, 1, Qt::DashLine));
        for (const auto& weapon : {type->primary, type->secondary}) {
            if (weapon)
                ring(document.rules().weapon(*weapon).range / double{cellSpan},
                     QPen(mark::refused, 1));
        }
    }
    const QPointF next =
        drawKey(painter, QPointF(10, viewport.size.height() - 42), Tr::tr("Sight"), sightTint);
    drawKey(painter, next, Tr::tr("Weapon range"), mark::refused);
}

void paintPower(QPainter& painter, const Viewport& /*viewport*/, const Document& document)
{
    const Sentences words(document.scenario(), document.rules());
    QPointF row(10, 18);
    for (const HouseType& house : document.rules().houses) {
        const auto [output, drain] =
            powerBalanceOf(house.id, document.scenario(), document.rules());
        if (output == 0 && drain == 0)
            continue;
        const QPointF next = drawKey(painter, row, words.name(house.id), house.colour.rgb);
        drawKey(painter, next, Tr::tr("Power: uses %1 of %2").arg(drain).arg(output),
                drain > output ? QColor(190, 36, 40) : QColor(24, 110, 60));
        row.ry() += painter.fontMetrics().height() + 8;
    }
    if (row.y() == 18)
        drawKey(painter, row, Tr::tr("No building makes or uses power."), QColor(20, 24, 30, 210));
}

} // namespace

void installSurveyOverlays(MapWorkbench& workbench)
{
    const auto add = [&](const QString& name, const QString& title, Qt::Key key, int height,
                         decltype(Overlay::paint) paint) {
        addSwitchedOverlay(workbench,
                           {"view." + name.toUtf8(),
                            title,
                            Menu::View,
                            31,
                            Qt::ALT | key,
                            name,
                            Toolbar::View,
                            {When::Editing, Feature::Passability}},
                           false, height, std::move(paint));
    };
    add("passability", Tr::tr("Passability"), Qt::Key_1, 28,
        [tint = GroundTint()](QPainter& painter, const Viewport& viewport,
                              const Document& document) mutable {
            tint.paint(painter, viewport, document, 0, passabilityAt);
            paintBuiltCells(painter, viewport, document);
            painter.setRenderHint(QPainter::Antialiasing);
            paintPassabilityKey(painter, viewport);
        });
    add("zones", Tr::tr("Movement Zones"), Qt::Key_2, 10,
        [tint = GroundTint()](QPainter& painter, const Viewport& viewport,
                              const Document& document) mutable {
            tint.paint(painter, viewport, document, 0, zoneColourAt);
        });
    add("range", Tr::tr("Sight and Weapon Range"), Qt::Key_3, 65, paintRanges);
    add("power", Tr::tr("Power Balance"), Qt::Key_4, 80, paintPower);
}

} // namespace sortie
