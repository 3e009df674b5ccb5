#pragma once

#include "core/world/world.h"
#include "editor/render/art_cache.h"
#include "editor/render/cache/object_index.h"
#include "editor/render/cache/page_cache.h"
#include "editor/render/world_view.h"

namespace sortie {

/// Where an entity is seen, part of the way through its last step and lifted by its altitude.
Point seenAt(const Entity& entity, double between);

/// One running floor. Ground, scenery and shroud are cached, and the rest is drawn over them.
class RunningView {
public:
    RunningView(ArtCache& cache, const World& world);

    /// Whether that is a moment of the same floor of the same run.
    [[nodiscard]] bool shows(const World& world) const;
    [[nodiscard]] bool showsStandIns() const
    {
        return m_pages.showsStandIns() || !m_awaited.empty();
    }

    void draw(QPainter& painter, const PixelFrame& frame, QRect pixels, const World& world,
              const WorldView& view);
    [[nodiscard]] QImage minimap(const World& world, const WorldView& view, CellRect cells);

private:
    void drawWithDots(QPainter& painter, const PixelFrame& frame, QRect pixels, const World& world,
                      const WorldView& view);
    void followShroud(const World& world, const WorldView& view);
    void followTrees(const World& world);
    void finishPage(QPainter& painter, const PixelFrame& frame, CellRect cells,
                    ComingSprites* awaited);
    [[nodiscard]] std::vector<DrawnObject> sceneryOver(CellRect cells) const;
    void drawShroud(QPainter& painter, const PixelFrame& frame, CellRect cells) const;
    [[nodiscard]] QImage shroudOver(CellRect cells) const;

    ArtCache& m_cache;
    std::shared_ptr<const Scenario> m_scenario;
    FloorId m_floor;
    ObjectIndex m_scenery;
    PageCache m_pages;
    int m_entityReach;
    QImage m_dotted;         ///< Kept for its memory.
    ComingSprites m_awaited; ///< By the entities of the last picture.
    std::vector<ObjectId> m_felled;
    int m_era = 0;
    std::optional<Grid<bool>> m_revealed; ///< None while there is no shroud to draw.
};

} // namespace sortie
