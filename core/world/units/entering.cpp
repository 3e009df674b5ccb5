#include "core/world/units/entering.h"

#include "core/world/actions.h"
#include "core/world/combat/blasts.h"
#include "core/world/combat/cloaking.h"
#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/repairs.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"
#include "core/world/units/transports.h"

namespace sortie {
namespace {

/// The game's figure.
constexpr int chargesOnBridge = 3;

/// The saboteur is spared, even by the bridge's fall.
void mineBridge(Sim sim, Entity& saboteur)
{
    World& world = sim.world;
    const Point spot = saboteur.position;
    saboteur.motion.stepEnd.reset();
    vacate(world, saboteur);
    for (int charge = 0; charge < chargesOnBridge && saboteur.isActive(); ++charge)
        explode(sim, spot, world.tuning->bridgeStrength, world.tuning->combat.explosive,
                charge == 0 ? &saboteur : nullptr);
    if (!saboteur.isActive() || saboteur.motion.listed)
        return;
    occupy(world, saboteur);
    beginAfresh(world, saboteur, Order::Move);
    scatter(world, saboteur,
            {strideAlong(spot, saboteur.facing, cellSpan), /*forced=*/true, /*insistent=*/true});
}

void plantExplosives(World& world, Entity& saboteur, Entity& building)
{
    if (building.shieldedUntil <= world.frame && building.order != Order::Selling) {
        building.mind.blastAt = world.frame + world.tuning->c4Delay;
        building.mind.saboteur = saboteur.id;
        wake(building);
    }
    surface(saboteur);
    saboteur.motion.stepEnd.reset();
    beginAfresh(world, saboteur, Order::Move);
    scatter(world, saboteur, {building.centre(), /*forced=*/true, /*insistent=*/true});
}

void engineerEnters(Sim sim, Entity& engineer, Entity& building)
{
    const World& world = sim.world;
    if (world.house(engineer.house).isAlliedTo(building.house)) {
        sim.listener.entered(building, engineer);
        setHealth(sim, building, building.type->strength);
        building.repairing = false;
    } else if ((world.has(Feature::HouseExtras)
                && world.scenario->house(building.house).fallsToOneEngineer)
               || isAtMost(building,
                           fractionFigure(world, "Aftermath", "EngineerCaptureLevel", "25%"))) {
        sim.listener.entered(building, engineer);
        sim.world.house(building.house).thieved = true;
        capture(sim, building, engineer.house);
    } else {
        const int damage = fractionFigure(world, "Aftermath", "EngineerDamage", ".33333")
                               .of(building.type->strength);
        hurt(sim, building, std::min(damage, building.health - 1), &engineer);
    }
}

void thiefEnters(Sim sim, Entity& thief, Entity& building)
{
    sim.listener.entered(building, thief);
    House& victim = sim.world.house(building.house);
    victim.thieved = true;
    if (building.type->storage <= 0)
        return;
    const int loot = victim.credits() / 2;
    spend(victim, loot);
    earn(sim.world.house(thief.house), loot);
    announce(sim, thief.house, Speech::MoneyStolen);
}

void gainIntelligence(Sim sim, Entity& building, HouseId spy)
{
    announce(sim, spy, Speech::BuildingInfiltrated);
    building.spiedBy |= 1U << spy.value;
    const TypeRole role = roleOf(sim.world, building);
    const bool solo = !sim.world.scenario->settings.multiplayer;
    if (solo && role == TypeRole::SubmarinePen)
        grantSpecial(sim, spy, Special::Sonar, /*oneTime=*/false);
    if (solo && role == TypeRole::Airfield)
        grantSpecial(sim, spy, Special::ParaBomb, /*oneTime=*/true);
    if (role == TypeRole::Radar && spy == sim.world.player)
        shareSight(sim, building.house);
}

void infiltrateBuilding(Sim sim, Entity& soldier, Entity& building)
{
    if (soldier.has(Trait::Engineer)) {
        engineerEnters(sim, soldier, building);
    } else if (soldier.has(Trait::Thief)) {
        thiefEnters(sim, soldier, building);
    } else if (soldier.has(Trait::Spy)) {
        sim.listener.spied(building, soldier);
        gainIntelligence(sim, building, soldier.house);
    } else {
        sim.listener.entered(building, soldier);
    }
    remove(sim, soldier);
}

bool canWalkInto(const World& world, const Entity& soldier, const Entity& building)
{
    const House& house = world.house(soldier.house);
    const bool friendly = house.isAlliedTo(building.house);
    if (soldier.has(Trait::C4))
        return !friendly && building.has(Trait::Repairable);
    if (soldier.has(Trait::Engineer) && friendly)
        return building.has(Trait::Repairable) && building.health < building.type->strength;
    if (soldier.has(Trait::Thief) && house.playerControl && building.type->storage <= 0)
        return false;
    return soldier.has(Trait::Infiltrate) && !friendly && building.has(Trait::Capturable)
           && building.order != Order::Selling;
}

void giveUpErrand(World& world, Entity& unit)
{
    unit.mind.partner = unit.boarding.host = noEntity;
    if (unit.order != Order::Enter)
        beginAfresh(world, unit, Order::Move);
    goIdle(world, unit);
}

} // namespace

bool canEnter(const World& world, const Entity& unit, const Entity& host)
{
    if (&unit == &host || !host.isActive() || !unit.type->isMobile())
        return false;
    if (unit.is(ObjectKind::Aircraft))
        return canDockAt(world, unit, host);
    const bool soldier = unit.is(ObjectKind::Infantry);
    if (host.is(ObjectKind::Building))
        return soldier ? canWalkInto(world, unit, host) : canBeRepairedAt(world, unit, host);
    return (soldier || (unit.is(ObjectKind::Vehicle) && host.is(ObjectKind::Ship)))
           && world.house(unit.house).isAlliedTo(host.house)
           && roleOf(world, host) != TypeRole::Helicarrier
           && std::ssize(host.cargo) < host.type->passengers;
}

void sendInto(World& world, Entity& unit, const Entity& host)
{
    const bool walksIn = host.is(ObjectKind::Building) && unit.is(ObjectKind::Infantry);
    const Order order = !walksIn              ? Order::Enter
                        : unit.has(Trait::C4) ? Order::Sabotage
                                              : Order::Capture;
    if (unit.order == order && (unit.mind.partner == host.id || unit.boarding.host == host.id))
        return;
    beginAfresh(world, unit, order);
    unit.boarding.host = noEntity;
    if (host.type->isMobile() && !unit.is(ObjectKind::Aircraft)) {
        // A soldier first thinks of a new order in the frame after he takes it up.
        unit.mind.thinkAt = unit.is(ObjectKind::Infantry) ? world.frame + 1 : 0;
        beginBoarding(world, unit, *world.entities.find(host.id));
        return;
    }
    unit.mind.partner = host.id;
    if (walksIn)
        pursue(world, unit, host);
}

void sendOntoBridge(World& world, Entity& unit, Cell cell)
{
    beginAfresh(world, unit, Order::Sabotage);
    unit.mind.post = cell;
    steerTo(world, unit, centreOf(cell));
}

void approachToEnter(Sim sim, Entity& unit)
{
    World& world = sim.world;
    if (unit.order == Order::Sabotage && unit.mind.post && unit.motion.destination)
        return;
    const bool boards = unit.order == Order::Enter && unit.boarding.host != noEntity;
    Entity* host = world.entities.find(boards ? unit.boarding.host : unit.mind.partner);
    if (!host || !canEnter(world, unit, *host) || (boards && !askToBoard(world, unit, *host)))
        giveUpErrand(world, unit);
    else if (!boards && !unit.is(ObjectKind::Infantry))
        seekRepair(world, unit, *host);
    else if (!boards && !unit.isMoving() && !goInOnArrival(sim, unit))
        pursue(world, unit, *host);
}

bool goInOnArrival(Sim sim, Entity& unit)
{
    World& world = sim.world;
    if (unit.order == Order::Sabotage && unit.mind.post == unit.cell()) {
        mineBridge(sim, unit);
        return true;
    }
    Entity* host = world.entities.find(unit.mind.partner);
    if (!host || !canEnter(world, unit, *host))
        return false;
    if (unit.order == Order::Enter && host->type->isMobile() && host->cell() == unit.cell())
        climbAboard(sim, unit, *host);
    else if (buildingAt(world, unit.cell()) != host || !unit.is(ObjectKind::Infantry))
        return false;
    else if (unit.has(Trait::C4))
        plantExplosives(world, unit, *host);
    else
        infiltrateBuilding(sim, unit, *host);
    return true;
}

void capture(Sim sim, Entity& entity, HouseId captor)
{
    World& world = sim.world;
    if (!entity.isAlive() || !world.hasHouse(captor) || captor == entity.house)
        return;
    // Whatever stands on a pad or a depot goes with it.
    for (Entity& guest : world.entities) {
        if (entity.is(ObjectKind::Building) && guest.mind.partner == entity.id && guest.isActive()
            && !guest.is(ObjectKind::Infantry) && !guest.isMoving() && !isFlying(guest)
            && buildingAt(world, guest.cell()) == &entity) {
            capture(sim, guest, captor);
            guest.mind.partner = entity.id;
        }
    }
    sim.listener.entered(entity, entity);
    sim.listener.destroyed(entity);
    if (!entity.isAlive())
        return;
    countLoss(world, entity, captor);
    give(sim, entity, captor);
}

void spyOn(Sim sim, Entity& building, HouseId spy)
{
    if (!building.isActive() || !sim.world.hasHouse(spy))
        return;
    // The notice names a visitor, so a spy exists for its length.
    const auto& types = sim.world.rules->types;
    const auto type =
        std::ranges::find_if(types, [](const auto& some) { return some.has(Trait::Spy); });
    Entity* visitor = type == types.end() ? nullptr : makeEntity(sim.world, *type, spy);
    sim.listener.spied(building, visitor ? *visitor : building);
    gainIntelligence(sim, building, spy);
    if (visitor)
        remove(sim, *visitor);
}

} // namespace sortie
