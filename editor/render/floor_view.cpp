#include "editor/render/floor_view.h"

namespace sortie {
namespace {

/// Past this many changed objects, drawing everything again is the cheaper way.
constexpr size_t mostObjectsToTrack = 200;

} // namespace

FloorView::FloorView(Studio& studio, FloorId floor)
    : m_studio(studio), m_id(floor), m_figures(studio.rules, floor), m_pages(studio.ground)
{
}

void FloorView::follow(const Scenario& scenario, const DrawOptions& options)
{
    Floor floor = scenario.floors[m_id];
    if (!options.overlay && scenario.game == Game::RedAlert && floor.layers.contains(overlayLayer))
        floor.layers.edit(overlayLayer).visible = false;
    const bool repainted = m_pages.follow(floor);
    const std::vector<Cell> touched = m_figures.update(scenario.objects);
    const bool everything =
        std::exchange(m_options, options) != options || touched.size() > mostObjectsToTrack;

    if (everything)
        m_pages.clear();

    for (const Cell cell : touched)
        m_pages.forget(CellRect{cell.x, cell.y, 1, 1}.grown(Art::spriteReach));
    if (everything || repainted || !touched.empty())
        m_minimap = {};
}

void FloorView::draw(QPainter& painter, const PixelFrame& frame, QRect pixels)
{
    m_pages.draw(painter, frame, pixels, std::bind_front(&FloorView::drawObjects, this));
}

void FloorView::drawObjects(QPainter& painter, const PixelFrame& frame, CellRect cells)
{
    drawFigures(painter, frame, figuresOver(cells), m_studio);
}

std::vector<Figure> FloorView::figuresOver(CellRect cells) const
{
    std::vector<Figure> figures = m_figures.around(cells.grown(Art::spriteReach));
    std::erase_if(figures, [this](const Figure& figure) {
        return !(figure.type->isScenery() ? m_options.scenery : m_options.forces);
    });
    sortBackToFront(figures);
    return figures;
}

const QImage& FloorView::minimap()
{
    if (m_minimap.isNull()) {
        const CellRect all = m_pages.floor().rect();
        m_minimap = m_studio.ground.picture(m_pages.floor(), all, 1);
        for (const Figure& figure : m_figures.around(all))
            plotFigure(m_minimap, figure);
    }
    return m_minimap;
}

} // namespace sortie
