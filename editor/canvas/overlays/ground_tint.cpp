#include "editor/canvas/overlays/ground_tint.h"

#include "editor/document/document.h"
#include "editor/render/viewport.h"

#include <QPainter>

namespace sortie {

void GroundTint::paint(QPainter& painter, const Viewport& viewport, const Document& document,
                       size_t key, const ColourOf& colourOf)
{
    const Scenario& scenario = document.scenario();
    const Floor& floor = document.currentFloor();
    key = qHashMulti(key, scenario.theater);
    if (key != m_key || m_rules != document.project().rules || m_floor != floor
        || m_objects != scenario.objects) {
        m_key = key;
        m_rules = document.project().rules;
        m_floor = floor;
        m_objects = scenario.objects;
        const Ground ground(scenario, *m_rules, floor);
        m_picture = QImage(floor.width, floor.height, QImage::Format_ARGB32_Premultiplied);
        floor.rect().forEachCell(
            [&](Cell cell) { m_picture.setPixelColor(cell.x, cell.y, colourOf(ground, cell)); });
    }
    const CellRect shown = viewport.cells().intersected(floor.rect());
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!shown.isEmpty())
        painter.drawImage(viewport.toView(shown), m_picture,
                          QRect(shown.x, shown.y, shown.width, shown.height));
}

} // namespace sortie
