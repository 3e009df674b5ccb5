#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/map/plain_passage.h"
#include "core/world/teams/script.h"

namespace sortie {
namespace {

constexpr unsigned everySpot = (1U << infantryPerCell) - 1;

bool isWallIn(const World& world, Cell cell)
{
    const Ground::Obstacle obstacle = world.ground.at(cell).obstacle;
    return obstacle == Ground::Obstacle::Wall || obstacle == Ground::Obstacle::CrushableWall;
}

/// In a solo mission, crates are left for the player.
bool shunsCrateIn(const World& world, const Entity& mover, Cell cell)
{
    return world.overlayLevels.at(cell) == crateMark && !world.house(mover.house).playerControl
           && !world.scenario->settings.multiplayer;
}

bool isBoundInto(const Entity& mover, EntityId host)
{
    if (host == mover.work.contact && mover.motion.emerging)
        return host != noEntity;
    return host != noEntity && host == mover.mind.partner && mover.order != Order::Attack;
}

/// By one that has yet to come: those in the cell are judged for what they are.
bool isClaimedByAnother(const World& world, const Entity& mover, Cell cell)
{
    const EntityId id = world.traffic.claims.at(cell).vehicle;
    if (id == noEntity || id == mover.id)
        return false;
    const Entity* claimant = world.entities.find(id);
    return claimant && claimant->motion.berth != cell;
}

Passage vehiclePastFriend(const World& world, const Entity& vehicle, const Entity& other)
{
    if (!other.isMoving() && !other.motion.heading) {
        const bool reachable =
            zoneFor(world, vehicle, vehicle.cell()) == zoneFor(world, vehicle, other.cell());
        return reachable ? Passage::Friend : Passage::Closed;
    }
    const bool headOn = directionOf(vehicle.facing) == (directionOf(other.facing) ^ 4)
                        && distanceBetween(vehicle.position, other.position) < 2 * cellSpan;
    return headOn ? Passage::Closed : Passage::Traffic;
}

Passage vehiclePastEnemy(const World& world, const Entity& vehicle, const Entity& other)
{
    if (other.isCloaked())
        return Passage::Cloaked;
    if (canCrush(world, vehicle, other))
        return Passage::Open;
    return factsOf(world, vehicle).primary ? Passage::Destroyable : Passage::Closed;
}

Passage vehiclePastClaims(const World& world, const Entity& vehicle, Cell cell, bool crushes)
{
    const Claims& claims = world.traffic.claims.at(cell);
    if (isClaimedByAnother(world, vehicle, cell))
        return Passage::Traffic;
    if (claims.spots == 0 || crushes)
        return Passage::Open;
    if (world.house(vehicle.house).isAlliedTo(claims.soldiers))
        return Passage::Traffic;
    if (vehicle.has(Trait::Crusher))
        return Passage::Open;
    return factsOf(world, vehicle).hitsGround ? Passage::Destroyable : Passage::Closed;
}

Passage passageForVehicle(const World& world, const Entity& vehicle, Cell cell)
{
    const House& house = world.house(vehicle.house);
    const Ground::Obstacle obstacle = world.ground.at(cell).obstacle;
    const bool flattens =
        obstacle == Ground::Obstacle::CrushableWall && vehicle.has(Trait::Crusher)
        && !house.isAlliedTo(world.economy.plots.at(cell).wallOwner.value_or(HouseId{-1}));
    const bool walled = isWallIn(world, cell) && !flattens;
    if (obstacle == Ground::Obstacle::Scenery || shunsCrateIn(world, vehicle, cell)
        || (walled && factsOf(world, vehicle).zone != ZoneKind::Destroyer))
        return Passage::Closed;

    Passage worst = walled ? Passage::Destroyable : Passage::Open;
    bool crushes = false;
    bool boards = false;
    forEachUnitIn(world, cell, [&](const Entity& other) {
        if (&other == &vehicle)
            return;
        const bool friendly = house.isAlliedTo(other.house);
        boards |= isBoundInto(vehicle, other.id);
        crushes |= !friendly && canCrush(world, vehicle, other);
        worst = std::max(worst, friendly ? vehiclePastFriend(world, vehicle, other)
                                         : vehiclePastEnemy(world, vehicle, other));
    });
    if (boards)
        return Passage::Open;
    if (const Entity* building = buildingAt(world, cell); building && worst != Passage::Closed) {
        const bool friendly = house.isAlliedTo(building->house);
        if (isBoundInto(vehicle, building->id)
            || (building->has(Trait::Mine) && !(friendly && world.tuning->mineAware)))
            return Passage::Open;
        worst = std::max(worst,
                         friendly ? Passage::Closed : vehiclePastEnemy(world, vehicle, *building));
    }
    if (!flattens && worst != Passage::Destroyable
        && !world.ground.isPassable(cell, vehicle.type->locomotion))
        return Passage::Closed;
    return worst == Passage::Open ? vehiclePastClaims(world, vehicle, cell, crushes) : worst;
}

bool doesHarm(const World& world, const Entity& soldier)
{
    const Weapon* weapon = factsOf(world, soldier).primary;
    return weapon && weapon->damage > 0;
}

Passage soldierPast(const World& world, const Entity& soldier, const Entity& other)
{
    const bool friendly = world.house(soldier.house).isAlliedTo(other.house);
    if (other.has(Trait::Mine)
        && (roleOf(world, other) == TypeRole::TankMine || !friendly || !world.tuning->mineAware))
        return Passage::Open;
    if (friendly && other.is(ObjectKind::Vehicle))
        return other.isMoving() ? Passage::Traffic : Passage::Friend;
    if (friendly)
        return other.is(ObjectKind::Infantry) ? Passage::Open : Passage::Closed;
    if (other.isCloaked())
        return Passage::Cloaked;
    if (!doesHarm(world, soldier))
        return Passage::Closed;
    return other.has(Trait::Spy) && !soldier.has(Trait::Dog) ? Passage::Friend
                                                             : Passage::Destroyable;
}

Passage passageForSoldier(const World& world, const Entity& soldier, Cell cell)
{
    if (shunsCrateIn(world, soldier, cell))
        return Passage::Closed;
    if (isWallIn(world, cell)) {
        return factsOf(world, soldier).zone == ZoneKind::Destroyer ? Passage::Destroyable
                                                                   : Passage::Closed;
    }
    Passage worst = Passage::Open;
    bool enters = false;
    const auto meet = [&](const Entity& other) {
        enters |= isBoundInto(soldier, other.id);
        if (&other != &soldier)
            worst = std::max(worst, soldierPast(world, soldier, other));
    };
    forEachUnitIn(world, cell, meet);
    if (const Entity* building = buildingAt(world, cell); building && worst != Passage::Closed)
        meet(*building);
    if (enters)
        return Passage::Open;
    if (worst == Passage::Open
        && (!world.ground.isPassable(cell, soldier.type->locomotion)
            || isClaimedByAnother(world, soldier, cell)))
        return Passage::Closed;
    const Claims& claims = world.traffic.claims.at(cell);
    if (claims.spots != 0 && !world.house(soldier.house).isAlliedTo(claims.soldiers))
        return doesHarm(world, soldier) ? std::max(worst, Passage::Destroyable) : Passage::Closed;
    return claims.spots == everySpot ? std::max(worst, Passage::Traffic) : worst;
}

/// A ship takes every other for traffic, so it never asks one to make way.
Passage passageForShip(const World& world, const Entity& ship, Cell cell)
{
    if (!world.ground.isPassable(cell, ship.type->locomotion)
        || world.occupants.at(cell).building != noEntity)
        return Passage::Closed;
    Passage passage = isClaimedByAnother(world, ship, cell) ? Passage::Traffic : Passage::Open;
    forEachUnitIn(world, cell, [&](const Entity& other) {
        const bool hidden = other.isCloaked() && !world.house(other.house).isAlliedTo(ship.house);
        if (&other != &ship && !other.is(ObjectKind::Infantry))
            passage = hidden ? Passage::Cloaked : Passage::Traffic;
    });
    return passage;
}

} // namespace

bool mayLeaveMap(const World& world, const Entity& mover)
{
    return mover.loaner || mover.order == Order::Retreat || isLeavingWithTeam(world, mover);
}

bool canCrush(const World& world, const Entity& crusher, const Entity& other)
{
    return crusher.has(Trait::Crusher) && world.tuning->movement.crushable[other.type->index.value];
}

Passage passageFor(const World& world, const Entity& mover, Cell cell)
{
    if (!world.has(Feature::HabitsOfMoving) || mover.is(ObjectKind::Aircraft))
        return plainPassageFor(world, mover, cell);
    if (!world.bounds().contains(cell)
        && (!world.occupants.contains(cell)
            || (mover.hasBeenInside ? !mayLeaveMap(world, mover) : !mover.is(ObjectKind::Vehicle))))
        return Passage::Closed;
    if (mover.is(ObjectKind::Infantry))
        return passageForSoldier(world, mover, cell);
    return mover.is(ObjectKind::Ship) ? passageForShip(world, mover, cell)
                                      : passageForVehicle(world, mover, cell);
}

} // namespace sortie
