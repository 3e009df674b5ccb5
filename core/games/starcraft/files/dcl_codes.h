#pragma once

#include "core/games/starcraft/files/bit_reader.h"

#include <array>
#include <span>
#include <vector>

/// A stream of PKWARE's Data Compression Library is a byte for its `Literals`, a byte for the size
/// of its window, and then bits: 0 before a literal, and 1 before the length and the distance of
/// a copy.
namespace sortie::mpq::dcl {

enum class Literals : std::uint8_t { Plain, Coded };

/// The low bits of a distance are not coded. Their number sets the size of the window.
inline constexpr int fewestLowBits = 4;
inline constexpr int mostLowBits = 6;

inline constexpr int shortestCopy = 2;
inline constexpr int lengthOfEnd = 519;

constexpr int lowBitsOf(int length, int usual)
{
    return length == shortestCopy ? 2 : usual;
}

/// The lengths that share a symbol, and are told apart by further bits.
struct LengthRange {
    int first;
    int extraBits;
};

inline constexpr auto lengthRanges = [] {
    std::array<LengthRange, 16> ranges{};
    int first = shortestCopy;
    int symbol = 0;
    for (LengthRange& range : ranges) {
        range = {first, symbol < 8 ? 0 : symbol - 7};
        first += 1 << range.extraBits;
        ++symbol;
    }
    return ranges;
}();

/// Bits as they stand in the stream, the first one lowest.
struct Bits {
    int value = 0;
    int count = 0;
};

class PrefixCode {
public:
    /// From the number of bits that each symbol takes.
    explicit PrefixCode(std::span<const std::uint8_t> sizes);

    [[nodiscard]] Bits of(size_t symbol) const { return m_words[symbol]; }

    std::uint8_t read(BitReader& bits) const
    {
        const std::uint8_t symbol = m_symbols[static_cast<size_t>(bits.peek(m_longest))];
        bits.skip(m_words[symbol].count);
        return symbol;
    }

private:
    int m_longest;
    std::vector<Bits> m_words;
    std::vector<std::uint8_t> m_symbols; ///< By the next `m_longest` bits.
};

struct Codes {
    PrefixCode literals;
    PrefixCode lengths;
    PrefixCode distances;
};

const Codes& codes();

} // namespace sortie::mpq::dcl
