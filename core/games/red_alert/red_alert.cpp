#include "core/games/red_alert/red_alert.h"

#include "core/games/red_alert/checks/groups.h"
#include "core/games/red_alert/game_data.h"
#include "core/games/red_alert/game_folder.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/joins/ground_copy.h"
#include "core/games/red_alert/joins/piece_names.h"
#include "core/games/red_alert/mission_file.h"
#include "core/games/red_alert/solver/assault.h"
#include "core/games/red_alert/targets/campaigns.h"
#include "core/games/red_alert/targets/extended_actions.h"
#include "core/games/red_alert/targets/retarget.h"
#include "core/rules/starts.h"

namespace sortie {
namespace {

Cell firstHomeOn(const Floor& floor)
{
    return {floor.width / 2 - 1, floor.height / 2 - 1};
}

/// The defaults with which the game can run and win a mission on its own.
void setUpMission(Scenario& scenario, int width, int height)
{
    const int size = stockRules(scenario.ruleset)->limits.mapSize;
    Floor floor = blankFloor(size, size);
    floor.layers.add({.name = {"overlay"}, .tiles = TileGrid(size, size)});
    width = std::clamp(width, 1, size - 2);
    height = std::clamp(height, 1, size - 2);
    floor.bounds = {(size - width) / 2, (size - height) / 2, width, height};

    scenario.waypoints.put({.id = homeWaypoint, .cell = firstHomeOn(floor)});
    scenario.floors.add(floor);
    scenario.settings.oneTimeOnly = true;
    scenario.settings.toInherit = false;
}

/// The game opens its view on Home, so that goes to the player's first object unless it was moved.
void bringHomeToThePlayer(Scenario& edited, const Scenario& before)
{
    const Waypoint* home = edited.waypoints.find(homeWaypoint);
    if (!home || edited.settings.multiplayer || home->cell != firstHomeOn(edited.firstFloor())
        || edited.objects.size() <= before.objects.size()
        || std::ranges::count(before.objects, edited.settings.player, &PlacedObject::house) > 0)
        return;
    const auto own =
        std::ranges::find(edited.objects, edited.settings.player, &PlacedObject::house);
    if (own == edited.objects.end())
        return;
    // Not onto it, where its mark would hide it.
    constexpr int beside = 3;
    const auto within = [](int wanted, int object) {
        return std::clamp(wanted, object - beside, object + beside);
    };
    const Cell moved{within(home->cell.x, own->cell().x), within(home->cell.y, own->cell().y)};
    if (edited.firstFloor().bounds.contains(moved))
        edited.waypoints.edit(homeWaypoint).cell = moved;
}

/// A published map states that it takes a player for each start.
void seatEveryStart(Scenario& edited, const Scenario& before)
{
    const auto startsIn = [](const Scenario& scenario) {
        return static_cast<int>(
            std::ranges::count_if(scenario.waypoints, [&](const Waypoint& waypoint) {
                return isStart(scenario, waypoint.id);
            }));
    };
    if (edited.settings.maxPlayers == before.settings.maxPlayers
        && before.settings.maxPlayers == startsIn(before) && startsIn(edited) > 0)
        edited.settings.maxPlayers = startsIn(edited);
}

void settleMission(Scenario& edited, const Scenario& before)
{
    bringHomeToThePlayer(edited, before);
    seatEveryStart(edited, before);
}

FileType iniFileType(Translatable title, QStringList suffixes)
{
    return {.format = iniFormat,
            .title = title,
            .suffixes = std::move(suffixes),
            .read = [](const QByteArray& bytes, const QString& path,
                       const NeighbourLoader& /*load*/) { return readRedAlert(bytes, path); },
            .save = encodeRedAlert,
            .exportClean = encodeRedAlertForGame};
}

} // namespace

GameModule redAlertModule()
{
    return {
        .ruleset = "red-alert",
        .fileTypes = {iniFileType(Tr::mark("Red Alert mission"), {"ini"}),
                      iniFileType(Tr::mark("Red Alert multiplayer map"), {"mpr", "map"})},
        .words = extendedActionEntries(),
        .checks = {red_alert_checks::bendChecks(), red_alert_checks::missionChecks(),
                   red_alert_checks::targetChecks(), red_alert_checks::limitChecks(),
                   red_alert_checks::fileRules()},
        .solverPlan =
            SolverPlan{solver::searchAssault, solver::redoInAssault, solver::finishAssault},
        .setUp = setUpMission,
        .completeProblems = red_alert_checks::addFileProblems,
        .attachGameFiles = attachRedAlertFiles,
        .gameFilesOf = redAlertFilesOf,
        .readMember =
            [](const QString& path) {
                return isInsideArchive(path) ? std::optional(readArchiveMember(path))
                                             : std::nullopt;
            },
        .skippedRowsOf =
            [](const Scenario& scenario) {
                return SkippedRows{skippedTriggerLines(scenario), skippedTeamLines(scenario),
                                   skippedObjectLines(scenario)};
            },
        .settle = settleMission,
        .copyGround = copyPieces,
        .nameOfPiece = pieceName,
        .retarget = retargetRedAlert,
        .publishCampaign = publishRedAlertCampaign,
    };
}

const RulesetRef& redAlertRuleset()
{
    static const RulesetRef& ruleset = builtInRuleset("red-alert");
    return ruleset;
}

} // namespace sortie
