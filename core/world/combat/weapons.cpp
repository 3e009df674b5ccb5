#include "core/world/combat/weapons.h"

#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/movement.h"

namespace sortie {
namespace {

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

bool reaches(const World& world, const Entity& shooter, const Target& target, Point aim)
{
    const int reach = reachAgainst(world, shooter, target);
    if (reach <= 0)
        return false;
    if (distanceFromMuzzle(world, shooter, aim) <= reach)
        return true;
    // Of two that are alike in kind and range, neither can be hit without hitting back.
    const Entity* other = world.entities.find(target.entity);
    return other && other->type->isMobile() && other->is(shooter.kind())
           && factsOf(world, *other).range == reach
           && distanceFromMuzzle(world, *other, shooter.centre()) <= reach;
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
    if (shooter.is(ObjectKind::Infantry))
        return !shooter.motion.stepEnd;
    if (shooter.has(Trait::NoMovingFire))
        return !shooter.motion.stepEnd && (!shooter.motion.destination || shooter.motion.waits > 0);
    return !(shooter.has(Trait::Powered) && world.house(shooter.house).hasLowPower());
}

} // namespace

std::optional<Point> aimPointOf(const World& world, const Target& target)
{
    if (target.cell)
        return centreOf(*target.cell);
    const Entity* victim = world.entities.find(target.entity);
    return victim && victim->isActive() ? std::optional(markOf(world, *victim)) : std::nullopt;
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
    return aim && reaches(world, shooter, target, *aim);
}

bool seemsInRange(const World& world, const Entity& shooter, const Entity& other)
{
    return reaches(world, shooter, {other.id}, other.centre());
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
    // On a large map the look at the zones is the costliest part of a frame, and it can wait.
    const bool looks =
        world.has(Feature::HabitsOfCombat) || (world.frame + shooter.id.value) % 16 == 0;
    if (!lost && looks && shooter.team == noLiveTeam && !shooter.is(ObjectKind::Aircraft)) {
        const bool ordered =
            shooter.order == Order::Attack && world.house(shooter.house).playerControl;
        const bool canFollow = shooter.type->isMobile()
                               && (ordered || shooter.is(ObjectKind::Ship) || !shooter.hasBeenInside
                                   || sharesZone(world, shooter, cellOf(markOf(world, *victim))));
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
    const bool inRange = reaches(world, shooter, shooter.target, *aim);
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

} // namespace sortie
