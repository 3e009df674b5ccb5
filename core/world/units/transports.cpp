#include "core/world/units/transports.h"

#include "core/world/combat/posture.h"
#include "core/world/map/claims.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/teams/roster.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int hatchFrames = 10;
constexpr int rampFrames = 25;
constexpr int cabinDoorFrames = 15;
constexpr int framesForNextPassenger = 15;
constexpr int goodGround = 128;
constexpr int southernPenalty = 100;
constexpr int cornerBonus = 64;
/// The direction that a transport takes, by the direction of its doorstep.
constexpr std::array<int, 8> directionByDoorstep{4, 5, 7, 7, 1, 1, 1, 3};
constexpr std::array<int, 8> helicopterExits{4, 5, 3, 7, 1, 0, 6, 2};
constexpr std::array<int, 7> helicopterDoorsteps{4, 5, 3, 6, 2, 7, 1};

int doorFramesOf(const Entity& transport)
{
    return transport.is(ObjectKind::Ship)       ? rampFrames
           : transport.is(ObjectKind::Aircraft) ? cabinDoorFrames
                                                : hatchFrames;
}

bool couldStandIn(const World& world, const Entity& transport, const Entity* passenger, Cell cell)
{
    if (passenger)
        return passenger->cell() == cell || passageFor(world, *passenger, cell) == Passage::Open;
    const Entity* other = occupantOf(world, cell);
    return world.ground.isPassable(cell, Locomotion::Foot)
           && freeSpotIn(world, cell, centreOf(cell))
           && (!other
               || (other->is(ObjectKind::Infantry)
                   && world.house(transport.house).isAlliedTo(other->house)));
}

/// The direction of the cell by which passengers come and go. A ship takes the first that will do.
/// A vehicle favours the passenger's side, and shows its door to the viewer if it can.
std::optional<int> doorstepOf(const World& world, const Entity& transport, const Entity* passenger)
{
    const auto suits = [&](int direction) {
        return couldStandIn(world, transport, passenger, neighbourOf(transport.cell(), direction));
    };
    if (transport.is(ObjectKind::Aircraft)) {
        const auto* found = std::ranges::find_if(helicopterDoorsteps, suits);
        return found == helicopterDoorsteps.end() ? std::nullopt : std::optional(*found);
    }
    const Facing side = passenger ? roughFacingBetween(transport.position, passenger->position)
                                  : Facing{static_cast<std::uint8_t>(transport.facing.value + 128)};
    std::optional<int> best;
    int bestMerit = 0;
    for (int direction = 0; direction < 8; ++direction) {
        int merit = suits(direction) ? goodGround : -goodGround;
        if (transport.is(ObjectKind::Vehicle)) {
            merit -= std::abs(turnBetween({}, facingOf(direction)) - turnBetween({}, side));
            merit += direction == 4                     ? -southernPenalty
                     : direction == 3 || direction == 5 ? cornerBonus
                                                        : 0;
        }
        if (merit > bestMerit) {
            bestMerit = merit;
            best = direction;
        }
    }
    return best;
}

bool hasDoorToOpen(const World& world, const Entity& transport)
{
    return !transport.is(ObjectKind::Vehicle) || roleOf(world, transport) == TypeRole::TroopCarrier;
}

void guideIn(World& world, Entity& passenger, Entity& transport, int doorstep)
{
    if (transport.is(ObjectKind::Vehicle))
        turnHull(transport, facingOf(directionByDoorstep[doorstep]));
    const bool doorless = !hasDoorToOpen(world, transport);
    if (!doorless)
        openDoor(world, transport);
    if (const Cell cell = neighbourOf(transport.cell(), doorstep); passenger.cell() != cell) {
        steerTo(world, passenger, centreOf(cell));
    } else if (doorless || transport.is(ObjectKind::Aircraft)
               || transport.boarding.door.isOpen(world.frame)) {
        passenger.mind.partner = transport.id;
        pursue(world, passenger, transport);
    }
}

std::optional<int> exitOf(const World& world, const Entity& transport, const Entity& passenger)
{
    for (int turn = 0; turn < 8; ++turn) {
        const int direction = transport.is(ObjectKind::Aircraft)
                                  ? helicopterExits[turn]
                                  : (directionOf(transport.facing) + 4 + turn) % 8;
        const Cell cell = neighbourOf(transport.cell(), direction);
        if (world.bounds().contains(cell) && passageFor(world, passenger, cell) == Passage::Open)
            return direction;
    }
    return std::nullopt;
}

} // namespace

bool isServing(const World& world, const Entity& transport)
{
    const Entity* guest = world.entities.find(transport.boarding.guest);
    return guest && guest->isActive() && guest->boarding.host == transport.id
           && (guest->order == Order::Enter || (guest->motion.emerging && guest->isMoving()));
}

void beginBoarding(World& world, Entity& passenger, Entity& transport)
{
    passenger.boarding.host = transport.id;
    const bool free = !isServing(world, transport);
    if (free)
        transport.boarding.guest = passenger.id;
    if (!free || !askToBoard(world, passenger, transport))
        pursue(world, passenger, transport);
}

bool askToBoard(World& world, Entity& passenger, Entity& transport)
{
    if (passenger.mind.partner == transport.id && passenger.motion.destination)
        return true;
    if (transport.isMoving() && !transport.is(ObjectKind::Aircraft))
        return false;
    if (transport.boarding.guest != passenger.id) {
        if (isServing(world, transport))
            return true;
        transport.boarding.guest = passenger.id;
        if (transport.is(ObjectKind::Ship)) {
            halt(world, passenger);
            return true;
        }
    }
    if (isFlying(transport) || passenger.motion.destination)
        return true;
    passenger.mind.partner = noEntity;
    const auto doorstep = doorstepOf(world, transport, &passenger);
    if (doorstep)
        guideIn(world, passenger, transport, *doorstep);
    return doorstep.has_value();
}

void climbAboard(Sim sim, Entity& passenger, Entity& transport)
{
    World& world = sim.world;
    leaveTeam(sim, passenger);
    if (!passenger.isActive() || !transport.isActive())
        return;
    board(world, passenger, transport);
    if (transport.is(ObjectKind::Ship) && std::ssize(transport.cargo) < transport.type->passengers)
        transport.boarding.lingersUntil = world.frame + framesForNextPassenger;
    if (transport.is(ObjectKind::Aircraft) && isEvacuee(world, passenger))
        beginAfresh(world, transport, Order::Retreat);
    wake(transport);
}

Entity* letOnePassengerOut(Sim sim, Entity& transport)
{
    World& world = sim.world;
    if (transport.cargo.empty())
        return nullptr;
    Entity& passenger = *world.entities.find(transport.cargo.back());
    const auto exit = exitOf(world, transport, passenger);
    if (!exit) {
        for (int direction = 0; direction < 8 && !transport.is(ObjectKind::Vehicle); ++direction)
            scatterFrom(world, neighbourOf(transport.cell(), direction), {.forced = true});
        return nullptr;
    }
    transport.cargo.pop_back();
    const bool airborne = transport.is(ObjectKind::Aircraft);
    const Unnoticed unnoticed(world, !airborne);
    const Point door = airborne ? transport.position
                                : strideAlong(transport.position, facingOf(*exit), cellSpan / 2);
    passenger.facing = facingOf(*exit);
    passenger.hasBeenInside = true;
    beginAfresh(world, passenger, Order::Move);
    putOnMap(sim, passenger,
             passenger.is(ObjectKind::Infantry) ? pointOf(transport.cell(), spotUnder(door))
                                                : door);
    if (!passenger.isActive())
        return &passenger;
    passenger.motion.emerging = true;
    passenger.motion.retryAt = 0;
    if (!transport.is(ObjectKind::Vehicle)) {
        passenger.boarding.host = transport.id;
        transport.boarding.guest = passenger.id;
    }
    steerTo(world, passenger, centreOf(neighbourOf(transport.cell(), *exit)));
    look(sim, passenger);
    return &passenger;
}

void finishDisembarking(World& world, Entity& unit)
{
    if (!unit.motion.emerging || unit.order == Order::Enter)
        return;
    const bool tethered = std::exchange(unit.boarding.host, noEntity) != noEntity;
    unit.boarding.makesRoom = tethered && unit.is(ObjectKind::Vehicle);
    if (!unit.is(ObjectKind::Infantry) || (!tethered && unit.work.contact == noEntity))
        return;
    gesture(world, unit);
    if (!freeSpotIn(world, unit.cell(), unit.position))
        scatterFrom(world, unit.cell(), {.forced = true, .insistent = true});
}

std::optional<Facing> unloadingFacingOf(const World& world, const Entity& transport)
{
    const auto doorstep = doorstepOf(world, transport, nullptr);
    return doorstep ? std::optional(facingOf(directionByDoorstep[*doorstep])) : std::nullopt;
}

void openDoor(const World& world, Entity& transport)
{
    if (transport.boarding.door.opening || transport.motion.stepEnd)
        return;
    // A vehicle's door takes its time only where the viewer can see it.
    const bool unseen = transport.is(ObjectKind::Vehicle) && transport.facing != facingOf(1)
                        && transport.facing != facingOf(7);
    transport.boarding.door = {true, world.frame + (unseen ? 1 : doorFramesOf(transport)) + 1};
    wake(transport);
}

void shutDoor(const World& world, Entity& transport)
{
    if (transport.boarding.door.opening)
        transport.boarding.door = {false, world.frame + doorFramesOf(transport)};
}

void mindDoor(const World& world, Entity& transport)
{
    const bool needed = transport.order == Order::Unload || isServing(world, transport)
                        || world.frame < transport.boarding.lingersUntil;
    if (!needed || transport.motion.destination)
        shutDoor(world, transport);
}

} // namespace sortie
