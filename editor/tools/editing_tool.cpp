#include "editor/tools/editing_tool.h"

#include "editor/canvas/marks.h"

namespace sortie {

LayerRef EditingTool::layer() const
{
    const Layer* current = document().currentLayer();
    return {floor().id, current ? current->id : terrainLayer};
}

std::optional<Pointer> EditingTool::hovered() const
{
    const std::optional<Pointer>& pointer = m_workbench.canvas().pointer();
    return pointer && floor().rect().contains(pointer->cell) ? pointer : std::nullopt;
}

CellRect EditingTool::brushAround(Cell centre) const
{
    const int size = m_toolSettings.brushSize(this);
    return {centre.x - (size - 1) / 2, centre.y - (size - 1) / 2, size, size};
}

EditDrag::EditDrag(Document& document, QString title, Builds builds, const Pointer& start,
                   Edit edit, Painter painter)
    : m_document(document), m_title(std::move(title)), m_builds(builds), m_edit(std::move(edit)),
      m_painter(std::move(painter)), m_gesture(document.beginGesture()),
      m_before(document.scenario()), m_drawn(m_before), m_start(start), m_latest(start)
{
    apply(start);
}

void EditDrag::move(const Pointer& pointer)
{
    apply(pointer);
}

void EditDrag::apply(const Pointer& pointer)
{
    const Pointer previous = std::exchange(m_latest, pointer);
    const Scenario last = m_drawn;
    if (m_builds == Builds::FromStart)
        m_drawn = m_before;
    m_edit(m_drawn, m_builds == Builds::FromStart ? m_start : previous, pointer);
    if (m_drawn != last)
        m_document.edit(
            m_title,
            [&](Scenario& scenario) { scenario = m_document.withCopies(m_drawn, m_before); },
            m_gesture);
}

void EditDrag::paint(QPainter& painter, const Viewport& viewport) const
{
    if (m_painter)
        m_painter(painter, viewport, m_start, m_latest);
}

FrameDrag::FrameDrag(const Pointer& start, CellRect within, Done done)
    : m_start(start.cell), m_end(start.cell), m_within(within), m_done(std::move(done))
{
}

void FrameDrag::finish(const Pointer& pointer)
{
    const CellRect cells = rectBetween(m_start, pointer.cell).intersected(m_within);
    if (!cells.isEmpty())
        m_done(cells);
}

void FrameDrag::paint(QPainter& painter, const Viewport& viewport) const
{
    drawMeasuredFrame(painter, viewport, rectBetween(m_start, m_end).intersected(m_within));
}

Qt::CursorShape resizingCursor(Qt::Edges edges, Qt::CursorShape otherwise)
{
    const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool down = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && down)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                           : Qt::SizeBDiagCursor;
    return across ? Qt::SizeHorCursor : down ? Qt::SizeVerCursor : otherwise;
}

void drawMeasuredFrame(QPainter& painter, const Viewport& viewport, CellRect cells)
{
    if (cells.isEmpty())
        return;
    const QRectF frame = viewport.toView(cells);
    drawFrame(painter, frame, mark::accent, 25);
    if (cells.width > 1 || cells.height > 1)
        drawLabel(painter, {frame.center().x(), std::max(14.0, frame.top() - 14)},
                  QString("%1 × %2").arg(cells.width).arg(cells.height));
}

} // namespace sortie
