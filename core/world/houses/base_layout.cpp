#include "core/world/houses/base_layout.h"

#include "core/world/houses/sites.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"

#include <limits>

namespace sortie {
namespace {

// The game's figures.
constexpr int leastBaseRadius = 2 * cellSpan;
constexpr int sectorsReach = 4; ///< In radii of the base.
constexpr int pricePerWeight = 1000;
constexpr int longestRatedRange = 4 * cellSpan;
constexpr int ratingDivisor = 50;

enum class Quarter : std::uint8_t { Core, North, East, South, West };
constexpr std::array allQuarters{Quarter::Core, Quarter::North, Quarter::East, Quarter::South,
                                 Quarter::West};

/// Against aircraft, armour and infantry.
using Firepower = std::array<std::int64_t, 3>;

Point middleOfBuilding(const World& world, const Entity& building)
{
    const Point offset = factsOf(world, building).middle;
    return building.position.moved(offset.x, offset.y);
}

Firepower firepowerOf(const World& world, const ObjectType& type)
{
    const TypeFacts& facts = factsOf(world, type);
    const Weapon* weapon = facts.primary;
    if (!weapon || weapon->damage <= 0)
        return {};
    const auto rate = [&](Armour armour, std::int64_t reach) {
        const int damage = weapon->warhead.verses[static_cast<size_t>(armour)].of(weapon->damage);
        const int shots = weapon->burst > 1 || facts.secondary == weapon ? 2 : 1;
        return damage * reach / std::max(1, weapon->reloadFrames) * shots / ratingDivisor;
    };
    const Projectile& shot = weapon->projectile;
    const std::int64_t groundReach = shot.hitsGround
                                         ? std::int64_t{std::min(weapon->range, longestRatedRange)}
                                               * weapon->warhead.spread / (shot.inaccurate ? 2 : 1)
                                         : 0;
    return {rate(Armour::Light, shot.hitsAir ? weapon->range : 0), rate(Armour::Heavy, groundReach),
            rate(Armour::None, groundReach)};
}

Quarter quarterOf(const House& house, Point point)
{
    if (distanceBetween(house.baseCentre, point) <= house.baseRadius)
        return Quarter::Core;
    const auto fromNorthWest =
        static_cast<std::uint8_t>(facingBetween(house.baseCentre, point).value + 32);
    return allQuarters[1 + fromNorthWest / 64U];
}

Quarter neediestQuarter(World& world, const House& house, const ObjectType& type)
{
    std::array<Firepower, allQuarters.size()> present{};
    Firepower inSectors{};
    for (const Entity& building : world.entities) {
        if (building.house != house.id || !building.is(ObjectKind::Building) || !building.isActive()
            || !isInBase(house, building.centre()))
            continue;
        const Quarter quarter = quarterOf(house, building.centre());
        const Firepower firepower = firepowerOf(world, *building.type);
        for (size_t foe = 0; foe < firepower.size(); ++foe) {
            present[static_cast<size_t>(quarter)][foe] += firepower[foe];
            inSectors[foe] += quarter == Quarter::Core ? 0 : firepower[foe];
        }
    }
    const Firepower offered = firepowerOf(world, type);
    Quarter neediest = allQuarters[world.random.between(0, allQuarters.size() - 1)];
    std::int64_t greatestNeed = 0;
    for (const Quarter quarter : allQuarters) {
        std::int64_t need = 0;
        for (size_t foe = 0; foe < offered.size(); ++foe) {
            const std::int64_t lack =
                inSectors[foe] / 4 - present[static_cast<size_t>(quarter)][foe];
            need += std::max<std::int64_t>(
                0, std::min(offered[foe], quarter == Quarter::Core ? lack / 2 : lack));
        }
        if (need > greatestNeed) {
            greatestNeed = need;
            neediest = quarter;
        }
    }
    return neediest;
}

std::optional<Cell> drawCellInSector(World& world, const House& house, Quarter sector)
{
    const CellRect bounds = world.bounds();
    const Point centre = house.baseCentre;
    const std::array toEdge{centre.y - bounds.y * cellSpan, bounds.right() * cellSpan - centre.x,
                            bounds.bottom() * cellSpan - centre.y, centre.x - bounds.x * cellSpan};
    const int side = static_cast<int>(sector) - 1;
    const int farthest = std::min(3 * house.baseRadius, toEdge[side] - cellSpan);
    const int distance = world.random.between(std::min(2 * house.baseRadius, farthest), farthest);
    const Facing way{static_cast<std::uint8_t>(side * 64 + world.random.between(-32, 32))};
    const Cell cell = cellOf(movedAlong(centre, way, distance));
    return farthest >= 0 && bounds.contains(cell) ? std::optional(cell) : std::nullopt;
}

Cell drawCellIn(World& world, const House& house, Quarter quarter)
{
    if (quarter != Quarter::Core) {
        if (const auto cell = drawCellInSector(world, house, quarter))
            return *cell;
    }
    const int distance = world.random.between(0, house.baseRadius);
    const Facing way{static_cast<std::uint8_t>(world.random.between(0, 255))};
    const Cell cell = cellOf(movedAlong(house.baseCentre, way, distance));
    return world.bounds().contains(cell) ? cell : cellOf(house.baseCentre);
}

} // namespace

void measureBases(World& world)
{
    struct Sums {
        std::int64_t x = 0;
        std::int64_t y = 0;
        std::int64_t weight = 0;
        std::int64_t distance = 0;
    };
    std::array<Sums, House::limit> sums{};
    std::vector<const Entity*> buildings;
    for (const Entity& entity : world.entities) {
        if (!entity.is(ObjectKind::Building) || !entity.isActive())
            continue;
        buildings.push_back(&entity);
        const std::int64_t weight = std::max(0, entity.type->cost / pricePerWeight) + 1;
        const Point middle = middleOfBuilding(world, entity);
        Sums& sum = sums[entity.house.value];
        sum.x += weight * middle.x;
        sum.y += weight * middle.y;
        sum.weight += weight;
    }
    for (House& house : world.houses) {
        if (const Sums& sum = sums[house.id.value]; sum.weight > 0)
            house.baseCentre = {static_cast<int>(sum.x / sum.weight),
                                static_cast<int>(sum.y / sum.weight)};
    }
    for (const Entity* building : buildings) {
        sums[building->house.value].distance += distanceBetween(
            world.house(building->house).baseCentre, middleOfBuilding(world, *building));
    }
    for (House& house : world.houses) {
        const Sums& sum = sums[house.id.value];
        house.baseRadius = sum.weight == 0 ? 0
                                           : std::max(static_cast<int>(sum.distance / sum.weight),
                                                      leastBaseRadius);
    }
}

bool isInBase(const House& house, Point point)
{
    return house.baseRadius > 0
           && distanceBetween(house.baseCentre, point) <= sectorsReach * house.baseRadius;
}

Cell drawPost(World& world, const Entity& unit)
{
    const Quarter quarter = firepowerOf(world, *unit.type) == Firepower{}
                                ? Quarter::Core
                                : allQuarters[world.random.between(1, allQuarters.size() - 1)];
    const Cell cell = drawCellIn(world, world.house(unit.house), quarter);
    const ZoneId zone = world.ground.zoneAt(cell, ZoneKind::Normal);
    return nearbyCell(world, cell, {.zone = zone == noZone ? std::nullopt : std::optional(zone)})
        .value_or(unit.cell());
}

std::optional<Cell> chooseSite(World& world, const House& house, const ObjectType& type)
{
    const Cell wish = drawCellIn(world, house, neediestQuarter(world, house, type));
    const Cell centre = cellOf(house.baseCentre);
    std::optional<Cell> site;
    int least = std::numeric_limits<int>::max();
    rectOf(centre)
        .grown(sectorsReach * house.baseRadius / cellSpan + 1)
        .intersected(world.bounds())
        .forEachCell([&](Cell cell) {
            const int distance = distanceBetween(centreOf(cell), centreOf(wish));
            if (distance < least && isInBase(house, centreOf(cell))
                && isClearToBuild(world, type, cell) && isNearBase(world, house.id, type, cell)) {
                least = distance;
                site = cell;
            }
        });
    return site;
}

} // namespace sortie
