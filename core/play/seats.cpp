#include "core/play/seats.h"

#include "core/model/tr.h"
#include "core/rules/starts.h"

#include <algorithm>

namespace sortie {

bool hasSeats(const Scenario& scenario, const Rules& rules)
{
    return scenario.settings.multiplayer && rules.has(Feature::Skirmish);
}

PlayOptions withEveryStartTaken(PlayOptions options, const Scenario& scenario)
{
    if (!options.players && !startsOf(scenario).empty())
        options.players = std::max({playersOf(scenario), static_cast<int>(options.starts.size()),
                                    static_cast<int>(options.countries.size())});
    return options;
}

Result<void> checkSeats(const PlayOptions& options, const Scenario& scenario, const Rules& rules)
{
    if (options.computers && !rules.has(Feature::Production))
        return Error{Tr::tr("Sortie simulates no computer player for this game.")};
    const auto chosen = std::max(std::ssize(options.starts), std::ssize(options.countries));
    if (chosen > 0 && !hasSeats(scenario, rules))
        return Error{Tr::tr("Only a skirmish map has starts and countries to choose.")};
    if (chosen > options.players.value_or(startWaypointCount))
        return Error{Tr::tr("There are more starts or countries than players.")};
    constexpr int countryCount = 8; // The game's: its first houses.
    for (const HouseId country : options.countries) {
        if (const HouseType* house = rules.findHouse(country);
            house && country.value >= countryCount)
            return Error{Tr::tr("%1 is not a country.").arg(house->key)};
    }
    for (const WaypointId start : options.starts) {
        if (!scenario.waypoints.contains(start))
            return Error{Tr::tr("There is no waypoint %1 to start at.").arg(start.value)};
        if (std::ranges::count(options.starts, start) > 1)
            return Error{Tr::tr("Two players cannot share %1 (waypoint %2).")
                             .arg(startName(start), QString::number(start.value))};
    }
    return {};
}

Result<void> checkPlayedHouse(const PlayOptions& options, const Scenario& scenario,
                              const Rules& rules)
{
    const HouseType* house = options.playedHouse ? rules.findHouse(*options.playedHouse) : nullptr;
    const HouseType* first = rules.findHouse(firstSeat);
    const int players =
        withEveryStartTaken(options, scenario).players.value_or(playersOf(scenario));
    if (!house || !first || !hasSeats(scenario, rules) || !scenario.settings.isSkirmish()
        || (isSeat(house->id) && house->id.value < firstSeat.value + players))
        return {};
    return Error{Tr::tr("%1 is none of the %2 players, and gets no start. Player 1 is %3.")
                     .arg(house->key, QString::number(players), first->key)};
}

} // namespace sortie
