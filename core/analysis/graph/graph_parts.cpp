#include "core/analysis/graph/graph.h"

#include <algorithm>
#include <map>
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

/// Those nodes, with the edges between them.
Graph subgraphOf(const Graph& graph, const NodeList& wanted)
{
    std::vector<bool> kept(graph.nodes.size());
    for (const size_t node : wanted)
        kept[node] = true;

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

/// Empty for a node that stays by itself.
QStringList foldersOfNodes(const Graph& graph, const Scenario& scenario, const QSet<QString>& open)
{
    QStringList folders;
    for (const GraphNode& node : graph.nodes) {
        const auto* id = std::get_if<TriggerId>(&node.element);
        const QString folder = id ? scenario.shown(scenario.triggers[*id].folder) : QString();
        folders << (open.contains(folder) ? QString() : folder);
    }
    const QStringList ofTriggers = folders;
    const Neighbours neighbours(graph);
    for (size_t node = 0; node < graph.nodes.size(); ++node) {
        const GraphNode::Kind kind = graph.nodes[node].kind;
        QSet<QString> around;
        for (const size_t other : neighbours.both[node])
            around << ofTriggers[static_cast<qsizetype>(other)];
        if ((kind == GraphNode::Kind::Team || kind == GraphNode::Kind::Variable)
            && around.size() == 1)
            folders[static_cast<qsizetype>(node)] = *around.begin();
    }
    return folders;
}

} // namespace

Graph leadingToVictory(const Graph& graph)
{
    const NodeList wins =
        nodesWhere(graph, [](const GraphNode& node) { return node.kind == GraphNode::Kind::Win; });
    const Neighbours helping(graph, GraphEdge::Kind::Destroys);
    return subgraphOf(graph, walkFrom(wins, helping.causes));
}

Graph connectedTo(const Graph& graph, const std::vector<ElementRef>& elements)
{
    const Neighbours neighbours(graph);
    const NodeList starts = nodesOfElements(graph, elements);
    NodeList wanted = walkFrom(starts, neighbours.causes);
    std::ranges::copy(walkFrom(starts, neighbours.effects), std::back_inserter(wanted));
    return subgraphOf(graph, wanted);
}

Graph foldedByFolder(const Graph& graph, const Scenario& scenario, const QSet<QString>& open)
{
    Graph folded;
    NodeList positions;
    std::map<QString, size_t> ofFolders;
    for (const QString& folder : foldersOfNodes(graph, scenario, open)) {
        const size_t next = folded.nodes.size();
        const size_t position =
            folder.isEmpty() ? next : ofFolders.emplace(folder, next).first->second;
        if (position == next)
            folded.nodes.push_back(folder.isEmpty()
                                       ? graph.nodes[positions.size()]
                                       : GraphNode{GraphNode::Kind::Folder, {}, folder});
        positions.push_back(position);
    }
    std::set<GraphEdge> edges;
    for (const GraphEdge& edge : graph.edges) {
        if (positions[edge.from] != positions[edge.to]
            || folded.nodes[positions[edge.from]].kind != GraphNode::Kind::Folder)
            edges.insert({positions[edge.from], positions[edge.to], edge.kind});
    }
    folded.edges.assign(edges.begin(), edges.end());
    return folded;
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
