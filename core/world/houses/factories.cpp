#include "core/world/houses/factories.h"

#include "core/world/commands.h"
#include "core/world/houses/accounts.h"
#include "core/world/houses/base_layout.h"
#include "core/world/houses/buildings.h"
#include "core/world/houses/contact.h"
#include "core/world/houses/production.h"
#include "core/world/houses/sites.h"
#include "core/world/houses/wishes.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"
#include "core/world/objects.h"
#include "core/world/units/aircraft.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int doorFrames = 32;
constexpr int framesBetweenTries = 45;
constexpr int leastCreditsToStart = 11;
constexpr int exitThrottle = 128; ///< Of 256.

enum class Delivery : std::uint8_t { Made, Blocked, Impossible };

bool hasDoor(const World& world, const Entity& factory)
{
    return factsOf(world, factory).builds == ObjectKind::Vehicle
           && !world.tuning->economy.of(*factory.type).exits.empty();
}

Cell cellBeforeDoor(const World& world, const Entity& factory)
{
    const Cell offset = world.tuning->economy.of(*factory.type).exits.front();
    return factory.cell().moved(offset.x, offset.y);
}

Point doorOf(const World& world, const Entity& factory)
{
    const auto door = world.tuning->economy.of(*factory.type).door;
    return door ? cornerOf(factory.cell()).moved(door->x, door->y) : factory.centre();
}

/// Above and below the box from west to east, then beside it from north to south.
std::vector<Cell> offsetsRound(const ObjectType& type)
{
    std::vector<Cell> offsets;
    for (int x = -1; x <= type.width; ++x)
        offsets.insert(offsets.end(), {{x, -1}, {x, type.height}});
    for (int y = 0; y < type.height; ++y)
        offsets.insert(offsets.end(), {{-1, y}, {type.width, y}});
    return offsets;
}

std::optional<Cell> freeExitOf(const World& world, const Entity& factory, const Entity& unit)
{
    const std::vector<Cell>& listed = world.tuning->economy.of(*factory.type).exits;
    for (const Cell offset : listed.empty() ? offsetsRound(*factory.type) : listed) {
        const Cell cell = factory.cell().moved(offset.x, offset.y);
        if (world.bounds().contains(cell) && passageFor(world, unit, cell) == Passage::Open)
            return cell;
    }
    return std::nullopt;
}

/// A clever house posts what it builds as guards, whom no team can recruit.
void giveFirstOrder(World& world, Entity& unit)
{
    if (unit.has(Trait::Harvester)) {
        queueOrder(world, unit, Order::Harvest);
    } else if (world.house(unit.house).iq < world.tuning->iqGuardArea) {
        queueOrder(world, unit, Order::Move);
    } else {
        queueOrder(world, unit, Order::AreaGuard);
        unit.mind.post = drawPost(world, unit);
    }
}

bool isPadTaken(const World& world, const Entity& pad)
{
    return std::ranges::any_of(world.entities, [&](const Entity& other) {
        return other.mind.partner == pad.id && other.is(ObjectKind::Aircraft) && other.isActive();
    });
}

void launchAircraft(Sim sim, Entity& aircraft, const Entity& pad)
{
    World& world = sim.world;
    if (!isPadTaken(world, pad)) {
        parkOn(sim, aircraft, pad);
        return;
    }
    const CellRect bounds = world.bounds();
    const Cell base = middleCellOf(world, pad);
    const Cell entry{base.x - bounds.x < bounds.width / 2 ? bounds.x - 1 : bounds.right(),
                     world.random.between(bounds.y, bounds.bottom() - 1)};
    aircraft.altitude = Entity::flightLevel;
    putOnMap(sim, aircraft, centreOf(entry));
    sendTo(world, aircraft, centreOf(nearbyCell(world, base, {}).value_or(base)));
}

void parkBehindDoor(Sim sim, Entity& vehicle, Entity& factory)
{
    World& world = sim.world;
    constexpr Facing south{128};
    vehicle.facing = south;
    putOnMap(sim, vehicle, doorOf(world, factory));
    beginContact(world, factory, vehicle);
    vehicle.work.held = vehicle.motion.emerging = true;
    factory.work.task = Task::Unlocking;
    factory.work.nextAt = world.frame + 1;
}

void marchOut(Sim sim, Entity& soldier, Entity& barracks, Cell exit)
{
    World& world = sim.world;
    const Point door = doorOf(world, barracks);
    soldier.facing = facingBetween(barracks.centre(), centreOf(exit));
    putOnMap(sim, soldier, standingPoint(world, *soldier.type, cellOf(door), door));
    setDestination(soldier, centreOf(exit));
    giveFirstOrder(world, soldier);
    if (factsOf(world, barracks).builds == ObjectKind::Infantry) {
        beginContact(world, barracks, soldier);
        soldier.motion.emerging = true;
    }
}

/// Answers whether the cell before the door is free.
bool clearDoorway(World& world, const Entity& factory)
{
    const Cell exit = cellBeforeDoor(world, factory);
    if (isVacant(world, exit))
        return true;
    scatterFrom(world, exit, {.forced = true, .insistent = true});
    for (int direction = 0; direction < 8; ++direction) {
        if (const Cell cell = neighbourOf(exit, direction); !buildingAt(world, cell))
            scatterFrom(world, cell, {.threat = centreOf(exit), .forced = true, .insistent = true});
    }
    return false;
}

void workDoor(World& world, Entity& factory, Entity* vehicle)
{
    Work& work = factory.work;
    const bool atRest = world.frame > work.doneAt;
    if (work.task == Task::Unlocking) {
        work.doneAt = world.frame + doorFrames;
        work.task = Task::ClearingExit;
    } else if (work.task == Task::ClearingExit) {
        work.task = clearDoorway(world, factory) ? Task::Opening : work.task;
    } else if (work.task == Task::Closing) {
        work.task = atRest ? Task::None : work.task;
    } else if (!vehicle && atRest) {
        work.doneAt = world.frame + doorFrames;
        work.task = Task::Closing;
    } else if (work.task == Task::Opening && atRest) {
        vehicle->work.held = false;
        if (!vehicle->motion.stepEnd) {
            giveFirstOrder(world, *vehicle);
            rollOut(world, *vehicle, centreOf(cellBeforeDoor(world, factory)), exitThrottle);
        }
        work.task = Task::SeeingOff;
    }
    work.nextAt =
        world.frame + world.tuning->figuresOf(Order::Unload).frames + world.random.between(0, 2);
}

Production* lineOfFactory(World& world, const Entity& factory)
{
    std::vector<Production>& lines = world.house(factory.house).production;
    const auto found = std::ranges::find(lines, factory.id, &Production::factory);
    return found == lines.end() ? nullptr : &*found;
}

Delivery placeWished(Sim sim, House& house, const ObjectType& type)
{
    World& world = sim.world;
    const PlannedBuilding* planned = nextInBasePlan(world, &type);
    const auto site = house.human ? std::nullopt
                      : planned   ? std::optional(planned->cell)
                                  : chooseSite(world, house, type);
    if (site && clearSite(world, house.id, type, *site))
        return Delivery::Blocked;
    if (!site || !isClearToBuild(world, type, *site)
        || (!erect(sim, type, house.id, *site) && !type.has(Trait::Wall)))
        return Delivery::Impossible;
    // While it was being built the plan still lacked it, so the house wished for it again.
    if (planned && house.wishFor(ObjectKind::Building) == &type)
        dropWish(house, ObjectKind::Building);
    return Delivery::Made;
}

Delivery deliverWished(Sim sim, Entity& factory, const ObjectType& type)
{
    World& world = sim.world;
    if (!type.isMobile())
        return placeWished(sim, world.house(factory.house), type);
    Entity* outlet = &factory;
    if (factory.work.task != Task::None) {
        const auto other = std::ranges::find_if(world.entities, [&](const Entity& entity) {
            return entity.house == factory.house && entity.type == factory.type && entity.isActive()
                   && entity.order == Order::Guard && entity.work.task == Task::None
                   && !lineOfFactory(world, entity);
        });
        if (other == world.entities.end())
            return Delivery::Blocked;
        outlet = &*other;
    }
    return sendOut(sim, *outlet, type) ? Delivery::Made : Delivery::Impossible;
}

/// Answers whether it must try again in the next frame.
bool takeWish(World& world, const Entity& factory)
{
    House& house = world.house(factory.house);
    const ObjectKind kind = *factsOf(world, factory).builds;
    const ObjectType* wish = house.wishFor(kind);
    if (!wish || (roleOf(world, factory) == TypeRole::Kennel) != wish->has(Trait::Dog))
        return false;
    if (house.credits() < leastCreditsToStart)
        return true;
    dropWish(house, kind);
    // A wish whose first stage cannot be paid for is lost.
    if (house.credits() >= costOf(world, house.id, *wish) / Production::stages)
        beginLine(world, house, *wish, factory.id);
    return false;
}

} // namespace

bool isFreeToDeliver(const World& world, const Entity& factory)
{
    return factory.work.contact == noEntity && factory.work.task == Task::None
           && !(factsOf(world, factory).builds == ObjectKind::Aircraft
                && isPadTaken(world, factory));
}

bool sendOut(Sim sim, Entity& factory, const ObjectType& type)
{
    World& world = sim.world;
    const Entity model{
        .type = &type, .house = factory.house, .position = factory.centre(), .hasBeenInside = true};
    const bool needsExit = type.kind != ObjectKind::Aircraft && !hasDoor(world, factory);
    const auto exit = needsExit ? freeExitOf(world, factory, model) : std::nullopt;
    Entity* unit = needsExit && !exit ? nullptr : makeEntity(world, type, factory.house);
    if (!unit)
        return false;
    const Unnoticed unnoticed(world);
    unit->hasBeenInside = true;
    if (type.kind == ObjectKind::Aircraft) {
        launchAircraft(sim, *unit, factory);
    } else if (!exit) {
        parkBehindDoor(sim, *unit, factory);
    } else if (type.kind == ObjectKind::Infantry) {
        marchOut(sim, *unit, factory, *exit);
    } else {
        unit->facing = facingBetween(factory.centre(), centreOf(*exit));
        putOnMap(sim, *unit, centreOf(*exit));
    }
    noteBuilt(world.house(factory.house), type);
    return true;
}

bool leaveBuilding(Sim sim, Entity& soldier, Entity& building)
{
    soldier.hasBeenInside = true;
    const auto exit = freeExitOf(sim.world, building, soldier);
    const Unnoticed unnoticed(sim.world);
    if (exit)
        marchOut(sim, soldier, building, *exit);
    return exit.has_value();
}

bool seeOff(World& world, Entity& factory)
{
    Entity* unit = contactOf(world, factory);
    const bool stranded = unit && unit->is(ObjectKind::Infantry) && !unit->isMoving();
    if (unit && (!unit->motion.emerging || stranded || unit->house != factory.house)) {
        endContact(world, factory);
        if (unit->is(ObjectKind::Vehicle) && !unit->has(Trait::Harvester))
            scatter(world, *unit, {.forced = true});
        unit = nullptr;
    }
    if (factory.work.task != Task::None && world.frame >= factory.work.nextAt)
        workDoor(world, factory, unit);
    return unit || factory.work.task != Task::None;
}

std::optional<int> workOnWishes(Sim sim, Entity& factory)
{
    World& world = sim.world;
    House& house = world.house(factory.house);
    if (!house.producing)
        return std::nullopt;
    if (Production* line = lineOfFactory(world, factory)) {
        if (!line->isReady())
            return std::nullopt;
        if (world.frame < line->nextAt)
            return line->nextAt - world.frame;
        const Delivery delivery = deliverWished(sim, factory, *line->type);
        if (delivery == Delivery::Blocked) {
            line->nextAt = world.frame + framesBetweenTries;
            return framesBetweenTries;
        }
        if (delivery == Delivery::Made)
            closeLine(world, house, *line);
        else
            abandonLine(world, house, *line);
    }
    return takeWish(world, factory) ? std::optional(1) : std::nullopt;
}

} // namespace sortie
