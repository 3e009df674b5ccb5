#include "core/games/own_game/own_game.h"

#include "core/formats/yaml/scenario_yaml.h"
#include "core/games/own_game/checks/groups.h"
#include "core/games/own_game/tmx/tmx_file.h"
#include "core/rules/own_definitions.h"

namespace sortie {
namespace {

void addUsualStats(Scenario& scenario)
{
    const Rules& rules = *stockRules(scenario.ruleset);
    Hero& hero = scenario.definitions.hero;
    const auto addStat = [&](const char* name, int initial, StatRole role, QStringView icon) {
        const VariableId variable = scenario.variables.add({.name = {name}, .initial = initial});
        hero.stats.push_back({variable, role, stockTile(rules, icon)});
    };
    addStat("health", 100, StatRole::Health, u"heart");
    addStat("attack", 10, StatRole::Attack, u"sword");
    addStat("defence", 10, StatRole::Defence, u"shield");
    addStat("gold", 0, StatRole::Attribute, u"coins");
    addStat("key", 0, StatRole::Item, u"yellow-key");
}

/// One floor, and in its middle a hero who can fight, shop and open a door.
void setUpOwnGame(Scenario& scenario, int width, int height)
{
    const Rules& rules = *stockRules(scenario.ruleset);
    Floor floor = blankOwnFloor(rules, width, height, scenario.theater);
    floor.name = {"ground"};
    const FloorId ground = scenario.floors.add(std::move(floor));

    Hero& hero = scenario.definitions.hero;
    hero.object = scenario.objects.add({.type = {"hero"},
                                        .floor = ground,
                                        .position = centreOf({width / 2, height / 2}),
                                        .house = scenario.settings.player,
                                        .name = {"hero"}});
    addUsualStats(scenario);
}

/// A map from Tiled has no hero, and gets the first that is placed. A deleted one hands on to
/// another.
void adoptHero(Scenario& edited, const Scenario& before)
{
    const auto former = before.definitions.hero.object;
    const bool isDeleted = former && !edited.objects.contains(*former);
    if (edited.definitions.hero.object
        || (!isDeleted && edited.objects.size() != before.objects.size() + 1))
        return;
    const auto heir = std::ranges::find_if(edited.objects, [&](const PlacedObject& object) {
        return object.type.key == "hero" && (isDeleted || !before.objects.contains(object.id));
    });
    if (heir == edited.objects.end())
        return;
    const ObjectId id = heir->id;
    edited.definitions.hero.object = id;
    edited.objects.edit(id).house = edited.settings.player;
    if (edited.variables.isEmpty())
        addUsualStats(edited);
}

/// The hero attacks other houses, so an unarmed object that gets a dialogue joins the player's.
void befriendSpeakers(Scenario& edited, const Scenario& before)
{
    for (const ObjectId id : edited.objects.changedSince(before.objects)) {
        const PlacedObject* old = before.objects.find(id);
        const PlacedObject* now = edited.objects.find(id);
        if (!old || !now || old->dialogue || !now->dialogue || now->house == noHouse)
            continue;
        const SharedRules rules = rulesFor(edited);
        if (const ObjectType* type = rules->findType(now->type); type && !type->primary)
            edited.objects.edit(id).house = edited.settings.player;
    }
}

void settleOwnGame(Scenario& edited, const Scenario& before)
{
    adoptHero(edited, before);
    befriendSpeakers(edited, before);
}

FileType jsonFileType()
{
    return {.format = formatId("JSON"),
            .title = Tr::mark("JSON for your engine"),
            .suffixes = {"json"},
            .save = [](const Project& project, const QString& /*path*/) -> Result<Written> {
                return Written{writeJson(project.scenario)};
            },
            .isForExchange = true};
}

} // namespace

GameModule ownGameModule()
{
    return {.ruleset = "open",
            .fileTypes = {tmxFileType(), jsonFileType()},
            .checks = {tileTriggerChecks(), dialogueChecks(), ownGameChecks()},
            .setUp = setUpOwnGame,
            .withoutRepeats = withTmxOutline,
            .settle = settleOwnGame};
}

const RulesetRef& ownGameRuleset()
{
    static const RulesetRef& ruleset = builtInRuleset("open");
    return ruleset;
}

} // namespace sortie
