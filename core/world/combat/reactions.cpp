#include "core/world/combat/reactions.h"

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

namespace sortie {
namespace {

constexpr int framesBetweenWarnings = 1050;

bool canHarm(const World& world, const Entity& unit, const Entity& enemy)
{
    const Weapon* weapon = weaponAgainst(world, unit, {enemy.id});
    return weapon && weapon->damage > 0
           && weapon->warhead.verses[static_cast<size_t>(enemy.type->armour)].raw > 0;
}

bool isFreeToDefend(const World& world, const Entity& unit, const Entity& victim,
                    const Entity& enemy)
{
    const Entity* busyWith = world.entities.find(unit.target.entity);
    return unit.team == noLiveTeam && world.tuning->figuresOf(unit.order).recruitable
           && !(busyWith && factsOf(world, *busyWith).primary) && canHarm(world, unit, enemy)
           && sharesZone(world, unit, middleCellOf(world, victim));
}

void sendDefenders(World& world, const Entity& victim, Entity& enemy)
{
    constexpr size_t mostDefenders = 6;
    std::int64_t wanted = std::int64_t{enemy.type->points} * world.house(victim.house).techLevel;
    std::vector<Entity*> defenders;
    for (Entity& unit : world.entities) {
        if (unit.house != victim.house || !unit.isActive() || unit.kind() > ObjectKind::Infantry)
            continue;
        if (unit.target.entity == enemy.id && world.tuning->figuresOf(unit.order).recruitable)
            wanted -= unit.type->points;
        else if (isFreeToDefend(world, unit, victim, enemy))
            defenders.push_back(&unit);
    }
    std::ranges::stable_sort(defenders, std::greater<>(), [&](const Entity* unit) {
        const int gap =
            distanceBetween(unit->position, enemy.position) - factsOf(world, *unit).range;
        return std::int64_t{unit->type->points} * 1024
               / std::max(1, gap / std::max(1, unit->type->speed));
    });
    defenders.resize(wanted > 0 ? std::min(defenders.size(), mostDefenders) : 0);
    for (Entity* unit : defenders) {
        beginAfresh(world, *unit, world.random.chance(50) ? Order::Rescue : Order::AreaGuard);
        unit->mind.post = middleCellOf(world, victim);
        unit->target = {enemy.id};
        if ((wanted -= unit->type->points) < 0)
            break;
    }
    if (wanted < 0)
        enemy.mind.alarmAt = world.frame + world.tuning->defenceDelay;
}

bool retaliates(World& world, const Entity& victim, const Entity& attacker)
{
    const House& house = world.house(victim.house);
    if (!world.tuning->figuresOf(victim.order).retaliates || victim.has(Trait::FixedWing)
        || house.isAlliedTo(attacker.house) || attacker.has(Trait::Dog)
        || !canHarm(world, victim, attacker))
        return false;
    if (house.human) {
        const bool duel =
            roleOf(world, victim) == TypeRole::Tanya && attacker.is(ObjectKind::Infantry);
        return (duel || world.tuning->playerReturnsFire) && isInRange(world, victim, {attacker.id});
    }
    return world.random.chance(50)
           || (isInRange(world, victim, {attacker.id}) && !isInRange(world, victim, victim.target));
}

void reactAlone(World& world, Entity& unit, const Entity* attacker)
{
    const OrderFigures& figures = world.tuning->figuresOf(unit.order);
    if (attacker && figures.harmless && !figures.rooted)
        goIdle(world, unit);
    if (attacker && retaliates(world, unit, *attacker)) {
        unit.target = {attacker->id};
        if (unit.order == Order::Ambush)
            setOrder(world, unit, Order::Hunt);
    } else if (figures.scatters && !unit.target && !unit.is(ObjectKind::Ship)
               && (!world.house(unit.house).human || world.tuning->playerScatters)) {
        stepAside(world, unit);
    }
}

void frighten(World& world, Entity& soldier, const Entity* attacker)
{
    constexpr int scared = 100;
    int& fear = soldier.mind.fear;
    if (attacker && fear < scared)
        fear = soldier.has(Trait::Fraidycat) ? 2 * scared : scared;
    else
        fear = std::min(255, fear + (isAtMost(soldier, world.tuning->yellow) ? 5 : 2));
    if (soldier.has(Trait::Engineer) && !world.house(soldier.house).human
        && (soldier.order == Order::Guard || soldier.order == Order::AreaGuard))
        setOrder(world, soldier, Order::Hunt);
}

void reactAsVehicle(Sim sim, Entity& vehicle, Entity& attacker)
{
    World& world = sim.world;
    const House& house = world.house(vehicle.house);
    if (house.human || house.isAlliedTo(attacker.house))
        return;
    const Weapon* weapon = factsOf(world, vehicle).primary;
    if (vehicle.team == noLiveTeam && vehicle.has(Trait::Crusher)
        && attacker.is(ObjectKind::Infantry) && house.iq >= world.tuning->iqCrush
        && !(weapon && weapon->warhead.hurtsWood)
        && distanceBetween(vehicle.position, attacker.position) <= world.tuning->crushDistance)
        sendTo(world, vehicle, attacker.position);
    else if (vehicle.team == noLiveTeam)
        fleeToRefinery(world, vehicle);
    if (vehicle.has(Trait::Harvester))
        raiseAlarm(sim, vehicle, attacker);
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
    if (building.isAlive() && !house.isAlliedTo(attacker.house) && !house.human
        && !isInRange(world, building, building.target)
        && isInRange(world, building, {attacker.id}))
        building.target = {attacker.id};
}

} // namespace

void raiseAlarm(Sim sim, const Entity& victim, Entity& attacker)
{
    World& world = sim.world;
    House& house = world.house(victim.house);
    if (victim.is(ObjectKind::Building))
        noteAttack(world, *world.entities.find(victim.id), attacker);
    if (house.isAlliedTo(attacker.house))
        return;
    if (house.human || factsOf(world, victim).primary || victim.has(Trait::Insignificant)
        || attacker.kind() > ObjectKind::Infantry || world.frame < attacker.mind.alarmAt)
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
    if (victim.has(Trait::Cloakable))
        victim.mind.cloakAt = world.frame + world.tuning->submergeDelay;
    if (LiveTeam* team = teamOf(world, victim)) {
        if (attacker)
            turnOnAttacker(world, *team, *attacker);
    } else if (!victim.is(ObjectKind::Aircraft)) {
        reactAlone(world, victim, attacker);
    }
    if (victim.is(ObjectKind::Infantry))
        frighten(world, victim, attacker);
    else if (victim.is(ObjectKind::Vehicle) && attacker)
        reactAsVehicle(sim, victim, *attacker);
}

} // namespace sortie
