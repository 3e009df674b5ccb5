#include "core/world/frame.h"

#include "core/world/houses/sidebar.h"

namespace sortie {

void endFrame(Sim sim)
{
    World& world = sim.world;
    deliverOrderedUnits(sim);
    if (std::exchange(world.hasGone, false)) {
        world.entities.removeGone();
        world.teams.remove_if([](const LiveTeam& team) { return team.ended; });
    }
    ++world.frame;
    std::erase_if(world.effects,
                  [&](const Effect& effect) { return effect.endsAt <= world.frame; });
}

} // namespace sortie
