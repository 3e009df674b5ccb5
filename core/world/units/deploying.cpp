#include "core/world/units/deploying.h"

#include "core/rules/figures.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/chronoshift.h"
#include "core/world/houses/unpacking.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/transports.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int framesBetweenLandings = 15;
constexpr int quakePictures = 6;

enum class UnloadStage : std::uint8_t { Checking, Turning, Opening, Unloading, Closing };
enum class QuakeStage : std::uint8_t { Evacuating, Charging, Striking, Spent };

int framesToNextStage(World& world, const Entity& unit)
{
    return world.tuning->figuresOf(unit.order).frames
           + (unit.is(ObjectKind::Ship) ? 0 : world.random.between(0, 2));
}

void layMine(Sim sim, Entity& layer)
{
    World& world = sim.world;
    const TypeRole mine =
        isSoviet(world, world.house(layer.house)) ? TypeRole::InfantryMine : TypeRole::TankMine;
    if (canLayMine(world, layer)
        && create(sim, *world.tuning->typeFor(mine), layer.house, centreOf(layer.cell())))
        layer.ammo -= layer.ammo > 0 ? 1 : 0;
}

void abandonMadTank(Sim sim, Entity& tank)
{
    World& world = sim.world;
    Entity* driver = makeEntity(world, *world.tuning->typeFor(TypeRole::Technician), tank.house);
    if (!driver)
        return;
    driver->technician = true;
    board(world, *driver, tank);
    if (!letOnePassengerOut(sim, tank))
        remove(sim, *driver);
}

int shakeTheGround(Sim sim, Entity& tank)
{
    World& world = sim.world;
    switch (stageOf<QuakeStage>(tank)) {
    case QuakeStage::Evacuating: {
        const int delay = Figures(world.rules->figures, "Aftermath").integer("QuakeDelay", 120);
        enterStage(tank, QuakeStage::Charging);
        tank.work.held = true;
        abandonMadTank(sim, tank);
        return world.house(tank.house).handicap.reload.of(std::clamp(delay, 1, framesPerMinute));
    }
    case QuakeStage::Charging:
        if (tank.shieldedUntil > world.frame)
            return 1;
        enterStage(tank, QuakeStage::Striking);
        return 1 + quakePictures * 2 * std::clamp(generalFigure(world, "OreTruckRate", 2), 1, 100);
    case QuakeStage::Striking:
        enterStage(tank, QuakeStage::Spent);
        tank.health = 1;
        world.battle.quakes.push_back({tank.position});
        break;
    case QuakeStage::Spent:
        break;
    }
    return framesToNextStage(world, tank);
}

int turnToUnload(World& world, Entity& unit)
{
    if (!unit.boarding.door.isShut(world.frame)) {
        shutDoor(world, unit);
        return 1;
    }
    const bool lays = roleOf(world, unit) == TypeRole::Minelayer;
    const bool laden = lays ? unit.ammo != 0 : !unit.cargo.empty();
    const auto facing = lays ? facingOf(1) : unloadingFacingOf(world, unit);
    if (laden && facing) {
        turnHull(unit, *facing);
        enterStage(unit, UnloadStage::Turning);
        return 1;
    }
    if (!laden || !unit.is(ObjectKind::Ship))
        queueOrder(world, unit, Order::Guard);
    return framesToNextStage(world, unit);
}

int unloadNext(Sim sim, Entity& unit)
{
    World& world = sim.world;
    if (roleOf(world, unit) == TypeRole::Minelayer) {
        layMine(sim, unit);
        enterStage(unit, UnloadStage::Closing);
    } else if (!unit.cargo.empty() && isServing(world, unit)) {
        return framesBetweenLandings;
    } else if (unit.cargo.empty()
               || (!letOnePassengerOut(sim, unit) && !unit.is(ObjectKind::Ship))) {
        enterStage(unit, UnloadStage::Closing);
    }
    return framesToNextStage(world, unit);
}

/// A transport turns, opens, lets its passengers out one by one, and closes. So does a minelayer.
int unload(Sim sim, Entity& unit)
{
    World& world = sim.world;
    const Door& door = unit.boarding.door;
    switch (stageOf<UnloadStage>(unit)) {
    case UnloadStage::Checking:
        return turnToUnload(world, unit);
    case UnloadStage::Turning:
        if (roleOf(world, unit) == TypeRole::SupplyTruck) {
            enterStage(unit, UnloadStage::Unloading);
        } else {
            openDoor(world, unit);
            enterStage(unit, UnloadStage::Opening);
        }
        return 1;
    case UnloadStage::Opening:
        if (door.opening && !door.isOpen(world.frame))
            break;
        enterStage(unit, door.opening ? UnloadStage::Unloading : UnloadStage::Checking);
        return 1;
    case UnloadStage::Unloading:
        return unloadNext(sim, unit);
    case UnloadStage::Closing:
        shutDoor(world, unit);
        if (door.isShut(world.frame))
            queueOrder(world, unit,
                       unit.loaner && unit.is(ObjectKind::Ship) ? Order::Retreat : Order::Guard);
        break;
    }
    return framesToNextStage(world, unit);
}

} // namespace

int deployOrUnload(Sim sim, Entity& unit)
{
    if (unit.motion.stepEnd)
        return 1;
    switch (roleOf(sim.world, unit)) {
    case TypeRole::Mcv:
        return unpack(sim, unit);
    case TypeRole::MadTank:
        return shakeTheGround(sim, unit);
    case TypeRole::ChronoTank:
        unit.shift.primed = canJump(sim.world, unit);
        queueOrder(sim.world, unit, Order::Guard);
        return 1;
    default:
        return unload(sim, unit);
    }
}

bool canLayMine(const World& world, const Entity& unit)
{
    return roleOf(world, unit) == TypeRole::Minelayer && unit.ammo != 0
           && !buildingAt(world, unit.cell());
}

} // namespace sortie
