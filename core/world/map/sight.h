#pragma once

#include "core/world/world.h"

namespace sortie {

/// Red Alert places reinforcements, passengers, recruits and a building's crew as it does on
/// loading: while one of these lives, what is discovered sends no notice.
class Unnoticed {
public:
    explicit Unnoticed(World& world, bool applies = true)
        : m_world(world), m_before(world.unnoticed)
    {
        world.unnoticed |= applies && world.has(Feature::Shroud);
    }

    Unnoticed(const Unnoticed&) = delete;
    Unnoticed& operator=(const Unnoticed&) = delete;
    ~Unnoticed() { m_world.unnoticed = m_before; }

private:
    World& m_world;
    bool m_before;
};

/// Lifts the shroud round a cell. A radius above 10 lifts nothing, as in the game.
void revealCircle(Sim sim, Cell centre, int radius);

/// Lifts the shroud round it, if the player shares its house's sight.
void look(Sim sim, const Entity& entity);

/// The player's discovered objects look, and with `allies` so do the buildings of its allies.
void lookAroundForPlayer(Sim sim, bool allies);

/// The shroud covers everything again, but for what the player has in sight.
void shroudAll(Sim sim);

/// From now on the player sees what that house sees.
void shareSight(Sim sim, HouseId house);

void discover(Sim sim, Entity& entity);

/// Discovers it if it stands on a revealed cell or overhangs one. The ring of cells just outside
/// the bounds counts as revealed, so whatever enters there over land or water is discovered.
void discoverIfInSight(Sim sim, Entity& entity);

} // namespace sortie
