#pragma once

#include "editor/render/art.h"

#include <QCache>

namespace sortie {

/// The ground of one floor, painted in chunks at a few whole scales and repainted where it changes.
class GroundCache {
public:
    explicit GroundCache(SharedArt art);

    /// Follows the floor. Answers the cells that may now look different.
    CellRect update(const Floor& floor);

    [[nodiscard]] const Floor& floor() const { return m_floor; }

    /// The scale from which to resample for that many pixels a cell.
    [[nodiscard]] int scaleFor(double wanted) const;

    /// Some cells within the floor, as an opaque picture.
    [[nodiscard]] QImage picture(CellRect cells, int scale);

private:
    struct Chunk {
        QImage image;
        CellRect cells;
        CellRect stale;
    };

    const Chunk& chunkAt(int column, int row, int scale);

    SharedArt m_art;
    Floor m_floor;
    QCache<quint64, Chunk> m_chunks;
};

/// What shows through where a floor has no tile.
inline constexpr QRgb backdropColour = 0xff1b1d21;

} // namespace sortie
