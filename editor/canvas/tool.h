#pragma once

#include "editor/render/viewport.h"

#include <QCursor>
#include <QObject>
#include <QString>

#include <memory>
#include <optional>

class QKeyEvent;
class QPainter;
class QWidget;

namespace sortie {

/// The mouse over the map. Its place may lie outside the floor.
struct Pointer {
    Point point;
    Cell cell;
    QPointF position;                      ///< In the canvas.
    Qt::MouseButton button = Qt::NoButton; ///< Left or right; the middle one pans.
    Qt::KeyboardModifiers modifiers{};

    [[nodiscard]] bool isLeft() const { return button == Qt::LeftButton; }
    [[nodiscard]] bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    [[nodiscard]] bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// The direction of an arrow key.
std::optional<QPoint> arrowStep(const QKeyEvent& event);

/// Lives from a press to its release. It ends with finish or cancel, and before its document does.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(const Pointer& /*pointer*/) {}
    virtual void finish(const Pointer& /*pointer*/) {}

    /// After Escape, the other button, or a change of tool or document.
    virtual void cancel() {}
    virtual void paint(QPainter& /*painter*/, const Viewport& /*viewport*/) const {}

    /// Without one, a move repaints only what it edits.
    [[nodiscard]] virtual bool hasPreview() const { return true; }
};

/// What each mouse button will do, for the status bar, such as "Paint" and "Capture a stamp".
struct MouseHints {
    QString left;
    QString right{};
    QString keys{}; ///< Such as "Shift: add to the selection".

    bool operator==(const MouseHints&) const = default;
};

/// Turns input on the canvas into edits or orders. It is called only while a document is open, and
/// the canvas repaints after each call. Canvas::pointer tells where to draw a preview.
class Tool : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null when the press was all.
    virtual std::unique_ptr<Drag> press(const Pointer& pointer) = 0;
    [[nodiscard]] virtual MouseHints hints() const = 0;

    virtual void activate() {}
    virtual void deactivate() {}
    virtual void hover(const Pointer& /*pointer*/) {}

    /// Forgets what was chosen for the last document. There may be none now.
    virtual void disarm() {}

    // Each answers whether it used the event. An unused double click is a second press, and unused
    // arrow keys scroll the view.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }
    virtual bool keyPress(const QKeyEvent& /*event*/) { return false; }

    /// Above the overlays, and not during a drag.
    virtual void paint(QPainter& /*painter*/, const Viewport& /*viewport*/) const {}
    [[nodiscard]] virtual QCursor cursor() const { return Qt::ArrowCursor; }

    /// Whether the canvas shows the map as designed while this has the input, even in play.
    [[nodiscard]] virtual bool needsDesign() const { return false; }

    /// A row of controls for the toolbar while this tool is chosen, or null. Called once.
    virtual QWidget* makeOptions() { return nullptr; }

signals:
    /// The hints, the cursor or the preview changed without any input.
    void changed();
};

} // namespace sortie
