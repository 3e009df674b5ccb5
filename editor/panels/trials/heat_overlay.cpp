#include "editor/panels/trials/heat_overlay.h"

#include "core/model/tr.h"
#include "editor/render/trial_pictures.h"
#include "editor/render/viewport.h"

#include <QPainter>

namespace sortie {

void HeatOverlay::show(Source source)
{
    if (source != m_source)
        m_floor.reset();
    m_source = std::move(source);
}

const trials::Figures* HeatOverlay::figures() const
{
    return m_source.report ? m_source.report->on(m_source.difficulty) : nullptr;
}

std::optional<Cell> HeatOverlay::hottestCell(FloorId floor) const
{
    const auto peak = figures() ? figures()->heat.peak(m_source.kind, floor) : trials::Heat::Peak();
    return peak.count > 0 ? std::optional(peak.where.cell) : std::nullopt;
}

void HeatOverlay::render(const Floor& floor)
{
    const trials::Figures& figures = *this->figures();
    const std::int64_t own = figures.heat.peak(m_source.kind, floor.id).count;
    std::int64_t peak = own;
    const trials::Figures* other =
        m_source.other ? m_source.other->on(m_source.difficulty) : nullptr;
    if (other && other->runCount() > 0)
        peak = std::max(peak, other->heat.peak(m_source.kind, floor.id).count * figures.runCount()
                                  / other->runCount());
    m_floor = floor.id;
    m_picture = heatImage(figures.heat, m_source.kind, floor.id, floor.rect(), peak);
    m_scale = own == 0 ? Tr::tr("Nowhere in these runs")
                       : Tr::tr("Up to %1").arg(rateText(m_source.kind, own, figures.runCount()));
    if (own > 0 && own < peak)
        m_scale = Tr::tr("%1, on the other report's scale").arg(m_scale);
}

void HeatOverlay::paint(QPainter& painter, const Viewport& viewport, const Floor& floor)
{
    if (!figures())
        return;
    if (m_floor != floor.id || m_picture.size() != QSize(floor.width, floor.height))
        render(floor);
    if (const CellRect shown = viewport.cells().intersected(floor.rect()); !shown.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(viewport.toView(shown), QColor(10, 12, 18, 90));
        painter.drawImage(viewport.toView(shown), m_picture,
                          QRect(shown.x, shown.y, shown.width, shown.height));
    }
}

void HeatOverlay::paintLegend(QPainter& painter, const Viewport& viewport) const
{
    if (!figures())
        return;
    const QString title = m_source.isEarlier ? Tr::tr("Before: %1").arg(titleOf(m_source.kind))
                                             : titleOf(m_source.kind);
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    const int width =
        std::max({140, metrics.horizontalAdvance(title), metrics.horizontalAdvance(m_scale)});
    const QRect inside(18, viewport.size.height() - 2 * line - 30, width, 2 * line + 14);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 24, 30, 220));
    painter.drawRoundedRect(inside.adjusted(-8, -6, 8, 6), 5, 5);
    QLinearGradient ramp(inside.topLeft(), inside.topRight());
    for (int step = 0; step <= 6; ++step)
        ramp.setColorAt(step / 6.0, heatColour(step / 6.0));
    painter.fillRect(inside.left(), inside.top() + line + 3, width, 8, ramp);
    painter.setPen(Qt::white);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, title);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignBottom, m_scale);
}

} // namespace sortie
