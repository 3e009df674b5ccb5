#include "editor/panels/graph/graph_view.h"

#include "editor/canvas/map_workbench.h"
#include "editor/canvas/tool.h"
#include "editor/document/document.h"
#include "editor/panels/graph/graph_items.h"
#include "editor/play/live_states.h"
#include "editor/widgets/small_widgets.h"

#include <QMouseEvent>

#include <cmath>

namespace sortie {

GraphView::GraphView(MapWorkbench& workbench, const LiveStates& liveStates)
    : m_workbench(workbench), m_liveStates(liveStates)
{
    connect(&liveStates, &LiveStates::changed, this, [this] { viewport()->update(); });
    setAccessibleName(Tr::tr("Graph"));
    setScene(new QGraphicsScene(this));
    setFrameShape(QFrame::NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
}

void GraphView::showNothing(const QString& text)
{
    m_emptyText = text;
    m_nodes.clear();
    scene()->clear();
    viewport()->update();
}

void GraphView::showGraph(const Graph& graph, const GraphLayout& layout)
{
    showNothing({});
    for (size_t position = 0; position < graph.nodes.size(); ++position) {
        auto* item =
            new NodeItem(m_workbench, m_liveStates, graph.nodes[position], layout.nodes[position]);
        scene()->addItem(item);
        m_nodes.push_back(item);
    }
    for (size_t position = 0; position < graph.edges.size(); ++position) {
        const GraphEdge& edge = graph.edges[position];
        scene()->addItem(new EdgeItem(edge.kind, *m_nodes[edge.from], *m_nodes[edge.to],
                                      layout.edges[position]));
    }
    setSceneRect(QRectF({}, layout.size).adjusted(-10, -10, 10, 10));
}

void GraphView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    // Scroll bars that come and go resize the viewport too, but by less.
    const QSize change = event->size() - event->oldSize();
    if (m_leastOfFit && std::max(std::abs(change.width()), std::abs(change.height())) > 60)
        fit(*m_leastOfFit);
}

void GraphView::fit(double least)
{
    m_leastOfFit = least;
    const QSizeF room = maximumViewportSize() - QSize(4, 4);
    const double scale = std::clamp(
        std::min(room.width() / sceneRect().width(), room.height() / sceneRect().height()), least,
        1.0);
    setTransform(QTransform::fromScale(scale, scale));
    const auto first = std::ranges::min_element(m_nodes, {}, [](const NodeItem* item) {
        return std::pair(item->node().kind != GraphNode::Kind::Win, item->boundingRect().top());
    });
    if (first != m_nodes.end())
        centerOn(chosenNode() ? chosenNode() : *first);
}

void GraphView::zoom(double factor)
{
    m_leastOfFit.reset();
    const double step = std::clamp(transform().m11() * factor, 0.03, 3.0) / transform().m11();
    scale(step, step);
}

const NodeItem* GraphView::chosenNode() const
{
    const auto found = std::ranges::find_if(m_nodes, &NodeItem::isChosen);
    return found == m_nodes.end() ? nullptr : *found;
}

void GraphView::showSelection()
{
    viewport()->update();
    const NodeItem* node = chosenNode();
    if (node
        && !viewport()->rect().intersects(
            mapFromScene(node->boundingRect().adjusted(15, 15, -15, -15)).boundingRect()))
        centerOn(node);
}

const NodeItem* GraphView::nodeAt(QPoint position) const
{
    const auto* item = dynamic_cast<const NodeItem*>(itemAt(position));
    return item && item->node().element != ElementRef{} ? item : nullptr;
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    const NodeItem* item = event->button() == Qt::LeftButton ? nodeAt(event->pos()) : nullptr;
    if (!item)
        return QGraphicsView::mousePressEvent(event);
    Document& document = *m_workbench.document();
    Selection selection = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)
                              ? document.selection()
                              : Selection();
    if (std::erase(selection, item->node().element) == 0)
        selection.push_back(item->node().element);
    document.select(std::move(selection));
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto* folder = dynamic_cast<const NodeItem*>(itemAt(event->pos()));
        folder && folder->node().kind == GraphNode::Kind::Folder)
        m_openFolder(folder->node().title);
    if (const NodeItem* item = nodeAt(event->pos())) {
        m_workbench.document()->reveal(item->node().element);
        m_workbench.raisePanel("inspector");
    }
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::pow(1.2, event->angleDelta().y() / 120.0));
    else
        QGraphicsView::wheelEvent(event);
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    if (const std::optional<QPoint> direction = arrowStep(*event))
        chooseNeighbour(*direction);
    else
        QGraphicsView::keyPressEvent(event);
}

void GraphView::chooseNeighbour(QPoint direction)
{
    const QPointF from = chosenNode() ? chosenNode()->boundingRect().center()
                                      : sceneRect().center() - direction * 1e5;
    const NodeItem* best = nullptr;
    double least = INFINITY;
    for (const NodeItem* item : m_nodes) {
        const QPointF way = item->boundingRect().center() - from;
        const double ahead = QPointF::dotProduct(way, direction);
        const double distance = ahead + 2 * (way - QPointF(direction) * ahead).manhattanLength();
        if (ahead > 1 && distance < least && item->node().element != ElementRef{}) {
            best = item;
            least = distance;
        }
    }
    if (best) {
        ensureVisible(best, 10, 10);
        m_workbench.document()->select({best->node().element});
    }
}

void GraphView::paintEvent(QPaintEvent* event)
{
    QGraphicsView::paintEvent(event);
    paintEmptyNote(*this, m_emptyText);
}

} // namespace sortie
