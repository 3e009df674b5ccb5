#pragma once

#include "core/graph_layout/graph_layout.h"

#include <QGraphicsView>

namespace sortie {

class LiveStates;
class MapWorkbench;
class NodeItem;

/// A laid-out graph to pan and zoom, whose selection is the document's.
class GraphView : public QGraphicsView {
public:
    GraphView(MapWorkbench& workbench, const LiveStates& liveStates);

    void showGraph(const Graph& graph, const GraphLayout& layout);

    /// Shows only this text.
    void showNothing(const QString& text);

    /// All of it, if that needs a zoom of no less than `least`; or else its beginning.
    void fit(double least);
    void zoom(double factor);

    /// Scrolls to it if need be.
    void showSelection();
    void onFolderOpened(std::function<void(const QString&)> open)
    {
        m_openFolder = std::move(open);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] const NodeItem* nodeAt(QPoint position) const;
    [[nodiscard]] const NodeItem* chosenNode() const;
    void chooseNeighbour(QPoint direction);

    MapWorkbench& m_workbench;
    const LiveStates& m_liveStates;
    std::vector<const NodeItem*> m_nodes;
    std::optional<double> m_leastOfFit; ///< It stays fitted until the designer zooms.
    QString m_emptyText;
    std::function<void(const QString&)> m_openFolder;
};

} // namespace sortie
