#include "core/world/combat/blasts.h"

#include "core/world/combat/damage.h"
#include "core/world/combat/posture.h"
#include "core/world/combat/shots.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/units/flight.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int fuseReach = 16;
constexpr int flakReach = cellSpan / 2;
constexpr int torpedoReach = cellSpan / 3;
constexpr int fastestFall = 100;
constexpr int parachuteFall = 3;
constexpr int weakestShot = 5;

enum class Fate : std::uint8_t { Flying, Lost, Fused, Stopped };

/// Answers whether it has come down.
bool fall(const World& world, Shot& shot)
{
    shot.height += shot.rise;
    shot.rise = shot.weapon->projectile.parachuted
                    ? std::max(shot.rise - 1, -parachuteFall)
                    : std::max(shot.rise - world.tuning->combat.gravity, -fastestFall);
    return shot.height <= 0;
}

void home(const World& world, Shot& shot)
{
    if (const auto aim = world.frame % 2 != 0 ? aimPointOf(world, shot.target) : std::nullopt)
        shot.courseGoal = roughFacingBetween(shot.position, *aim);
    shot.course = turnedTowards(shot.course, shot.courseGoal,
                                std::min(shot.weapon->projectile.turnRate, 127));
}

const Entity* aircraftAimedAt(const World& world, const Shot& shot)
{
    const Entity* victim = world.entities.find(shot.target.entity);
    return victim && victim->isActive() && victim->is(ObjectKind::Aircraft) ? victim : nullptr;
}

bool isNear(const World& world, const Shot& shot, const Entity& aircraft)
{
    return distanceBetween(shot.position, markOf(world, aircraft)) < flakReach;
}

/// A torpedo ends at the shore, and at whatever lies in its way.
bool runsAground(const World& world, Shot& shot)
{
    const Cell cell = cellOf(shot.position);
    const Entity* other = occupantOf(world, cell);
    const bool strikes = other && other->id != shot.firer
                         && distanceBetween(shot.position, centreOf(cell)) < torpedoReach;
    if (!strikes && world.ground.at(cell).land == Land::Water)
        return false;
    if (other)
        shot.position = markOf(world, *other);
    return true;
}

bool meetsSomething(const World& world, Shot& shot)
{
    const Projectile& projectile = shot.weapon->projectile;
    if (!projectile.high && isHighWall(world, cellOf(shot.position))) {
        shot.position = centreOf(cellOf(shot.position));
        return true;
    }
    if (projectile.underwater && runsAground(world, shot))
        return true;
    const Entity* aircraft = projectile.hitsAir ? aircraftAimedAt(world, shot) : nullptr;
    return aircraft && isNear(world, shot, *aircraft);
}

/// It goes off at its mark, when it begins to move away from there, or when its time is up.
bool fuseGoesOff(const World& world, Shot& shot)
{
    if (world.frame < shot.armedAt)
        return false;
    const int distance = distanceBetween(shot.position, shot.end);
    const bool recedes = distance > std::exchange(shot.lastDistance, distance);
    return world.frame >= shot.spentAt || distance < fuseReach || (recedes && distance < cellSpan);
}

Fate flyOneFrame(const World& world, Shot& shot)
{
    const Projectile& projectile = shot.weapon->projectile;
    shot.previous = shot.position;
    if (!world.has(Feature::HabitsOfCombat)) {
        if (projectile.turnRate > 0)
            shot.end = aimPointOf(world, shot.target).value_or(shot.end);
        shot.position = movedTowards(shot.position, shot.end, shot.speed);
        return shot.position == shot.end || shot.speed == 0 ? Fate::Fused : Fate::Flying;
    }
    const bool down = (projectile.arcing || projectile.dropped) && fall(world, shot);
    if (projectile.turnRate > 0)
        home(world, shot);
    shot.position = flownOn(shot.position, shot.course, throttled(shot.speed, 255), shot.carry);
    if (!world.floor.rect().contains(cellOf(shot.position)))
        return Fate::Lost;
    if (down || meetsSomething(world, shot))
        return Fate::Stopped;
    if (!projectile.dropped && fuseGoesOff(world, shot))
        return Fate::Fused;
    if (projectile.weakens && shot.damage > weakestShot)
        --shot.damage;
    return Fate::Flying;
}

void burst(Sim sim, Shot& shot, Fate fate, Entity* firer)
{
    World& world = sim.world;
    const Weapon& weapon = *shot.weapon;
    const bool flat = !weapon.projectile.arcing && weapon.projectile.turnRate == 0;
    if ((firer && firer->has(Trait::Dog)) || (flat && fate == Fate::Fused))
        shot.position = shot.end;
    const Entity* aircraft = aircraftAimedAt(world, shot);
    const bool aloft = aircraft && isFlying(*aircraft);
    if (!aloft)
        explode(sim, shot.position, shot.damage, weapon.warhead, firer);
    else if (isNear(world, shot, *aircraft))
        strike(sim, *world.entities.find(aircraft->id), {shot.damage, &weapon.warhead, 0, firer});
    if (shot.damage <= 0 || (firer && firer->has(Trait::Dog)))
        return;
    const bool slight = weapon.projectile.instant;
    addEffect(world, slight ? Effect::Kind::Hit : Effect::Kind::Explosion, shot.position,
              std::clamp(shot.damage * 2, 48, 2 * cellSpan), slight ? 4 : 12);
    if (!aloft)
        scar(world, shot.position, shot.damage, weapon.warhead,
             firer ? std::optional(firer->house) : std::nullopt);
}

} // namespace

void flyShots(Sim sim)
{
    World& world = sim.world;
    // A burst may loose more shots, which fly in this frame too.
    for (size_t position = 0; position < world.shots.size();) {
        const Fate fate = flyOneFrame(world, world.shots[position]);
        if (fate == Fate::Flying) {
            ++position;
            continue;
        }
        Shot shot = world.shots[position];
        world.shots.erase(world.shots.begin() + static_cast<std::ptrdiff_t>(position));
        Entity* firer = world.entities.find(shot.firer);
        if (firer && !firer->isAlive())
            firer = nullptr;
        if (fate != Fate::Lost)
            burst(sim, shot, fate, firer);
        if (firer && firer->has(Trait::Dog))
            endLeap(sim, *firer, shot.end);
    }
}

} // namespace sortie
