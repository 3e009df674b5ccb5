#pragma once

#include "editor/canvas/scene.h"
#include "editor/canvas/tool.h"
#include "editor/workbench/availability.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <optional>

class QSinglePointEvent;

namespace sortie {

class Document;

/// What the canvas looks at.
struct View {
    QPointF centre;    ///< In cells.
    double scale = 24; ///< Logical pixels a cell.

    bool operator==(const View&) const = default;
};

/// Something drawn over the map, in the widget's pixels, with antialiasing on.
struct Overlay {
    /// Lower is drawn first: 10 tints cells, 30 is the grid, 50 marks places, 70 is the selection.
    int height = 50;
    Availability available{When::Editing};
    std::function<void(QPainter&, const Viewport&, const Document&)> paint;
};

/// The one view of the map. It pans and zooms, and hands all other input to a tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);
    ~Canvas() override;

    [[nodiscard]] Viewport viewport() const;
    [[nodiscard]] View view() const { return m_view; }
    void setView(View view);
    void centreOn(Point point);

    /// Scrolls only if some of those cells are out of sight.
    void bringIntoView(CellRect cells);
    void fit(CellRect cells);

    /// Moves by so many steps of the zoom scale, keeping `anchor` or else the centre in place.
    void zoom(int steps, std::optional<QPointF> anchor = {});

    /// Where the mouse is, while it is over the canvas.
    [[nodiscard]] const std::optional<Pointer>& pointer() const { return m_pointer; }

    void addOverlay(Overlay overlay);

    /// Floats a child at that corner, edge or centre, at its size hint, and takes ownership.
    /// Qt::AlignJustify stretches it across. A second call moves it.
    void addHud(QWidget* widget, Qt::Alignment alignment);

    /// Where notices hide the map, so that overlays can write elsewhere.
    [[nodiscard]] QRect covered() const { return m_covered; }

    /// Shows `scene` and gives the input to `tool` until handBack, which restores the view. The
    /// caller keeps both alive, and calls refreshScene when the scene has moved on.
    void takeOver(Scene& scene, Tool& tool);
    void handBack();
    void refreshScene();

    /// Like refreshScene, but quicker: what lies outside those cells follows within a moment.
    void refreshCells(CellRect cells);
    [[nodiscard]] Scene* scene() const; ///< Null without a document.

    /// Puts a tool before all others until endTemporaryTool, Escape or a change of tool or
    /// document.
    void beginTemporaryTool(std::unique_ptr<Tool> tool);
    void endTemporaryTool();
    [[nodiscard]] bool hasTemporaryTool() const { return m_temporaryTool != nullptr; }

    /// The tool that has the input now.
    [[nodiscard]] Tool* tool() const;
    void cancelDrag();

    // For the workbench.
    void setDocument(Document* document, Scene* scene);
    void setTool(Tool* tool);
    void setCovered(QRect covered);

signals:
    void viewChanged();
    void sceneChanged();
    void pointerMoved();
    void hintsChanged(const sortie::MouseHints& hints);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Takeover {
        Scene* scene;
        Tool* tool;
        View viewBefore;
    };

    struct Hud {
        QPointer<QWidget> widget;
        Qt::Alignment alignment;
    };

    [[nodiscard]] bool showsTakeover() const;
    Pointer track(const QSinglePointEvent& event);
    void panBy(QPointF pixels);
    void zoomByWheel(int angle, QPointF anchor);
    void switchTool(const std::function<void()>& change);
    void refreshTool();
    void placeHuds();

    Document* m_document = nullptr;
    Scene* m_documentScene = nullptr;
    std::optional<Takeover> m_takeover;
    std::vector<Overlay> m_overlays;
    std::vector<Hud> m_huds;
    QRect m_covered;
    View m_view;
    QTimer m_refinement; ///< Draws again while other threads paint.
    QTimer m_catchUp;    ///< Draws what refreshCells left.

    QPointer<Tool> m_tool;
    QPointer<Tool> m_temporaryTool;
    std::shared_ptr<Drag> m_drag;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    std::optional<Pointer> m_pointer;
    std::optional<QPointF> m_panFrom;
    bool m_spaceHeld = false;
    int m_wheelRemainder = 0;
};

} // namespace sortie
