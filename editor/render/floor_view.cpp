#include "editor/render/floor_view.h"

#include "editor/render/upper_layers.h"

#include <QPainter>

namespace sortie {
namespace {

/// Past this many changed objects, drawing everything again is the cheaper way.
constexpr size_t mostObjectsToTrack = 200;

} // namespace

FloorView::FloorView(ArtCache& cache, FloorId floor)
    : m_cache(cache), m_id(floor), m_objects(cache, floor), m_pages(cache.ground)
{
}

void FloorView::follow(const Scenario& scenario, const DrawOptions& options)
{
    Floor floor = scenario.floors[m_id];
    if (!options.overlay && scenario.has(Feature::Templates) && floor.layers.contains(overlayLayer))
        floor.layers.edit(overlayLayer).visible = false;
    m_staleMinimap = m_staleMinimap.united(m_pages.follow(floor));
    const std::vector<CellRect> touched = m_objects.update(scenario.objects);
    const bool everything =
        std::exchange(m_options, options) != options || touched.size() > mostObjectsToTrack;

    if (everything) {
        m_pages.clear();
        m_staleMinimap = floor.rect();
        return;
    }
    for (const CellRect around : touched) {
        m_pages.forget(around);
        m_staleMinimap = m_staleMinimap.united(around);
    }
}

void FloorView::draw(QPainter& painter, const PixelFrame& frame, QRect pixels)
{
    if (std::exchange(m_era, m_cache.era) != m_cache.era)
        m_pages.clear();
    m_pages.draw(painter, frame, pixels, std::bind_front(&FloorView::drawObjects, this));
}

void FloorView::drawObjects(QPainter& painter, const PixelFrame& frame, CellRect cells,
                            ComingSprites* awaited)
{
    drawUpperLayers(painter, frame, m_pages.floor(), cells, objectsOver(cells), m_cache, awaited);
}

std::vector<DrawnObject> FloorView::objectsOver(CellRect cells) const
{
    std::vector<DrawnObject> objects = m_objects.around(cells);
    std::erase_if(objects, [this](const DrawnObject& drawn) {
        return !(drawn.type->isScenery() ? m_options.scenery : m_options.forces)
               || (drawn.picture && !drawn.picture->visible && !m_options.hidden);
    });
    sortIntoLayers(objects, m_pages.floor(), m_cache);
    return objects;
}

const QImage& FloorView::minimap()
{
    const Floor& floor = m_pages.floor();
    const CellRect stale = std::exchange(m_staleMinimap, {}).intersected(floor.rect());
    if (stale.isEmpty())
        return m_minimap;
    QImage part = m_cache.ground.miniature(floor, stale);
    std::vector<DrawnObject> objects = m_objects.around(stale);
    std::ranges::sort(objects, {}, &DrawnObject::serial);
    for (DrawnObject drawn : objects) {
        drawn.position = drawn.position.moved(-stale.x * cellSpan, -stale.y * cellSpan);
        plotOnMinimap(part, drawn);
    }
    if (stale == floor.rect())
        m_minimap = std::move(part);
    else
        QPainter(&m_minimap).drawImage(stale.x, stale.y, part);
    return m_minimap;
}

} // namespace sortie
