#pragma once

#include "editor/render/cache/figure_index.h"
#include "editor/render/cache/page_cache.h"
#include "editor/render/renderer.h"
#include "editor/render/studio.h"

namespace sortie {

/// One floor of a scenario with its objects, as the editor shows it.
class FloorView {
public:
    FloorView(Studio& studio, FloorId floor);

    [[nodiscard]] FloorId id() const { return m_id; }
    [[nodiscard]] const DrawOptions& options() const { return m_options; }
    [[nodiscard]] bool showsStandIns() const { return m_pages.showsStandIns(); }

    /// The floor must exist. Costs next to nothing when nothing changed.
    void follow(const Scenario& scenario, const DrawOptions& options);

    void draw(QPainter& painter, const PixelFrame& frame, QRect pixels);
    void drawObjects(QPainter& painter, const PixelFrame& frame, CellRect cells,
                     ComingSprites* awaited = nullptr);

    /// The shown figures that may be seen on those cells, from back to front.
    [[nodiscard]] std::vector<Figure> figuresOver(CellRect cells) const;
    [[nodiscard]] const QImage& minimap();

private:
    Studio& m_studio;
    FloorId m_id;
    DrawOptions m_options;
    FigureIndex m_figures;
    PageCache m_pages;
    QImage m_minimap;
    CellRect m_staleMinimap;
};

} // namespace sortie
