#pragma once

#include "core/world/world.h"

#include <functional>
#include <map>
#include <set>

namespace sortie::solver {

/// What the player commands at one moment, and where that could get to. Crewmen who came
/// out of a wreck do not count, since another seed may not bring them.
class Forces {
public:
    using Suits = std::function<bool(const Entity&)>;

    /// The world must outlive this, and stay as it is.
    explicit Forces(const World& world);

    [[nodiscard]] bool owns(const Suits& suits) const;
    [[nodiscard]] bool isHostile(const Entity& other) const;

    /// On its own, or in a transport that the player has.
    [[nodiscard]] bool canReach(const Entity& unit, Cell cell) const;
    [[nodiscard]] const Entity* unitFor(Cell cell, const Suits& suits) const;

    /// A unit that could get next to the target, and where it would stand.
    [[nodiscard]] std::optional<std::pair<const Entity*, Cell>> visitorOf(const Entity& target,
                                                                          const Suits& suits) const;

    /// One that could bring a weapon to bear on it, with no rock in between unless it is a ship.
    [[nodiscard]] const Entity* attackerOf(const Entity& target) const;

private:
    void surveyLandings();
    [[nodiscard]] bool canHit(const Entity& attacker, const Weapon& weapon,
                              const Entity& target) const;

    const World& m_world;
    std::vector<const Entity*> m_distinct;         ///< One of each type in each zone.
    std::map<ZoneId, std::set<ZoneId>> m_landings; ///< The shores of each sea that has a ferry.
    std::set<ZoneId> m_breached;                   ///< Where something can shoot walls down.
    bool m_chronosphere = false;
    bool m_airlift = false;
};

} // namespace sortie::solver
