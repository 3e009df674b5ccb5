#include "core/world/teams/script.h"

#include "core/rules/vocabulary/event_words.h"
#include "core/world/combat/targets.h"
#include "core/world/commands.h"
#include "core/world/houses/chronoshift.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/teams/formation.h"
#include "core/world/teams/manoeuvres.h"
#include "core/world/teams/roster.h"
#include "core/world/units/deploying.h"
#include "core/world/units/entering.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

const Clause* stepAt(const LiveTeam& team, int position)
{
    const Clauses& script = team.type->script;
    return position >= 0 && position < std::ssize(script) ? &script[position] : nullptr;
}

bool isStep(const LiveTeam& team, int position, TeamStep kind)
{
    const Clause* step = stepAt(team, position);
    return step && step->is(kind);
}

Target placeOf(const World& world, const Clause& step)
{
    if (const Cell* cell = step.get<Cell>())
        return {noEntity, *cell};
    const auto* waypoint = step.get<WaypointId>();
    return {noEntity, waypoint ? waypointCell(world, *waypoint) : std::nullopt};
}

/// The waypoint of a Move step, or a cell near it if the leader cannot stand there.
Target moveTargetOf(const World& world, const LiveTeam& team, const Clause& step)
{
    const Target place = placeOf(world, step);
    const Entity* leader = leaderOf(world, team);
    if (!place.cell || !leader || !world.bounds().contains(*place.cell)
        || leader->is(ObjectKind::Aircraft) || hasRoomIn(world, *leader, *place.cell))
        return place;
    const auto other = nearbyCell(world, *place.cell, {leader->type->locomotion});
    return other ? Target{noEntity, other} : place;
}

bool attackQuarry(World& world, LiveTeam& team, Quarry quarry)
{
    if (!team.stepTarget) {
        Entity& leader = *world.entities.find(leaderOf(world, team)->id);
        const Entity* best = bestOnTheMap(world, leader, quarry);
        leader.motion.shortSighted &= best != nullptr;
        if (!best)
            return true;
        // Where the best is what it has just killed, the team waits until that is gone.
        if (best->isAlive())
            setStepTarget(world, team, {best->id});
    }
    return attackTogether(world, team) && team.stepTarget;
}

bool patrol(World& world, LiveTeam& team, const Clause& step)
{
    if (!team.target)
        setStepTarget(world, team, placeOf(world, step));
    // The game drops the waypoint at every look round, so a patrol is slower than a move.
    if (world.frame % world.tuning->patrolScan == 0) {
        const EntityId enemy = bestTarget(world, *leaderOf(world, team), Scan::InRange);
        if (enemy == noEntity || enemy != team.stepTarget.entity
            || world.has(Feature::HabitsOfMoving))
            setStepTarget(world, team, {enemy});
    }
    return team.target.entity != noEntity ? attackTogether(world, team)
                                          : moveTogether(world, team, false);
}

bool follow(World& world, LiveTeam& team)
{
    const Entity& newest = *world.entities.find(team.members.back());
    const Entity* nearest = nullptr;
    const auto distanceTo = [&](const Entity& other) {
        return distanceBetween(newest.position, other.position);
    };
    // Of equals, the game takes a vehicle before a soldier before a ship, and then the older.
    const auto rank = [&](const Entity& other) {
        return std::tuple(distanceTo(other), other.is(ObjectKind::Ship),
                          other.is(ObjectKind::Infantry), other.id);
    };
    for (int reach = 4; !nearest && reach < 4096; reach *= 4) {
        forEachNear(world, newest.cell(), reach, ~0U, [&](const Entity& other) {
            if (other.kind() <= ObjectKind::Ship && other.team != team.id
                && world.house(other.house).isAlliedTo(newest.house)
                && distanceTo(other) <= reach * cellSpan
                && (!nearest || rank(other) < rank(*nearest)))
                nearest = &other;
        });
    }
    team.target = {nearest ? nearest->id : noEntity};
    return moveTogether(world, team, false);
}

bool unload(Sim sim, LiveTeam& team)
{
    World& world = sim.world;
    bool done = true;
    forEachMember(world, team, [&](Entity& member) {
        if (!joinUp(world, team, member))
            return;
        const TypeRole role = roleOf(world, member);
        const bool lays = canLayMine(world, member);
        if (!member.cargo.empty() || lays || role == TypeRole::MadTank) {
            done &= member.cargo.empty() && member.order == Order::Unload;
            if (member.order != Order::Unload)
                beginAfresh(world, member, Order::Unload);
        } else if (member.loaner) {
            leaveTeam(sim, member);
            beginAfresh(world, member, Order::Retreat);
        }
    });
    return done;
}

bool deploy(World& world, const LiveTeam& team)
{
    bool done = true;
    forEachMember(world, team, [&](Entity& member) {
        const TypeRole role = roleOf(world, member);
        const bool lays = canLayMine(world, member);
        if (joinUp(world, team, member) && (role == TypeRole::Mcv || lays)
            && member.order != Order::Unload) {
            beginAfresh(world, member, Order::Unload);
            done = false;
        }
    });
    return done;
}

bool load(World& world, const LiveTeam& team)
{
    const Entity* transport = nullptr;
    forEachMember(world, team, [&](const Entity& member) {
        if (!transport && member.type->passengers > 0)
            transport = &member;
    });
    Entity* next = nullptr;
    forEachMember(world, team, [&](Entity& member) {
        if (transport && &member != transport && joinUp(world, team, member)
            && (!next || member.order == Order::Enter))
            next = &member;
    });
    if (next && canEnter(world, *next, *transport))
        sendInto(world, *next, *transport);
    return !next;
}

void giveStandingOrder(World& world, const LiveTeam& team, Order order)
{
    forEachMember(world, team, [&](Entity& member) {
        if (!joinUp(world, team, member) || member.target || member.motion.destination)
            return;
        if (distanceToCentre(world, team, member) > 2 * world.tuning->stray)
            callBack(world, team, member);
        else if (member.order != order)
            giveOrder(world, member, order);
    });
}

bool infiltrate(Sim sim, LiveTeam& team)
{
    World& world = sim.world;
    if (const auto cell = team.stepTarget.cell) {
        if (const Entity* building = buildingAt(world, *cell)) {
            setStepTarget(world, team, {building->id});
        } else {
            bool jumped = false;
            forEachMember(world, team, [&](Entity& member) {
                if (roleOf(world, member) == TypeRole::ChronoTank && member.isActive()) {
                    jump(sim, member, *cell);
                    jumped = true;
                }
            });
            return jumped;
        }
    }
    return !team.stepTarget || attackTogether(world, team);
}

} // namespace

bool beginNextStep(Sim sim, LiveTeam& team)
{
    World& world = sim.world;
    team.step = team.nextStep;
    team.nextStep = team.step + 1;
    team.target = {};
    const Clause* step = stepAt(team, team.step);
    if (!step) {
        // Once it has been a reinforcement, a type with no script attacks its origin.
        if (team.step != 0 || !world.reinforcementsMade.contains(team.type->id))
            return false;
        setStepTarget(world, team, {noEntity, team.origin});
        return true;
    }
    setStepTarget(world, team,
                  step->is(TeamStep::Move) ? moveTargetOf(world, team, *step)
                                           : placeOf(world, *step));
    if (step->is(TeamStep::Guard)) {
        const auto units = static_cast<int>(std::clamp<std::int64_t>(step->number(), 0, 1'000'000));
        team.stepEndsAt = world.frame + units * framesPerTimeUnit;
    }
    sim.listener.stepBegan(team);
    return true;
}

bool runStep(Sim sim, LiveTeam& team)
{
    World& world = sim.world;
    const Clause* step = stepAt(team, team.step);
    const TeamStep* kind = step ? std::get_if<TeamStep>(&step->word) : nullptr;
    if (step && (!kind || !step->enabled))
        return true;
    switch (kind ? *kind : TeamStep::AttackWaypoint) {
    case TeamStep::Attack:
    case TeamStep::AttackTarget:
        return attackQuarry(world, team, static_cast<Quarry>(step->number()));
    case TeamStep::AttackWaypoint:
        return !team.stepTarget || attackTogether(world, team);
    case TeamStep::Formation:
        takeFormation(world, team, static_cast<int>(step->number()));
        return true;
    case TeamStep::Move:
    case TeamStep::MoveToCell:
        return moveTogether(world, team, isStep(team, team.step + 1, TeamStep::Move));
    case TeamStep::Guard:
        regroup(world, team);
        return world.frame >= team.stepEndsAt;
    case TeamStep::Jump:
        team.nextStep = static_cast<int>(std::clamp<std::int64_t>(step->number(), -1, 1'000'000));
        return true;
    case TeamStep::Unload:
        return unload(sim, team);
    case TeamStep::Deploy:
        return deploy(world, team);
    case TeamStep::Follow:
        return follow(world, team);
    case TeamStep::Do:
        giveStandingOrder(world, team, static_cast<Order>(step->number()));
        return false;
    case TeamStep::SetGlobal:
        if (const auto* global = step->get<VariableId>())
            sim.listener.teamSetsGlobal(team, *global);
        return true;
    case TeamStep::Invulnerable:
        for (const EntityId id : team.members)
            world.entities.find(id)->shieldedUntil = world.frame + world.tuning->curtainFrames;
        return true;
    case TeamStep::Load:
        return load(world, team);
    case TeamStep::Spy:
        return infiltrate(sim, team);
    case TeamStep::Patrol:
        return patrol(world, team, *step);
    }
    return false;
}

bool isLeavingWithTeam(const World& world, const Entity& unit)
{
    const LiveTeam* team = findTeam(world, unit.team);
    return team && team->running && isStep(*team, team->step, TeamStep::Move)
           && team->stepTarget.cell && !world.bounds().contains(*team->stepTarget.cell);
}

} // namespace sortie
