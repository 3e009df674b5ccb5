#include "core/world/units/approach.h"

#include "core/world/combat/weapons.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/units/movement.h"

namespace sortie {
namespace {

/// A clear cell from which a vehicle or a ship can fire, as far off as it may be and on its own
/// side. The game's two measures of distance agree only near the four main directions, so it tends
/// to be in one of those.
Cell firingPosition(const World& world, const Entity& unit, Point aim)
{
    constexpr int margin = 183; // The game's figure.
    const bool habits = world.has(Feature::HabitsOfMoving);
    const Facing side = roughFacingBetween(aim, unit.position);
    const Footing footing = footingOf(world, unit);
    Cell tried = cellOf(aim);
    for (int range = reachAgainst(world, unit, unit.target) - margin; range > cellSpan / 2;
         range -= cellSpan) {
        for (const int turn : {0, 8, -8, 16, -16, 24, -24, 32, -32, 48, -48, 64, -64}) {
            const Point point =
                strideAlong(aim, {static_cast<std::uint8_t>(side.value + turn)}, range);
            if (habits ? distanceBetween(point, aim) >= range
                       : distanceBetween(centreOf(cellOf(point)), aim) >= range + margin)
                continue;
            tried = cellOf(point);
            if (world.bounds().contains(tried) && isClearFor(world, tried, footing))
                return tried;
        }
    }
    return habits ? nearbyCell(world, tried, footing).value_or(tried) : cellOf(aim);
}

bool runsOver(const World& world, const Entity& unit, const Entity& victim)
{
    return canCrush(world, unit, victim) && !world.house(unit.house).human
           && distanceBetween(unit.position, victim.position) < world.tuning->crushDistance;
}

/// Where a destination does not follow its quarry, a new route is worth its cost only once the
/// target has moved a good part of the way.
bool hasLostTrack(const World& world, const Entity& unit, Point aim)
{
    return !world.has(Feature::HabitsOfMoving) && unit.is(ObjectKind::Infantry)
           && distanceBetween(*unit.motion.destination, aim)
                  > distanceBetween(unit.position, aim) / 4;
}

} // namespace

void closeIn(World& world, Entity& unit)
{
    const auto aim = aimPointOf(world, unit.target);
    if (!aim || (unit.motion.destination && !hasLostTrack(world, unit, *aim)))
        return;
    const Entity* victim = world.entities.find(unit.target.entity);
    const bool crushes = victim && runsOver(world, unit, *victim);
    if (!crushes && unit.hasBeenInside && isInRange(world, unit, unit.target))
        return;
    if (!crushes && !unit.is(ObjectKind::Infantry))
        steerTo(world, unit, centreOf(firingPosition(world, unit, *aim)));
    else if (victim)
        pursue(world, unit, *victim);
    else
        steerTo(world, unit, *aim);
}

} // namespace sortie
