#include "core/world/combat/targets.h"

#include "core/world/combat/quarry.h"
#include "core/world/combat/weapons.h"
#include "core/world/houses/base_layout.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int enemyBonus = 500;
constexpr int enemyFactor = 3;
constexpr int worthOfPower = 1000;
constexpr std::uint32_t worthScale = 32000;
constexpr int widestArea = 10 * cellSpan;

/// One look for a target.
struct Search {
    const World& world;
    const Entity& seeker;
    Quarry quarry = Quarry::Anything;
    unsigned kinds = 0; ///< Aircraft on the ground count as vehicles.
    Point from;
    std::optional<int> range{}; ///< None is any, and 0 that of its weapons.
    std::optional<ZoneId> zone{};
};

struct Find {
    const Entity* entity = nullptr;
    int worth = -1;
};

bool suitsQuarry(const Search& search, const Entity& other)
{
    const TypeFacts& facts = factsOf(search.world, other);
    const bool building = other.is(ObjectKind::Building);
    if (search.quarry == Quarry::Harvesters || search.seeker.has(Trait::Thief))
        return building ? other.type->storage > 0 || !search.world.scenario->settings.multiplayer
                        : other.has(Trait::Harvester);
    switch (search.quarry) {
    case Quarry::Defences:
        return facts.primary != nullptr;
    case Quarry::Factories:
        return !building || facts.builds.has_value();
    case Quarry::Power:
        return !building || other.type->powerOutput > 0;
    case Quarry::Fakes:
        return !building || other.has(Trait::Fake);
    default:
        return true;
    }
}

bool mayPickBuilding(const Search& search, const Entity& building)
{
    const World& world = search.world;
    const Entity& seeker = search.seeker;
    if (!factsOf(world, seeker).primary)
        return building.has(Trait::Capturable) && building.order != Order::Selling;
    if (roleOf(world, seeker) == TypeRole::Submarine
        && factsOf(world, building).builds != ObjectKind::Ship)
        return false;
    return seeker.team != noLiveTeam || !world.house(seeker.house).playerControl
           || factsOf(world, building).primary;
}

/// Its enemies; for a healer, its friends who are hurt.
bool concerns(const Search& search, const Entity& other)
{
    const bool friendly = search.world.house(search.seeker.house).isAlliedTo(other.house);
    return &other != &search.seeker
           && (factsOf(search.world, search.seeker).heals
                   ? friendly && other.health < other.type->strength
                   : !friendly);
}

bool isFairGame(const Search& search, const Entity& other)
{
    const World& world = search.world;
    const bool parked = other.is(ObjectKind::Aircraft) && !isFlying(other);
    const bool known =
        other.discovered || other.house == world.player || other.is(ObjectKind::Aircraft);
    const unsigned kinds = bitOf(other.kind()) | (parked ? bitOf(ObjectKind::Vehicle) : 0);
    if ((kinds & search.kinds) == 0 || !known || other.isCloaked() || !concerns(search, other)
        || !factsOf(world, other).isTargetable
        || (other.isAlive() && world.tuning->figuresOf(other.order).harmless)
        || (other.has(Trait::Spy) && !search.seeker.has(Trait::Dog)))
        return false;
    if ((other.is(ObjectKind::Building) && !mayPickBuilding(search, other))
        || !suitsQuarry(search, other))
        return false;
    if (search.range == 0)
        return seemsInRange(world, search.seeker, other);
    return !search.range || distanceBetween(search.from, markOf(world, other)) <= *search.range;
}

/// Each cell of a friendly building near the target halves its worth.
int friendlyCellsRound(const Search& search, const Entity& target)
{
    const World& world = search.world;
    const Weapon* weapon = factsOf(world, search.seeker).primary;
    if (!weapon || !weapon->sparesFriends || world.tuning->shunnedCells <= 0)
        return 0;
    const Cell middle = middleCellOf(world, target);
    int cells = 0;
    const CellRect square = rectOf(middle).grown(world.tuning->shunnedCells);
    square.intersected(world.bounds()).forEachCell([&](Cell cell) {
        const Entity* building = cell == middle ? nullptr : buildingAt(world, cell);
        cells += building && world.house(search.seeker.house).isAlliedTo(building->house) ? 1 : 0;
    });
    return cells;
}

/// 0 for what it would never choose.
int appealOf(const Search& search, const Entity& other)
{
    if (!isFairGame(search, other))
        return 0;
    const World& world = search.world;
    const House& house = world.house(search.seeker.house);
    auto worth = static_cast<std::uint32_t>(worthOf(world, other));
    if (house.agenda.enemy == other.house)
        worth = (worth + enemyBonus) * enemyFactor;
    if (!isInBase(world.house(other.house), other.centre()))
        worth *= 2;
    if (search.quarry == Quarry::Power)
        worth += static_cast<std::uint32_t>(other.type->powerOutput) * worthOfPower;
    if (const int halvings = friendlyCellsRound(search, other); halvings > 0)
        worth =
            static_cast<std::uint32_t>(Fraction{Fraction::one >> std::min(halvings, 17)}.of(worth));
    if (isInBase(house, other.centre()))
        worth *= static_cast<std::uint32_t>(world.tuning->baseBias);
    // The game's product overflows for a small power plant, which then comes last.
    const int cells = distanceBetween(search.from, markOf(world, other)) / cellSpan;
    return worth == 0 ? 0
                      : std::max(1, static_cast<std::int32_t>(worth * worthScale) / (cells + 1));
}

/// Of equals, the more northerly wins, and then the more westerly, as the game lists them.
void consider(const Search& search, const Entity& other, Find& best)
{
    const int worth = appealOf(search, other);
    const auto rank = [](const Entity& each) {
        return std::pair(each.position.y, each.position.x);
    };
    if (worth > best.worth ? worth > 0 : worth == best.worth && rank(other) < rank(*best.entity))
        best = {&other, worth};
}

std::uint32_t housesSoughtBy(const Search& search)
{
    const std::uint32_t allies = search.world.house(search.seeker.house).allies;
    return factsOf(search.world, search.seeker).heals ? allies : ~allies;
}

const Entity* bestAnywhere(const Search& search)
{
    const World& world = search.world;
    const int widest = std::max(world.floor.width, world.floor.height);
    Find best;
    // On a large map, what is near is searched first and nearly always wins.
    for (int reach = world.has(Feature::HabitsOfCombat) ? widest : Sector::size; !best.entity;
         reach *= 2) {
        forEachNear(
            world, cellOf(search.from), reach, housesSoughtBy(search), [&](const Entity& other) {
                if (isFlying(other) || !search.zone
                    || zoneFor(world, search.seeker, middleCellOf(world, other)) == search.zone)
                    consider(search, other, best);
            });
        if (reach >= widest)
            break;
    }
    return best.entity;
}

/// Only the first in a cell that concerns the seeker is looked at, and it hides the others.
const Entity* foremostIn(const Search& search, Cell cell)
{
    const Entity* first = nullptr;
    forEachUnitIn(search.world, cell, [&](const Entity& unit) {
        if (!first && concerns(search, unit))
            first = &unit;
    });
    const Entity* building = first ? nullptr : buildingAt(search.world, cell);
    return building && concerns(search, *building) ? building : first;
}

bool razesWalls(const Search& search)
{
    const World& world = search.world;
    const House& house = world.house(search.seeker.house);
    const Weapon* weapon = factsOf(world, search.seeker).primary;
    return weapon && weapon->warhead.hurtsWalls && weapon->projectile.hitsGround && !house.human
           && world.difficulty != Difficulty::Easy && !search.seeker.is(ObjectKind::Ship);
}

/// Above 0 for a wall that it would fire at, and the higher the nearer.
int appealOfWall(const Search& search, Cell cell)
{
    const World& world = search.world;
    const Entity& seeker = search.seeker;
    if (world.ground.at(cell).land != Land::Wall
        || world.house(seeker.house)
               .isAlliedTo(world.economy.plots.at(cell).wallOwner.value_or(HouseId{-1})))
        return 0;
    const Slot slot = slotAgainst(world, seeker, {noEntity, cell});
    const Point muzzle = muzzleOf(world, seeker, slot)
                             .moved(search.from.x - middleOf(world, seeker).x,
                                    search.from.y - middleOf(world, seeker).y);
    if (distanceBetween(muzzle, centreOf(cell)) > weaponIn(world, seeker, slot)->range)
        return 0;
    return factsOf(world, seeker).primary->range - distanceBetween(search.from, centreOf(cell));
}

/// North and south by turns, then west and east, less what is not `within`.
template <class Visit>
void forEachCellOfRing(Cell centre, int ring, const CellRect& within, Visit&& visit)
{
    const auto visitBoth = [&](Cell first, Cell second) {
        if (within.contains(first))
            visit(first);
        if (within.contains(second))
            visit(second);
    };
    const CellRect square = rectOf(centre).grown(ring).intersected(within);
    if (square.isEmpty())
        return;
    for (int x = square.x; x < square.right(); ++x)
        visitBoth({x, centre.y - ring}, {x, centre.y + ring});
    for (int y = std::max(square.y, centre.y - ring + 1);
         y < std::min(square.bottom(), centre.y + ring); ++y)
        visitBoth({centre.x - ring, y}, {centre.x + ring, y});
}

CellRect cellsHeldBy(const Entity& entity)
{
    CellRect held = rectOf(entity.motion.berth);
    if (entity.is(ObjectKind::Building)) {
        for (const Cell offset : entity.type->footprint)
            held = held.united(rectOf(entity.cell().moved(offset.x, offset.y)));
    }
    return held;
}

CellRect boxOfWallsIn(const World& world, const CellRect& area)
{
    CellRect box;
    area.forEachCell([&](Cell cell) {
        if (world.ground.at(cell).land == Land::Wall)
            box = box.united(rectOf(cell));
    });
    return box;
}

/// A look round works outward in rings from the muzzle's cell, and keeps the last thing found. It
/// stops a quarter or half of the way if it has found anything by then.
Target bestNearby(const Search& search, bool orWall)
{
    const World& world = search.world;
    const Entity& seeker = search.seeker;
    const TypeFacts& facts = factsOf(world, seeker);
    const int rings = (*search.range > 0 ? *search.range / cellSpan : facts.range / cellSpan + 1)
                      + (facts.heals ? 1 : 0);
    const Point middle = middleOf(world, seeker);
    const Cell centre = cellOf(muzzleOf(world, seeker, Slot::Primary)
                                   .moved(search.from.x - middle.x, search.from.y - middle.y));
    Find best;
    // Nearly all the cells of the rings are empty, so only the box round the others is walked.
    const CellRect sight = rectOf(centre).grown(rings - 1).intersected(world.bounds());
    const bool walls = orWall && razesWalls(search);
    CellRect taken = walls ? boxOfWallsIn(world, sight) : CellRect{};
    forEachNear(world, centre, rings + 2, housesSoughtBy(search), [&](const Entity& other) {
        if (concerns(search, other))
            taken = taken.united(cellsHeldBy(other).intersected(sight));
        if (isFlying(other))
            consider(search, other, best);
    });
    Target wall;
    int wallAppeal = 0;
    for (int ring = 0; ring < rings && !taken.isEmpty(); ++ring) {
        forEachCellOfRing(centre, ring, taken, [&](Cell cell) {
            const Entity* other = foremostIn(search, cell);
            if (other && (!search.zone || zoneFor(world, seeker, cell) == search.zone)
                && appealOf(search, *other) > std::max(0, best.worth))
                best.entity = other;
            if (const int appeal = walls && !best.entity ? appealOfWall(search, cell) : 0;
                appeal > wallAppeal) {
                wallAppeal = appeal;
                wall.cell = cell;
            }
        });
        if (best.entity && (ring == rings / 4 || ring == rings / 2))
            break;
        if (wall)
            return wall;
    }
    return {best.entity ? best.entity->id : noEntity};
}

Target lookForTarget(const World& world, const Entity& seeker, Scan scan, Quarry quarry,
                     bool orWall)
{
    if (!seeksTargets(world, seeker, quarry))
        return {};
    if (seeker.motion.shortSighted)
        scan = Scan::InRange;
    const bool posted = scan == Scan::Area && seeker.mind.post;
    Search search{world, seeker, quarry, kindsSoughtBy(world, seeker, quarry),
                  posted ? centreOf(*seeker.mind.post) : middleOf(world, seeker)};
    const ZoneId zone = zoneFor(world, seeker, cellOf(search.from));
    if (scan != Scan::InRange && seeker.kind() <= ObjectKind::Infantry && zone != noZone)
        search.zone = zone;
    if (scan == Scan::Everywhere) {
        const Entity* best = bestAnywhere(search);
        return {best ? best->id : noEntity};
    }
    search.range = scan == Scan::Area ? areaRangeOf(world, seeker) : seeker.type->guardRange;
    return factsOf(world, seeker).primary ? bestNearby(search, orWall) : Target{};
}

Target unlessDying(const World& world, const Target& target)
{
    const Entity* entity = world.entities.find(target.entity);
    return entity && !entity->isAlive() ? Target{} : target;
}

} // namespace

const Entity* bestOnTheMap(const World& world, const Entity& seeker, Quarry quarry)
{
    return world.entities.find(
        lookForTarget(world, seeker, Scan::Everywhere, quarry, false).entity);
}

EntityId bestTarget(const World& world, const Entity& seeker, Scan scan, Quarry quarry)
{
    return unlessDying(world, lookForTarget(world, seeker, scan, quarry, false)).entity;
}

Target bestTargetOrWall(const World& world, const Entity& seeker, Scan scan)
{
    return unlessDying(world, lookForTarget(world, seeker, scan, Quarry::Anything, true));
}

int worthOf(const World& world, const Entity& entity)
{
    int worth = martialOf(world, entity).worth;
    for (const EntityId id : entity.cargo)
        worth += martialOf(world, *world.entities.find(id)).worth;
    return worth;
}

int areaRangeOf(const World& world, const Entity& unit)
{
    const int range =
        unit.type->guardRange > 0 ? unit.type->guardRange : factsOf(world, unit).range;
    return std::min(2 * range, widestArea);
}

} // namespace sortie
