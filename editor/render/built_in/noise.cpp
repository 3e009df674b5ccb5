#include "editor/render/built_in/noise.h"

#include <cmath>

namespace sortie {

float bumps(float x, float y, int salt, int mask)
{
    const float left = std::floor(x);
    const float top = std::floor(y);
    const auto ease = [](float t) { return t * t * (3 - 2 * t); };
    const auto corner = [&](int dx, int dy) {
        return scatter((int(left) + dx) & mask, (int(top) + dy) & mask, salt);
    };
    const float across = ease(x - left);
    const float upper = corner(0, 0) * (1 - across) + corner(1, 0) * across;
    const float lower = corner(0, 1) * (1 - across) + corner(1, 1) * across;
    return (upper + (lower - upper) * ease(y - top)) * 2 - 1;
}

Grain::Grain()
{
    m_texels.reserve(size_t{side + 1} * (side + 1));
    for (int row = 0; row <= side; ++row) {
        for (int column = 0; column <= side; ++column) {
            const auto x = float(column);
            const auto y = float(row);
            m_texels.push_back(0.5F * bumps(x / 8, y / 8, 1, side / 8 - 1)
                               + 0.45F * bumps(x / 2, y / 2, 2, side / 2 - 1)
                               + 0.6F * (scatter(column % side, row % side) - 0.5F));
        }
    }
}

} // namespace sortie
