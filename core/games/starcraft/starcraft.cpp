#include "core/games/starcraft/starcraft.h"

#include "core/games/starcraft/art/starcraft_folder.h"
#include "core/games/starcraft/checks/groups.h"
#include "core/games/starcraft/checks/missing_sounds.h"
#include "core/games/starcraft/figures/map_layer.h"
#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/formats.h"
#include "core/games/starcraft/map_file.h"
#include "core/games/starcraft/part/starcraft_block.h"
#include "core/games/starcraft/simulation/engine.h"
#include "core/games/starcraft/solver/scan_moves.h"
#include "core/games/starcraft/terrain_edit/mirrored_ground.h"
#include "core/games/starcraft/terrain_edit/tiling.h"
#include "core/games/starcraft/terrain_edit/whole_map.h"
#include "core/rules/vocabulary/scan_words.h"

namespace sortie {
namespace {

void setUpMap(Scenario& scenario, int width, int height)
{
    Floor floor = blankFloor(width, height);
    const terrain::Tileset& tileset = terrain::Tileset::of(scenario.theater);
    floor.layers.edit(terrainLayer).tiles =
        terrain::plainGround(tileset, tileset.defaultGround(), width, height);
    scenario.floors.add(floor);
    scenario.regions.put({.id = anywhere,
                          .name = {"Anywhere"},
                          .area = Box{0, 0, width * cellSpan, height * cellSpan}});
    scenario.settings.player = {0};
    for (int i = 0; i < triggerPlayerCount; ++i)
        scenario.scan.players[i] = {SlotController::Human, Race::Terran};
}

/// What most use-map-settings maps begin with.
void seatOneAgainstTheComputer(Scenario& map)
{
    map.scan.players[1] = {SlotController::Computer, Race::Terran, 1};
    for (Force& force : map.scan.forces)
        force.allied = true;
    for (int slot = 2; slot < triggerPlayerCount; ++slot)
        map.scan.players[slot].controller = SlotController::Inactive;
}

void addMapProblems(const Project& project, Problems& found)
{
    std::ranges::move(missingSoundsOf(project.scenario, *project.rules), std::back_inserter(found));
    if (const Result<Scenario> fitted = fitForStarCraft(project.scenario); !fitted)
        found.push_back({{Severity::Error, "chk.cannot-write", fitted.error().message}});
}

template <FormatId format>
FileType mapFileType(Translatable title, QStringList suffixes)
{
    return {.format = format,
            .title = title,
            .suffixes = std::move(suffixes),
            .read = [](const QByteArray& bytes, const QString& /*path*/,
                       const NeighbourLoader& /*load*/) { return decodeStarCraft(bytes, format); },
            .save = [](const Project& project,
                       const QString& /*path*/) { return encodeStarCraft(project, format); },
            .exportClean =
                [](const Project& project, const QString& /*path*/, PreviewPainter /*painter*/) {
                    return encodeStarCraftForGame(project, format);
                },
            .isUsual = format == archiveFormat};
}

} // namespace

GameModule starCraftModule()
{
    return {
        .ruleset = "starcraft",
        .fileTypes = {mapFileType<archiveFormat>(Tr::mark("StarCraft map"), {"scx", "scm"}),
                      mapFileType<chkFormat>(Tr::mark("StarCraft map"), {"chk"}),
                      mapFileType<triggerTextFormat>(Tr::mark("StarCraft text triggers"),
                                                     {"trg", "txt", "trigger"})},
        .checks = {starCraftReferenceChecks(), starCraftFileRules()},
        .solverPlan = starcraft::solverPlan(),
        .block = starCraftBlock(),
        .layer = starcraft::mapLayer(),
        .simulation = starcraft::makeSimulation,
        .setUp = setUpMap,
        .furnish = seatOneAgainstTheComputer,
        .completeProblems = addMapProblems,
        .attachGameFiles =
            [](Project& project, const OpenOptions& options) {
                if (StarCraftFolder::isOne(options.gameFolder))
                    project.artFolder = options.gameFolder;
            },
        .settle = terrain::settleTerrain,
        .copyGround = terrain::copyMirroredGround,
    };
}

const RulesetRef& starCraftRuleset()
{
    static const RulesetRef& ruleset = builtInRuleset("starcraft");
    return ruleset;
}

} // namespace sortie
