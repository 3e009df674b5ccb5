#include "editor/render/built_in/smudges.h"

#include "editor/render/built_in/noise.h"
#include "editor/render/built_in/tint.h"

#include <QColor>

#include <cmath>

namespace sortie {
namespace {

QRgb veilOf(Tint tint, float opacity)
{
    return qPremultiply((tint.rgb() & RGB_MASK) | QRgb(opacity * 255) << 24);
}

// Each takes a place in cells from the middle of the smudge.

QRgb apronAt(const ObjectType& type, float x, float y)
{
    const float outX = std::max(0.0F, std::abs(x) - float(type.width) / 2 + 0.4F);
    const float outY = std::max(0.0F, std::abs(y + 0.1F) - float(type.height) / 2 + 0.5F);
    const float fray = bumps(x * 5, y * 5, 1);
    const float out = std::hypot(outX, outY) + 0.06F * fray;
    return veilOf(Tint::of(0x8f8672).lit(1 + 0.04F * fray + 0.04F * bumps(x * 14, y * 14, 2)),
                  0.88F * (1 - ramp(out, 0.26F, 0.4F)));
}

QRgb craterAt(const ObjectType& type, int depth, float x, float y)
{
    const float radius = 0.24F + 0.035F * float(depth);
    const float out = std::hypot(x, y * 1.15F) / radius + 0.12F * bumps(x * 9, y * 9, type.code);
    const float towardSun = (x + y / 2) / radius;
    const Tint bowl = Tint::of(0x3a3026).lit(0.9F + 0.5F * towardSun);
    const Tint rim = Tint::of(0x7d6b50).lit(1 - 0.22F * towardSun);
    return veilOf(bowl.toward(rim, ramp(out, 0.65F, 0.85F)), 1 - ramp(out, 0.95F, 1.3F));
}

QRgb scorchAt(const ObjectType& type, float x, float y)
{
    const float out = std::hypot(x, y * 1.15F) + 0.12F * bumps(x * 6, y * 6, type.code);
    return veilOf(Tint::of(0x181512), 0.7F * (1 - ramp(out, 0.1F, 0.4F)));
}

} // namespace

Sprite smudgeSprite(const ObjectType& type, int depth, double scale)
{
    Sprite sprite{blankImage(QSize(type.width, type.height) * scale), QPoint(-1, -1) * (scale / 2)};
    const QSize size = sprite.image.size();
    auto* pixel = reinterpret_cast<QRgb*>(sprite.image.bits());
    for (int row = 0; row < size.height(); ++row) {
        for (int column = 0; column < size.width(); ++column) {
            const auto x = float((column + 0.5 - size.width() / 2.0) / scale);
            const auto y = float((row + 0.5 - size.height() / 2.0) / scale);
            *pixel++ = type.has(Trait::Bib)      ? apronAt(type, x, y)
                       : type.has(Trait::Crater) ? craterAt(type, depth, x, y)
                                                 : scorchAt(type, x, y);
        }
    }
    return sprite;
}

} // namespace sortie
