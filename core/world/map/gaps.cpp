#include "core/world/map/gaps.h"

#include "core/world/map/occupancy.h"
#include "core/world/map/sight.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int framesBetweenGaps = 15;
constexpr CellRect mobileGapBox{-2, -3, 5, 7};

Interference interferenceOf(const World& world, const Entity& entity)
{
    return world.tuning->movement.interference[entity.type->index.value];
}

void shroudCell(World& world, Cell cell)
{
    if (!world.bounds().contains(cell) || !world.revealed.at(cell))
        return;
    world.revealed.edit(cell) = false;
    world.allRevealed = false;
}

/// What the player's own forces can see stays in sight.
void castGap(Sim sim, Cell centre)
{
    World& world = sim.world;
    const int radius = generalFigure(world, "GapRadius", Tuning::widestSight);
    for (const SightStep& step : world.tuning->sightSteps) {
        if (step.distance <= radius * cellSpan)
            shroudCell(world, centre.moved(step.offset.x, step.offset.y));
    }
    const bool allies = generalSwitch(world, "AllyReveal", true);
    for (const Entity& entity : world.entities) {
        const bool looks = world.house(entity.house).playerControl
                               ? entity.discovered
                               : allies && entity.is(ObjectKind::Building);
        if (looks && entity.isActive() && !isFlying(entity)
            && distanceBetween(entity.centre(), centreOf(centre))
                   <= (entity.type->sight + radius) * cellSpan)
            look(sim, entity);
    }
}

} // namespace

void runGapGenerators(Sim sim)
{
    World& world = sim.world;
    if (!world.has(Feature::Shroud) || world.frame % framesBetweenGaps != 0)
        return;
    for (Entity& entity : world.entities) {
        const Interference kind = interferenceOf(world, entity);
        if (kind == Interference::None || !entity.isActive() || entity.house == world.player)
            continue;
        if (!entity.motion.stepEnd)
            castMobileGap(sim, entity);
        if (kind == Interference::Gap && world.frame >= entity.motion.shroudAt
            && !world.house(entity.house).hasLowPower()) {
            const Fraction minutes = fractionFigure(world, "General", "GapRegenInterval", ".1");
            entity.motion.shroudAt = world.frame + minutes.of(framesPerMinute) + 1;
            castGap(sim, middleCellOf(world, entity));
        }
    }
}

void castMobileGap(Sim sim, const Entity& unit)
{
    if (interferenceOf(sim.world, unit) != Interference::MobileGap
        || unit.house == sim.world.player)
        return;
    mobileGapBox.forEachCell([&](Cell offset) {
        const bool corner =
            std::abs(offset.x) == -mobileGapBox.x && std::abs(offset.y) == -mobileGapBox.y;
        if (!corner)
            shroudCell(sim.world, unit.cell().moved(offset.x, offset.y));
    });
}

bool isJammed(const World& world, const Entity& building)
{
    const int reach = fractionFigure(world, "General", "RadarJamRadius", "15").of(cellSpan);
    bool jammed = false;
    forEachNear(world, building.cell(), reach / cellSpan + 2, ~0U, [&](const Entity& other) {
        jammed |= interferenceOf(world, other) == Interference::Jamming && other.isActive()
                  && !world.house(other.house).isAlliedTo(building.house)
                  && distanceBetween(other.position, building.centre()) <= reach;
    });
    return jammed;
}

bool isRadarJammed(const World& world)
{
    if (!world.hasHouse(world.player) || (world.battle.satellites >> world.player.value & 1U) != 0)
        return false;
    bool hasRadar = false;
    for (const Entity& dome : world.entities) {
        if (dome.house != world.player || !dome.isActive()
            || roleOf(world, dome) != TypeRole::Radar)
            continue;
        if (!isJammed(world, dome))
            return false;
        hasRadar = true;
    }
    return hasRadar;
}

} // namespace sortie
