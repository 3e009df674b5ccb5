#include "core/world/units/harvesting.h"

#include "core/world/houses/accounts.h"
#include "core/world/houses/contact.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/ore.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"

namespace sortie {
namespace {

/// A harvester's round, as Mind::phase. Its Mind::post is the cell to which it returns.
enum HarvestPhase { Looking, Scooping, Queueing, Called, Docking, Docked, Dumping, GivingUp };

// The game's figures.
constexpr int picturesPerScoop = 9;
constexpr int picturesPerDump = 21;
constexpr int paceOfFirstScoop = 2;
constexpr int framesToGiveUp = 105;
constexpr int loadPips = 7;
constexpr Facing facingToDump{192};

int usualPause(World& world, Order order)
{
    return world.tuning->figuresOf(order).frames + world.random.between(0, 2);
}

bool isFull(const World& world, const Entity& harvester)
{
    return harvester.oreLoads >= world.tuning->bailCount;
}

/// The richest free cell of one ring round it. The order of the four sides is drawn at each step.
std::optional<Cell> richestCellAt(World& world, const Entity& harvester, int radius)
{
    const ZoneId zone = zoneFor(world, harvester, harvester.cell());
    const bool mustBeSeen =
        harvester.house == world.player && !world.scenario->settings.multiplayer;
    std::optional<Cell> richest;
    int most = 0;
    for (int along = -radius; along <= radius; ++along) {
        int equals = 0;
        for (const Cell offset : {Cell{along, -radius}, Cell{along, radius}, Cell{-radius, along},
                                  Cell{radius, along}}) {
            const Cell cell = harvester.cell().moved(offset.x, offset.y);
            if (!hasOre(world, cell) || !world.bounds().contains(cell)
                || zoneFor(world, harvester, cell) != zone
                || (mustBeSeen && !world.isRevealed(cell)) || !isVacant(world, cell))
                continue;
            const int worth = worthOfOreAt(world, cell);
            if (worth > most) {
                most = worth;
                richest = cell;
                equals = 1;
            } else if (worth == most && equals > 0
                       && world.economy.oreRandom.between(0, equals++) == 0) {
                richest = cell;
            }
        }
    }
    return richest;
}

/// Answers whether it has found any.
bool headForOre(World& world, Entity& harvester, int reach)
{
    for (int radius = 1; radius < std::min(reach, world.floor.width + world.floor.height);
         ++radius) {
        if (const auto cell = richestCellAt(world, harvester, radius)) {
            steerTo(world, harvester, centreOf(*cell));
            return true;
        }
    }
    return false;
}

int lookForOre(World& world, Entity& harvester)
{
    if (const auto lastField = std::exchange(harvester.mind.post, std::nullopt))
        steerTo(world, harvester, centreOf(*lastField));
    if (harvester.motion.destination)
        return usualPause(world, Order::Harvest);
    if (hasOre(world, harvester.cell())) {
        harvester.mind.phase = Scooping;
        harvester.mind.post = harvester.cell();
        harvester.work.doneAt = world.frame + picturesPerScoop * paceOfFirstScoop + 1;
        return 1;
    }
    if (headForOre(world, harvester, world.tuning->economy.ore.farScan))
        return usualPause(world, Order::Harvest);
    world.house(harvester.house).outOfOre = true;
    harvester.mind.phase = GivingUp;
    return framesToGiveUp;
}

int scoop(World& world, Entity& harvester)
{
    const OreFigures& figures = world.tuning->economy.ore;
    if (world.frame < harvester.work.doneAt)
        return harvester.work.doneAt - world.frame;
    if (harvester.motion.destination)
        return 1;
    harvester.work.doneAt = world.frame + picturesPerScoop * figures.framesPerPicture + 1;
    if (isFull(world, harvester)) {
        harvester.mind.phase = Queueing;
    } else if (hasOre(world, harvester.cell())) {
        scoopOre(world, harvester);
        harvester.mind.post = harvester.mind.post.value_or(harvester.cell());
    } else if (headForOre(world, harvester, figures.nearScan)) {
        ++harvester.work.doneAt;
    } else {
        harvester.mind.post.reset();
        harvester.mind.phase = Queueing;
    }
    return 1;
}

bool takesOreFrom(const World& world, const Entity& refinery, const Entity& harvester)
{
    return refinery.house == harvester.house && refinery.isActive()
           && roleOf(world, refinery) == TypeRole::Refinery && refinery.order != Order::Selling
           && refinery.order != Order::Construction
           && zoneFor(world, harvester, middleCellOf(world, refinery))
                  == zoneFor(world, harvester, harvester.cell());
}

/// Busy or not.
Entity* nearestRefinery(World& world, const Entity& harvester)
{
    Entity* nearest = nullptr;
    for (Entity& other : world.entities) {
        if (takesOreFrom(world, other, harvester)
            && (!nearest
                || distanceBetween(other.centre(), harvester.position)
                       < distanceBetween(nearest->centre(), harvester.position)))
            nearest = &other;
    }
    return nearest;
}

bool isComingIn(const Entity& harvester)
{
    return harvester.order == Order::Harvest
           && (harvester.mind.phase == Called || harvester.mind.phase == Docking);
}

/// A refinery calls one harvester at a time, however far off that is.
bool isCalledBy(World& world, Entity& harvester, Entity& refinery)
{
    if (awaitsHarvester(world, refinery) && refinery.work.contact != harvester.id)
        return false;
    beginContact(world, refinery, harvester);
    return true;
}

/// It keeps to the refinery that it last used, and mills about there until it is called.
int queueAtRefinery(World& world, Entity& harvester)
{
    if (!harvester.motion.destination) {
        Entity* refinery = world.entities.find(harvester.work.refinery);
        if (!refinery || !takesOreFrom(world, *refinery, harvester))
            refinery = nearestRefinery(world, harvester);
        if (refinery && isCalledBy(world, harvester, *refinery))
            harvester.mind.phase = Called;
        else if (const auto cell = refinery ? nearbyCell(world, middleCellOf(world, *refinery),
                                                         footingOf(world, harvester))
                                            : std::nullopt)
            steerTo(world, harvester, centreOf(*cell));
    }
    return usualPause(world, Order::Harvest);
}

int dock(World& world, Entity& harvester)
{
    const Entity* refinery = contactOf(world, harvester);
    if (!refinery || refinery->house != harvester.house) {
        endContact(world, harvester);
        clearDestination(harvester);
        harvester.mind.phase = Queueing;
        return 1;
    }
    harvester.work.refinery = refinery->id;
    if (harvester.motion.destination)
        return usualPause(world, Order::Enter);
    if (harvester.cell() != dockOf(*refinery)) {
        steerTo(world, harvester, centreOf(dockOf(*refinery)));
    } else if (harvester.facing != facingToDump) {
        turnHull(harvester, facingToDump);
    } else if (!harvester.motion.stepEnd) {
        // The next may be called as soon as this one begins to dump.
        endContact(world, harvester);
        harvester.work.held = true;
        harvester.mind.phase = Docked;
        return 1;
    }
    return usualPause(world, Order::Enter);
}

int dump(World& world, Entity& harvester)
{
    if (std::exchange(harvester.mind.phase, Dumping) == Docked) {
        harvester.work.doneAt =
            world.frame + picturesPerDump * world.tuning->economy.ore.framesPerPicture + 1;
    }
    if (world.frame < harvester.work.doneAt)
        return usualPause(world, Order::Unload);
    storeOre(world.house(harvester.house), harvester.oreValue);
    harvester.oreLoads = harvester.oreValue = 0;
    harvester.work.held = false;
    harvester.mind.phase = Looking;
    return 1;
}

} // namespace

bool canDeliverOre(const World& world, const House& house)
{
    return !house.outOfOre && hasBuilding(world, house, TypeRole::Refinery);
}

Cell dockOf(const Entity& refinery)
{
    return refinery.cell().moved(1, 2);
}

bool awaitsHarvester(World& world, Entity& refinery)
{
    if (const Entity* called = contactOf(world, refinery); called && !isComingIn(*called))
        endContact(world, refinery);
    return refinery.work.contact != noEntity;
}

int harvest(Sim sim, Entity& harvester)
{
    World& world = sim.world;
    if (!harvester.has(Trait::Harvester))
        return framesPerMinute / 2;
    const int phase = harvester.mind.phase;
    if (phase == Docked || phase == Dumping)
        return dump(world, harvester);
    if (phase == GivingUp
        || !hasBuilding(world, world.house(harvester.house), TypeRole::Refinery)) {
        harvester.mind.phase = Looking;
        queueOrder(world, harvester, Order::Guard);
        return 1;
    }
    switch (phase) {
    case Scooping:
        return scoop(world, harvester);
    case Queueing:
        return queueAtRefinery(world, harvester);
    case Called:
        harvester.mind.phase = Docking;
        return 1;
    case Docking:
        return dock(world, harvester);
    default:
        return lookForOre(world, harvester);
    }
}

void sendToRefinery(World& world, Entity& harvester, Entity& refinery)
{
    beginAfresh(world, harvester, Order::Harvest);
    beginContact(world, refinery, harvester);
    harvester.mind.phase = Docking;
}

void fleeToRefinery(World& world, Entity& harvester)
{
    const bool loaded = 2 * loadPips * harvester.oreLoads >= world.tuning->bailCount;
    if (!harvester.has(Trait::Harvester) || !loaded || !isAtMost(harvester, world.tuning->yellow)
        || isComingIn(harvester) || harvester.work.held)
        return;
    Entity* refinery = nearestRefinery(world, harvester);
    if (!refinery || !isCalledBy(world, harvester, *refinery))
        return;
    setOrder(world, harvester, Order::Harvest);
    harvester.mind.phase = Docking;
    harvester.mind.thinkAt = 0;
    wake(harvester);
}

} // namespace sortie
