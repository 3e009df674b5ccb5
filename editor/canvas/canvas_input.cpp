// The half of Canvas that deals with the mouse, the keys and the tools.

#include "editor/canvas/canvas.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QNativeGestureEvent>

#include <utility>

namespace sortie {
namespace {

constexpr int keyScrollPixels = 64;
constexpr int wheelNotch = QWheelEvent::DefaultDeltasPerStep;
constexpr int pinchNotches = 8; ///< For a pinch that doubles the distance between the fingers.

/// How far a drag has left the canvas, which is how fast the view follows it.
QPointF overshoot(QPointF position, QSize size)
{
    const auto beyond = [](double value, double limit) {
        return std::clamp(value - std::clamp(value, 0.0, limit), -24.0, 24.0);
    };
    return {beyond(position.x(), size.width()), beyond(position.y(), size.height())};
}

} // namespace

Tool* Canvas::tool() const
{
    if (!m_document)
        return nullptr;
    if (m_temporaryTool)
        return m_temporaryTool;
    return m_takeover ? m_takeover->tool : m_tool.data();
}

void Canvas::setTool(Tool* tool)
{
    endTemporaryTool();
    switchTool([&] { m_tool = tool; });
}

void Canvas::beginTemporaryTool(std::unique_ptr<Tool> tool)
{
    endTemporaryTool();
    tool->setParent(this);
    switchTool([&] { m_temporaryTool = tool.release(); });
    setFocus();
}

void Canvas::endTemporaryTool()
{
    if (!m_temporaryTool)
        return;
    m_temporaryTool->deleteLater(); // It may be the caller.
    switchTool([&] { m_temporaryTool = nullptr; });
}

void Canvas::switchTool(const std::function<void()>& change)
{
    cancelDrag();
    if (Tool* old = tool()) {
        disconnect(old, &Tool::changed, this, nullptr);
        old->deactivate();
    }
    const bool showedTakeover = showsTakeover();
    change();
    if (m_takeover && showsTakeover() != showedTakeover)
        emit sceneChanged();
    if (Tool* next = tool()) {
        connect(next, &Tool::changed, this, &Canvas::refreshTool);
        next->activate();
    }
    refreshTool();
}

void Canvas::refreshTool()
{
    if (m_panFrom || m_spaceHeld)
        setCursor(m_panFrom ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        setCursor(tool() ? tool()->cursor() : Qt::ArrowCursor);
    update();
    emit hintsChanged(tool() ? tool()->hints() : MouseHints{});
}

void Canvas::cancelDrag()
{
    if (const auto drag = std::exchange(m_drag, nullptr)) {
        drag->cancel();
        update();
    }
}

Pointer Canvas::track(const QSinglePointEvent& event)
{
    const Point point = viewport().pointAt(event.position());
    m_pointer = Pointer{point, cellOf(point), event.position(),
                        m_drag ? m_dragButton : event.button(), event.modifiers()};
    emit pointerMoved();
    return *m_pointer;
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        placeHuds();

    // Escape ends what is under way before it does anything else.
    if (event->type() == QEvent::ShortcutOverride && (m_drag || m_temporaryTool)
        && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomByWheel(qRound(pinch->value() * pinchNotches * wheelNotch), pinch->position());
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    const Pointer pointer = track(*event);
    if (event->button() == Qt::MiddleButton || m_spaceHeld) {
        m_panFrom = event->position();
    } else if (m_drag) {
        cancelDrag();
    } else if (Tool* pressed = tool();
               pressed && (pointer.isLeft() || pointer.button == Qt::RightButton)) {
        m_dragButton = event->button();
        m_drag = pressed->press(pointer);
        if (tool() != pressed)
            cancelDrag();
    }
    refreshTool();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_drag && tool()
        && tool()->doubleClick(track(*event)))
        refreshTool();
    else
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom)
        panBy(*std::exchange(m_panFrom, event->position()) - event->position());
    else if (m_drag)
        panBy(overshoot(event->position(), size()));

    const Pointer pointer = track(*event);
    if (const auto drag = m_drag) // The copy keeps it alive, should its own edit end it.
        drag->move(pointer);
    else if (tool())
        tool()->hover(pointer);
    if (!m_drag || m_drag->hasPreview())
        refreshTool();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    const Pointer pointer = track(*event);
    m_panFrom.reset();
    if (m_drag && event->button() == m_dragButton)
        std::exchange(m_drag, nullptr)->finish(pointer);
    refreshTool();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    const bool fromTouchpad =
        event->deviceType() == QInputDevice::DeviceType::TouchPad && !event->pixelDelta().isNull();
    if (fromTouchpad && !event->modifiers().testFlag(Qt::ControlModifier))
        panBy(-event->pixelDelta());
    else
        zoomByWheel(event->angleDelta().y(), event->position());
}

void Canvas::zoomByWheel(int angle, QPointF anchor)
{
    m_wheelRemainder += angle;
    zoom(m_wheelRemainder / wheelNotch, anchor);
    m_wheelRemainder %= wheelNotch;
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const bool escape = event->key() == Qt::Key_Escape;
    if (escape && m_drag)
        cancelDrag();
    else if (escape && m_temporaryTool)
        endTemporaryTool();
    else if (!m_drag && tool() && tool()->keyPress(*event))
        event->accept();
    else if (const auto step = arrowStep(*event))
        panBy(*step * keyScrollPixels);
    else if (event->key() == Qt::Key_Space)
        m_spaceHeld = true;
    else
        event->ignore();
    refreshTool();
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        refreshTool();
    }
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    update();
    emit pointerMoved();
}

void Canvas::focusOutEvent(QFocusEvent* /*event*/)
{
    m_spaceHeld = false;
    m_panFrom.reset();
    refreshTool();
}

} // namespace sortie
