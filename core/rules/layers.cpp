// The rules that a scenario plays by: its ruleset, under the game folder's figures and its own.

#include "core/rules/own_definitions.h"
#include "core/rules/ruleset.h"
#include "core/rules/scan/players.h"

namespace sortie {
namespace {

std::vector<Sections> layersUnder(const Scenario& scenario, const GameData& data)
{
    const Ruleset& ruleset = definitionOf(scenario.ruleset);
    std::vector layers{data.rules.value_or(ruleset.base)};
    if (scenario.has(Feature::RuleFiles) && scenario.settings.aftermath)
        layers.push_back(data.aftermathRules.value_or(ruleset.aftermath));
    mergeFigures(layers.back(), ruleset.own);
    return layers;
}

} // namespace

const SharedRules& stockRules(const RulesetRef& ruleset)
{
    return definitionOf(ruleset).stock;
}

SharedRules rulesFor(const Scenario& scenario, const GameData& data)
{
    auto rules = std::make_shared<Rules>(definitionOf(scenario.ruleset).definitions);
    std::vector<Sections> layers = layersUnder(scenario, data);
    layers.push_back(scenario.ruleOverrides);
    if (scenario.has(Feature::RuleFiles) && scenario.settings.multiplayer
        && scenario.settings.aftermath)
        layers.push_back(multiplayerFigures(scenario.ruleset, data));
    rules->messages = data.messages;
    rules->briefing = data.briefing;
    for (const Message& message : scenario.messages)
        rules->messages[message.id.value] = message.text;
    applyFigures(*rules, layers);
    if (scenario.has(Feature::PlayerSlots))
        applyPlayerColours(*rules, scenario.starCraft);
    if (scenario.has(Feature::TileSheets))
        addOwnDefinitions(*rules, scenario.ownGame);
    return rules;
}

bool rulesDiffer(const Scenario& a, const Scenario& b)
{
    return a.ruleset != b.ruleset || a.starCraft.players != b.starCraft.players
           || a.ruleOverrides != b.ruleOverrides || a.messages != b.messages
           || a.ownGame.sheets != b.ownGame.sheets || a.ownGame.types != b.ownGame.types
           || a.ownGame.cellWidth != b.ownGame.cellWidth
           || a.ownGame.cellHeight != b.ownGame.cellHeight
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

Sections multiplayerFigures(const RulesetRef& ruleset, const GameData& data)
{
    return data.multiplayerRules.value_or(definitionOf(ruleset).multiplayer);
}

bool isRuleSection(const RulesetRef& ruleset, QByteArrayView name)
{
    return definitionOf(ruleset).sectionNames.contains(name.toByteArray().toUpper());
}

} // namespace sortie
