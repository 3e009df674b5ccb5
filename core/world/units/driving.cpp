#include "core/world/units/driving.h"

#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/units/legs.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// A vehicle on its own gives up a place in another zone, unless it is stranded itself.
bool seesNoUseInGoing(const World& world, const Entity& vehicle)
{
    const auto& destination = vehicle.motion.destination;
    const Land land = world.ground.at(vehicle.cell()).land;
    const bool stranded = vehicle.is(ObjectKind::Vehicle)
                          && (land == Land::Rock || land == Land::Water || land == Land::River);
    return destination && vehicle.hasBeenInside && vehicle.order != Order::Enter
           && vehicle.team == noLiveTeam && !stranded
           && !sharesZone(world, vehicle, cellOf(*destination));
}

bool hasSomewhereToGo(const Entity& vehicle)
{
    return vehicle.motion.destination || !vehicle.motion.route.empty();
}

} // namespace

void redirectVehicle(World& world, Entity& vehicle)
{
    vehicle.motion.route.clear();
    if (!vehicle.motion.stepEnd && vehicle.order != Order::Unload)
        beginLeg(world, vehicle);
}

void turnOnTheSpot(const World& world, Entity& vehicle)
{
    const int rate = world.house(vehicle.house).handicap.groundSpeed.of(vehicle.type->turnRate);
    vehicle.facing = turnedTowards(vehicle.facing, *vehicle.motion.heading, rate > 0 ? rate : 128);
    if (vehicle.facing == vehicle.motion.heading)
        vehicle.motion.heading.reset();
}

void drive(Sim sim, Entity& vehicle)
{
    World& world = sim.world;
    const Motion& motion = vehicle.motion;
    if (motion.stepEnd) {
        followLeg(sim, vehicle);
        if (!vehicle.isActive() || motion.stepEnd || !hasSomewhereToGo(vehicle))
            return;
    } else if (isTurning(vehicle)) {
        turnOnTheSpot(world, vehicle);
        return;
    } else if ((!motion.destination && !drivesOnAimlessly(vehicle))
               || vehicle.order == Order::Unload) {
        return;
    } else if (seesNoUseInGoing(world, vehicle)) {
        halt(world, vehicle);
        return;
    }
    // What was left of the frame's speed is lost, but the next leg gets all of it again.
    beginLeg(world, vehicle);
    if (motion.stepEnd)
        followLeg(sim, vehicle);
}

} // namespace sortie
