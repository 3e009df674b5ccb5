#include "core/world/combat/reactions.h"

#include "core/world/combat/targets.h"
#include "core/world/combat/weapons.h"
#include "core/world/houses/strategy.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/teams/roster.h"
#include "core/world/units/harvesting.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int framesBetweenWarnings = 1050;
constexpr size_t mostDefenders = 6;
constexpr int scared = 100;
constexpr int panicked = 200;
constexpr int utmostFright = 255;

Fraction versus(const Weapon* weapon, const Entity& victim)
{
    return weapon ? weapon->warhead.verses[static_cast<size_t>(victim.type->armour)] : Fraction{};
}

bool couldDefend(const World& world, const Entity& unit, const Entity& victim, const Entity& enemy)
{
    return unit.house == victim.house && unit.isActive()
           && (world.tuning->figuresOf(unit.order).recruitable || world.isSkirmish())
           && versus(factsOf(world, unit).primary, enemy).raw > 0
           && sharesZone(world, unit, middleCellOf(world, victim));
}

bool isFreeToDefend(const World& world, const Entity& unit)
{
    const Entity* busyWith = world.entities.find(unit.target.entity);
    return unit.team == noLiveTeam && unit.type->points > 0
           && !(busyWith && factsOf(world, *busyWith).primary);
}

std::int64_t promiseOf(const World& world, const Entity& unit, const Entity& enemy)
{
    const int gap =
        distanceBetween(unit.position, enemy.position) - factsOf(world, unit).primary->range;
    return std::int64_t{unit.type->points} * 1024
           / std::max(1, gap / std::max(1, unit.type->speed));
}

void sendDefenders(World& world, const Entity& victim, Entity& enemy)
{
    std::int64_t wanted = std::int64_t{enemy.type->points} * world.house(victim.house).techLevel;
    std::vector<Entity*> defenders;
    for (const ObjectKind kind : {ObjectKind::Infantry, ObjectKind::Vehicle}) {
        for (Entity& unit : world.entities) {
            if (wanted <= 0 || !unit.is(kind) || !couldDefend(world, unit, victim, enemy))
                continue;
            if (unit.target.entity == enemy.id)
                wanted -= unit.type->points;
            else if (isFreeToDefend(world, unit))
                defenders.push_back(&unit);
        }
    }
    // The game means to keep the most promising, but keeps the first that it finds.
    defenders.resize(wanted > 0 ? std::min(defenders.size(), mostDefenders) : 0);
    std::ranges::stable_sort(defenders, std::greater<>(),
                             [&](const Entity* unit) { return promiseOf(world, *unit, enemy); });
    for (Entity* unit : defenders) {
        const bool rescues = world.random.chance(50);
        queueOrder(world, *unit, rescues ? Order::Rescue : Order::AreaGuard);
        if (!rescues)
            unit->mind.post = cellOf(markOf(world, victim));
        unit->target = {enemy.id};
        wake(*unit);
        if ((wanted -= unit->type->points) < 0)
            break;
    }
    if (wanted < 0)
        enemy.mind.alarmAt = world.frame + world.tuning->defenceDelay;
}

/// The game weighs both enemies by the attacker's weapons, and each only if it is in range.
bool seemsWorse(const World& world, const Entity& victim, const Entity& attacker)
{
    const auto danger = [&](EntityId id) {
        const Entity* enemy = world.entities.find(id);
        return enemy && seemsInRange(world, victim, *enemy)
                   ? versus(weaponIn(world, attacker, slotAgainst(world, victim, {id})), victim)
                   : Fraction{};
    };
    return danger(attacker.id) > danger(victim.target.entity);
}

bool retaliates(World& world, const Entity& victim, const Entity& attacker)
{
    const House& house = world.house(victim.house);
    const TypeFacts& facts = factsOf(world, victim);
    if (!world.tuning->figuresOf(victim.order).retaliates || victim.has(Trait::FixedWing)
        || house.isAlliedTo(attacker.house) || attacker.has(Trait::Dog) || facts.heals
        || versus(facts.primary, attacker).raw == 0
        || (attacker.is(ObjectKind::Aircraft) && !facts.primary->projectile.hitsAir)
        || (house.playerControl && victim.has(Trait::C4) && attacker.is(ObjectKind::Building)))
        return false;
    if (house.human)
        return world.tuning->playerReturnsFire
               || (facts.role == TypeRole::Tanya && attacker.is(ObjectKind::Infantry));
    return world.random.chance(50) || seemsWorse(world, victim, attacker);
}

void reactAlone(World& world, Entity& unit, const Entity* attacker)
{
    const OrderFigures& figures = world.tuning->figuresOf(unit.order);
    const bool human = world.house(unit.house).human;
    if (attacker && figures.harmless && !figures.rooted)
        goIdle(world, unit);
    if (attacker && retaliates(world, unit, *attacker)) {
        if (attacker->isActive() && (!human || seemsInRange(world, unit, *attacker)))
            unit.target = {attacker->id};
        if (unit.order == Order::Ambush)
            queueOrder(world, unit, Order::Hunt);
    } else if (figures.scatters && !unit.target && !unit.isMoving() && !unit.motion.emerging
               && unit.kind() <= ObjectKind::Infantry && (!human || world.tuning->playerScatters)) {
        scatter(world, unit, {.forced = true});
    }
}

void frighten(World& world, Entity& soldier, const Entity* attacker)
{
    if (soldier.has(Trait::Engineer) && !world.house(soldier.house).human
        && (soldier.order == Order::Guard || soldier.order == Order::AreaGuard))
        queueOrder(world, soldier, Order::Hunt);
    if (attacker && soldier.has(Trait::Fraidycat))
        scatter(world, soldier, {.threat = attacker->position});
    int& fear = soldier.mind.fear;
    const int shock = isAtMost(soldier, world.tuning->red)      ? 10
                      : isAtMost(soldier, world.tuning->yellow) ? 5
                                                                : 2;
    if (attacker && fear < scared)
        fear = soldier.has(Trait::Fraidycat) ? panicked : scared;
    else
        fear = std::min(utmostFright, fear + shock);
}

void reactAsBuilding(Sim sim, Entity& building, const Entity& attacker)
{
    World& world = sim.world;
    House& house = world.house(building.house);
    if (house.playerControl && !building.has(Trait::Insignificant)
        && world.frame >= house.agenda.warningAt) {
        house.agenda.warningAt = world.frame + framesBetweenWarnings;
        announce(sim, world.player, Speech::BaseUnderAttack);
        sim.listener.baseAttacked(house.id);
    }
    const TypeFacts& facts = factsOf(world, building);
    if (!building.isAlive() || !facts.hitsGround || house.isAlliedTo(attacker.house)
        || isInRange(world, building, building.target))
        return;
    if (!attacker.is(ObjectKind::Aircraft) && (!house.human || world.tuning->playerReturnsFire))
        building.target =
            isInRange(world, building, {attacker.id}) ? Target{attacker.id} : Target{};
    else if (building.turret == building.gunnery.turretGoal)
        building.gunnery.turretGoal = {static_cast<std::uint8_t>(world.random.between(0, 255))};
}

bool wouldRunOver(const World& world, const Entity& vehicle, const Entity& attacker)
{
    const House& house = world.house(vehicle.house);
    const Weapon* weapon = factsOf(world, vehicle).primary;
    return canCrush(world, vehicle, attacker) && !attacker.has(Trait::Spy) && attacker.isActive()
           && !house.human && world.difficulty != Difficulty::Easy
           && house.iq >= world.tuning->iqCrush && !(weapon && weapon->warhead.hurtsWood)
           && distanceBetween(vehicle.position, attacker.position) <= world.tuning->crushDistance;
}

} // namespace

void raiseAlarm(Sim sim, const Entity& victim, Entity& attacker)
{
    World& world = sim.world;
    const House& house = world.house(victim.house);
    if (victim.is(ObjectKind::Building))
        noteAttack(world, *world.entities.find(victim.id), attacker);
    const bool fendsForItself = factsOf(world, victim).primary && !world.isSkirmish();
    if (house.isAlliedTo(attacker.house) || house.human || fendsForItself
        || victim.has(Trait::Insignificant) || attacker.kind() > ObjectKind::Infantry
        || world.frame < attacker.mind.alarmAt)
        return;
    suspendLesserTeams(sim, house.id);
    sendDefenders(world, victim, attacker);
}

void reactToHit(Sim sim, Entity& victim, Entity* attacker)
{
    World& world = sim.world;
    if (!world.has(Feature::Combat))
        return;
    if (victim.is(ObjectKind::Building)) {
        if (attacker)
            reactAsBuilding(sim, victim, *attacker);
        return;
    }
    if (!victim.isActive())
        return;
    if (LiveTeam* team = teamOf(world, victim); !team)
        reactAlone(world, victim, attacker);
    else if (attacker)
        turnOnAttacker(world, *team, *attacker);
    if (victim.is(ObjectKind::Infantry))
        frighten(world, victim, attacker);
}

void resent(Sim sim, Entity& vehicle, Entity& attacker)
{
    World& world = sim.world;
    const House& house = world.house(vehicle.house);
    if (!world.has(Feature::Combat) || house.isAlliedTo(attacker.house))
        return;
    if (vehicle.team == noLiveTeam && !vehicle.motion.emerging
        && (!house.human || world.tuning->combat.autoCrush)) {
        if (wouldRunOver(world, vehicle, attacker)) {
            pursue(world, vehicle, attacker);
            queueOrder(world, vehicle, Order::Move);
        } else if (vehicle.has(Trait::Harvester)) {
            fleeToRefinery(world, vehicle);
        }
    }
    if (vehicle.has(Trait::Harvester))
        raiseAlarm(sim, vehicle, attacker);
}

} // namespace sortie
