#include "core/world/combat/gunnery.h"

#include "core/world/combat/cloaking.h"
#include "core/world/combat/shots.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/helicarriers.h"
#include "core/world/units/movement.h"

namespace sortie {
namespace {

/// The game's figure.
constexpr int framesBetweenRockets = 450;

/// Sortie's own figure, for games without Red Alert's habits.
constexpr int plainFramesToAim = 2;

std::optional<Facing> bearingOfTarget(const World& world, const Entity& unit)
{
    const auto aim = aimPointOf(world, unit.target);
    return aim ? std::optional(roughFacingBetween(unit.position, *aim)) : std::nullopt;
}

Facing bearingAhead(const World& world, const Entity& unit)
{
    const Motion& motion = unit.motion;
    if (!motion.destination)
        return unit.facing;
    return roughFacingBetween(unit.position, motion.quarry == noEntity
                                                 ? seemingPlace(world, *motion.destination)
                                                 : *motion.destination);
}

void correctAim(const World& world, Entity& unit, Facing bearing)
{
    if (unit.has(Trait::Turret))
        unit.gunnery.turretGoal = bearing;
    else if (unit.is(ObjectKind::Ship)
                 ? !isTurning(unit)
                 : roleOf(world, unit) == TypeRole::DemolitionTruck && !unit.isMoving())
        turnHull(unit, bearing);
}

void tryToFire(Sim sim, Entity& unit)
{
    World& world = sim.world;
    const Slot slot = slotAgainst(world, unit, unit.target);
    const Readiness readiness = readinessOf(world, unit, unit.target, slot);
    if (readiness == Readiness::Misaligned) {
        correctAim(world, unit, *bearingOfTarget(world, unit));
    } else if (readiness == Readiness::Cloaked) {
        surface(unit);
    } else if (readiness == Readiness::Ready && roleOf(world, unit) == TypeRole::Helicarrier) {
        launchHelicopter(sim, unit);
    } else if (readiness == Readiness::Ready) {
        fire(sim, unit, slot);
        // It is spent, not lost: no event hears of it.
        if (roleOf(world, unit) == TypeRole::DemolitionTruck)
            remove(sim, unit);
    }
}

/// A turret finishes its swing before it follows a target that has moved meanwhile.
void swingTurret(const World& world, Entity& unit)
{
    Gunnery& gunnery = unit.gunnery;
    const auto bearing = bearingOfTarget(world, unit);
    if (bearing && !gunnery.turretTurning)
        gunnery.turretGoal = *bearing;
    const bool ship = unit.is(ObjectKind::Ship);
    if (unit.turret != gunnery.turretGoal) {
        const int rate = ship ? world.house(unit.house).handicap.groundSpeed.of(unit.type->turnRate)
                              : unit.type->turnRate;
        unit.turret = turnedTowards(unit.turret, gunnery.turretGoal, std::min(rate + 1, 127));
        gunnery.turretTurning = unit.turret != gunnery.turretGoal;
        return;
    }
    gunnery.turretTurning = false;
    if (!bearing && !ship)
        gunnery.turretGoal = bearingAhead(world, unit);
}

void bringHullRound(const World& world, Entity& unit)
{
    unit.turret = unit.facing;
    const auto bearing = bearingOfTarget(world, unit);
    if (bearing && unit.type->locomotion == Locomotion::Track && !unit.isMoving()
        && unit.facing != *bearing)
        turnHull(unit, *bearing);
}

bool lacksRockets(const World& world, const Entity& unit)
{
    return roleOf(world, unit) == TypeRole::RocketLauncher && unit.ammo < unit.type->ammo;
}

/// The crew cannot work while it drives.
void restockRockets(const World& world, Entity& launcher)
{
    int& restockAt = launcher.gunnery.restockAt;
    if (launcher.motion.stepEnd)
        restockAt = std::max(restockAt, world.frame) + 1;
    else if (world.frame >= restockAt && ++launcher.ammo < launcher.type->ammo)
        restockAt = world.frame + framesBetweenRockets;
}

/// Turns its turret, or its hull when it stands. Answers whether it points at the aim.
bool bringToBearPlainly(Entity& shooter, Point aim, const Weapon& weapon)
{
    const Facing bearing = facingBetween(shooter.centre(), aim);
    const bool turret = shooter.has(Trait::Turret);
    if (!turret && (shooter.is(ObjectKind::Infantry) || shooter.is(ObjectKind::Building))) {
        if (shooter.is(ObjectKind::Infantry) && !shooter.motion.stepEnd)
            shooter.facing = shooter.turret = bearing;
        return true;
    }
    const int rate = shooter.type->turnRate > 0 ? shooter.type->turnRate : 128;
    if (turret)
        shooter.turret = turnedTowards(shooter.turret, bearing, rate + 1);
    else if (!shooter.motion.stepEnd && (!shooter.motion.destination || shooter.motion.waits > 0))
        shooter.facing = shooter.turret = turnedTowards(shooter.facing, bearing, rate);
    const int tolerance = weapon.projectile.turnRate > 0       ? 32
                          : turret && shooter.type->isMobile() ? 1
                                                               : 8;
    return std::abs(turnBetween(turret ? shooter.turret : shooter.facing, bearing)) < tolerance;
}

bool isFreeToFirePlainly(const World& world, const Entity& shooter)
{
    const bool mustStand = shooter.is(ObjectKind::Infantry) || shooter.has(Trait::NoMovingFire);
    return world.frame >= shooter.mind.reloadAt && shooter.ammo != 0 && shooter.cloak == 0
           && !(mustStand && shooter.motion.stepEnd);
}

} // namespace

void workGuns(Sim sim, Entity& unit)
{
    World& world = sim.world;
    // A ship turns its turret before it fires, and a vehicle afterwards.
    const bool ship = unit.is(ObjectKind::Ship);
    if (ship && unit.has(Trait::Turret))
        swingTurret(world, unit);
    if (unit.target && factsOf(world, unit).primary)
        tryToFire(sim, unit);
    if (!unit.has(Trait::Turret))
        bringHullRound(world, unit);
    else if (!ship)
        swingTurret(world, unit);
    if (lacksRockets(world, unit))
        restockRockets(world, unit);
}

void settleToFire(const World& world, Entity& vehicle)
{
    if (const Weapon* weapon = factsOf(world, vehicle).primary)
        vehicle.mind.reloadAt =
            world.frame + world.house(vehicle.house).handicap.reload.of(weapon->reloadFrames) / 4;
}

bool hasGunsToTend(const World& world, const Entity& unit)
{
    return lacksRockets(world, unit)
           || (roleOf(world, unit) == TypeRole::Helicarrier && !unit.cargo.empty())
           || (unit.has(Trait::Turret) && unit.turret != unit.gunnery.turretGoal);
}

bool aimAndFirePlainly(Sim sim, Entity& shooter)
{
    World& world = sim.world;
    const auto aim = aimPointOf(world, shooter.target);
    const Weapon* weapon = aim ? weaponAgainst(world, shooter, shooter.target) : nullptr;
    int& triggerAt = shooter.gunnery.triggerAt;
    if (!weapon) {
        triggerAt = 0;
        if (shooter.motion.stepEnd)
            shooter.turret = turnedTowards(shooter.turret, shooter.facing, 16);
        return false;
    }
    const bool inRange = isInRange(world, shooter, shooter.target);
    const bool bears =
        (inRange || shooter.has(Trait::Turret)) && bringToBearPlainly(shooter, *aim, *weapon);
    if (inRange)
        surface(shooter);
    if (!inRange || !bears || !isFreeToFirePlainly(world, shooter)) {
        triggerAt = 0;
        return false;
    }
    if (triggerAt == 0)
        triggerAt = world.frame + (shooter.is(ObjectKind::Infantry) ? plainFramesToAim : 0);
    if (world.frame < triggerAt)
        return true;
    triggerAt = 0;
    fire(sim, shooter, weapon == factsOf(world, shooter).primary ? Slot::Primary : Slot::Secondary);
    return false;
}

} // namespace sortie
