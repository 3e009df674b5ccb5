#include "core/games/starcraft/files/dcl_codes.h"

#include <algorithm>

namespace sortie::mpq::dcl {
namespace {

constexpr std::array<std::uint8_t, 256> literalSizes{
    11, 12, 12, 12, 12, 12, 12, 12, 12, 8,  7,  12, 12, 7,  12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    12, 12, 13, 12, 12, 12, 12, 12, 4,  10, 8,  12, 10, 12, 10, 8,  7,  7,  8,  9,  7,  6,  7,  8,
    7,  6,  7,  7,  7,  7,  8,  7,  7,  8,  8,  12, 11, 7,  9,  11, 12, 6,  7,  6,  6,  5,  7,  8,
    8,  6,  11, 9,  6,  7,  6,  6,  7,  11, 6,  6,  6,  7,  9,  8,  9,  9,  11, 8,  11, 9,  12, 8,
    12, 5,  6,  6,  6,  5,  6,  6,  6,  5,  11, 7,  5,  6,  5,  5,  6,  10, 5,  5,  5,  5,  8,  7,
    8,  8,  10, 11, 11, 12, 12, 12, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13,
    13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13,
    13, 13, 13, 13, 13, 13, 13, 13, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12,
    12, 12, 12, 12, 12, 12, 12, 12, 13, 12, 13, 13, 13, 12, 13, 13, 13, 12, 13, 13, 13, 13, 12, 13,
    13, 13, 12, 12, 12, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13};
constexpr std::array<std::uint8_t, 16> lengthSizes{3, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7};
constexpr std::array<std::uint8_t, 64> distanceSizes{
    2, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7,
    7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8};

} // namespace

PrefixCode::PrefixCode(std::span<const std::uint8_t> sizes)
    : m_longest(std::ranges::max(sizes)), m_words(sizes.size()), m_symbols(size_t{1} << m_longest)
{
    // A canonical Huffman code, with every bit inverted.
    int next = 0;
    for (int size = 1; size <= m_longest; ++size, next *= 2) {
        for (size_t symbol = 0; symbol < sizes.size(); ++symbol) {
            if (sizes[symbol] != size)
                continue;
            Bits& word = m_words[symbol];
            for (; word.count < size; ++word.count)
                word.value = word.value << 1 | (~next >> word.count & 1);
            for (auto at = static_cast<size_t>(word.value); at < m_symbols.size();
                 at += size_t{1} << size)
                m_symbols[at] = static_cast<std::uint8_t>(symbol);
            ++next;
        }
    }
}

const Codes& codes()
{
    static const Codes all{PrefixCode(literalSizes), PrefixCode(lengthSizes),
                           PrefixCode(distanceSizes)};
    return all;
}

} // namespace sortie::mpq::dcl
