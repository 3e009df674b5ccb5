#pragma once

#include "core/model/result.h"

#include <QByteArray>

namespace sortie {

/// Unpacks one LCW ("Format80") stream, up to its end mark or `maxSize` bytes of output.
/// Fails when the stream is cut short or copies from bytes that it has not produced.
Result<QByteArray> decodeLcw(QByteArrayView packed, qsizetype maxSize);

struct LcwStream {
    QByteArray bytes;
    /// The most by which, between two commands, the bytes left to read exceed those left to write.
    /// The game unpacks in place and has little room for that.
    qsizetype overhang = 0;
};

/// Packs at most 65,535 bytes.
LcwStream encodeLcw(QByteArrayView plain);

} // namespace sortie
