#include "core/rules/own_definitions.h"
#include "core/rules/rules.h"
#include "core/games/starcraft/new_map.h"

namespace sortie {
namespace {

Floor blankFloor(int width, int height)
{
    Floor floor{.width = width, .height = height, .bounds = {0, 0, width, height}};
    floor.layers.add({.name = {"terrain"}, .tiles = TileGrid(width, height)});
    return floor;
}

/// The defaults with which the game can run and win a mission on its own.
void setUpRedAlert(Scenario& scenario, const Rules& rules, int width, int height)
{
    const int size = rules.limits.mapSize;
    Floor floor = blankFloor(size, size);
    floor.layers.add({.name = {"overlay"}, .tiles = TileGrid(size, size)});
    width = std::clamp(width, 1, size - 2);
    height = std::clamp(height, 1, size - 2);
    floor.bounds = {(size - width) / 2, (size - height) / 2, width, height};

    scenario.waypoints.put({.id = homeWaypoint, .cell = {size / 2 - 1, size / 2 - 1}});
    scenario.floors.add(floor);
    scenario.settings.oneTimeOnly = true;
    scenario.settings.toInherit = false;
}

} // namespace

Scenario blankScenario(Game game, int width, int height, int theater)
{
    const Rules& rules = *stockRules(game);
    Scenario scenario{.game = game, .encoding = rules.encoding, .theater = theater};
    switch (game) {
    case Game::RedAlert:
        setUpRedAlert(scenario, rules, width, height);
        break;
    case Game::StarCraft:
        scenario.floors.add(blankFloor(width, height));
        setUpStarCraft(scenario);
        break;
    case Game::Open:
        setUpOwnGame(scenario, width, height);
        break;
    }
    return scenario;
}

} // namespace sortie
