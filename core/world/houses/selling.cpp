#include "core/world/houses/selling.h"

#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/contact.h"
#include "core/world/houses/crews.h"
#include "core/world/houses/production.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// The computer gets the whole price back. Health makes no difference.
void payRefund(World& world, const Entity& sold)
{
    House& house = world.house(sold.house);
    const int worth = house.handicap.cost.of(barePriceOf(world, *sold.type));
    earn(house, house.human ? world.tuning->economy.refundShare.of(worth) : worth);
}

/// A vehicle or an aircraft on a depot, or a plane on its airfield.
bool isOnShow(const World& world, const Entity& unit, const Entity& host)
{
    const TypeRole role = roleOf(world, host);
    const bool docked = role == TypeRole::Depot
                            ? unit.work.contact == host.id
                            : role == TypeRole::Airfield && unit.mind.partner == host.id
                                  && unit.is(ObjectKind::Aircraft);
    return docked && unit.isActive() && unit.altitude == 0 && !unit.isMoving()
           && distanceBetween(unit.position, host.centre()) < cellSpan / 2;
}

void sellUnit(Sim sim, Entity& unit)
{
    payRefund(sim.world, unit);
    remove(sim, unit);
}

/// Whoever sells a depot or an airfield sells the unit on it instead.
bool sellsGuestInstead(Sim sim, Entity& building)
{
    World& world = sim.world;
    const auto guest = std::ranges::find_if(
        world.entities, [&](const Entity& unit) { return isOnShow(world, unit, building); });
    if (guest == world.entities.end())
        return false;
    sellUnit(sim, *guest);
    setOrder(world, building, Order::Guard);
    return true;
}

} // namespace

void beginSale(World& world, Entity& building)
{
    if (!building.isActive() || building.order == Order::Selling || building.mind.blastAt != 0
        || world.tuning->economy.of(*building.type).risingFrames == 0)
        return;
    beginAfresh(world, building, Order::Selling);
    building.repairing = false;
    building.work.task = Task::None;
}

void continueSale(Sim sim, Entity& building)
{
    World& world = sim.world;
    Work& work = building.work;
    if (work.task == Task::None) {
        if (!sellsGuestInstead(sim, building))
            work.task = Task::Evicting;
        endContact(world, building);
        world.economy.basesChanged = true;
    } else if (work.task == Task::Evicting) {
        dismissCrew(sim, building);
        building.mind.leavesNoCrew = true;
        building.goneAt = world.frame + world.tuning->economy.of(*building.type).sellingFrames;
        work.task = Task::Dismantling;
    } else if (world.frame >= building.goneAt) {
        building.life = Life::Dying;
        announce(sim, building.house, Speech::StructureSold);
        sim.listener.destroyed(building);
        payRefund(world, building);
        remove(sim, building);
    }
}

void sell(Sim sim, Entity& building)
{
    World& world = sim.world;
    if (building.is(ObjectKind::Building)) {
        if (!building.has(Trait::Unsellable) && building.order != Order::Construction)
            beginSale(world, building);
    } else if (const Entity* host = buildingAt(world, building.cell());
               host && isOnShow(world, building, *host)) {
        sellUnit(sim, building);
    }
}

} // namespace sortie
