#pragma once

#include "editor/render/art.h"

#include <QCache>

namespace sortie {

/// The ground of one floor, painted in chunks at a few whole scales and repainted where it changes.
class GroundCache {
public:
    explicit GroundCache(SharedArt art);

    /// The scale from which to resample for that many pixels a cell.
    [[nodiscard]] int scaleFor(double wanted) const;

    /// The cells that may look different in the two.
    [[nodiscard]] CellRect changeBetween(const Floor& before, const Floor& now) const;

    /// Some cells within a floor, as an opaque picture.
    [[nodiscard]] QImage picture(const Floor& floor, CellRect cells, int scale);

private:
    struct Chunk {
        QImage image;
        CellRect cells;
        CellRect stale;
    };

    void follow(const Floor& floor);
    const Chunk& chunkAt(int column, int row, int scale);

    SharedArt m_art;
    Floor m_floor;
    QCache<quint64, Chunk> m_chunks;
};

/// What shows through where a floor has no tile.
inline constexpr QRgb backdropColour = 0xff1b1d21;

} // namespace sortie
