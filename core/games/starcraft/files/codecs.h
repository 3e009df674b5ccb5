#pragma once

#include <QByteArray>

/// The ways in which a sector of an archive is packed. Each decoder stops at `limit` bytes, and
/// answers none when it can make nothing of `packed`.
namespace sortie::mpq {

/// PKWARE's Data Compression Library. A stream that breaks off gives what came before the break.
QByteArray exploded(QByteArrayView packed, qsizetype limit);
QByteArray imploded(QByteArrayView plain);

QByteArray huffmanDecoded(QByteArrayView packed, qsizetype limit);

enum class Channels : int { Mono = 1, Stereo = 2 };

/// Samples of 16 bits.
QByteArray adpcmDecoded(QByteArrayView packed, qsizetype limit, Channels channels);

/// The first byte of such a sector names the ways in which the rest is packed.
QByteArray decompressed(QByteArrayView sector, qsizetype limit);
QByteArray compressed(QByteArrayView plain);

} // namespace sortie::mpq
