#include "core/world/combat/weapons.h"

#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

// The game's figures: how far off a gun may point, in 1/256 of a turn, and how near a plane must be
// to drop its passengers or to take its picture.
constexpr int aimTolerance = 8;
constexpr int bombTolerance = 16;
constexpr int samTolerance = 64;
constexpr int homingLeeway = 4;
constexpr int dropDistance = 2 * cellSpan;
constexpr int cameraDistance = 7 * cellSpan / 2;

/// One weapon of a shooter, and what it is meant for.
struct Prospect {
    const World& world;
    const Entity& shooter;
    const Weapon& weapon;
    const Entity* victim = nullptr;
    Point aim;

    [[nodiscard]] Facing bearing() const
    {
        return roughFacingBetween(middleOf(world, shooter), aim);
    }

    [[nodiscard]] int misalignment() const
    {
        const Facing gun = shooter.has(Trait::Turret) ? shooter.turret : shooter.facing;
        return std::abs(turnBetween(gun, bearing())) / (homes() ? homingLeeway : 1);
    }

    [[nodiscard]] bool homes() const { return weapon.projectile.turnRate > 0; }
};

bool suitsAltitude(const World& world, const Projectile& projectile, const Entity* victim)
{
    if (!victim)
        return projectile.hitsGround;
    if (victim->altitude > 0)
        return projectile.hitsAir || !victim->is(ObjectKind::Aircraft);
    return projectile.hitsGround || isSubmarine(world, *victim);
}

/// Only a ship tells submarines from other targets.
bool suitsTheSea(const World& world, const Projectile& projectile, const Entity* victim)
{
    const bool submarine = victim && isSubmarine(world, *victim);
    const bool afloat = victim ? victim->is(ObjectKind::Ship) || victim->has(Trait::OnWater)
                               : projectile.underwater;
    if (!projectile.hitsSubmarines)
        return !submarine && (afloat || !projectile.underwater);
    return afloat && (submarine || projectile.underwater || !victim->is(ObjectKind::Ship));
}

bool hasClearWater(const Prospect& shot)
{
    const World& world = shot.world;
    Point point = shot.shooter.position;
    for (int left = distanceBetween(point, middleOf(world, *shot.victim)); left > cellSpan;
         left -= cellSpan) {
        point = strideAlong(point, shot.bearing(), cellSpan);
        const Entity* other = occupantOf(world, cellOf(point));
        if (world.ground.at(cellOf(point)).land != Land::Water
            || (other && other != &shot.shooter
                && world.house(shot.shooter.house).isAlliedTo(other->house)))
            return false;
    }
    return true;
}

Readiness readinessAtSea(const Prospect& shot, Readiness otherwise)
{
    const Entity& ship = shot.shooter;
    if (!suitsTheSea(shot.world, shot.weapon.projectile, shot.victim))
        return Readiness::Unable;
    if (shot.weapon.projectile.underwater && shot.victim && !hasClearWater(shot))
        return Readiness::OutOfRange;
    if ((!ship.has(Trait::Turret) && ship.motion.destination)
        || (ship.gunnery.turretTurning && !shot.homes()))
        return Readiness::Busy;
    return shot.misalignment() > aimTolerance ? Readiness::Misaligned : otherwise;
}

Readiness readinessOfVehicle(const Prospect& shot)
{
    const Entity& vehicle = shot.shooter;
    if ((vehicle.has(Trait::NoMovingFire) && vehicle.motion.destination)
        || (vehicle.gunnery.turretTurning && !shot.homes()))
        return Readiness::Busy;
    return shot.misalignment() < aimTolerance ? Readiness::Ready : Readiness::Misaligned;
}

Readiness readinessOfBuilding(const Prospect& shot)
{
    const World& world = shot.world;
    const Entity& building = shot.shooter;
    const int tolerance =
        roleOf(world, building) == TypeRole::SamSite ? samTolerance : aimTolerance;
    if (building.has(Trait::Turret)
        && std::abs(turnBetween(building.turret, shot.bearing())) > tolerance)
        return Readiness::Misaligned;
    const auto& chargedAt = building.gunnery.chargedAt;
    const bool charged = !shot.weapon.charges || (chargedAt && world.frame > *chargedAt);
    const bool powered =
        !building.has(Trait::Powered) || !world.house(building.house).hasLowPower();
    return charged && powered ? Readiness::Ready : Readiness::Busy;
}

Readiness readinessOfPlane(const Prospect& shot)
{
    const int tolerance = shot.weapon.projectile.parachuted ? bombTolerance : aimTolerance;
    return std::abs(turnBetween(shot.shooter.flight.course, shot.bearing())) > tolerance
               ? Readiness::Misaligned
               : Readiness::Ready;
}

/// To drop its passengers or to take a picture, an aircraft need only be near.
Readiness readinessOverhead(const Prospect& shot)
{
    const Entity& aircraft = shot.shooter;
    if (aircraft.flight.troopship && aircraft.cargo.empty())
        return Readiness::Empty;
    if (shot.world.frame < aircraft.mind.reloadAt)
        return Readiness::Reloading;
    return distanceBetween(aircraft.position, shot.aim) - bulkOf(shot.victim)
                       < (shot.weapon.camera ? cameraDistance : dropDistance)
                   && shot.world.bounds().contains(aircraft.cell())
               ? Readiness::Ready
               : Readiness::OutOfRange;
}

bool isPreyOfAnotherDog(const World& world, const Entity& dog, const Target& target)
{
    return std::ranges::any_of(world.entities, [&](const Entity& other) {
        return other.has(Trait::Dog) && &other != &dog && other.target == target && other.isAlive()
               && (other.posture.aiming || !other.onMap);
    });
}

/// What stops a soldier before his weapon is even considered.
Readiness readinessOfSoldier(const Prospect& shot, const Target& target)
{
    const Entity& soldier = shot.shooter;
    if (shot.weapon.damage < 0
        && (!shot.victim || shot.victim->health >= shot.victim->type->strength))
        return Readiness::Pointless;
    if (soldier.motion.stepEnd
        || (soldier.motion.destination && shot.world.frame < soldier.mind.pauseUntil))
        return Readiness::Busy;
    return soldier.has(Trait::Dog) && isPreyOfAnotherDog(shot.world, soldier, target)
               ? Readiness::Pointless
               : Readiness::Ready;
}

Readiness readinessOfAnyone(const Prospect& shot, const Target& target, Slot slot)
{
    const Entity& shooter = shot.shooter;
    const bool unseen = shot.victim && shot.victim->isCloaked()
                        && !shot.world.house(shot.victim->house).isAlliedTo(shooter.house);
    if (unseen || !suitsAltitude(shot.world, shot.weapon.projectile, shot.victim)
        || (shooter.altitude > 0 && !shooter.is(ObjectKind::Aircraft)))
        return Readiness::Unable;
    if (shot.world.frame < shooter.mind.reloadAt)
        return Readiness::Reloading;
    if (!isInRangeOf(shot.world, shooter, target, slot))
        return Readiness::OutOfRange;
    if (shooter.ammo == 0)
        return Readiness::Empty;
    return shooter.veil == Veil::Shown ? Readiness::Ready : Readiness::Cloaked;
}

bool canEverHit(const World& world, const Entity& shooter, const Weapon& weapon,
                const Entity* victim)
{
    if (weapon.damage < 0 || shooter.has(Trait::Dog)) {
        const bool mends = roleOf(world, shooter) == TypeRole::Mechanic;
        return victim
               && (mends ? victim->is(ObjectKind::Vehicle) || victim->is(ObjectKind::Aircraft)
                         : victim->is(ObjectKind::Infantry));
    }
    return suitsAltitude(world, weapon.projectile, victim)
           && (!shooter.is(ObjectKind::Ship) || suitsTheSea(world, weapon.projectile, victim));
}

} // namespace

Readiness readinessOf(const World& world, const Entity& shooter, const Target& target, Slot slot)
{
    const auto aim = aimPointOf(world, target);
    const Weapon* weapon = weaponIn(world, shooter, slot);
    if (!aim || !weapon)
        return aim ? Readiness::Unable : Readiness::Pointless;
    const Prospect shot{world, shooter, *weapon, world.entities.find(target.entity), *aim};
    if (roleOf(world, shooter) == TypeRole::Helicarrier)
        return shooter.cargo.empty() || world.frame < shooter.mind.reloadAt ? Readiness::Reloading
                                                                            : Readiness::Ready;
    if (shooter.is(ObjectKind::Aircraft)) {
        if (weapon->camera || shooter.flight.troopship)
            return readinessOverhead(shot);
        if (weapon->projectile.parachuted && shooter.ammo == 0)
            return Readiness::Empty;
    } else if (shooter.is(ObjectKind::Infantry)) {
        if (const Readiness own = readinessOfSoldier(shot, target); own != Readiness::Ready)
            return own;
    }
    const Readiness common = readinessOfAnyone(shot, target, slot);
    if (shooter.is(ObjectKind::Ship)
        && (common == Readiness::Ready || common == Readiness::Cloaked))
        return readinessAtSea(shot, common);
    if (common != Readiness::Ready)
        return common;
    if (shooter.is(ObjectKind::Vehicle))
        return readinessOfVehicle(shot);
    if (shooter.is(ObjectKind::Building))
        return readinessOfBuilding(shot);
    return shooter.has(Trait::FixedWing) ? readinessOfPlane(shot) : Readiness::Ready;
}

Slot slotAgainst(const World& world, const Entity& shooter, const Target& target)
{
    const TypeFacts& facts = factsOf(world, shooter);
    if (!facts.secondary || facts.secondary == facts.primary)
        return Slot::Primary;
    const Entity* victim = world.entities.find(target.entity);
    const auto armour = static_cast<size_t>(victim ? victim->type->armour : Armour::Wood);
    const auto merit = [&](Slot slot) -> std::int64_t {
        const Readiness readiness = readinessOf(world, shooter, target, slot);
        if (readiness == Readiness::Unable || readiness == Readiness::Pointless)
            return 0;
        return weaponIn(world, shooter, slot)->warhead.verses[armour].raw
               * (isInRangeOf(world, shooter, target, slot) ? 2 : 1);
    };
    return merit(Slot::Secondary) > merit(Slot::Primary) ? Slot::Secondary : Slot::Primary;
}

const Weapon* weaponAgainst(const World& world, const Entity& shooter, const Target& target)
{
    const Entity* victim = world.entities.find(target.entity);
    for (const Slot slot : {slotAgainst(world, shooter, target), Slot::Primary, Slot::Secondary}) {
        const Weapon* weapon = weaponIn(world, shooter, slot);
        if (weapon && canEverHit(world, shooter, *weapon, victim))
            return weapon;
    }
    return nullptr;
}

} // namespace sortie
