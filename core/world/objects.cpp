#include "core/world/objects.h"

#include "core/world/map/occupancy.h"
#include "core/world/survey.h"

namespace sortie {

std::optional<Cell> waypointCell(const World& world, WaypointId waypoint)
{
    const Waypoint* found = world.scenario->waypoints.find(waypoint);
    return found && found->floor == world.floor.id ? std::optional(found->cell) : std::nullopt;
}

EntityId entityAt(const World& world, Cell cell)
{
    const Entity* nearest = nullptr;
    const auto consider = [&](const Entity& entity) {
        const auto distance = [&](const Entity& some) {
            return distanceBetween(some.centre(), cornerOf(cell));
        };
        if (entity.isActive() && (!nearest || distance(entity) < distance(*nearest)))
            nearest = &entity;
    };
    if (!world.has(Feature::Combat)) {
        for (const Entity& entity : world.entities) {
            if (entity.cell() == cell)
                consider(entity);
        }
    }
    forEachUnitIn(world, cell, consider);
    if (const Entity* building = buildingAt(world, cell))
        consider(*building);
    // A unit that is leaving the cell already holds the next one.
    for (int direction = 0; direction < 8 && !nearest; ++direction) {
        forEachUnitIn(world, neighbourOf(cell, direction), [&](const Entity& unit) {
            if (unit.cell() == cell)
                consider(unit);
        });
    }
    return nearest ? nearest->id : noEntity;
}

const Entity* occupantOf(const World& world, Cell cell)
{
    const Entity* first = nullptr;
    forEachUnitIn(world, cell, [&](const Entity& unit) { first = first ? first : &unit; });
    return first ? first : buildingAt(world, cell);
}

EntityId entityFrom(const World& world, const Origin& origin)
{
    for (const Entity& entity : world.entities) {
        if (entity.isAlive() && entity.origin == origin)
            return entity.id;
    }
    return noEntity;
}

const LiveTeam* findTeam(const World& world, LiveTeamId team)
{
    if (team == noLiveTeam)
        return nullptr;
    const auto found = std::ranges::find(world.teams, team, &LiveTeam::id);
    return found == world.teams.end() ? nullptr : &*found;
}

bool isVisibleToPlayer(const World& world, const Entity& entity)
{
    if (!entity.isShown())
        return false;
    const House& house = world.house(entity.house);
    if (!house.isAlliedTo(world.player) && (entity.isCloaked() || entity.has(Trait::Invisible)))
        return false;
    return std::ranges::any_of(entity.type->footprint, [&](Cell offset) {
        return world.isRevealed(entity.cell().moved(offset.x, offset.y));
    });
}

bool isFreeFor(const World& world, const ObjectType& type, Cell cell)
{
    if (!world.has(Feature::Combat))
        return world.bounds().contains(cell);
    return canStand(world.ground, *world.rules, type, cell)
           && std::ranges::all_of(type.footprint, [&](Cell offset) {
                  const Cell part = cell.moved(offset.x, offset.y);
                  return world.bounds().contains(part) && isVacant(world, part);
              });
}

std::optional<Cell> freeCellNear(const World& world, const ObjectType& type, Cell cell)
{
    return nearestCell(world, cell, 32, 0,
                       [&](Cell other) { return isFreeFor(world, type, other); });
}

bool sharesZone(const World& world, const Entity& mover, Cell cell)
{
    return zoneFor(world, mover, mover.cell()) == zoneFor(world, mover, cell);
}

void addEffect(World& world, Effect::Kind kind, Point position, int radius, int frames)
{
    world.effects.push_back({kind, position, position, radius, world.frame, world.frame + frames});
}

} // namespace sortie
