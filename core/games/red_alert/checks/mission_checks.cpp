#include "core/games/red_alert/checks/groups.h"
#include "core/games/red_alert/ini/target_keys.h"
#include "core/model/references.h"
#include "core/rules/starts.h"
#include "core/rules/vocabulary/event_words.h"

#include <algorithm>
#include <set>

namespace sortie::red_alert_checks {
namespace {

constexpr CheckRule noPlayer{"mission.no-player", Severity::Error, Tr::mark("No player's house"),
                             Tr::mark("The game crashes on loading.")};
constexpr CheckRule noNextMission{
    noNextMissionRule, Severity::Warning, Tr::mark("No next mission"),
    Tr::mark("After a win the game loads the file with the next number, unless the mission is "
             "one-time or final. A next file or a campaign in the same folder answers this.")};
constexpr CheckRule moneyCap{"mission.money-cap", Severity::Warning,
                             Tr::mark("Carried money capped at nothing"),
                             Tr::mark("A cap of 0 allows no money at all. No limit is -1.")};
constexpr CheckRule noHome{"mission.no-home", Severity::Warning, Tr::mark("No opening view"),
                           Tr::mark("The game opens its view on waypoint 98.")};
constexpr CheckRule fewStarts{"mission.few-starts", Severity::Warning,
                              Tr::mark("Too few start positions"),
                              Tr::mark("Players start on waypoints 0 to 7.")};
constexpr CheckRule noBorder{
    "map.no-border", Severity::Warning, Tr::mark("Bounds at the edge of the grid"),
    Tr::mark("The game uses the ring of cells round the bounds, so they must leave one cell free "
             "on every side.")};
constexpr CheckRule oneWayAlliance{
    "house.one-way-alliance", Severity::Note, Tr::mark("One-way alliance"),
    Tr::mark("A house's allies are only those that it will not attack.")};
constexpr CheckRule placedAircraft{
    "object.aircraft", Severity::Warning, Tr::mark("Placed aircraft"),
    Tr::mark(
        "Only Vanilla Conquer and Remastered read them. Bring aircraft in as reinforcements.")};
constexpr CheckRule wallBuilding{
    "object.wall-as-building", Severity::Warning, Tr::mark("Wall placed as a building"),
    Tr::mark("Walls belong in the overlay. Vanilla Conquer can crash on one among the buildings.")};
constexpr CheckRule lostOnDeploying{
    "object.trigger-lost-on-deploying", Severity::Note, Tr::mark("Trigger on an MCV"),
    Tr::mark("The yard that an MCV becomes does not carry its trigger. To lose with the base, ask "
             "whether the house has anything left.")};
constexpr CheckRule overruledFigure{
    "rules.multiplayer-wins", Severity::Warning, Tr::mark("Rule that MPLAYER.INI overrules"),
    Tr::mark("With Aftermath on, a multiplayer game applies MPLAYER.INI after the map's rules.")};

void checkSettings(Inspection& in)
{
    const MissionSettings& settings = in.scenario.settings;
    if (!in.rules.findHouse(settings.player))
        in.report(noPlayer, {}, Tr::tr("The player has no house, so the game crashes on loading."))
            .at({"Basic", "Player"});
    if (!settings.oneTimeOnly && !settings.endOfGame && settings.nextMission.isEmpty()
        && !in.scenario.has(Feature::Lobby)) {
        in.report(noNextMission, {},
                  Tr::tr("After a win the game looks for a next mission, and crashes when there "
                         "is none."))
            .at({"Basic", "OneTimeOnly"})
            .offer(Tr::tr("Make it a one-time mission"),
                   [](Scenario& fixed) { fixed.settings.oneTimeOnly = true; });
    }
    if (settings.carryOverMoney.raw > 0 && settings.carryOverCap == 0) {
        in.report(moneyCap, {},
                  Tr::tr("The player gets none of the last mission's money, as the cap is 0."))
            .at({"Basic", "CarryOverMoney"})
            .offer(Tr::tr("Remove the cap"),
                   [](Scenario& fixed) { fixed.settings.carryOverCap = -1; });
    }
}

void checkHome(Inspection& in)
{
    const CellRect bounds = in.scenario.firstFloor().bounds;
    const Waypoint* home = in.scenario.waypoints.find(homeWaypoint);
    if (home && bounds.contains(home->cell))
        return;
    const auto own = std::ranges::find_if(in.scenario.objects, [&](const PlacedObject& object) {
        return object.house == in.scenario.settings.player && bounds.contains(object.cell());
    });
    const Cell cell = own != in.scenario.objects.end()
                          ? own->cell()
                          : Cell{bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    in.report(noHome, home ? ElementRef(homeWaypoint) : ElementRef(),
              Tr::tr("The view opens in a corner, as waypoint 98 is not inside the bounds."))
        .at({"Waypoints"})
        .offer(Tr::tr("Put it on %1").arg(in.words.name(cell)), [cell](Scenario& fixed) {
            putInOrder(fixed.waypoints, {.id = homeWaypoint, .cell = cell});
        });
}

void checkAlliances(Inspection& in)
{
    constexpr HouseId neutral{10};
    std::set<HouseId> fielded;
    for (const PlacedObject& object : in.scenario.objects)
        fielded.insert(object.house);
    for (const Team& team : in.scenario.teams)
        fielded.insert(team.house);
    fielded.erase(neutral);
    for (const HouseSettings& house : in.scenario.houses) {
        for (const HouseId ally : house.allies) {
            if (!fielded.contains(house.id) || !fielded.contains(ally)
                || std::ranges::count(in.scenario.house(ally).allies, house.id) > 0)
                continue;
            const QString own = in.words.name(house.id);
            const QString other = in.words.name(ally);
            in.report(oneWayAlliance, house.id,
                      Tr::tr("%1 holds its fire, but %2 attacks it.").arg(own, other))
                .offer(Tr::tr("Ally %1 with %2").arg(other, own), [ally,
                                                                   id = house.id](Scenario& fixed) {
                    HouseSettings settings = fixed.house(ally);
                    settings.allies.insert(std::ranges::lower_bound(settings.allies, id), id);
                    putInOrder(fixed.houses, settings);
                });
        }
    }
}

void checkPlacedObjects(Inspection& in)
{
    for (const PlacedObject& object : in.scenario.objects) {
        const ObjectType* type = in.rules.findType(object.type);
        if (type && type->kind == ObjectKind::Aircraft
            && !red_alert::hasRemasteredKeys(in.scenario)) {
            in.report(placedAircraft, object.id,
                      Tr::tr("%1 is missing in the 1996 game, which reads no placed aircraft.")
                          .arg(in.words.name(object.id)));
        }
        if (const auto* trigger = std::get_if<TriggerId>(&object.trigger);
            trigger && type && type->has(Trait::Deploys)
            && object.house == in.scenario.settings.player) {
            in.report(lostOnDeploying, object.id,
                      Tr::tr("Once %1 deploys, its fate means nothing to %2.")
                          .arg(in.words.name(object.id), in.words.name(*trigger)));
        }
        const OverlayType* wall =
            type && type->has(Trait::Wall) ? in.rules.findOverlay(type->name.key) : nullptr;
        if (!wall || in.rules.hasHabit("skips-wall-buildings"))
            continue;
        in.report(wallBuilding, object.id,
                  Tr::tr("%1 is a wall among the buildings, which can crash the game on loading.")
                      .arg(in.words.name(object.id)))
            .offer(Tr::tr("Turn it into overlay"),
                   [id = object.id, set = wall->id](Scenario& fixed) {
                       const PlacedObject placed = fixed.objects[id];
                       Table<Layer>& layers = fixed.floors.edit(fixed.firstFloor().id).layers;
                       if (layers.contains(overlayLayer))
                           layers.edit(overlayLayer).tiles.set(placed.cell(), {set});
                       removeElements(fixed, {id});
                   });
    }
}

void checkMultiplayer(Inspection& in)
{
    const auto isInside = [&](const Waypoint& start) {
        return in.scenario.firstFloor().bounds.contains(start.cell);
    };
    if (in.scenario.settings.isSkirmish()
        && std::ranges::count_if(startsOf(in.scenario), isInside)
               < std::min(2, in.scenario.settings.maxPlayers.value_or(2)))
        in.report(fewStarts, {},
                  in.scenario.has(Feature::Lobby)
                      ? Tr::tr("The lobby has no room for two players, as the map has fewer than "
                               "two starts.")
                      : Tr::tr("Players start at random, as the map has fewer than two "
                               "start positions."))
            .at({"Waypoints"});
    if (!in.scenario.settings.aftermath || in.scenario.has(Feature::OnlineOnly))
        return;
    for (const Section& section : in.scenario.ruleOverrides) {
        const Section* merged = findSection(in.rules.figures, section.name);
        for (const Setting& setting : section.settings) {
            const QByteArray* value = merged ? merged->find(setting.key) : nullptr;
            if (!value || *value == setting.value)
                continue;
            in.report(overruledFigure, {},
                      Tr::tr("The map sets %1 of [%2] to %3, but MPLAYER.INI wins with %4.")
                          .arg(in.scenario.shown({setting.key}), in.scenario.shown({section.name}),
                               in.scenario.shown({setting.value}), in.scenario.shown({*value})))
                .at({section.name, setting.key});
        }
    }
}

void checkMission(Inspection& in)
{
    const Floor& floor = in.scenario.firstFloor();
    if (floor.bounds.intersected(floor.rect().grown(-1)) != floor.bounds) {
        in.report(noBorder, {},
                  Tr::tr("The bounds touch the edge of the grid, so reinforcements "
                         "can fail or crash the game there."))
            .at({"Map"})
            .offer(Tr::tr("Shrink the bounds"), [id = floor.id](Scenario& fixed) {
                Floor& edited = fixed.floors.edit(id);
                edited.bounds = edited.bounds.intersected(edited.rect().grown(-1));
            });
    }
    checkPlacedObjects(in);
    if (in.scenario.settings.multiplayer)
        return checkMultiplayer(in);
    checkSettings(in);
    checkHome(in);
    checkAlliances(in);
}

} // namespace

CheckGroup missionChecks()
{
    return {Tr::mark("Red Alert: settings and the map"),
            {},
            {noPlayer, noNextMission, moneyCap, noHome, fewStarts, noBorder, oneWayAlliance,
             placedAircraft, wallBuilding, lostOnDeploying, overruledFigure},
            checkMission,
            10};
}

} // namespace sortie::red_alert_checks
