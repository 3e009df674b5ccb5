#include "core/analysis/graph/graph.h"

#include <algorithm>
#include <set>

namespace sortie {
namespace {

using NodeList = std::vector<size_t>;

/// For each node, the nodes one edge away.
struct Neighbours {
    explicit Neighbours(const Graph& graph, std::optional<GraphEdge::Kind> leftOut = {})
        : causes(graph.nodes.size()), effects(graph.nodes.size()), both(graph.nodes.size())
    {
        for (const GraphEdge& edge : graph.edges) {
            if (edge.kind == leftOut)
                continue;
            causes[edge.to].push_back(edge.from);
            effects[edge.from].push_back(edge.to);
            both[edge.to].push_back(edge.from);
            both[edge.from].push_back(edge.to);
        }
    }

    std::vector<NodeList> causes;
    std::vector<NodeList> effects;
    std::vector<NodeList> both;
};

/// The starts that are not yet seen and what they reach, the nearest first.
NodeList walkFrom(const NodeList& starts, const std::vector<NodeList>& next,
                  std::vector<bool>& seen)
{
    NodeList order;
    const auto visit = [&](const NodeList& nodes) {
        for (const size_t node : nodes) {
            if (!seen[node])
                order.push_back(node);
            seen[node] = true;
        }
    };
    visit(starts);
    for (size_t done = 0; done < order.size(); ++done)
        visit(next[order[done]]);
    return order;
}

NodeList walkFrom(const NodeList& starts, const std::vector<NodeList>& next)
{
    std::vector<bool> seen(next.size());
    return walkFrom(starts, next, seen);
}

template <class Matches>
NodeList nodesWhere(const Graph& graph, Matches matches)
{
    NodeList found;
    for (size_t node = 0; node < graph.nodes.size(); ++node) {
        if (matches(graph.nodes[node]))
            found.push_back(node);
    }
    return found;
}

NodeList nodesOfElements(const Graph& graph, const std::vector<ElementRef>& elements)
{
    const std::set<ElementRef> wanted(elements.begin(), elements.end());
    return nodesWhere(graph, [&](const GraphNode& node) { return wanted.contains(node.element); });
}

/// As many of `wanted` as fit, from the first on, with the edges between them.
Graph subgraphOf(const Graph& graph, const NodeList& wanted, GraphLimit limit)
{
    const Neighbours neighbours(graph);
    std::vector<bool> kept(graph.nodes.size());
    GraphLimit used;
    for (const size_t node : wanted) {
        if (kept[node])
            continue;
        used.edges += static_cast<size_t>(std::ranges::count_if(
            neighbours.both[node], [&](size_t other) { return kept[other] || other == node; }));
        if (++used.nodes > limit.nodes || used.edges > limit.edges)
            break;
        kept[node] = true;
    }

    Graph part;
    NodeList positions(graph.nodes.size());
    for (size_t node = 0; node < graph.nodes.size(); ++node) {
        positions[node] = part.nodes.size();
        if (kept[node])
            part.nodes.push_back(graph.nodes[node]);
    }
    for (const GraphEdge& edge : graph.edges) {
        if (kept[edge.from] && kept[edge.to])
            part.edges.push_back({positions[edge.from], positions[edge.to], edge.kind});
    }
    return part;
}

} // namespace

Graph leadingToVictory(const Graph& graph)
{
    const NodeList wins =
        nodesWhere(graph, [](const GraphNode& node) { return node.kind == GraphNode::Kind::Win; });
    const Neighbours helping(graph, GraphEdge::Kind::Destroys);
    return subgraphOf(graph, walkFrom(wins, helping.causes), {SIZE_MAX, SIZE_MAX});
}

Graph connectedTo(const Graph& graph, const std::vector<ElementRef>& elements, GraphLimit limit)
{
    const Neighbours neighbours(graph);
    const NodeList starts = nodesOfElements(graph, elements);
    const NodeList causes = walkFrom(starts, neighbours.causes);
    const NodeList effects = walkFrom(starts, neighbours.effects);
    NodeList wanted;
    for (size_t position = 0; position < std::max(causes.size(), effects.size()); ++position) {
        for (const NodeList* side : {&causes, &effects}) {
            if (position < side->size())
                wanted.push_back((*side)[position]);
        }
    }
    return subgraphOf(graph, wanted, limit);
}

Graph cutDown(const Graph& graph, const std::vector<ElementRef>& elements, GraphLimit limit)
{
    if (graph.nodes.size() <= limit.nodes && graph.edges.size() <= limit.edges)
        return graph;
    const Neighbours neighbours(graph);
    std::vector<bool> seen(graph.nodes.size());
    NodeList wanted;
    const auto addAround = [&](const NodeList& nodes) {
        std::ranges::copy(walkFrom(nodes, neighbours.both, seen), std::back_inserter(wanted));
    };
    // A large selection would fill the limit by itself, without what joins it.
    constexpr size_t mostStarts = 16;
    NodeList starts = nodesOfElements(graph, elements);
    starts.resize(std::min(starts.size(), mostStarts));
    addAround(starts);
    addAround(nodesWhere(graph, [](const GraphNode& node) {
        return node.kind == GraphNode::Kind::Win || node.kind == GraphNode::Kind::Lose;
    }));
    for (size_t node = 0; node < graph.nodes.size(); ++node)
        addAround({node});
    return subgraphOf(graph, wanted, limit);
}

std::vector<std::vector<size_t>> componentsOf(const Graph& graph)
{
    const Neighbours neighbours(graph);
    std::vector<bool> seen(graph.nodes.size());
    std::vector<NodeList> components;
    for (size_t node = 0; node < graph.nodes.size(); ++node) {
        if (!seen[node])
            std::ranges::sort(components.emplace_back(walkFrom({node}, neighbours.both, seen)));
    }
    return components;
}

} // namespace sortie
