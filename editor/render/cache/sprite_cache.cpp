#include "editor/render/cache/sprite_cache.h"

#include <QThreadPool>
#include <QtConcurrent>

#include <cmath>

namespace sortie {
namespace {

constexpr qsizetype spriteStoreBytes = 48 << 20;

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

int turnBetween(Facing a, Facing b)
{
    return std::abs(static_cast<std::int8_t>(a.value - b.value));
}

} // namespace

const Sprite* SpriteCache::Store::find(const Key& key) const
{
    const auto found = sprites.constFind(key);
    return found == sprites.cend() ? nullptr : &*found;
}

const Sprite& SpriteCache::Store::put(const Key& key, Sprite sprite)
{
    if (bytes > spriteStoreBytes)
        *this = {};
    bytes += sprite.image.sizeInBytes() + 256;
    keysOfType[key.type].push_back(key);
    return *sprites.insert(key, std::move(sprite));
}

SpriteCache::SpriteCache(SharedArt art, QThreadPool* painters)
    : m_art(std::move(art)), m_painters(painters)
{
}

SpriteCache::~SpriteCache()
{
    for (QFuture<Sprite>& coming : m_coming)
        coming.cancel();
}

const Sprite& SpriteCache::sprite(const ObjectType& type, Look look, double scale,
                                  ComingSprites* awaited)
{
    look.facing = nearestOf32(look.facing);
    look.turret = nearestOf32(look.turret);
    const Key key{&type, look, scale};
    if (const Sprite* found = m_resampled.find(key))
        return *found;

    const Key wanted{&type, look, originalScale(std::max(1, m_art->finestScale()), scale)};
    if (m_coming.value(wanted).isFinished()) // So is one that was never ordered.
        collect();
    const Sprite* original = m_originals.find(wanted);
    if (!original && awaited && m_painters) {
        if (const std::optional<Key> closest = closestOriginal(wanted)) {
            awaited->push_back(order(wanted));
            return standIn(*closest, scale);
        }
    }
    if (!original)
        original = &m_originals.put(wanted, m_art->sprite(type, look, wanted.scale));
    return m_resampled.put(key, resampledBy(*original, scale / wanted.scale));
}

/// Only of the same house, so that no stand-in misleads.
std::optional<SpriteCache::Key> SpriteCache::closestOriginal(const Key& wanted) const
{
    const auto keys = m_originals.keysOfType.constFind(wanted.type);
    if (keys == m_originals.keysOfType.cend())
        return {};
    const Look& look = wanted.look;
    const Key closest = std::ranges::min(*keys, {}, [&](const Key& key) {
        return std::tuple(key.look.colour != look.colour, key.look.flying != look.flying,
                          turnBetween(key.look.facing, look.facing)
                              + turnBetween(key.look.turret, look.turret),
                          std::abs(key.scale - wanted.scale));
    });
    return closest.look.colour == look.colour ? std::optional(closest) : std::nullopt;
}

const Sprite& SpriteCache::standIn(const Key& original, double scale)
{
    const Key key{original.type, original.look, scale};
    if (const Sprite* found = m_resampled.find(key))
        return *found;
    if (const Sprite* found = m_standIns.find(key))
        return *found;
    return m_standIns.put(key, resampledBy(*m_originals.find(original), scale / original.scale));
}

QFuture<Sprite> SpriteCache::order(const Key& original)
{
    if (!m_coming.contains(original)) {
        auto draw = [art = m_art, original] {
            return art->sprite(*original.type, original.look, original.scale);
        };
        // Ahead of the ground, which takes far longer.
        m_coming.insert(
            original,
            QtConcurrent::task(std::move(draw)).onThreadPool(*m_painters).withPriority(1).spawn());
    }
    return m_coming[original];
}

void SpriteCache::collect()
{
    m_coming.removeIf([this](QHash<Key, QFuture<Sprite>>::iterator coming) {
        const bool hasCome = coming->isFinished();
        if (hasCome)
            m_originals.put(coming.key(), coming->result());
        return hasCome;
    });
}

} // namespace sortie
