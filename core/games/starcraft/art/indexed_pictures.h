#pragma once

#include "core/games/starcraft/art/starcraft_folder.h"
#include "core/games/starcraft/terrain/tileset.h"
#include "core/rules/ruleset.h"

#include <QPoint>
#include <QSize>

// The game's own pictures, as numbers of its palette.

namespace sortie {

inline constexpr int gameTilePixels = 32;

struct IndexedPicture {
    static constexpr std::int16_t clear = -1;

    QSize size;
    QPoint offset;                    ///< From the object's position to its top-left corner.
    std::vector<std::int16_t> pixels; ///< Row by row.
};

/// The tiles and the palette of one tileset.
class TilePictureFiles {
public:
    static Result<TilePictureFiles> read(const StarCraftFolder& folder,
                                         const terrain::Tileset& tileset);
    static Result<TilePictureFiles> read(const NeighbourLoader& load,
                                         const terrain::Tileset& tileset);

    /// As 0xRRGGBB.
    [[nodiscard]] std::uint32_t colour(int index) const;

    /// None for a tile that the files lack, as 1.16.1 lacks those of Remastered.
    [[nodiscard]] std::optional<IndexedPicture> tile(Tile tile) const;

private:
    QByteArray m_groups;
    QByteArray m_megatiles;
    QByteArray m_minitiles;
    QByteArray m_palette;
    int m_referenceSize = 2; ///< The bytes with which a megatile names a minitile.
};

int grpFrameCount(const QByteArray& grp);

/// None if the file is damaged or has no such frame.
std::optional<IndexedPicture> grpFrame(const QByteArray& grp, int frame);

/// The palette numbers of tunit.pcx, eight for each player's colour; empty if it is damaged.
QByteArray playerColourRamps(const QByteArray& pcx);

} // namespace sortie
