#include "core/world/combat/damage.h"

#include "core/world/combat/blasts.h"
#include "core/world/combat/shots.h"
#include "core/world/houses/wishes.h"
#include "core/world/map/claims.h"
#include "core/world/map/crates.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/teams/roster.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int collapseFrames = 8;
constexpr std::array<int, 6> framesByMannerOfDeath{0, 16, 16, 24, 36, 0};
constexpr int crewPercent = 50;
constexpr int pilotPercent = 90;
constexpr int weakestDriver = 5;
constexpr int parkedPlaneDamage = 500;

int framesToDie(const Entity& victim, const Hit& hit)
{
    constexpr int blownUp = 3;
    if (victim.is(ObjectKind::Building))
        return victim.order == Order::Selling ? 0 : collapseFrames;
    if (!victim.is(ObjectKind::Infantry))
        return 0;
    return framesByMannerOfDeath[hit.warhead ? std::clamp(hit.warhead->infantryDeath, 0, 5)
                                             : blownUp];
}

void recordDeath(Sim sim, Entity& victim, const Entity* killer, int frames)
{
    World& world = sim.world;
    victim.health = 0;
    victim.life = Life::Dying;
    victim.diedAt = world.frame;
    victim.goneAt = world.frame + frames;
    victim.target = {};
    victim.motion.stepEnd.reset();
    clearDestination(victim);
    wake(victim);
    // In Red Alert a falling soldier still draws the eye of whoever looks for a target.
    if (!victim.is(ObjectKind::Building) && (frames == 0 || !world.has(Feature::HabitsOfCombat)))
        vacate(world, victim);
    if (killer) {
        sim.listener.attacked(victim);
        sim.listener.discovered(victim);
    }
    sim.listener.destroyed(victim);
    countLoss(world, victim, killer ? std::optional(killer->house) : std::nullopt);
    leaveTeam(sim, victim);
}

void blowUp(Sim sim, const Entity& victim, const Hit& hit)
{
    World& world = sim.world;
    const TypeFacts& facts = factsOf(world, victim);
    const Tuning& tuning = *world.tuning;
    const Point middle = middleOf(world, victim);
    if (victim.has(Trait::Explodes)) {
        const int strength = victim.type->strength;
        const Warhead& warhead = facts.primary ? facts.primary->warhead : tuning.combat.explosive;
        scar(world, middle, strength, warhead, std::nullopt);
        devastate(sim, cellOf(middle), tuning.explosionSpread.of(strength),
                  {strength, &warhead, 0, hit.attacker, hit.splash});
    }
    if (victim.oreLoads > 0 && generalSwitch(world, "OreExplosive", false))
        devastate(sim, cellOf(middle), 3 * cellSpan / 2,
                  {victim.oreValue + victim.type->strength, &tuning.combat.explosive, 0, nullptr,
                   hit.splash});
    for (int direction = 0; direction < 8 && facts.role == TypeRole::Barrel; direction += 2)
        loose(world, tuning.combat.barrelFlame, middle,
              centreOf(neighbourOf(victim.cell(), direction)));
    if (victim.is(ObjectKind::Vehicle))
        crater(world, victim.cell());
    if (!victim.is(ObjectKind::Infantry))
        addEffect(world, Effect::Kind::Explosion, victim.centre(), cellSpan * victim.type->width,
                  20);
}

bool climbsOut(Sim sim, Entity& soldier, const Entity& wreck)
{
    World& world = sim.world;
    const auto spot = freeSpotIn(world, wreck.cell(), wreck.position);
    if (!spot || passageFor(world, soldier, wreck.cell()) != Passage::Open)
        return false;
    soldier.facing = {};
    putOnMap(sim, soldier, *spot);
    scatter(world, soldier, {.forced = true});
    return true;
}

Entity* makeSurvivor(World& world, const Entity& wreck, TypeRole role)
{
    const ObjectType* type = world.tuning->typeFor(role);
    Entity* man = type ? makeEntity(world, *type, wreck.house) : nullptr;
    if (man) {
        man->technician = role == TypeRole::Technician;
        man->work.survivor = true;
    }
    return man;
}

void releaseDriver(Sim sim, const Entity& wreck)
{
    World& world = sim.world;
    Entity* man = makeSurvivor(
        world, wreck, factsOf(world, wreck).primary ? TypeRole::Rifleman : TypeRole::Technician);
    if (!man)
        return;
    man->health = world.random.between(std::min(weakestDriver, man->health), man->health / 2);
    if (!climbsOut(sim, *man, wreck))
        remove(sim, *man);
    else if (!world.house(man->house).human)
        queueOrder(world, *man, Order::Hunt);
}

void releasePilot(Sim sim, const Entity& wreck)
{
    Entity* man = makeSurvivor(sim.world, wreck, TypeRole::Rifleman);
    if (man && !paradrop(sim, *man, wreck.position))
        remove(sim, *man);
}

void bailOut(Sim sim, Entity& wreck, const Hit& hit)
{
    World& world = sim.world;
    const bool vehicle = wreck.is(ObjectKind::Vehicle) && wreck.onMap;
    while (!wreck.cargo.empty()) {
        Entity& passenger = *world.entities.find(wreck.cargo.back());
        wreck.cargo.pop_back();
        passenger.carrier = noEntity;
        if (!vehicle || !passenger.is(ObjectKind::Infantry) || !climbsOut(sim, passenger, wreck))
            snuffOut(sim, passenger, hit.attacker);
    }
    if (!wreck.onMap || !wreck.has(Trait::Crewed) || !world.has(Feature::HabitsOfCombat))
        return;
    if (vehicle && wreck.type->passengers == 0 && world.random.chance(crewPercent))
        releaseDriver(sim, wreck);
    if (wreck.is(ObjectKind::Aircraft) && world.random.chance(pilotPercent))
        releasePilot(sim, wreck);
}

void wreckParkedPlanes(Sim sim, const Entity& airfield, Entity* attacker)
{
    for (Entity& plane : sim.world.entities) {
        if (plane.mind.partner == airfield.id && plane.has(Trait::FixedWing) && !isFlying(plane))
            strike(sim, plane,
                   {parkedPlaneDamage, &sim.world.tuning->combat.piercing, 0, attacker});
    }
}

} // namespace

void perish(Sim sim, Entity& victim, const Hit& hit)
{
    World& world = sim.world;
    const int frames = victim.onMap && world.has(Feature::Combat) ? framesToDie(victim, hit) : 0;
    const TypeRole role = roleOf(world, victim);
    victim.mind.leavesNoCrew |= !hit.warhead || role == TypeRole::Kennel;
    recordDeath(sim, victim, hit.attacker, frames);
    if (!victim.has(Trait::Insignificant))
        announce(sim, victim.house,
                 victim.type->isMobile() ? Speech::UnitLost : Speech::StructureDestroyed);
    if (victim.onMap)
        blowUp(sim, victim, hit);
    if (victim.is(ObjectKind::Building))
        planRebuilding(world, victim);
    if (role == TypeRole::Airfield)
        wreckParkedPlanes(sim, victim, hit.attacker);
    bailOut(sim, victim, hit);
    if (role == TypeRole::SupplyTruck && victim.onMap && world.scenario->settings.truckCrate)
        dropCrate(world, victim);
    if (frames == 0)
        remove(sim, victim);
}

void snuffOut(Sim sim, Entity& victim, Entity* killer)
{
    if (victim.isAlive())
        recordDeath(sim, victim, killer, 0);
    remove(sim, victim);
}

void countLoss(World& world, const Entity& lost, std::optional<HouseId> victor)
{
    const bool building = lost.is(ObjectKind::Building);
    if (lost.has(Trait::Mine) || roleOf(world, lost) == TypeRole::Barrel)
        return;
    House& loser = world.house(lost.house);
    ++(building ? loser.buildingsLost : loser.unitsLost);
    if (victor)
        ++(building ? world.house(*victor).buildingsDestroyed
                    : world.house(*victor).unitsDestroyed);
}

} // namespace sortie
