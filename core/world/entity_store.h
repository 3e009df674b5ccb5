#pragma once

#include "core/world/entity.h"

#include <iterator>
#include <memory>
#include <vector>

namespace sortie {

/// A world's entities, oldest first, with those that are Gone until the frame ends. References and
/// loops survive additions, so a listener may create entities in the middle of anything; a loop
/// does not visit what was added during it.
class EntityStore {
    using Rows = std::vector<std::unique_ptr<Entity>>;

public:
    template <class Value>
    struct Iterator {
        using iterator_category = std::forward_iterator_tag;
        using value_type = Entity;
        using difference_type = std::ptrdiff_t;
        using pointer = Value*;
        using reference = Value&;

        const Rows* rows = nullptr;
        size_t position = 0;

        Value& operator*() const { return *(*rows)[position]; }
        Value* operator->() const { return &**this; }
        Iterator operator++(int) { return {rows, position++}; }
        bool operator==(const Iterator&) const = default;

        Iterator& operator++()
        {
            ++position;
            return *this;
        }
    };

    EntityStore() = default;
    EntityStore(const EntityStore& other);
    EntityStore(EntityStore&&) = default;
    EntityStore& operator=(const EntityStore& other) { return *this = EntityStore(other); }
    EntityStore& operator=(EntityStore&&) = default;
    ~EntityStore() = default;

    [[nodiscard]] Iterator<Entity> begin() { return {&m_rows, 0}; }
    [[nodiscard]] Iterator<Entity> end() { return {&m_rows, m_rows.size()}; }
    [[nodiscard]] Iterator<const Entity> begin() const { return {&m_rows, 0}; }
    [[nodiscard]] Iterator<const Entity> end() const { return {&m_rows, m_rows.size()}; }
    [[nodiscard]] int size() const { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] Entity& atPosition(int position) { return *m_rows[position]; }

    /// Null once it has been removed.
    [[nodiscard]] Entity* find(EntityId id) { return lookUp(id); }
    [[nodiscard]] const Entity* find(EntityId id) const { return lookUp(id); }

    /// Appends a blank entity with a new id.
    Entity& add();
    void removeGone();

    bool operator==(const EntityStore& other) const;

private:
    [[nodiscard]] size_t slotOf(EntityId id) const
    {
        return static_cast<size_t>(id.value) & (m_slots.size() - 1);
    }

    [[nodiscard]] Entity* lookUp(EntityId id) const
    {
        Entity* entity = m_slots[slotOf(id)];
        return entity && entity->id == id ? entity : nullptr;
    }

    void reindex(size_t slotCount);

    Rows m_rows;
    std::vector<Entity*> m_slots{nullptr}; ///< By the low bits of the id; add() avoids collisions.
    int m_lastId = 0;
};

} // namespace sortie
