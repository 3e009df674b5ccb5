#include "core/triggers/region/entity_index.h"

#include "core/model/area.h"
#include "core/world/world.h"

#include <algorithm>
#include <numeric>

namespace sortie {

std::vector<const Entity*> EntityIndex::inside(const Area& area) const
{
    std::vector<const Entity*> found;
    anyAround(area, [&](const Entity& entity) {
        if (holds(area, entity))
            found.push_back(&entity);
        return false;
    });
    std::ranges::sort(found, {}, [](const Entity* entity) { return entity->id.value; });
    return found;
}

EntityId EntityIndex::placedAs(ObjectId object) const
{
    if (!m_placed) {
        m_placed.emplace().reserve(m_world->entities.size());
        for (const Entity& entity : m_world->entities) {
            const auto* origin = std::get_if<ObjectId>(&entity.origin);
            if (origin && entity.isAlive() && !m_placed->contains(origin->value))
                m_placed->insert(origin->value, entity.id);
        }
    }
    return m_placed->value(object.value, noEntity);
}

bool EntityIndex::holds(const Area& area, const Entity& entity)
{
    return areaContains(area, entity.centre());
}

const EntityIndex::Buckets& EntityIndex::buckets() const
{
    if (m_buckets)
        return *m_buckets;
    Buckets& all = m_buckets.emplace(Buckets{});
    std::vector<const Entity*> active;
    active.reserve(m_world->entities.size());
    Box& extent = all.extent;
    for (const Entity& entity : m_world->entities) {
        if (!entity.isActive())
            continue;
        const auto [x, y] = entity.centre();
        extent = active.empty() ? Box{x, y, x, y}
                                : Box{std::min(extent.left, x), std::min(extent.top, y),
                                      std::max(extent.right, x), std::max(extent.bottom, y)};
        active.push_back(&entity);
    }

    const auto count = [&] {
        return (std::int64_t{all.columnOf(extent.right)} + 1) * (all.rowOf(extent.bottom) + 1);
    };
    while (count() > 2 * std::ssize(active) + 1)
        ++all.shift;
    all.columns = all.columnOf(extent.right) + 1;
    const auto bucketOf = [&](const Entity* entity) {
        const Point centre = entity->centre();
        return all.rowOf(centre.y) * all.columns + all.columnOf(centre.x);
    };

    // A counting sort: each start begins as its bucket's end, and falls as the bucket fills.
    all.starts.resize(count() + 1);
    for (const Entity* entity : active)
        ++all.starts[bucketOf(entity)];
    std::partial_sum(all.starts.begin(), all.starts.end(), all.starts.begin());
    all.entities.resize(active.size());
    for (const Entity* entity : active)
        all.entities[--all.starts[bucketOf(entity)]] = entity;
    return all;
}

CellRect EntityIndex::bucketsUnder(const Area& area) const
{
    const Buckets& all = buckets();
    // PERF: finding the bounds of many painted cells costs more than testing a few entities.
    const auto* painted = std::get_if<PaintedCells>(&area);
    const Box box =
        painted && painted->cells.size() > all.entities.size() ? all.extent : boundsOf(area);
    const int left = std::max(std::min(box.left, box.right), all.extent.left);
    const int top = std::max(std::min(box.top, box.bottom), all.extent.top);
    const int right = std::min(std::max(box.left, box.right), all.extent.right);
    const int bottom = std::min(std::max(box.top, box.bottom), all.extent.bottom);
    if (left > right || top > bottom)
        return {};
    return {all.columnOf(left), all.rowOf(top), all.columnOf(right) - all.columnOf(left) + 1,
            all.rowOf(bottom) - all.rowOf(top) + 1};
}

} // namespace sortie
