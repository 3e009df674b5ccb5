#include "core/world/map/plain_passage.h"

#include "core/world/map/overlays.h"

namespace sortie {
namespace {

Passage passageOverWall(const World& world, const Entity& mover, Cell cell)
{
    const Ground::Obstacle obstacle = world.ground.at(cell).obstacle;
    if (obstacle != Ground::Obstacle::Wall && obstacle != Ground::Obstacle::CrushableWall)
        return Passage::Closed;
    if (obstacle == Ground::Obstacle::CrushableWall && mover.has(Trait::Crusher))
        return Passage::Open;
    return factsOf(world, mover).zone == ZoneKind::Destroyer ? Passage::Destroyable
                                                             : Passage::Closed;
}

Passage passageThroughEnemy(const World& world, const Entity& mover)
{
    const TypeFacts& facts = factsOf(world, mover);
    return facts.hitsGround && !facts.heals ? Passage::Destroyable : Passage::Closed;
}

Passage passageThroughBuilding(const World& world, const Entity& mover, const Entity& building)
{
    const bool friendly = world.house(mover.house).isAlliedTo(building.house);
    if (building.id == mover.mind.partner && mover.order != Order::Attack)
        return Passage::Open;
    if (building.has(Trait::Mine))
        return friendly && world.tuning->mineAware ? Passage::Closed : Passage::Open;
    return friendly || mover.has(Trait::Dog) ? Passage::Closed : passageThroughEnemy(world, mover);
}

Passage passageThroughUnits(const World& world, const Entity& mover, Cell cell)
{
    const House& house = world.house(mover.house);
    Passage worst = Passage::Open;
    int soldiers = 0;
    forEachUnitIn(world, cell, [&](const Entity& other) {
        if (&other == &mover)
            return;
        const bool soldier = other.is(ObjectKind::Infantry);
        Passage passage = other.isMoving() ? Passage::Traffic : Passage::Friend;
        if (!house.isAlliedTo(other.house) && soldier && mover.has(Trait::Crusher))
            passage = Passage::Open;
        else if (!house.isAlliedTo(other.house) && !other.isCloaked() && !other.has(Trait::Spy))
            passage = passageThroughEnemy(world, mover);
        else if (soldier && mover.is(ObjectKind::Infantry) && ++soldiers < infantryPerCell)
            passage = Passage::Open;
        worst = std::max(worst, passage);
    });
    return worst;
}

} // namespace

Passage plainPassageFor(const World& world, const Entity& mover, Cell cell)
{
    if (!world.bounds().contains(cell)) {
        if (!world.occupants.contains(cell))
            return Passage::Closed;
        if (mover.hasBeenInside ? !mayLeaveMap(world, mover) : !mover.is(ObjectKind::Vehicle))
            return Passage::Closed;
    }
    const Occupants& occupants = world.occupants.at(cell);
    Passage passage = Passage::Open;
    if (!world.ground.isPassable(cell, mover.type->locomotion))
        passage = passageOverWall(world, mover, cell);
    else if (world.overlayLevels.at(cell) == crateMark && !world.house(mover.house).playerControl)
        passage = Passage::Closed;
    if (occupants.building != noEntity) {
        const Passage through = passageThroughBuilding(world, mover, *buildingAt(world, cell));
        passage = occupants.building == mover.mind.partner ? through : std::max(passage, through);
    }
    if (occupants.firstUnit != noEntity && passage != Passage::Closed)
        passage = std::max(passage, passageThroughUnits(world, mover, cell));
    return passage;
}

} // namespace sortie
