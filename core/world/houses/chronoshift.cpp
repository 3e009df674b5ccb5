#include "core/world/houses/chronoshift.h"

#include "core/rules/figures.h"
#include "core/world/combat/damage.h"
#include "core/world/houses/vortex.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"

namespace sortie {
namespace {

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
    swirlVortex(sim);
}

} // namespace sortie
