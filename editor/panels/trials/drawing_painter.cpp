#include "editor/panels/trials/drawing_painter.h"

#include "core/model/overloaded.h"
#include "core/model/tr.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QPainter>

namespace sortie {

QColor colourOfInk(trials::Ink ink, const QPalette& palette)
{
    using enum trials::Ink;
    switch (ink) {
    case Text:
        return palette.text().color();
    case Faint:
        return palette.placeholderText().color();
    case Paper:
        return palette.base().color();
    case Accent:
        return severityColour(Severity::Note);
    case Good:
        return successColour();
    case Bad:
        return severityColour(Severity::Error);
    case Caution:
        return severityColour(Severity::Warning);
    case Rule:
    case Neutral:
        break;
    }
    return palette.mid().color();
}

void paintDrawing(QPainter& painter, const trials::Drawing& drawing, const QRectF& shown,
                  const QPalette& palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(trials::letterHeight);
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    for (const trials::Shape& shape : drawing.shapes) {
        QColor colour =
            std::visit(Overloaded{[&](trials::Ink ink) { return colourOfInk(ink, palette); },
                                  [](Colour own) { return QColor(own.rgb); }},
                       shape.paint.colour);
        colour.setAlphaF(static_cast<float>(shape.paint.opacity));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        std::visit(Overloaded{
                       [&](const trials::Block& block) {
                           if (block.area.intersects(shown))
                               painter.drawRoundedRect(block.area, block.radius, block.radius);
                       },
                       [&](const trials::Stroke& stroke) {
                           painter.setPen(QPen(colour, stroke.width,
                                               stroke.isDashed ? Qt::DashLine : Qt::SolidLine,
                                               Qt::FlatCap, Qt::RoundJoin));
                           painter.drawPolyline(stroke.points.data(),
                                                static_cast<int>(stroke.points.size()));
                       },
                       [&](const trials::Polygon& polygon) {
                           painter.drawPolygon(polygon.points.data(),
                                               static_cast<int>(polygon.points.size()));
                       },
                       [&](const trials::Label& label) {
                           if (!label.area.intersects(shown))
                               return;
                           painter.setPen(colour);
                           painter.drawText(
                               label.area,
                               label.alignment | Qt::AlignVCenter | Qt::TextSingleLine
                                   | Qt::TextDontClip,
                               metrics.elidedText(label.text, Qt::ElideRight, label.area.width()));
                       },
                   },
                   shape.form);
    }
    painter.restore();
}

QString toolTipOf(const trials::Hotspot& hotspot)
{
    const bool plays = hotspot.link && hotspot.link->moment;
    return plainToolTip(plays ? Tr::tr("%1: click to play it").arg(hotspot.tip) : hotspot.tip);
}

} // namespace sortie
