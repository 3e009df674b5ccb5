#pragma once

#include "core/analysis/graph/graph.h"

#include <QGraphicsItem>

namespace sortie {

class LiveStates;
class MapWorkbench;

/// A node's box. It asks the document and play mode for its state as it is painted.
class NodeItem : public QGraphicsItem {
public:
    NodeItem(MapWorkbench& workbench, const LiveStates& liveStates, GraphNode node,
             const QRectF& box);

    [[nodiscard]] const GraphNode& node() const { return m_node; }
    [[nodiscard]] bool isChosen() const;
    [[nodiscard]] bool isLit() const;

    [[nodiscard]] QRectF boundingRect() const override { return m_box.adjusted(-5, -5, 5, 5); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintWords(QPainter& painter, const QPalette& palette, const QString& detail,
                    const QColor& detailColour) const;

    MapWorkbench& m_workbench;
    const LiveStates& m_liveStates;
    GraphNode m_node;
    QRectF m_box;
    QString m_detail;
    QColor m_colour; ///< Of a trigger or a team. A node without one is drawn as a pill.
    bool m_disabled = false;
};

/// An arrow, which stands out while either of its ends is selected.
class EdgeItem : public QGraphicsPathItem {
public:
    EdgeItem(GraphEdge::Kind kind, const NodeItem& from, const NodeItem& to,
             const std::vector<QPointF>& curve);

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    GraphEdge::Kind m_kind;
    const NodeItem& m_from;
    const NodeItem& m_to;
    QPolygonF m_head;
};

} // namespace sortie
