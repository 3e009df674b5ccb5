#include "core/world/houses/buildings.h"

#include "core/world/combat/damage.h"
#include "core/world/combat/targets.h"
#include "core/world/combat/weapons.h"
#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/harvesting.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

int crewOf(const World& world, const Entity& building)
{
    const ObjectType* rifleman = world.tuning->typeFor(TypeRole::Rifleman);
    if (!rifleman || rifleman->cost <= 0 || !building.has(Trait::Crewed)
        || building.mind.leavesNoCrew)
        return 0;
    const int worth =
        fractionFigure(world, "General", "SurvivorRate", ".4").of(building.type->cost);
    return std::clamp(worth / rifleman->cost, 1, 5);
}

/// With `chance` percent for each of its cells, until the crew is used up.
void releaseCrew(Sim sim, const Entity& building, int chance, std::optional<Order> order)
{
    World& world = sim.world;
    int crew = crewOf(world, building);
    const auto& footprint = building.type->footprint;
    const size_t tries = order ? crew : footprint.size();
    for (size_t part = 0; part < tries && crew > 0 && !footprint.empty(); ++part) {
        if (!world.random.chance(chance))
            continue;
        const bool civilian = !factsOf(world, building).primary && world.random.chance(15);
        const Cell offset = footprint[part % footprint.size()];
        Entity* man =
            releaseCrewman(sim, building, civilian ? TypeRole::Technician : TypeRole::Rifleman,
                           building.cell().moved(offset.x, offset.y));
        if (man && order)
            setOrder(world, *man, *order);
        --crew;
    }
}

void finishSale(Sim sim, Entity& building)
{
    World& world = sim.world;
    House& house = world.house(building.house);
    const int worth = costOf(world, house.id, *building.type);
    building.life = Life::Dying;
    announce(sim, house.id, Speech::StructureSold);
    sim.listener.destroyed(building);
    earn(house,
         house.human ? fractionFigure(world, "General", "RefundPercent", "50%").of(worth) : worth);
    remove(sim, building);
    releaseCrew(sim, building, 100, Order::AreaGuard);
}

void repair(World& world, Entity& building)
{
    const Tuning& tuning = *world.tuning;
    if (world.frame % tuning.repairFrames != 0)
        return;
    const int steps = std::max(1, building.type->strength / tuning.repairStep);
    building.repairing = spend(world.house(building.house),
                               std::max(1, tuning.repairShare.of(building.type->cost / steps)));
    if (building.repairing)
        building.health = std::min(building.health + tuning.repairStep, building.type->strength);
    building.repairing &= building.health < building.type->strength;
}

void maintain(Sim sim, Entity& building)
{
    World& world = sim.world;
    const House& house = world.house(building.house);
    if (house.human || house.iq < world.tuning->iqRepair
        || building.health >= building.type->strength)
        return;
    if (house.credits() >= world.tuning->creditReserve) {
        building.repairing |= building.has(Trait::Repairable)
                              && (building.rebuild || roleOf(world, building) == TypeRole::Yard
                                  || world.scenario->settings.multiplayer);
    } else if (building.sellable && isAtMost(building, world.tuning->red)
               && roleOf(world, building) != TypeRole::Yard) {
        sell(sim, building);
    }
}

void thinkAsBuilding(Sim sim, Entity& building)
{
    World& world = sim.world;
    const OrderFigures& guard = world.tuning->figuresOf(Order::Guard);
    const bool armed = factsOf(world, building).primary != nullptr;
    if (building.order == Order::Construction) {
        building.order = Order::Guard;
        supplyBuilding(sim, building);
    }
    if (armed)
        pickTarget(world, building, Scan::InRange);
    maintain(sim, building);
    const bool damaged = building.health < building.type->strength;
    building.mind.thinkAt = world.frame + world.random.between(0, 2)
                            + (armed ? guard.quickFrames : guard.frames * (damaged ? 1 : 3));
}

} // namespace

void updateBuilding(Sim sim, Entity& building)
{
    World& world = sim.world;
    const int output = powerOutputOf(*building.type, building.health);
    world.house(building.house).powerOutput +=
        output - std::exchange(building.mind.powerGiven, output);
    if (!building.isAlive()) {
        if (world.frame >= building.goneAt) {
            remove(sim, building);
            releaseCrew(sim, building, 33, std::nullopt);
        }
        return;
    }
    if (building.mind.blastAt != 0 && world.frame >= building.mind.blastAt) {
        building.mind.blastAt = 0;
        strike(
            sim, building,
            {.damage = building.health, .attacker = world.entities.find(building.mind.saboteur)});
        return;
    }
    if (building.order == Order::Selling) {
        building.mind.thinkAt = building.goneAt;
        if (world.frame >= building.goneAt)
            finishSale(sim, building);
        return;
    }
    if (world.frame < building.readyAt)
        return;
    if (world.frame >= building.mind.thinkAt)
        thinkAsBuilding(sim, building);
    dropLostTarget(world, building);
    if (building.repairing)
        repair(world, building);
    if (building.isAlive())
        aimAndFire(sim, building);
}

Entity* erect(Sim sim, const ObjectType& type, HouseId house, Cell cell)
{
    World& world = sim.world;
    if (const OverlayType* wall =
            type.has(Trait::Wall) ? world.rules->findOverlay(type.name.key) : nullptr) {
        setOverlay(world, cell, wall);
        return nullptr;
    }
    Entity* building = makeEntity(world, type, house);
    if (!building)
        return nullptr;
    building->order = Order::Construction;
    building->readyAt = building->mind.thinkAt = world.frame + world.tuning->buildupFrames;
    building->rebuild = !world.house(house).human;
    noteBuilt(world.house(house), type);
    putOnMap(sim, *building, centreOf(cell));
    if (house == world.player)
        discover(sim, *building);
    return building;
}

void supplyBuilding(Sim sim, const Entity& building)
{
    World& world = sim.world;
    const TypeRole role = roleOf(world, building);
    if (role == TypeRole::Refinery && !world.loading) {
        if (Entity* truck = createNear(sim, *world.tuning->typeFor(TypeRole::Harvester),
                                       building.house, dockOf(building)))
            setOrder(world, *truck, Order::Harvest);
    } else if (role == TypeRole::Helipad && !generalSwitch(world, "SeparateAircraft", false)) {
        const TypeRole kind =
            isSoviet(world.house(building.house)) ? TypeRole::Hind : TypeRole::Longbow;
        if (Entity* helicopter = makeEntity(world, *world.tuning->typeFor(kind), building.house)) {
            helicopter->mind.partner = building.id;
            // The game supplies it on discovery, so it must not lift the shroud from its own pad.
            helicopter->discovered = building.house == world.player;
            putOnMap(sim, *helicopter, building.centre());
        }
    }
}

bool leaveBuilding(Sim sim, Entity& unit, const Entity& building)
{
    World& world = sim.world;
    const Cell corner = building.cell();
    const CellRect box{corner.x, corner.y, building.type->width, building.type->height};
    const Point door = building.centre().moved(0, box.height * cellSpan / 2);
    std::optional<Cell> exit;
    box.grown(1).intersected(world.bounds()).forEachCell([&](Cell cell) {
        if (!box.contains(cell) && passageFor(world, unit, cell) == Passage::Open
            && (!exit
                || distanceBetween(centreOf(cell), door) < distanceBetween(centreOf(*exit), door)))
            exit = cell;
    });
    if (!exit)
        return false;
    const Cell inside{std::clamp(exit->x, box.x, box.right() - 1),
                      std::clamp(exit->y, box.y, box.bottom() - 1)};
    const Unnoticed unnoticed(world);
    stepOut(sim, unit, centreOf(inside), *exit);
    return true;
}

Entity* releaseCrewman(Sim sim, const Entity& wreck, TypeRole role, Cell cell)
{
    World& world = sim.world;
    const ObjectType* type = world.tuning->typeFor(role);
    if (!type || !world.ground.isPassable(cell, Locomotion::Foot))
        return nullptr;
    Entity* man = makeEntity(world, *type, wreck.house);
    if (!man)
        return nullptr;
    man->technician = role == TypeRole::Technician;
    man->health = world.random.between(std::min(5, man->health), man->health);
    man->order = world.house(wreck.house).human ? Order::Guard : Order::Hunt;
    const Unnoticed unnoticed(world, wreck.is(ObjectKind::Building));
    putOnMap(sim, *man, standingPoint(world, *type, cell, centreOf(cell)));
    stepAside(world, *man);
    return man;
}

void planRebuilding(World& world, const Entity& building)
{
    const PlannedBuilding entry{building.type->name, building.cell()};
    if (building.rebuild && building.type->techLevel != -1
        && world.scenario->base.house == building.house
        && std::ranges::find(world.basePlan, entry) == world.basePlan.end())
        world.basePlan.push_back(entry);
}

void sell(Sim sim, Entity& building)
{
    if (!building.is(ObjectKind::Building) || !building.isActive()
        || building.order == Order::Selling || building.has(Trait::Unsellable)
        || building.has(Trait::Insignificant))
        return;
    beginAfresh(sim.world, building, Order::Selling);
    building.repairing = false;
    building.goneAt = sim.world.frame + sim.world.tuning->buildupFrames;
}

void toggleRepair(Sim /*sim*/, Entity& building)
{
    building.repairing = !building.repairing && building.is(ObjectKind::Building)
                         && building.isActive() && building.has(Trait::Repairable)
                         && building.order != Order::Selling
                         && building.health < building.type->strength;
    wake(building);
}

} // namespace sortie
