#include "core/world/units/entering.h"

#include "core/world/actions.h"
#include "core/world/combat/damage.h"
#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/repairs.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/teams/roster.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

#include <limits>

namespace sortie {
namespace {

Cell nearestPartOf(const Entity& host, Point from)
{
    Cell nearest = cellOf(host.centre());
    int least = std::numeric_limits<int>::max();
    for (const Cell offset : host.type->footprint) {
        const Cell part = host.cell().moved(offset.x, offset.y);
        if (const int distance = distanceBetween(from, centreOf(part)); distance < least) {
            least = distance;
            nearest = part;
        }
    }
    return nearest;
}

void boardWhenAlongside(Sim sim, Entity& unit, Entity& transport)
{
    World& world = sim.world;
    if (stepsBetween(unit.cell(), transport.cell()) > 1 || isFlying(transport)) {
        setDestination(unit, transport.position);
        return;
    }
    clearDestination(unit);
    constexpr int thoughtsToClimbIn = 3;
    if (unit.mind.phase++ < thoughtsToClimbIn)
        return;
    leaveTeam(sim, unit);
    if (!unit.isActive() || !transport.isActive())
        return;
    board(world, unit, transport);
    if (transport.is(ObjectKind::Aircraft) && isEvacuee(world, unit))
        beginAfresh(world, transport, Order::Retreat);
}

void mineBridge(Sim sim, Entity& unit)
{
    World& world = sim.world;
    const Cell cell = *unit.target.cell;
    if (stepsBetween(unit.cell(), cell) > 1) {
        setDestination(unit, centreOf(cell));
        return;
    }
    for (int charge = 0; charge < 3; ++charge) {
        world.blasts.push_back({world.frame + 5 * world.tuning->c4Delay, centreOf(cell), 1000,
                                &world.tuning->explosive, unit.id});
    }
    beginAfresh(world, unit, Order::Move);
    const auto bank = nearestCell(world, unit.cell(), 8, 0, [&](Cell other) {
        return !isBridge(world, other) && stepsBetween(other, cell) > 2
               && passageFor(world, unit, other) == Passage::Open;
    });
    if (bank)
        setDestination(unit, centreOf(*bank));
}

void engineerEnters(Sim sim, Entity& engineer, Entity& building)
{
    const World& world = sim.world;
    if (world.house(engineer.house).isAlliedTo(building.house)) {
        sim.listener.entered(building, engineer);
        setHealth(sim, building, building.type->strength);
    } else if (building.has(Trait::Capturable)
               && isAtMost(building,
                           fractionFigure(world, "Aftermath", "EngineerCaptureLevel", "25%"))) {
        sim.listener.entered(building, engineer);
        sim.world.house(building.house).thieved = true;
        capture(sim, building, engineer.house);
    } else {
        const int damage = fractionFigure(world, "Aftermath", "EngineerDamage", ".3334")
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
    const TypeRole role = roleOf(sim.world, building);
    if (role == TypeRole::SubmarinePen || role == TypeRole::Airfield)
        grantSpecial(sim, spy, role == TypeRole::Airfield ? Special::ParaBomb : Special::Sonar,
                     role == TypeRole::Airfield);
    if (role == TypeRole::Radar && spy == sim.world.player)
        shareSight(sim, building.house);
}

} // namespace

bool canEnter(const World& world, const Entity& unit, const Entity& host)
{
    if (&unit == &host || !host.isActive() || !unit.type->isMobile())
        return false;
    const bool friendly = world.house(unit.house).isAlliedTo(host.house);
    if (!host.is(ObjectKind::Building)) {
        const bool fits = unit.is(ObjectKind::Infantry)
                          || (unit.is(ObjectKind::Vehicle) && host.is(ObjectKind::Ship));
        return friendly && fits && std::ssize(host.cargo) < host.type->passengers;
    }
    if (!unit.is(ObjectKind::Infantry))
        return !unit.is(ObjectKind::Aircraft) && canBeRepairedAt(world, unit, host);
    if (unit.has(Trait::C4))
        return !friendly && factsOf(world, host).isTargetable
               && roleOf(world, host) != TypeRole::Barrel;
    if (unit.has(Trait::Engineer) && friendly)
        return host.health < host.type->strength;
    return unit.has(Trait::Infiltrate) && !friendly && host.has(Trait::Capturable);
}

void sendInto(World& world, Entity& unit, const Entity& host)
{
    const bool hostile = host.is(ObjectKind::Building) && unit.is(ObjectKind::Infantry);
    const Order order = !hostile              ? Order::Enter
                        : unit.has(Trait::C4) ? Order::Sabotage
                                              : Order::Capture;
    if (unit.order == order && unit.mind.partner == host.id)
        return;
    const bool hunts = unit.order == Order::Hunt;
    beginAfresh(world, unit, order);
    unit.mind.partner = host.id;
    unit.mind.nextOrder = hunts ? std::optional(Order::Hunt) : std::nullopt;
}

void approachToEnter(Sim sim, Entity& unit)
{
    World& world = sim.world;
    if (unit.order == Order::Sabotage && unit.mind.partner == noEntity && unit.target.cell) {
        mineBridge(sim, unit);
        return;
    }
    Entity* host = world.entities.find(unit.mind.partner);
    if (!host || !canEnter(world, unit, *host)) {
        beginAfresh(world, unit, std::exchange(unit.mind.nextOrder, {}).value_or(Order::Guard));
    } else if (!host->is(ObjectKind::Building)) {
        boardWhenAlongside(sim, unit, *host);
    } else if (!unit.is(ObjectKind::Infantry)) {
        seekRepair(world, unit, *host);
    } else if (buildingAt(world, unit.cell()) == host && !unit.motion.stepEnd) {
        enterBuilding(sim, unit, *host);
    } else if (!unit.motion.destination) {
        setDestination(unit, centreOf(nearestPartOf(*host, unit.position)));
    }
}

void enterBuilding(Sim sim, Entity& unit, Entity& building)
{
    World& world = sim.world;
    if (!unit.is(ObjectKind::Infantry) || !canEnter(world, unit, building))
        return;
    if (unit.has(Trait::C4)) {
        if (building.mind.blastAt == 0 && building.shieldedUntil <= world.frame) {
            building.mind.blastAt = world.frame + world.tuning->c4Delay;
            building.mind.saboteur = unit.id;
            wake(building);
        }
        beginAfresh(world, unit, std::exchange(unit.mind.nextOrder, {}).value_or(Order::Guard));
        stepAside(world, unit, building.centre());
        return;
    }
    if (unit.has(Trait::Engineer)) {
        engineerEnters(sim, unit, building);
    } else if (unit.has(Trait::Thief)) {
        thiefEnters(sim, unit, building);
    } else if (unit.has(Trait::Spy)) {
        sim.listener.spied(building, unit);
        gainIntelligence(sim, building, unit.house);
    }
    remove(sim, unit);
}

void capture(Sim sim, Entity& entity, HouseId captor)
{
    if (!entity.isAlive() || !sim.world.hasHouse(captor) || captor == entity.house)
        return;
    sim.listener.entered(entity, entity);
    sim.listener.destroyed(entity);
    if (!entity.isAlive())
        return;
    countLoss(sim.world, entity, captor);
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
