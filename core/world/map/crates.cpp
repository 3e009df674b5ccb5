#include "core/world/map/crates.h"

#include "core/world/map/crate_contents.h"
#include "core/world/map/nearby.h"
#include "core/world/map/overlays.h"
#include "core/world/tuning.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int mostCrates = 256;
constexpr int triesToPlaceCrate = 1000;

void placeStrayCrate(World& world)
{
    const CrateFigures& figures = world.tuning->combat.crates;
    const CellRect bounds = world.bounds();
    for (int tried = 0; tried < triesToPlaceCrate && figures.wood; ++tried) {
        const Cell cell{world.random.between(bounds.x, bounds.right() - 1),
                        world.random.between(bounds.y, bounds.bottom() - 1)};
        const bool afloat = isClearFor(world, cell, {Locomotion::Float});
        if (overlayAt(world, cell) || (!afloat && !isClearFor(world, cell, {})))
            continue;
        setOverlay(world, cell, afloat ? figures.water : figures.wood);
        const Fraction minutes = fractionFigure(world, "General", "CrateRegen", "3");
        const int life =
            world.random.between(minutes.of(framesPerMinute / 2), minutes.of(2 * framesPerMinute));
        world.battle.crates.push_back({cell, world.frame + std::max(1, life)});
        return;
    }
}

/// A random crate is replaced by another.
void takeCrateAway(World& world, Cell cell)
{
    setOverlay(world, cell, nullptr);
    if (std::erase_if(world.battle.crates,
                      [&](const StrayCrate& crate) { return crate.cell == cell; })
        > 0)
        placeStrayCrate(world);
}

} // namespace

void openCrate(Sim sim, Entity& finder, Cell cell)
{
    World& world = sim.world;
    const OverlayType* crate =
        world.overlayLevels.at(cell) == crateMark ? overlayAt(world, cell) : nullptr;
    if (!crate || crate->kind != OverlayKind::Crate || !finder.isActive())
        return;
    const Goodie goodie = goodieIn(world, *crate, finder);
    takeCrateAway(world, cell);
    bestow(sim, goodie, finder, cell);
}

void dropCrate(World& world, const Entity& truck)
{
    const auto cell = nearbyCell(world, truck.cell(), footingOf(world, truck));
    if (cell && !overlayAt(world, *cell))
        setOverlay(world, *cell, world.tuning->combat.crates.wood);
}

void strewCrates(World& world)
{
    const int count = std::min({std::max(1, generalFigure(world, "CrateMinimum", 1)),
                                generalFigure(world, "CrateMaximum", 255), mostCrates});
    for (int placed = 0; placed < count; ++placed)
        placeStrayCrate(world);
}

void renewCrates(World& world)
{
    const auto& crates = world.battle.crates;
    const auto expired = std::ranges::find_if(
        crates, [&](const StrayCrate& crate) { return crate.expiresAt <= world.frame; });
    if (expired != crates.end())
        takeCrateAway(world, expired->cell);
}

} // namespace sortie
