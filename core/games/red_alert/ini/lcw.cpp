#include "core/games/red_alert/ini/lcw.h"

#include "core/model/tr.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace sortie {
namespace {

constexpr int lcwEnd = 0x80;
constexpr int lcwMediumCopy = 0xC0;
constexpr int lcwFill = 0xFE;
constexpr int lcwLongCopy = 0xFF;

class LcwDecoder {
public:
    LcwDecoder(QByteArrayView packed, qsizetype maxSize) : m_packed(packed), m_maxSize(maxSize) {}

    Result<QByteArray> run()
    {
        while (m_plain.size() < m_maxSize) {
            const int command = byte();
            if (command == lcwEnd)
                break;
            if (!obey(command) || m_at > m_packed.size())
                return Error{Tr::tr("The packed data is damaged.")};
        }
        return m_plain;
    }

private:
    int byte()
    {
        const qsizetype at = m_at++;
        return at < m_packed.size() ? static_cast<std::uint8_t>(m_packed[at]) : 0;
    }
    int word()
    {
        const int low = byte();
        return low | byte() << 8;
    }
    [[nodiscard]] qsizetype fitting(qsizetype count) const
    {
        return std::min(count, m_maxSize - m_plain.size());
    }

    bool obey(int command)
    {
        if (command < lcwEnd)
            return copy(m_plain.size() - ((command & 0x0F) << 8 | byte()), 3 + (command >> 4));
        if (command < lcwMediumCopy) {
            for (qsizetype count = fitting(command & 0x3F); count > 0; --count)
                m_plain.append(static_cast<char>(byte()));
            return true;
        }
        if (command < lcwFill)
            return copy(word(), 3 + (command & 0x3F));
        const int count = word();
        if (command == lcwLongCopy)
            return copy(word(), count);
        m_plain.append(fitting(count), static_cast<char>(byte()));
        return true;
    }

    bool copy(qsizetype from, qsizetype count)
    {
        const qsizetype to = m_plain.size();
        if (from < 0 || from >= to)
            return false;
        count = fitting(count);
        m_plain.resize(to + count);
        char* bytes = m_plain.data();
        for (qsizetype step = 0; step < count; ++step) // The ranges may overlap, to repeat.
            bytes[to + step] = bytes[from + step];
        return true;
    }

    QByteArrayView m_packed;
    qsizetype m_maxSize;
    qsizetype m_at = 0;
    QByteArray m_plain;
};

/// Greedy, finding matches through chains of the earlier positions with the same three bytes.
class LcwEncoder {
public:
    explicit LcwEncoder(QByteArrayView plain)
        : m_plain(reinterpret_cast<const std::uint8_t*>(plain.data())),
          m_size(static_cast<int>(plain.size())), m_earlier(m_size, -1)
    {
        std::vector<int> latest(chainCount, -1);
        for (int at = 0; at + 2 < m_size; ++at) {
            int& head =
                latest[(m_plain[at] * 961 + m_plain[at + 1] * 31 + m_plain[at + 2]) % chainCount];
            m_earlier[at] = head;
            head = at;
        }
    }

    LcwStream run()
    {
        for (int at = 0; at < m_size;) {
            const int run = at + 1 < m_size ? 1 + commonLength(at, at + 1) : 1;
            const Match match = longestMatch(at);
            if (run > longestMediumCopy && run >= match.length) {
                flushLiterals(at);
                putCommand({lcwFill, run, run >> 8, m_plain[at]}, run);
            } else if (isNear(match, at) || match.length > 3) {
                flushLiterals(at);
                putCopy(match, at);
            }
            at = std::max(at + 1, m_covered);
        }
        flushLiterals(m_size);
        m_packed.append(static_cast<char>(lcwEnd));
        return {m_packed, m_packed.size() - m_size + m_greatestLead};
    }

private:
    static constexpr int chainCount = 4099;
    static constexpr int longestChain = 48;
    static constexpr int longestLiterals = 63;
    static constexpr int longestNearCopy = 10;
    static constexpr int farthestNearCopy = 0xFFF;
    static constexpr int longestMediumCopy = 64;

    struct Match {
        int from = 0;
        int length = 0;
    };

    static bool isNear(Match match, int at)
    {
        return match.length >= 3 && match.length <= longestNearCopy
               && at - match.from <= farthestNearCopy;
    }

    [[nodiscard]] int commonLength(int from, int at) const
    {
        int length = 0;
        while (at + length < m_size && m_plain[from + length] == m_plain[at + length])
            ++length;
        return length;
    }

    [[nodiscard]] Match longestMatch(int at) const
    {
        Match best;
        int tried = 0;
        for (int from = m_earlier[at]; from >= 0 && tried++ < longestChain;
             from = m_earlier[from]) {
            if (const int length = commonLength(from, at); length > best.length)
                best = {from, length};
        }
        return best;
    }

    void putCopy(Match match, int at)
    {
        const auto [from, length] = match;
        if (isNear(match, at))
            putCommand({(length - 3) << 4 | (at - from) >> 8, at - from}, length);
        else if (length <= longestMediumCopy)
            putCommand({lcwMediumCopy | (length - 3), from, from >> 8}, length);
        else
            putCommand({lcwLongCopy, length, length >> 8, from, from >> 8}, length);
    }

    void flushLiterals(int end)
    {
        while (m_covered < end) {
            const int count = std::min(end - m_covered, longestLiterals);
            m_packed.append(static_cast<char>(lcwEnd | count));
            m_packed.append(reinterpret_cast<const char*>(m_plain) + m_covered, count);
            cover(count);
        }
    }

    void putCommand(std::initializer_list<int> bytes, int length)
    {
        for (const int byte : bytes)
            m_packed.append(static_cast<char>(byte));
        cover(length);
    }

    void cover(int length)
    {
        m_covered += length;
        m_greatestLead = std::max(m_greatestLead, m_covered - m_packed.size());
    }

    const std::uint8_t* m_plain;
    int m_size;
    std::vector<int> m_earlier;
    QByteArray m_packed;
    int m_covered = 0;
    qsizetype m_greatestLead = 0; ///< Of the bytes written over the bytes read.
};

} // namespace

Result<QByteArray> decodeLcw(QByteArrayView packed, qsizetype maxSize)
{
    return LcwDecoder(packed, maxSize).run();
}

LcwStream encodeLcw(QByteArrayView plain)
{
    return LcwEncoder(plain).run();
}

} // namespace sortie
