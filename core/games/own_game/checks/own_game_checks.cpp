#include "core/analysis/logic.h"
#include "core/games/own_game/checks/groups.h"
#include "core/model/references.h"
#include "core/play/session.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/tile/hero_stats.h"

#include <algorithm>

namespace sortie {
namespace {

constexpr CheckRule heroStuckRule{
    "hero.stuck", Severity::Warning, Tr::mark("Hero on a solid cell"),
    Tr::mark("The hero starts or arrives in a wall, in water or off the map.")};
constexpr CheckRule doorInWallRule{
    "tile.door-in-wall", Severity::Warning, Tr::mark("Door on a solid cell"),
    Tr::mark("The door opens, but the wall under it stays. Paint a floor there.")};
constexpr CheckRule heroUnfitRule{
    "hero.unfit", Severity::Error, Tr::mark("Hero who cannot fight"),
    Tr::mark("Battles need attributes in the roles of health and attack, and the hero falls when "
             "health is not above 0.")};
constexpr CheckRule nothingGivesRule{
    "item.never-given", Severity::Warning, Tr::mark("Item that nothing gives"),
    Tr::mark("A door or a shop asks for something that the hero can never have enough of.")};
constexpr CheckRule floorUnreachedRule{
    "floor.unreached", Severity::Warning, Tr::mark("Floor that nothing leads to"),
    Tr::mark(
        "Only the hero's floor runs, so the triggers on this one never fire. Lead stairs to it.")};

bool isSolid(const Inspection& in, const Floor& floor, Cell cell)
{
    return in.rules.speedPercent(in.rules.landAt(floor, cell, in.scenario.theater),
                                 Locomotion::Foot)
           == 0;
}

void checkDoors(Inspection& in)
{
    for (const Trigger& trigger : in.scenario.triggers) {
        const auto* data = trigger.as<TileTriggerData>();
        if (!data || !trigger.enabled || data->type != TileTriggerType::Door)
            continue;
        const auto walled = std::ranges::find_if(data->places, [&](const TilePlace& place) {
            const Floor* floor = in.scenario.floors.find(place.floor);
            return floor && floor->bounds.contains(place.cell) && isSolid(in, *floor, place.cell);
        });
        if (walled != data->places.end())
            in.report(doorInWallRule, trigger.id,
                      Tr::tr("%1 stands on a solid cell at %2, so nobody can pass once it is open.")
                          .arg(in.words.name(trigger.id), in.words.name(walled->cell)));
    }
}

void checkFooting(Inspection& in, const ElementRef& subject, FloorId floorId, Cell cell)
{
    const Floor* floor = in.scenario.floors.find(floorId);
    if (floor && (!floor->bounds.contains(cell) || isSolid(in, *floor, cell))) {
        in.report(heroStuckRule, subject,
                  Tr::tr("%1 puts the hero at %2, where nobody can stand.")
                      .arg(in.words.name(subject), in.words.name(cell)));
    }
}

void checkWaysToFloors(Inspection& in, FloorId start)
{
    std::set<FloorId> withTriggers;
    for (const Region& region : in.scenario.regions)
        withTriggers.insert(region.floor);
    for (const Trigger& trigger : in.scenario.triggers) {
        if (const auto* data = trigger.as<TileTriggerData>()) {
            for (const TilePlace& place : data->places)
                withTriggers.insert(place.floor);
        }
    }
    const std::set<ElementRef> reached = targetsOfWord(in.scenario, RegionAction::Travel);
    for (const Floor& floor : in.scenario.floors) {
        if (floor.id != start && withTriggers.contains(floor.id) && !reached.contains(floor.id))
            in.report(floorUnreachedRule, floor.id,
                      Tr::tr("Nothing takes the hero to %1.").arg(in.words.name(floor.id)));
    }
}

/// A trigger can give the hero health before that is first looked at.
bool isLostOnFirstFrame(const Inspection& in)
{
    Session session(in.scenario, in.borrowedRules());
    session.step();
    return session.outcome() == Outcome::Lost;
}

void checkHero(Inspection& in)
{
    const Scenario& scenario = in.scenario;
    const auto& id = scenario.definitions.hero.object;
    const PlacedObject* hero = id ? scenario.objects.find(*id) : nullptr;
    if (!hero)
        return;
    checkFooting(in, hero->id, hero->floor, hero->cell());
    if (!in.possible.hasUnknowns())
        checkWaysToFloors(in, hero->floor);
    const auto health = heroStat(scenario, StatRole::Health);
    if (const Variable* row = health ? scenario.variables.find(*health) : nullptr;
        row && row->initial <= 0 && isLostOnFirstFrame(in))
        in.report(heroUnfitRule, row->id,
                  Tr::tr("%1 starts at %2, so the hero falls at once.")
                      .arg(in.words.name(row->id), QString::number(row->initial)));
    if (!targetsOfWord(scenario, RegionAction::Fight).empty()
        && !(health && heroStat(scenario, StatRole::Attack)))
        in.report(heroUnfitRule, hero->id,
                  Tr::tr("There are battles, but the hero lacks a health or an attack attribute."));
}

void checkCosts(Inspection& in)
{
    if (in.possible.hasUnknowns())
        return;
    forEachLiveClause(in.scenario, [&](const ElementRef& owner, const Clause& clause) {
        const size_t position = clause.is(RegionAction::Offer) ? 2 : 0;
        const auto* id = clause.is(RegionAction::Offer) || clause.is(RegionAction::Unlock)
                             ? clause.get<VariableId>(position)
                             : nullptr;
        const Variable* cost = id ? in.scenario.variables.find(*id) : nullptr;
        if (cost && in.possible.rangeOf(*id).most < clause.number(position + 1))
            in.report(nothingGivesRule, owner,
                      Tr::tr("%1 asks for %2, which nothing gives.")
                          .arg(in.words.name(owner), in.words.name(*id)));
    });
}

void runOwnGameChecks(Inspection& in)
{
    forEachLiveClause(in.scenario, [&](const ElementRef& owner, const Clause& clause) {
        if (clause.is(RegionAction::Travel) && clause.get<FloorId>(0) && clause.get<Cell>(1))
            checkFooting(in, owner, *clause.get<FloorId>(0), *clause.get<Cell>(1));
    });
    checkHero(in);
    checkCosts(in);
    checkDoors(in);
}

} // namespace

CheckGroup ownGameChecks()
{
    using enum Severity;
    return {
        Tr::mark("Your own game"),
        {},
        {heroStuckRule,
         doorInWallRule,
         heroUnfitRule,
         nothingGivesRule,
         floorUnreachedRule,
         {"sheet.no-picture", Warning, Tr::mark("Sheet without a picture"),
          Tr::mark("The picture must be a PNG, JPEG, GIF or BMP file, named by a relative path.")},
         {"sheet.not-written", Warning, Tr::mark("Picture not written"),
          Tr::mark(
              "Saving never replaces a picture, and writes none outside the scenario's folder.")},
         {"tmx.flaw", Warning, Tr::mark("Flaw in a Tiled map"),
          Tr::mark("Part of the map could not be read. The rest was.")},
         {"tmx.left-out", Note, Tr::mark("Kept, but not shown"),
          Tr::mark("The map uses a feature of Tiled that Sortie keeps and does not use.")},
         {"tmx.not-written", Warning, Tr::mark("Not in the Tiled map"),
          Tr::mark("A Tiled map holds the logic of your own game, and of no other. Sortie writes "
                   "no tileset or template file.")},
         {"tmx.floor", Note, Tr::mark("One Tiled map for each floor"),
          Tr::mark("Further floors are in the first one's file. The copies beside it are for your "
                   "engine.")}},
        runOwnGameChecks,
        70};
}

} // namespace sortie
