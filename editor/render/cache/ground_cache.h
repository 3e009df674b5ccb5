#pragma once

#include "editor/render/art.h"

#include <QCache>
#include <QFuture>
#include <QThreadPool>

namespace sortie {

/// Ground that another thread is painting.
struct ComingGround {
    CellRect cells;
    QFuture<QImage> image;
};

/// The ground of one floor, painted in chunks at a few whole scales and repainted where it changes.
class GroundCache {
public:
    /// Without `painters`, it paints everything at once.
    GroundCache(SharedArt art, QThreadPool* painters);

    void clear() { m_chunks.clear(); }

    /// The scale from which to resample for that many pixels a cell.
    [[nodiscard]] int scaleFor(double wanted) const;

    /// The cells that may look different in the two.
    [[nodiscard]] CellRect changeBetween(const Floor& before, const Floor& now) const;

    /// Some cells within a floor, as an opaque picture of one pixel a cell.
    [[nodiscard]] QImage miniature(const Floor& floor, CellRect cells);

    /// Some pixels of a floor at that scale. It adds to `awaited` whatever the picture lacks so
    /// far.
    [[nodiscard]] QImage sketch(const Floor& floor, QRect pixels, int scale,
                                std::vector<ComingGround>& awaited);

private:
    struct Chunk {
        ~Chunk() { coming.image.cancel(); }

        CellRect cells;
        int scale = 1;
        CellRect stale;
        QImage image{}; ///< Null until it has been painted once.
        ComingGround coming{};
    };

    void follow(const Floor& floor);
    void abandonOtherScales(int scale);
    void forEachChunk(CellRect cells, int scale, const std::function<void(Chunk&)>& visit);
    void complete(Chunk& chunk);
    void advance(Chunk& chunk);
    static void lay(Chunk& chunk, CellRect cells, const QImage& ground);

    SharedArt m_art;
    QThreadPool* m_painters;
    int m_sketchedScale = 0;
    Floor m_floor;
    QCache<quint64, Chunk> m_chunks;
};

/// What shows through where a floor has no tile.
inline constexpr QRgb backdropColour = 0xff1b1d21;

} // namespace sortie
