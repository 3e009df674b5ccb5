#include "core/world/houses/unpacking.h"

#include "core/world/houses/buildings.h"
#include "core/world/houses/sites.h"
#include "core/world/houses/wishes.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"
#include "core/world/speech.h"
#include "core/world/units/movement.h"
#include "core/world/units/orders.h"
#include "core/world/units/scatter.h"

namespace sortie {
namespace {

// The game's figures.
constexpr Facing facingToUnpack{160};
constexpr int farthestSite = 4;

const ObjectType& yardTypeOf(const World& world)
{
    return *world.tuning->typeFor(TypeRole::Yard);
}

Cell yardCornerFor(Cell cell)
{
    return cell.moved(-1, -1);
}

bool hasRoomAt(const World& world, const Entity& mcv, Cell cell)
{
    return isClearToBuild(world, yardTypeOf(world), yardCornerFor(cell), mcv.id);
}

/// A cone to the north, one to the south, then straight to the west and to the east.
std::vector<Cell> offsetsOfSites()
{
    std::vector<Cell> offsets;
    for (const int way : {-1, 1}) {
        for (int rows = 1; rows <= farthestSite; ++rows) {
            offsets.push_back({0, way * rows});
            for (int aside = 1; aside <= std::min(rows - 1, 2); ++aside)
                offsets.insert(offsets.end(), {{aside, way * rows}, {-aside, way * rows}});
        }
    }
    for (const int way : {-1, 1}) {
        for (int columns = 1; columns <= farthestSite; ++columns)
            offsets.push_back({way * columns, 0});
    }
    return offsets;
}

void giveUpUnpacking(Sim sim, Entity& mcv)
{
    World& world = sim.world;
    const bool computer = !world.house(mcv.house).human;
    announce(sim, mcv.house, Speech::CannotDeploy);
    if (computer)
        clearSite(world, mcv.house, yardTypeOf(world), yardCornerFor(mcv.cell()), mcv.id);
    setOrder(world, mcv,
             computer && world.scenario->settings.multiplayer ? Order::Hunt : Order::Guard);
}

void becomeYard(Sim sim, Entity& mcv)
{
    World& world = sim.world;
    Entity* yard = erect(sim, yardTypeOf(world), mcv.house, yardCornerFor(mcv.cell()));
    if (!yard) {
        setOrder(world, mcv, Order::Guard);
        return;
    }
    const std::int64_t health = std::int64_t{yard->type->strength} * mcv.health;
    setHealth(sim, *yard, std::max(1, static_cast<int>(health / std::max(1, mcv.type->strength))));
    yard->work.maintained = yard->rebuild;
    startProducing(world, world.house(mcv.house));
    remove(sim, mcv);
}

} // namespace

int unpack(Sim sim, Entity& mcv)
{
    World& world = sim.world;
    // Its first thought only stops it.
    if (std::exchange(mcv.mind.phase, 1) == 0)
        clearDestination(mcv);
    else if (mcv.motion.stepEnd)
        return 1;
    else if (!hasRoomAt(world, mcv, mcv.cell()))
        giveUpUnpacking(sim, mcv);
    else {
        const int rate = world.house(mcv.house).handicap.groundSpeed.of(mcv.type->turnRate);
        mcv.facing = mcv.turret = turnedTowards(mcv.facing, facingToUnpack, std::max(1, rate));
        if (mcv.facing == facingToUnpack)
            becomeYard(sim, mcv);
    }
    return 1;
}

void seekSiteToUnpack(Sim sim, Entity& mcv)
{
    World& world = sim.world;
    if (mcv.isMoving())
        return;
    if (hasRoomAt(world, mcv, mcv.cell())) {
        setOrder(world, mcv, Order::Unload);
        return;
    }
    for (const Cell offset : offsetsOfSites()) {
        if (const Cell cell = mcv.cell().moved(offset.x, offset.y); hasRoomAt(world, mcv, cell))
            return steerTo(world, mcv, centreOf(cell));
    }
    if (!world.house(mcv.house).human)
        scatter(world, mcv, {});
}

} // namespace sortie
