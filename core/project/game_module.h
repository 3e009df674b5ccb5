#pragma once

#include "core/analysis/checks/check.h"
#include "core/analysis/solver/plan.h"
#include "core/edit/mirroring.h"
#include "core/formats/yaml/game_block.h"
#include "core/project/file_type.h"
#include "core/project/publishing.h"
#include "core/rules/game_layer.h"
#include "core/triggers/simulation.h"

#include <deque>

namespace sortie {

/// Lines of a file that the game skips, and that the scenario therefore keeps without a row.
struct SkippedRows {
    int triggers = 0;
    int teams = 0;
    int objects = 0;
};

/// What a piece of terrain is called, such as "Shore 4" and "water to the south".
struct PieceName {
    QString name;
    QString shape{};

    [[nodiscard]] QString whole() const
    {
        return shape.isEmpty() ? name : Tr::tr("%1, %2", "a piece and its shape").arg(name, shape);
    }
};

/// All that shared code needs of one game beyond its ruleset. It also serves every ruleset that
/// extends that one. A function may be null; the module of an extended ruleset then stands in.
struct GameModule {
    QString ruleset; ///< The name of a built-in one.
    std::vector<FileType> fileTypes{};
    std::vector<Entry> words{};
    std::vector<CheckGroup> checks{};
    std::optional<SolverPlan> solverPlan{};
    std::optional<GameBlock> block{};
    std::optional<GameLayer> layer{};
    SimulationMaker simulation = nullptr;

    /// Gives a new scenario its floor, of that playable size, and the defaults that the game needs.
    void (*setUp)(Scenario& blank, int width, int height) = nullptr;

    /// What File > New adds to that.
    void (*furnish)(Scenario& blank) = nullptr;

    /// Adds what only the file shows, and drops what its surroundings answer.
    void (*completeProblems)(const Project& project, Problems& found) = nullptr;

    /// Sets Project::gameFolder, gameData and artFolder.
    void (*attachGameFiles)(Project& project, const OpenOptions& options) = nullptr;

    /// The paths of the files that those were read from.
    QStringList (*gameFilesOf)(const Project& project) = nullptr;

    /// For a path that goes through one of the game's archives as if that were a folder.
    std::optional<Result<QByteArray>> (*readMember)(const QString& path) = nullptr;

    /// The scenario for a YAML file: Scenario::kept loses what the rest says anyway.
    Scenario (*withoutRepeats)(const Project& project) = nullptr;

    SkippedRows (*skippedRowsOf)(const Scenario& scenario) = nullptr;

    /// After each edit in the editor: brings up to date what should follow from it.
    void (*settle)(Scenario& edited, const Scenario& before) = nullptr;

    GroundCopier copyGround = nullptr;
    PieceName (*nameOfPiece)(const Rules& rules, const TileSet& set) = nullptr;

    /// See changeTarget.
    Diagnostics (*retarget)(Scenario& scenario, const Rules& rules,
                            const RulesetRef& target) = nullptr;

    /// Names the missions, sets the keys by which each leads to the next, and writes them.
    Result<Diagnostics> (*publishCampaign)(const OpenedCampaign& campaign, const QString& folder,
                                           PreviewPainter painter) = nullptr;
};

/// A program adds each of its games once, before it does anything else.
void addGame(GameModule game);

const std::deque<GameModule>& games();

/// The modules of a ruleset and of those that it extends, the nearest first.
std::vector<const GameModule*> gamesOf(const RulesetRef& ruleset);

/// That function of the nearest module that has it, or null.
template <class Function>
Function functionOf(const RulesetRef& ruleset, Function GameModule::*member)
{
    for (const GameModule* game : gamesOf(ruleset)) {
        if (game->*member)
            return game->*member;
    }
    return nullptr;
}

/// An empty map of that playable size, with the layers and defaults that the game needs.
Scenario blankScenario(const RulesetRef& ruleset, int width, int height, int theater = 0);

} // namespace sortie
