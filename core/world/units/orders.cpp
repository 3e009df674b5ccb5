#include "core/world/units/orders.h"

#include "core/world/combat/targets.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/entry.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/deploying.h"
#include "core/world/units/entering.h"
#include "core/world/units/harvesting.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"

namespace sortie {
namespace {

int usualDelay(World& world, const Entity& unit)
{
    return world.tuning->figuresOf(unit.order).frames + world.random.between(0, 2);
}

/// A free cell from which a vehicle or a ship can fire, as far off as it may be and on its own
/// side.
std::optional<Cell> firingPosition(const World& world, const Entity& unit, Point aim)
{
    constexpr int margin = 183;
    const Facing side = facingBetween(aim, unit.position);
    const ZoneId zone = zoneFor(world, unit, unit.cell());
    for (int range = reachAgainst(world, unit, unit.target) - margin; range > cellSpan / 2;
         range -= cellSpan) {
        for (const int turn : {0, 8, -8, 16, -16, 24, -24, 32, -32, 48, -48, 64, -64}) {
            const Point point =
                movedAlong(aim, {static_cast<std::uint8_t>(side.value + turn)}, range);
            const Cell cell = cellOf(point);
            if (distanceBetween(centreOf(cell), aim) < range + margin
                && world.bounds().contains(cell)
                && (zone == noZone || zoneFor(world, unit, cell) == zone)
                && world.ground.isPassable(cell, unit.type->locomotion) && isVacant(world, cell))
                return cell;
        }
    }
    return std::nullopt;
}

bool runsOver(const World& world, const Entity& unit)
{
    const Entity* victim = world.entities.find(unit.target.entity);
    return victim && victim->is(ObjectKind::Infantry) && unit.has(Trait::Crusher)
           && !unit.isMoving() && !world.house(unit.house).human
           && distanceBetween(unit.position, victim->position) < world.tuning->crushDistance;
}

void closeIn(World& world, Entity& unit)
{
    const auto aim = aimPointOf(world, unit.target);
    if (aim && runsOver(world, unit))
        setDestination(unit, *aim);
    if (!aim || (unit.hasBeenInside && isInRange(world, unit, unit.target)))
        return;
    if (!unit.is(ObjectKind::Infantry)) {
        if (!unit.motion.destination)
            setDestination(unit,
                           centreOf(firingPosition(world, unit, *aim).value_or(cellOf(*aim))));
        return;
    }
    // A new route is worth its cost only once the target has moved a good part of the way.
    const auto& destination = unit.motion.destination;
    if (!destination
        || distanceBetween(*destination, *aim) > distanceBetween(unit.position, *aim) / 4)
        setDestination(unit, *aim);
}

/// Engineers, spies, thieves and those with explosives walk into a building that they attack.
bool stormsBuilding(World& world, Entity& unit)
{
    const Entity* building = world.entities.find(unit.target.entity);
    if (!building || !building->is(ObjectKind::Building) || !canEnter(world, unit, *building))
        return false;
    sendInto(world, unit, *building);
    return true;
}

void fidget(World& world, Entity& unit)
{
    if (unit.has(Trait::Fraidycat) && !world.house(unit.house).human
        && world.has(Feature::HabitsOfMoving) && world.random.chance(4))
        stepAside(world, unit);
}

int guardDelay(World& world, const Entity& unit)
{
    if (unit.mind.reloadAt > world.frame)
        return unit.mind.reloadAt - world.frame;
    const OrderFigures& figures = world.tuning->figuresOf(unit.order);
    const TypeRole role = roleOf(world, unit);
    const bool quick = role == TypeRole::Rifleman || role == TypeRole::RocketSoldier
                       || role == TypeRole::Destroyer || role == TypeRole::Gunboat;
    const int frames =
        quick ? figures.quickFrames : figures.frames * (role == TypeRole::Cruiser ? 2 : 1);
    return frames + world.random.between(0, 2);
}

int keepGuard(World& world, Entity& unit)
{
    const House& house = world.house(unit.house);
    if (unit.order == Order::Guard && !house.human) {
        if (unit.has(Trait::Harvester) && canDeliverOre(world, house)) {
            setOrder(world, unit, Order::Harvest);
            return 1;
        }
        if (roleOf(world, unit) == TypeRole::Mcv && house.buildsBase) {
            setOrder(world, unit, Order::Hunt);
            return 1;
        }
    }
    if (!pickTarget(world, unit, Scan::InRange))
        fidget(world, unit);
    else if (!house.human && unit.has(Trait::C4))
        stormsBuilding(world, unit);
    return guardDelay(world, unit);
}

int guardArea(World& world, Entity& unit)
{
    if (unit.has(Trait::Harvester)) {
        setOrder(world, unit, Order::Harvest);
        return 1;
    }
    if (!unit.mind.post)
        unit.mind.post = unit.cell();
    const Point post = centreOf(*unit.mind.post);
    if (!unit.motion.destination
        && distanceBetween(unit.position, post) > areaRangeOf(world, unit) / 2) {
        unit.target = {};
        setDestination(unit, post);
    }
    if (!unit.target) {
        if (pickTarget(world, unit, Scan::Area))
            return 1;
        fidget(world, unit);
    } else if (world.house(unit.house).human || !unit.has(Trait::C4)
               || !stormsBuilding(world, unit)) {
        closeIn(world, unit);
    }
    return world.tuning->figuresOf(unit.order).frames + world.random.between(1, 5);
}

int hunt(Sim sim, Entity& unit)
{
    World& world = sim.world;
    if (roleOf(world, unit) == TypeRole::Mcv) {
        deployWherePossible(sim, unit);
    } else if (!pickTarget(world, unit, Scan::Everywhere)) {
        // A search of the whole map is costly, and seldom answers differently so soon.
        return 3 * usualDelay(world, unit);
    } else if (!stormsBuilding(world, unit)) {
        closeIn(world, unit);
    }
    return usualDelay(world, unit);
}

void pressAttack(World& world, Entity& unit)
{
    if (!unit.target && unit.mind.partner != noEntity)
        unit.target = {std::exchange(unit.mind.partner, noEntity)};
    if (!unit.target) {
        clearDestination(unit);
        goIdle(world, unit);
    } else if (unit.has(Trait::C4) && unit.target.cell && isBridge(world, *unit.target.cell)) {
        setOrder(world, unit, Order::Sabotage);
    } else if (!stormsBuilding(world, unit)) {
        closeIn(world, unit);
    }
}

void keepMoving(World& world, Entity& unit)
{
    if (!unit.isMoving())
        goIdle(world, unit);
    else if (!unit.target && !world.house(unit.house).playerControl && !isSuicidal(world, unit))
        pickTarget(world, unit, Scan::InRange);
}

/// An attack move: it stops for whatever is in range, and otherwise makes for its post.
void fightThrough(World& world, Entity& unit)
{
    const Point goal = centreOf(unit.mind.post.value_or(unit.cell()));
    if (pickTarget(world, unit, Scan::InRange)) {
        clearDestination(unit);
    } else if (!unit.isMoving()
               && distanceBetween(unit.position, goal) < world.tuning->closeEnough) {
        goIdle(world, unit);
    } else if (!unit.motion.destination) {
        setDestination(unit, goal);
    }
}

void retreat(World& world, Entity& unit)
{
    if (unit.motion.destination)
        return;
    const TeamEntry exit = findEntry(
        world.ground, {.locomotion = unit.type->locomotion,
                       .origin = unit.cell(),
                       .zoneKind = unit.is(ObjectKind::Ship) ? ZoneKind::Water : ZoneKind::Normal});
    setDestination(unit, centreOf(exit.cell));
}

Order idleOrderOf(const World& world, const Entity& unit)
{
    const House& house = world.house(unit.house);
    const bool loose = unit.team == noLiveTeam;
    if (unit.has(Trait::Harvester))
        return !house.human || hasOre(world, unit.cell()) ? Order::Harvest : Order::Guard;
    if (!factsOf(world, unit).primary)
        return unit.loaner && loose && !unit.cargo.empty() ? Order::Unload : Order::Guard;
    const bool roams = house.iq >= world.tuning->iqGuardArea || unit.has(Trait::Dog);
    return roams && loose && !house.human ? Order::AreaGuard : Order::Guard;
}

} // namespace

void setOrder(World& world, Entity& entity, Order order)
{
    if (entity.order == order)
        return;
    if (!world.tuning->figuresOf(entity.order).recruitable)
        ++world.recruitsVersion;
    entity.order = order;
    entity.mind.phase = 0;
    entity.mind.thinkAt = 0;
    if (!entity.is(ObjectKind::Aircraft))
        entity.mind.partner = noEntity;
    wake(entity);
}

void beginAfresh(World& world, Entity& entity, Order order)
{
    entity.target = {};
    entity.mind.partner = noEntity;
    entity.mind.post.reset();
    entity.mind.phase = entity.mind.thinkAt = 0;
    clearDestination(entity);
    setOrder(world, entity, order);
    wake(entity);
}

void sendTo(World& world, Entity& unit, Point point)
{
    setOrder(world, unit, Order::Move);
    setDestination(unit, point);
}

void goIdle(World& world, Entity& unit)
{
    if (unit.is(ObjectKind::Aircraft)) {
        idleAircraft(world, unit);
    } else if (unit.order == Order::Unload && unit.cargo.empty() && unit.type->passengers == 0) {
        // Deploying, once begun, is finished.
    } else if (unit.order == Order::Capture || unit.order == Order::Sabotage) {
        if (unit.mind.partner == noEntity && !unit.target)
            setOrder(world, unit, Order::Guard);
    } else if (unit.target && unit.is(ObjectKind::Infantry)) {
        setOrder(world, unit, Order::Attack);
    } else if (unit.motion.destination) {
        setOrder(world, unit, Order::Move);
    } else if (unit.order != Order::Guard && unit.order != Order::AreaGuard
               && !world.tuning->figuresOf(unit.order).rooted) {
        setOrder(world, unit, idleOrderOf(world, unit));
        if (unit.has(Trait::Dog))
            unit.mind.post = unit.cell();
    }
}

int followOrder(Sim sim, Entity& unit)
{
    World& world = sim.world;
    switch (unit.order) {
    case Order::Guard:
    case Order::Sticky:
        return keepGuard(world, unit);
    case Order::AreaGuard:
        return guardArea(world, unit);
    case Order::Hunt:
    case Order::Rescue:
        return hunt(sim, unit);
    case Order::Harvest:
        return harvest(sim, unit);
    case Order::Unload:
        return deployOrUnload(sim, unit);
    case Order::Attack:
        pressAttack(world, unit);
        break;
    case Order::Move:
        keepMoving(world, unit);
        break;
    case Order::QMove:
        fightThrough(world, unit);
        break;
    case Order::Retreat:
        retreat(world, unit);
        break;
    case Order::Enter:
    case Order::Capture:
    case Order::Sabotage:
        approachToEnter(sim, unit);
        break;
    default:
        return framesPerMinute / 2;
    }
    return usualDelay(world, unit);
}

} // namespace sortie
