#pragma once

#include "core/model/own_art.h"

#include <QImage>
#include <QWidget>

#include <functional>

class QScrollArea;

namespace sortie {

/// A sheet's picture with its grid, in which a click or a drag chooses a block of tiles.
class SheetView : public QWidget {
    Q_OBJECT

public:
    enum class Shows : std::uint8_t { Picture, Passage, Terrain };

    explicit SheetView(Shows shows);

    /// With scroll bars and buttons to zoom. It owns the view.
    QWidget* inFrame();

    /// With Shows::Terrain, `set` is the one whose marks are shown and clicked.
    void showSheet(const TileSheet& sheet, size_t set = 0);

    /// In columns and rows.
    [[nodiscard]] QRect block() const { return m_block; }
    void setBlock(QRect block);
    [[nodiscard]] int currentTile() const { return tileAt(m_block.topLeft()); }
    [[nodiscard]] int tileAt(QPoint place) const { return place.y() * m_sheet.columns + place.x(); }

    /// In the widget's pixels.
    [[nodiscard]] QRectF frameOf(int tile) const;

signals:
    void chosen();
    void toggled(); ///< By a double click or Space.

    /// A corner or an edge was clicked or dragged over. A stroke begins with the press.
    void marked(int tile, size_t mark, bool erases, bool beginsStroke);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double scale() const;
    void zoom(int steps);
    void fitPicture();
    [[nodiscard]] QPoint placeAt(QPointF position) const;
    [[nodiscard]] QRect allPlaces() const;
    void markAt(const QMouseEvent& event, bool beginsStroke);
    void paintPassage(QPainter& painter) const;
    void paintTerrain(QPainter& painter) const;

    Shows m_shows;
    TileSheet m_sheet;
    size_t m_set = 0;
    QImage m_picture;
    QRect m_block{0, 0, 1, 1};
    QPoint m_anchor;
    QPoint m_cursor;
    std::optional<double> m_zoom; ///< None fits the width.
    QScrollArea* m_scroll = nullptr;
};

} // namespace sortie
