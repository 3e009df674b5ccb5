#include "editor/canvas/canvas.h"

#include "core/model/tr.h"
#include "editor/document/document.h"
#include "editor/render/renderer.h"

#include <QPaintEvent>
#include <QPainter>
#include <QStyle>

#include <algorithm>
#include <array>

namespace sortie {
namespace {

// Whole pixels a cell wherever possible, so that tiles stay sharp.
constexpr std::array<double, 21> zoomScales{0.5, 1,  2,  3,  4,  5,  6,  7,  8,  10, 12,
                                            14,  16, 20, 24, 28, 32, 40, 48, 64, 96};
constexpr int hudMargin = 10;

} // namespace

Canvas::Canvas(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(Tr::tr("Map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    m_refinement.setSingleShot(true);
    m_refinement.setInterval(20);
    connect(&m_refinement, &QTimer::timeout, this, qOverload<>(&Canvas::update));
    m_catchUp.setSingleShot(true);
    m_catchUp.setInterval(100);
    connect(&m_catchUp, &QTimer::timeout, this, qOverload<>(&Canvas::update));
}

Canvas::~Canvas() = default;

Viewport Canvas::viewport() const
{
    const double density = devicePixelRatioF();
    const QPointF corner = m_view.centre * m_view.scale - QPointF(width(), height()) / 2;
    const QPointF wholePixels = (corner * density).toPoint();
    return {wholePixels / (m_view.scale * density), m_view.scale, size(), density};
}

void Canvas::setView(View view)
{
    view.scale = std::clamp(view.scale, zoomScales.front(), zoomScales.back());
    if (const Scene* shown = scene()) {
        const CellRect extent = shown->extent();
        view.centre = {
            qBound<double>(extent.x, view.centre.x(), std::max(extent.x, extent.right())),
            qBound<double>(extent.y, view.centre.y(), std::max(extent.y, extent.bottom()))};
    }
    if (view == m_view)
        return;
    m_view = view;
    if (m_pointer) {
        m_pointer->point = viewport().pointAt(m_pointer->position);
        m_pointer->cell = cellOf(m_pointer->point);
    }
    update();
    emit viewChanged();
}

void Canvas::centreOn(Point point)
{
    setView({inCells(point), m_view.scale});
}

void Canvas::bringIntoView(CellRect cells)
{
    const QRectF area(cells.x, cells.y, cells.width, cells.height);
    if (!viewport().shown().contains(area))
        setView({area.center(), m_view.scale});
}

void Canvas::fit(CellRect cells)
{
    if (cells.isEmpty())
        return;
    const double scale = std::min(width() / (cells.width + 1.0), height() / (cells.height + 1.0));
    setView({QRectF(cells.x, cells.y, cells.width, cells.height).center(), std::floor(scale)});
}

void Canvas::zoom(int steps, std::optional<QPointF> anchor)
{
    const auto present = std::ranges::lower_bound(zoomScales, m_view.scale) - zoomScales.begin();
    const double scale =
        zoomScales[std::clamp<std::ptrdiff_t>(present + steps, 0, std::ssize(zoomScales) - 1)];
    const QPointF offset = anchor ? *anchor - QRectF(rect()).center() : QPointF();
    setView({m_view.centre + offset / m_view.scale - offset / scale, scale});
}

void Canvas::panBy(QPointF pixels)
{
    setView({m_view.centre + pixels / m_view.scale, m_view.scale});
}

void Canvas::addOverlay(Overlay overlay)
{
    const auto place = std::ranges::upper_bound(m_overlays, overlay.height, {}, &Overlay::height);
    m_overlays.insert(place, std::move(overlay));
}

void Canvas::addHud(QWidget* widget, Qt::Alignment alignment)
{
    const bool hidden = widget->isHidden() && widget->testAttribute(Qt::WA_WState_ExplicitShowHide);
    widget->setParent(this);
    widget->setCursor(Qt::ArrowCursor);
    widget->setAttribute(Qt::WA_NoMousePropagation);
    widget->setVisible(!hidden);
    std::erase_if(m_huds, [widget](const Hud& hud) { return hud.widget == widget; });
    m_huds.push_back({widget, alignment});
    placeHuds();
}

void Canvas::setCovered(QRect covered)
{
    if (std::exchange(m_covered, covered) != covered)
        update();
}

void Canvas::placeHuds()
{
    const QRect room = rect().marginsRemoved({hudMargin, hudMargin, hudMargin, hudMargin});
    for (const auto& [widget, alignment] : m_huds) {
        if (!widget)
            continue;
        QSize wanted = widget->sizeHint().expandedTo(widget->minimumSize());
        if (alignment.testFlag(Qt::AlignJustify))
            wanted.setWidth(room.width());
        wanted = wanted.boundedTo(room.size()).boundedTo(widget->maximumSize());
        if (widget->hasHeightForWidth())
            wanted.setHeight(std::min(room.height(), widget->heightForWidth(wanted.width())));
        const Qt::Alignment place =
            alignment.testFlag(Qt::AlignJustify) ? alignment | Qt::AlignHCenter : alignment;
        widget->setGeometry(QStyle::alignedRect(layoutDirection(), place, wanted, room));
    }
}

void Canvas::takeOver(Scene& scene, Tool& tool)
{
    endTemporaryTool();
    const View before = m_takeover ? m_takeover->viewBefore : m_view;
    switchTool([&] { m_takeover = Takeover{&scene, &tool, before}; });
    refreshScene();
}

void Canvas::handBack()
{
    if (!m_takeover)
        return;
    endTemporaryTool();
    const View before = m_takeover->viewBefore;
    switchTool([&] { m_takeover.reset(); });
    setView(before);
    refreshScene();
}

void Canvas::refreshScene()
{
    update();
    emit sceneChanged();
}

void Canvas::refreshCells(CellRect cells)
{
    constexpr int overhang = 4; // Resampling and outlines spread a change this many pixels.
    update(viewport().toView(cells).toAlignedRect().adjusted(-overhang, -overhang, overhang,
                                                             overhang));
    if (!m_catchUp.isActive())
        m_catchUp.start();
    emit sceneChanged();
}

bool Canvas::showsTakeover() const
{
    return m_takeover && !(m_temporaryTool && m_temporaryTool->needsDesign());
}

Scene* Canvas::scene() const
{
    return showsTakeover() ? m_takeover->scene : m_documentScene;
}

void Canvas::setDocument(Document* document, Scene* scene)
{
    endTemporaryTool();
    handBack();
    switchTool([&] {
        m_document = document;
        m_documentScene = scene;
    });
    refreshScene();
}

void Canvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (!m_document || !scene())
        return painter.fillRect(rect(), palette().dark());

    const Viewport shown = viewport();
    // PERF: the scene covers its extent, and clearing a whole screen is a third of a repaint.
    const QRect covered = shown.toView(scene()->extent()).toRect().adjusted(2, 2, -2, -2);
    for (const QRect& bare : event->region() - covered)
        painter.fillRect(bare, scene()->surround().value_or(palette().dark().color()));
    const auto isolated = [&](const auto& paint) {
        painter.save();
        paint();
        painter.restore();
    };
    isolated([&] { scene()->paint(painter, shown); });
    if (m_document->renderer().showsStandIns())
        m_refinement.start();

    painter.setRenderHint(QPainter::Antialiasing);
    for (const Overlay& overlay : m_overlays) {
        if (overlay.available.holds(m_document->scenario().ruleset,
                                    showsTakeover() ? Mode::Play : Mode::Edit))
            isolated([&] { overlay.paint(painter, shown, *m_document); });
    }
    if (m_drag)
        m_drag->paint(painter, shown);
    else if (tool())
        tool()->paint(painter, shown);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    placeHuds();
    emit viewChanged();
}

} // namespace sortie
