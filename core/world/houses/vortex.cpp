#include "core/world/houses/vortex.h"

#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int framesOfTurn = 32;
constexpr int nearReach = 2 * cellSpan;
constexpr int shortestRest = 50;
constexpr int restOdds = 2000;
constexpr int farStrikeOdds = 1000;
constexpr Point cornerFromBirthplace{-341, -341};
constexpr Point eyeFromCorner{341, 128};
constexpr int lowMargin = 2;
constexpr int highMargin = 4;

using Phase = Vortex::Phase;

int topSpeedOf(const World& world)
{
    return std::clamp(generalFigure(world, "VortexSpeed", 10) * cellSpan / 100, 0, 255);
}

Point drawDrift(World& world)
{
    const int speed = topSpeedOf(world);
    return {world.random.between(-speed, speed), world.random.between(-speed, speed)};
}

Point eyeOf(const Vortex& vortex)
{
    return vortex.corner.moved(eyeFromCorner.x, eyeFromCorner.y);
}

/// It drifts only at its full size or unseen, and turns back near the edge.
void wander(World& world, Vortex& vortex)
{
    vortex.corner = vortex.corner.moved(vortex.drift.x, vortex.drift.y);
    const CellRect bounds = world.bounds();
    const bool drifts = vortex.phase == Phase::Turning || vortex.phase == Phase::Hidden;
    const int braking = topSpeedOf(world) / 8;
    bool isNearEdge = false;
    const auto steer = [&](int Point::*axis, int low, int high) {
        int& wished = vortex.wishedDrift.*axis;
        int& drift = vortex.drift.*axis;
        const bool tooLow = vortex.corner.*axis < (low + lowMargin) * cellSpan;
        const bool tooHigh = vortex.corner.*axis > (high - highMargin) * cellSpan;
        isNearEdge |= tooLow || tooHigh;
        wished = tooLow ? std::abs(wished) : tooHigh ? -std::abs(wished) : wished;
        drift += drifts ? std::clamp(wished - drift, -1, 1) : std::clamp(-drift, -braking, braking);
    };
    steer(&Point::x, bounds.x, bounds.right());
    steer(&Point::y, bounds.y, bounds.bottom());
    if (!isNearEdge && world.random.between(0, 100) == 0)
        vortex.wishedDrift = drawDrift(world);
}

/// What stands on the ground within that reach, from north to south as the game goes through it.
std::vector<const Entity*> groundedNear(const World& world, Point place, int reach)
{
    std::vector<const Entity*> found;
    for (const Entity& entity : world.entities) {
        if (entity.isActive() && !isFlying(entity)
            && distanceBetween(entity.centre(), place) <= reach)
            found.push_back(&entity);
    }
    std::ranges::stable_sort(found, {}, [](const Entity* entity) { return entity->centre().y; });
    return found;
}

/// Only a vortex that has prey already may change it for something farther off.
void seekPrey(World& world, Vortex& vortex)
{
    const auto mark = [&](const Entity& prey) {
        vortex.prey = prey.id;
        vortex.markedAt = world.frame;
    };
    if (const auto near = groundedNear(world, eyeOf(vortex), nearReach); !near.empty())
        mark(*near.front());
    if (!world.entities.find(vortex.prey)
        || world.random.between(0, farStrikeOdds) > world.frame - vortex.markedAt)
        return;
    const int reach = generalFigure(world, "VortexRange", 10) * cellSpan;
    for (const Entity* other : groundedNear(world, vortex.corner, reach - 1)) {
        if (world.random.between(0, distanceBetween(other->centre(), vortex.corner)) < cellSpan)
            return mark(*other);
    }
}

void strikePrey(Sim sim, Vortex& vortex)
{
    World& world = sim.world;
    Entity* prey = world.entities.find(std::exchange(vortex.prey, noEntity));
    if (!prey || !prey->isActive())
        return;
    addEffect(world, Effect::Kind::Zap, prey->centre(), 0, 3);
    world.effects.back().from = eyeOf(vortex);
    vortex.isSated |= world.random.between(0, 2) == 0;
    hurt(sim, *prey, generalFigure(world, "VortexDamage", 200), nullptr);
}

void enter(Vortex& vortex, Phase phase, int frame)
{
    vortex.phase = phase;
    vortex.phaseSince = frame;
}

/// Answers whether it lasts.
bool turn(World& world, Vortex& vortex)
{
    const int age = world.frame - vortex.phaseSince;
    if (vortex.phase == Phase::Hidden && age > shortestRest) {
        if (world.random.between(0, restOdds) <= age) {
            enter(vortex, Phase::Growing, world.frame);
            vortex.drift = {};
        }
        return true;
    }
    const bool endsTurn = age > 0 && age % framesOfTurn == 0;
    if (endsTurn && vortex.phase == Phase::Shrinking) {
        enter(vortex, Phase::Hidden, world.frame);
        vortex.isSated = false;
        return world.random.between(0, 4) != 0;
    }
    if (endsTurn || age % framesOfTurn == framesOfTurn / 2)
        seekPrey(world, vortex);
    if (endsTurn && vortex.phase != Phase::Hidden)
        enter(vortex, vortex.isSated ? Phase::Shrinking : Phase::Turning, world.frame);
    return true;
}

} // namespace

void openVortex(World& world, Point position, EntityId prey)
{
    if (world.battle.vortex)
        return;
    world.battle.vortex =
        Vortex{.corner = position.moved(cornerFromBirthplace.x, cornerFromBirthplace.y),
               .wishedDrift = drawDrift(world),
               .phaseSince = world.frame,
               .prey = prey,
               .markedAt = world.frame};
}

void swirlVortex(Sim sim)
{
    constexpr int framesBetweenFlashes = 4;
    constexpr int flashFrames = 20;
    World& world = sim.world;
    if (!world.battle.vortex)
        return;
    Vortex& vortex = *world.battle.vortex;
    wander(world, vortex);
    if (vortex.phase != Phase::Hidden) {
        strikePrey(sim, vortex);
        if (world.frame % framesBetweenFlashes == 0)
            addEffect(world, Effect::Kind::Teleport, eyeOf(vortex), cellSpan, flashFrames);
    }
    if (!turn(world, vortex))
        world.battle.vortex.reset();
}

} // namespace sortie
