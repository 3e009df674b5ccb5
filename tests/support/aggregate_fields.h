#pragma once

#include <cstddef>

namespace sortie::test {

/// Stands for any field in an aggregate's initialiser.
struct AnyField {
    template <class Field>
    operator Field() const; // NOLINT(google-explicit-constructor)
};

template <class Record, class... Fields>
constexpr size_t fieldCount()
{
    if constexpr (requires { Record{Fields{}..., AnyField{}}; })
        return fieldCount<Record, Fields..., AnyField>();
    else
        return sizeof...(Fields);
}

/// Calls `visit` with all the fields of an aggregate. The compiler supplies them, not a list.
template <class Record, class Visit>
void withFieldsOf(Record& record, Visit visit)
{
    constexpr size_t count = fieldCount<Record>();
    static_assert(count >= 1 && count <= 30, "Add a line below.");
#define SORTIE_BIND(wanted, ...) \
    if constexpr (count == (wanted)) { \
        auto& [__VA_ARGS__] = record; \
        visit(__VA_ARGS__); \
    }
    SORTIE_BIND(1, a)
    SORTIE_BIND(2, a, b)
    SORTIE_BIND(3, a, b, c)
    SORTIE_BIND(4, a, b, c, d)
    SORTIE_BIND(5, a, b, c, d, e)
    SORTIE_BIND(6, a, b, c, d, e, f)
    SORTIE_BIND(7, a, b, c, d, e, f, g)
    SORTIE_BIND(8, a, b, c, d, e, f, g, h)
    SORTIE_BIND(9, a, b, c, d, e, f, g, h, i)
    SORTIE_BIND(10, a, b, c, d, e, f, g, h, i, j)
    SORTIE_BIND(11, a, b, c, d, e, f, g, h, i, j, k)
    SORTIE_BIND(12, a, b, c, d, e, f, g, h, i, j, k, l)
    SORTIE_BIND(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    SORTIE_BIND(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    SORTIE_BIND(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    SORTIE_BIND(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    SORTIE_BIND(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    SORTIE_BIND(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    SORTIE_BIND(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    SORTIE_BIND(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    SORTIE_BIND(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    SORTIE_BIND(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    SORTIE_BIND(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    SORTIE_BIND(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    SORTIE_BIND(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
    SORTIE_BIND(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
    SORTIE_BIND(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A)
    SORTIE_BIND(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                B)
    SORTIE_BIND(29, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                B, C)
    SORTIE_BIND(30, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, A,
                B, C, D)
#undef SORTIE_BIND
}

} // namespace sortie::test
