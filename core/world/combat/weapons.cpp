#include "core/world/combat/weapons.h"

#include "core/world/combat/damage.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/movement.h"

namespace sortie {
namespace {

constexpr int instantSpeed = 255;

bool canHit(const World& world, const Entity& shooter, const Weapon& weapon, const Entity* victim)
{
    const Projectile& projectile = weapon.projectile;
    if (!victim)
        return projectile.hitsGround;
    if (isFlying(*victim))
        return projectile.hitsAir;
    if (weapon.damage < 0 || shooter.has(Trait::Dog))
        return victim->is(roleOf(world, shooter) == TypeRole::Mechanic ? ObjectKind::Vehicle
                                                                       : ObjectKind::Infantry);
    if (projectile.underwater)
        return victim->is(ObjectKind::Ship) || victim->has(Trait::OnWater);
    return projectile.hitsGround
           || (projectile.hitsSubmarines && victim->is(ObjectKind::Ship)
               && victim->has(Trait::Cloakable));
}

int reachOf(const Weapon& weapon, const Entity* victim)
{
    const bool building = victim && victim->is(ObjectKind::Building);
    return weapon.range
           + (building ? (victim->type->width + victim->type->height) * cellSpan / 4 : 0);
}

int distanceFromMuzzle(const World& world, const Entity& shooter, Point aim)
{
    const TypeFacts& facts = factsOf(world, shooter);
    return distanceBetween(shooter.centre().moved(0, -facts.mountHeight), aim) - facts.barrel;
}

/// Turns its turret, or its hull when it stands. Answers whether it points at the aim.
bool bringToBear(Entity& shooter, Point aim, const Weapon& weapon)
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

bool isFreeToFire(const World& world, const Entity& shooter)
{
    if (world.frame < shooter.mind.reloadAt || shooter.ammo == 0 || shooter.cloak > 0
        || !shooter.hasBeenInside)
        return false;
    if (shooter.is(ObjectKind::Infantry) || shooter.has(Trait::NoMovingFire))
        return !shooter.motion.stepEnd;
    return !(shooter.has(Trait::Powered) && world.house(shooter.house).hasLowPower());
}

void reload(const World& world, Entity& shooter, const Weapon& weapon)
{
    const TypeFacts& facts = factsOf(world, shooter);
    const bool twin = facts.primary == facts.secondary || facts.primary->burst > 1;
    int frames = world.house(shooter.house).handicap.reload.of(weapon.reloadFrames);
    shooter.mind.secondShot = twin && !shooter.mind.secondShot;
    if (shooter.mind.secondShot)
        frames = 3;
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

Shot launch(World& world, const Entity& shooter, const Weapon& weapon, Point aim)
{
    const Point muzzle = movedTowards(shooter.centre(), aim, factsOf(world, shooter).barrel);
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
        shot.speed = 16;
        return shot;
    }
    shot.end = scatteredAim(world, shot, world.entities.find(shooter.target.entity),
                            shooter.motion.stepEnd.has_value());
    if (weapon.projectile.arcing)
        shot.speed = std::max(25, weapon.speed + distanceBetween(muzzle, shot.end) / 32);
    if (weapon.projectile.instant && weapon.speed >= instantSpeed)
        shot.position = shot.end;
    return shot;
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

std::optional<Point> aimPointOf(const World& world, const Target& target)
{
    if (target.cell)
        return centreOf(*target.cell);
    const Entity* victim = world.entities.find(target.entity);
    return victim && victim->isActive() ? std::optional(victim->centre()) : std::nullopt;
}

const Weapon* weaponAgainst(const World& world, const Entity& shooter, const Target& target)
{
    const TypeFacts& facts = factsOf(world, shooter);
    const Entity* victim = world.entities.find(target.entity);
    const bool first = facts.primary && canHit(world, shooter, *facts.primary, victim);
    if (!facts.secondary || !canHit(world, shooter, *facts.secondary, victim))
        return first ? facts.primary : nullptr;
    const auto armour = static_cast<size_t>(victim ? victim->type->armour : Armour::Wood);
    return first && facts.primary->warhead.verses[armour] >= facts.secondary->warhead.verses[armour]
               ? facts.primary
               : facts.secondary;
}

int reachAgainst(const World& world, const Entity& shooter, const Target& target)
{
    const Weapon* weapon = weaponAgainst(world, shooter, target);
    return weapon ? reachOf(*weapon, world.entities.find(target.entity)) : 0;
}

bool isInRange(const World& world, const Entity& shooter, const Target& target)
{
    const auto aim = aimPointOf(world, target);
    if (!aim)
        return false;
    const int reach = reachAgainst(world, shooter, target);
    return reach > 0 && distanceFromMuzzle(world, shooter, *aim) <= reach;
}

void dropLostTarget(const World& world, Entity& shooter)
{
    if (shooter.target.entity == noEntity)
        return;
    const Entity* victim = world.entities.find(shooter.target.entity);
    bool lost = !victim || !victim->isActive() || victim->isCloaked();
    if (!lost) {
        const House& house = world.house(shooter.house);
        lost = factsOf(world, shooter).heals
                   ? victim->health >= victim->type->strength
                   : !house.playerControl && world.house(victim->house).isAlliedTo(house.id);
    }
    if (!lost && shooter.team == noLiveTeam && !shooter.is(ObjectKind::Aircraft)) {
        const bool ordered =
            shooter.order == Order::Attack && world.house(shooter.house).playerControl;
        const bool canFollow = shooter.type->isMobile()
                               && (ordered || shooter.is(ObjectKind::Ship) || !shooter.hasBeenInside
                                   || sharesZone(world, shooter, cellOf(victim->centre())));
        lost = !canFollow && !isInRange(world, shooter, shooter.target);
    }
    if (lost) {
        shooter.target = {};
        if (shooter.order == Order::Hunt || shooter.order == Order::Attack)
            clearDestination(shooter);
    }
}

bool aimAndFire(Sim sim, Entity& shooter)
{
    World& world = sim.world;
    const auto aim = aimPointOf(world, shooter.target);
    const Weapon* weapon = aim ? weaponAgainst(world, shooter, shooter.target) : nullptr;
    int& firesAt = shooter.mind.timer;
    if (!weapon) {
        firesAt = 0;
        if (shooter.motion.stepEnd)
            shooter.turret = turnedTowards(shooter.turret, shooter.facing, 16);
        return false;
    }
    const bool inRange = distanceFromMuzzle(world, shooter, *aim)
                         <= reachOf(*weapon, world.entities.find(shooter.target.entity));
    const bool bears =
        (inRange || shooter.has(Trait::Turret)) && bringToBear(shooter, *aim, *weapon);
    if (!inRange || !bears || !isFreeToFire(world, shooter)) {
        firesAt = 0;
        return false;
    }
    if (firesAt == 0)
        firesAt = world.frame + factsOf(world, shooter).windUp;
    if (world.frame < firesAt)
        return true;
    firesAt = 0;
    fire(sim, shooter);
    return false;
}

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
    // Firing on the player gives a hidden attacker away.
    const Entity* victim = world.entities.find(shot.target.entity);
    if (victim && victim->house == world.player
        && (!shooter.discovered || !world.isRevealed(cellOf(shooter.centre()))))
        revealCircle(sim, cellOf(shooter.centre()), 2);
    makeNoise(sim, NoiseKind::Shot, shot.start, shooter.id);
}

void flyShots(Sim sim)
{
    World& world = sim.world;
    std::vector<Shot> landed;
    for (Shot& shot : world.shots) {
        if (shot.weapon->projectile.turnRate > 0)
            shot.end = aimPointOf(world, shot.target).value_or(shot.end);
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
