#include "editor/panels/compare/difference_marks.h"

#include "editor/canvas/marks.h"

#include <QPainter>

namespace sortie {

QColor differenceColour(Difference::Kind kind)
{
    if (kind == Difference::Kind::Changed)
        return mark::waypoint;
    return kind == Difference::Kind::Added ? mark::allowed : mark::refused;
}

DifferenceMarks::DifferenceMarks(const Scenario& scenario,
                                 const std::vector<Difference>& differences)
{
    for (const Difference& difference : differences) {
        const Floor* floor = scenario.floors.find(difference.floor);
        if (!floor || difference.cells.empty())
            continue;
        QImage& mask = m_masks[floor->id];
        if (mask.isNull()) {
            mask = QImage(floor->width, floor->height, QImage::Format_ARGB32);
            mask.fill(Qt::transparent);
        }
        const QRgb tint = withAlpha(differenceColour(difference.kind), 120).rgba();
        for (const Cell cell : difference.cells) {
            if (mask.valid(cell.x, cell.y))
                mask.setPixel(cell.x, cell.y, tint);
        }
    }
}

void DifferenceMarks::paint(QPainter& painter, const Viewport& viewport, FloorId floor) const
{
    const auto mask = m_masks.find(floor);
    if (mask == m_masks.end())
        return;
    const QRect shown = viewport.shown().toAlignedRect() & mask->second.rect();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(viewport.toView(QRectF(shown)), mask->second, shown);
    painter.restore();
}

} // namespace sortie
