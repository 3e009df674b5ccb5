#include "core/model/tr.h"
#include "core/world/combat/posture.h"
#include "core/world/combat/weapons.h"
#include "core/world/frame.h"
#include "core/world/map/occupancy.h"
#include "core/world/teams/manoeuvres.h"
#include "core/world/teams/roster.h"
#include "core/world/teams/script.h"
#include "core/world/units/routes.h"

namespace sortie {
namespace {

/// How long reinforcements may stand outside the bounds before the log says so.
constexpr int framesUntilStuck = framesPerMinute;

void recount(World& world, LiveTeam& team)
{
    const int size = fullSizeOf(world, *team.type);
    const int present = static_cast<int>(team.members.size());
    const bool wasWeak = team.weak;
    team.changed = false;
    team.recruitedAt = -1;
    world.house(team.type->house).agenda.wishedUnder.reset();
    team.full = present > 0 && present == size;
    team.hasBeenFull |= team.full;
    if (present == 0)
        team.weak = true;
    else if (team.type->reinforceable)
        team.weak = size > 2 ? present <= size / 3 : present < size;
    else
        team.weak = !team.hasBeenFull;
    team.regrouping |= wasWeak != team.weak;
}

/// An open cell two or three from a building, on the side from which the team comes.
std::optional<Cell> shelterBy(const World& world, const Entity& leader, Cell from, Cell building)
{
    const int corner = directionBetween(from, building) + 3;
    const bool diagonal = corner % 2 != 0;
    for (const int reach : {2, 3}) {
        Cell cell =
            building.moved(compassSteps[corner & 7].x * reach, compassSteps[corner & 7].y * reach);
        for (int step = 0; step < 2 * reach; ++step) {
            cell = neighbourOf(cell, corner + (diagonal ? 3 : step < reach ? 2 : 4));
            if (hasRoomIn(world, leader, cell))
                return cell;
        }
    }
    return std::nullopt;
}

/// It makes for an unarmed building that is near and safe, and best of all a depot.
void fallBack(World& world, LiveTeam& team)
{
    team.running = false;
    team.step = -1;
    updateCentre(world, team);
    const Entity* leader = leaderOf(world, team);
    if (!leader || !team.centre)
        return;
    const ThreatMap threats = threatsTo(world, team.type->house);
    Cell refuge = cellOf(*team.centre);
    std::optional<std::int64_t> least;
    for (const Entity& building : world.entities) {
        if (!building.is(ObjectKind::Building) || building.house != team.type->house
            || !building.isActive() || factsOf(world, building).primary)
            continue;
        const Cell middle = middleCellOf(world, building);
        const std::int64_t cost = std::int64_t{distanceBetween(building.centre(), *team.centre)}
                                  * (std::max(1, threats.at(middle)) + 1)
                                  / (roleOf(world, building) == TypeRole::Depot ? 2 : 1);
        if (least && cost >= *least)
            continue;
        if (const auto shelter = shelterBy(world, *leader, cellOf(*team.centre), middle)) {
            least = cost;
            refuge = *shelter;
        }
    }
    team.target = {noEntity, refuge};
    moveTogether(world, team, false);
}

void setOut(World& world, LiveTeam& team)
{
    team.running = team.hasBeenFull = team.stepDone = true;
    team.weak = false;
    team.nextStep = 0;
    for (const EntityId id : team.members) {
        Entity& member = *world.entities.find(id);
        member.mind.joinedUp |= team.regrouping || team.reinforcement;
        if (member.is(ObjectKind::Infantry) && member.isActive())
            gesture(world, member);
    }
}

void reportMembersOutside(Sim sim, const LiveTeam& team, const QString& sentence)
{
    int outside = 0;
    forEachMember(sim.world, team, [&](const Entity& member) {
        outside += member.hasBeenInside || member.is(ObjectKind::Aircraft)
                       ? 0
                       : 1 + static_cast<int>(member.cargo.size());
    });
    if (outside > 0) {
        sim.listener.remark(
            sentence.arg(sim.world.scenario->shown(team.type->name), QString::number(outside)),
            team.type->id);
    }
}

void endIfEmpty(Sim sim, LiveTeam& team)
{
    if (!team.members.empty() || !team.hasBeenFull)
        return;
    if (team.leftMap)
        sim.listener.teamLeftMap(team);
    dissolve(sim, team);
}

void forgetLostTargets(const World& world, LiveTeam& team)
{
    for (Target* target : {&team.stepTarget, &team.target}) {
        const Entity* entity =
            target->entity == noEntity ? nullptr : world.entities.find(target->entity);
        if (!target->cell && (!entity || !entity->isActive() || entity->isCloaked()))
            *target = {};
    }
    if (!team.target)
        team.target = team.stepTarget;
}

void followScript(Sim sim, LiveTeam& team)
{
    World& world = sim.world;
    if (team.running && !team.regrouping && std::exchange(team.stepDone, false)
        && !beginNextStep(sim, team)) {
        reportMembersOutside(
            sim, team,
            Tr::tr("The script of team %1 ended before it had brought everybody onto "
                   "the map. Left outside: %2."));
        dissolve(sim, team);
    }
    if (team.members.empty())
        return;
    forgetLostTargets(world, team);
    if (!team.running)
        moveTogether(world, team, false);
    else if (team.regrouping || team.weak)
        team.regrouping = !regroup(world, team);
    else
        team.stepDone = runStep(sim, team);
}

void takeTeamTurn(Sim sim, LiveTeam& team)
{
    World& world = sim.world;
    if (world.frame < team.suspendedUntil)
        return;
    if (team.changed)
        recount(world, team);
    endIfEmpty(sim, team);
    if (team.ended)
        return;
    if (team.running && team.weak) {
        fallBack(world, team);
        return;
    }
    if (!team.running && (team.full || team.reinforcement))
        setOut(world, team);
    if (team.running || team.regrouping || !team.centre)
        updateCentre(world, team);
    const bool wantsMore = !team.running || (!team.full && team.type->reinforceable);
    // In a skirmish no team recruits.
    if (wantsMore && !world.isSkirmish()
        && !(team.hasBeenFull && world.house(team.type->house).human))
        recruit(sim, team);
    forEachMember(world, team, [&](const Entity& member) {
        team.leftMap |= member.is(ObjectKind::Infantry) && member.hasBeenInside;
    });
    if (team.reinforcement && world.frame == team.createdAt + framesUntilStuck) {
        reportMembersOutside(
            sim, team,
            Tr::tr("After a minute, team %1 has found no way in, or no step has led it "
                   "in. Still outside the map: %2."));
    }
    if (!team.ended)
        followScript(sim, team);
}

} // namespace

void stepTeams(Sim sim)
{
    // The game's list closes up when a team dissolves in its own turn, so the next misses a frame.
    bool skip = false;
    const int newest = sim.world.lastTeamId + 100;
    for (LiveTeam& team : sim.world.teams) {
        if (team.ended || std::exchange(skip, false))
            continue;
        // Teams that found teams through their triggers could otherwise go on for ever.
        if (team.id.value > newest)
            break;
        takeTeamTurn(sim, team);
        skip = team.ended;
    }
}

} // namespace sortie
