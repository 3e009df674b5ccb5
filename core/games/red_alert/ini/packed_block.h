#pragma once

#include <QByteArray>

namespace sortie::red_alert {

/// The game keeps this many bytes of a block's chunks.
inline constexpr qsizetype maxPackedBytes = 32000;

/// Up to `size` bytes from a series of LCW chunks: fewer when one is missing or damaged.
QByteArray unpackChunks(QByteArrayView chunks, qsizetype size);

/// Chunks that the game can unpack in place.
QByteArray packChunks(QByteArrayView plain);

} // namespace sortie::red_alert
