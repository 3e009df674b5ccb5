#include "core/world/houses/repairs.h"

#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/contact.h"
#include "core/world/houses/production.h"
#include "core/world/houses/selling.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int oddsOfSellingBack = 51; ///< The house's tech level in so many, each frame.
constexpr int framesPerDepotStep = 14;
constexpr int framesToReceive = 3;

/// Ours: how soon a building notices that its house can afford repairs again.
constexpr int framesBetweenCashChecks = 15;

/// Answers whether the house could pay for it.
bool repairOneStep(World& world, Entity& entity)
{
    const Tuning& tuning = *world.tuning;
    const bool mobile = entity.type->isMobile();
    const int step = mobile ? tuning.economy.unitRepairStep : tuning.repairStep;
    const Fraction share = mobile ? tuning.economy.unitRepairShare : tuning.repairShare;
    const int steps = std::max(1, entity.type->strength / step);
    if (!spend(world.house(entity.house),
               std::max(1, share.of(barePriceOf(world, *entity.type) / steps))))
        return false;
    entity.health = std::min(entity.health + step, entity.type->strength);
    return true;
}

bool isDamaged(const Entity& entity)
{
    return entity.health < entity.type->strength;
}

/// A house starts one repair at a time, with a pause between. Answers the frames to wait.
int takeTurnToRepair(World& world, House& house, Entity& building)
{
    if (world.frame < house.agenda.repairAt)
        return house.agenda.repairAt - world.frame;
    const Fraction minutes = house.human ? Fraction{} : house.handicap.repairDelay;
    house.agenda.repairAt =
        world.frame + 1
        + world.random.between(minutes.of(framesPerMinute / 4), minutes.of(2 * framesPerMinute));
    building.repairing = true;
    return 1;
}

std::optional<int> decideOnRepair(World& world, Entity& building)
{
    const Tuning& tuning = *world.tuning;
    House& house = world.house(building.house);
    if (house.iq < tuning.iqRepair || !building.has(Trait::Repairable))
        return std::nullopt;
    const bool multiplayer = world.isSkirmish();
    const bool cared =
        building.work.maintained || building.work.captured || house.human || multiplayer;
    const bool expendable =
        (multiplayer || building.sellable) && building.work.provoked
        && house.techLevel >= tuning.economy.computer.sellBackLevel
        && roleOf(world, building) != TypeRole::Yard && !building.work.tagged
        && building.health * Fraction::one < tuning.red.raw * building.type->strength;
    if (house.credits() >= tuning.creditReserve) {
        if (cared && !building.repairing)
            return takeTurnToRepair(world, house, building);
    } else if (expendable) {
        if (world.random.between(1, oddsOfSellingBack) <= house.techLevel)
            beginSale(world, building);
        return 1;
    }
    return cared || expendable ? std::optional(framesBetweenCashChecks) : std::nullopt;
}

bool needsDepot(const Entity& unit)
{
    return isDamaged(unit)
           || (unit.is(ObjectKind::Vehicle) && !unit.type->primary && unit.ammo < unit.type->ammo);
}

bool standsOn(const Entity& unit, const Entity& depot)
{
    return unit.cell() == cellOf(depot.centre()) && !unit.isMoving() && unit.altitude == 0;
}

void driveOntoDepot(World& world, Entity& unit, Entity& depot)
{
    Entity* guest = contactOf(world, depot);
    if (guest && guest != &unit && standsOn(*guest, depot) && !needsDepot(*guest)) {
        endContact(world, depot);
        setOrder(world, *guest, Order::Guard);
        scatter(world, *guest, {.forced = true, .insistent = true});
    } else if (!guest) {
        beginContact(world, depot, unit);
    }
    if (unit.motion.destination || standsOn(unit, depot))
        return;
    // The others wait alongside.
    if (unit.work.contact == depot.id || stepsBetween(unit.cell(), cellOf(depot.centre())) > 3)
        setDestination(unit, depot.centre());
}

void mendAlongside(World& world, Entity& ship, const Entity& yard)
{
    const CellRect box{yard.cell().x, yard.cell().y, yard.type->width, yard.type->height};
    if (!box.grown(1).contains(ship.cell())) {
        const auto berth = nearbyCell(world, cellOf(yard.centre()), footingOf(world, ship));
        if (berth && !ship.motion.destination)
            setDestination(ship, centreOf(*berth));
        return;
    }
    clearDestination(ship);
    // It is mended at the rate of buildings, however often it thinks.
    int& dueAt = ship.work.doneAt;
    const int rate = world.tuning->repairFrames;
    for (dueAt = std::max(dueAt, world.frame - rate); dueAt <= world.frame && isDamaged(ship);
         dueAt += rate)
        repairOneStep(world, ship);
    if (!isDamaged(ship))
        beginAfresh(world, ship, Order::Guard);
}

/// An aircraft lands on a depot unannounced.
Entity* guestOf(World& world, Entity& depot)
{
    if (Entity* guest = contactOf(world, depot))
        return guest;
    for (Entity* unit : unitsIn(world, cellOf(depot.centre()))) {
        if (unit->is(ObjectKind::Aircraft) && unit->mind.partner == depot.id) {
            beginContact(world, depot, *unit);
            return unit;
        }
    }
    return nullptr;
}

/// Answers the frames until its next step.
int serveGuest(World& world, Entity& depot, Entity& guest)
{
    if (depot.work.task == Task::None) {
        depot.work.task = Task::Receiving;
        if (guest.is(ObjectKind::Vehicle)) {
            setOrder(world, guest, Order::Sleep);
            guest.work.held = true;
        }
        return framesToReceive;
    }
    const int pause = world.tuning->figuresOf(Order::Repair).frames;
    if (roleOf(world, guest) == TypeRole::Minelayer && guest.ammo < guest.type->ammo) {
        guest.ammo = guest.type->ammo;
        return pause;
    }
    const bool underWay = depot.work.task == Task::Repairing;
    const bool continues = isDamaged(guest) && repairOneStep(world, guest) && isDamaged(guest);
    depot.work.task = continues ? Task::Repairing : Task::Receiving;
    return continues && underWay ? framesPerDepotStep : pause;
}

} // namespace

std::optional<int> maintainBuilding(World& world, Entity& building)
{
    const std::optional<int> wait =
        isDamaged(building) ? decideOnRepair(world, building) : std::nullopt;
    if (building.repairing && world.frame % world.tuning->repairFrames == 0) {
        building.repairing = repairOneStep(world, building) && isDamaged(building);
        return 1;
    }
    return wait;
}

void toggleRepair(Sim /*sim*/, Entity& building)
{
    building.repairing = !building.repairing && building.is(ObjectKind::Building)
                         && building.isActive() && building.has(Trait::Repairable)
                         && building.order != Order::Selling && isDamaged(building);
    wake(building);
}

bool canBeRepairedAt(const World& world, const Entity& unit, const Entity& host)
{
    if (!host.is(ObjectKind::Building) || !world.house(host.house).isAlliedTo(unit.house)
        || host.order == Order::Construction || host.order == Order::Selling)
        return false;
    if (unit.is(ObjectKind::Ship))
        return factsOf(world, host).builds == ObjectKind::Ship && isDamaged(unit);
    return roleOf(world, host) == TypeRole::Depot && !unit.is(ObjectKind::Infantry);
}

void seekRepair(World& world, Entity& unit, Entity& host)
{
    if (unit.is(ObjectKind::Ship))
        mendAlongside(world, unit, host);
    else
        driveOntoDepot(world, unit, host);
}

int runDepot(World& world, Entity& depot)
{
    Entity* guest = guestOf(world, depot);
    if (guest && standsOn(*guest, depot)) {
        if (world.frame >= depot.work.nextAt)
            depot.work.nextAt = world.frame + serveGuest(world, depot, *guest);
        return 1;
    }
    depot.work.task = Task::None;
    depot.work.nextAt = 0;
    if (guest && guest->order == Order::Enter && guest->mind.partner == depot.id)
        return 1;
    endContact(world, depot);
    return world.tuning->figuresOf(Order::Guard).frames;
}

} // namespace sortie
