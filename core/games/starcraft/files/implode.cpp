#include "core/games/starcraft/files/codecs.h"
#include "core/games/starcraft/files/dcl_codes.h"

#include <algorithm>
#include <cstring>

namespace sortie::mpq {
namespace {

/// The format can say two more, but the game's buffer has no room for them.
constexpr int longestCopy = 516;
constexpr int bitsPerLiteral = 9;

struct EarlierCopy {
    int length = 0;
    int distance = 0;
    int savedBits = 0;
};

dcl::Bits joinedBits(dcl::Bits first, dcl::Bits second)
{
    return {first.value | second.value << first.count, first.count + second.count};
}

/// With the bit that announces a copy.
dcl::Bits bitsOfLength(int length)
{
    static const auto table = [] {
        std::array<dcl::Bits, dcl::lengthOfEnd + 1> all{};
        for (size_t symbol = 0; symbol < dcl::lengthRanges.size(); ++symbol) {
            const auto [first, extraBits] = dcl::lengthRanges[symbol];
            const dcl::Bits start = joinedBits({1, 1}, dcl::codes().lengths.of(symbol));
            for (int extra = 0; extra < 1 << extraBits; ++extra)
                all[static_cast<size_t>(first + extra)] = joinedBits(start, {extra, extraBits});
        }
        return all;
    }();
    return table[static_cast<size_t>(length)];
}

class Imploder {
public:
    explicit Imploder(QByteArrayView plain)
        : m_plain(plain), m_gaps(static_cast<size_t>(plain.size()))
    {
        while (m_lowBits < dcl::mostLowBits && reachOf(longestCopy) < plain.size())
            ++m_lowBits;
        linkPairs();
    }

    QByteArray run()
    {
        put({static_cast<int>(dcl::Literals::Plain), 8});
        put({m_lowBits, 8});
        EarlierCopy copy;
        for (qsizetype at = 0; at < m_plain.size();) {
            // A literal pays when a better copy starts right after it.
            const EarlierCopy later =
                copy.length < longestCopy ? bestCopyAt(at + 1) : EarlierCopy();
            if (copy.savedBits == 0
                || (later.length > copy.length
                    && later.savedBits > copy.savedBits + bitsPerLiteral / 2)) {
                put({byteAt(at++) << 1, bitsPerLiteral});
                copy = later;
                continue;
            }
            put(bitsOfLength(copy.length));
            put(bitsOfDistance(copy.length, copy.distance));
            at += copy.length;
            copy = bestCopyAt(at);
        }
        put(bitsOfLength(dcl::lengthOfEnd));
        put({0, 7});
        return m_packed;
    }

private:
    [[nodiscard]] int byteAt(qsizetype at) const { return static_cast<std::uint8_t>(m_plain[at]); }

    [[nodiscard]] int reachOf(int length) const { return 64 << dcl::lowBitsOf(length, m_lowBits); }

    [[nodiscard]] dcl::Bits bitsOfDistance(int length, int distance) const
    {
        const int low = dcl::lowBitsOf(length, m_lowBits);
        return joinedBits(m_distances.of(static_cast<size_t>((distance - 1) >> low)),
                          {(distance - 1) & ((1 << low) - 1), low});
    }

    void linkPairs()
    {
        constexpr int hashBits = 12;
        std::vector<qsizetype> last(1 << hashBits, -noGap);
        for (qsizetype at = 0; at + 1 < m_plain.size(); ++at) {
            const auto pair = static_cast<std::uint32_t>(byteAt(at) << 8 | byteAt(at + 1));
            qsizetype& earlier = last[pair * 0x9E3779B1U >> (32 - hashBits)];
            m_gaps[static_cast<size_t>(at)] =
                static_cast<std::uint16_t>(std::min(at - earlier, noGap));
            earlier = at;
        }
    }

    [[nodiscard]] int sameBytes(qsizetype at, int distance, int most) const
    {
        const char* const here = m_plain.data() + at;
        int length = 0;
        while (length + 8 <= most && std::memcmp(here + length, here + length - distance, 8) == 0)
            length += 8;
        while (length < most && here[length] == here[length - distance])
            ++length;
        return length;
    }

    /// A longer copy must also hold the pair of bytes at which the longest so far ends. Following
    /// that pair, and not the first, skips the runs of zeros that fill a scenario.
    [[nodiscard]] EarlierCopy bestCopyAt(qsizetype at) const
    {
        constexpr int mostTries = 128;
        const auto most = static_cast<int>(std::min<qsizetype>(longestCopy, m_plain.size() - at));
        const qsizetype reach = std::min<qsizetype>(reachOf(longestCopy), at);
        EarlierCopy best;
        int longest = 1;
        int distance = 0;
        for (int tries = 0; tries < mostTries && longest < most; ++tries) {
            distance += m_gaps[static_cast<size_t>(at + longest - 1 - distance)];
            if (distance > reach)
                break;
            const int length = sameBytes(at, distance, most);
            if (length <= longest)
                continue;
            if (distance <= reachOf(length)) {
                const int saved = length * bitsPerLiteral - bitsOfLength(length).count
                                  - bitsOfDistance(length, distance).count;
                if (saved > best.savedBits)
                    best = {length, distance, saved};
            }
            longest = length;
            distance = 0;
        }
        return best;
    }

    void put(dcl::Bits bits)
    {
        for (m_pending = joinedBits(m_pending, bits); m_pending.count >= 8; m_pending.count -= 8) {
            m_packed += static_cast<char>(m_pending.value);
            m_pending.value >>= 8;
        }
    }

    /// Farther than any window reaches.
    static constexpr qsizetype noGap = 0xFFFF;

    const dcl::PrefixCode& m_distances = dcl::codes().distances;
    QByteArrayView m_plain;
    std::vector<std::uint16_t> m_gaps; ///< From each pair of bytes back to the last with its hash.
    int m_lowBits = dcl::fewestLowBits;
    QByteArray m_packed;
    dcl::Bits m_pending;
};

} // namespace

QByteArray imploded(QByteArrayView plain)
{
    return Imploder(plain).run();
}

} // namespace sortie::mpq
