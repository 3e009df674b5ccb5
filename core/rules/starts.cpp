#include "core/rules/starts.h"

#include "core/model/tr.h"

#include <set>

namespace sortie {

bool isStart(const Scenario& scenario, WaypointId waypoint)
{
    return scenario.has(Feature::Skirmish) && scenario.settings.isSkirmish() && waypoint.value >= 0
           && waypoint.value < startWaypointCount;
}

std::vector<Waypoint> startsOf(const Scenario& scenario)
{
    std::vector<Waypoint> starts;
    for (const Waypoint& waypoint : scenario.waypoints) {
        if (isStart(scenario, waypoint.id)
            && std::ssize(starts) < scenario.settings.maxPlayers.value_or(startWaypointCount))
            starts.push_back(waypoint);
    }
    return starts;
}

QString startName(WaypointId start)
{
    return Tr::tr("Start %1").arg(start.value + 1);
}

std::optional<WaypointId> freeStart(const Scenario& scenario)
{
    for (WaypointId id; isStart(scenario, id); ++id.value) {
        if (!scenario.waypoints.contains(id))
            return id;
    }
    return std::nullopt;
}

int playersOf(const Scenario& scenario)
{
    if (!scenario.settings.isCoop())
        return std::max(2, static_cast<int>(startsOf(scenario).size()));
    if (scenario.settings.maxPlayers)
        return std::clamp(*scenario.settings.maxPlayers, 1, startWaypointCount);
    std::set<HouseId> fielded;
    for (const PlacedObject& object : scenario.objects)
        fielded.insert(object.house);
    for (const Team& team : scenario.teams)
        fielded.insert(team.house);
    int players = 1;
    while (players < startWaypointCount && fielded.contains({firstSeat.value + players}))
        ++players;
    return players;
}

bool startAsAllies(const Scenario& scenario, WaypointId a, WaypointId b)
{
    if (!scenario.has(Feature::StartTeams) || !isStart(scenario, a) || !isStart(scenario, b))
        return false;
    const auto letterOf = [&](WaypointId start) {
        return scenario.settings.startTeams.at(start.value).bytes.left(1);
    };
    return !letterOf(a).isEmpty() && letterOf(a) == letterOf(b);
}

} // namespace sortie
