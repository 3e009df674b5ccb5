#include "core/rules/ruleset_reader.h"

#include "core/model/tr.h"

#include <algorithm>

namespace sortie {
namespace {

// Each in the order of its enum.
constexpr std::array landKeys{"clear", "road",  "water", "rock", "wall",
                              "ore",   "beach", "rough", "river"};
constexpr std::array overlayKeys{"wall", "ore", "gems", "field", "crate", "flag"};
constexpr std::array featureKeys{"event-triggers",
                                 "scan-triggers",
                                 "region-triggers",
                                 "tile-triggers",
                                 "templates",
                                 "floors",
                                 "tile-sheets",
                                 "passability",
                                 "pixel-positions",
                                 "scenery",
                                 "waypoints",
                                 "home-waypoint",
                                 "regions",
                                 "locations",
                                 "properties",
                                 "base-plan",
                                 "teams",
                                 "named-variables",
                                 "mixed-words",
                                 "fixed-lists",
                                 "key-names",
                                 "comment-titles",
                                 "hero",
                                 "dialogues",
                                 "media",
                                 "special-weapons",
                                 "briefing",
                                 "house-settings",
                                 "round-credits",
                                 "player-slots",
                                 "unit-numbers",
                                 "rule-overrides",
                                 "rule-files",
                                 "code-pages",
                                 "difficulty",
                                 "carry-over",
                                 "game-speeds",
                                 "combat",
                                 "shroud",
                                 "production",
                                 "speech",
                                 "noises",
                                 "skirmish",
                                 "neutral-house",
                                 "habits-of-moving",
                                 "habits-of-combat",
                                 "habits-of-loading",
                                 "symmetry",
                                 "design",
                                 "messages-in-map",
                                 "stock-messages-only",
                                 "stock-types-only",
                                 "lobby",
                                 "online-only",
                                 "coop-mode",
                                 "start-teams",
                                 "house-looks",
                                 "house-extras",
                                 "chained-missions",
                                 "extended-actions",
                                 "drops-aircraft"};
static_assert(featureKeys.size() == static_cast<size_t>(Feature::Count));

// clang-format off
constexpr std::pair<const char*, Trait> traitKeys[] = {
    {"crusher", Trait::Crusher}, {"turret", Trait::Turret}, {"harvester", Trait::Harvester},
    {"helicopter", Trait::Helicopter}, {"fixed-wing", Trait::FixedWing}, {"dog", Trait::Dog},
    {"civilian", Trait::Civilian}, {"ant", Trait::Ant}, {"engineer", Trait::Engineer},
    {"spy", Trait::Spy}, {"thief", Trait::Thief}, {"counted", Trait::Counted},
    {"insignificant", Trait::Insignificant}, {"fake", Trait::Fake}, {"wall", Trait::Wall},
    {"mine", Trait::Mine}, {"on-water", Trait::OnWater},
    {"crater", Trait::Crater}, {"bib", Trait::Bib},
    {"aftermath", Trait::Aftermath}, {"wide-body", Trait::WideBody}, {"deploys", Trait::Deploys},
    {"builds-buildings", Trait::BuildsBuildings}, {"builds-vehicles", Trait::BuildsVehicles},
    {"builds-infantry", Trait::BuildsInfantry}, {"builds-ships", Trait::BuildsShips},
    {"builds-aircraft", Trait::BuildsAircraft}, {"men", Trait::Men}, {"factory", Trait::Factory},
    {"powerup", Trait::Powerup}, {"subunit", Trait::Subunit}, {"invincible", Trait::Invincible},
    {"energy", Trait::Energy}, {"creatable", Trait::Creatable}, {"resource", Trait::Resource},
};
// clang-format on

constexpr int largestNumber = 65535;
constexpr int largestSide = 16;

/// Thrown at a flaw, and turned into an Error by readRulesetTree.
struct RulesetFlaw : std::exception {
    explicit RulesetFlaw(Error cause) : error(std::move(cause)) {}
    Error error;
};

template <class Keys>
[[noreturn]] void refuseWord(const YamlNode& place, const QByteArray& word, const Keys& known)
{
    throw RulesetFlaw(
        place.error(Tr::tr("“%1” is unknown here. Known: %2.")
                        .arg(word, QStringList(known.begin(), known.end()).join(", "))));
}

template <class Enum, size_t size>
Enum enumByKey(const std::array<const char*, size>& keys, const YamlNode& place,
               const QByteArray& key)
{
    const auto found = std::find(keys.begin(), keys.end(), key);
    if (found == keys.end())
        refuseWord(place, key, keys);
    return static_cast<Enum>(found - keys.begin());
}

template <class Enum, size_t size>
Enum enumOf(const std::array<const char*, size>& keys, const YamlNode& node)
{
    return enumByKey<Enum>(keys, node, node.text);
}

/// The items or entries of a node that has that kind, or none of one that is left out.
const std::vector<YamlNode>& partsOf(const YamlNode& node, YamlNode::Kind kind)
{
    if (!node.isNull() && node.kind != kind)
        throw RulesetFlaw(node.error(kind == YamlNode::Kind::Map
                                         ? Tr::tr("This must be keys with values.")
                                         : Tr::tr("This must be a list.")));
    return node.children;
}

const std::vector<YamlNode>& entriesOf(const YamlNode& node)
{
    return partsOf(node, YamlNode::Kind::Map);
}

const std::vector<YamlNode>& itemsOf(const YamlNode& node)
{
    return partsOf(node, YamlNode::Kind::List);
}

void allowOnly(const YamlNode& node, std::initializer_list<const char*> keys)
{
    for (const YamlNode& entry : entriesOf(node)) {
        if (std::find(keys.begin(), keys.end(), entry.key) == keys.end())
            refuseWord(entry, entry.key, keys);
    }
}

Trait traitOf(const YamlNode& node)
{
    std::vector<const char*> known;
    for (const auto& [name, trait] : traitKeys) {
        if (node.text == name)
            return trait;
        known.push_back(name);
    }
    refuseWord(node, node.text, known);
}

int integerOf(const YamlNode& node, int unset = 0, int least = 0, int most = largestNumber)
{
    bool isNumber = true;
    const int number = node.isNull() ? unset : node.text.toInt(&isNumber);
    if (!isNumber || number < least || number > most)
        throw RulesetFlaw(
            node.error(Tr::tr("This must be a whole number from %1 to %2.").arg(least).arg(most)));
    return number;
}

unsigned theaterBits(const YamlNode& list)
{
    unsigned bits = list.isNull() ? ~0U : 0U;
    for (const YamlNode& theater : itemsOf(list))
        bits |= 1U << integerOf(theater, 0, 0, 31);
    return bits;
}

Limits limitsOf(const YamlNode& node)
{
    allowOnly(node, {"map-size", "triggers", "teams", "team-members", "team-steps", "variables",
                     "waypoints", "messages", "briefing-length", "objects"});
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
    for (const YamlNode& pool : entriesOf(node["objects"]))
        limits.objects.at(enumByKey<size_t>(objectKindKeys, pool, pool.key)) = integerOf(pool);
    return limits;
}

const std::vector<YamlNode>& numbersOfShape(const YamlNode& node, size_t count)
{
    if (!node.isNull() && itemsOf(node).size() != count)
        throw RulesetFlaw(node.error(Tr::tr("This must be a list of %1 numbers.").arg(count)));
    return node.children;
}

const QByteArray& textOf(const YamlNode& node)
{
    if (!node.isScalar())
        throw RulesetFlaw(node.error(Tr::tr("This must be a single value.")));
    return node.text;
}

void readShape(const YamlNode& node, ObjectType& type)
{
    if (const auto& size = numbersOfShape(node["size"], 2); !size.empty()) {
        type.width = integerOf(size[0], 1, 1, largestSide);
        type.height = integerOf(size[1], 1, 1, largestSide);
        type.footprint.clear();
        CellRect{0, 0, type.width, type.height}.forEachCell(
            [&](Cell cell) { type.footprint.push_back(cell); });
    }
    if (const YamlNode& footprint = node["footprint"]; !footprint.isNull()) {
        const QList<QByteArray> rows = footprint.text.split('/');
        type.width = static_cast<int>(rows.front().size());
        type.height = static_cast<int>(rows.size());
        const auto isMark = [](char mark) { return QByteArrayView("01/").contains(mark); };
        if (!footprint.text.contains('1') || !std::ranges::all_of(footprint.text, isMark)
            || std::max(type.width, type.height) > largestSide
            || std::ranges::count(rows, type.width, &QByteArray::size) != type.height)
            throw RulesetFlaw(footprint.error(
                Tr::tr("A footprint is rows of 0 and 1 of one length, such as 110/111.")));
        type.footprint.clear();
        CellRect{0, 0, type.width, type.height}.forEachCell([&](Cell cell) {
            if (rows[cell.y][cell.x] == '1')
                type.footprint.push_back(cell);
        });
    }
    if (const auto& body = numbersOfShape(node["body"], 4); !body.empty())
        type.body = {integerOf(body[0]), integerOf(body[1]), integerOf(body[2]),
                     integerOf(body[3])};
    if (const auto& plot = numbersOfShape(node["plot"], 2); !plot.empty())
        type.plot = {integerOf(plot[0]), integerOf(plot[1])};
}

ObjectType objectTypeOf(const YamlNode& node, ObjectKind kind, int nextCode)
{
    allowOnly(node, {"code", "label", "theaters", "image", "speed", "strength", "shields", "points",
                     "build-score", "traits", "size", "footprint", "body", "plot"});
    using enum Locomotion;
    constexpr std::array usualLocomotion{Wheel, Foot, Float, Winged, None, None, None};

    ObjectType type{.name = {node.key}, .kind = kind};
    type.label = node["label"].isNull() ? node.key : node["label"].text;
    type.code = integerOf(node["code"], nextCode);
    type.theaters = theaterBits(node["theaters"]);
    type.image = node["image"].text;
    type.locomotion = usualLocomotion.at(static_cast<size_t>(kind));
    type.speed = integerOf(node["speed"]);
    type.strength = integerOf(node["strength"], 1, 0, INT32_MAX);
    type.shields = integerOf(node["shields"]);
    type.points = integerOf(node["points"]);
    type.buildScore = integerOf(node["build-score"]);
    for (const YamlNode& trait : itemsOf(node["traits"]))
        type.traits.set(traitOf(trait));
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
            .kind = enumOf<OverlayKind>(overlayKeys, node["kind"]),
            .land = enumOf<Land>(landKeys, node["land"]),
            .crushable = !node["crushable"].isNull(),
            .wooden = !node["wooden"].isNull(),
            .stages = integerOf(node["stages"]),
            .stageStrength = integerOf(node["stage-strength"])};
}

Sections figureLayerOf(const YamlNode& node)
{
    Sections layer;
    for (const YamlNode& section : entriesOf(node)) {
        layer.append({section.key});
        for (const YamlNode& figure : entriesOf(section))
            layer.back().settings.append({figure.key, textOf(figure)});
    }
    return layer;
}

Terms termsOf(const YamlNode& node)
{
    allowOnly(node,
              {"variable", "variables", "region", "house", "theater", "trigger", "line-break"});
    const auto labelOf = [&](const char* key) {
        allowOnly(node[key], {"label", "key", "first"});
        return QString::fromUtf8(node[key]["label"].text);
    };
    return {.variableKey = node["variable"]["key"].text,
            .variable = labelOf("variable"),
            .variables = labelOf("variables"),
            .firstVariable = integerOf(node["variable"]["first"], 0, 0, 1),
            .region = labelOf("region"),
            .house = labelOf("house"),
            .theater = labelOf("theater"),
            .trigger = node["trigger"].text,
            .lineBreak = node["line-break"].text};
}

void addTypesOfKind(Rules& rules, const YamlNode& list)
{
    const auto kind = enumByKey<ObjectKind>(objectKindKeys, list, list.key);
    int nextCode = 0;
    for (const YamlNode& node : entriesOf(list)) {
        if (rules.typeByUpperKey.contains(node.key.toUpper()))
            throw RulesetFlaw(node.error(Tr::tr("There is already a type “%1”.").arg(node.key)));
        ObjectType type = objectTypeOf(node, kind, nextCode);
        if (type.code < nextCode && rules.findType(kind, type.code))
            throw RulesetFlaw(node.error(Tr::tr("The number %1 is used twice.").arg(type.code)));
        addType(rules, std::move(type));
        nextCode = std::max(nextCode, rules.types.back().code + 1);
    }
}

Colour colourOf(const YamlNode& node)
{
    return {node.text.mid(1).toUInt(nullptr, 16)};
}

/// A theater that was added later has the terrain and the trees of those that it `borrows` from.
void lendToLaterTheaters(Rules& rules, const YamlNode& theaters)
{
    for (unsigned bit = 1; const YamlNode& theater : theaters.children) {
        const unsigned lenders = theater["borrows"].isNull() ? 0 : theaterBits(theater["borrows"]);
        for (TileSet& set : rules.tileSets)
            set.theaters |= (set.theaters & lenders) != 0 ? bit : 0;
        for (ObjectType& type : rules.types)
            type.theaters |= (type.theaters & lenders) != 0 ? bit : 0;
        bit <<= 1U;
    }
}

Rules definitionsOf(const YamlNode& root)
{
    Rules rules{.label = root["label"].text, .terms = termsOf(root["terms"])};
    rules.framesPerSecond = integerOf(root["frames-per-second"]);
    rules.encoding = {root["encoding"].text};
    rules.limits = limitsOf(root["limits"]);
    rules.listsFrom = root["lists-from"].text;
    if (const YamlNode& blank = root["blank-tile"]; !blank.isNull())
        rules.blankTile = {static_cast<std::uint16_t>(integerOf(blank)), 0};
    for (const YamlNode& feature : root["features"].children)
        rules.features.set(enumOf<Feature>(featureKeys, feature));
    YamlNode simulation{.kind = YamlNode::Kind::Map};
    for (const YamlNode& file : root["simulation"].children)
        std::ranges::copy(rulesetFile(file.text).children, std::back_inserter(simulation.children));
    std::ranges::copy(root["habits"].children, std::back_inserter(simulation.children));
    rules.simulation = std::make_shared<YamlNode>(std::move(simulation));
    for (int kind = 0; kind <= static_cast<int>(TriggerKind::Tile); ++kind) {
        if (rules.has(static_cast<Feature>(kind)))
            rules.triggerKinds.push_back(static_cast<TriggerKind>(kind));
    }
    for (const YamlNode& node : root["theaters"].children)
        rules.theaters.push_back({node.key, node["label"].text, !node["blank-is-rock"].isNull(),
                                  !node["borrows"].isNull()});
    for (const YamlNode& node : root["houses"].children)
        rules.houses.push_back({{static_cast<int>(rules.houses.size())}, node.key, colourOf(node)});
    for (const YamlNode& node : root["house-colours"].children)
        rules.houseColours.push_back({node["label"].text, colourOf(node["colour"])});
    rules.target = {root["target"]["key"].text, root["target"]["label"].text};
    for (const YamlNode& name : root["targets"].children)
        rules.targetRulesets << name.text;
    for (const YamlNode& node : itemsOf(root["weapons"])) {
        if (std::ranges::count(rules.weapons, QString(textOf(node)), &Weapon::key) == 0)
            rules.weapons.push_back({.key = node.text});
    }
    for (const YamlNode& kind : entriesOf(root["types"]))
        addTypesOfKind(rules, kind);
    for (const YamlNode& category : root["tiles"].children) {
        for (const YamlNode& node : category.children)
            rules.tileSets.push_back(tileSetOf(node, category.key));
    }
    std::ranges::sort(rules.tileSets, {}, &TileSet::id);
    lendToLaterTheaters(rules, root["theaters"]);
    for (const YamlNode& node : root["overlays"].children)
        rules.overlays.push_back(overlayOf(node, rules.overlays.size()));
    for (const YamlNode& list : entriesOf(root["lists"])) {
        auto& items = rules.lists[list.key];
        for (const YamlNode& item : itemsOf(list)) {
            const QList<QByteArray> parts = item.text.split('|');
            items.push_back({static_cast<int>(items.size()), parts.value(0), parts.value(1)});
        }
    }
    return rules;
}

Ruleset rulesetOfTree(YamlNode tree)
{
    Ruleset ruleset{std::move(tree)};
    const YamlNode& root = ruleset.tree;
    ruleset.definitions = definitionsOf(root);
    if (const YamlNode& stock = root["stock-figures"]; !stock.isNull()) {
        const YamlNode& figures = rulesetFile(stock.text);
        ruleset.base = figureLayerOf(figures["base"]);
        ruleset.aftermath = figureLayerOf(figures["aftermath"]);
        ruleset.multiplayer = figureLayerOf(figures["multiplayer"]);
    }
    ruleset.own = figureLayerOf(root["figures"]);

    const auto allow = [&](const QString& name) {
        ruleset.sectionNames << name.toUpper().toUtf8();
    };
    for (const Section& section : ruleset.base + ruleset.aftermath + ruleset.own)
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

} // namespace

Result<Ruleset> readRulesetTree(YamlNode tree)
{
    try {
        return rulesetOfTree(std::move(tree));
    } catch (const RulesetFlaw& flaw) {
        return flaw.error;
    }
}

void addType(Rules& rules, ObjectType type)
{
    type.index = {static_cast<int>(rules.types.size())};
    rules.typeByName.insert(type.name, type.index);
    rules.typeByUpperKey.insert(type.name.key.toUpper(), type.index);
    rules.types.push_back(std::move(type));
}

} // namespace sortie
