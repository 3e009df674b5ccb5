#include "core/world/combat/weapons.h"

#include "core/world/map/occupancy.h"

namespace sortie {
namespace {

/// Up to this speed, which is the game's figure, a target is not expected to get away.
constexpr int slowestRunner = 8;

const Muzzle& muzzleIn(const GunMount& mount, Slot slot)
{
    return slot == Slot::Primary ? mount.primary : mount.secondary;
}

Facing turnedBy(Facing facing, int turn)
{
    return {static_cast<std::uint8_t>(facing.value + turn)};
}

/// As in the game, an offset falls short by a part in 128.
Point mountOf(const World& world, const Entity& shooter)
{
    const GunMount& mount = martialOf(world, shooter).mount;
    Point point = middleOf(world, shooter);
    if (mount.ahead != 0) {
        const bool astern = mount.foreAndAft && shooter.gunnery.secondShot;
        point = strideAlong(point, turnedBy(shooter.facing, astern ? 128 : 0), mount.ahead);
    }
    return point.moved(mount.east * 127 >> 7, -((mount.height + shooter.altitude) * 127 >> 7));
}

Facing barrelFacingOf(const World& world, const Entity& shooter)
{
    if (shooter.has(Trait::Turret))
        return shooter.turret;
    const auto aim =
        shooter.is(ObjectKind::Building) ? aimPointOf(world, shooter.target) : std::nullopt;
    return aim ? roughFacingBetween(middleOf(world, shooter), *aim) : shooter.facing;
}

int reachOf(const Weapon* weapon, const Entity* victim)
{
    return (weapon ? weapon->range : 0) + bulkOf(victim);
}

bool reachesPoint(const World& world, const Entity& shooter, Slot slot, Point aim, int reach)
{
    const int barrel = muzzleIn(martialOf(world, shooter).mount, slot).along;
    return shooter.hasBeenInside && distanceBetween(mountOf(world, shooter), aim) - barrel <= reach;
}

bool reachesVictim(const World& world, const Entity& shooter, Slot slot, const Entity* victim,
                   Point aim)
{
    const int reach = reachOf(weaponIn(world, shooter, slot), victim);
    if (reachesPoint(world, shooter, slot, aim, reach))
        return true;
    // Of two that are alike in kind and range, neither can be hit without hitting back.
    return victim && shooter.hasBeenInside && victim->type->isMobile() && victim->is(shooter.kind())
           && reachOf(weaponIn(world, *victim, slot), nullptr) == reach
           && reachesPoint(world, *victim, slot, markOf(world, shooter), reach);
}

} // namespace

int bulkOf(const Entity* target)
{
    return target && target->is(ObjectKind::Building)
               ? (target->type->width + target->type->height) * cellSpan / 4
               : 0;
}

const Weapon* weaponIn(const World& world, const Entity& shooter, Slot slot)
{
    const TypeFacts& facts = factsOf(world, shooter);
    return slot == Slot::Primary ? facts.primary : facts.secondary;
}

std::optional<Point> aimPointOf(const World& world, const Target& target)
{
    if (target.cell)
        return centreOf(*target.cell);
    const Entity* victim = world.entities.find(target.entity);
    return victim && victim->isActive() ? std::optional(markOf(world, *victim)) : std::nullopt;
}

Point muzzleOf(const World& world, const Entity& shooter, Slot slot)
{
    const Muzzle& muzzle = muzzleIn(martialOf(world, shooter).mount, slot);
    const Facing facing = barrelFacingOf(world, shooter);
    const Facing side = turnedBy(facing, shooter.gunnery.secondShot ? 64 : -64);
    return strideAlong(strideAlong(mountOf(world, shooter), side, muzzle.aside), facing,
                       muzzle.along);
}

int reachAgainst(const World& world, const Entity& shooter, const Target& target)
{
    const Weapon* weapon = weaponIn(world, shooter, slotAgainst(world, shooter, target));
    return weapon ? reachOf(weapon, world.entities.find(target.entity)) : 0;
}

bool isInRangeOf(const World& world, const Entity& shooter, const Target& target, Slot slot)
{
    const auto aim = aimPointOf(world, target);
    return aim && reachesVictim(world, shooter, slot, world.entities.find(target.entity), *aim);
}

bool isInRange(const World& world, const Entity& shooter, const Target& target)
{
    return target && factsOf(world, shooter).primary
           && isInRangeOf(world, shooter, target, slotAgainst(world, shooter, target));
}

bool seemsInRange(const World& world, const Entity& shooter, const Entity& other)
{
    return reachesVictim(world, shooter, slotAgainst(world, shooter, {other.id}), &other,
                         middleOf(world, other));
}

bool hasReachedFiringRange(const World& world, const Entity& chaser)
{
    const Entity* victim = world.entities.find(chaser.target.entity);
    if (!victim || !victim->type->isMobile() || !world.has(Feature::HabitsOfCombat))
        return isInRange(world, chaser, chaser.target);
    const Slot slot = slotAgainst(world, chaser, chaser.target);
    const Point likely = victim->type->speed > slowestRunner && victim->motion.stepEnd
                             ? *victim->motion.stepEnd
                             : markOf(world, *victim);
    return chaser.hasBeenInside
           && distanceBetween(muzzleOf(world, chaser, slot), likely)
                  <= reachOf(weaponIn(world, chaser, slot), nullptr);
}

bool isSubmarine(const World& world, const Entity& entity)
{
    const TypeRole role = roleOf(world, entity);
    return role == TypeRole::Submarine || role == TypeRole::MissileSubmarine;
}

} // namespace sortie
