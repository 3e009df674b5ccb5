#include "core/world/houses/skirmish.h"

#include "core/rules/figures.h"
#include "core/rules/starts.h"
#include "core/world/houses/accounts.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int fewestOfficialStarts = 4;
constexpr int spreadOfLots = 4;
constexpr int farthestPlacing = 31;

Cell clampedTo(CellRect bounds, Cell cell)
{
    return {std::max(bounds.x, std::min(cell.x, bounds.right() - 1)),
            std::max(bounds.y, std::min(cell.y, bounds.bottom() - 1))};
}

Cell drawCellNear(World& world, Cell cell, int spread)
{
    const auto drawOffset = [&] {
        const int distance = world.random.between(0, spread);
        return world.random.chance(50) ? distance : -distance;
    };
    const int dx = drawOffset();
    return clampedTo(world.bounds(), cell.moved(dx, drawOffset()));
}

/// An official map offers only its first starts. Where a map has too few, the game makes some up.
std::vector<Cell> startsOnOffer(World& world, int players)
{
    const Scenario& scenario = *world.scenario;
    const int offered = world.has(Feature::Lobby)
                            ? std::max(players, static_cast<int>(startsOf(scenario).size()))
                        : scenario.settings.official ? std::max(fewestOfficialStarts, players)
                                                     : startWaypointCount;
    std::vector<Cell> starts;
    for (int number = 0; number < startWaypointCount && std::ssize(starts) < offered; ++number) {
        if (const auto cell = waypointCell(world, {number}))
            starts.push_back(*cell);
    }
    const CellRect bounds = world.bounds();
    while (std::ssize(starts) < offered) {
        const Cell cell{world.random.between(bounds.x, bounds.right() - 1),
                        world.random.between(bounds.y, bounds.bottom() - 1)};
        starts.push_back(nearbyCell(world, cell, {}).value_or(cell));
    }
    return starts;
}

/// The first start is drawn by lot, and each later one is the farthest from all those taken.
std::vector<Cell> chooseStarts(World& world, const WorldOptions& options)
{
    const size_t players = world.economy.seats.size();
    std::vector<Cell> taken;
    for (const WaypointId waypoint : options.starts) {
        const auto cell = waypointCell(world, waypoint);
        if (!cell)
            break;
        taken.push_back(*cell);
    }
    std::vector<Cell> free =
        taken.size() < players ? startsOnOffer(world, static_cast<int>(players)) : taken;
    const auto remoteness = [&](Cell start) {
        int sum = 0;
        for (const Cell other : taken)
            sum += distanceBetween(centreOf(start), centreOf(other));
        return std::ranges::count(taken, start) > 0 ? 0 : sum;
    };
    while (taken.size() < players) {
        taken.push_back(taken.empty()
                            ? free[world.random.between(0, static_cast<int>(free.size()) - 1)]
                            : *std::ranges::max_element(free, {}, remoteness));
    }
    return taken;
}

bool hasRoomFor(const World& world, const ObjectType& type, Cell cell)
{
    int room = type.kind == ObjectKind::Infantry ? infantryPerCell : 1;
    forEachUnitIn(world, cell, [&](const Entity& other) {
        room -= other.is(ObjectKind::Infantry) ? 1 : infantryPerCell;
    });
    return room > 0 && !buildingAt(world, cell) && world.ground.isPassable(cell, type.locomotion);
}

/// On that cell, or on one of eight rays from it.
std::optional<Cell> placeToStand(World& world, const ObjectType& type, Cell centre)
{
    if (hasRoomFor(world, type, centre))
        return centre;
    for (int distance = 1; distance <= farthestPlacing; ++distance) {
        const int first = world.random.between(0, 7);
        for (int turn = 0; turn < 8; ++turn) {
            const Cell step = neighbourOf({}, first + turn);
            const Cell cell =
                clampedTo(world.bounds(), centre.moved(step.x * distance, step.y * distance));
            if (hasRoomFor(world, type, cell))
                return cell;
        }
    }
    return std::nullopt;
}

void placeStartingUnit(Sim sim, const ObjectType& type, HouseId house, Cell near, Order order)
{
    World& world = sim.world;
    const auto cell = placeToStand(world, type, near);
    if (Entity* unit =
            cell ? create(sim, type, house, standingPoint(world, type, *cell, centreOf(*cell)))
                 : nullptr)
        unit->order = order;
}

/// The map gives each its money, level and forces. The others stand idle unless they are played.
void seatCoopPlayers(World& world, const WorldOptions& options)
{
    for (House& house : world.houses) {
        const int seat = house.id.value - firstSeat.value;
        if (!isSeat(house.id))
            continue;
        house.isAbsent = seat >= options.players && house.id != world.player;
        house.human = !house.isAbsent;
        if (seat < std::ssize(options.countries) && world.hasHouse(options.countries[seat]))
            house.actsLike = options.countries[seat];
        else if (house.actsLike == house.id)
            house.actsLike = world.tuning->economy.sides.allied;
    }
}

/// The sides alternate along the seats, and move on by one seat with each seed.
HouseId countryInTurn(const Sides& sides, int seat, const WorldOptions& options)
{
    const auto players = static_cast<std::uint64_t>(std::max(2, options.players));
    return (seat + options.seed) % players % 2 != 0 ? sides.allied : sides.soviet;
}

void allyByStarts(World& world, const std::vector<Cell>& starts)
{
    std::vector<std::pair<HouseId, WaypointId>> taken;
    for (const Waypoint& start : startsOf(*world.scenario)) {
        const auto seat = std::ranges::find(starts, start.cell) - starts.begin();
        if (seat < std::ssize(world.economy.seats))
            taken.emplace_back(world.economy.seats[seat], start.id);
    }
    for (const auto& [house, start] : taken) {
        for (const auto& [other, otherStart] : taken) {
            if (startAsAllies(*world.scenario, start, otherStart))
                world.house(house).allies |= 1U << other.value;
        }
    }
}

} // namespace

void seatPlayers(World& world, const WorldOptions& options)
{
    if (!world.isSkirmish())
        return seatCoopPlayers(world, options);
    const EconomyFigures& figures = world.tuning->economy;
    const int money = Figures(world.rules->figures, "MultiplayerDefaults").integer("Money", 10'000);
    for (int seat = 0; seat < std::max(1, options.players); ++seat) {
        const HouseId id{firstSeat.value + seat};
        if (!world.hasHouse(id))
            break;
        House& house = world.house(id);
        house.human &= !options.computers;
        if (seat < std::ssize(options.countries) && world.hasHouse(options.countries[seat]))
            house.actsLike = options.countries[seat];
        else if (options.computers)
            house.actsLike = countryInTurn(figures.sides, seat, options);
        else
            house.actsLike = house.human || world.random.chance(50) ? figures.sides.allied
                                                                    : figures.sides.soviet;
        house.techLevel = figures.skirmishLevel;
        house.iq = house.human ? 0 : world.tuning->highestIq;
        house.producing = !house.human;
        house.cash = 0;
        earn(house, money);
        world.economy.seats.push_back(id);
    }
    world.economy.seatsAtStart = static_cast<int>(world.economy.seats.size());
}

void deployPlayers(Sim sim, const WorldOptions& options)
{
    World& world = sim.world;
    const EconomyFigures& figures = world.tuning->economy;
    const std::vector<Cell> starts = chooseStarts(world, options);
    allyByStarts(world, starts);
    for (size_t seat = 0; seat < world.economy.seats.size(); ++seat) {
        const House& house = world.house(world.economy.seats[seat]);
        const bool soviet = std::ranges::count(figures.sides.withSovietLots, house.actsLike) > 0;
        placeStartingUnit(sim, *world.tuning->typeFor(TypeRole::Mcv), house.id, starts[seat],
                          Order::Guard);
        for (const StartingLot& lot : figures.lots) {
            const Cell camp = drawCellNear(world, starts[seat], spreadOfLots);
            for (const ObjectType* type : soviet ? lot.soviet : lot.allied)
                placeStartingUnit(sim, *type, house.id, camp,
                                  house.human ? Order::Guard : Order::AreaGuard);
        }
    }
}

void checkForDefeat(World& world, const House& house)
{
    const Presence& presence = house.presence;
    if (world.frame > world.firstFrame && presence.buildings == 0 && !presence.infantry
        && !presence.ships && !presence.aircraft
        && house.owned[static_cast<size_t>(ObjectKind::Vehicle)] == 0)
        std::erase(world.economy.seats, house.id);
}

std::optional<bool> hasPlayerWonSkirmish(const World& world)
{
    const std::vector<HouseId>& seats = world.economy.seats;
    if (std::ssize(seats) == world.economy.seatsAtStart)
        return std::nullopt;
    if (std::ranges::count(seats, world.player) == 0
        && (seats.empty() || !world.hasHouse(world.player) || world.house(world.player).human))
        return false;
    const auto isUnopposed = [&](HouseId house) {
        return std::ranges::all_of(
            seats, [&](HouseId other) { return world.house(house).isAlliedTo(other); });
    };
    if (isUnopposed(world.player))
        return true;
    return !world.house(world.player).human && isUnopposed(seats.front()) ? std::optional(false)
                                                                          : std::nullopt;
}

} // namespace sortie
