#include "core/world/map/sight.h"

#include "core/world/actions.h"
#include "core/world/houses/accounts.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

void revealCell(Sim sim, Cell cell)
{
    World& world = sim.world;
    if (world.revealed.at(cell) || !world.bounds().contains(cell))
        return;
    world.revealed.edit(cell) = true;
    if (Entity* found = world.entities.find(entityAt(world, cell)))
        discover(sim, *found);
}

/// The cells that a unit's picture touches, its own included.
CellRect overhangOf(const Entity& unit)
{
    const Cell cell = unit.cell();
    const CellRect own{cell.x, cell.y, 1, 1};
    if (unit.is(ObjectKind::Building))
        return {cell.x, cell.y, unit.type->width, unit.type->height};
    if (unit.is(ObjectKind::Ship))
        return own.grown(2);
    if (!unit.is(ObjectKind::Infantry))
        return unit.has(Trait::WideBody) ? own.grown(1) : own;
    const Spot spot = spotOf(unit.position);
    if (spot == Spot::Centre)
        return unit.has(Trait::Dog) ? own : CellRect{cell.x - 1, cell.y - 1, 3, 2};
    const int left = spot == Spot::NorthWest || spot == Spot::SouthWest ? cell.x - 1 : cell.x;
    if (spot == Spot::NorthWest || spot == Spot::NorthEast)
        return {left, cell.y - 1, 2, 2};
    return unit.has(Trait::Dog) ? CellRect{left, cell.y, 2, 2} : CellRect{left, cell.y - 1, 2, 3};
}

} // namespace

void revealCircle(Sim sim, Cell centre, int radius)
{
    const World& world = sim.world;
    if (world.allRevealed || radius <= 0 || radius > Tuning::widestSight
        || !world.bounds().contains(centre))
        return;
    for (const SightStep& step : world.tuning->sightSteps) {
        if (step.distance >= (radius + 1) * cellSpan)
            break;
        if (step.distance <= radius * cellSpan)
            revealCell(sim, centre.moved(step.offset.x, step.offset.y));
    }
}

void look(Sim sim, const Entity& entity)
{
    const House& house = sim.world.house(entity.house);
    if (house.isAlliedTo(sim.world.player) || house.sharesSight)
        revealCircle(sim, entity.cell(), entity.type->sight);
}

void lookAroundForPlayer(Sim sim, bool allies)
{
    for (const Entity& entity : sim.world.entities) {
        const bool own = entity.house == sim.world.player;
        if (entity.isActive()
            && (own ? entity.discovered : allies && entity.is(ObjectKind::Building)))
            look(sim, entity);
    }
}

void discover(Sim sim, Entity& entity)
{
    World& world = sim.world;
    if (std::exchange(entity.discovered, true))
        return;
    House& house = world.house(entity.house);
    if (entity.house == world.player) {
        world.presenceStale = true;
        look(sim, entity);
    } else {
        if (!world.loading)
            sim.listener.discovered(entity);
        house.discovered = true;
    }
    if (!entity.is(ObjectKind::Building) || !entity.isShown())
        return;
    connectBuilding(world, entity);
    if (!world.loading)
        noteBuilt(house, *entity.type);
}

void discoverIfInSight(Sim sim, Entity& entity)
{
    if (entity.discovered)
        return;
    bool seen = sim.world.scenario->settings.multiplayer;
    overhangOf(entity).forEachCell([&](Cell cell) { seen |= sim.world.isRevealed(cell); });
    if (seen)
        discover(sim, entity);
}

void revealAll(Sim sim)
{
    if (!std::exchange(sim.world.allRevealed, true))
        sim.world.bounds().forEachCell([&](Cell cell) { revealCell(sim, cell); });
}

void revealAround(Sim sim, WaypointId waypoint)
{
    if (const auto cell = waypointCell(sim.world, waypoint))
        revealCircle(sim, *cell, generalFigure(sim.world, "GapRadius", 10));
}

void revealZone(Sim sim, WaypointId waypoint)
{
    const World& world = sim.world;
    const auto start = waypointCell(world, waypoint);
    if (!start || world.allRevealed)
        return;
    const ZoneId zone = world.ground.zoneAt(*start, ZoneKind::Crusher);
    world.bounds().forEachCell([&](Cell cell) {
        if (world.ground.zoneAt(cell, ZoneKind::Crusher) == zone)
            revealCell(sim, cell);
    });
}

void dropFlare(Sim sim, WaypointId waypoint)
{
    const auto cell = waypointCell(sim.world, waypoint);
    if (!cell)
        return;
    std::erase_if(sim.world.effects, [&](const Effect& effect) {
        return effect.kind == Effect::Kind::Flare && cellOf(effect.position) == *cell;
    });
    addEffect(sim.world, Effect::Kind::Flare, centreOf(*cell), cellSpan, 2 * framesPerMinute);
    revealCircle(sim, *cell, generalFigure(sim.world, "DropZoneRadius", 4));
}

void growShroud(Sim sim)
{
    World& world = sim.world;
    const Grid<bool> before = world.revealed;
    world.bounds().forEachCell([&](Cell cell) {
        for (int direction = 0; direction < 8 && world.revealed.at(cell); ++direction) {
            if (!before.at(neighbourOf(cell, direction)))
                world.revealed.edit(cell) = false;
        }
    });
    lookAroundForPlayer(sim, generalSwitch(world, "AllyReveal", true));
}

} // namespace sortie
