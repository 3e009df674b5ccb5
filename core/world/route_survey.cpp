#include "core/world/route_survey.h"

#include "core/world/frame.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/teams/manoeuvres.h"
#include "core/world/teams/roster.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

// Sortie's own limits, past which it counts as stuck or as going in circles.
constexpr int longestStandstill = framesPerMinute / 2;
constexpr int longestJourney = 60 * framesPerMinute;
constexpr int mostVisitsToACell = 4;

/// Makes the team's members, so that it dares what the whole team would. Answers the one that goes.
Entity* sendScout(Sim sim, LiveTeam& team, const ObjectType& mover, Cell from)
{
    constexpr int mostOfAType = 100;
    World& world = sim.world;
    world.population = {};
    Entity* scout = makeEntity(world, mover, team.type->house);
    if (!scout)
        return nullptr;
    joinTeam(sim, team, *scout);
    for (const TeamMember& line : team.type->members) {
        const ObjectType* type = world.rules->findType(line.type);
        const int others = std::min(line.count, mostOfAType) - (type == &mover ? 1 : 0);
        for (int made = 0; type && team.type->avoidsThreats && made < others; ++made) {
            if (Entity* member = makeEntity(world, *type, team.type->house))
                joinTeam(sim, team, *member);
        }
    }
    scout->invincible = true;
    putOnMap(sim, *scout, centreOf(from));
    return scout;
}

void removeObstacle(Sim sim, Entity& scout)
{
    if (Entity* enemy = sim.world.entities.find(scout.target.entity))
        remove(sim, *enemy);
    else if (scout.target.cell)
        removeWall(sim.world, *scout.target.cell);
    scout.target = {};
}

/// Answers false when it has been there too often.
bool noteStep(std::vector<Cell>& cells, const Motion& motion)
{
    const Cell end = cellOf(*motion.stepEnd);
    if (end == cells.back())
        return true;
    if (const auto& leg = motion.leg; leg && stepsBetween(cells.back(), end) > 1)
        cells.push_back(neighbourOf(end, leg->exit + 4));
    cells.push_back(end);
    return std::ranges::count(cells, end) < mostVisitsToACell;
}

} // namespace

RouteSurvey::RouteSurvey(const Scenario& scenario, SharedRules rules, FloorId floor)
    : m_world(loadWorld(scenario, std::move(rules), {.floor = floor}))
{
    m_world.allRevealed = true;
}

Journey RouteSurvey::journey(const Team& team, const ObjectType& mover, Cell from, Cell to) const
{
    World world = m_world;
    Listener nobody;
    const Sim sim{world, nobody};
    Journey journey{{from}};
    // A recruit that stands at the start is the one that sets off.
    for (Entity* unit : unitsIn(world, from))
        remove(sim, *unit);
    LiveTeam* live = foundTeam(sim, team);
    Entity* scout = live ? sendScout(sim, *live, mover, from) : nullptr;
    if (!scout)
        return journey;
    scout->loaner = !world.bounds().contains(to);
    const bool taken = world.bounds().contains(to) && !hasRoomIn(world, *scout, to);
    const Cell goal = taken ? nearbyCell(world, to, {mover.locomotion}).value_or(to) : to;
    live->target = {noEntity, goal};

    std::vector<Entity*> astir{scout};
    for (int movedAt = world.frame; scout->isActive() && world.frame - movedAt < longestStandstill;
         ++world.frame) {
        if (moveTogether(world, *live, false) || world.frame > longestJourney)
            break;
        // Only those whom it asks for room ever move, and they stand near it.
        if (!scout->motion.stepEnd) {
            forEachNear(world, scout->cell(), 3, ~0U, [&](Entity& other) {
                if (other.isMoving() && other.kind() <= ObjectKind::Ship
                    && std::ranges::find(astir, &other) == astir.end())
                    astir.push_back(&other);
            });
        }
        const Point before = scout->position;
        for (Entity* unit : astir) {
            if (!unit->motion.stepEnd)
                takeUpOrder(world, *unit);
            if (unit->isActive())
                advanceOverGround(sim, *unit);
        }
        if (scout->target)
            removeObstacle(sim, *scout);
        if (scout->motion.stepEnd && !noteStep(journey.cells, scout->motion))
            break;
        movedAt = scout->position != before ? world.frame : movedAt;
    }
    journey.arrives = distanceToPlace(world, *scout, centreOf(goal)) <= world.tuning->stray;
    return journey;
}

} // namespace sortie
