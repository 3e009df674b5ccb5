#include "core/world/combat/mines.h"

#include "core/world/combat/damage.h"
#include "core/world/map/occupancy.h"
#include "core/world/objects.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int shrapnelReach = 3 * cellSpan / 4;
constexpr int scratchOnVehicles = 10;

} // namespace

void treadOnMine(Sim sim, Entity& unit)
{
    World& world = sim.world;
    Entity* mine = unit.isActive() ? buildingAt(world, unit.cell()) : nullptr;
    if (!mine || !mine->isAlive() || !mine->has(Trait::Mine))
        return;
    const bool forInfantry = roleOf(world, *mine) == TypeRole::InfantryMine;
    const bool soldier = unit.is(ObjectKind::Infantry);
    if (soldier ? !forInfantry : world.house(mine->house).isAlliedTo(unit.house))
        return;
    addEffect(world, Effect::Kind::Explosion, mine->position, cellSpan, 15);
    remove(sim, *mine);
    const Warhead* warhead = &world.tuning->combat.explosive;
    if (!soldier) {
        strike(sim, unit,
               {forInfantry ? scratchOnVehicles : generalFigure(world, "AVMineDamage", 1200),
                warhead});
        return;
    }
    const int damage = generalFigure(world, "APMineDamage", 1000);
    for (Entity& victim : world.entities) {
        if (victim.is(ObjectKind::Infantry) && victim.isActive()
            && distanceBetween(victim.position, mine->position) <= shrapnelReach)
            strike(sim, victim, {damage, warhead});
    }
}

} // namespace sortie
