#include "core/world/units/helicarriers.h"

#include "core/rules/figures.h"
#include "core/world/tuning.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/orders.h"

namespace sortie {

void launchHelicopter(Sim sim, Entity& carrier)
{
    World& world = sim.world;
    const int delay = Figures(world.rules->figures, "Aftermath").integer("CarrierLaunchDelay", 60);
    carrier.mind.reloadAt = world.frame + std::clamp(delay, 0, framesPerMinute);
    Entity& helicopter = *world.entities.find(carrier.cargo.back());
    if (!helicopter.is(ObjectKind::Aircraft))
        return;
    carrier.cargo.pop_back();
    beginAfresh(world, helicopter, Order::Attack);
    helicopter.target = carrier.target;
    if (carrier.cargo.empty())
        carrier.target = {};
    putOnMap(sim, helicopter, carrier.position);
}

void rearmHelicopters(World& world, Entity& carrier)
{
    if (world.frame < carrier.gunnery.restockAt)
        return;
    carrier.gunnery.restockAt = world.frame + world.tuning->reloadFrames;
    for (const EntityId id : carrier.cargo) {
        Entity& helicopter = *world.entities.find(id);
        helicopter.ammo = std::min(helicopter.ammo + 1, helicopter.type->ammo);
    }
}

} // namespace sortie
