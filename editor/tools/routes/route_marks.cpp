#include "editor/tools/routes/route_marks.h"

#include "core/model/tr.h"
#include "editor/canvas/marks.h"

#include <QPainter>

namespace sortie {
namespace {

void drawRouteArrows(QPainter& painter, const QPolygonF& line, const QColor& colour)
{
    constexpr double spacing = 90;
    painter.setPen(QPen(QColor(0, 0, 0, 150), 1));
    painter.setBrush(colour);
    double untilNext = spacing / 3;
    for (qsizetype point = 1; point < line.size(); ++point) {
        const QLineF part(line[point - 1], line[point]);
        for (; untilNext < part.length(); untilNext += spacing) {
            const QPointF at = part.pointAt(untilNext / part.length());
            const QTransform place =
                QTransform::fromTranslate(at.x(), at.y()).rotate(-part.angle());
            painter.drawPolygon(place.map(QPolygonF{{7, 0}, {-5, -6}, {-2, 0}, {-5, 6}}));
        }
        untilNext -= part.length();
    }
}

void drawRouteLeg(QPainter& painter, const Viewport& viewport, const RouteLeg& leg)
{
    QPolygonF line;
    for (const Cell cell : leg.cells)
        line << viewport.toView(cell).center();
    const QColor colour = leg.kind == RouteLeg::Kind::Blocked ? mark::refused : mark::accent;
    const bool firm = leg.kind == RouteLeg::Kind::Way;
    painter.setPen(
        QPen(QColor(0, 0, 0, firm ? 150 : 70), 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(
        QPen(colour, 2.5, firm ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    drawRouteArrows(painter, line, colour);
}

} // namespace

void drawRoute(QPainter& painter, const Viewport& viewport, const Route& route)
{
    for (const RouteLeg& leg : route.legs)
        drawRouteLeg(painter, viewport, leg);
    const auto drawPlace = [&](Cell cell, const QString& text, const QColor& colour) {
        const QRectF frame = viewport.toView(cell);
        drawFrame(painter, frame.adjusted(-2, -2, 2, 2), colour, 0);
        drawLabel(painter, {frame.center().x(), frame.top() - 13}, text, colour);
    };

    std::map<Cell, QStringList> labels;
    std::map<Cell, QColor> colours;
    const auto note = [&](Cell cell, const QString& text, const QColor& colour) {
        labels[cell] << text;
        colours[cell] = colour;
    };
    if (route.entry) {
        note(route.entry->cell,
             route.entry->random ? Tr::tr("Enters along this edge") : Tr::tr("Enters"),
             route.entry->blocked ? mark::refused : mark::allowed);
    } else if (route.origin) {
        note(*route.origin, Tr::tr("Starts"), mark::allowed);
    }
    for (const RouteStop& stop : route.stops)
        note(stop.cell, QString::number(stop.step + 1),
             stop.attacks ? mark::refused : mark::accent);
    for (const auto& [cell, texts] : labels)
        drawPlace(cell, texts.join(" · "), colours[cell]);
}

} // namespace sortie
