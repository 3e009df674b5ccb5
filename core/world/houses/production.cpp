#include "core/world/houses/production.h"

#include "core/world/commands.h"
#include "core/world/frame.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/buildings.h"
#include "core/world/houses/planner.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/lifecycle.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

constexpr int framesBetweenTries = 45;
constexpr int framesToOpenDoor = 90;
constexpr int framesToFallIn = 50; ///< A recruit walks out of the barracks and salutes.

int framesPerStage(const World& world, const House& house, const ObjectType& type)
{
    std::int64_t frames =
        world.tuning->buildSpeed.of(std::int64_t{type.cost} * framesPerMinute / 1000);
    frames = house.handicap.buildTime.of(frames);
    if (!house.human && house.handicap.buildsSlowly)
        frames = frames * 2 * world.tuning->highestIq
                 / (std::max(0, house.iq) + world.tuning->highestIq);
    if (house.hasLowPower())
        frames = frames
                 * (house.powerOutput <= 0                     ? 8
                    : house.powerOutput * 2 < house.powerDrain ? 5
                                                               : 3)
                 / 2;
    auto factories = std::ranges::count_if(world.entities, [&](const Entity& entity) {
        return entity.house == house.id && entity.isActive()
               && factsOf(world, entity).builds == type.kind;
    });
    if (world.tuning->newUnits)
        factories = std::min<decltype(factories)>(factories, 2);
    frames /= std::max<std::int64_t>(1, factories);
    return static_cast<int>(std::clamp<std::int64_t>(frames / Production::stages, 1, 255));
}

const Entity* factoryFor(const World& world, HouseId house, const ObjectType& type)
{
    const auto found = std::ranges::find_if(world.entities, [&](const Entity& entity) {
        return entity.house == house && canProduce(world, entity, type);
    });
    return found == world.entities.end() ? nullptr : &*found;
}

Production* productionOf(House& house, ObjectKind kind)
{
    const auto found = std::ranges::find_if(house.production, [&](const Production& work) {
        return work.type->kind == kind && work.factory == noEntity;
    });
    return found == house.production.end() ? nullptr : &*found;
}

bool rollOut(Sim sim, const ObjectType& type, const Entity& factory)
{
    World& world = sim.world;
    const bool flies = type.kind == ObjectKind::Aircraft;
    const Entity* pad = flies ? freePadFor(world, factory.house, type, noEntity) : nullptr;
    Entity* unit = flies && !pad && type.has(Trait::FixedWing)
                       ? nullptr
                       : makeEntity(world, type, factory.house);
    if (!unit)
        return false;
    if (flies) {
        unit->mind.partner = pad ? pad->id : noEntity;
        unit->altitude = pad ? 0 : Entity::flightLevel;
        putOnMap(sim, *unit, (pad ? *pad : factory).centre());
    } else if (!leaveBuilding(sim, *unit, factory)) {
        --world.house(factory.house).gained[type.index];
        remove(sim, *unit);
        return false;
    } else if (type.has(Trait::Harvester)) {
        setOrder(world, *unit, Order::Harvest);
    } else if (type.kind == ObjectKind::Vehicle) {
        // It drives clear of the door.
        if (const auto yard = openCellNear(world, *unit, unit->motion.berth.moved(0, 2), 4))
            setDestination(*unit, centreOf(*yard));
    } else if (type.kind == ObjectKind::Infantry && !world.house(factory.house).human) {
        unit->mind.pauseUntil = world.frame + framesToFallIn;
    }
    // A clever computer house posts what it builds as guards, whom no team can recruit.
    const House& house = world.house(factory.house);
    if (!house.human && house.iq >= world.tuning->iqGuardArea && type.kind <= ObjectKind::Infantry
        && factsOf(world, type).primary) {
        unit->mind.post = cellOf(unit->motion.destination.value_or(unit->position));
        setOrder(world, *unit, Order::AreaGuard);
    }
    noteBuilt(world.house(factory.house), type);
    announce(sim, factory.house, Speech::UnitReady);
    return true;
}

/// Answers whether the work is over, whether finished or abandoned.
bool advance(Sim sim, House& house, Production& work)
{
    World& world = sim.world;
    const ObjectType& type = *work.type;
    const Entity* factory = work.factory == noEntity ? factoryFor(world, house.id, type)
                                                     : world.entities.find(work.factory);
    if (!factory || !factory->isActive() || factory->house != house.id) {
        earn(house, work.paid);
        return true;
    }
    if (!work.isReady()) {
        const int due =
            (costOf(world, house.id, type) - work.paid) / (Production::stages - work.stage);
        if (spend(house, due)) {
            work.paid += due;
            ++work.stage;
        }
        if (work.factory == noEntity)
            work.stageFrames = framesPerStage(world, house, type);
        work.nextAt = world.frame
                      + (!work.isReady()                    ? work.stageFrames
                         : type.kind == ObjectKind::Vehicle ? framesToOpenDoor
                                                            : 1);
        if (work.isReady() && type.kind == ObjectKind::Building)
            announce(sim, house.id, Speech::ConstructionComplete);
        return false;
    }
    work.nextAt = world.frame + framesBetweenTries;
    if (type.isMobile())
        return rollOut(sim, type, *factory);
    return work.factory != noEntity && placeForComputer(sim, house, type);
}

bool isNearBase(const World& world, HouseId house, const ObjectType& type, Cell cell)
{
    const int reach = std::clamp(type.adjacent, 0, 64) + 1;
    bool adjoins = false;
    CellRect{cell.x, cell.y, type.width, type.height + (type.apron ? 1 : 0)}
        .grown(reach)
        .forEachCell([&](Cell other) {
            const Entity* building = buildingAt(world, other);
            adjoins |= building && building->house == house && building->has(Trait::BaseNormal);
            adjoins |= type.has(Trait::Wall) && world.ground.at(other).land == Land::Wall;
        });
    return adjoins;
}

} // namespace

bool isBuildable(const World& world, const ObjectType& type)
{
    return type.techLevel >= 0 && !type.isScenery()
           && (!type.has(Trait::Aftermath) || world.tuning->newUnits);
}

bool qualifiesFor(const World& world, const House& house, const ObjectType& type)
{
    const bool owns = std::ranges::find(type.owners, house.actsLike) != type.owners.end()
                      || (type.has(Trait::DoubleOwned) && world.scenario->settings.multiplayer);
    const auto isMet = [&](const TypeName& name) {
        const ObjectType* needed = world.rules->findType(name);
        return !needed || (house.presence.buildings >> (needed->code & 31) & 1U) != 0
               || (factsOf(world, *needed).role == TypeRole::PowerPlant
                   && hasBuilding(world, house, TypeRole::AdvancedPower));
    };
    return isBuildable(world, type) && owns && type.techLevel <= house.techLevel
           && std::ranges::all_of(type.prerequisites, isMet);
}

bool canProduce(const World& world, const Entity& factory, const ObjectType& type)
{
    const TypeFacts& facts = factsOf(world, factory);
    if (facts.builds != type.kind || !factory.isActive() || factory.order != Order::Guard)
        return false;
    if (type.kind == ObjectKind::Aircraft)
        return (facts.role == TypeRole::Airfield) == type.has(Trait::FixedWing);
    return (facts.role == TypeRole::Kennel) == type.has(Trait::Dog);
}

void beginWork(World& world, House& house, const ObjectType& type, EntityId factory)
{
    const int frames = framesPerStage(world, house, type);
    house.production.push_back(
        {.type = &type, .factory = factory, .nextAt = world.frame + frames, .stageFrames = frames});
    world.presenceStale |= type.kind == ObjectKind::Building;
}

void stepEconomy(Sim sim)
{
    World& world = sim.world;
    growOre(world);
    for (House& house : world.houses) {
        for (size_t position = 0; position < house.production.size(); ++position) {
            Production work = house.production[position];
            if (work.onHold || world.frame < work.nextAt)
                continue;
            if (advance(sim, house, work)) {
                house.production.erase(house.production.begin()
                                       + static_cast<std::ptrdiff_t>(position--));
                world.presenceStale = true;
            } else {
                house.production[position] = work;
            }
        }
    }
}

std::vector<const ObjectType*> buildableTypes(const World& world, HouseId house)
{
    std::vector<const ObjectType*> types;
    for (const ObjectType& type : world.rules->types) {
        if (world.hasHouse(house) && qualifiesFor(world, world.house(house), type)
            && factoryFor(world, house, type))
            types.push_back(&type);
    }
    return types;
}

int costOf(const World& world, HouseId house, const ObjectType& type)
{
    return world.hasHouse(house) ? world.house(house).handicap.cost.of(type.cost) : type.cost;
}

bool startBuilding(Sim sim, HouseId house, const ObjectType& type)
{
    World& world = sim.world;
    if (!world.hasHouse(house))
        return false;
    if (Production* work = productionOf(world.house(house), type.kind))
        return work->type == &type && std::exchange(work->onHold, false);
    if (!qualifiesFor(world, world.house(house), type) || !factoryFor(world, house, type))
        return false;
    beginWork(world, world.house(house), type, noEntity);
    return true;
}

void holdBuilding(Sim sim, HouseId house, ObjectKind kind)
{
    if (Production* work =
            sim.world.hasHouse(house) ? productionOf(sim.world.house(house), kind) : nullptr)
        work->onHold = !work->isReady();
}

void cancelBuilding(Sim sim, HouseId house, ObjectKind kind)
{
    World& world = sim.world;
    if (const Production* work =
            world.hasHouse(house) ? productionOf(world.house(house), kind) : nullptr) {
        earn(world.house(house), work->paid);
        std::erase(world.house(house).production, Production(*work));
        world.presenceStale = true;
    }
}

bool canPlace(const World& world, HouseId house, const ObjectType& type, Cell cell)
{
    return isFreeFor(world, type, cell) && isNearBase(world, house, type, cell);
}

bool placeBuilding(Sim sim, HouseId house, Cell cell)
{
    World& world = sim.world;
    const Production* found =
        world.hasHouse(house) ? productionOf(world.house(house), ObjectKind::Building) : nullptr;
    if (!found || !found->isReady() || !canPlace(world, house, *found->type, cell))
        return false;
    const Production work = *found;
    if (!erect(sim, *work.type, house, cell) && !work.type->has(Trait::Wall))
        return false;
    std::erase(world.house(house).production, work);
    return true;
}

Entity* buildAtOnce(Sim sim, HouseId house, const ObjectType& type, std::optional<Cell> cell)
{
    World& world = sim.world;
    if (!world.hasHouse(house) || type.isScenery())
        return nullptr;
    const CellRect bounds = world.bounds();
    const Cell middle{bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    const House& owner = world.house(house);
    const Cell wish = cell.value_or(owner.baseRadius > 0 ? cellOf(owner.baseCentre) : middle);
    const auto site = freeCellNear(world, type, wish);
    if (!site)
        return nullptr;
    Entity* built =
        type.isMobile() ? createNear(sim, type, house, *site) : erect(sim, type, house, *site);
    if (built)
        noteBuilt(world.house(house), type);
    return built;
}

} // namespace sortie
