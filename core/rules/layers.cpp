// The rules that a scenario plays by: its ruleset, under the game folder's figures and its own.

#include "core/rules/game_layer.h"
#include "core/rules/mod_types.h"
#include "core/rules/own_definitions.h"
#include "core/rules/ruleset.h"
#include "core/rules/scan/players.h"

namespace sortie {
namespace {

std::vector<GameLayer>& gameLayers()
{
    static std::vector<GameLayer> layers;
    return layers;
}

bool servesScenario(const GameLayer& layer, const Scenario& scenario)
{
    return scenario.ruleset.builtIn.contains(layer.ruleset);
}

const Sections* modOf(const Scenario& scenario, const GameData& data)
{
    const std::optional<Sections>& rules = data.modRules ? data.modRules : data.rules;
    return rules && !scenario.has(Feature::StockTypesOnly) && listsModTypes(*rules) ? &*rules
                                                                                    : nullptr;
}

/// What the scenario says of types, less what its target passes over.
Sections overridesInForce(const Scenario& scenario, const Rules& rules,
                          const QByteArrayList& modSections)
{
    Sections overrides = scenario.ruleOverrides;
    for (const YamlNode& ignored : (*rules.simulation)["ignored-sections"].children)
        overrides.removeIf(
            [&](const Section& section) { return sameName(section.name, ignored.text); });
    // The reader knows no mod, and so has kept these aside.
    for (const QByteArray& name : modSections) {
        if (const Section* section = findSection(scenario.kept, name))
            overrides << *section;
    }
    return overrides;
}

void paintHouses(Rules& rules, const Scenario& scenario)
{
    for (HouseType& house : rules.houses) {
        const HouseSettings settings = scenario.house(house.id);
        house.colour = rules.houseColour(settings.colour).value_or(house.colour);
        if (scenario.has(Feature::HouseExtras))
            house.unitColour = rules.houseColour(settings.unitColour);
    }
}

bool wearOtherColours(const Scenario& a, const Scenario& b)
{
    return std::ranges::any_of(a.houses, [&](const HouseSettings& house) {
        const HouseSettings other = b.house(house.id);
        return house.colour != other.colour || house.unitColour != other.unitColour;
    });
}

std::vector<Sections> layersUnder(const Scenario& scenario, const GameData& data)
{
    const Ruleset& ruleset = definitionOf(scenario.ruleset);
    std::vector layers{data.rules.value_or(ruleset.base)};
    if (const Sections* mod = modOf(scenario, data); mod && data.modRules)
        mergeFigures(layers.back(), *mod);
    if (scenario.has(Feature::RuleFiles) && scenario.settings.aftermath)
        layers.push_back(data.aftermathRules.value_or(ruleset.aftermath));
    mergeFigures(layers.back(), ruleset.own);
    return layers;
}

} // namespace

void addGameLayer(const GameLayer& layer)
{
    if (std::ranges::count(gameLayers(), layer.apply, &GameLayer::apply) == 0)
        gameLayers().push_back(layer);
}

const SharedRules& stockRules(const RulesetRef& ruleset)
{
    return definitionOf(ruleset).stock;
}

SharedRules rulesFor(const Scenario& scenario, const GameData& data)
{
    auto rules = std::make_shared<Rules>(definitionOf(scenario.ruleset).definitions);
    std::vector<Sections> layers = layersUnder(scenario, data);
    const Sections* mod = modOf(scenario, data);
    layers.push_back(
        overridesInForce(scenario, *rules, mod ? addModTypes(*rules, *mod) : QByteArrayList()));
    addUndefinedTypes(*rules, scenario);
    // Online, the stock multiplayer figures only stand in for the server's, which a map overrules.
    if (scenario.has(Feature::RuleFiles) && scenario.settings.multiplayer
        && scenario.settings.aftermath)
        layers.insert(layers.end() - (scenario.has(Feature::OnlineOnly) ? 1 : 0),
                      multiplayerFigures(scenario.ruleset, data));
    if (!scenario.has(Feature::MessagesInMap) || scenario.messages.isEmpty())
        rules->messages = data.messages;
    rules->briefing = data.briefing;
    for (const Message& message : scenario.messages)
        rules->messages[message.id.value] = message.text;
    applyFigures(*rules, layers);
    if (scenario.has(Feature::HouseLooks))
        paintHouses(*rules, scenario);
    if (scenario.has(Feature::PlayerSlots))
        applyPlayerColours(*rules, scenario.scan);
    if (scenario.has(Feature::TileSheets))
        addOwnDefinitions(*rules, scenario.definitions);
    for (const GameLayer& layer : gameLayers()) {
        if (servesScenario(layer, scenario))
            layer.apply(*rules, scenario);
    }
    return rules;
}

bool rulesDiffer(const Scenario& a, const Scenario& b)
{
    return a.ruleset != b.ruleset || a.scan.players != b.scan.players
           || a.ruleOverrides != b.ruleOverrides || a.messages != b.messages
           || a.definitions.sheets != b.definitions.sheets
           || a.definitions.types != b.definitions.types
           || a.definitions.cellWidth != b.definitions.cellWidth
           || a.definitions.cellHeight != b.definitions.cellHeight || a.modTypes != b.modTypes
           || (a.has(Feature::RuleFiles) && a.kept != b.kept) || wearOtherColours(a, b)
           || wearOtherColours(b, a) || a.settings.aftermath != b.settings.aftermath
           || a.settings.multiplayer != b.settings.multiplayer
           || std::ranges::any_of(gameLayers(), [&](const GameLayer& layer) {
                  return servesScenario(layer, a) && layer.differs(a, b);
              });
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
