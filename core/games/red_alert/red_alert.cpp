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

namespace sortie {
namespace {

/// The defaults with which the game can run and win a mission on its own.
void setUpMission(Scenario& scenario, int width, int height)
{
    const int size = stockRules(scenario.ruleset)->limits.mapSize;
    Floor floor = blankFloor(size, size);
    floor.layers.add({.name = {"overlay"}, .tiles = TileGrid(size, size)});
    width = std::clamp(width, 1, size - 2);
    height = std::clamp(height, 1, size - 2);
    floor.bounds = {(size - width) / 2, (size - height) / 2, width, height};

    scenario.waypoints.put({.id = homeWaypoint, .cell = {size / 2 - 1, size / 2 - 1}});
    scenario.floors.add(floor);
    scenario.settings.oneTimeOnly = true;
    scenario.settings.toInherit = false;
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
