#include "core/world/combat/shots.h"

#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/lifecycle.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int instantSpeed = 255;
constexpr int framesWithinPair = 3;
constexpr int rocketRestockFrames = 450;
constexpr int longestFuse = 255;
constexpr int spareFuseFrames = 4;
constexpr int slowestLob = 25;
constexpr int lowestLob = 10;
constexpr int lobWobble = 5; ///< In 1/256 of a turn.
constexpr int bombDrift = 2;
constexpr int givenAwayRadius = 2;

void reload(const World& world, Entity& shooter, const Weapon& weapon)
{
    const TypeFacts& facts = factsOf(world, shooter);
    Gunnery& gunnery = shooter.gunnery;
    gunnery.secondShot = facts.firesPairs && !gunnery.secondShot;
    int frames = gunnery.secondShot
                     ? framesWithinPair
                     : world.house(shooter.house).handicap.reload.of(weapon.reloadFrames);
    if (shooter.is(ObjectKind::Building) && shooter.ammo > 1)
        frames = 1;
    else
        gunnery.chargedAt.reset();
    if (shooter.ammo > 0)
        --shooter.ammo;
    if (shooter.ammo == 0 && shooter.is(ObjectKind::Building))
        shooter.ammo = shooter.type->ammo;
    if (facts.role == TypeRole::RocketLauncher && gunnery.restockAt <= world.frame)
        gunnery.restockAt = world.frame + rocketRestockFrames;
    shooter.mind.reloadAt = world.frame + std::min(frames, 100 * framesPerMinute);
    shooter.firedAt = world.frame;
}

bool goesAstray(const World& world, const Shot& shot, const Entity& shooter)
{
    const Weapon& weapon = *shot.weapon;
    const Entity* victim = world.entities.find(shot.target.entity);
    const bool smallMark = !victim || victim->is(ObjectKind::Infantry);
    return weapon.projectile.inaccurate || shooter.motion.stepEnd
           || (smallMark
               && (weapon.projectile.fuelled
                   || weapon.warhead.key == world.tuning->combat.piercing.key));
}

/// A flat shot goes long, and a lobbed one anywhere. Neither errs within four cells.
void scatterAim(World& world, Shot& shot)
{
    const bool arcs = shot.weapon->projectile.arcing;
    const int widest = std::clamp(distanceBetween(shot.start, shot.end) / 16 - cellSpan / 4, 0,
                                  arcs ? world.tuning->arcScatter : world.tuning->flatScatter);
    Facing towards = shot.course;
    if (arcs) {
        shot.course.value += static_cast<std::uint8_t>(world.random.between(-lobWobble, lobWobble));
        towards = {static_cast<std::uint8_t>(world.random.between(0, 255))};
    }
    shot.end = strideAlong(shot.end, towards, world.random.between(0, widest));
}

/// Sets its speed, its height and its fuse, and sends it off.
void release(World& world, Shot shot)
{
    const Projectile& projectile = shot.weapon->projectile;
    const bool instant = shot.speed == instantSpeed;
    shot.position = shot.previous = instant && projectile.instant ? shot.end : shot.start;
    shot.courseGoal = shot.course;
    shot.lastDistance = distanceBetween(shot.position, shot.end);
    const Entity* victim = world.entities.find(shot.target.entity);
    const int arming = victim && victim->is(ObjectKind::Aircraft) ? 0 : projectile.arming;
    const int fuse = shot.lastDistance / std::max(1, shot.speed) + spareFuseFrames;
    shot.armedAt = world.frame + std::min(arming, longestFuse);
    shot.spentAt = world.frame + std::min(std::max(fuse, arming), longestFuse) - 1;
    if (projectile.dropped) {
        shot.speed = bombDrift;
        shot.height = Entity::flightLevel;
    } else if (projectile.arcing) {
        shot.speed = std::max(slowestLob, shot.speed + shot.lastDistance / 32);
        shot.height = 1;
        shot.rise = std::max(lowestLob, shot.lastDistance / 2 / (shot.speed + 1)
                                            * world.tuning->combat.gravity);
    } else if (instant) {
        shot.speed = 0;
    }
    world.shots.push_back(shot);
}

Shot aimedShot(const World& world, const Entity& shooter, Slot slot, const Target& target,
               Point aim)
{
    const Weapon& weapon = *weaponIn(world, shooter, slot);
    const Projectile& projectile = weapon.projectile;
    const Entity* victim = world.entities.find(target.entity);
    Shot shot{.weapon = &weapon,
              .firer = shooter.id,
              .target = target,
              .start = projectile.dropped ? shooter.position : muzzleOf(world, shooter, slot),
              .end = aim,
              .damage = weapon.damage,
              .speed = weapon.speed};
    if (weapon.damage > 0)
        shot.damage = world.house(shooter.house)
                          .handicap.firepower.of(shooter.upgrades.firepower.of(weapon.damage));
    if (weapon.boosted && victim && victim->is(ObjectKind::Aircraft))
        shot.speed = world.tuning->combat.turboBoost.of(shot.speed);
    const bool alongBarrel = (projectile.turnRate > 0 || projectile.dropped)
                             && (shooter.type->isMobile() || shooter.has(Trait::Turret));
    shot.course = !alongBarrel                 ? roughFacingBetween(shot.start, aim)
                  : shooter.has(Trait::Turret) ? shooter.turret
                                               : shooter.facing;
    return shot;
}

/// Firing gives a hidden shooter away, whoever the target is.
void giveAway(Sim sim, const Entity& shooter, const Target& target)
{
    const World& world = sim.world;
    const Cell cell = middleCellOf(world, shooter);
    if (shooter.is(ObjectKind::Aircraft) && shooter.house == world.player) {
        revealCircle(sim, cell, 1);
        return;
    }
    const Entity* victim = world.entities.find(target.entity);
    const bool noticed =
        !world.scenario->settings.multiplayer || (victim && victim->house == world.player);
    if (noticed && (!shooter.discovered || !world.isRevealed(cell)))
        revealCircle(sim, cell, givenAwayRadius);
}

} // namespace

void fire(Sim sim, Entity& shooter, Slot slot, std::optional<Point> place)
{
    constexpr int tracerFrames = 3;
    World& world = sim.world;
    const Target target = place ? Target{noEntity, cellOf(*place)} : shooter.target;
    const Weapon* weapon = weaponIn(world, shooter, slot);
    const auto aim = place ? place : aimPointOf(world, target);
    if (!weapon || !aim)
        return;
    Shot shot = aimedShot(world, shooter, slot, target, *aim);
    if (goesAstray(world, shot, shooter))
        scatterAim(world, shot);
    release(world, shot);
    reload(world, shooter, *weapon);
    if (weapon->projectile.instant && weapon->damage > 0) {
        addEffect(world, weapon->charges ? Effect::Kind::Zap : Effect::Kind::Tracer, shot.end, 0,
                  tracerFrames);
        world.effects.back().from = shot.start;
    }
    giveAway(sim, shooter, target);
    makeNoise(sim, NoiseKind::Shot, shot.start, shooter.id);
}

void loose(World& world, const Weapon& weapon, Point from, Point to, EntityId firer)
{
    release(world, {.weapon = &weapon,
                    .firer = firer,
                    .target = {noEntity, cellOf(to)},
                    .start = from,
                    .end = to,
                    .damage = weapon.damage,
                    .speed = weapon.speed,
                    .course = roughFacingBetween(from, to)});
}

} // namespace sortie
