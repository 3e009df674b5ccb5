#include "core/world/combat/combat_figures.h"

#include "core/rules/figures.h"
#include "core/rules/ruleset.h"

namespace sortie {
namespace {

// The game's figures.
constexpr int atomBombDamage = 200;
constexpr int atomBombSpeed = 100;
constexpr int barrelFlameDamage = 200;
constexpr int barrelFlameSpeed = 30;

Point pairIn(const YamlNode& node)
{
    return node.children.size() < 2
               ? Point{}
               : Point{node.children[0].text.toInt(), node.children[1].text.toInt()};
}

const YamlNode& entryForType(const YamlNode& table, const ObjectType& type)
{
    const YamlNode& own = table[type.name.key.toLatin1()];
    return own.isNull() && type.kind == ObjectKind::Infantry ? table["infantry"] : own;
}

bool listsType(const YamlNode& list, const ObjectType& type)
{
    return std::ranges::any_of(list.children, [&](const YamlNode& item) {
        return type.name.key == QLatin1String(item.text);
    });
}

GunMount gunMountFrom(const YamlNode& node)
{
    const Point primary = pairIn(node["primary"]);
    const Point secondary = pairIn(node["secondary"]);
    return {node["height"].text.toInt(),    node["east"].text.toInt(), node["ahead"].text.toInt(),
            !node["fore-and-aft"].isNull(), {primary.x, primary.y},    {secondary.x, secondary.y}};
}

Drill drillFrom(const YamlNode& node)
{
    const Point standing = pairIn(node["standing"]);
    const Point prone = pairIn(node["prone"]);
    return {{standing.x, standing.y},
            {prone.x, prone.y},
            node["bends"].text.toInt(),
            node["gesture"].text.toInt()};
}

Martial martialFrom(const Rules& rules, const ObjectType& type)
{
    constexpr int mostPoints = 100'000;
    const YamlNode& data = *rules.simulation;
    Martial martial{.mount = gunMountFrom(entryForType(data["gun-mounts"], type)),
                    .drill = drillFrom(entryForType(data["drills"], type)),
                    .markedAtTheFoot = listsType(data["marked-at-the-foot"], type)};
    const ObjectType* model =
        rules.findType(TypeName{QString::fromLatin1(entryForType(data["fakes"], type).text)});
    martial.worth = 2 * std::clamp((model ? *model : type).points, 0, mostPoints);
    if (const YamlNode& throttle = entryForType(data["landing-throttles"], type);
        !throttle.isNull())
        martial.landingThrottle = throttle.text.toInt();
    if (const YamlNode& foot = entryForType(data["trees"], type); !foot.isNull())
        martial.treeFoot = pairIn(foot);
    return martial;
}

Warhead builtInWarhead(const Rules& rules, QByteArrayView use)
{
    if (const YamlNode& name = (*rules.simulation)["warheads"][use]; !name.isNull())
        return readWarhead(rules, name.text);
    constexpr int plainSpread = 6;
    Warhead plain{.spread = plainSpread, .key = QString::fromLatin1(use)};
    plain.verses.fill({Fraction::one});
    return plain;
}

const OverlayType* overlayNamedIn(const Rules& rules, const YamlNode& node)
{
    return node.isNull() ? nullptr : rules.findOverlay(QString::fromLatin1(node.text));
}

} // namespace

std::vector<const ObjectType*> typesListedIn(const Rules& rules, const YamlNode& list)
{
    std::vector<const ObjectType*> types;
    for (const YamlNode& item : list.children) {
        if (const ObjectType* type = rules.findType(TypeName{QString::fromLatin1(item.text)}))
            types.push_back(type);
    }
    return types;
}

BridgeStages bridgeStagesOf(const Rules& rules)
{
    const auto piece = [&](const QByteArray& key) {
        return rules.findTileSet(QString::fromLatin1(key))->id;
    };
    BridgeStages stages;
    for (const YamlNode& node : (*rules.simulation)["bridges"].children) {
        BridgeStage& stage = stages[piece(node.key)];
        stage = {piece(node["next"].text), !node["counted"].isNull(), !node["falls"].isNull(), {}};
        for (const YamlNode& spread : node["spreads"].children) {
            const Point offset = pairIn(spread);
            stage.spreads.push_back({{offset.x, offset.y},
                                     piece(spread.children[2].text),
                                     piece(spread.children[3].text)});
        }
    }
    return stages;
}

CombatFigures::CombatFigures(const Rules& rules)
    : bridges(bridgeStagesOf(rules)), explosive(builtInWarhead(rules, "explosive")),
      piercing(builtInWarhead(rules, "piercing")), fire(builtInWarhead(rules, "fire")),
      mechanical(builtInWarhead(rules, "mechanical")),
      atomBomb{.damage = atomBombDamage,
               .speed = atomBombSpeed,
               .warhead = builtInWarhead(rules, "atomic"),
               .projectile = {.high = true}},
      barrelFlame{.damage = barrelFlameDamage, .speed = barrelFlameSpeed, .warhead = fire}
{
    const YamlNode& data = *rules.simulation;
    for (const ObjectType& type : rules.types)
        types.push_back(martialFrom(rules, type));
    for (const YamlNode& wall : data["high-walls"].children)
        highWalls.push_back(overlayNamedIn(rules, wall)->id);
    for (const YamlNode& house : data["curtain-houses"].children)
        curtainHouses.push_back(rules.findHouse(QString::fromLatin1(house.text))->id);
    const YamlNode& boxes = data["crates"];
    crates = {overlayNamedIn(rules, boxes["wood"]), overlayNamedIn(rules, boxes["steel"]),
              overlayNamedIn(rules, boxes["water"]), typesListedIn(rules, boxes["vehicles"]),
              typesListedIn(rules, boxes["squad"])};
    treeStrength = data["tree-strength"].text.toInt();

    constexpr Fraction largest{100 * Fraction::one};
    const Figures general(rules.figures, "General");
    gravity = std::clamp(general.integer("Gravity", 3), 1, 100);
    turboBoost = std::min(general.fraction("TurboBoost", readFraction("1.5")), largest);
    idleMinutes = std::min(general.fraction("IdleActionFrequency"), largest);
    autoCrush = general.boolean("PlayerAutoCrush", false);
    helicoptersShuffle = general.boolean("CurleyShuffle", false);
}

} // namespace sortie
