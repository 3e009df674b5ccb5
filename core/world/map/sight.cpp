#include "core/world/map/sight.h"

#include "core/world/actions.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/buildings.h"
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

/// The cells that its picture touches, its own included, by the sizes that the game assumes.
CellRect overhangOf(const World& world, const Entity& entity)
{
    const Point at = entity.position;
    const auto box = [at](int side, int above, int below) {
        const Cell first = cellOf(at.moved(-side, -above));
        const Cell last = cellOf(at.moved(side - 1, below - 1));
        return CellRect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    };
    if (entity.is(ObjectKind::Building)) {
        const int above = world.tuning->movement.overhangsNorth[entity.type->index.value] ? 1 : 0;
        return {entity.cell().x, entity.cell().y - above, entity.type->width,
                entity.type->height + above};
    }
    if (entity.is(ObjectKind::Infantry) && !entity.has(Trait::Dog))
        return box(2 * cellSpan / 3, cellSpan, cellSpan / 2);
    const int reach = entity.is(ObjectKind::Ship)   ? 2 * cellSpan
                      : entity.has(Trait::WideBody) ? cellSpan
                                                    : cellSpan / 2;
    return box(reach, reach, reach);
}

/// Once a mission has loaded, the ring of cells just outside the bounds counts as revealed.
bool isInSight(const World& world, CellRect area)
{
    bool seen = false;
    area.forEachCell([&](Cell cell) { seen |= world.revealed.at(cell); });
    const CellRect withRing = area.intersected(world.bounds().grown(1));
    return seen
           || (!world.loading && !withRing.isEmpty()
               && withRing.intersected(world.bounds()) != withRing);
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

void shareSight(Sim sim, HouseId house)
{
    sim.world.house(house).sharesSight = true;
    for (const Entity& entity : sim.world.entities) {
        if (entity.house == house && entity.isActive())
            look(sim, entity);
    }
}

void discover(Sim sim, Entity& entity)
{
    World& world = sim.world;
    if (std::exchange(entity.discovered, true))
        return;
    House& house = world.house(entity.house);
    const bool noticed = !world.loading && !world.unnoticed;
    if (entity.house == world.player) {
        world.presenceStale = true;
        look(sim, entity);
    } else {
        if (noticed)
            sim.listener.discovered(entity);
        house.discovered = true;
    }
    if (!entity.is(ObjectKind::Building) || !entity.isShown())
        return;
    connectBuilding(world, entity);
    if (!noticed)
        return;
    noteBuilt(house, *entity.type);
    // At once, as in the game: so a harvester finds that its house has no refinery yet, and idles.
    handOverGift(sim, entity);
}

void discoverIfInSight(Sim sim, Entity& entity)
{
    if (entity.discovered)
        return;
    const World& world = sim.world;
    if (world.scenario->settings.multiplayer || world.allRevealed
        || (!isFlying(entity) && isInSight(world, overhangOf(world, entity))))
        discover(sim, entity);
}

void revealAll(Sim sim)
{
    if (!std::exchange(sim.world.allRevealed, true))
        sim.world.bounds().forEachCell([&](Cell cell) { revealCell(sim, cell); });
}

void shroudAll(Sim sim)
{
    World& world = sim.world;
    world.allRevealed = !world.has(Feature::Shroud);
    world.revealed = {world.floor.width, world.floor.height};
    lookAroundForPlayer(sim, false);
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
            const Cell next = neighbourOf(cell, direction);
            if (world.bounds().contains(next) && !before.at(next))
                world.revealed.edit(cell) = false;
        }
    });
    lookAroundForPlayer(sim, generalSwitch(world, "AllyReveal", true));
}

} // namespace sortie
