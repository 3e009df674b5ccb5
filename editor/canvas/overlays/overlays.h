#pragma once

#include "editor/app/specs.h"
#include "editor/canvas/canvas.h"

#include <QColor>

namespace sortie {

class Workbench;

/// All that the editor draws over a map.
void installOverlays(Workbench& workbench);

void installFrameOverlays(Workbench& workbench);
void installPlaceOverlays(Workbench& workbench);
void installTagOverlay(Workbench& workbench);
void installSelectionOverlay(Workbench& workbench);
void installSurveyOverlays(Workbench& workbench);

/// Tells what lies under a resting mouse.
void installMapTips(Workbench& workbench);

/// An overlay with a switch in the View menu. It shows when and where the switch is available.
void addSwitchedOverlay(Workbench& workbench, ActionSpec toggle, bool startsOn, int height,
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
