#include "core/rules/own_definitions.h"
#include "core/rules/ruleset.h"
#include "core/rules/scan/players.h"

namespace sortie {
namespace {

std::vector<Sections> layersUnder(const Scenario& scenario, const GameData& data)
{
    const Ruleset& ruleset = rulesetOf(scenario.game);
    if (scenario.game != Game::RedAlert)
        return {ruleset.base};
    std::vector layers{data.rules.value_or(ruleset.base)};
    if (scenario.settings.aftermath)
        layers.push_back(data.aftermathRules.value_or(ruleset.aftermath));
    return layers;
}

template <Game game>
const SharedRules& stockRulesOnce()
{
    static const SharedRules rules = rulesFor({.game = game});
    return rules;
}

} // namespace

const SharedRules& stockRules(Game game)
{
    constexpr std::array makers{stockRulesOnce<Game::RedAlert>, stockRulesOnce<Game::StarCraft>,
                                stockRulesOnce<Game::Open>};
    return makers.at(static_cast<size_t>(game))();
}

SharedRules rulesFor(const Scenario& scenario, const GameData& data)
{
    auto rules = std::make_shared<Rules>(rulesetOf(scenario.game).definitions);
    std::vector<Sections> layers = layersUnder(scenario, data);
    layers.push_back(scenario.ruleOverrides);
    if (scenario.game == Game::RedAlert) {
        if (scenario.settings.multiplayer && scenario.settings.aftermath)
            layers.push_back(multiplayerFigures(data));
        rules->messages = data.messages;
        rules->briefing = data.briefing;
    }
    for (const Message& message : scenario.messages)
        rules->messages[message.id.value] = message.text;
    applyFigures(*rules, layers);
    if (scenario.game == Game::StarCraft)
        applyPlayerColours(*rules, scenario.starCraft);
    if (scenario.game == Game::Open)
        addOwnDefinitions(*rules, scenario.ownGame);
    return rules;
}

bool rulesDiffer(const Scenario& a, const Scenario& b)
{
    return a.game != b.game || a.starCraft.players != b.starCraft.players
           || a.ruleOverrides != b.ruleOverrides || a.messages != b.messages
           || a.ownGame.sheets != b.ownGame.sheets || a.ownGame.types != b.ownGame.types
           || a.ownGame.cellWidth != b.ownGame.cellWidth || a.ownGame.cellHeight != b.ownGame.cellHeight
           || a.settings.aftermath != b.settings.aftermath
           || a.settings.multiplayer != b.settings.multiplayer;
}

Sections baseFigures(const Scenario& scenario, const GameData& data)
{
    Sections figures;
    for (const Sections& layer : layersUnder(scenario, data))
        mergeFigures(figures, layer);
    return figures;
}

Sections multiplayerFigures(const GameData& data)
{
    return data.multiplayerRules.value_or(rulesetOf(Game::RedAlert).multiplayer);
}

bool isRuleSection(QByteArrayView name)
{
    return rulesetOf(Game::RedAlert).sectionNames.contains(name.toByteArray().toUpper());
}

} // namespace sortie
