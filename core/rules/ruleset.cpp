#include "core/rules/ruleset.h"

#include <QFile>

namespace sortie {
namespace {

// Each in the order of its enum.
constexpr std::array rulesetKeys{"red-alert", "starcraft", "open"};
constexpr std::array kindKeys{"vehicle",  "infantry", "ship",  "aircraft",
                              "building", "terrain",  "smudge"};
constexpr std::array landKeys{"clear", "road",  "water", "rock", "wall",
                              "ore",   "beach", "rough", "river"};
constexpr std::array overlayKeys{"wall", "ore", "gems", "field", "crate", "flag"};
constexpr std::array triggerKindKeys{"event", "scan", "region", "tile"};
constexpr std::array featureKeys{"templates",        "combat",           "shroud",
                                 "production",       "speech",           "noises",
                                 "skirmish",         "neutral-house",    "habits-of-moving",
                                 "habits-of-combat", "habits-of-loading"};

// clang-format off
constexpr std::pair<const char*, Trait> traitKeys[] = {
    {"crusher", Trait::Crusher}, {"turret", Trait::Turret}, {"harvester", Trait::Harvester},
    {"helicopter", Trait::Helicopter}, {"fixed-wing", Trait::FixedWing}, {"dog", Trait::Dog},
    {"civilian", Trait::Civilian}, {"ant", Trait::Ant}, {"engineer", Trait::Engineer},
    {"spy", Trait::Spy}, {"thief", Trait::Thief}, {"counted", Trait::Counted},
    {"insignificant", Trait::Insignificant}, {"fake", Trait::Fake}, {"wall", Trait::Wall},
    {"mine", Trait::Mine}, {"on-water", Trait::OnWater},
    {"crater", Trait::Crater}, {"bib", Trait::Bib},
    {"aftermath", Trait::Aftermath}, {"wide-body", Trait::WideBody},
    {"builds-buildings", Trait::BuildsBuildings}, {"builds-vehicles", Trait::BuildsVehicles},
    {"builds-infantry", Trait::BuildsInfantry}, {"builds-ships", Trait::BuildsShips},
    {"builds-aircraft", Trait::BuildsAircraft}, {"men", Trait::Men}, {"factory", Trait::Factory},
    {"powerup", Trait::Powerup}, {"subunit", Trait::Subunit}, {"invincible", Trait::Invincible},
    {"energy", Trait::Energy}, {"creatable", Trait::Creatable}, {"resource", Trait::Resource},
};
// clang-format on

// The rulesets are compiled in, so a flaw in one is a fault of the program.
template <class Enum, size_t size>
Enum enumByKey(const std::array<const char*, size>& keys, const QByteArray& key)
{
    const auto found = std::find(keys.begin(), keys.end(), key);
    if (found == keys.end())
        qFatal("A ruleset has the unknown word %s", key.constData());
    return static_cast<Enum>(found - keys.begin());
}

Trait traitByKey(const QByteArray& key)
{
    for (const auto& [name, trait] : traitKeys) {
        if (key == name)
            return trait;
    }
    qFatal("A ruleset has the unknown trait %s", key.constData());
}

int integerOf(const YamlNode& node, int unset = 0)
{
    return node.isNull() ? unset : node.text.toInt();
}

unsigned theaterBits(const YamlNode& list)
{
    unsigned bits = list.isNull() ? ~0U : 0U;
    for (const YamlNode& theater : list.children)
        bits |= 1U << integerOf(theater);
    return bits;
}

Limits limitsOf(const YamlNode& node)
{
    Limits limits{
        .mapSize = integerOf(node["map-size"]),
        .triggers = integerOf(node["triggers"]),
        .teams = integerOf(node["teams"]),
        .teamMembers = integerOf(node["team-members"]),
        .teamSteps = integerOf(node["team-steps"]),
        .variables = integerOf(node["variables"]),
        .waypoints = integerOf(node["waypoints"]),
        .messages = integerOf(node["messages"]),
        .briefingLength = integerOf(node["briefing-length"]),
    };
    for (const YamlNode& pool : node["objects"].children)
        limits.objects.at(enumByKey<size_t>(kindKeys, pool.key)) = integerOf(pool);
    return limits;
}

void readShape(const YamlNode& node, ObjectType& type)
{
    if (const auto& size = node["size"].children; size.size() == 2) {
        type.width = integerOf(size[0]);
        type.height = integerOf(size[1]);
        type.footprint.clear();
        CellRect{0, 0, type.width, type.height}.forEachCell(
            [&](Cell cell) { type.footprint.push_back(cell); });
    }
    if (const YamlNode& footprint = node["footprint"]; !footprint.isNull()) {
        const QList<QByteArray> rows = footprint.text.split('/');
        type.width = static_cast<int>(rows.front().size());
        type.height = static_cast<int>(rows.size());
        type.footprint.clear();
        CellRect{0, 0, type.width, type.height}.forEachCell([&](Cell cell) {
            if (rows[cell.y][cell.x] == '1')
                type.footprint.push_back(cell);
        });
    }
    if (const auto& body = node["body"].children; body.size() == 4)
        type.body = {integerOf(body[0]), integerOf(body[1]), integerOf(body[2]),
                     integerOf(body[3])};
}

ObjectType objectTypeOf(const YamlNode& node, ObjectKind kind)
{
    using enum Locomotion;
    constexpr std::array usualLocomotion{Wheel, Foot, Float, Winged, None, None, None};

    ObjectType type{.name = {node.key}, .kind = kind};
    type.label = node["label"].isNull() ? node.key : node["label"].text;
    type.code = integerOf(node["code"]);
    type.theaters = theaterBits(node["theaters"]);
    type.image = node["image"].text;
    type.locomotion = usualLocomotion.at(static_cast<size_t>(kind));
    type.speed = integerOf(node["speed"]);
    type.strength = integerOf(node["strength"], 1);
    type.shields = integerOf(node["shields"]);
    type.points = integerOf(node["points"]);
    type.buildScore = integerOf(node["build-score"]);
    for (const YamlNode& trait : node["traits"].children)
        type.traits.set(traitByKey(trait.text));
    readShape(node, type);
    return type;
}

TileSet tileSetOf(const YamlNode& node, const QString& category)
{
    const QList<QByteArray> rows = node["land"].text.split('/');
    TileSet set{.id = static_cast<std::uint16_t>(integerOf(node["id"])),
                .key = node.key,
                .category = category,
                .width = static_cast<int>(rows.front().size()),
                .height = static_cast<int>(rows.size()),
                .variants = integerOf(node["variants"], 1),
                .theaters = theaterBits(node["theaters"])};
    for (const char letter : rows.join()) {
        const qsizetype land = QByteArrayView("CDWKLOBGV").indexOf(letter);
        set.lands.push_back(land < 0 ? std::nullopt : std::optional(static_cast<Land>(land)));
    }
    return set;
}

OverlayType overlayOf(const YamlNode& node, size_t id)
{
    return {.id = static_cast<std::uint16_t>(id),
            .key = node.key,
            .label = node["label"].text,
            .kind = enumByKey<OverlayKind>(overlayKeys, node["kind"].text),
            .land = enumByKey<Land>(landKeys, node["land"].text),
            .crushable = !node["crushable"].isNull(),
            .wooden = !node["wooden"].isNull(),
            .stages = integerOf(node["stages"]),
            .stageStrength = integerOf(node["stage-strength"])};
}

Sections figureLayerOf(const YamlNode& node)
{
    Sections layer;
    for (const YamlNode& section : node.children) {
        layer.append({section.key});
        for (const YamlNode& figure : section.children)
            layer.back().settings.append({figure.key, figure.text});
    }
    return layer;
}

Rules definitionsOf(const YamlNode& root, Game game)
{
    Rules rules{.game = game, .key = root["ruleset"].text};
    rules.framesPerSecond = integerOf(root["frames-per-second"]);
    rules.encoding = {root["encoding"].text};
    rules.limits = limitsOf(root["limits"]);
    for (const YamlNode& feature : root["features"].children)
        rules.features.set(enumByKey<Feature>(featureKeys, feature.text));
    YamlNode simulation{.kind = YamlNode::Kind::Map};
    for (const YamlNode& file : root["simulation"].children)
        std::ranges::copy(parseRulesetFile(file.text).children,
                          std::back_inserter(simulation.children));
    rules.simulation = std::make_shared<YamlNode>(std::move(simulation));
    for (const YamlNode& kind : root["trigger-kinds"].children)
        rules.triggerKinds.push_back(enumByKey<TriggerKind>(triggerKindKeys, kind.text));
    for (const YamlNode& node : root["theaters"].children)
        rules.theaters.push_back({node.key, node["label"].text, !node["blank-is-rock"].isNull()});
    for (const YamlNode& node : root["houses"].children) {
        rules.houses.push_back({{static_cast<int>(rules.houses.size())},
                                node.key,
                                {node.text.mid(1).toUInt(nullptr, 16)}});
    }
    for (const YamlNode& node : root["weapons"].children)
        rules.weapons.push_back({.key = node.text});
    for (const YamlNode& kind : root["types"].children) {
        for (const YamlNode& node : kind.children)
            addType(rules, objectTypeOf(node, enumByKey<ObjectKind>(kindKeys, kind.key)));
    }
    for (const YamlNode& category : root["tiles"].children) {
        for (const YamlNode& node : category.children)
            rules.tileSets.push_back(tileSetOf(node, category.key));
    }
    std::ranges::sort(rules.tileSets, {}, &TileSet::id);
    for (const YamlNode& node : root["overlays"].children)
        rules.overlays.push_back(overlayOf(node, rules.overlays.size()));
    for (const YamlNode& list : root["lists"].children) {
        auto& items = rules.lists[list.key];
        for (const YamlNode& item : list.children) {
            const QList<QByteArray> parts = item.text.split('|');
            items.push_back({static_cast<int>(items.size()), parts.value(0), parts.value(1)});
        }
    }
    return rules;
}

Ruleset loadRuleset(Game game)
{
    const YamlNode root = parseRulesetFile(rulesetKeys.at(static_cast<size_t>(game)));
    Ruleset ruleset{definitionsOf(root, game)};
    if (const YamlNode& stock = root["stock-figures"]; !stock.isNull()) {
        const YamlNode figures = parseRulesetFile(stock.text);
        ruleset.base = figureLayerOf(figures["base"]);
        ruleset.aftermath = figureLayerOf(figures["aftermath"]);
        ruleset.multiplayer = figureLayerOf(figures["multiplayer"]);
    }
    mergeFigures(ruleset.base, figureLayerOf(root["figures"]));

    const auto allow = [&](const QString& name) {
        ruleset.sectionNames << name.toUpper().toUtf8();
    };
    for (const Section& section : ruleset.base + ruleset.aftermath)
        allow(section.name);
    for (const YamlNode& name : root["other-rule-sections"].children)
        allow(name.text);
    for (const ObjectType& type : ruleset.definitions.types) {
        if (!type.isScenery())
            allow(type.name.key);
    }
    for (const Weapon& weapon : ruleset.definitions.weapons)
        allow(weapon.key);
    for (const HouseType& house : ruleset.definitions.houses)
        allow(house.key);
    return ruleset;
}

template <Game game>
const Ruleset& loadedOnce()
{
    static const Ruleset ruleset = loadRuleset(game);
    return ruleset;
}

} // namespace

const Ruleset& rulesetOf(Game game)
{
    constexpr std::array loaders{loadedOnce<Game::RedAlert>, loadedOnce<Game::StarCraft>,
                                 loadedOnce<Game::Open>};
    return loaders.at(static_cast<size_t>(game))();
}

YamlNode parseRulesetFile(const QByteArray& name)
{
    QFile file(":/rulesets/" + name + ".yaml");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("There is no ruleset %s", name.constData());
    auto root = parseYaml(file.readAll());
    if (!root)
        qFatal("%s", qPrintable(root.error().inFile(file.fileName()).text()));
    return *std::move(root);
}

void addType(Rules& rules, ObjectType type)
{
    type.index = {static_cast<int>(rules.types.size())};
    rules.typeByName.insert(type.name, type.index);
    rules.typeByUpperKey.insert(type.name.key.toUpper(), type.index);
    rules.types.push_back(std::move(type));
}

} // namespace sortie
