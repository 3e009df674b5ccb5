#include "core/project/game_module.h"

#include "core/analysis/checks/checks.h"

namespace sortie {
namespace {

std::deque<GameModule>& addedGames()
{
    static std::deque<GameModule> added;
    return added;
}

} // namespace

void addGame(GameModule game)
{
    addWords(game.words);
    for (CheckGroup group : game.checks) {
        group.ruleset = game.ruleset;
        addCheckGroup(std::move(group));
    }
    if (game.solverPlan)
        addSolverPlan(game.ruleset, *game.solverPlan);
    if (game.block)
        addGameBlock(*game.block);
    if (game.layer)
        addGameLayer(*game.layer);
    if (game.simulation)
        addSimulation(game.ruleset, game.simulation);
    addedGames().push_back(std::move(game));
}

const std::deque<GameModule>& games()
{
    return addedGames();
}

std::vector<const GameModule*> gamesOf(const RulesetRef& ruleset)
{
    std::vector<const GameModule*> found;
    for (const QString& name : ruleset.builtIn) {
        if (const auto game = std::ranges::find(games(), name, &GameModule::ruleset);
            game != games().end())
            found.push_back(&*game);
    }
    return found;
}

Scenario blankScenario(const RulesetRef& ruleset, int width, int height, int theater)
{
    Scenario scenario = scenarioWithoutFloors(ruleset, theater);
    if (const auto setUp = functionOf(ruleset, &GameModule::setUp))
        setUp(scenario, width, height);
    else
        scenario.floors.add(blankFloor(width, height));
    return scenario;
}

} // namespace sortie
