#include "editor/canvas/minimap.h"

#include "core/model/tr.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace sortie {
namespace {

class Minimap : public QWidget {
public:
    explicit Minimap(MapWorkbench& workbench) : m_workbench(workbench), m_canvas(workbench.canvas())
    {
        setCursor(Qt::PointingHandCursor);
        m_refresh.setSingleShot(true);
        m_refresh.setInterval(150);
        const auto forget = [this] {
            m_picture = {};
            update();
        };
        connect(&m_refresh, &QTimer::timeout, this, forget);
        connect(&workbench, &Workbench::documentChanged, this, forget);
        connect(&workbench, &Workbench::modeChanged, this, forget);
        connect(&m_canvas, &Canvas::viewChanged, this, qOverload<>(&Minimap::update));
        connect(&m_canvas, &Canvas::sceneChanged, this, [this] {
            if (!m_refresh.isActive())
                m_refresh.start();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_canvas.scene() || area().isEmpty())
            return;
        const Viewport whole = viewport();
        const QRect frame = whole.toView(area()).toRect();
        QPainter painter(this);
        if (const QString outage = m_canvas.scene()->minimapOutage(); !outage.isEmpty()) {
            painter.fillRect(frame, QColor(24, 26, 30));
            painter.fillRect(frame, QBrush(Qt::darkGray, Qt::Dense6Pattern));
            painter.setPen(Qt::white);
            painter.drawText(frame, Qt::AlignCenter | Qt::TextWordWrap, outage);
            return;
        }
        if (m_picture.isNull())
            m_picture = picture(frame.size() * devicePixelRatioF());
        painter.drawImage(frame, m_picture);
        drawFrame(painter, whole.toView(m_canvas.viewport().shown()) & frame, mark::selection, 0);
    }

    void resizeEvent(QResizeEvent* /*event*/) override { m_picture = {}; }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void wheelEvent(QWheelEvent* event) override { m_canvas.zoom(event->angleDelta().y() / 120); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (m_canvas.scene() && !area().isEmpty())
            m_canvas.centreOn(viewport().pointAt(event->position()));
    }

private:
    /// The playable part of the scene.
    [[nodiscard]] CellRect area() const
    {
        const CellRect extent = m_canvas.scene()->extent();
        const Floor& floor = m_workbench.document()->currentFloor();
        const CellRect playable = floor.bounds.intersected(extent);
        return extent == floor.rect() && !playable.isEmpty() ? playable : extent;
    }

    [[nodiscard]] Viewport viewport() const
    {
        constexpr double margin = 12;
        const QRectF cells(area().x, area().y, area().width, area().height);
        const double scale =
            std::min((width() - margin) / cells.width(), (height() - margin) / cells.height());
        return {cells.center() - QRectF(rect()).center() / scale, scale, size()};
    }

    [[nodiscard]] QImage picture(QSize pixels) const
    {
        const QImage all = m_canvas.scene()->minimap();
        const CellRect extent = m_canvas.scene()->extent();
        const double density = all.width() / static_cast<double>(extent.width);
        const QRectF part(QPointF(area().x - extent.x, area().y - extent.y) * density,
                          QSizeF(area().width, area().height) * density);
        // Enlarged in whole steps first, so that cells stay sharp.
        const QImage cells = part.toRect() == all.rect() ? all : all.copy(part.toRect());
        const int steps = pixels.width() / std::max(1, cells.width()) + 1;
        return cells.scaled(cells.size() * steps)
            .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

    MapWorkbench& m_workbench;
    Canvas& m_canvas;
    QImage m_picture;
    QTimer m_refresh;
};

} // namespace

void installMinimap(MapWorkbench& workbench)
{
    workbench.addPanel(
        {.id = "minimap", .title = Tr::tr("Minimap"), .group = PanelGroup::Overview, .order = 10},
        new Minimap(workbench));
}

} // namespace sortie
