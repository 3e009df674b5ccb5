#include "core/graph_layout/graph_layout.h"

#include <QScopeGuard>

#include <cmath>
#include <graphviz/gvc.h>
#include <map>
#include <mutex>
#include <set>

// NOLINTNEXTLINE(readability-identifier-naming): Graphviz names it.
extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library;

namespace sortie {
namespace {

/// With the one plugin that is linked, so that an installed Sortie needs no list of plugins.
GVC_t* newGraphvizContext()
{
    static const std::array plugins{
        lt_symlist_t{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library},
        lt_symlist_t{nullptr, nullptr}};
    return gvContextPlugins(plugins.data(), 0);
}

// Graphviz takes sizes as text, in inches. Whole numbers read the same in every locale.
constexpr int pixelsPerGraphInch = 10;
constexpr double pixelsPerGraphPoint = pixelsPerGraphInch / 72.0;
constexpr double gapBetweenParts = 20;

// What Graphviz lays out within a second or two.
constexpr size_t mostGraphvizNodes = 250;
constexpr size_t mostGraphvizEdges = 450;

QSize graphNodeSize(GraphNode::Kind kind)
{
    using enum GraphNode::Kind;
    if (kind == Trigger || kind == Team || kind == Folder)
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
                   {0, 0}},
          m_edgesFrom(graph.nodes.size())
    {
        for (size_t position = 0; position < graph.edges.size(); ++position)
            m_edgesFrom[graph.edges[position].from].push_back(position);
    }

    bool place(const std::vector<size_t>& part)
    {
        std::vector<size_t> edges;
        for (const size_t node : part)
            edges.insert(edges.end(), m_edgesFrom[node].begin(), m_edgesFrom[node].end());
        if (edges.empty() || part.size() > mostGraphvizNodes || edges.size() > mostGraphvizEdges) {
            placeInColumns(part, edges);
            return true;
        }
        static GVC_t* const context = newGraphvizContext();
        Agraph_t* graph = agopen(QByteArray("g").data(), Agdirected, nullptr);
        const auto close = qScopeGuard([graph] {
            gvFreeLayout(context, graph);
            agclose(graph);
        });
        describe(graph, part, edges);
        if (gvLayout(context, graph, "dot") != 0)
            return false;
        read(GD_bb(graph));
        return true;
    }

    GraphLayout take() { return std::move(m_layout); }

private:
    /// The nodes by their steps from the nearest first cause.
    [[nodiscard]] std::vector<std::vector<size_t>> ranksOf(const std::vector<size_t>& part,
                                                           const std::vector<size_t>& edges) const
    {
        std::set<size_t> effects;
        for (const size_t edge : edges)
            effects.insert(m_graph.edges[edge].to);
        std::vector<size_t> starts = part;
        std::ranges::stable_partition(starts, [&](size_t node) { return !effects.contains(node); });
        std::set<size_t> seen;
        std::vector<std::vector<size_t>> ranks;
        for (const size_t start : starts) {
            std::vector<std::pair<size_t, size_t>> open;
            if (seen.insert(start).second)
                open.emplace_back(start, 0);
            for (size_t next = 0; next < open.size(); ++next) {
                const auto [node, rank] = open[next];
                ranks.resize(std::max(ranks.size(), rank + 1));
                ranks[rank].push_back(node);
                for (const size_t edge : m_edgesFrom[node]) {
                    if (seen.insert(m_graph.edges[edge].to).second)
                        open.emplace_back(m_graph.edges[edge].to, rank + 1);
                }
            }
        }
        return ranks;
    }

    void placeInColumns(const std::vector<size_t>& part, const std::vector<size_t>& edges)
    {
        constexpr QSizeF pitch{250, 70};
        const double tallest = pitch.height() * std::ceil(2 * std::sqrt(std::ssize(part)));
        QRectF extent;
        QPointF next;
        for (const std::vector<size_t>& rank : ranksOf(part, edges)) {
            for (const size_t node : rank) {
                if (next.y() >= tallest)
                    next = {next.x() + pitch.width(), 0};
                extent |= m_layout.nodes[node] = {next, graphNodeSize(m_graph.nodes[node].kind)};
                next.ry() += pitch.height();
            }
            next.setY(tallest);
        }
        const QPointF corner = makeRoom(extent.size());
        for (const size_t node : part)
            m_layout.nodes[node].translate(corner);
        for (const size_t position : edges) {
            const QRectF& from = m_layout.nodes[m_graph.edges[position].from];
            const QRectF& to = m_layout.nodes[m_graph.edges[position].to];
            const QPointF start(from.right(), from.center().y());
            const QPointF end(to.left(), to.center().y());
            const QPointF bend(pitch.width() / 6, 0);
            m_layout.edges[position] = {start, start + bend, end - bend, end};
        }
    }

    void describe(Agraph_t* graph, const std::vector<size_t>& part,
                  const std::vector<size_t>& edges)
    {
        setGraphAttribute(graph, "rankdir", "LR");
        setGraphAttribute(graph, "nodesep", "1");
        setGraphAttribute(graph, "ranksep", "5");
        setGraphAttribute(graph, "nslimit", "8");
        m_nodes.clear();
        m_edges.clear();
        for (const size_t node : part)
            m_nodes[node] = addGraphvizBox(graph, node, graphNodeSize(m_graph.nodes[node].kind));
        for (const size_t position : edges) {
            const GraphEdge& edge = m_graph.edges[position];
            m_edges[position] = agedge(graph, m_nodes[edge.from], m_nodes[edge.to], nullptr, 1);
            setGraphAttribute(m_edges[position], "dir", "none");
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
    std::vector<std::vector<size_t>> m_edgesFrom;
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
