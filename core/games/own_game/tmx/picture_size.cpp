// The runtime and this layer do without Qt's images, so the headers are read here.

#include "core/games/own_game/tmx/tiled_map.h"

#include <QtEndian>

namespace sortie::tiled {

QSize sizeOfPicture(const QByteArray& bytes)
{
    constexpr qsizetype longestHeader = 26;
    const char* data = bytes.constData();
    const auto big = [&](qsizetype at) { return int{qFromBigEndian<quint16>(data + at)}; };
    const auto little = [&](qsizetype at) { return int{qFromLittleEndian<quint16>(data + at)}; };
    if (bytes.size() < longestHeader)
        return {};
    if (bytes.startsWith("\x89PNG"))
        return {qFromBigEndian<qint32>(data + 16), qFromBigEndian<qint32>(data + 20)};
    if (bytes.startsWith("GIF8"))
        return {little(6), little(8)};
    if (bytes.startsWith("BM")) // The height is negative when the top row comes first.
        return little(14) == 12 ? QSize(little(18), little(20))
                                : QSize(little(18), std::abs(qFromLittleEndian<qint16>(data + 22)));
    for (qsizetype at = 2; big(0) == 0xFFD8 && at + 9 <= bytes.size(); at += 2 + big(at + 2)) {
        const int marker = big(at);
        const bool isTable = marker == 0xFFC4 || marker == 0xFFC8 || marker == 0xFFCC;
        if (marker >> 4 == 0xFFC && !isTable)
            return {big(at + 7), big(at + 5)};
    }
    return {};
}

} // namespace sortie::tiled
