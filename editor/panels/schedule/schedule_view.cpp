#include "editor/panels/schedule/schedule_view.h"

#include "core/play/trace_text.h"
#include "core/rules/vocabulary/event_words.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace sortie {
namespace {

constexpr int laneTitleWidth = 76;
constexpr int rulerHeight = 20;
constexpr int widestEntry = 170;

} // namespace

ScheduleView::ScheduleView(TrialRunner& trials)
    : m_workbench(trials.play().workbench()), m_spreads(trials)
{
    setAccessibleName(Tr::tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
}

void ScheduleView::showSchedule(std::vector<ScheduledAction> schedule)
{
    m_schedule = std::move(schedule);
    std::erase_if(m_selected, [&](ActionRef action) {
        return std::ranges::count(m_schedule, action, &ScheduledAction::action) == 0;
    });
    m_strongest = 1;
    for (const ScheduledAction& entry : m_schedule)
        m_strongest = std::max(m_strongest, entry.strength);
    layOut();
}

void ScheduleView::zoom(double factor)
{
    m_pixelsPerFrame = std::clamp(m_pixelsPerFrame * factor, 0.002, 1.0);
    const int left = horizontalScrollBar()->value();
    layOut();
    horizontalScrollBar()->setValue(qRound(left * factor));
}

void ScheduleView::fit()
{
    int last = std::max(20 * framesPerTimeUnit, m_spreads.lastFrame());
    for (const ScheduledAction& entry : m_schedule)
        last = std::max(last, entry.isRepeat ? 0 : entry.frame + entry.length);
    zoom(std::max(100, viewport()->width() - laneTitleWidth - widestEntry)
         / (last * m_pixelsPerFrame));
}

int ScheduleView::xOf(int frame) const
{
    return laneTitleWidth + 6 + qRound(frame * m_pixelsPerFrame);
}

QPoint ScheduleView::scrolled() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value()};
}

SpreadLane::Place ScheduleView::placeOfSpreads() const
{
    return {{laneTitleWidth, static_cast<double>(viewport()->width()),
             static_cast<double>(xOf(0) - scrolled().x()), m_pixelsPerFrame},
            m_spreadsTop - scrolled().y()};
}

QString ScheduleView::captionOf(const ScheduledAction& entry) const
{
    return entry.strength > 0 ? QString("%1  $%2").arg(entry.label, QString::number(entry.strength))
                              : entry.label;
}

/// Entries that would overlap go into further rows of their lane.
void ScheduleView::layOut()
{
    const int rowHeight = fontMetrics().height() + 9;
    std::set<HouseId> houses;
    for (const ScheduledAction& entry : m_schedule)
        houses.insert(entry.house);
    m_boxes.assign(m_schedule.size(), {});
    m_lanes.clear();
    QRect extent(0, 0, 1, rulerHeight);
    for (const HouseId house : houses) {
        const int top = extent.bottom() + 1;
        std::vector<int> rowEnds;
        for (size_t position = 0; position < m_schedule.size(); ++position) {
            const ScheduledAction& entry = m_schedule[position];
            if (entry.house != house)
                continue;
            const int left = xOf(entry.frame);
            const int width = std::max(
                xOf(entry.frame + entry.length) - left,
                std::min(widestEntry, fontMetrics().horizontalAdvance(captionOf(entry)) + 14));
            auto row = std::ranges::find_if(rowEnds, [&](int end) { return end < left; });
            if (row == rowEnds.end())
                row = rowEnds.insert(row, 0);
            *row = left + width;
            m_boxes[position] = {left,
                                 top + 3 + static_cast<int>(row - rowEnds.begin()) * rowHeight,
                                 width, rowHeight - 3};
            extent |= m_boxes[position].adjusted(0, 0, widestEntry, 3);
        }
        m_lanes.push_back({house, top, extent.bottom() + 1 - top});
    }
    m_spreadsTop = extent.bottom() + 1;
    extent |= QRect(0, m_spreadsTop, xOf(m_spreads.lastFrame()) + widestEntry, m_spreads.height());
    horizontalScrollBar()->setRange(0, std::max(0, extent.width() - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(0, extent.height() - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(rowHeight);
    viewport()->update();
}

QRect ScheduleView::boxOf(ActionRef action) const
{
    const auto found = std::ranges::find(m_schedule, action, &ScheduledAction::action);
    return found == m_schedule.end() ? QRect()
                                     : m_boxes[found - m_schedule.begin()].translated(-scrolled());
}

const ScheduledAction* ScheduleView::entryAt(QPoint position) const
{
    const auto found = std::ranges::find_if(
        m_boxes, [&](QRect box) { return box.contains(position + scrolled()); });
    return found == m_boxes.end() || position.x() < laneTitleWidth
               ? nullptr
               : &m_schedule[found - m_boxes.begin()];
}

void ScheduleView::retimeSelection(const std::function<int(int)>& moved)
{
    std::map<ActionRef, int> shifts;
    for (const ScheduledAction& entry : m_schedule) {
        if (!entry.isRepeat && (m_selected.empty() || m_selected.contains(entry.action)))
            shifts.emplace(entry.action, std::max(0, moved(entry.frame)) - entry.frame);
    }
    Document& document = *m_workbench.document();
    const Scenario before = document.scenario();
    document.edit(Tr::tr("Change times"),
                  [&](Scenario& scenario) { retime(scenario, m_workbench.difficulty(), shifts); });
    const auto isMoved = [](const auto& shift) {
        return std::abs(shift.second) >= framesPerTimeUnit;
    };
    if (document.scenario() == before && std::ranges::any_of(shifts, isMoved))
        m_workbench.showStatus(
            Tr::tr("Play decides when that happens, so it cannot come earlier."));
}

void ScheduleView::paintRuler(QPainter& painter) const
{
    const Rules& rules = m_workbench.document()->rules();
    int step = 0;
    for (const int units : {1, 5, 10, 20, 50, 100, 300, 600}) {
        if (step * m_pixelsPerFrame < 56)
            step = units * framesPerTimeUnit;
    }
    painter.fillRect(0, 0, viewport()->width(), rulerHeight, palette().window());
    for (int frame = 0; xOf(frame) - scrolled().x() < viewport()->width(); frame += step) {
        const int x = xOf(frame) - scrolled().x();
        if (x < laneTitleWidth)
            continue;
        painter.setPen(withAlpha(palette().text().color(), 30));
        painter.drawLine(x, rulerHeight - 5, x, viewport()->height());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(x + 3, rulerHeight - 6, frameClock(frame, rules));
    }
}

void ScheduleView::paintEntry(QPainter& painter, const ScheduledAction& entry, QRect box) const
{
    const HouseType* house = m_workbench.document()->rules().findHouse(entry.house);
    const QColor colour = house ? QColor(house->colour.rgb)
                          : entry.kind == ScheduledAction::Kind::Message
                              ? severityColour(Severity::Note)
                              : severityColour(Severity::Warning);
    const bool isSelected = m_selected.contains(entry.action);
    painter.setOpacity(entry.isRepeat ? 0.55 : 1);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(QPen(isSelected ? palette().text().color() : colour, isSelected ? 2 : 1,
                        entry.isFixed ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(withAlpha(colour, isSelected ? 90 : 40));
    painter.drawRoundedRect(box, 3, 3);
    painter.fillRect(box.left(), box.top(), 3, box.height(), colour);
    const auto share = static_cast<int>(std::int64_t{box.width()} * entry.strength / m_strongest);
    painter.fillRect(box.left(), box.bottom() - 2, share, 3, colour);
    painter.setPen(palette().text().color());
    const QRect words = box.adjusted(7, 0, -3, -2);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(captionOf(entry),
                                              entry.strength > 0 ? Qt::ElideMiddle : Qt::ElideRight,
                                              words.width()));
    painter.setOpacity(1);
}

void ScheduleView::paintEvent(QPaintEvent* /*event*/)
{
    const Document* document = m_workbench.document();
    if (!document || (m_schedule.empty() && m_spreads.height() == 0))
        return paintEmptyNote(*this, Tr::tr("Waves, reinforcements, messages and the timer show "
                                            "here. Those that depend on play come after a run."));
    QPainter painter(viewport());
    paintRuler(painter);
    painter.setClipRect(viewport()->rect().adjusted(0, rulerHeight, 0, 0));
    painter.setRenderHint(QPainter::Antialiasing);
    const int dragged = m_pressedAt && m_dragsEntries ? m_draggedTo.x() - m_pressedAt->x() : 0;
    for (size_t position = 0; position < m_schedule.size(); ++position) {
        const ScheduledAction& entry = m_schedule[position];
        const int shift = m_selected.contains(entry.action) && !entry.isRepeat ? dragged : 0;
        paintEntry(painter, entry, m_boxes[position].translated(QPoint(shift, 0) - scrolled()));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(0, 0, laneTitleWidth, viewport()->height(), palette().window());
    const Sentences words(document->scenario(), document->rules());
    for (const Lane& lane : m_lanes) {
        const QRect title(6, lane.top - scrolled().y(), laneTitleWidth - 8, lane.height);
        painter.setPen(palette().text().color());
        painter.drawText(title.adjusted(0, 6, 0, 0), Qt::AlignTop,
                         lane.house == noHouse ? Tr::tr("Mission") : words.name(lane.house));
        painter.setPen(palette().mid().color());
        painter.drawLine(0, title.bottom(), viewport()->width(), title.bottom());
    }
    m_spreads.paint(painter, placeOfSpreads(), *viewport());
    if (m_pressedAt && !m_dragsEntries)
        sortie::drawFrame(painter, QRect(*m_pressedAt, m_draggedTo).normalized(), mark::accent);
}

void ScheduleView::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

void ScheduleView::selectTriggers()
{
    Document& document = *m_workbench.document();
    Selection triggers;
    for (const ActionRef action : m_selected) {
        if (document.scenario().triggers.contains(action.trigger)
            && (triggers.empty() || triggers.back() != ElementRef(action.trigger)))
            triggers.emplace_back(action.trigger);
    }
    document.select(std::move(triggers));
    viewport()->update();
}

void ScheduleView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_spreads.click(event->pos(), placeOfSpreads())
        || m_schedule.empty())
        return;
    const ScheduledAction* entry = entryAt(event->pos());
    const bool adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool wasSelected = entry && m_selected.contains(entry->action);
    if (!adds && !wasSelected)
        m_selected.clear();
    if (entry && adds && wasSelected)
        m_selected.erase(entry->action);
    else if (entry)
        m_selected.insert(entry->action);
    m_pressedAt = m_draggedTo = event->pos();
    m_dragsEntries = entry != nullptr;
    selectTriggers();
}

void ScheduleView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt)
        return;
    m_draggedTo = event->pos();
    viewport()->update();
    if (!m_dragsEntries)
        return;
    const int units =
        qRound((m_draggedTo.x() - m_pressedAt->x()) / m_pixelsPerFrame / framesPerTimeUnit);
    m_workbench.showStatus(
        (units < 0 ? Tr::tr("%1 earlier") : Tr::tr("%1 later"))
            .arg(frameClock(std::abs(units) * framesPerTimeUnit, m_workbench.document()->rules())));
}

void ScheduleView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<QPoint> start = std::exchange(m_pressedAt, {});
    viewport()->update();
    if (!start || (event->pos() - *start).manhattanLength() < QApplication::startDragDistance() / 2)
        return;
    if (m_dragsEntries) {
        const int shift = qRound((event->pos().x() - start->x()) / m_pixelsPerFrame);
        if (!m_selected.empty())
            retimeSelection([shift](int frame) { return frame + shift; });
        return;
    }
    const QRect band = QRect(*start, event->pos()).normalized().translated(scrolled());
    for (size_t position = 0; position < m_schedule.size(); ++position) {
        if (band.intersects(m_boxes[position]))
            m_selected.insert(m_schedule[position].action);
    }
    selectTriggers();
}

void ScheduleView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::pow(1.2, event->angleDelta().y() / 120.0));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void ScheduleView::keyPressEvent(QKeyEvent* event)
{
    const int way = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (event->key() == Qt::Key_Escape) {
        m_pressedAt.reset();
        m_selected.clear();
        viewport()->update();
    } else if (way != 0 && !m_selected.empty()) {
        retimeSelection([way](int frame) { return frame + way * framesPerTimeUnit; });
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool ScheduleView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const ScheduledAction* entry = entryAt(help->pos());
    const Document* document = m_workbench.document();
    QStringList lines;
    if (entry && document && document->scenario().triggers.contains(entry->action.trigger)) {
        const Sentences words(document->scenario(), document->rules());
        const QString time = frameClock(entry->frame, document->rules());
        lines << Tr::tr("%1: %2").arg(
            entry->isFixed ? time : Tr::tr("%1 in the last run").arg(time), captionOf(*entry))
              << words.trigger(document->scenario().triggers[entry->action.trigger]);
    }
    QToolTip::showText(help->globalPos(), lines.isEmpty()
                                              ? m_spreads.toolTipAt(help->pos(), placeOfSpreads())
                                              : plainToolTip(lines.join('\n')));
    return true;
}

} // namespace sortie
