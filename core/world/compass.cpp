#include "core/world/compass.h"

#include <cstdlib>
#include <numbers>

namespace sortie {
namespace {

/// The sine of a facing in 1/4096, by Bhaskara's rational approximation.
int sineOf(int facing)
{
    const int half = facing & 127;
    const int product = half * (128 - half);
    const int sine = 4096 * 4 * product / (20480 - product);
    return (facing & 128) != 0 ? -sine : sine;
}

/// The sines of a quarter turn in 1/127, rounded down.
constexpr std::array<int, 65> coarseSines = [] {
    std::array<int, 65> sines{};
    for (size_t facing = 0; facing < sines.size(); ++facing) {
        const double angle = static_cast<double>(facing) * std::numbers::pi / 128;
        double sine = 0;
        double term = angle;
        for (int power = 1; power < 20; power += 2) {
            sine += term;
            term *= -angle * angle / ((power + 1) * (power + 2));
        }
        sines[facing] = static_cast<int>(127 * sine + 1e-9);
    }
    return sines;
}();

int coarseSineOf(int facing)
{
    const int half = facing & 127;
    const int sine = coarseSines[std::min(half, 128 - half)];
    // The game's table stops one short of its lowest value.
    return (facing & 128) != 0 ? -std::min(sine, 126) : sine;
}

/// The facing from 0 to 32 whose tangent is `minor / major`.
int octantAngle(std::int64_t minor, std::int64_t major)
{
    const std::int64_t ratio = minor * 1024 / major;
    return static_cast<int>((ratio * 32 + ratio * (1024 - ratio) * 11 / 1024 + 512) / 1024);
}

std::int64_t wholeRoot(std::int64_t square, std::int64_t above)
{
    std::int64_t root = above;
    for (std::int64_t next = (root + square / root) / 2; next < root;
         next = (root + square / root) / 2)
        root = next;
    return root;
}

} // namespace

Facing facingBetween(Point from, Point to)
{
    const int east = std::abs(to.x - from.x);
    const int north = std::abs(to.y - from.y);
    if (east == 0 && north == 0)
        return {};
    int angle = east <= north ? octantAngle(east, north) : 64 - octantAngle(north, east);
    if (to.y > from.y)
        angle = 128 - angle;
    return {static_cast<std::uint8_t>(to.x < from.x ? 256 - angle : angle)};
}

Facing roughFacingBetween(Point from, Point to)
{
    const std::int64_t east = std::abs(to.x - from.x);
    const std::int64_t north = std::abs(to.y - from.y);
    if (east == 0 && north == 0)
        return {255};
    auto angle = east <= north ? east * 32 / north : 63 - north * 32 / east;
    if (to.y > from.y)
        angle = 127 - angle;
    return {static_cast<std::uint8_t>(to.x < from.x ? 255 - angle : angle)};
}

Point strideAlong(Point from, Facing facing, int distance)
{
    const auto share = [distance](int sine) {
        return static_cast<int>(std::int64_t{distance} * sine >> 7);
    };
    return from.moved(share(coarseSineOf(facing.value)), -share(coarseSineOf(facing.value + 64)));
}

Point movedAlong(Point from, Facing facing, int distance)
{
    const auto share = [distance](int sine) {
        return static_cast<int>((std::int64_t{distance} * sine + 2048) >> 12);
    };
    return from.moved(share(sineOf(facing.value)), -share(sineOf(facing.value + 64)));
}

Point movedTowards(Point from, Point to, int distance)
{
    if (from == to)
        return to;
    const std::int64_t dx = to.x - from.x;
    const std::int64_t dy = to.y - from.y;
    const std::int64_t length = wholeRoot(dx * dx + dy * dy, distanceBetween(from, to) + 1);
    if (distance >= length)
        return to;
    const auto share = [&](std::int64_t part) {
        return static_cast<int>((2 * part * distance + (part < 0 ? -length : length))
                                / (2 * length));
    };
    return from.moved(share(dx), share(dy));
}

} // namespace sortie
