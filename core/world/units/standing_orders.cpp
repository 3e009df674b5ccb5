#include "core/world/combat/posture.h"
#include "core/world/combat/targets.h"
#include "core/world/combat/weapons.h"
#include "core/world/houses/unpacking.h"
#include "core/world/map/entry.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/teams/roster.h"
#include "core/world/units/approach.h"
#include "core/world/units/deploying.h"
#include "core/world/units/entering.h"
#include "core/world/units/harvesting.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

int usualDelay(World& world, const Entity& unit)
{
    return world.tuning->figuresOf(unit.order).frames + world.random.between(0, 2);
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

/// Keeps its target or finds one. Answers whether it has one.
bool seekTarget(World& world, Entity& unit, Scan scan)
{
    Motion& motion = unit.motion;
    const Target before = unit.target;
    const bool found = pickTarget(world, unit, scan);
    // In the game a soldier who looks round forgets his route.
    if (unit.is(ObjectKind::Infantry) && !motion.stepEnd && (!found || unit.target != before)
        && world.has(Feature::HabitsOfMoving))
        motion.route.clear();
    return found;
}

void leaveImpassableGround(World& world, Entity& unit)
{
    const Land land = world.ground.at(unit.cell()).land;
    if (!unit.is(ObjectKind::Ship) && !unit.motion.destination && world.has(Feature::HabitsOfMoving)
        && (land == Land::Rock || land == Land::Water || land == Land::River))
        scatter(world, unit, {.forced = true, .insistent = true});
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
            setOrder(world, unit, Order::Unload);
            return 1;
        }
    }
    leaveImpassableGround(world, unit);
    if (!seekTarget(world, unit, Scan::InRange))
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
    leaveImpassableGround(world, unit);
    if (const auto goal = unit.motion.destination;
        goal && !world.bounds().contains(cellOf(*goal))) {
        unit.target = {};
        unit.mind.post.reset();
        halt(world, unit);
    }
    if (!unit.mind.post)
        unit.mind.post = unit.cell();
    const Point post = centreOf(*unit.mind.post);
    if (!unit.motion.destination
        && distanceToPlace(world, unit, post) > areaRangeOf(world, unit) / 2) {
        unit.target = {};
        steerTo(world, unit, post);
    }
    if (!unit.target) {
        if (seekTarget(world, unit, Scan::Area))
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
        seekSiteToUnpack(sim, unit);
    } else if (unit.is(ObjectKind::Ship) && !factsOf(world, unit).primary) {
        queueOrder(world, unit, Order::Retreat);
    } else if (!seekTarget(world, unit, Scan::Everywhere)) {
        fidget(world, unit);
        // A search of a large map is costly, and seldom answers differently so soon.
        if (!world.has(Feature::HabitsOfMoving))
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
        if (!world.has(Feature::HabitsOfMoving))
            clearDestination(unit);
        goIdle(world, unit);
    } else if (unit.has(Trait::C4) && unit.target.cell && isBridge(world, *unit.target.cell)) {
        sendOntoBridge(world, unit, *unit.target.cell);
    } else if (!stormsBuilding(world, unit)) {
        closeIn(world, unit);
    }
}

int keepMoving(World& world, Entity& unit)
{
    if (!unit.isMoving() && !unit.motion.queuedOrder) {
        goIdle(world, unit);
        return 1;
    }
    if (!unit.target && !world.house(unit.house).playerControl && !isSuicidal(world, unit))
        seekTarget(world, unit, Scan::InRange);
    return usualDelay(world, unit);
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

void retreat(Sim sim, Entity& unit)
{
    World& world = sim.world;
    const bool sails = unit.is(ObjectKind::Ship);
    unit.loaner |= sails && world.has(Feature::HabitsOfMoving);
    if (unit.motion.destination)
        return;
    const LiveTeam* team = teamOf(world, unit);
    const auto origin = team ? team->origin : std::nullopt;
    // The game asks for the zone on land even of a ship, so any water will do.
    const bool keepsToWater = sails && !world.has(Feature::HabitsOfMoving);
    const TeamEntry exit =
        findEntry(world.ground, {.locomotion = unit.type->locomotion,
                                 .origin = origin.value_or(unit.cell()),
                                 .zoneKind = keepsToWater ? ZoneKind::Water : ZoneKind::Normal,
                                 .isVacant = [&](Cell cell) { return isVacant(world, cell); }});
    if (sails)
        leaveTeam(sim, unit);
    unit.motion.queuedOrder.reset();
    steerTo(world, unit, centreOf(exit.cell));
}

} // namespace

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
        return keepMoving(world, unit);
    case Order::QMove:
        fightThrough(world, unit);
        break;
    case Order::Retreat:
        retreat(sim, unit);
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
