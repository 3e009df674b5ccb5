#pragma once

#include "core/model/places.h"
#include "core/world/entity.h"

#include <QHash>

#include <optional>
#include <vector>

namespace sortie {

struct World;

/// Finds a world's entities by place and by origin, without looking at the others. Each half is
/// made on first use, and holds until an entity comes, moves or goes.
class EntityIndex {
public:
    explicit EntityIndex(const World& world) : m_world(&world) {}

    [[nodiscard]] const World& world() const { return *m_world; }

    /// The active entities whose centres are in an area, oldest first.
    [[nodiscard]] std::vector<const Entity*> inside(const Area& area) const;

    /// Whether `test` holds for an active entity whose centre is in an area.
    template <class Test>
    [[nodiscard]] bool anyInside(const Area& area, Test test) const
    {
        return anyAround(area,
                         [&](const Entity& entity) { return holds(area, entity) && test(entity); });
    }

    /// The living entity that was placed as that object, or noEntity.
    [[nodiscard]] EntityId placedAs(ObjectId object) const;

private:
    /// Square buckets over the entities' extent, about as many as there are entities.
    struct Buckets {
        Box extent{}; ///< With its right and bottom edges.
        int shift = 0;
        int columns = 0;
        std::vector<size_t> starts{}; ///< Into `entities`, row by row, and one more for the end.
        std::vector<const Entity*> entities{};

        [[nodiscard]] int columnOf(int x) const { return (x - extent.left) >> shift; }
        [[nodiscard]] int rowOf(int y) const { return (y - extent.top) >> shift; }
    };

    static bool holds(const Area& area, const Entity& entity);
    [[nodiscard]] const Buckets& buckets() const;

    /// The columns and rows of the buckets that an area touches.
    [[nodiscard]] CellRect bucketsUnder(const Area& area) const;

    template <class Test>
    bool anyAround(const Area& area, Test test) const
    {
        const Buckets& all = buckets();
        const CellRect under = bucketsUnder(area);
        for (int row = under.y; row < under.bottom(); ++row) {
            const int first = row * all.columns + under.x;
            for (size_t at = all.starts[first]; at < all.starts[first + under.width]; ++at) {
                if (test(*all.entities[at]))
                    return true;
            }
        }
        return false;
    }

    const World* m_world;
    mutable std::optional<Buckets> m_buckets;
    mutable std::optional<QHash<int, EntityId>> m_placed; ///< By the object's id.
};

} // namespace sortie
