#include "core/games/starcraft/files/bit_reader.h"
#include "core/games/starcraft/files/codecs.h"

#include <algorithm>
#include <array>

namespace sortie::mpq {
namespace {

/// IMA's sizes of step.
constexpr std::array<int, 89> adpcmSteps{
    7,     8,     9,     10,    11,    12,    13,    14,    16,    17,    19,   21,    23,
    25,    28,    31,    34,    37,    41,    45,    50,    55,    60,    66,   73,    80,
    88,    97,    107,   118,   130,   143,   157,   173,   190,   209,   230,  253,   279,
    307,   337,   371,   408,   449,   494,   544,   598,   658,   724,   796,  876,   963,
    1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,  2272,  2499,  2749, 3024,  3327,
    3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,  9493, 10442, 11487,
    12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};

/// How far a code moves along those, by its low bits.
constexpr std::array<int, 32> adpcmMoves{-1, 0, -1, 4, -1, 2, -1, 6, -1, 1, -1, 5, -1, 3, -1, 7,
                                         -1, 1, -1, 5, -1, 3, -1, 7, -1, 2, -1, 4, -1, 6, -1, 8};

constexpr int repeatCode = 0x80;
constexpr int coarsenCode = 0x81;
constexpr int fallingBit = 0x40;

class SoundChannel {
public:
    explicit SoundChannel(int sample = 0) : m_sample(sample) {}

    [[nodiscard]] int sample() const { return m_sample; }

    /// Whether `code` made a sample. The least change is a step halved `precision` times.
    bool follow(int code, int precision)
    {
        if (code == coarsenCode || code == repeatCode) {
            moveBy(code == coarsenCode ? 8 : -1);
            return code == repeatCode;
        }
        const int step = adpcmSteps[static_cast<size_t>(m_level)];
        int change = step >> precision;
        for (int bit = 0; bit < 6; ++bit)
            change += (code >> bit & 1) * (step >> bit);
        m_sample =
            std::clamp(m_sample + ((code & fallingBit) != 0 ? -change : change), -0x8000, 0x7FFF);
        moveBy(adpcmMoves[static_cast<size_t>(code) % adpcmMoves.size()]);
        return true;
    }

private:
    void moveBy(int levels)
    {
        m_level = std::clamp(m_level + levels, 0, static_cast<int>(adpcmSteps.size()) - 1);
    }

    int m_sample;
    int m_level = 44;
};

} // namespace

QByteArray adpcmDecoded(QByteArrayView packed, qsizetype limit, Channels channels)
{
    BitReader bits(packed);
    bits.skip(8);
    const int precision = bits.take(8) % 32;
    const auto count = static_cast<size_t>(channels);
    std::array<SoundChannel, 2> states;
    QByteArray sound;
    for (size_t made = 0; sound.size() + 2 <= limit;) {
        // Each channel's first sample is spelled out.
        const bool isFirst = made < count;
        const int value = bits.take(isFirst ? 16 : 8);
        if (bits.left() < 0)
            break;
        SoundChannel& channel = states[made % count];
        if (isFirst)
            channel = SoundChannel(static_cast<std::int16_t>(value));
        else if (!channel.follow(value, precision))
            continue;
        sound += static_cast<char>(channel.sample());
        sound += static_cast<char>(channel.sample() >> 8);
        ++made;
    }
    return sound;
}

} // namespace sortie::mpq
