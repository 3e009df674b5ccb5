#include "editor/panels/trials/report_view.h"

#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/panels/trials/drawing_painter.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace sortie {
namespace {

constexpr int reportMargin = 12;
constexpr int paragraphFlags = Qt::TextWordWrap | Qt::AlignTop;

} // namespace

ReportView::ReportView()
{
    setAccessibleName(Tr::tr("Report"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
}

void ReportView::showItems(Source source)
{
    m_source = std::move(source);
    layOut();
}

double ReportView::scale() const
{
    return std::max(1.0, static_cast<double>(fontInfo().pixelSize()) / trials::letterHeight);
}

QFont ReportView::fontOf(const trials::Paragraph& paragraph) const
{
    QFont own = font();
    if (paragraph.style == trials::Paragraph::Style::Strong || paragraph.isHeading())
        own.setWeight(QFont::DemiBold);
    own.setUnderline(paragraph.link.has_value());
    return own;
}

void ReportView::layOut()
{
    constexpr int leastWidth = 320;
    const double width = std::max(leastWidth, viewport()->width() - 2 * reportMargin);
    m_items.clear();
    m_hotspots.clear();
    m_current.reset();
    QStringList words;
    double top = 8;
    for (trials::Item& item : m_source ? m_source(width / scale()) : trials::Items()) {
        QRectF area(reportMargin, top, width, 0);
        if (const auto* paragraph = std::get_if<trials::Paragraph>(&item)) {
            area.moveTop(top + (paragraph->isHeading() && !m_items.empty() ? 6 : 0));
            area.setHeight(QFontMetrics(fontOf(*paragraph))
                               .boundingRect(area.toRect(), paragraphFlags, paragraph->text)
                               .height());
            if (paragraph->link)
                m_hotspots.push_back({area, Tr::tr("Click to see it"), paragraph->link});
            words << paragraph->text;
        } else {
            const auto& drawing = std::get<trials::Drawing>(item);
            area.setHeight(std::ceil(drawing.size.height() * scale()) + 2);
            for (trials::Hotspot hotspot : drawing.hotspots) {
                hotspot.area = {area.topLeft() + hotspot.area.topLeft() * scale(),
                                hotspot.area.size() * scale()};
                m_hotspots.push_back(std::move(hotspot));
            }
            words << drawing.lines;
        }
        top = area.bottom() + 4;
        m_items.push_back({std::move(item), area});
    }
    setAccessibleDescription(words.join('\n'));
    verticalScrollBar()->setRange(0, std::max(0, qRound(top) + 4 - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(fontMetrics().height() + 4);
    viewport()->update();
}

void ReportView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    const QRectF shown = viewport()->rect().translated(0, verticalScrollBar()->value());
    painter.translate(-shown.topLeft());
    for (const Placed& placed : m_items) {
        if (!placed.area.intersects(shown))
            continue;
        painter.save();
        if (const auto* paragraph = std::get_if<trials::Paragraph>(&placed.item)) {
            painter.setFont(fontOf(*paragraph));
            painter.setPen(colourOfInk(paragraph->ink, palette()));
            painter.drawText(placed.area, paragraphFlags, paragraph->text);
        } else {
            painter.translate(placed.area.topLeft());
            painter.scale(scale(), scale());
            paintDrawing(painter, std::get<trials::Drawing>(placed.item),
                         painter.transform().inverted().mapRect(QRectF(viewport()->rect())),
                         palette());
        }
        painter.restore();
    }
    if (m_current) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(withAlpha(palette().text().color(), 150));
        painter.setBrush(withAlpha(palette().text().color(), 20));
        painter.drawRoundedRect(m_hotspots[*m_current].area.translated(-0.5, -0.5), 3, 3);
    }
}

void ReportView::resizeEvent(QResizeEvent* /*event*/)
{
    layOut();
}

std::optional<size_t> ReportView::hotspotAt(QPointF position) const
{
    position.ry() += verticalScrollBar()->value();
    const auto found = std::ranges::find_if(m_hotspots, [&](const trials::Hotspot& hotspot) {
        return hotspot.area.contains(position);
    });
    return found == m_hotspots.end() ? std::nullopt
                                     : std::optional<size_t>(found - m_hotspots.begin());
}

void ReportView::setCurrent(std::optional<size_t> hotspot)
{
    if (hotspot && !m_hotspots[*hotspot].link)
        hotspot.reset();
    if (std::exchange(m_current, hotspot) != hotspot)
        viewport()->update();
}

void ReportView::followCurrent()
{
    // A copy, since the page may be laid out anew meanwhile.
    if (m_current)
        emit followed(trials::Link(*m_hotspots[*m_current].link));
}

void ReportView::mouseMoveEvent(QMouseEvent* event)
{
    setCurrent(hotspotAt(event->position()));
    viewport()->setCursor(m_current ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ReportView::mousePressEvent(QMouseEvent* event)
{
    setCurrent(hotspotAt(event->position()));
    if (event->button() == Qt::LeftButton)
        followCurrent();
}

void ReportView::moveCurrent(int way)
{
    auto next = m_current ? static_cast<std::ptrdiff_t>(*m_current) + way : 0;
    while (next >= 0 && next < std::ssize(m_hotspots) && !m_hotspots[next].link)
        next += way;
    if (next < 0 || next >= std::ssize(m_hotspots))
        return;
    setCurrent(next);
    const QRect area = m_hotspots[next].area.toRect();
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(std::min(area.top() - reportMargin,
                          std::max(bar.value(), area.bottom() + reportMargin - bar.pageStep())));
    QToolTip::showText(viewport()->mapToGlobal(area.bottomLeft() - QPoint(0, bar.value())),
                       toolTipOf(m_hotspots[next]), this);
}

void ReportView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        moveCurrent(event->key() == Qt::Key_Left ? -1 : 1);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        followCurrent();
    else
        QAbstractScrollArea::keyPressEvent(event);
}

bool ReportView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        setCurrent({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<size_t> hotspot = hotspotAt(help->pos());
    QToolTip::showText(help->globalPos(), hotspot ? toolTipOf(m_hotspots[*hotspot]) : QString());
    return true;
}

} // namespace sortie
