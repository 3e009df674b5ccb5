#include "editor/render/floor_view.h"

#include <QPainter>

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
    m_staleMinimap = m_staleMinimap.united(m_pages.follow(floor));
    const std::vector<Cell> touched = m_figures.update(scenario.objects);
    const bool everything =
        std::exchange(m_options, options) != options || touched.size() > mostObjectsToTrack;

    if (everything) {
        m_pages.clear();
        m_staleMinimap = floor.rect();
        return;
    }
    for (const Cell cell : touched) {
        const CellRect around = CellRect{cell.x, cell.y, 1, 1}.grown(Art::spriteReach);
        m_pages.forget(around);
        m_staleMinimap = m_staleMinimap.united(around);
    }
}

void FloorView::draw(QPainter& painter, const PixelFrame& frame, QRect pixels)
{
    m_pages.draw(painter, frame, pixels, std::bind_front(&FloorView::drawObjects, this));
}

void FloorView::drawObjects(QPainter& painter, const PixelFrame& frame, CellRect cells,
                            ComingSprites* awaited)
{
    drawFigures(painter, frame, figuresOver(cells), m_studio, awaited);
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
    const Floor& floor = m_pages.floor();
    const CellRect stale = std::exchange(m_staleMinimap, {}).intersected(floor.rect());
    if (stale.isEmpty())
        return m_minimap;
    QImage part = m_studio.ground.miniature(floor, stale);
    std::vector<Figure> figures = m_figures.around(stale.grown(Art::spriteReach));
    std::ranges::sort(figures, {}, &Figure::serial);
    for (Figure figure : figures) {
        figure.position = figure.position.moved(-stale.x * cellSpan, -stale.y * cellSpan);
        plotFigure(part, figure);
    }
    if (stale == floor.rect())
        m_minimap = std::move(part);
    else
        QPainter(&m_minimap).drawImage(stale.x, stale.y, part);
    return m_minimap;
}

} // namespace sortie
