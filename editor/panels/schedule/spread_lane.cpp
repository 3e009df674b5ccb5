#include "editor/panels/schedule/spread_lane.h"

#include "core/model/tr.h"
#include "core/rules/vocabulary/phrases.h"
#include "editor/canvas/map_workbench.h"
#include "editor/panels/trials/drawing_painter.h"
#include "editor/play/play_mode.h"

#include <QPainter>
#include <QWidget>

namespace sortie {
namespace {

constexpr int spreadTitleHeight = 22;

} // namespace

const trials::Figures* SpreadLane::figures() const
{
    const TrialRunner::SharedReport report = m_trials.report();
    return report ? report->on(m_trials.play().workbench().difficulty()) : nullptr;
}

trials::Drawing SpreadLane::drawing(const trials::TimeAxis& axis) const
{
    return figures() ? drawSpreadsOn(axis, {*m_trials.report(), *figures()}) : trials::Drawing();
}

int SpreadLane::height() const
{
    const int rows = qRound(drawing({}).size.height());
    return rows > 0 ? spreadTitleHeight + rows : 0;
}

int SpreadLane::lastFrame() const
{
    int last = 0;
    for (size_t row = 0; figures() && row < figures()->triggers.size(); ++row)
        last = std::max(last, figures()->triggers[row].fired.latest().frame);
    return last;
}

void SpreadLane::paint(QPainter& painter, const Place& place, const QWidget& view) const
{
    const trials::Drawing rows = drawing(place.axis);
    if (rows.shapes.empty())
        return;
    const QRect title(0, place.top, view.width(), spreadTitleHeight);
    painter.fillRect(title, view.palette().window());
    painter.setPen(view.palette().placeholderText().color());
    painter.drawText(title.adjusted(6, 0, 0, 0), Qt::AlignVCenter,
                     (m_trials.isStale() ? Tr::tr("First firings in the trial, before your edits")
                                         : Tr::tr("First firings in the trial"))
                         + (m_trials.report()->rules->has(Feature::Difficulty)
                                ? " · " + difficultyTitle(figures()->difficulty)
                                : QString()));
    const QPoint corner(0, place.top + spreadTitleHeight);
    painter.translate(corner);
    paintDrawing(painter, rows, view.rect().translated(-corner), view.palette());
    painter.translate(-corner);
}

std::optional<trials::Hotspot> SpreadLane::hotspotAt(QPoint position, const Place& place) const
{
    const trials::Drawing rows = drawing(place.axis);
    const trials::Hotspot* hotspot =
        rows.hotspotAt(position - QPoint(0, place.top + spreadTitleHeight));
    return hotspot ? std::optional(*hotspot) : std::nullopt;
}

QString SpreadLane::toolTipAt(QPoint position, const Place& place) const
{
    const auto hotspot = hotspotAt(position, place);
    return hotspot ? toolTipOf(*hotspot) : QString();
}

bool SpreadLane::click(QPoint position, const Place& place)
{
    const auto hotspot = hotspotAt(position, place);
    if (hotspot && hotspot->link)
        m_trials.open(*hotspot->link);
    return hotspot && hotspot->link;
}

} // namespace sortie
