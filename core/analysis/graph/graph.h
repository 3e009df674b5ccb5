#pragma once

#include "core/rules/vocabulary/sentences.h"

#include <QSet>

#include <vector>

namespace sortie {

struct GraphNode {
    enum class Kind : std::uint8_t {
        Trigger,
        Team,
        Dialogue,
        Variable,
        Counter,
        Timer,
        Win,
        Lose,
        Folder
    };

    Kind kind = Kind::Trigger;
    ElementRef element; ///< None for a death counter, the timer, the outcomes and a folder.
    QString title;

    bool operator==(const GraphNode&) const = default;
};

/// Runs from a cause to what it bears on.
struct GraphEdge {
    enum class Kind : std::uint8_t {
        Starts,   ///< Also sets, forces and changes.
        Clears,   ///< Clears a variable, or stops a team or the timer.
        Destroys, ///< Keeps a trigger from firing.
        Informs,  ///< A trigger tests it, or a team carries that trigger.
    };

    size_t from = 0;
    size_t to = 0;
    Kind kind = Kind::Starts;

    auto operator<=>(const GraphEdge&) const = default;
};

/// What sets off what in a scenario. Edges name nodes by their positions.
struct Graph {
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;

    bool operator==(const Graph&) const = default;
};

/// Every trigger, team and dialogue, with what their working clauses test and change.
Graph graphOf(const Sentences& sentences);

/// The win and all that can help to bring it about. Empty when nothing wins.
Graph leadingToVictory(const Graph& graph);

/// The causes and effects of `elements`, and theirs in turn.
Graph connectedTo(const Graph& graph, const std::vector<ElementRef>& elements);

/// With one node for each folder but those that are `open`. It also takes in the teams and
/// variables that only its triggers touch.
Graph foldedByFolder(const Graph& graph, const Scenario& scenario, const QSet<QString>& open);

/// Its connected parts, each as the positions of its nodes in ascending order.
std::vector<std::vector<size_t>> componentsOf(const Graph& graph);

} // namespace sortie
