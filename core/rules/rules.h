#pragma once

#include "core/model/diagnostic.h"
#include "core/model/features.h"
#include "core/model/scenario.h"
#include "core/rules/object_type.h"
#include "core/rules/terrain.h"
#include "core/rules/yaml/yaml_tree.h"

#include <map>
#include <memory>

namespace sortie {

struct HouseType {
    HouseId id;
    QString key; ///< As files spell it.
    Colour colour;
    std::optional<Colour> unitColour{}; ///< For what wearsUnitColour, where that differs.
};

struct NamedColour {
    QString label; ///< In English.
    Colour colour;
};

/// One of the programs that play a game's files. Each has a ruleset.
struct PublishingTarget {
    QString key;   ///< On the command line; empty in a game that has no targets.
    QString label; ///< In English.
};

/// One of a game's numbered movies, themes, sounds or speeches.
struct ListItem {
    int code = 0;
    QString key;
    QString hint;
};

/// What the stock game can hold. 0 is no limit.
struct Limits {
    int mapSize = 0;
    int triggers = 0;
    int teams = 0;
    int teamMembers = 0;
    int teamSteps = 0;
    int variables = 0;
    int waypoints = 0;
    int messages = 0;
    int briefingLength = 0;
    std::array<int, 7> objects{}; ///< By ObjectKind.
};

/// What a game calls things. Each label is in English; see translatedLabel.
struct Terms {
    QString variableKey;   ///< In traces.
    QString variable;      ///< With %1 for its number or name.
    QString variables;     ///< As a heading.
    int firstVariable = 0; ///< The number of the one whose id is 0.
    QString region;        ///< With %1.
    QString house;         ///< As the label of a field.
    QString theater;       ///< As the label of a field.
    QByteArray trigger;    ///< The name of a new one; empty if it needs none.
    QByteArray lineBreak;  ///< In a briefing, if that is not a line feed.
};

/// What a designer's copy of the game supplies in place of Sortie's stock figures.
struct GameData {
    std::optional<Sections> rules;
    std::optional<Sections> aftermathRules;
    std::optional<Sections> multiplayerRules;
    std::optional<Sections> modRules; ///< Found beside the file, and laid over the others.
    std::map<int, Text> messages;     ///< TUTORIAL.INI.
    std::optional<Text> briefing;     ///< MISSION.INI's text for this file, which the game prefers.
    Diagnostics flaws;                ///< Of files that were found and could not be read.
};

/// A game's definitions with every layer of figures applied. Shared, and never changed once made.
struct Rules {
    QString key;   ///< The name of its ruleset.
    QString label; ///< Of the game, in English.
    PublishingTarget target;
    QStringList targetRulesets; ///< Of all its game's targets.
    Terms terms;
    Features features;
    int framesPerSecond = 15;
    Encoding encoding; ///< The default for its scenarios.
    Limits limits;
    std::vector<TriggerKind> triggerKinds;
    Tile blankTile; ///< What erasing leaves.
    std::vector<Theater> theaters;
    std::vector<HouseType> houses; ///< By id.
    std::vector<NamedColour> houseColours;
    std::vector<ObjectType> types;
    std::vector<Weapon> weapons;
    std::vector<TileSet> tileSets;     ///< By ascending id.
    std::vector<OverlayType> overlays; ///< By id.
    std::array<LandFigures, landCount> lands{};
    std::map<QByteArray, std::vector<ListItem>> lists;
    QString listsFrom; ///< A built-in ruleset whose lists spell the arguments that it lacks.
    std::map<int, Text> messages; ///< The game folder's, under the scenario's own.
    std::optional<Text> briefing; ///< See GameData.
    bool hasModTypes = false;     ///< Whether rules that add types were found.
    Sections figures;             ///< All layers merged, for what has no field here.
    /// The figures that are built into the game, by subject. Only its simulation reads them.
    std::shared_ptr<const YamlNode> simulation = std::make_shared<YamlNode>();
    QHash<QString, TypeIndex> typeByUpperKey;
    QHash<TypeName, TypeIndex> typeByName;

    [[nodiscard]] bool has(Feature feature) const { return features.has(feature); }
    /// One of the switches under `habits` in its ruleset.
    [[nodiscard]] bool hasHabit(const char* key) const { return !(*simulation)[key].isNull(); }
    [[nodiscard]] const ObjectType& type(TypeIndex index) const { return types[index.value]; }
    [[nodiscard]] const Weapon& weapon(WeaponIndex index) const { return weapons[index.value]; }

    // Each answers null for what the game does not have. Keys match in any letter case.
    [[nodiscard]] const ObjectType* findType(const TypeName& name) const;
    [[nodiscard]] const ObjectType* findType(ObjectKind kind, int code) const;
    [[nodiscard]] const ObjectType* findType(int code) const; ///< For Feature::UnitNumbers.
    [[nodiscard]] const HouseType* findHouse(HouseId id) const;
    [[nodiscard]] const HouseType* findHouse(QStringView houseKey) const;
    [[nodiscard]] const TileSet* findTileSet(std::uint16_t id) const;
    [[nodiscard]] const TileSet* findTileSet(QStringView setKey) const;
    [[nodiscard]] const OverlayType* findOverlay(std::uint16_t id) const;
    [[nodiscard]] const OverlayType* findOverlay(QStringView overlayKey) const;

    [[nodiscard]] std::optional<Colour> houseColour(std::optional<int> position) const;

    /// The land of one tile, and of a cell with its overlay.
    [[nodiscard]] Land landOf(Tile terrain, int theater) const;
    [[nodiscard]] Land landOf(Tile terrain, Tile overlay, int theater) const;

    /// The land of a cell, from all of a floor's layers.
    [[nodiscard]] Land landAt(const Floor& floor, Cell cell, int theater) const;

    [[nodiscard]] int speedPercent(Land land, Locomotion locomotion) const
    {
        return lands[static_cast<size_t>(land)].speedPercent[static_cast<size_t>(locomotion)];
    }
};

/// Whether HouseType::unitColour is for that type: all but buildings and what serves a base.
bool wearsUnitColour(const ObjectType& type);

/// A name or a hint that a ruleset gives in English, in the present language.
QString translatedLabel(const QString& label);

using SharedRules = std::shared_ptr<const Rules>;

/// A game's stock rules, without Aftermath's figures but with all its types.
const SharedRules& stockRules(const RulesetRef& ruleset);

/// The rules that a scenario plays by. Made afresh, so nothing leaks from another mission.
SharedRules rulesFor(const Scenario& scenario, const GameData& data = {});

/// Whether rulesFor would answer differently for the two.
bool rulesDiffer(const Scenario& a, const Scenario& b);

/// The figures that lie under a scenario's overrides, and the multiplayer layer that lies over
/// them.
Sections baseFigures(const Scenario& scenario, const GameData& data = {});
Sections multiplayerFigures(const RulesetRef& ruleset, const GameData& data = {});

/// Whether the game reads a section of that name as rules.
bool isRuleSection(const RulesetRef& ruleset, QByteArrayView name);

/// What a game's module sets up; see blankScenario.
Scenario scenarioWithoutFloors(const RulesetRef& ruleset, int theater = 0);

/// With one empty layer.
Floor blankFloor(int width, int height);

} // namespace sortie
