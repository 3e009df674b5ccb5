#pragma once

#include "editor/canvas/canvas.h"
#include "editor/workbench/specs.h"

#include <QColor>

namespace sortie {

class MapWorkbench;

/// All that the editor draws over a map.
void installOverlays(MapWorkbench& workbench);

void installFrameOverlays(MapWorkbench& workbench);
void installPlaceOverlays(MapWorkbench& workbench);
void installTagOverlay(MapWorkbench& workbench);
void installDifficultyOverlay(MapWorkbench& workbench);
void installSelectionOverlay(MapWorkbench& workbench);
void installSurveyOverlays(MapWorkbench& workbench);

/// Tells what lies under a resting mouse.
void installMapTips(MapWorkbench& workbench);

/// An overlay with a switch in the View menu. It shows when and where the switch is available.
void addSwitchedOverlay(MapWorkbench& workbench, ActionSpec toggle, bool startsOn, int height,
                        decltype(Overlay::paint) paint);

/// Draws only the labels that cover no earlier one, so that they thin out as the view widens.
class Labels {
public:
    Labels(QPainter& painter, const Viewport& viewport);

    /// Whether a label would be drawn at all, so that its text need not be made in vain.
    [[nodiscard]] bool haveRoom() const;

    void add(QPointF centre, const QString& text, const QColor& plate = QColor(20, 24, 30, 190));

private:
    QPainter& m_painter;
    const Viewport& m_viewport;
    std::vector<QRectF> m_taken;
};

} // namespace sortie
