#include "core/games/starcraft/new_map.h"

#include "core/rules/vocabulary/scan_words.h"

namespace sortie {

void setUpStarCraft(Scenario& scenario)
{
    Floor& floor = scenario.floors.edit(scenario.firstFloor().id);
    TileGrid& tiles = floor.layers.edit(terrainLayer).tiles;
    // Every tileset's first ground is groups 2 and 3, a left and a right half.
    tiles.rect().forEachCell([&](Cell cell) {
        tiles.set(cell, {static_cast<std::uint16_t>(2 + cell.x % 2), 0});
    });
    scenario.regions.put({.id = anywhere,
                          .name = {"Anywhere"},
                          .area = Box{0, 0, floor.width * cellSpan, floor.height * cellSpan}});
    scenario.settings.player = {0};
    for (int i = 0; i < triggerPlayerCount; ++i)
        scenario.starCraft.players[i] = {SlotController::Human, Race::Terran};
}

} // namespace sortie
