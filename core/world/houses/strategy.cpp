#include "core/world/houses/strategy.h"

#include "core/world/actions.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/base_layout.h"
#include "core/world/houses/selling.h"
#include "core/world/houses/stock.h"
#include "core/world/units/entering.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int shortestReview = 76;
constexpr int longestReview = 82;
constexpr int chanceOfAttack = 33;
constexpr int chanceOfJoining = 75;
constexpr int chanceOfNewPost = 20;
constexpr int leastRaisedLimit = 10;
constexpr int lowOnCash = 100;
constexpr int enoughToRecover = 301;
constexpr int mostSparePower = 300;
constexpr int worstPowerGap = 400;
constexpr int carriersCall = 7 * cellSpan;

int drawPause(World& world, Fraction minutes)
{
    return minutes.of(world.random.between(framesPerMinute / 2, 2 * framesPerMinute));
}

bool isUnderAttack(const World& world, const House& house)
{
    return world.frame <= house.agenda.attackedAt + framesPerMinute;
}

void decideOnAttack(World& world, House& house)
{
    const bool desperate = numberOf(house, ObjectKind::Building) == 0;
    const bool attacks = desperate || world.random.chance(chanceOfAttack);
    for (Entity& unit : world.entities) {
        if (unit.house != house.id || !unit.isActive() || !unit.type->isMobile()
            || unit.is(ObjectKind::Ship))
            continue;
        if (attacks && (unit.type->primary || unit.has(Trait::Engineer))
            && (desperate || world.random.chance(chanceOfJoining)))
            queueOrder(world, unit, Order::Hunt);
        else if (unit.order == Order::AreaGuard && !unit.is(ObjectKind::Aircraft)
                 && isInBase(house, unit.position) && world.random.chance(chanceOfNewPost))
            unit.mind.post = drawPost(world, unit);
    }
    house.agenda.attackAt =
        world.frame + drawPause(world, world.tuning->economy.computer.attackInterval);
}

/// The oldest building of the first type that the urgency reaches.
void sellOneOf(World& world, const House& house, const RatedTypes& types, int urgency)
{
    for (const auto [type, least] : types) {
        if (urgency < least)
            continue;
        for (Entity& building : world.entities) {
            if (building.type == type && building.house == house.id && building.isShown())
                return beginSale(world, building);
        }
    }
}

void sellToGetBy(World& world, const House& house)
{
    const ComputerFigures& figures = world.tuning->economy.computer;
    const bool stranded = house.credits() < enoughToRecover
                          && Stock(world, house).of(world.tuning->typeFor(TypeRole::Refinery)) == 0;
    sellOneOf(world, house, figures.sellsForMoney,
              (house.credits() < lowOnCash ? 1 : 0) + (stranded ? 1 : 0));
    if (house.powerOutput * Fraction::one < figures.powerEmergency.raw * house.powerDrain
        && house.powerOutput < house.powerDrain - worstPowerGap)
        sellOneOf(world, house, figures.sellsForPower, isUnderAttack(world, house) ? 3 : 2);
    if (house.powerOutput > house.powerDrain + mostSparePower)
        sellOneOf(world, house, figures.sellsSparePower, 1);
}

bool isIdleGuard(const Entity& unit)
{
    return unit.isActive() && !unit.target && unit.work.contact == noEntity
           && (unit.order == Order::Guard || unit.order == Order::AreaGuard);
}

void fillCarriers(World& world, const House& house)
{
    const TypeList& types = world.tuning->economy.computer.carriers;
    for (const Entity& carrier : world.entities) {
        if (carrier.house != house.id || carrier.order != Order::AreaGuard || !isIdleGuard(carrier)
            || std::ranges::count(types, carrier.type) == 0 || !isInBase(house, carrier.position))
            continue;
        auto seats = carrier.type->passengers - std::ssize(carrier.cargo);
        for (Entity& soldier : world.entities) {
            if (seats > 0 && soldier.house == house.id && soldier.is(ObjectKind::Infantry)
                && isIdleGuard(soldier) && !soldier.motion.destination
                && distanceBetween(soldier.position, carrier.position) < carriersCall) {
                sendInto(world, soldier, carrier);
                --seats;
            }
        }
    }
}

/// Counted from the start of the mission, however late the house begins to build its base.
void scheduleFirstAttack(World& world, House& house)
{
    house.agenda.attackAt = world.firstFrame
                            + std::max(drawPause(world, world.tuning->economy.computer.attackDelay),
                                       framesPerMinute + 1);
}

} // namespace

void reviewStrategy(Sim sim, House& house)
{
    World& world = sim.world;
    Agenda& agenda = house.agenda;
    if (agenda.attackAt == 0)
        scheduleFirstAttack(world, house);
    agenda.reviewAt = world.frame + world.random.between(shortestReview, longestReview);
    const bool decides = world.frame >= agenda.attackAt;
    if (agenda.enemy && numberOf(world.house(*agenda.enemy), ObjectKind::Building) == 0)
        agenda.enemy.reset();
    if (decides && house.presence.buildings != 0) {
        // The game ranks its opponents here, by a measure that never yields one.
        agenda.enemy.reset();
        for (int& limit : house.limits)
            limit = std::max(limit, leastRaisedLimit);
    }

    const bool canRecover =
        std::ranges::any_of(world.tuning->economy.computer.vital, [&](const ObjectType* type) {
            return hasBuilding(world, house, *type);
        });
    if (house.sellingUp
        || (!canRecover && !isUnderAttack(world, house)
            && numberOf(house, ObjectKind::Building) > 0))
        sellUp(sim, house);
    if (decides)
        decideOnAttack(world, house);
    sellToGetBy(world, house);
    if (world.scenario->settings.multiplayer && !house.human)
        fillCarriers(world, house);
}

void sellUp(Sim sim, const House& house)
{
    for (Entity& building : sim.world.entities) {
        if (building.house == house.id && building.is(ObjectKind::Building))
            beginSale(sim.world, building);
    }
    sendAllHunting(sim, house.id);
}

void noteAttack(World& world, Entity& building, const Entity& attacker)
{
    House& house = world.house(building.house);
    house.agenda.attackedAt = world.frame;
    if (house.isAlliedTo(attacker.house))
        return;
    house.agenda.enemy = attacker.house;
    building.work.provoked = true;
}

} // namespace sortie
