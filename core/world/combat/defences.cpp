#include "core/world/combat/defences.h"

#include "core/world/combat/cloaking.h"
#include "core/world/combat/gunnery.h"
#include "core/world/combat/shots.h"
#include "core/world/combat/targets.h"
#include "core/world/houses/specials.h"
#include "core/world/map/gaps.h"
#include "core/world/map/occupancy.h"

#include <limits>

namespace sortie {
namespace {

/// The game's figure.
constexpr int chargingFrames = 27;

Facing bearingFrom(const World& world, const Entity& building, Point aim)
{
    return roughFacingBetween(middleOf(world, building), aim);
}

int standDown(Entity& building)
{
    building.target = {};
    building.gunnery.watch = Watch::Guarding;
    return 1;
}

int framesBetweenLooks(World& world)
{
    return world.tuning->figuresOf(Order::Guard).quickFrames + world.random.between(0, 2);
}

// Each of these answers the frames until the building acts again.

int keepWatch(World& world, Entity& building)
{
    if (!building.target) {
        const Target found = bestTargetOrWall(world, building, Scan::InRange);
        const TypeRole role = roleOf(world, building);
        if (role == TypeRole::SamSite || role == TypeRole::FlakGun
            || isInRangeOf(world, building, found, Slot::Primary))
            building.target = found;
    }
    if (!building.target)
        return framesBetweenLooks(world);
    building.gunnery.watch = Watch::Attacking;
    return 1;
}

int engage(Sim sim, Entity& building)
{
    World& world = sim.world;
    const Slot slot = slotAgainst(world, building, building.target);
    switch (readinessOf(world, building, building.target, slot)) {
    case Readiness::Ready:
        fire(sim, building, slot);
        return 1;
    case Readiness::Busy:
        return 1;
    case Readiness::Cloaked:
        surface(building);
        return 1;
    case Readiness::Misaligned:
    case Readiness::Reloading:
        building.gunnery.turretGoal =
            bearingFrom(world, building, *aimPointOf(world, building.target));
        return building.mind.reloadAt > world.frame ? building.mind.reloadAt - world.frame : 2;
    default:
        return standDown(building);
    }
}

/// A SAM site fires only once it has pointed exactly at an aircraft.
int trackAircraft(Sim sim, Entity& site)
{
    World& world = sim.world;
    Gunnery& gunnery = site.gunnery;
    const Entity* aircraft = world.entities.find(site.target.entity);
    const bool aloft = aircraft && aircraft->isActive() && isFlying(*aircraft);
    if (gunnery.watch == Watch::LockedOn) {
        const Readiness readiness =
            aloft ? readinessOf(world, site, site.target, Slot::Primary) : Readiness::Unable;
        if (readiness == Readiness::Reloading || readiness == Readiness::Busy)
            return 1;
        gunnery.watch = Watch::Attacking;
        if (readiness == Readiness::Ready) {
            fire(sim, site, Slot::Primary);
            fire(sim, site, Slot::Secondary);
        } else if (readiness != Readiness::Misaligned) {
            site.target = {};
        }
        return 1;
    }
    if ((site.has(Trait::Powered) && world.house(site.house).hasLowPower())
        || isJammed(world, site))
        return 1;
    if (!aloft)
        return standDown(site);
    if (site.turret == gunnery.turretGoal) {
        gunnery.turretGoal = bearingFrom(world, site, markOf(world, *aircraft));
        if (site.turret == gunnery.turretGoal)
            gunnery.watch = Watch::LockedOn;
    }
    return 1;
}

void charge(const World& world, Entity& coil)
{
    auto& chargedAt = coil.gunnery.chargedAt;
    if (!coil.target || world.house(coil.house).hasLowPower())
        chargedAt.reset();
    else if (!chargedAt && world.frame >= coil.mind.reloadAt)
        chargedAt = world.frame + chargingFrames;
}

void manGuns(Sim sim, Entity& building)
{
    World& world = sim.world;
    Gunnery& gunnery = building.gunnery;
    const House& house = world.house(building.house);
    // An order from the player does not wait for the next look round.
    const bool ordered = house.human && building.target && gunnery.watch == Watch::Guarding;
    if (ordered)
        gunnery.watch = Watch::Attacking;
    if (ordered || world.frame >= gunnery.watchAt) {
        const int delay = gunnery.watch == Watch::Guarding ? keepWatch(world, building)
                          : roleOf(world, building) == TypeRole::SamSite
                              ? trackAircraft(sim, building)
                              : engage(sim, building);
        gunnery.watchAt = world.frame + delay;
    }
    dropHopelessTarget(world, building);
    if (factsOf(world, building).primary->charges)
        charge(world, building);
    if (!building.has(Trait::Turret))
        gunnery.turretGoal = building.turret;
    else if (!building.has(Trait::Powered) || !house.hasLowPower())
        building.turret = turnedTowards(building.turret, gunnery.turretGoal,
                                        std::min(building.type->turnRate, 127));
}

void manGunsPlainly(Sim sim, Entity& building)
{
    World& world = sim.world;
    if (world.frame >= building.gunnery.watchAt) {
        pickTarget(world, building, Scan::InRange);
        building.gunnery.watchAt = world.frame + framesBetweenLooks(world);
    }
    dropHopelessTarget(world, building);
    aimAndFirePlainly(sim, building);
    building.gunnery.turretGoal = building.turret;
}

} // namespace

void defend(Sim sim, Entity& building)
{
    World& world = sim.world;
    if (building.gunnery.launchAt && world.frame >= *building.gunnery.launchAt)
        completeLaunch(sim, building);
    if (!factsOf(world, building).primary)
        return;
    if (world.has(Feature::HabitsOfCombat))
        manGuns(sim, building);
    else
        manGunsPlainly(sim, building);
}

int nextDefenceAt(const World& world, const Entity& building)
{
    const Gunnery& gunnery = building.gunnery;
    if (gunnery.launchAt || gunnery.chargedAt || building.turret != gunnery.turretGoal)
        return 0;
    return factsOf(world, building).primary ? gunnery.watchAt : std::numeric_limits<int>::max();
}

} // namespace sortie
