#include "core/analysis/trials/standings.h"

#include "core/rules/starts.h"
#include "core/world/compass.h"
#include "core/world/tuning.h"
#include "core/world/world.h"

namespace sortie::trials {
namespace {

/// The one on which its first vehicle was put, or beside which if there was no room.
std::optional<WaypointId> startTakenBy(HouseId house, const Session& session)
{
    constexpr int nearEnough = 4;
    const World& world = session.world();
    const auto first = std::ranges::find_if(world.entities, [&](const Entity& entity) {
        return entity.house == house && std::holds_alternative<HouseOrigin>(entity.origin);
    });
    const std::vector<Waypoint> starts = startsOf(session.scenario());
    if (first == world.entities.end() || starts.empty())
        return std::nullopt;
    const auto distance = [&](const Waypoint& start) {
        return stepsBetween(start.cell, first->cell());
    };
    const Waypoint nearest = std::ranges::min(starts, {}, distance);
    return distance(nearest) <= nearEnough ? std::optional(nearest.id) : std::nullopt;
}

bool areAllies(const World& world, HouseId a, HouseId b)
{
    return world.house(a).isAlliedTo(b) && world.house(b).isAlliedTo(a);
}

Lead leadAmong(const std::vector<HouseId>& houses, HouseId own, const World& world)
{
    const auto buildingsOfSide = [&](HouseId house) {
        int sum = 0;
        for (const HouseId other : houses) {
            if (areAllies(world, house, other))
                sum += world.house(other).owned[static_cast<size_t>(ObjectKind::Building)];
        }
        return sum;
    };
    const HouseId leader = std::ranges::max(houses, {}, buildingsOfSide);
    const bool isTied = std::ranges::any_of(houses, [&](HouseId other) {
        return !areAllies(world, leader, other)
               && buildingsOfSide(other) == buildingsOfSide(leader);
    });
    return isTied ? Lead::Level : areAllies(world, leader, own) ? Lead::Ahead : Lead::Behind;
}

Ending endingOfSeat(HouseId house, Ending players, const World& world)
{
    const std::vector<HouseId>& left = world.economy.seats;
    const auto isFriend = [&](HouseId other) { return areAllies(world, house, other); };
    if (players == Ending::Drawn || (players != Ending::Unfinished && isFriend(world.player)))
        return players;
    if (players == Ending::Won || std::ranges::none_of(left, isFriend))
        return Ending::Lost;
    const bool hasNoRival = std::ranges::all_of(left, [&](HouseId other) {
        return isFriend(other) || areAllies(world, world.player, other);
    });
    return players == Ending::Lost && hasNoRival ? Ending::Won : Ending::Unfinished;
}

} // namespace

std::vector<Seat> seatsOf(const Session& session)
{
    const std::vector<WaypointId>& chosen = session.state().options().starts;
    std::vector<Seat> seats;
    for (const HouseId house : session.world().economy.seats) {
        seats.push_back(
            {house, session.world().house(house).actsLike,
             seats.size() < chosen.size() ? chosen[seats.size()] : startTakenBy(house, session)});
    }
    return seats;
}

int sidesOf(const std::vector<Seat>& seats, const World& world)
{
    return static_cast<int>(std::ranges::count_if(seats, [&](const Seat& seat) {
        return std::ranges::none_of(seats, [&](const Seat& other) {
            return other.house < seat.house && areAllies(world, seat.house, other.house);
        });
    }));
}

void noteStandings(RunRecord& record, const Session& session)
{
    const World& world = session.world();
    record.ending =
        session.outcome() ? static_cast<Ending>(*session.outcome()) : Ending::Unfinished;
    record.lastFrame = session.frame();
    if (!world.hasHouse(world.player))
        return;

    std::vector<HouseId> rivals{world.player};
    for (const House& house : world.houses) {
        const bool takesPart = record.seats.empty()
                                   ? house.id != world.tuning->economy.sides.civilian
                                   : std::ranges::count(record.seats, house.id, &Seat::house) > 0;
        if (takesPart && house.id != world.player)
            rivals.push_back(house.id);
    }
    record.lead = leadAmong(rivals, world.player, world);
    for (Seat& seat : record.seats) {
        seat.ending = endingOfSeat(seat.house, record.ending, world);
        seat.lead = leadAmong(rivals, seat.house, world);
    }
}

} // namespace sortie::trials
