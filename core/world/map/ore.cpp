#include "core/world/map/ore.h"

#include "core/world/map/occupancy.h"
#include "core/world/map/overlays.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int densestOre = 12;
constexpr int thinnestSpreadingOre = 8;
constexpr int loadsPerGemScoop = 4;
constexpr int cellsPerSample = 64;

bool holdsGems(const World& world, Cell cell)
{
    const OverlayType* overlay = overlayAt(world, cell);
    return overlay && overlay->kind == OverlayKind::Gems;
}

bool canGrow(const World& world, Cell cell)
{
    return world.tuning->economy.ore.grows && hasOre(world, cell)
           && world.overlayLevels.at(cell) < densestOre && !holdsGems(world, cell);
}

bool canSpread(const World& world, Cell cell)
{
    return world.tuning->economy.ore.spreads && hasOre(world, cell)
           && world.overlayLevels.at(cell) >= thinnestSpreadingOre;
}

bool isFertile(const World& world, Cell cell)
{
    const Entity* building = buildingAt(world, cell);
    return world.bounds().contains(cell) && (!building || building->has(Trait::Invisible))
           && world.rules->lands[static_cast<size_t>(world.ground.at(cell).land)].buildable
           && !overlayAt(world, cell) && !isBridge(world, cell);
}

/// A seed that falls under a tree is lost.
void seedNeighbour(World& world, Cell cell)
{
    const int first = world.economy.oreRandom.between(0, 7);
    for (int turn = 0; turn < 8; ++turn) {
        const Cell next = neighbourOf(cell, first + turn);
        if (!isFertile(world, next))
            continue;
        if (world.ground.isPassable(next, Locomotion::Track)) {
            setOverlay(world, next, world.tuning->economy.ore.overlay);
            world.overlayLevels.edit(next) = 1;
        }
        return;
    }
}

void offerCell(Random& random, CellSample& sample, Cell cell)
{
    if (std::ssize(sample.cells) < cellsPerSample)
        sample.cells.push_back(cell);
    else if (random.between(0, sample.offered) <= cellsPerSample)
        sample.cells[random.between(0, cellsPerSample - 1)] = cell;
    ++sample.offered;
}

void ripenSamples(World& world)
{
    for (const Cell cell : std::exchange(world.economy.growing, {}).cells) {
        if (canGrow(world, cell))
            ++world.overlayLevels.edit(cell);
    }
    for (const Cell cell : std::exchange(world.economy.spreading, {}).cells) {
        if (canSpread(world, cell))
            seedNeighbour(world, cell);
    }
}

/// A few cells a frame. Each frame begins on the cell on which the last ended, so a pass takes an
/// eighth longer than the rules say, and that cell has two chances.
void surveyOre(World& world)
{
    Economy& economy = world.economy;
    const int width = world.floor.width;
    const int total = width * world.floor.height;
    const int end = economy.oreScan + std::max(1, total / world.tuning->oreGrowthFrames);
    Cell cell{economy.oreScan % width, economy.oreScan / width};
    for (int left = std::min(end, total) - economy.oreScan; left > 0; --left) {
        if (hasOre(world, cell) && world.bounds().contains(cell)) {
            if (canGrow(world, cell))
                offerCell(economy.oreRandom, economy.growing, cell);
            if (canSpread(world, cell))
                offerCell(economy.oreRandom, economy.spreading, cell);
        }
        cell = cell.x + 1 < width ? cell.moved(1, 0) : Cell{0, cell.y + 1};
    }
    economy.oreScan = end > total ? 0 : end - 1;
    if (end > total)
        ripenSamples(world);
}

} // namespace

void prepareOre(World& world)
{
    const OreFigures& figures = world.tuning->economy.ore;
    if (!figures.overlay)
        return;
    world.bounds().forEachCell([&](Cell cell) {
        if (!hasOre(world, cell))
            return;
        size_t neighbours = 0;
        for (int direction = 0; direction < 8; ++direction)
            neighbours += hasOre(world, neighbourOf(cell, direction)) ? 1 : 0;
        world.overlayLevels.edit(cell) = static_cast<std::uint8_t>(
            (holdsGems(world, cell) ? figures.gemLevels : figures.levels).at(neighbours));
    });
    for (const PlacedObject& object : world.scenario->objects) {
        if (object.floor == world.floor.id && world.rules->findType(object.type) == figures.mine)
            world.economy.oreMines.push_back(object.cell());
    }
}

int worthOfOreAt(const World& world, Cell cell)
{
    const OreFigures& figures = world.tuning->economy.ore;
    return world.overlayLevels.at(cell)
           * (holdsGems(world, cell) ? loadsPerGemScoop * figures.gemValue : figures.oreValue);
}

int reduceOre(World& world, Cell cell, int levels)
{
    if (levels <= 0 || !hasOre(world, cell))
        return 0;
    const int present = world.overlayLevels.at(cell);
    if (present > levels) {
        world.overlayLevels.edit(cell) = static_cast<std::uint8_t>(present - levels);
        return levels;
    }
    setOverlay(world, cell, nullptr);
    return std::max(0, present - 1);
}

void scoopOre(World& world, Entity& harvester)
{
    const OreFigures& figures = world.tuning->economy.ore;
    const bool gems = holdsGems(world, harvester.cell());
    const int loads =
        std::min(reduceOre(world, harvester.cell(), 1) + (gems ? loadsPerGemScoop - 1 : 0),
                 world.tuning->bailCount - harvester.oreLoads);
    harvester.oreLoads += loads;
    harvester.oreValue += loads * (gems ? figures.gemValue : figures.oreValue);
}

void growOre(World& world)
{
    const OreFigures& figures = world.tuning->economy.ore;
    if (!world.economy.oreMines.empty() && world.frame % world.tuning->oreGrowthFrames == 0) {
        for (const Cell mine : world.economy.oreMines)
            seedNeighbour(world, mine);
    }
    if ((figures.grows || figures.spreads) && !world.bounds().isEmpty())
        surveyOre(world);
}

} // namespace sortie
