#pragma once

#include <QListWidget>

#include <functional>
#include <optional>
#include <vector>

namespace sortie {

/// A short list in a form: as tall as its lines up to a limit, and reordered by dragging or with
/// Alt+Up and Alt+Down. It only reports a move; the lines change with the next showLines.
class RowList : public QListWidget {
public:
    struct Line {
        QString text;
        std::optional<bool> checked{};
    };

    explicit RowList(QWidget* parent);

    /// Keeps the current row where it can, and emits nothing.
    void showLines(const std::vector<Line>& lines);

    /// `moved` is called as a drag goes along, and `dropped` at its end.
    void onMoved(std::function<void(int from, int to)> moved, std::function<void()> dropped);
    void moveCurrent(int rows);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCurrentTo(int row);

    std::function<void(int, int)> m_moved;
    std::function<void()> m_dropped;
    bool m_dragging = false;
};

} // namespace sortie
