#pragma once

#include <QRgb>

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
        return qRgb(red < 255 ? int(red) : 255, green < 255 ? int(green) : 255,
                    blue < 255 ? int(blue) : 255);
    }
};

/// 0 up to `from`, 1 from `to` on, and rising evenly between.
constexpr float ramp(float value, float from, float to)
{
    return value <= from ? 0 : value >= to ? 1 : (value - from) / (to - from);
}

} // namespace sortie
