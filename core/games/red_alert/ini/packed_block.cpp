#include "core/games/red_alert/ini/packed_block.h"

#include "core/games/red_alert/ini/lcw.h"

#include <QtEndian>

#include <algorithm>

namespace sortie::red_alert {
namespace {

constexpr qsizetype chunkHeaderSize = 4;
constexpr qsizetype usualChunkSize = 8192;
constexpr qsizetype roomForOverhang = 65;

QByteArray chunksOfSize(QByteArrayView plain, qsizetype chunkSize)
{
    QByteArray chunks;
    for (qsizetype at = 0; at < plain.size(); at += chunkSize) {
        const QByteArrayView part = plain.sliced(at, std::min(chunkSize, plain.size() - at));
        const LcwStream stream = encodeLcw(part);
        if (stream.overhang > roomForOverhang) {
            chunks += chunksOfSize(part, chunkSize / 2);
            continue;
        }
        for (const qsizetype length : {stream.bytes.size(), part.size()})
            chunks.append(static_cast<char>(length)).append(static_cast<char>(length >> 8));
        chunks += stream.bytes;
    }
    return chunks;
}

} // namespace

QByteArray unpackChunks(QByteArrayView chunks, qsizetype size)
{
    QByteArray plain;
    while (plain.size() < size && chunks.size() >= chunkHeaderSize) {
        const qsizetype packedSize = qFromLittleEndian<quint16>(chunks.data());
        const qsizetype plainSize = qFromLittleEndian<quint16>(chunks.data() + 2);
        chunks = chunks.sliced(chunkHeaderSize);
        if (packedSize > chunks.size())
            break;
        const auto part = decodeLcw(chunks.first(packedSize), plainSize);
        if (!part)
            break;
        plain += *part;
        if (part->size() < plainSize)
            break;
        chunks = chunks.sliced(packedSize);
    }
    return plain.left(size);
}

QByteArray packChunks(QByteArrayView plain)
{
    return chunksOfSize(plain, usualChunkSize);
}

} // namespace sortie::red_alert
