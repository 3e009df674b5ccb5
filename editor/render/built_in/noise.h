#pragma once

#include <cstdint>
#include <vector>

namespace sortie {

/// A number from 0 to 1 that looks random and depends only on the arguments.
inline float scatter(int x, int y, int salt = 0)
{
    std::uint32_t bits = std::uint32_t(x) * 0x9E3779B1U ^ std::uint32_t(y) * 0x85EBCA77U
                         ^ std::uint32_t(salt) * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return float((bits ^ bits >> 15) >> 8) / float(1 << 24);
}

/// Smooth bumps from -1 to 1, about one unit wide. They repeat after `mask` + 1 units.
float bumps(float x, float y, int salt, int mask = 0xFFFFF);

/// Fine texture from about -1 to 1, looked up rather than computed because every pixel needs it.
class Grain {
public:
    Grain();

    /// In cells, which must not be negative.
    [[nodiscard]] float at(float x, float y) const
    {
        const float u = x * texelsInCell;
        const float v = y * texelsInCell;
        const int column = int(u);
        const int row = int(v);
        const float* top =
            m_texels.data() + (row & (side - 1)) * (side + 1) + (column & (side - 1));
        const float* bottom = top + side + 1;
        const float across = u - float(column);
        const float upper = top[0] + (top[1] - top[0]) * across;
        const float lower = bottom[0] + (bottom[1] - bottom[0]) * across;
        return upper + (lower - upper) * (v - float(row));
    }

private:
    static constexpr int side = 256;
    static constexpr float texelsInCell = 23;

    std::vector<float> m_texels; ///< With the first row and column repeated at the end.
};

} // namespace sortie
