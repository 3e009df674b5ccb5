#include "core/world/teams/manoeuvres.h"

#include "core/world/combat/weapons.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/teams/formation.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// The game's figure: aircraft may stray that many times as far.
constexpr int aircraftLeeway = 3;

bool takesPart(const Entity& member)
{
    return member.isActive() && (member.mind.joinedUp || member.is(ObjectKind::Aircraft));
}

int distanceToTarget(const World& world, const Entity& member, const Target& target)
{
    if (const Entity* entity = world.entities.find(target.entity))
        return distanceToEntity(world, member, *entity);
    return distanceToPlace(world, member, centreOf(target.cell.value_or(Cell{})));
}

bool isBoundFor(const Entity& member, const Target& target)
{
    if (target.cell)
        return member.motion.quarry == noEntity && isHeadingFor(member, *target.cell);
    return member.motion.quarry == target.entity;
}

void steerToTarget(World& world, Entity& member, const Target& target, Point goal)
{
    const Entity* quarry = world.entities.find(target.entity);
    const auto& destination = member.motion.destination;
    if (world.has(Feature::HabitsOfMoving)) {
        if (quarry)
            pursue(world, member, *quarry);
        else
            steerTo(world, member, goal);
        return;
    }
    // A chaser need not replan at every step.
    const int slack = quarry ? distanceBetween(member.position, goal) / 4 : 0;
    if (!destination || distanceBetween(*destination, goal) > slack)
        steerTo(world, member, goal);
}

bool isShortOf(const World& world, Entity& member, const Target& target, bool passing)
{
    const bool aircraft = member.is(ObjectKind::Aircraft);
    if (aircraft && isFlying(member) && !passing && !member.has(Trait::FixedWing)
        && member.cell() != target.cell)
        return true;
    int stray = world.tuning->stray * (aircraft ? aircraftLeeway : 1);
    if (member.has(Trait::Dog) && member.target) {
        stray = member.type->guardRange;
        if (distanceToTarget(world, member, member.target) > stray)
            member.target = {};
    }
    return distanceToTarget(world, member, target) > stray;
}

/// In a formation nothing but its very cell will do. Answers whether it is there.
bool moveIntoPlace(World& world, Entity& member, Cell centre)
{
    const Cell place = placeInFormation(world, member, centre);
    const bool givesUp =
        !world.has(Feature::HabitsOfMoving) && member.motion.failures > 1 && !member.isMoving();
    if (givesUp)
        return true;
    if (member.cell() != place) {
        queueOrder(world, member, Order::Move);
        if (place != centre || !isHeadingFor(member, place))
            steerTo(world, member, centreOf(place));
        return false;
    }
    if (isHeadingFor(member, place) && place == centre)
        return false;
    queueOrder(world, member, Order::Guard);
    halt(world, member);
    return true;
}

/// Answers whether the member has arrived.
bool moveMember(World& world, Entity& member, const Target& target, Point goal, bool passing)
{
    const bool isShort = isShortOf(world, member, target, passing);
    if (member.motion.pace && target.cell)
        return moveIntoPlace(world, member, *target.cell);
    if (isShort) {
        queueOrder(world, member, Order::Move);
        if (!isBoundFor(member, target))
            steerToTarget(world, member, target, goal);
        return false;
    }
    if (member.order == Order::Move && !member.motion.destination)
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

bool hasRoomIn(const World& world, const Entity& member, Cell cell)
{
    return passageFor(world, member, cell) == Passage::Open
           && (member.is(ObjectKind::Infantry) || cell != member.cell()
               || !world.has(Feature::HabitsOfMoving));
}

void updateCentre(World& world, LiveTeam& team)
{
    std::int64_t x = 0;
    std::int64_t y = 0;
    int count = 0;
    const Entity* foremost = nullptr;
    int least = 0;
    forEachMember(world, team, [&](const Entity& member) {
        if (!takesPart(member))
            return;
        x += member.position.x;
        y += member.position.y;
        ++count;
        if (const int distance = distanceToTarget(world, member, team.target);
            !foremost || distance < least) {
            foremost = &member;
            least = distance;
        }
    });
    if (!foremost)
        return;
    const Point mean{static_cast<int>(x / count), static_cast<int>(y / count)};
    const Cell cell = cellOf(mean);
    // The game has this test the wrong way round: it keeps the mean only where there is no room.
    const bool keepsMean = world.has(Feature::HabitsOfMoving)
                               ? !hasRoomIn(world, *foremost, cell)
                               : world.ground.isPassable(cell, foremost->type->locomotion)
                                     && world.occupants.at(cell).building == noEntity;
    team.centre = keepsMean ? mean : centreOf(foremost->cell());
}

int distanceToCentre(const World& world, const LiveTeam& team, const Entity& member)
{
    return team.centre ? distanceToPlace(world, member, *team.centre) : 0;
}

bool joinUp(World& world, const LiveTeam& team, Entity& member)
{
    if (!member.mind.joinedUp && team.centre) {
        if (distanceToCentre(world, team, member) <= world.tuning->stray) {
            member.mind.joinedUp = true;
        } else if (!member.motion.destination) {
            member.target = {};
            member.motion.pace.reset();
            sendTo(world, member, *team.centre);
        }
    }
    return takesPart(member);
}

void callBack(World& world, const LiveTeam& team, Entity& member)
{
    // The game gives both orders, and the second costs a vehicle the route of the first.
    sendTo(world, member, *team.centre);
    steerTo(world, member, centreOf(placeInFormation(world, member, cellOf(*team.centre))));
}

void setStepTarget(World& world, LiveTeam& team, const Target& target)
{
    const Target old = team.stepTarget;
    forEachMember(world, team, [&](Entity& member) {
        const bool bound = old && isBoundFor(member, old);
        if (!old || (!bound && member.target != old))
            return;
        queueOrder(world, member, Order::Guard);
        if (bound || !world.has(Feature::HabitsOfMoving))
            halt(world, member);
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
        if (distanceToCentre(world, team, member) <= world.tuning->stray
            || (guardsArea && member.target)) {
            if (!guardsArea) {
                queueOrder(world, member, Order::Guard);
                halt(world, member);
            }
        } else if (!member.motion.destination) {
            together = member.motion.pace.has_value();
            if (member.motion.pace)
                sendTo(world, member, *team.centre);
            else
                callBack(world, team, member);
        }
    });
    return together;
}

bool moveTogether(World& world, const LiveTeam& team, bool passing)
{
    // A member that finds no way makes the team forget its target.
    const Target target = team.target;
    const auto goal = aimPointOf(world, target);
    bool anybody = false;
    bool arrived = true;
    forEachMember(world, team, [&](Entity& member) {
        if (!goal || !joinUp(world, team, member) || member.order == Order::Unload
            || member.motion.queuedOrder == Order::Unload) {
            arrived = false;
            return;
        }
        anybody = true;
        arrived &= moveMember(world, member, target, *goal, passing);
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
        // The game forgets sabotage here, and so calls back whoever sets out with explosives.
        const bool entering =
            member.order == Order::Enter || member.order == Order::Capture
            || (member.order == Order::Sabotage && !world.has(Feature::HabitsOfMoving));
        if (!joinUp(world, team, member) || (entering && !member.is(ObjectKind::Aircraft)))
            return;
        if (member.order != Order::Attack)
            giveOrder(world, member, Order::Attack);
        const bool clearsTheWay = member.target && member.motion.waits > 0;
        if (member.target != team.target && !clearsTheWay && team.target.entity != member.id) {
            member.target = team.target;
            wake(member);
        }
    });
    return false;
}

void giveOrder(World& world, Entity& member, Order order)
{
    if (!world.has(Feature::HabitsOfMoving) || member.is(ObjectKind::Aircraft)) {
        beginAfresh(world, member, order);
        return;
    }
    member.mind.post.reset();
    if (member.order == Order::Sabotage)
        member.mind.partner = noEntity;
    queueOrder(world, member, order);
    member.target = {};
    halt(world, member);
}

} // namespace sortie
