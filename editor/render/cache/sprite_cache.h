#pragma once

#include "editor/render/art.h"

#include <QFuture>
#include <QHash>
#include <QThreadPool>

namespace sortie {

/// Sprites that other threads are drawing, for which a picture has stand-ins.
using ComingSprites = std::vector<QFuture<Sprite>>;

/// Sprites at any scale. The art draws each at a few scales, and those between are resampled, so
/// that zooming stays smooth.
class SpriteCache {
public:
    /// Without `painters`, it draws everything at once.
    SpriteCache(SharedArt art, QThreadPool* painters);
    Q_DISABLE_COPY_MOVE(SpriteCache)
    ~SpriteCache();

    /// Lasts until the next call. With `awaited` and painters, the same object at
    /// another scale or in another pose may stand in, and the sprite is then added to it.
    const Sprite& sprite(const ObjectType& type, Look look, double scale, ComingSprites* awaited);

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
    struct Store {
        QHash<Key, Sprite> sprites;
        QHash<const ObjectType*, std::vector<Key>> keysOfType;
        qsizetype bytes = 0;

        [[nodiscard]] const Sprite* find(const Key& key) const;
        const Sprite& put(const Key& key, Sprite sprite);
    };

    [[nodiscard]] std::optional<Key> closestOriginal(const Key& wanted) const;
    const Sprite& standIn(const Key& original, double scale);
    QFuture<Sprite> order(const Key& original);
    void collect();

    SharedArt m_art;
    QThreadPool* m_painters;
    Store m_originals;
    Store m_resampled;
    Store m_standIns;
    QHash<Key, QFuture<Sprite>> m_coming;
};

} // namespace sortie
