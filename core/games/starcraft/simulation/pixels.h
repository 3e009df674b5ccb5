#pragma once

#include "core/rules/vocabulary/scan_words.h"
#include "core/world/compass.h"

// The game measures in whole pixels, and moves in 1/256 of one.

namespace sortie::starcraft {

inline constexpr int tilePixels = 32;
inline constexpr int minitilePixels = 8;

/// Positions, speeds, hit points, shields and energy are kept in so many parts.
inline constexpr int fine = 256;

struct Pixel {
    int x = 0;
    int y = 0;

    bool operator==(const Pixel&) const = default;
    [[nodiscard]] constexpr Pixel moved(int dx, int dy) const { return {x + dx, y + dy}; }
    [[nodiscard]] constexpr Cell tile() const { return {x >> 5, y >> 5}; }
    [[nodiscard]] constexpr Point onMap() const { return {x * pixelSpan, y * pixelSpan}; }

    /// Its middle, in 1/256 of a pixel.
    [[nodiscard]] constexpr Point exact() const
    {
        return {x * fine + fine / 2, y * fine + fine / 2};
    }
};

constexpr Pixel pixelOfExact(Point exact)
{
    return {exact.x >> 8, exact.y >> 8};
}

constexpr Pixel pixelOnMap(Point point)
{
    return {point.x / pixelSpan, point.y / pixelSpan};
}

/// A box of pixels, with all four edges included.
struct Bounds {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] constexpr bool overlaps(const Bounds& other) const
    {
        return left <= other.right && other.left <= right && top <= other.bottom
               && other.top <= bottom;
    }

    [[nodiscard]] constexpr bool holds(const Bounds& other) const
    {
        return left <= other.left && other.right <= right && top <= other.top
               && other.bottom <= bottom;
    }

    [[nodiscard]] constexpr bool holds(Pixel pixel) const
    {
        return left <= pixel.x && pixel.x <= right && top <= pixel.y && pixel.y <= bottom;
    }

    [[nodiscard]] constexpr Bounds grown(int by) const
    {
        return {left - by, top - by, right + by, bottom + by};
    }

    /// Where the centre of that body would make it overlap this.
    [[nodiscard]] constexpr Bounds barredTo(const Box& body) const
    {
        return {left - body.right, top - body.bottom, right + body.left, bottom + body.top};
    }

    /// Where it would keep it inside.
    [[nodiscard]] constexpr Bounds roomFor(const Box& body) const
    {
        return {left + body.left, top + body.top, right - body.right, bottom - body.bottom};
    }

    [[nodiscard]] constexpr Pixel nearestTo(Pixel pixel) const
    {
        return {std::max(left, std::min(pixel.x, right)), std::max(top, std::min(pixel.y, bottom))};
    }

    [[nodiscard]] constexpr Pixel middle() const
    {
        return {(left + right) / 2, (top + bottom) / 2};
    }
};

constexpr Bounds bodyAt(const Box& body, Pixel centre)
{
    return {centre.x - body.left, centre.y - body.top, centre.x + body.right,
            centre.y + body.bottom};
}

constexpr Bounds boundsBetween(Pixel a, Pixel b)
{
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.x, b.x), std::max(a.y, b.y)};
}

constexpr Bounds squareAround(Pixel centre, int reach)
{
    return boundsBetween(centre, centre).grown(reach);
}

/// The game's measure, which is within a few per cent of the true length.
constexpr int lengthOf(int dx, int dy)
{
    dx = std::max(dx, -dx);
    dy = std::max(dy, -dy);
    const int major = std::max(dx, dy);
    const int minor = std::min(dx, dy);
    return minor <= major / 4 ? major
                              : major - major / 16 - major / 64 + 3 * minor / 8 + 3 * minor / 256;
}

constexpr int lengthBetween(Pixel a, Pixel b)
{
    return lengthOf(a.x - b.x, a.y - b.y);
}

/// 0 for boxes that touch.
constexpr int gapBetween(const Bounds& a, const Bounds& b)
{
    return lengthOf(std::max({0, a.left - b.right - 1, b.left - a.right - 1}),
                    std::max({0, a.top - b.bottom - 1, b.top - a.bottom - 1}));
}

constexpr int gapBetween(const Bounds& box, Pixel pixel)
{
    return lengthBetween(box.nearestTo(pixel), pixel);
}

/// For comparing routes, where the game's measure would favour some directions.
int trueLengthBetween(Pixel a, Pixel b);

inline Facing headingBetween(Pixel from, Pixel to)
{
    return facingBetween(from.exact(), to.exact());
}

inline Pixel pixelAlong(Pixel from, Facing heading, int length)
{
    return pixelOfExact(movedAlong(from.exact(), heading, length * fine));
}

inline Pixel pixelTowards(Pixel from, Pixel to, int length)
{
    return pixelOfExact(movedTowards(from.exact(), to.exact(), length * fine));
}

} // namespace sortie::starcraft
