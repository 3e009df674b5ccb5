#pragma once

#include "editor/render/art.h"

#include <QHash>

namespace sortie {

/// Sprites at any scale. The art draws each at a few scales, and those between are resampled, so
/// that zooming stays smooth.
class SpriteCache {
public:
    explicit SpriteCache(SharedArt art) : m_art(std::move(art)) {}

    /// Lasts until the next call.
    const Sprite& sprite(const ObjectType& type, Look look, double scale);

private:
    struct Key {
        const ObjectType* type = nullptr;
        Look look;
        double scale = 0;

        bool operator==(const Key&) const = default;

        friend size_t qHash(const Key& key, size_t seed = 0)
        {
            const Look& look = key.look;
            const unsigned pose = look.facing.value << 16 | look.turret.value << 8 | look.phase;
            return qHashMulti(seed, key.type, quint64(look.colour) << 32 | pose,
                              int(key.scale * 64));
        }
    };

    /// Forgets everything when it is full; what is still needed soon returns.
    struct Shelf {
        QHash<Key, Sprite> sprites;
        qsizetype bytes = 0;

        const Sprite& put(const Key& key, Sprite sprite);
    };

    const Sprite& original(const Key& key);

    SharedArt m_art;
    Shelf m_originals;
    Shelf m_resampled;
};

} // namespace sortie
