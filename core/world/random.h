#pragma once

#include <cstdint>

namespace sortie {

/// A seeded generator that is part of the state, so that a copy draws the same numbers.
class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// From `low` to `high`, both included.
    int between(int low, int high)
    {
        if (high <= low)
            return low;
        const auto span = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>((next() * span) >> 32));
    }

    bool chance(int percent) { return between(0, 99) < percent; }
    bool operator==(const Random&) const = default;

private:
    /// The upper half of SplitMix64.
    std::uint64_t next()
    {
        std::uint64_t mixed = m_state += 0x9E3779B97F4A7C15ULL;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9ULL;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBULL;
        return (mixed ^ (mixed >> 31)) >> 32;
    }

    std::uint64_t m_state = 1;
};

} // namespace sortie
