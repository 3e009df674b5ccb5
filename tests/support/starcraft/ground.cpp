#include "tests/support/starcraft/ground.h"

#include "core/edit/shapes.h"
#include "core/games/starcraft/starcraft.h"
#include "core/games/starcraft/terrain/terrain_facts.h"
#include "core/games/starcraft/terrain_edit/brush.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/terrain_edit/tiling.h"
#include "core/project/game_module.h"

namespace sortie::test {

Scenario blankStarCraftMap(int tileset, int width, int height)
{
    return blankScenario(starCraftRuleset(), width, height, tileset);
}

terrain::TypeId groundNamed(const Scenario& map, const QByteArray& name)
{
    const terrain::Tileset& tileset = terrain::Tileset::of(map.theater);
    for (const terrain::TypeId ground : tileset.grounds()) {
        if (tileset.type(ground).name == name)
            return ground;
    }
    qFatal("No ground is called %s", name.constData());
}

QString terrainTitleAt(const Scenario& map, Cell cell)
{
    const terrain::Tileset& tileset = terrain::Tileset::of(map.theater);
    return tileset.title(tileset.group(terrain::shownTiles(map).at(cell)).type);
}

Scenario plateauMap()
{
    Scenario map = blankStarCraftMap();
    terrain::paintStroke(map, {groundNamed(map, "High Dirt"), {16, 32}, 9});
    return map;
}

int seamsOf(const Scenario& map)
{
    const terrain::Tileset& tileset = terrain::Tileset::of(map.theater);
    const TileGrid ground = terrain::groundTiles(map);
    int seams = 0;
    for (const terrain::Diamond diamond : terrain::diamondsOver(ground.rect(), ground.rect()))
        seams += terrain::readDiamond(tileset, ground, diamond, 0).isHandLaid ? 1 : 0;
    return seams;
}

int tilesAgainstLattice(const Scenario& map)
{
    const terrain::Tileset& tileset = terrain::Tileset::of(map.theater);
    const TileGrid ground = terrain::groundTiles(map);
    const terrain::Lattice lattice = terrain::latticeOf(map);
    std::map<Cell, terrain::Joint> pairs;
    CellRect{0, 0, ground.width() / 2, ground.height()}.forEachCell([&](Cell pair) {
        const auto [left, right] = terrain::diamondsOf(pair);
        const auto joint = jointOf(tileset, pair, {lattice.value(left), lattice.value(right)});
        if (canBeTiled(tileset, joint))
            pairs.emplace(pair, joint);
    });
    TileGrid asked(ground.width(), ground.height());
    layPairs(tileset, asked, pairs, 0);
    return int(std::ranges::count_if(cellsIn(ground.rect()), [&](Cell cell) {
        return asked.at(cell).set != ground.at(cell).set;
    }));
}

bool canWalk(const Scenario& map, Cell from, Cell to)
{
    constexpr int across = terrain::minitilesAcross;
    const terrain::Facts facts(map);
    const auto middleOf = [](Cell cell) { return Cell{cell.x * across + 2, cell.y * across + 2}; };
    const Cells reached =
        floodFrom(middleOf(from), {0, 0, facts.rect().width * across, facts.rect().height * across},
                  [&](Cell minitile) {
                      return facts.isWalkable(
                          {minitile.x * terrain::minitileSpan, minitile.y * terrain::minitileSpan});
                  });
    return std::ranges::count(reached, middleOf(to)) > 0;
}

} // namespace sortie::test
