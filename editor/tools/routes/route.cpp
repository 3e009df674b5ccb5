#include "editor/tools/routes/route.h"

#include "core/model/references.h"
#include "core/rules/vocabulary/event_words.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"

namespace sortie {
namespace {

bool isStartedBy(EventAction action, const Team& team, const Scenario& scenario)
{
    return std::ranges::any_of(scenario.triggers, [&](const Trigger& trigger) {
        return std::ranges::any_of(clausesOf(trigger), [&](const Clause* clause) {
            return clause->is(action) && clause->get<TeamId>() && *clause->get<TeamId>() == team.id;
        });
    });
}

/// A team that nothing starts yet is taken for a reinforcement.
bool isMadeOfRecruits(const Team& team, const Scenario& scenario)
{
    return (team.max > 0 || isStartedBy(EventAction::CreateTeam, team, scenario))
           && !isStartedBy(EventAction::Reinforce, team, scenario);
}

/// Infantry step out of a building or a transport that is at their origin or next to it.
bool stepsOutAt(Cell origin, FloorId floor, const Team& team, const Scenario& scenario,
                const Rules& rules)
{
    const auto isInfantry = [&](const TeamMember& member) {
        const ObjectType* type = rules.findType(member.type);
        return type && type->kind == ObjectKind::Infantry;
    };
    const CellRect around = rectOf(origin).grown(1);
    const auto holdsThem = [&](const PlacedObject& object) {
        const ObjectType* type = object.floor == floor ? rules.findType(object.type) : nullptr;
        return type
               && (type->kind == ObjectKind::Building
                   || (type->kind == ObjectKind::Vehicle && type->passengers > 0))
               && std::ranges::any_of(type->footprint, [&](Cell part) {
                      return around.contains(object.cell().moved(part.x, part.y));
                  });
    };
    return !team.members.empty() && std::ranges::all_of(team.members, isInfantry)
           && std::ranges::any_of(scenario.objects, holdsThem);
}

std::vector<RouteStop> stopsOf(const Team& team, const Scenario& scenario, FloorId floor)
{
    std::vector<RouteStop> stops;
    for (int step = 0; const Clause& clause : team.script) {
        const auto* id = clause.get<WaypointId>();
        const Waypoint* waypoint = id ? scenario.waypoints.find(*id) : nullptr;
        if (waypoint && waypoint->floor == floor)
            stops.push_back({step, waypoint->cell, *id,
                             clause.is(TeamStep::AttackWaypoint) || clause.is(TeamStep::Spy)});
        else if (const auto* cell = clause.get<Cell>())
            stops.push_back({step, *cell});
        ++step;
    }
    return stops;
}

/// Who travels during that step: a transport until it unloads, and then its passengers.
const ObjectType* travellerAt(int step, const Team& team, const Rules& rules)
{
    const bool unloaded =
        std::any_of(team.script.begin(), team.script.begin() + step,
                    [](const Clause& clause) { return clause.is(TeamStep::Unload); });
    const ObjectType* traveller = nullptr;
    for (const TeamMember& member : team.members) {
        const ObjectType* type = rules.findType(member.type);
        if (type && type->isMobile() && (!traveller || (type->passengers > 0) != unloaded))
            traveller = type;
    }
    return traveller;
}

RouteLeg legBetween(Cell from, const RouteStop& to, const Team& team, const ObjectType* traveller,
                    const RouteSurvey& survey)
{
    const Ground& ground = survey.ground();
    const bool walks = traveller && traveller->locomotion != Locomotion::Winged;
    if (!walks || from == to.cell || !ground.rect().contains(from)
        || !ground.rect().contains(to.cell))
        return {{from, to.cell}};
    Journey journey = survey.journey(team, *traveller, from, to.cell);
    if (journey.cells.back() != to.cell)
        journey.cells.push_back(to.cell);
    // A target is shot from afar, and a landing craft only has to come close to the shore.
    const bool mustArrive = !to.attacks && ground.isPassable(from, traveller->locomotion)
                            && ground.isPassable(to.cell, traveller->locomotion);
    return {std::move(journey.cells),
            mustArrive && !journey.arrives ? RouteLeg::Kind::Blocked : RouteLeg::Kind::Way};
}

void addLegs(Route& route, const Team& team, const RouteSurvey& survey, const Rules& rules)
{
    std::optional<Cell> at = route.entry ? route.entry->cell : route.origin;
    auto stop = route.stops.begin();
    for (int step = 0; step < std::ssize(team.script); ++step) {
        const Clause& clause = team.script[static_cast<size_t>(step)];
        if (stop != route.stops.end() && stop->step == step) {
            if (at)
                route.legs.push_back(
                    legBetween(*at, *stop, team, travellerAt(step, team, rules), survey));
            at = stop++->cell;
        } else if (clause.is(TeamStep::Jump) && at) {
            const auto next = std::ranges::find_if(
                route.stops, [&](const RouteStop& each) { return each.step >= clause.number(); });
            if (next != route.stops.end())
                route.legs.push_back({{*at, next->cell}, RouteLeg::Kind::Loop});
        }
    }
}

} // namespace

Routes::Routes(MapWorkbench& workbench) : QObject(&workbench), m_workbench(workbench) {}

void Routes::forgetWhatChanged()
{
    const Project& now = m_workbench.document()->project();
    if (m_rules != now.rules || m_scenario.theater != now.scenario.theater
        || m_scenario.floors != now.scenario.floors || m_scenario.objects != now.scenario.objects
        || m_scenario.houses != now.scenario.houses)
        m_surveys.clear();
    if (m_surveys.empty() || m_scenario != now.scenario)
        m_routes.clear();
    m_scenario = now.scenario;
    m_rules = now.rules;
}

const Route& Routes::route(TeamId id)
{
    forgetWhatChanged();
    const auto [place, isNew] = m_routes.try_emplace(id);
    Route& route = place->second;
    if (!isNew)
        return route;

    const Team& team = m_scenario.teams[id];
    const Waypoint* origin = team.origin ? m_scenario.waypoints.find(*team.origin) : nullptr;
    route.floor = origin ? origin->floor : m_scenario.firstFloor().id;
    const RouteSurvey& survey =
        m_surveys.try_emplace(route.floor, m_scenario, m_rules, route.floor).first->second;
    if (origin)
        route.origin = origin->cell;
    route.recruited = isMadeOfRecruits(team, m_scenario);
    if (!route.recruited
        && !(origin && stepsOutAt(origin->cell, route.floor, team, m_scenario, *m_rules)))
        route.entry = entryOf(team, m_scenario, *m_rules, survey.ground());
    route.stops = stopsOf(team, m_scenario, route.floor);
    addLegs(route, team, survey, *m_rules);
    return route;
}

} // namespace sortie
