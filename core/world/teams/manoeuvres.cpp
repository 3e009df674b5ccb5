#include "core/world/teams/manoeuvres.h"

#include "core/world/combat/weapons.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

enum class Formation : std::uint8_t {
    None,
    Tight,
    Loose,
    WedgeNorth,
    WedgeEast,
    WedgeSouth,
    WedgeWest,
    LineNorthSouth,
    LineEastWest,
};

bool takesPart(const Entity& member)
{
    return member.isActive() && (member.mind.joinedUp || member.is(ObjectKind::Aircraft));
}

Cell placeInFormation(const World& world, const Entity& member, Cell centre)
{
    if (!member.mind.inFormation)
        return centre;
    const CellRect bounds = world.bounds();
    const Cell place = centre.moved(member.mind.formationOffset.x, member.mind.formationOffset.y);
    return {std::max(bounds.x, std::min(place.x, bounds.right() - 1)),
            std::max(bounds.y, std::min(place.y, bounds.bottom() - 1))};
}

Cell offsetInFormation(Formation formation, int rank, int size)
{
    const int row = (rank + 1) / 2 * 2;
    const int across = rank % 2 == 0 ? row : -row;
    const int ahead = size / 2 - row;
    switch (formation) {
    case Formation::WedgeNorth:
        return {across, -ahead};
    case Formation::WedgeEast:
        return {ahead, across};
    case Formation::WedgeSouth:
        return {across, ahead};
    case Formation::WedgeWest:
        return {-ahead, across};
    case Formation::LineNorthSouth:
        return {0, 2 * rank - size / 2};
    case Formation::LineEastWest:
        return {2 * rank - size / 2, 0};
    default:
        return {};
    }
}

bool isShortOf(const World& world, const Entity& member, Point goal, bool passing)
{
    const bool aircraft = member.is(ObjectKind::Aircraft);
    if (aircraft && isFlying(member) && !passing && !member.has(Trait::FixedWing))
        return true;
    int stray = world.tuning->stray * (aircraft ? 3 : 1);
    if (member.has(Trait::Dog) && member.target)
        stray = member.type->guardRange;
    return distanceBetween(member.position, goal) > stray;
}

/// Answers whether the member has arrived.
bool moveMember(World& world, Entity& member, Point goal, bool chasing, bool passing)
{
    if (member.mind.inFormation && !chasing) {
        const Cell place = placeInFormation(world, member, cellOf(goal));
        const bool stuck = member.motion.failures > 1 && !member.isMoving();
        if (member.cell() != place && !stuck)
            sendTo(world, member, centreOf(place));
        return !member.isMoving();
    }
    if (isShortOf(world, member, goal, passing)) {
        const auto& destination = member.motion.destination;
        // An aircraft picks its own landing place, and a chaser need not replan at every step.
        const int slack = member.is(ObjectKind::Aircraft) ? 6 * cellSpan
                          : chasing ? distanceBetween(member.position, goal) / 4
                                    : 0;
        const bool onItsWay = destination && distanceBetween(*destination, goal) <= slack;
        sendTo(world, member, onItsWay ? *destination : goal);
        return false;
    }
    if (passing && member.is(ObjectKind::Aircraft))
        return true;
    if (member.order == Order::Move && !member.isMoving())
        goIdle(world, member);
    return !member.motion.destination;
}

} // namespace

const Entity* leaderOf(const World& world, const LiveTeam& team)
{
    for (auto id = team.members.rbegin(); id != team.members.rend(); ++id) {
        const Entity* member = world.entities.find(*id);
        if (takesPart(*member) && factsOf(world, *member).primary)
            return member;
    }
    return team.members.empty() ? nullptr : world.entities.find(team.members.back());
}

void updateCentre(World& world, LiveTeam& team)
{
    std::int64_t x = 0;
    std::int64_t y = 0;
    int count = 0;
    const Entity* some = nullptr;
    forEachMember(world, team, [&](const Entity& member) {
        if (!takesPart(member))
            return;
        x += member.position.x;
        y += member.position.y;
        ++count;
        some = some ? some : &member;
    });
    if (!some)
        return;
    const Point mean{static_cast<int>(x / count), static_cast<int>(y / count)};
    const bool usable = world.ground.isPassable(cellOf(mean), some->type->locomotion)
                        && world.occupants.at(cellOf(mean)).building == noEntity;
    team.centre = usable ? mean : some->position;
}

bool joinUp(World& world, const LiveTeam& team, Entity& member)
{
    if (!member.mind.joinedUp && team.centre) {
        if (distanceBetween(member.position, *team.centre) <= world.tuning->stray) {
            member.mind.joinedUp = true;
        } else if (!member.motion.destination) {
            member.target = {};
            sendTo(world, member, *team.centre);
        }
    }
    return takesPart(member);
}

void setStepTarget(World& world, LiveTeam& team, const Target& target)
{
    const Target old = team.stepTarget;
    forEachMember(world, team, [&](Entity& member) {
        const bool heading = old.cell && isHeadingFor(member, *old.cell);
        if (!old || (!heading && member.target != old))
            return;
        setOrder(world, member, Order::Guard);
        clearDestination(member);
        if (member.target == old)
            member.target = {};
    });
    if (team.target == old || !team.target)
        team.target = target;
    team.stepTarget = target;
}

void giveUpTarget(World& world, LiveTeam& team)
{
    setStepTarget(world, team, {});
    forEachMember(world, team, [](Entity& member) {
        member.target = {};
        member.motion.shortSighted = true;
    });
}

bool regroup(World& world, const LiveTeam& team)
{
    bool together = true;
    forEachMember(world, team, [&](Entity& member) {
        if (!joinUp(world, team, member) || !team.centre)
            return;
        const bool guardsArea = member.order == Order::AreaGuard;
        if (distanceBetween(member.position, *team.centre) > world.tuning->stray
            && !(guardsArea && member.target)) {
            if (!member.motion.destination) {
                sendTo(world, member, *team.centre);
                together &= member.mind.inFormation;
            }
        } else if (!guardsArea) {
            setOrder(world, member, Order::Guard);
            clearDestination(member);
        }
    });
    return together;
}

bool moveTogether(World& world, const LiveTeam& team, bool passing)
{
    const auto goal = aimPointOf(world, team.target);
    bool anybody = false;
    bool arrived = true;
    forEachMember(world, team, [&](Entity& member) {
        if (!goal || !joinUp(world, team, member) || member.order == Order::Unload) {
            arrived = false;
            return;
        }
        anybody = true;
        arrived &= moveMember(world, member, *goal, !team.target.cell, passing);
    });
    return anybody && arrived;
}

bool attackTogether(World& world, LiveTeam& team)
{
    const Entity* leader = leaderOf(world, team);
    if (team.target.cell && leader && !leader->is(ObjectKind::Aircraft)) {
        if (const EntityId there = entityAt(world, *team.target.cell); there != noEntity)
            team.target = {there};
        else if (!isBridge(world, *team.target.cell))
            team.target = {};
    }
    if (!team.target)
        return true;
    forEachMember(world, team, [&](Entity& member) {
        const bool entering = member.order == Order::Enter || member.order == Order::Capture
                              || member.order == Order::Sabotage;
        if (!joinUp(world, team, member) || (entering && !member.is(ObjectKind::Aircraft)))
            return;
        if (member.order != Order::Attack)
            beginAfresh(world, member, Order::Attack);
        const bool clearsTheWay = member.target && member.motion.waits > 0;
        if (member.target != team.target && !clearsTheWay && team.target.entity != member.id) {
            member.target = team.target;
            wake(member);
        }
    });
    return false;
}

void takeFormation(World& world, const LiveTeam& team, int formation)
{
    const auto shape = static_cast<Formation>(formation);
    if (shape == Formation::Loose || shape > Formation::LineEastWest)
        return;
    int slowest = 255;
    forEachMember(world, team,
                  [&](const Entity& member) { slowest = std::min(slowest, member.type->speed); });
    int rank = 0;
    forEachMember(world, team, [&](Entity& member) {
        member.mind.inFormation = shape != Formation::None;
        member.mind.formationOffset =
            offsetInFormation(shape, rank++, static_cast<int>(team.members.size()));
        member.motion.pace = member.mind.inFormation
                                 ? std::optional(FormationPace{slowest, member.type->locomotion})
                                 : std::nullopt;
    });
}

} // namespace sortie
