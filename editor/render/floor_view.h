#pragma once

#include "editor/render/art_cache.h"
#include "editor/render/cache/object_index.h"
#include "editor/render/cache/page_cache.h"
#include "editor/render/renderer.h"

namespace sortie {

/// One floor of a scenario with its objects, as the editor shows it.
class FloorView {
public:
    FloorView(ArtCache& cache, FloorId floor);

    [[nodiscard]] FloorId id() const { return m_id; }
    [[nodiscard]] const DrawOptions& options() const { return m_options; }
    [[nodiscard]] bool showsStandIns() const { return m_pages.showsStandIns(); }

    /// The floor must exist. Costs next to nothing when nothing changed.
    void follow(const Scenario& scenario, const DrawOptions& options);

    void draw(QPainter& painter, const PixelFrame& frame, QRect pixels);
    void drawObjects(QPainter& painter, const PixelFrame& frame, CellRect cells,
                     ComingSprites* awaited = nullptr);

    /// The shown objects that may be seen on those cells, from back to front.
    [[nodiscard]] std::vector<DrawnObject> objectsOver(CellRect cells) const;
    [[nodiscard]] const QImage& minimap();

private:
    ArtCache& m_cache;
    FloorId m_id;
    DrawOptions m_options;
    ObjectIndex m_objects;
    PageCache m_pages;
    QImage m_minimap;
    CellRect m_staleMinimap;
    int m_era = 0;
};

} // namespace sortie
