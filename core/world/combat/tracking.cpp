#include "core/world/combat/targets.h"

#include "core/world/combat/weapons.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/movement.h"

namespace sortie {
namespace {

/// Sortie's own figure: on a large map the look at the zones is the costliest part of a frame.
constexpr int framesBetweenPlainLooks = 16;

void giveUpOnTarget(const World& world, Entity& shooter)
{
    shooter.target = {};
    if (!world.has(Feature::HabitsOfCombat)
        && (shooter.order == Order::Hunt || shooter.order == Order::Attack))
        clearDestination(shooter);
}

bool canFollow(const World& world, const Entity& shooter, Point aim)
{
    if (shooter.team != noLiveTeam || shooter.is(ObjectKind::Aircraft))
        return true;
    if (shooter.is(ObjectKind::Building))
        return false;
    const bool excused =
        !world.has(Feature::HabitsOfCombat)
        && ((world.frame + shooter.id.value) % framesBetweenPlainLooks != 0
            || (shooter.order == Order::Attack && world.house(shooter.house).playerControl));
    return excused || sharesZone(world, shooter, cellOf(aim));
}

} // namespace

bool pickTarget(World& world, Entity& seeker, Scan scan)
{
    if (seeker.target && scan == Scan::InRange && !isInRange(world, seeker, seeker.target))
        seeker.target = {};
    if (!seeker.target) {
        seeker.target = bestTargetOrWall(world, seeker, scan);
        seeker.motion.shortSighted &= bool(seeker.target);
    }
    return bool(seeker.target);
}

void dropVanishedTarget(const World& world, Entity& shooter)
{
    if (shooter.target && !aimPointOf(world, shooter.target))
        giveUpOnTarget(world, shooter);
}

void dropHopelessTarget(const World& world, Entity& shooter)
{
    const auto aim = aimPointOf(world, shooter.target);
    if (!aim)
        return;
    const Entity* victim = world.entities.find(shooter.target.entity);
    const bool friendly = victim && !world.house(shooter.house).human
                          && !factsOf(world, shooter).heals
                          && world.house(victim->house).isAlliedTo(shooter.house);
    if (friendly
        || (!canFollow(world, shooter, *aim) && !isInRange(world, shooter, shooter.target)))
        giveUpOnTarget(world, shooter);
}

void loseTrackOf(World& world, const Entity& entity)
{
    for (Entity& other : world.entities) {
        if (other.target.entity == entity.id)
            giveUpOnTarget(world, other);
        if (other.motion.quarry == entity.id)
            clearDestination(other);
    }
    for (LiveTeam& team : world.teams) {
        for (Target* target : {&team.target, &team.stepTarget}) {
            if (target->entity == entity.id)
                *target = {};
        }
    }
    for (Shot& shot : world.shots) {
        if (shot.firer == entity.id && !entity.has(Trait::Dog))
            shot.firer = noEntity;
    }
}

bool isSuicidal(const World& world, const Entity& unit)
{
    const LiveTeam* team = findTeam(world, unit.team);
    return team && team->type->suicide;
}

} // namespace sortie
