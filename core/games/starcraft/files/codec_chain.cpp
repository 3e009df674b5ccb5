#include "core/games/starcraft/files/codecs.h"

#include <array>
#include <cstdint>

#include <bzlib.h>
#include <zlib.h>

namespace sortie::mpq {
namespace {

/// Protectors spoil or cut off the checksum, so what came out counts whatever zlib says.
QByteArray zlibDecoded(QByteArrayView packed, qsizetype limit)
{
    QByteArray plain(limit, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_out = static_cast<uInt>(limit);
    if (inflateInit(&stream) != Z_OK)
        return {};
    inflate(&stream, Z_FINISH);
    plain.chop(stream.avail_out);
    inflateEnd(&stream);
    return plain;
}

QByteArray bzip2Decoded(QByteArrayView packed, qsizetype limit)
{
    QByteArray plain(limit, Qt::Uninitialized);
    auto length = static_cast<unsigned>(limit);
    if (BZ2_bzBuffToBuffDecompress(plain.data(), &length, const_cast<char*>(packed.data()),
                                   static_cast<unsigned>(packed.size()), 0, 0)
        != BZ_OK)
        return {};
    plain.truncate(length);
    return plain;
}

template <Channels channels>
QByteArray soundDecoded(QByteArrayView packed, qsizetype limit)
{
    return adpcmDecoded(packed, limit, channels);
}

struct CodecStage {
    std::uint8_t bit;
    QByteArray (*decode)(QByteArrayView packed, qsizetype limit);
};

constexpr std::uint8_t implodedBit = 0x08;

/// In the order in which they are undone.
constexpr std::array<CodecStage, 6> codecStages{{{0x10, bzip2Decoded},
                                                 {implodedBit, exploded},
                                                 {0x02, zlibDecoded},
                                                 {0x01, huffmanDecoded},
                                                 {0x80, soundDecoded<Channels::Stereo>},
                                                 {0x40, soundDecoded<Channels::Mono>}}};

} // namespace

QByteArray decompressed(QByteArrayView sector, qsizetype limit)
{
    if (sector.isEmpty() || sector.front() == 0)
        return {};
    auto pending = static_cast<std::uint8_t>(sector.front());
    QByteArray bytes = sector.sliced(1).toByteArray();
    for (const CodecStage& stage : codecStages) {
        if ((pending & stage.bit) != 0 && !bytes.isEmpty()) {
            bytes = stage.decode(bytes, limit);
            pending ^= stage.bit;
        }
    }
    return pending == 0 ? bytes : QByteArray();
}

QByteArray compressed(QByteArrayView plain)
{
    // Every version of the game reads this one.
    return imploded(plain).prepend(static_cast<char>(implodedBit));
}

} // namespace sortie::mpq
