#include "core/world/houses/buildings.h"

#include "core/world/houses/accounts.h"
#include "core/world/houses/crews.h"
#include "core/world/houses/factories.h"
#include "core/world/houses/repairs.h"
#include "core/world/houses/selling.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/harvesting.h"
#include "core/world/units/lifecycle.h"

namespace sortie {
namespace {

/// Whatever concerns a building wakes it, so this only has to be long.
constexpr int framesAsleep = 10 * framesPerMinute;

void giveHarvester(Sim sim, const Entity& refinery)
{
    World& world = sim.world;
    const ObjectType& type = *world.tuning->typeFor(TypeRole::Harvester);
    const Cell dock = dockOf(refinery);
    const bool onDock = isFreeFor(world, type, dock);
    const auto cell = onDock ? dock : nearbyCell(world, middleCellOf(world, refinery), {});
    Entity* harvester = cell ? makeEntity(world, type, refinery.house) : nullptr;
    if (!harvester) {
        earn(world.house(refinery.house), type.cost);
        return;
    }
    constexpr Facing west{192};
    constexpr Facing southWest{160};
    harvester->facing = onDock ? west : southWest;
    harvester->order = Order::Harvest;
    putOnMap(sim, *harvester, centreOf(*cell));
}

void giveHelicopter(Sim sim, const Entity& pad)
{
    World& world = sim.world;
    const TypeRole kind =
        isSoviet(world, world.house(pad.house)) ? TypeRole::Hind : TypeRole::Longbow;
    if (Entity* helicopter = makeEntity(world, *world.tuning->typeFor(kind), pad.house)) {
        const Unnoticed unnoticed(world);
        parkOn(sim, *helicopter, pad);
    }
}

/// Answers the frames until it has something to do again.
int runBuilding(Sim sim, Entity& building)
{
    World& world = sim.world;
    if (building.order == Order::Selling) {
        continueSale(sim, building);
        return 1;
    }
    if (building.order == Order::Construction) {
        if (world.frame < building.readyAt)
            return building.readyAt - world.frame;
        building.order = Order::Guard;
        connectBuilding(world, building);
    }
    handOverGift(sim, building);
    int wait = maintainBuilding(world, building).value_or(framesAsleep);
    const TypeFacts& facts = factsOf(world, building);
    if (facts.role == TypeRole::Refinery && awaitsHarvester(world, building))
        wait = std::min(wait, world.tuning->figuresOf(Order::Guard).frames);
    if (facts.role == TypeRole::Depot)
        wait = std::min(wait, runDepot(world, building));
    if (facts.builds && building.order != Order::Selling) {
        const bool busy = seeOff(world, building);
        wait = std::min(wait, workOnWishes(sim, building).value_or(wait));
        wait = busy || building.work.contact != noEntity ? 1 : wait;
    }
    return wait;
}

} // namespace

void updateBuilding(Sim sim, Entity& building)
{
    World& world = sim.world;
    const int output = powerOutputOf(*building.type, building.health);
    world.house(building.house).powerOutput +=
        output - std::exchange(building.work.powerGiven, output);
    if (building.isAlive()) {
        building.mind.thinkAt = world.frame + runBuilding(sim, building);
    } else if (world.frame >= building.goneAt) {
        remove(sim, building);
        releaseSurvivors(sim, building);
    }
}

Entity* erect(Sim sim, const ObjectType& type, HouseId house, Cell cell)
{
    World& world = sim.world;
    if (const OverlayType* wall =
            type.has(Trait::Wall) ? world.rules->findOverlay(type.name.key) : nullptr) {
        setOverlay(world, cell, wall);
        if (world.economy.plots.contains(cell))
            world.economy.plots.edit(cell).wallOwner = house;
        return nullptr;
    }
    Entity* building = makeEntity(world, type, house);
    if (!building)
        return nullptr;
    building->order = Order::Construction;
    building->readyAt = world.frame + world.tuning->economy.of(type).risingFrames;
    building->rebuild = !world.house(house).human;
    noteBuilt(world.house(house), type);
    putOnMap(sim, *building, centreOf(cell));
    if (house == world.player)
        discover(sim, *building);
    return building;
}

void handOverGift(Sim sim, Entity& building)
{
    World& world = sim.world;
    if (!std::exchange(building.work.owesGift, false))
        return;
    const TypeRole role = roleOf(world, building);
    if (role == TypeRole::Refinery && !world.loading)
        giveHarvester(sim, building);
    else if (role == TypeRole::Helipad && !world.tuning->economy.padsComeBare)
        giveHelicopter(sim, building);
}

} // namespace sortie
