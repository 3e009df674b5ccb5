#include "core/world/commands.h"

#include "core/world/combat/weapons.h"
#include "core/world/houses/chronoshift.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/teams/formation.h"
#include "core/world/teams/roster.h"
#include "core/world/units/entering.h"
#include "core/world/units/harvesting.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

Intent intentOnItself(const World& world, const Entity& entity)
{
    const TypeRole role = roleOf(world, entity);
    if (role == TypeRole::Mcv || role == TypeRole::Minelayer || role == TypeRole::MadTank
        || canJump(world, entity))
        return Intent::Deploy;
    return entity.cargo.empty() ? Intent::None : Intent::Unload;
}

bool deliversTo(const World& world, const Entity& harvester, const Entity& building)
{
    return harvester.has(Trait::Harvester) && building.house == harvester.house
           && roleOf(world, building) == TypeRole::Refinery;
}

/// Whether an order has stages of its own, which no other may be left to finish.
bool isErrand(Order order)
{
    return order == Order::Enter || order == Order::Capture || order == Order::Sabotage
           || order == Order::Harvest || order == Order::Unload || order == Order::QMove;
}

/// An order takes a unit out of its team and its formation. Answers whether it can follow one.
bool takeOver(Sim sim, Entity& unit, Order order)
{
    World& world = sim.world;
    const bool countsDown = roleOf(world, unit) == TypeRole::MadTank && unit.order == Order::Unload;
    if (!unit.isActive() || !unit.type->isMobile() || countsDown)
        return false;
    unit.shift.primed = false;
    leaveTeam(sim, unit);
    Motion& motion = unit.motion;
    motion.pace.reset();
    if (!world.has(Feature::HabitsOfMoving))
        motion.retryAt = motion.failures = 0;
    if (!world.has(Feature::HabitsOfMoving) || unit.is(ObjectKind::Aircraft) || isErrand(order)
        || isErrand(unit.order)) {
        beginAfresh(world, unit, order);
        return unit.isActive();
    }
    unit.target = {};
    unit.mind.post.reset();
    motion.detour.reset();
    motion.queuedOrder.reset();
    if (order != Order::Move)
        clearDestination(unit);
    queueOrder(world, unit, order);
    return unit.isActive();
}

/// A click on a cell that is taken or impassable means one near it.
Point clickedPlace(const World& world, const Entity& unit, Point point)
{
    if (!world.has(Feature::HabitsOfMoving) || unit.is(ObjectKind::Aircraft))
        return point;
    // The game keeps to the unit's zone only if it could enter its own cell, as no vehicle can.
    const bool zoned =
        unit.is(ObjectKind::Infantry) && passageFor(world, unit, unit.cell()) == Passage::Open;
    const Footing footing = zoned ? footingOf(world, unit) : Footing{unit.type->locomotion};
    return centreOf(nearbyCell(world, cellOf(point), footing).value_or(cellOf(point)));
}

Point withinBounds(const World& world, Point point)
{
    const CellRect area = !world.has(Feature::Combat) ? world.floor.rect() : world.bounds();
    return {std::max(area.x * cellSpan, std::min(point.x, area.right() * cellSpan - 1)),
            std::max(area.y * cellSpan, std::min(point.y, area.bottom() * cellSpan - 1))};
}

} // namespace

bool takesPlayersOrders(const World& world, const Entity& entity)
{
    return entity.isActive() && !entity.loaner && world.house(entity.house).playerControl;
}

Intent intentAt(const World& world, const Entity& entity, Cell cell, const Entity* clicked)
{
    const bool mobile = entity.type->isMobile();
    if (clicked == &entity)
        return intentOnItself(world, entity);
    if (clicked && world.has(Feature::Combat)) {
        if (canEnter(world, entity, *clicked) || deliversTo(world, entity, *clicked))
            return Intent::Enter;
        const bool friendly = world.house(entity.house).isAlliedTo(clicked->house);
        if (friendly == factsOf(world, entity).heals && weaponAgainst(world, entity, {clicked->id}))
            return Intent::Attack;
    }
    if (entity.has(Trait::Harvester) && hasOre(world, cell))
        return Intent::Harvest;
    return mobile ? Intent::Move : Intent::None;
}

void orderMove(Sim sim, Entity& entity, Point destination)
{
    const Point goal = withinBounds(sim.world, destination);
    if (std::exchange(entity.shift.primed, false) && entity.isActive()) {
        jump(sim, entity, cellOf(goal));
        return;
    }
    const bool harvests = entity.has(Trait::Harvester) && hasOre(sim.world, cellOf(goal));
    if (takeOver(sim, entity, harvests ? Order::Harvest : Order::Move))
        steerTo(sim.world, entity, harvests ? goal : clickedPlace(sim.world, entity, goal));
}

void orderFormationMove(Sim sim, std::vector<Entity*> units, Cell centre)
{
    std::erase_if(units, [&](Entity* unit) { return !takeOver(sim, *unit, Order::Move); });
    keepPresentFormation(units);
    for (Entity* unit : units) {
        const Point place = centreOf(placeInFormation(sim.world, *unit, centre));
        steerTo(sim.world, *unit, clickedPlace(sim.world, *unit, place));
    }
}

void orderAttackMove(Sim sim, Entity& entity, Point destination)
{
    const Point goal = withinBounds(sim.world, destination);
    if (!takeOver(sim, entity, Order::QMove))
        return;
    entity.mind.post = cellOf(goal);
    setDestination(entity, goal);
}

void orderAttack(Sim sim, Entity& entity, const Target& target)
{
    if (!entity.isActive() || target.entity == entity.id || !aimPointOf(sim.world, target)
        || !weaponAgainst(sim.world, entity, target))
        return;
    if (entity.is(ObjectKind::Building) || takeOver(sim, entity, Order::Attack)) {
        entity.target = target;
        wake(entity);
    }
}

void orderEnter(Sim sim, Entity& entity, Entity& target)
{
    World& world = sim.world;
    if (deliversTo(world, entity, target) && takeOver(sim, entity, Order::Harvest))
        sendToRefinery(world, entity, target);
    else if (canEnter(world, entity, target) && takeOver(sim, entity, Order::Guard))
        sendInto(world, entity, target);
}

void orderDeploy(Sim sim, Entity& entity)
{
    if (intentOnItself(sim.world, entity) != Intent::None)
        takeOver(sim, entity, Order::Unload);
}

void orderStop(Sim sim, Entity& entity)
{
    entity.target = {};
    takeOver(sim, entity, Order::Guard);
}

void orderStanding(Sim sim, Entity& entity, Order order)
{
    takeOver(sim, entity, order);
}

void enterCell(Sim sim, Entity& unit, Cell cell)
{
    if (!unit.isActive() || !unit.type->isMobile() || !sim.world.floor.rect().contains(cell))
        return;
    teleport(sim, unit, standingPoint(sim.world, *unit.type, cell, centreOf(cell)));
    if (unit.isActive() && sim.world.has(Feature::Combat))
        arrive(sim, unit);
}

void evacuate(Sim sim, Entity& unit)
{
    if (!unit.isAlive() || !unit.type->isMobile())
        return;
    if (isEvacuee(sim.world, unit))
        sim.world.house(unit.house).civilianEvacuated = true;
    leaveMap(sim, unit);
}

} // namespace sortie
