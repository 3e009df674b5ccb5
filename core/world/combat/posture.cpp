#include "core/world/combat/posture.h"

#include "core/world/combat/cloaking.h"
#include "core/world/combat/shots.h"
#include "core/world/combat/targets.h"
#include "core/world/map/claims.h"
#include "core/world/map/occupancy.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int anxious = 10;
constexpr int utmostFear = 255;
constexpr int maulingPictures = 12;

struct Animation {
    int pictures = 0;
    int framesEach = 1;
};

Animation animationOf(const World& world, const Entity& soldier, Stance stance)
{
    const Drill& drill = martialOf(world, soldier).drill;
    switch (stance) {
    case Stance::Firing:
        return {drill.standing.pictures, 1};
    case Stance::FiringProne:
        return {drill.prone.pictures, 1};
    case Stance::LyingDown:
        return {drill.bends, 2};
    case Stance::GettingUp:
        return {drill.bends, 3};
    case Stance::Gesturing:
        return {drill.gesture, 2};
    case Stance::Mauling:
        return {maulingPictures, 2};
    case Stance::Still:
        break;
    }
    return {};
}

int pictureOf(const World& world, const Entity& soldier)
{
    const Posture& posture = soldier.posture;
    return posture.stance == Stance::Still
               ? 0
               : (world.frame - posture.since)
                     / animationOf(world, soldier, posture.stance).framesEach;
}

/// Fails when he has no such stance, is in it already, or is in one that cannot be broken off.
bool takeStance(const World& world, Entity& soldier, Stance stance)
{
    const Animation animation = animationOf(world, soldier, stance);
    if (animation.pictures == 0 || soldier.posture.stance == stance
        || world.frame < soldier.mind.pauseUntil)
        return false;
    soldier.posture.stance = stance;
    soldier.posture.since = world.frame;
    if (stance != Stance::Firing && stance != Stance::FiringProne)
        soldier.mind.pauseUntil = world.frame + animation.pictures * animation.framesEach + 1;
    return true;
}

void takeAim(const World& world, Entity& soldier)
{
    takeStance(world, soldier, soldier.prone ? Stance::FiringProne : Stance::Firing);
    soldier.posture.aiming = true;
    soldier.facing = soldier.turret =
        facingOf(directionBetween(soldier.position, *aimPointOf(world, soldier.target)));
    if (soldier.target.entity != noEntity && soldier.motion.quarry == soldier.target.entity)
        clearDestination(soldier);
}

void leap(World& world, Entity& dog)
{
    const Target prey = dog.target;
    loseTrackOf(world, dog);
    takeOffMap(world, dog);
    dog.target = prey;
}

void shoot(Sim sim, Entity& soldier, Slot slot)
{
    World& world = sim.world;
    const Cell aimedAt = cellOf(*aimPointOf(world, soldier.target));
    fire(sim, soldier, slot);
    // A civilian with an empty gun runs about, and reloads once calm.
    if (soldier.has(Trait::Fraidycat) && soldier.ammo == 0) {
        soldier.mind.fear = utmostFear;
        if (soldier.order == Order::Attack || soldier.order == Order::Hunt)
            queueOrder(world, soldier, Order::Guard);
    }
    if (factsOf(world, soldier).primary->speed < world.tuning->incomingSpeed)
        scatterFrom(world, aimedAt, {.threat = soldier.position, .forced = true});
    if (soldier.has(Trait::Dog) && soldier.isActive())
        leap(world, soldier);
}

void aimAtTarget(Sim sim, Entity& soldier)
{
    World& world = sim.world;
    const Slot slot = slotAgainst(world, soldier, soldier.target);
    const Readiness readiness = readinessOf(world, soldier, soldier.target, slot);
    if (!soldier.posture.aiming) {
        if (readiness == Readiness::Ready)
            takeAim(world, soldier);
        else if (readiness == Readiness::Cloaked)
            surface(soldier);
        else if (readiness == Readiness::Pointless)
            soldier.target = {};
    }
    const Drill& drill = martialOf(world, soldier).drill;
    if (!soldier.posture.aiming
        || pictureOf(world, soldier) != (soldier.prone ? drill.prone : drill.standing).shotAt)
        return;
    soldier.posture.aiming = false;
    if (readiness == Readiness::Ready)
        shoot(sim, soldier, slot);
}

} // namespace

void calmDown(World& world, Entity& soldier)
{
    if (--soldier.mind.fear == 0 && soldier.ammo == 0)
        soldier.ammo = soldier.type->ammo;
    const bool atOnce = !world.has(Feature::HabitsOfCombat);
    if (soldier.prone && soldier.mind.fear < anxious)
        soldier.prone = !atOnce && !takeStance(world, soldier, Stance::GettingUp);
    else if (!soldier.prone && soldier.mind.fear >= anxious && !soldier.isMoving()
             && !soldier.has(Trait::Dog))
        soldier.prone = atOnce || takeStance(world, soldier, Stance::LyingDown);
    if (soldier.has(Trait::Fraidycat) && soldier.mind.fear > anxious && !soldier.isMoving())
        scatter(world, soldier, {.forced = true});
}

void handleWeapon(Sim sim, Entity& soldier)
{
    World& world = sim.world;
    Posture& posture = soldier.posture;
    const Entity* victim = world.entities.find(soldier.target.entity);
    if (soldier.has(Trait::Dog) && !(victim && victim->is(ObjectKind::Infantry)))
        soldier.target = {};
    if (soldier.motion.stepEnd && world.frame >= soldier.mind.pauseUntil)
        posture.stance = Stance::Still;
    posture.aiming &= soldier.target && posture.stance != Stance::Still;
    if (soldier.target && factsOf(world, soldier).primary)
        aimAtTarget(sim, soldier);
    if (pictureOf(world, soldier) >= animationOf(world, soldier, posture.stance).pictures)
        posture.stance = Stance::Still;
}

void gesture(const World& world, Entity& soldier)
{
    if (takeStance(world, soldier, Stance::Gesturing))
        wake(soldier);
}

void fidget(World& world, Entity& unit)
{
    Posture& posture = unit.posture;
    if (!unit.is(ObjectKind::Infantry) || !world.has(Feature::HabitsOfCombat)
        || world.frame == world.firstFrame || world.frame < posture.fidgetAt || unit.prone
        || unit.motion.stepEnd || posture.stance != Stance::Still)
        return;
    const Fraction minutes = world.tuning->combat.idleMinutes;
    posture.fidgetAt =
        world.frame
        + world.random.between(minutes.of(framesPerMinute / 2), minutes.of(2 * framesPerMinute));
    // Of the game's eleven whims, four are gestures and five are turns, one with a stroll.
    const int whim = world.random.between(0, 10);
    if (whim < 4)
        gesture(world, unit);
    else if (whim < 9)
        unit.facing = unit.turret = facingOf(world.random.between(0, 7));
    if (whim == 8 && unit.has(Trait::Fraidycat) && !world.house(unit.house).human)
        scatter(world, unit, {.forced = true});
}

void endLeap(Sim sim, Entity& dog, Point point)
{
    World& world = sim.world;
    if (dog.onMap || !dog.isAlive() || dog.carrier != noEntity)
        return;
    if (!aimPointOf(world, dog.target))
        dog.target = {};
    dog.posture = {};
    dog.mind.pauseUntil = 0;
    takeStance(world, dog, Stance::Mauling);
    putOnMap(sim, dog, pointOf(cellOf(point), spotUnder(point)));
    goIdle(world, dog);
}

} // namespace sortie
