#include "core/world/entity_store.h"

#include <algorithm>

namespace sortie {

EntityStore::EntityStore(const EntityStore& other) : m_lastId(other.m_lastId)
{
    m_rows.reserve(other.m_rows.size());
    for (const auto& row : other.m_rows)
        m_rows.push_back(std::make_unique<Entity>(*row));
    reindex(other.m_slots.size());
}

Entity& EntityStore::add()
{
    if (m_rows.size() * 2 >= m_slots.size())
        reindex(m_slots.size() * 4);
    EntityId id{m_lastId + 1};
    while (m_slots[slotOf(id)])
        ++id.value;
    m_lastId = id.value;

    Entity& entity = *m_rows.emplace_back(std::make_unique<Entity>());
    entity.id = id;
    m_slots[slotOf(id)] = &entity;
    return entity;
}

void EntityStore::removeGone()
{
    std::erase_if(m_rows, [this](const auto& row) {
        if (row->life == Life::Gone)
            m_slots[slotOf(row->id)] = nullptr;
        return row->life == Life::Gone;
    });
}

bool EntityStore::operator==(const EntityStore& other) const
{
    return m_lastId == other.m_lastId && std::equal(begin(), end(), other.begin(), other.end());
}

void EntityStore::reindex(size_t slotCount)
{
    m_slots.assign(slotCount, nullptr);
    for (const auto& row : m_rows)
        m_slots[slotOf(row->id)] = row.get();
}

} // namespace sortie
