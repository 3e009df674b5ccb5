#include "editor/tools/objects/previews.h"

#include "core/world/placement.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "editor/render/renderer.h"

#include <QPainter>

namespace sortie {

void drawFootprint(QPainter& painter, const Viewport& viewport, const Document& document,
                   const PlacedObject& object, bool withReason)
{
    const ObjectType* type = document.rules().findType(object.type);
    const auto objection = objectionTo(object, document.scenario(), document.rules());
    const QColor colour = objection ? mark::refused : mark::allowed;
    const QRectF seen = viewport.toView(document.renderer().boundsOf(object));
    if (type && !document.scenario().has(Feature::PixelPositions))
        drawCells(painter, viewport, footprintAt(*type, object.cell()), colour,
                  objection ? 110 : 35);
    else
        drawFrame(painter, seen, colour);
    if (objection && withReason)
        drawLabel(painter, {seen.center().x(), seen.top() - 18}, *objection, QColor(170, 30, 36));
}

void drawGhost(QPainter& painter, const Viewport& viewport, const Document& document,
               const PlacedObject& object)
{
    painter.setOpacity(0.8);
    document.renderer().drawObject(painter, viewport, object);
    painter.setOpacity(1);
    drawFootprint(painter, viewport, document, object);
}

} // namespace sortie
