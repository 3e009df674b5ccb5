#include "core/world/combat/damage.h"
#include "core/world/combat/weapons.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

constexpr int instantSpeed = 255;

void reload(const World& world, Entity& shooter, const Weapon& weapon)
{
    const TypeFacts& facts = factsOf(world, shooter);
    const bool twin = facts.primary == facts.secondary || facts.primary->burst > 1;
    int frames = world.house(shooter.house).handicap.reload.of(weapon.reloadFrames);
    shooter.mind.secondShot = twin && !shooter.mind.secondShot;
    if (shooter.mind.secondShot)
        frames = 3;
    if (facts.role == TypeRole::RocketLauncher)
        frames = std::max(frames, framesPerMinute / 2);
    if (shooter.ammo > 0)
        --shooter.ammo;
    if (shooter.is(ObjectKind::Building) && shooter.ammo > 0) {
        frames = 1;
        shooter.mind.timer = world.frame + 1;
    }
    if (shooter.ammo == 0
        && (shooter.is(ObjectKind::Building) || facts.role == TypeRole::RocketLauncher))
        shooter.ammo = shooter.type->ammo;
    shooter.mind.reloadAt = world.frame + std::clamp(frames, 1, 100 * framesPerMinute);
    shooter.firedAt = world.frame;
}

Point scatteredAim(World& world, const Shot& shot, const Entity* victim, bool onTheMove)
{
    const Weapon& weapon = *shot.weapon;
    const bool smallMark = !victim || victim->is(ObjectKind::Infantry);
    if (!weapon.projectile.inaccurate && !onTheMove && !(smallMark && weapon.warhead.key == u"AP"))
        return shot.end;
    const bool arcs = weapon.projectile.arcing;
    const int widest = std::clamp(distanceBetween(shot.start, shot.end) / 16 - 64, 0,
                                  arcs ? world.tuning->arcScatter : world.tuning->flatScatter);
    const int miss = world.random.between(0, widest);
    if (!arcs)
        return movedAlong(shot.end, facingBetween(shot.start, shot.end), miss);
    const Point aside =
        movedAlong(shot.end, {static_cast<std::uint8_t>(world.random.between(0, 255))}, miss);
    const int drift = distanceBetween(shot.start, shot.end) * world.random.between(-5, 5) / 41;
    return movedAlong(
        aside, {static_cast<std::uint8_t>(facingBetween(shot.start, shot.end).value + 64)}, drift);
}

/// A missile or a lobbed shell bursts when a frame finds it at its mark, or else moving away again.
int overshoot(World& world, int speed)
{
    constexpr int fuseReach = 16;
    const int past = world.random.between(0, speed - 1);
    if (past < fuseReach || speed - past < fuseReach)
        return 0;
    return 2 * past < speed ? past + speed : past;
}

Shot launch(World& world, const Entity& shooter, const Weapon& weapon, Point aim)
{
    // It flies in this frame already, so it starts a frame's flight behind the muzzle.
    const int headStart = std::max(0, factsOf(world, shooter).barrel - weapon.speed);
    const Point muzzle = movedTowards(shooter.centre(), aim, headStart);
    Shot shot{&weapon, shooter.id, shooter.house, shooter.target, muzzle, muzzle, muzzle, aim};
    shot.damage = weapon.damage > 0
                      ? world.house(shooter.house).handicap.firepower.of(weapon.damage)
                      : weapon.damage;
    shot.speed = std::max(weapon.speed, 4);
    // What a plane cannot guide, it strews along its path.
    if (weapon.projectile.dropped
        || (shooter.has(Trait::FixedWing) && weapon.projectile.turnRate == 0))
        shot.end = movedAlong(muzzle, shooter.facing, std::max(0, weapon.range - 2 * cellSpan));
    if (weapon.projectile.dropped) {
        constexpr int framesUnderParachute = 85;
        const bool floats = roleOf(world, shooter) == TypeRole::Badger;
        shot.speed =
            floats ? std::max(1, distanceBetween(muzzle, shot.end) / framesUnderParachute) : 16;
        return shot;
    }
    shot.end = scatteredAim(world, shot, world.entities.find(shooter.target.entity),
                            shooter.motion.stepEnd.has_value());
    if (weapon.projectile.arcing)
        shot.speed = std::max(25, weapon.speed + distanceBetween(muzzle, shot.end) / 32);
    if (world.has(Feature::HabitsOfCombat)
        && (weapon.projectile.arcing || weapon.projectile.turnRate > 0))
        shot.end =
            movedAlong(shot.end, facingBetween(muzzle, shot.end), overshoot(world, shot.speed));
    if (weapon.projectile.instant && weapon.speed >= instantSpeed)
        shot.position = shot.end;
    return shot;
}

/// A civilian with an empty gun runs about, and reloads once calm.
void panic(World& world, Entity& civilian)
{
    civilian.mind.fear = 255;
    if (civilian.order == Order::Attack || civilian.order == Order::Hunt)
        setOrder(world, civilian, Order::Guard);
}

void warnOfShot(World& world, const Shot& shot)
{
    forEachUnitIn(world, cellOf(shot.end), [&](Entity& unit) {
        if (unit.is(ObjectKind::Infantry) && world.tuning->figuresOf(unit.order).scatters
            && (world.house(unit.house).iq >= 3 || world.tuning->playerScatters))
            stepAside(world, unit, shot.start);
    });
}

void land(Sim sim, const Shot& shot)
{
    World& world = sim.world;
    Entity* firer = world.entities.find(shot.firer);
    Entity* victim = world.entities.find(shot.target.entity);
    if (firer && !firer->isAlive())
        firer = nullptr;
    const bool bite = firer && firer->has(Trait::Dog);
    if (bite) {
        constexpr int framesOfMauling = 24;
        firer->mind.reloadAt = firer->mind.pauseUntil = world.frame + framesOfMauling;
    }
    if (victim && (bite || shot.damage < 0 || isFlying(*victim))) {
        if (victim->isActive())
            strike(sim, *victim,
                   {bite ? victim->health : shot.damage, bite ? nullptr : &shot.weapon->warhead, 0,
                    firer});
    } else if (!bite && shot.damage > 0) {
        explode(sim, shot.position, shot.damage, shot.weapon->warhead, firer);
    }
    if (!bite && shot.damage > 0) {
        const bool slight = shot.weapon->projectile.instant;
        addEffect(world, slight ? Effect::Kind::Hit : Effect::Kind::Explosion, shot.position,
                  std::clamp(shot.damage * 2, 48, 2 * cellSpan), slight ? 4 : 12);
    }
}

} // namespace

void fire(Sim sim, Entity& shooter)
{
    World& world = sim.world;
    const Weapon* weapon = weaponAgainst(world, shooter, shooter.target);
    const auto aim = aimPointOf(world, shooter.target);
    if (!weapon || !aim)
        return;
    reload(world, shooter, *weapon);
    if (weapon->camera) {
        if (world.house(shooter.house).isAlliedTo(world.player))
            revealCircle(sim, cellOf(*aim), 9);
        return;
    }
    if (roleOf(world, shooter) == TypeRole::DemolitionTruck) {
        kill(sim, shooter);
        return;
    }
    const Shot shot = launch(world, shooter, *weapon, *aim);
    world.shots.push_back(shot);
    if (weapon->projectile.instant && weapon->damage > 0) {
        addEffect(world, weapon->charges ? Effect::Kind::Zap : Effect::Kind::Tracer, shot.end, 0,
                  3);
        world.effects.back().from = shot.start;
    }
    if (weapon->speed < world.tuning->incomingSpeed)
        warnOfShot(world, shot);
    if (shooter.has(Trait::Dog))
        setDestination(shooter, *aim);
    if (shooter.has(Trait::Fraidycat) && shooter.ammo == 0)
        panic(world, shooter);
    // Firing gives a hidden shooter away, whoever the target is.
    const bool ownAircraft = shooter.house == world.player && shooter.is(ObjectKind::Aircraft);
    const Entity* victim = world.entities.find(shot.target.entity);
    const bool noticed =
        !world.scenario->settings.multiplayer || (victim && victim->house == world.player);
    if (noticed && !ownAircraft
        && (!shooter.discovered || !world.isRevealed(middleCellOf(world, shooter))))
        revealCircle(sim, middleCellOf(world, shooter), 2);
    makeNoise(sim, NoiseKind::Shot, shot.start, shooter.id);
}

void flyShots(Sim sim)
{
    World& world = sim.world;
    std::vector<Shot> landed;
    for (Shot& shot : world.shots) {
        const Entity* victim = world.entities.find(shot.target.entity);
        const bool homes = shot.weapon->projectile.turnRate > 0 && victim && victim->isActive();
        if (homes && (isFlying(*victim) || !world.has(Feature::HabitsOfCombat)))
            shot.end = markOf(world, *victim);
        shot.previous = shot.position;
        shot.position = movedTowards(shot.position, shot.end, shot.speed);
        if (shot.position == shot.end)
            landed.push_back(shot);
    }
    std::erase_if(world.shots, [](const Shot& shot) { return shot.position == shot.end; });
    for (const Shot& shot : landed)
        land(sim, shot);
}

} // namespace sortie
