#include "core/world/houses/chronoshift.h"

#include "core/rules/figures.h"
#include "core/world/combat/damage.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int vortexStrikeReach = 2 * cellSpan;
constexpr int framesBetweenVortexStrikes = 16;
constexpr int vortexHidePercent = 70; ///< A chance in three, in each of a strike's three frames.
constexpr int vortexEndPercent = 20;
constexpr int vortexFadeFrames = 48;
constexpr int shortestVortexRest = 50;
constexpr int vortexRestOdds = 2000;
constexpr int vortexMargin = 3;

constexpr int flashFrames = 20;

void carryThroughTime(Sim sim, Entity& unit, Cell cell)
{
    World& world = sim.world;
    while (!unit.cargo.empty() && generalSwitch(world, "ChronoKillCargo", true))
        snuffOut(sim, *world.entities.find(unit.cargo.back()), nullptr);
    if (cell != unit.cell() && passageFor(world, unit, cell) != Passage::Open)
        cell = nearbyCell(world, cell, {unit.type->locomotion}).value_or(unit.cell());
    addEffect(world, Effect::Kind::Teleport, unit.position, cellSpan, flashFrames);
    addEffect(world, Effect::Kind::Teleport, centreOf(cell), cellSpan, flashFrames);
    unit.target = {};
    teleport(sim, unit, centreOf(cell));
    if (unit.isActive())
        arrive(sim, unit);
}

bool drawsSideEffect(World& world, QByteArrayView key)
{
    return world.random.chance(fractionFigure(world, "General", key, "20%").of(100));
}

int quakeDamageTo(const World& world, const Quake& quake, const Entity& victim)
{
    if (!quake.centre)
        return fractionFigure(world, "General", "QuakeDamage", "33%").of(victim.type->strength);
    const Figures figures(world.rules->figures, "Aftermath");
    if (distanceBetween(markOf(world, victim), *quake.centre) / cellSpan
        >= figures.integer("MTankDistance", 20))
        return 0;
    if (victim.is(ObjectKind::Infantry))
        return figures.integer("QuakeInfantryDamage", 0);
    const char* key = victim.is(ObjectKind::Building) ? "QuakeBuildingDamage" : "QuakeUnitDamage";
    return fractionFigure(world, "Aftermath", key, "0").of(victim.type->strength);
}

Point drawDrift(World& world)
{
    const int speed = std::clamp(generalFigure(world, "VortexSpeed", 10) * cellSpan / 100, 0, 255);
    return {world.random.between(-speed, speed), world.random.between(-speed, speed)};
}

/// It speeds up and slows down gently, and turns back near the edge.
void wander(World& world, Vortex& vortex)
{
    if (world.random.chance(1))
        vortex.wishedDrift = drawDrift(world);
    const CellRect inner = world.bounds().grown(-vortexMargin);
    const Cell cell = cellOf(vortex.position);
    const auto steer = [](int& drift, int& wished, bool tooLow, bool tooHigh) {
        wished = tooLow ? std::abs(wished) : tooHigh ? -std::abs(wished) : wished;
        drift += std::clamp(wished - drift, -1, 1);
    };
    steer(vortex.drift.x, vortex.wishedDrift.x, cell.x < inner.x, cell.x >= inner.right());
    steer(vortex.drift.y, vortex.wishedDrift.y, cell.y < inner.y, cell.y >= inner.bottom());
    vortex.position = vortex.position.moved(vortex.drift.x, vortex.drift.y);
}

void lashOut(Sim sim, Vortex& vortex)
{
    World& world = sim.world;
    const auto victim = std::ranges::find_if(world.entities, [&](const Entity& entity) {
        return entity.isActive() && !isFlying(entity)
               && distanceBetween(entity.centre(), vortex.position) <= vortexStrikeReach;
    });
    if (victim == world.entities.end())
        return;
    addEffect(world, Effect::Kind::Zap, victim->centre(), 0, 3);
    world.effects.back().from = vortex.position;
    if (!vortex.hidesAt && world.random.chance(vortexHidePercent))
        vortex.hidesAt = world.frame + vortexFadeFrames;
    hurt(sim, *victim, generalFigure(world, "VortexDamage", 200), nullptr);
}

/// Answers whether it lasts.
bool swirl(Sim sim, Vortex& vortex)
{
    World& world = sim.world;
    wander(world, vortex);
    if (vortex.hidesAt && world.frame >= *vortex.hidesAt) {
        const int rest = world.frame - *vortex.hidesAt;
        if (rest > shortestVortexRest && world.random.between(0, vortexRestOdds) <= rest)
            vortex.hidesAt.reset();
        return rest > 0 || !world.random.chance(vortexEndPercent);
    }
    if (world.frame % 4 == 0)
        addEffect(world, Effect::Kind::Teleport, vortex.position, cellSpan, flashFrames);
    if (world.frame % framesBetweenVortexStrikes == 0)
        lashOut(sim, vortex);
    return true;
}

} // namespace

bool chronoshift(Sim sim, HouseId house, Entity& unit, Cell cell)
{
    World& world = sim.world;
    const TypeRole role = roleOf(world, unit);
    if (!unit.isActive() || unit.kind() > ObjectKind::Ship || !world.bounds().contains(cell)
        || !world.house(house).isAlliedTo(unit.house) || role == TypeRole::ChronoTank
        || (unit.is(ObjectKind::Ship) && unit.type->passengers > 0))
        return false;
    if (unit.is(ObjectKind::Infantry)) {
        teleport(sim, unit, centreOf(cell));
        kill(sim, unit);
    } else if (role == TypeRole::DemolitionTruck) {
        unit.target = {noEntity, unit.cell()};
        wake(unit);
    } else {
        const Fraction minutes = fractionFigure(world, "General", "ChronoDuration", "3");
        unit.shift = {unit.cell(), world.frame + minutes.of(framesPerMinute)};
        carryThroughTime(sim, unit, cell);
    }
    if (drawsSideEffect(world, "QuakeChance"))
        world.battle.quakes.push_back({});
    if (drawsSideEffect(world, "VortexChance")) {
        const CellRect bounds = world.bounds();
        openVortex(world, centreOf({world.random.between(bounds.x, bounds.right() - 1),
                                    world.random.between(bounds.y, bounds.bottom() - 1)}));
    }
    return true;
}

void shiftBack(Sim sim, Entity& unit)
{
    const Cell origin = *std::exchange(unit.shift.origin, std::nullopt);
    if (unit.isActive())
        carryThroughTime(sim, unit, origin);
}

bool canJump(const World& world, const Entity& unit)
{
    return roleOf(world, unit) == TypeRole::ChronoTank && world.frame >= unit.shift.endsAt;
}

void jump(Sim sim, Entity& tank, Cell cell)
{
    const Fraction minutes = fractionFigure(sim.world, "Aftermath", "ChronoTankDuration", "3");
    tank.shift = {std::nullopt, sim.world.frame + minutes.of(framesPerMinute)};
    carryThroughTime(sim, tank, cell);
}

void openVortex(World& world, Point position)
{
    if (!world.battle.vortex)
        world.battle.vortex = Vortex{.position = position, .wishedDrift = drawDrift(world)};
}

void warpTime(Sim sim)
{
    World& world = sim.world;
    for (const Quake& quake : std::exchange(world.battle.quakes, {})) {
        // The game skips whatever follows, in its list of objects, one that the quake has removed.
        bool skips = false;
        for (Entity& victim : world.entities) {
            if (!victim.isActive() || std::exchange(skips, false))
                continue;
            hurt(sim, victim, quakeDamageTo(world, quake, victim), nullptr);
            skips = victim.life == Life::Gone;
        }
    }
    if (world.battle.vortex && !swirl(sim, *world.battle.vortex))
        world.battle.vortex.reset();
}

} // namespace sortie
