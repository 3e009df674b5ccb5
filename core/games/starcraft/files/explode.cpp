#include "core/games/starcraft/files/codecs.h"
#include "core/games/starcraft/files/dcl_codes.h"

#include <algorithm>

namespace sortie::mpq {

QByteArray exploded(QByteArrayView packed, qsizetype limit)
{
    BitReader bits(packed);
    const auto literals = static_cast<dcl::Literals>(bits.take(8));
    const int usualLowBits = bits.take(8);
    if (bits.left() <= 16 || literals > dcl::Literals::Coded || usualLowBits < dcl::fewestLowBits
        || usualLowBits > dcl::mostLowBits)
        return {};
    // The game looks a byte ahead, and so loses what reaches into the last one.
    const auto isBrokenOff = [&] { return bits.left() < 8; };

    const dcl::Codes& codes = dcl::codes();
    QByteArray plain(limit, Qt::Uninitialized);
    char* const out = plain.data();
    qsizetype size = 0;
    while (size < limit) {
        if (bits.take(1) == 0) {
            const int byte =
                literals == dcl::Literals::Coded ? codes.literals.read(bits) : bits.take(8);
            if (isBrokenOff())
                break;
            out[size++] = static_cast<char>(byte);
            continue;
        }
        const dcl::LengthRange range = dcl::lengthRanges[codes.lengths.read(bits)];
        const int length = range.first + bits.take(range.extraBits);
        const int lowBits = dcl::lowBitsOf(length, usualLowBits);
        const int high = codes.distances.read(bits);
        const int distance = (high << lowBits) + bits.take(lowBits) + 1;
        if (length == dcl::lengthOfEnd || isBrokenOff())
            break;
        // The window starts out as zeros, and protected maps copy from those.
        for (const qsizetype end = std::min(size + length, limit); size < end; ++size)
            out[size] = size < distance ? '\0' : out[size - distance];
    }
    plain.truncate(size);
    return plain;
}

} // namespace sortie::mpq
