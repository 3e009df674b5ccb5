#pragma once

#include "editor/render/cache/ground_cache.h"
#include "editor/render/figure.h"

#include <functional>

namespace sortie {

/// A floor at the screen's own scale, in square pages, so that a repaint only copies pixels.
class PageCache {
public:
    /// Draws on a fresh page what stands on its cells.
    using Finish = std::function<void(QPainter&, const PixelFrame&, CellRect)>;

    explicit PageCache(SharedArt art);

    void follow(const Floor& floor) { forget(m_ground.update(floor)); }
    void forget(CellRect cells);
    void clear() { m_pages.clear(); }

    [[nodiscard]] GroundCache& ground() { return m_ground; }

    /// Fills the part of `pixels` that lies on the floor.
    void draw(QPainter& painter, const PixelFrame& frame, QRect pixels, const Finish& finish = {});

private:
    [[nodiscard]] CellRect cellsUnder(QRect pixels) const;
    [[nodiscard]] QImage paintPage(QRect pixels, const Finish& finish);

    GroundCache m_ground;
    double m_scale = 0;
    QCache<QPoint, QImage> m_pages;
};

} // namespace sortie
