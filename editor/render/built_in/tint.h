#pragma once

#include <QRgb>

#include <algorithm>

namespace sortie {

/// A colour to calculate with, each part from 0 to 255.
struct Tint {
    float red = 0;
    float green = 0;
    float blue = 0;

    static constexpr Tint of(QRgb rgb)
    {
        return {float(qRed(rgb)), float(qGreen(rgb)), float(qBlue(rgb))};
    }

    [[nodiscard]] constexpr Tint lit(float light) const
    {
        return {red * light, green * light, blue * light};
    }

    [[nodiscard]] constexpr Tint toward(const Tint& other, float share) const
    {
        return {red + (other.red - red) * share, green + (other.green - green) * share,
                blue + (other.blue - blue) * share};
    }

    [[nodiscard]] constexpr QRgb rgb() const
    {
        return qRgb(std::min(int(red), 255), std::min(int(green), 255), std::min(int(blue), 255));
    }
};

/// 0 up to `from`, 1 from `to` on, and rising evenly between.
constexpr float ramp(float value, float from, float to)
{
    // PERF: without branches, which the grain of the ground would make unpredictable.
    return std::min(std::max((value - from) * (1 / (to - from)), 0.0F), 1.0F);
}

} // namespace sortie
