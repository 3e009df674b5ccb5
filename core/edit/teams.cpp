#include "core/edit/teams.h"

#include "core/edit/clauses.h"
#include "core/edit/names.h"
#include "core/edit/places.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie {

TeamId addTeam(Scenario& scenario, Team team)
{
    team.name = unusedName(scenario.teams, team.name.isEmpty() ? Text{"team1"} : team.name);
    return scenario.teams.add(std::move(team));
}

TeamId addDefaultTeam(Scenario& scenario)
{
    Team team;
    team.house = scenario.settings.player;
    return addTeam(scenario, team);
}

void addMember(Team& team, const TypeName& type)
{
    const auto row = std::ranges::find(team.members, type, &TeamMember::type);
    if (row == team.members.end())
        team.members.push_back({type});
    else
        ++row->count;
}

Result<void> extendRoute(Scenario& scenario, const Rules& rules, TeamId id, FloorId floor,
                         Cell cell)
{
    if (!canGoToFloor(scenario.teams[id], floor, scenario))
        return Error{Tr::tr("A team stays on the floor of its origin.")};
    const std::optional<WaypointId> present = waypointAt(scenario, floor, cell);
    const Result<WaypointId> waypoint = present ? *present : freeWaypoint(scenario, rules);
    if (!waypoint)
        return waypoint.error();
    putWaypoint(scenario, *waypoint, floor, cell);

    Team& team = scenario.teams.edit(id);
    if (!team.origin && team.script.empty())
        team.origin = *waypoint;
    const bool endsForGood =
        !team.script.empty()
        && (team.script.back().is(TeamStep::Jump) || team.script.back().is(TeamStep::Do));
    insertClause(team.script, static_cast<int>(team.script.size()) - (endsForGood ? 1 : 0),
                 {TeamStep::Move, {*waypoint}});
    return {};
}

TeamLoad loadOf(const Team& team, const Rules& rules)
{
    TeamLoad load;
    for (const TeamMember& member : team.members) {
        const ObjectType* type = rules.findType(member.type);
        const int count = std::clamp(member.count, 0, 9999);
        if (type && type->passengers > 0 && count > 0) {
            load.transports += count;
            load.seats = type->passengers;
        } else if (type) {
            load.passengers += count;
        }
    }
    return load;
}

bool canGoToFloor(const Team& team, FloorId floor, const Scenario& scenario)
{
    const Waypoint* origin = team.origin ? scenario.waypoints.find(*team.origin) : nullptr;
    return !origin || origin->floor == floor;
}

} // namespace sortie
