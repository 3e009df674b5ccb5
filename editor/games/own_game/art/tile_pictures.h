#pragma once

#include "core/model/definitions.h"

#include <QCache>
#include <QImage>

#include <memory>

class QSvgRenderer;

namespace sortie {

/// A sheet's picture, with its transparent colour cleared. Null when it is missing, too large or
/// not a picture.
QImage decodeSheet(const TileSheet& sheet);

/// Where a tile is in its sheet's picture.
QRect rectInSheet(const TileSheet& sheet, int index);

/// Draws the tiles of the open ruleset and of a designer's sheets, at any size.
class TilePictures {
public:
    struct Picture {
        QImage image; ///< Premultiplied ARGB.
        bool opaque = false;
    };

    explicit TilePictures(Definitions setup);
    Q_DISABLE_COPY_MOVE(TilePictures)
    ~TilePictures();

    /// In cells. A tile is never smaller than a cell, and a larger one reaches up and to the right.
    [[nodiscard]] QSizeF sizeOf(Tile tile) const;

    /// A tile without a picture is a chequered square.
    [[nodiscard]] QImage draw(Tile tile, QSize pixels) const;

    /// At `scale` pixels a cell, from a cache. It lasts until the next call.
    [[nodiscard]] const Picture& atScale(Tile tile, int scale) const;

    /// The sheets whose pictures could not be shown, so far.
    [[nodiscard]] QStringList notes() const { return m_notes; }

private:
    [[nodiscard]] QImage drawUnflipped(Tile tile, QSize pixels) const;

    Definitions m_setup;
    mutable std::unique_ptr<QSvgRenderer> m_stock;
    mutable QCache<int, QImage> m_sheets;
    mutable QCache<quint64, Picture> m_pictures;
    mutable QStringList m_notes;
};

} // namespace sortie
