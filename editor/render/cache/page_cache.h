#pragma once

#include "editor/render/cache/ground_cache.h"
#include "editor/render/cache/sprite_cache.h"
#include "editor/render/pixel_frame.h"

#include <functional>

namespace sortie {

/// A floor at the screen's own scale, in square pages, so that a repaint only copies pixels.
class PageCache {
public:
    /// Draws on fresh ground what stands on its cells.
    using Finish = std::function<void(QPainter&, const PixelFrame&, CellRect, ComingSprites*)>;

    explicit PageCache(GroundCache& ground);

    /// Answers the cells whose ground may have changed.
    CellRect follow(const Floor& floor);
    void forget(CellRect cells);
    void clear() { m_pages.clear(); }

    [[nodiscard]] const Floor& floor() const { return m_floor; }

    /// Whether drawing again will soon give a better picture.
    [[nodiscard]] bool showsStandIns() const { return m_awaitsSprites || !m_awaited.empty(); }

    /// Fills the part of `pixels` that lies on the floor.
    void draw(QPainter& painter, const PixelFrame& frame, QRect pixels, const Finish& finish);

private:
    struct Page {
        QImage image;
        QPoint corner; ///< In the map's pixels, like `stale`.
        QRect stale;
        ComingSprites awaited{};
    };

    void forgetWhatHasCome();
    void refresh(Page& page, const Finish& finish);

    GroundCache& m_ground;
    Floor m_floor;
    double m_scale = 0;
    QCache<QPoint, Page> m_pages;
    std::vector<ComingGround> m_awaited;
    bool m_awaitsSprites = false;
};

} // namespace sortie
