#include "core/graph_layout/graph_layout.h"

#include <QScopeGuard>

#include <graphviz/gvc.h>
#include <map>
#include <mutex>

namespace sortie {
namespace {

// Graphviz takes sizes as text, in inches. Whole numbers read the same in every locale.
constexpr int pixelsPerGraphInch = 10;
constexpr double pixelsPerGraphPoint = pixelsPerGraphInch / 72.0;
constexpr double gapBetweenParts = 20;

QSize graphNodeSize(GraphNode::Kind kind)
{
    using enum GraphNode::Kind;
    if (kind == Trigger || kind == Team)
        return {190, 60};
    return {kind == Counter || kind == Dialogue ? 190 : 120, 30};
}

void setGraphAttribute(void* object, QByteArray name, QByteArray value)
{
    QByteArray unset("");
    agsafeset(object, name.data(), value.data(), unset.data());
}

Agnode_t* addGraphvizBox(Agraph_t* graph, size_t position, QSize size)
{
    Agnode_t* node = agnode(graph, QByteArray::number(static_cast<qulonglong>(position)).data(), 1);
    setGraphAttribute(node, "shape", "box");
    setGraphAttribute(node, "label", "");
    setGraphAttribute(node, "fixedsize", "true");
    setGraphAttribute(node, "width", QByteArray::number(size.width() / pixelsPerGraphInch));
    setGraphAttribute(node, "height", QByteArray::number(size.height() / pixelsPerGraphInch));
    return node;
}

class GraphPlacer {
public:
    GraphPlacer(const Graph& graph, double width)
        : m_graph(graph), m_width(width),
          m_layout{std::vector<QRectF>(graph.nodes.size()),
                   std::vector<std::vector<QPointF>>(graph.edges.size()),
                   {0, 0}}
    {
    }

    bool place(const std::vector<size_t>& part)
    {
        static GVC_t* const context = gvContext();
        Agraph_t* graph = agopen(QByteArray("g").data(), Agdirected, nullptr);
        const auto close = qScopeGuard([graph] {
            gvFreeLayout(context, graph);
            agclose(graph);
        });
        describe(graph, part);
        if (gvLayout(context, graph, "dot") != 0)
            return false;
        read(GD_bb(graph));
        return true;
    }

    GraphLayout take() { return std::move(m_layout); }

private:
    void describe(Agraph_t* graph, const std::vector<size_t>& part)
    {
        setGraphAttribute(graph, "rankdir", "LR");
        setGraphAttribute(graph, "nodesep", "1");
        setGraphAttribute(graph, "ranksep", "5");
        setGraphAttribute(graph, "nslimit", "8");
        m_nodes.clear();
        m_edges.clear();
        for (const size_t node : part)
            m_nodes[node] = addGraphvizBox(graph, node, graphNodeSize(m_graph.nodes[node].kind));
        for (size_t position = 0; position < m_graph.edges.size(); ++position) {
            const GraphEdge& edge = m_graph.edges[position];
            if (m_nodes.contains(edge.from)) {
                m_edges[position] = agedge(graph, m_nodes[edge.from], m_nodes[edge.to], nullptr, 1);
                setGraphAttribute(m_edges[position], "dir", "none");
            }
        }
    }

    void read(const boxf& bounds)
    {
        const QPointF corner = makeRoom(QSizeF(bounds.UR.x - bounds.LL.x, bounds.UR.y - bounds.LL.y)
                                        * pixelsPerGraphPoint);
        const auto placed = [&](pointf point) {
            return corner
                   + QPointF(point.x - bounds.LL.x, bounds.UR.y - point.y) * pixelsPerGraphPoint;
        };
        for (const auto& [position, node] : m_nodes) {
            m_layout.nodes[position].setSize(graphNodeSize(m_graph.nodes[position].kind));
            m_layout.nodes[position].moveCenter(placed(ND_coord(node)));
        }
        for (const auto& [position, edge] : m_edges) {
            if (const splines* curves = ED_spl(edge); curves && curves->size > 0)
                std::transform(curves->list->list, curves->list->list + curves->list->size,
                               std::back_inserter(m_layout.edges[position]), placed);
        }
    }

    /// Beside the last part if it fits there, or else in a new row.
    QPointF makeRoom(QSizeF size)
    {
        if (m_next.x() > 0 && m_next.x() + size.width() > m_width)
            m_next = {0, m_layout.size.height() + gapBetweenParts};
        const QPointF corner = m_next;
        m_next.rx() += size.width() + gapBetweenParts;
        m_layout.size =
            m_layout.size.expandedTo({corner.x() + size.width(), corner.y() + size.height()});
        return corner;
    }

    const Graph& m_graph;
    double m_width;
    GraphLayout m_layout;
    QPointF m_next;
    std::map<size_t, Agnode_t*> m_nodes;
    std::map<size_t, Agedge_t*> m_edges;
};

} // namespace

Result<GraphLayout> layOut(const Graph& graph, double width)
{
    static std::mutex graphviz; // It keeps its state in globals.
    const std::scoped_lock alone(graphviz);

    std::vector<std::vector<size_t>> parts = componentsOf(graph);
    std::ranges::stable_sort(parts, std::greater(), [](const auto& part) { return part.size(); });
    GraphPlacer placer(graph, width);
    for (const std::vector<size_t>& part : parts) {
        if (!placer.place(part))
            return Error{
                Tr::tr("Graphviz could not lay the graph out. Its “dot” plug-in may be missing.")};
    }
    return placer.take();
}

} // namespace sortie
