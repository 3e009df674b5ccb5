#pragma once

#include "core/model/own_art.h"

#include <QImage>
#include <QWidget>

#include <functional>

namespace sortie {

/// A sheet's picture with its grid, its solid tiles marked, and one tile current.
class SheetView : public QWidget {
public:
    /// `chosen` is called when another tile becomes current, and `toggled` on a double click or
    /// Space.
    SheetView(std::function<void()> chosen, std::function<void()> toggled);

    void showSheet(const TileSheet& sheet);
    [[nodiscard]] int currentTile() const { return m_current; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QTransform pictureToView() const;
    void choose(int tile);

    std::function<void()> m_chosen;
    std::function<void()> m_toggled;
    TileSheet m_sheet;
    QImage m_picture;
    int m_current = 0;
};

} // namespace sortie
