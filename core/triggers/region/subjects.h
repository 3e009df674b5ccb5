#pragma once

#include "core/triggers/behaviour.h"
#include "core/triggers/region/entity_index.h"

#include <vector>

namespace sortie {

struct Region;
struct World;

/// Tells which entities of one world an argument of ParameterKind::Subject means. In a game without
/// heroes, "the hero" is any unit of the player's.
class Subjects {
public:
    Subjects(const Argument& who, const Caller& caller, const PlayState& state);
    Subjects(const Argument& who, const Caller& caller, const PlayState& state, const World& world);

    /// Those that are alive and on the map, oldest first.
    [[nodiscard]] std::vector<const Entity*> all() const;

    /// Those of them whose centres are in an area.
    [[nodiscard]] std::vector<const Entity*> inside(const Area& area) const;

    // Whether one of them is somebody other than `self`: anywhere, or in that area.
    [[nodiscard]] bool hasOtherThan(EntityId self) const;
    [[nodiscard]] bool hasOtherInside(EntityId self, const Area& area) const;

    [[nodiscard]] bool isOne() const { return m_kind == Kind::One; }
    [[nodiscard]] bool includes(const Entity& entity) const;
    [[nodiscard]] bool isAnyone() const { return m_kind == Kind::Anyone; }

private:
    enum class Kind : std::uint8_t { One, Anyone, House, UnitsOfHouse, Type, Team };

    /// Of Kind::One; null unless it is alive and on the map.
    [[nodiscard]] const Entity* theOne() const;
    [[nodiscard]] const EntityIndex& index() const { return m_shared ? *m_shared : m_own; }

    const World& m_world;
    const EntityIndex* m_shared;
    EntityIndex m_own{m_world};
    Kind m_kind = Kind::One;
    EntityId m_entity;
    HouseId m_house;
    const ObjectType* m_type = nullptr;
    TeamId m_team;
};

/// None when the clause lacks it.
const Argument& argumentAt(const Clause& clause, size_t position);

/// Null when it names none, or one on a floor that is gone.
const Region* regionAt(const Clause& clause, size_t position, const PlayState& state);

bool isEnemyOf(const World& world, HouseId house, const Entity& other);

} // namespace sortie
