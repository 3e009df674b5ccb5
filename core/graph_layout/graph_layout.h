#pragma once

#include "core/analysis/graph/graph.h"

#include <QRectF>

namespace sortie {

/// Where a graph's nodes and edges are drawn, in the graph's own order and in pixels.
struct GraphLayout {
    std::vector<QRectF> nodes;
    /// Cubic Bézier curves: a start, then three points for each. Empty where Graphviz found none.
    std::vector<std::vector<QPointF>> edges;
    QSizeF size;
};

/// Causes stand left of their effects, and unconnected parts fill rows of about `width`. Graphviz
/// sees only boxes, never a designer's text. A part that would take it too long is set
/// in plain columns. Any thread may call this.
Result<GraphLayout> layOut(const Graph& graph, double width);

} // namespace sortie
