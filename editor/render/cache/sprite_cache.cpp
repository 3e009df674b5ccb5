#include "editor/render/cache/sprite_cache.h"

#include <cmath>

namespace sortie {
namespace {

constexpr qsizetype spriteShelfBytes = 48 << 20;

Facing nearestOf32(Facing facing)
{
    return {static_cast<std::uint8_t>((facing.value + 4) & 0xF8)};
}

/// The art's finest scale, doubled or halved until it is just enough.
double originalScale(int finest, double wanted)
{
    const double enough = std::clamp(wanted, 8.0, 128.0);
    return finest * std::exp2(std::ceil(std::log2(enough / finest) - 1e-9));
}

Sprite resampledBy(const Sprite& sprite, double factor)
{
    if (sprite.image.isNull())
        return sprite;
    const QSize size = (sprite.image.size() * factor).expandedTo({1, 1});
    return {sprite.image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
            sprite.offset * factor};
}

} // namespace

const Sprite& SpriteCache::Shelf::put(const Key& key, Sprite sprite)
{
    if (bytes > spriteShelfBytes)
        *this = {};
    bytes += sprite.image.sizeInBytes() + 256;
    return *sprites.insert(key, std::move(sprite));
}

const Sprite& SpriteCache::sprite(const ObjectType& type, Look look, double scale)
{
    look.facing = nearestOf32(look.facing);
    look.turret = nearestOf32(look.turret);
    const Key key{&type, look, scale};
    if (const auto found = m_resampled.sprites.constFind(key); found != m_resampled.sprites.cend())
        return *found;
    const double drawnAt = originalScale(std::max(1, m_art->finestScale()), scale);
    return m_resampled.put(key, resampledBy(original({&type, look, drawnAt}), scale / drawnAt));
}

const Sprite& SpriteCache::original(const Key& key)
{
    if (const auto found = m_originals.sprites.constFind(key); found != m_originals.sprites.cend())
        return *found;
    return m_originals.put(key, m_art->sprite(*key.type, key.look, key.scale));
}

} // namespace sortie
