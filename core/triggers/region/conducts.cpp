#include "core/triggers/region/conducts.h"

#include "core/model/area.h"
#include "core/triggers/context.h"
#include "core/triggers/region/subjects.h"
#include "core/world/commands.h"
#include "core/world/compass.h"
#include "core/world/objects.h"

#include <algorithm>

namespace sortie {
namespace {

constexpr int framesBetweenConductOrders = 4;

const Entity* nearestOther(const Entity& unit, std::vector<const Entity*> others)
{
    std::erase(others, &unit);
    const auto nearest = std::ranges::min_element(others, {}, [&](const Entity* other) {
        return squaredDistance(unit.centre(), other->centre());
    });
    return nearest == others.end() ? nullptr : *nearest;
}

const Entity* nearestEnemyIn(const Area& area, const Entity& unit, const World& world)
{
    std::vector<const Entity*> enemies;
    for (const Entity& other : world.entities) {
        if (isEnemyOf(world, unit.house, other) && areaContains(area, other.centre()))
            enemies.push_back(&other);
    }
    return nearestOther(unit, std::move(enemies));
}

void headFor(Sim sim, Entity& unit, Point destination)
{
    if (!unit.motion.destination || cellOf(*unit.motion.destination) != cellOf(destination))
        orderMove(sim, unit, destination);
}

void setUpon(Sim sim, Entity& unit, const Entity& victim)
{
    if (unit.target.entity != victim.id || unit.order != Order::Attack)
        orderAttack(sim, unit, {.entity = victim.id});
}

/// Runs down whichever straight line ends farthest from the threat.
void fleeFrom(Sim sim, Entity& unit, const Entity& threat)
{
    if (!isWithin(unit.centre(), threat.centre(), std::max(unit.type->sight, 2) * cellSpan))
        return;
    constexpr int dash = 3;
    Cell best = unit.cell();
    for (int direction = 0; direction < 8; ++direction) {
        Cell cell = unit.cell();
        for (int step = 0; step < dash; ++step) {
            cell = neighbourOf(cell, direction);
            if (!sim.world.bounds().contains(cell)
                || !sim.world.ground.isPassable(cell, unit.type->locomotion)
                || sim.world.occupants.at(cell).building != noEntity)
                break;
            if (squaredDistance(centreOf(cell), threat.centre())
                > squaredDistance(centreOf(best), threat.centre()))
                best = cell;
        }
    }
    if (best != unit.cell())
        headFor(sim, unit, centreOf(best));
}

void chaseAfter(Sim sim, Entity& unit, const Entity& quarry)
{
    if (unit.type->primary && isEnemyOf(sim.world, unit.house, quarry))
        setUpon(sim, unit, quarry);
    else if (stepsBetween(unit.cell(), quarry.cell()) > 1)
        headFor(sim, unit, quarry.centre());
    else if (unit.motion.destination)
        orderStop(sim, unit);
}

void defendArea(Sim sim, Entity& unit, const Area& area, Point post)
{
    if (const Entity* intruder =
            unit.type->primary ? nearestEnemyIn(area, unit, sim.world) : nullptr)
        setUpon(sim, unit, *intruder);
    else if (unit.order == Order::Attack || stepsBetween(unit.cell(), cellOf(post)) > 1
             || !areaContains(area, unit.centre()))
        headFor(sim, unit, post);
}

void assaultArea(Sim sim, Entity& unit, const Area& area)
{
    if (unit.target || unit.isMoving())
        return;
    const Entity* enemy = unit.type->primary ? nearestEnemyIn(area, unit, sim.world) : nullptr;
    if (enemy && isWithin(unit.centre(), enemy->centre(), (unit.type->sight + 1) * cellSpan))
        setUpon(sim, unit, *enemy);
    else if (enemy || !areaContains(area, unit.centre()))
        orderAttackMove(sim, unit, enemy ? enemy->centre() : middleOf(area));
}

void followConduct(TriggerContext& context, Entity& unit, const Conduct& conduct)
{
    if (const auto* region = std::get_if<RegionId>(&conduct.other)) {
        const Area& area = context.scenario().regions[*region].area;
        if (conduct.kind == Conduct::Kind::Defend)
            defendArea(context.sim(), unit, area, conduct.post);
        else
            assaultArea(context.sim(), unit, area);
    } else if (const Entity* other = nearestOther(
                   unit,
                   Subjects(conduct.other, {.object = conduct.subject}, context.state()).all())) {
        (conduct.kind == Conduct::Kind::Flee ? fleeFrom : chaseAfter)(context.sim(), unit, *other);
    }
}

} // namespace

void Conducts::give(TriggerContext& context, Entity& unit, Conduct conduct)
{
    m_conducts.insert_or_assign({context.state().floor(), unit.id}, conduct);
    if (conduct.kind == Conduct::Kind::Assault)
        orderStop(context.sim(), unit);
    followConduct(context, unit, conduct);
}

const Conduct* Conducts::find(FloorId floor, EntityId unit) const
{
    const auto found = m_conducts.find({floor, unit});
    return found == m_conducts.end() ? nullptr : &found->second;
}

void Conducts::step(TriggerContext& context)
{
    const FloorId floor = context.state().floor();
    std::vector<std::pair<EntityId, Conduct>> due;
    for (const auto& [key, conduct] : m_conducts) {
        if (key.first == floor
            && (context.frame() + key.second.value) % framesBetweenConductOrders == 0)
            due.emplace_back(key.second, conduct);
    }
    for (const auto& [id, conduct] : due) {
        Entity* unit = context.world().entities.find(id);
        if (!unit || !unit->isAlive())
            drop(floor, id);
        else if (unit->onMap)
            followConduct(context, *unit, conduct);
    }
}

} // namespace sortie
