#include "core/world/units/deploying.h"

#include "core/rules/figures.h"
#include "core/world/combat/damage.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/unpacking.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/survey.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

void layMine(Sim sim, Entity& layer)
{
    World& world = sim.world;
    const TypeRole mine =
        isSoviet(world, world.house(layer.house)) ? TypeRole::InfantryMine : TypeRole::TankMine;
    if (canLayMine(world, layer)
        && create(sim, *world.tuning->typeFor(mine), layer.house, centreOf(layer.cell())))
        layer.ammo -= layer.ammo > 0 ? 1 : 0;
    setOrder(world, layer, Order::Guard);
}

int shakeTheGround(Sim sim, Entity& tank)
{
    World& world = sim.world;
    const Figures figures(world.rules->figures, "Aftermath");
    if (tank.mind.phase++ == 0)
        return std::clamp(figures.integer("QuakeDelay", 120), 1, framesPerMinute);
    const int reach = std::clamp(figures.integer("MTankDistance", 20), 0, 128) * cellSpan;
    for (Entity& victim : world.entities) {
        if (&victim == &tank || !victim.isActive() || isFlying(victim)
            || distanceBetween(victim.centre(), tank.position) >= reach)
            continue;
        const char* key = victim.is(ObjectKind::Building)   ? "QuakeBuildingDamage"
                          : victim.is(ObjectKind::Infantry) ? "QuakeInfantryDamage"
                                                            : "QuakeUnitDamage";
        hurt(sim, victim, fractionFigure(world, "Aftermath", key, "0").of(victim.type->strength),
             nullptr);
    }
    kill(sim, tank);
    return 1;
}

int unloadPassengers(Sim sim, Entity& transport)
{
    World& world = sim.world;
    const bool ship = transport.is(ObjectKind::Ship);
    enum { Opening, Unloading, Closing };
    if (transport.mind.phase == Opening && !transport.cargo.empty()) {
        transport.mind.phase = Unloading;
        return ship ? 36 : 24;
    }
    if (transport.mind.phase == Closing) {
        setOrder(world, transport,
                 transport.loaner && transport.cargo.empty() ? Order::Retreat : Order::Guard);
        return 1;
    }
    const Entity* passenger = letOnePassengerOut(sim, transport);
    if (!passenger && (transport.cargo.empty() || !transport.loaner))
        transport.mind.phase = Closing;
    return ship && passenger ? 29 : 14;
}

} // namespace

Entity* letOnePassengerOut(Sim sim, Entity& transport)
{
    World& world = sim.world;
    if (transport.cargo.empty())
        return nullptr;
    Entity& passenger = *world.entities.find(transport.cargo.back());
    const int rear = directionOf(transport.facing) + 4;
    for (int turn = 0; turn < 8; ++turn) {
        const Cell cell = neighbourOf(transport.cell(), rear + turn);
        if (world.bounds().contains(cell) && passageFor(world, passenger, cell) == Passage::Open) {
            transport.cargo.pop_back();
            const Unnoticed unnoticed(world, !transport.is(ObjectKind::Aircraft));
            stepOut(sim, passenger, transport.position, cell);
            return &passenger;
        }
    }
    for (int direction = 0; direction < 8; ++direction)
        clearTheWay(world, transport.house, neighbourOf(transport.cell(), direction));
    return nullptr;
}

int deployOrUnload(Sim sim, Entity& unit)
{
    if (unit.motion.stepEnd)
        return 1;
    switch (roleOf(sim.world, unit)) {
    case TypeRole::Mcv:
        return unpack(sim, unit);
    case TypeRole::Minelayer:
        layMine(sim, unit);
        return 14;
    case TypeRole::MadTank:
        return shakeTheGround(sim, unit);
    default:
        return unloadPassengers(sim, unit);
    }
}

bool canLayMine(const World& world, const Entity& unit)
{
    return roleOf(world, unit) == TypeRole::Minelayer && unit.ammo != 0
           && !buildingAt(world, unit.cell());
}

} // namespace sortie
