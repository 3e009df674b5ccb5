#pragma once

#include <cstddef>
#include <type_traits>

namespace sortie {

struct AnyMember {
    template <class Member>
    operator Member() const;
};

template <class Record, class... Members>
consteval std::size_t memberCount()
{
    if constexpr (requires { Record{Members{}..., AnyMember{}}; })
        return memberCount<Record, Members..., AnyMember>();
    else
        return sizeof...(Members);
}

/// Calls `visit` once, with all the members of a plain struct. No list of them has to be kept.
template <class Record, class Visit>
void withMembers(Record& record, Visit visit)
{
    constexpr std::size_t count = memberCount<std::remove_const_t<Record>>();
    static_assert(count > 0 && count <= 32);
#define SORTIE_MEMBERS(number, ...) \
    if constexpr (count == (number)) { \
        auto& [__VA_ARGS__] = record; \
        visit(__VA_ARGS__); \
    }
    // clang-format off
    SORTIE_MEMBERS(1, a)
    SORTIE_MEMBERS(2, a, b)
    SORTIE_MEMBERS(3, a, b, c)
    SORTIE_MEMBERS(4, a, b, c, d)
    SORTIE_MEMBERS(5, a, b, c, d, e)
    SORTIE_MEMBERS(6, a, b, c, d, e, f)
    SORTIE_MEMBERS(7, a, b, c, d, e, f, g)
    SORTIE_MEMBERS(8, a, b, c, d, e, f, g, h)
    SORTIE_MEMBERS(9, a, b, c, d, e, f, g, h, i)
    SORTIE_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
    SORTIE_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
    SORTIE_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    SORTIE_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    SORTIE_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    SORTIE_MEMBERS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    SORTIE_MEMBERS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    SORTIE_MEMBERS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    SORTIE_MEMBERS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    SORTIE_MEMBERS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    SORTIE_MEMBERS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    SORTIE_MEMBERS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    SORTIE_MEMBERS(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    SORTIE_MEMBERS(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    SORTIE_MEMBERS(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    SORTIE_MEMBERS(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
    SORTIE_MEMBERS(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
    SORTIE_MEMBERS(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A)
    SORTIE_MEMBERS(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B)
    SORTIE_MEMBERS(29, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C)
    SORTIE_MEMBERS(30, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D)
    SORTIE_MEMBERS(31, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E)
    SORTIE_MEMBERS(32, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A, B, C, D, E, F)
    // clang-format on
#undef SORTIE_MEMBERS
}

} // namespace sortie
