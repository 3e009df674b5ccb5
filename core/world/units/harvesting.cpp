#include "core/world/units/harvesting.h"

#include "core/world/houses/accounts.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

enum HarvestPhase { Gathering, Returning, Dumping };

constexpr int farthestOre = 48;
constexpr int widestField = 6;
constexpr int framesPerScoop = 10;

const Entity* nearestRefinery(const World& world, const Entity& harvester)
{
    const Entity* nearest = nullptr;
    for (const Entity& other : world.entities) {
        if (other.house == harvester.house && other.isActive()
            && roleOf(world, other) == TypeRole::Refinery
            && (!nearest
                || distanceBetween(other.position, harvester.position)
                       < distanceBetween(nearest->position, harvester.position)))
            nearest = &other;
    }
    return nearest;
}

int gather(World& world, Entity& harvester)
{
    if (harvester.oreLoads >= world.tuning->bailCount) {
        harvester.mind.post = harvester.cell();
        harvester.mind.phase = Returning;
        return 1;
    }
    if (hasOre(world, harvester.cell())) {
        scoopOre(world, harvester);
        return framesPerScoop;
    }
    const Cell from = std::exchange(harvester.mind.post, std::nullopt).value_or(harvester.cell());
    const ZoneId zone = zoneFor(world, harvester, harvester.cell());
    const int reach = harvester.oreLoads > 0 ? widestField : farthestOre;
    const auto field = nearestCell(world, from, reach, world.random.between(0, 9), [&](Cell cell) {
        return hasOre(world, cell) && zoneFor(world, harvester, cell) == zone
               && isVacant(world, cell)
               && (harvester.house != world.player || world.isRevealed(cell));
    });
    if (field)
        setDestination(harvester, centreOf(*field));
    else if (harvester.oreLoads > 0)
        harvester.mind.phase = Returning;
    return field ? 7 : framesPerMinute / 2;
}

int deliver(World& world, Entity& harvester)
{
    const Entity* refinery = nearestRefinery(world, harvester);
    if (!refinery)
        return framesPerMinute / 10;
    const Cell dock = dockOf(*refinery);
    const bool docks = harvester.cell() == dock
                       || (!world.ground.isPassable(dock, harvester.type->locomotion)
                           && stepsBetween(harvester.cell(), dock) <= 2);
    if (docks) {
        harvester.mind.phase = Dumping;
        return 40;
    }
    if (stepsBetween(harvester.cell(), dock) <= 3) {
        forEachUnitIn(world, dock, [&](Entity& other) {
            if (other.house == harvester.house && other.order != Order::Harvest)
                stepAside(world, other);
        });
    }
    setDestination(harvester, centreOf(dock));
    return 14;
}

} // namespace

bool canDeliverOre(const World& world, const House& house)
{
    return hasBuilding(world, house, TypeRole::Refinery);
}

Cell dockOf(const Entity& refinery)
{
    return refinery.cell().moved(1, 2);
}

int harvest(Sim sim, Entity& harvester)
{
    World& world = sim.world;
    if (!harvester.has(Trait::Harvester))
        return framesPerMinute;
    if (harvester.isMoving())
        return 5;
    if (!canDeliverOre(world, world.house(harvester.house)))
        return framesPerMinute / 20;
    if (harvester.mind.phase == Gathering)
        return gather(world, harvester);
    if (harvester.mind.phase == Returning)
        return deliver(world, harvester);
    storeOre(world.house(harvester.house), harvester.oreValue);
    harvester.oreLoads = harvester.oreValue = 0;
    harvester.mind.phase = Gathering;
    return 1;
}

void sendToRefinery(World& world, Entity& harvester)
{
    beginAfresh(world, harvester, Order::Harvest);
    harvester.mind.phase = Returning;
}

} // namespace sortie
