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

    [[nodiscard]] const Definitions& setup() const { return m_setup; }

    /// A tile without a picture is a chequered square.
    [[nodiscard]] QImage draw(Tile tile, QSize pixels) const;

    // Both come from a cache, and last until the next call.
    [[nodiscard]] const Picture& inSquare(Tile tile, int side) const;
    [[nodiscard]] const QImage& whole(Tile tile, std::optional<Colour> tint) const;

    /// What an animated tile shows at present; any other is itself.
    [[nodiscard]] Tile frameOf(Tile tile) const;

    /// See LayeredArt::animate.
    [[nodiscard]] bool animate(qint64 milliseconds) const;

    /// The sheets whose pictures could not be shown, so far.
    [[nodiscard]] QStringList notes() const { return m_notes; }

private:
    [[nodiscard]] QImage drawUnflipped(Tile tile, QSize pixels) const;

    [[nodiscard]] Tile frameAt(Tile tile, qint64 milliseconds) const;
    template <class Make>
    const Picture& cached(Tile tile, quint64 variant, Make make) const;

    Definitions m_setup;
    mutable qint64 m_time = 0;
    mutable std::map<std::pair<std::uint16_t, std::uint16_t>, Tile> m_frames; ///< Of those drawn.
    mutable std::unique_ptr<QSvgRenderer> m_stock;
    mutable QCache<int, QImage> m_sheets;
    mutable QCache<std::pair<quint64, quint64>, Picture> m_pictures;
    mutable QStringList m_notes;
};

} // namespace sortie
