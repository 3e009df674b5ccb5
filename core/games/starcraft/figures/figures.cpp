#include "core/games/starcraft/figures/figures.h"

#include "core/rules/ruleset.h"
#include "core/rules/vocabulary/scan_words.h"

namespace sortie::starcraft {
namespace {

int figureOf(const YamlNode& node, int unset = 0)
{
    return node.isNull() ? unset : node.text.toInt();
}

template <class Number>
std::optional<Number> numberOf(const YamlNode& node)
{
    return node.isNull() ? std::nullopt : std::optional(Number{figureOf(node)});
}

int itemOf(const YamlNode& list, size_t position)
{
    return position < list.children.size() ? figureOf(list.children[position]) : 0;
}

/// `words` are in the order of the enumeration.
template <class Enum>
Enum choiceOf(const YamlNode& node, std::initializer_list<const char*> words, Enum unset = {})
{
    const auto* found = std::find(words.begin(), words.end(), node.text);
    return found == words.end() ? unset : static_cast<Enum>(found - words.begin());
}

Cost costOf(const YamlNode& list)
{
    return {itemOf(list, 0), itemOf(list, 1), itemOf(list, 2)};
}

template <class List>
void appendFigures(List& list, const YamlNode& node)
{
    for (const YamlNode& item : node.children)
        list.append({figureOf(item)});
}

Attack attackOf(const YamlNode& node)
{
    Attack attack{.weapon = numberOf<WeaponNumber>(node["weapon"]), .busy = figureOf(node["busy"])};
    appendFigures(attack.first, node["first"]);
    if (attack.first.isEmpty())
        attack.first.append(0);
    appendFigures(attack.repeat, node["repeat"]);
    if (attack.repeat.isEmpty())
        attack.repeat = attack.first;
    return attack;
}

UnitFigures unitOf(const YamlNode& node, const ObjectType& type)
{
    UnitFigures unit{
        .hitPoints = figureOf(node["hp"]),
        .shields = figureOf(node["shields"]),
        .armour = figureOf(node["armour"]),
        .armourUpgrade = numberOf<UpgradeNumber>(node["armour-upgrade"]),
        .size = choiceOf<UnitSize>(node["size"], {"independent", "small", "medium", "large"}),
        .race = choiceOf(node["race"], {"zerg", "terran", "protoss"}, Race::Neutral),
        .body = {type.body.left / pixelSpan, type.body.top / pixelSpan, type.body.right / pixelSpan,
                 type.body.bottom / pixelSpan},
        .width = itemOf(node["plot"], 0),
        .height = itemOf(node["plot"], 1),
        .speed = figureOf(node["speed"]),
        .acceleration = figureOf(node["acceleration"]),
        .turnRate = figureOf(node["turn"]),
        .turretTurnRate = figureOf(node["turret-turn"]),
        .sight = figureOf(node["sight"]),
        .acquire = figureOf(node["acquire"]),
        .ground = attackOf(node["ground"]),
        .air = attackOf(node["air"]),
        .cost = costOf(node["cost"]),
        .supplyUsed = figureOf(node["supply"]),
        .supplyGiven = figureOf(node["gives"]),
        .cargoSize = figureOf(node["cargo"]),
        .cargoRoom = figureOf(node["room"]),
        .madeBy = numberOf<UnitNumber>(node["made-by"]),
        .otherMode = numberOf<UnitNumber>(node["other-mode"]),
        .role = choiceOf<UnitRole>(node["role"],
                                   {"plain",   "carrier",  "reaver",  "interceptor", "scarab",
                                    "mine",    "bomber",   "medic",   "larva",       "egg",
                                    "lurker",  "arbiter",  "critter", "bunker",      "pylon",
                                    "battery", "refinery", "geyser",  "door",        "trap"})};
    appendFigures(unit.needs, node["needs"]);
    for (const YamlNode& flag : node["is"].children) {
        unit.flags.set(choiceOf<UnitFlag>(
            flag, {"organic",       "flyer",       "worker",  "hero",           "detector",
                   "regenerates",   "two-per-egg", "burrows", "always-cloaked", "can-cloak",
                   "energy",        "building",    "addon",   "depot",          "needs-psi",
                   "needs-creep",   "turns",       "moves",   "lifts-off",      "guards",
                   "flat",          "hovers",      "quick",   "frenzied",       "restless",
                   "spreads-creep", "shy"}));
    }
    return unit;
}

WeaponFigures weaponOf(const YamlNode& node)
{
    const auto hits = [&](const char* word) {
        return std::ranges::count(node["hits"].children, QByteArray(word), &YamlNode::text) > 0;
    };
    return {
        .name = QString::fromUtf8(node["name"].text),
        .damage = figureOf(node["damage"]),
        .bonus = figureOf(node["bonus"]),
        .upgrade = numberOf<UpgradeNumber>(node["upgrade"]),
        .missiles = figureOf(node["missiles"], 1),
        .cooldown = figureOf(node["cooldown"]),
        .leastRange = figureOf(node["least"]),
        .range = figureOf(node["range"]),
        .type =
            choiceOf<DamageType>(node["type"], {"normal", "explosive", "concussive", "piercing"}),
        .effect = choiceOf<HitEffect>(
            node["effect"], {"single", "splash", "enemy-splash", "air-splash", "acid", "spell"}),
        .splash = {itemOf(node["splash"], 0), itemOf(node["splash"], 1), itemOf(node["splash"], 2)},
        .delivery = choiceOf<Delivery>(node["delivery"], {"instant", "melee", "on-the-spot", "fly",
                                                          "homing", "bounce", "salvo", "line"}),
        .speed = figureOf(node["speed"]),
        .acceleration = figureOf(node["acceleration"]),
        .arc = figureOf(node["arc"]),
        .hitsAir = hits("air"),
        .hitsGround = hits("ground"),
        .sparesBuildings = hits("no-buildings")};
}

UpgradeFigures upgradeOf(const YamlNode& node)
{
    UpgradeFigures upgrade{.name = QString::fromUtf8(node["name"].text),
                           .levels = figureOf(node["levels"]),
                           .cost = costOf(node["cost"]),
                           .step = costOf(node["step"]),
                           .researchedAt = numberOf<UnitNumber>(node["at"]),
                           .gainer = numberOf<UnitNumber>(node["for"]),
                           .gain = {.range = figureOf(node["range"]),
                                    .airRange = figureOf(node["air-range"]),
                                    .acquire = figureOf(node["acquire"]),
                                    .sight = figureOf(node["sight"]),
                                    .speed = figureOf(node["speed"]),
                                    .armour = figureOf(node["armour"]),
                                    .energy = figureOf(node["energy"]),
                                    .hangar = figureOf(node["hangar"]),
                                    .faster = !node["faster"].isNull(),
                                    .frenzied = !node["frenzied"].isNull(),
                                    .carries = !node["carries"].isNull()}};
    appendFigures(upgrade.innate, node["innate"]);
    return upgrade;
}

Figures readFigures()
{
    const YamlNode& file = rulesetFile("starcraft-figures");
    const SharedRules rules = stockRules(builtInRuleset("starcraft"));
    Figures figures;
    for (const YamlNode& node : file["units"].children)
        figures.units.append(unitOf(node, *rules->findType(node.key.toInt())));
    for (const YamlNode& node : file["weapons"].children)
        figures.weapons.append(weaponOf(node));
    for (const YamlNode& node : file["upgrades"].children)
        figures.upgrades.append(upgradeOf(node));
    for (const YamlNode& node : file["technologies"].children) {
        figures.technologies.append({QString::fromUtf8(node["name"].text), costOf(node["cost"]),
                                     figureOf(node["energy"]), numberOf<UnitNumber>(node["at"])});
    }
    for (PlayerFigures& player : figures.players) {
        player.mayBuild.set();
        player.mayResearch.set();
        for (int upgrade = 0; upgrade < upgradeCount; ++upgrade)
            player.highestLevels[upgrade] =
                static_cast<std::uint8_t>(figures.upgrades[upgrade].levels);
    }
    return figures;
}

} // namespace

const Figures& stockFigures()
{
    static const Figures figures = readFigures();
    return figures;
}

} // namespace sortie::starcraft
