#include "editor/canvas/overlays/overlays.h"

#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/view_toggle.h"

#include <QAction>
#include <QPainter>

namespace sortie {

void installOverlays(MapWorkbench& workbench)
{
    installFrameOverlays(workbench);
    installTagOverlay(workbench);
    installDifficultyOverlay(workbench);
    installPlaceOverlays(workbench);
    installSelectionOverlay(workbench);
    installSurveyOverlays(workbench);
    installMapTips(workbench);
}

void addSwitchedOverlay(MapWorkbench& workbench, ActionSpec toggle, bool startsOn, int height,
                        decltype(Overlay::paint) paint)
{
    const Availability available = toggle.available;
    const QAction* action = addViewToggle(workbench, std::move(toggle), startsOn);
    workbench.canvas().addOverlay(
        {height, available,
         [action, paint = std::move(paint)](QPainter& painter, const Viewport& viewport,
                                            const Document& document) {
             if (action->isChecked())
                 paint(painter, viewport, document);
         }});
}

Labels::Labels(QPainter& painter, const Viewport& viewport)
    : m_painter(painter), m_viewport(viewport)
{
}

bool Labels::haveRoom() const
{
    constexpr size_t mostLabels = 60;
    constexpr double smallestScale = 10;
    return m_taken.size() < mostLabels && m_viewport.scale >= smallestScale;
}

void Labels::add(QPointF centre, const QString& text, const QColor& plate)
{
    if (!haveRoom() || text.isEmpty() || !QRectF({}, m_viewport.size).contains(centre))
        return;
    const QRectF box = labelBox(m_painter, centre, text);
    if (std::ranges::any_of(m_taken, [&](const QRectF& other) { return other.intersects(box); }))
        return;
    m_taken.push_back(box.adjusted(-2, -2, 2, 2));
    drawLabel(m_painter, centre, text, plate);
}

} // namespace sortie
