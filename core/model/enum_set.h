#pragma once

#include <cstdint>
#include <initializer_list>

namespace sortie {

/// A set of the values of an enumeration that has at most 64.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;

    constexpr EnumSet(std::initializer_list<Enum> values)
    {
        for (const Enum value : values)
            set(value);
    }

    [[nodiscard]] constexpr bool has(Enum value) const { return (m_bits & bit(value)) != 0; }

    [[nodiscard]] constexpr bool hasAll(EnumSet others) const
    {
        return (others.m_bits & ~m_bits) == 0;
    }

    constexpr void set(Enum value, bool on = true)
    {
        m_bits = on ? m_bits | bit(value) : m_bits & ~bit(value);
    }

    bool operator==(const EnumSet&) const = default;

private:
    static constexpr std::uint64_t bit(Enum value) { return 1ULL << static_cast<int>(value); }

    std::uint64_t m_bits = 0;
};

} // namespace sortie
