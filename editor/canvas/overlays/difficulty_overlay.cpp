// Which objects only some difficulties have.

#include "core/rules/vocabulary/phrases.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/canvas/overlays/overlays.h"
#include "editor/document/document.h"
#include "editor/render/renderer.h"

#include <QPainter>

namespace sortie {
namespace {

/// What the chosen difficulty lacks is struck out, and can still be edited.
void paintLimitedObjects(QPainter& painter, const Viewport& viewport, const Document& document,
                         Difficulty chosen)
{
    Labels labels(painter, viewport);
    for (const PlacedObject& object : document.scenario().objects) {
        if (object.absentOn == Difficulties() || !viewport.cells().grown(3).contains(object.cell()))
            continue;
        const QRectF box = viewport.toView(document.renderer().boundsOf(object));
        if (object.absentOn.has(chosen)) {
            painter.setPen(QPen(withAlpha(mark::selection, 170), 1, Qt::DashLine));
            painter.setBrush(QColor(40, 44, 52, 150));
            painter.drawRoundedRect(box, 3, 3);
            painter.drawLine(box.bottomLeft(), box.topRight());
        }
        if (labels.haveRoom())
            labels.add({box.center().x(), box.bottom() + 9}, presenceText(object.absentOn));
    }
}

} // namespace

void installDifficultyOverlay(MapWorkbench& workbench)
{
    Canvas* canvas = &workbench.canvas();
    canvas->addOverlay(
        {30,
         {When::Editing, Feature::Design},
         [&workbench](QPainter& painter, const Viewport& viewport, const Document& document) {
             paintLimitedObjects(painter, viewport, document, workbench.difficulty());
         }});
    QObject::connect(&workbench, &Workbench::difficultyChanged, canvas,
                     qOverload<>(&Canvas::update));
}

} // namespace sortie
