#include "core/world/frame.h"

namespace sortie {

void endFrame(Sim sim)
{
    World& world = sim.world;
    if (std::exchange(world.hasGone, false)) {
        world.entities.removeGone();
        world.teams.remove_if([](const LiveTeam& team) { return team.ended; });
    }
    ++world.frame;
    std::erase_if(world.effects,
                  [&](const Effect& effect) { return effect.endsAt <= world.frame; });
}

void stepFrame(Sim sim)
{
    stepTeams(sim);
    stepObjects(sim);
    stepPresence(sim);
    stepEconomy(sim);
    for (const House& house : sim.world.houses) {
        beginHouseTurn(sim, house.id);
        endHouseTurn(sim, house.id);
    }
    endFrame(sim);
}

} // namespace sortie
