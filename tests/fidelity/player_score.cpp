#include "tests/fidelity/player_score.h"

#include "core/project/script_file.h"
#include "tests/fidelity/recordings.h"

#include <algorithm>

namespace sortie::fidelity {
namespace {

constexpr int seedsOfARange = 8;

/// A share of the frame number or a number of frames, whichever is more.
struct Tolerance {
    double share = 0;
    int frames = 0;
    int framesInMissions = 0;
};

constexpr Tolerance usualTolerance{0.10, 30, 90};
constexpr Tolerance tightTolerance{0.03, 8, 30};

/// None when the row does not count.
std::optional<bool> agrees(const PlayerCase& recording, const Range& game,
                           const QMap<QString, int>& firings, Tolerance tolerance)
{
    const bool mission = QStringList{"computer", "mission", "skirmish"}.contains(recording.family);
    const auto slack = [&](int frame) {
        return std::max<double>(tolerance.share * frame,
                                mission ? tolerance.framesInMissions : tolerance.frames);
    };
    const double limit = game.latest + slack(game.latest);
    const auto fired = firings.find(game.trigger);
    if (fired == firings.end()) {
        const bool wasDue = game.seeds == seedsOfARange && limit < recording.frames;
        return wasDue ? std::optional(false) : std::nullopt;
    }
    return game.seeds > 0 && *fired >= game.earliest - slack(game.earliest) && *fired <= limit;
}

double shareAgreeing(const PlayerCase& recording, const QMap<QString, int>& firings,
                     Tolerance tolerance)
{
    int counted = 0;
    int agreeing = 0;
    for (const Range& game : recording.ranges) {
        const std::optional<bool> verdict = agrees(recording, game, firings, tolerance);
        counted += verdict.has_value() ? 1 : 0;
        agreeing += verdict == true ? 1 : 0;
    }
    return counted > 0 ? static_cast<double>(agreeing) / counted : 1;
}

CaseScore judge(const PlayerCase& recording, const QMap<QString, int>& firings)
{
    CaseScore score{recording.name,
                    recording.family,
                    shareAgreeing(recording, firings, usualTolerance),
                    shareAgreeing(recording, firings, tightTolerance),
                    {}};
    for (const Range& game : recording.ranges) {
        if (agrees(recording, game, firings, usualTolerance) != false)
            continue;
        score.misses << QString("%1: %2, in the game %3")
                            .arg(game.trigger,
                                 firings.contains(game.trigger)
                                     ? QString::number(firings[game.trigger])
                                     : "never",
                                 game.seeds > 0
                                     ? QString("%1 to %2").arg(game.earliest).arg(game.latest)
                                     : "never");
    }
    return score;
}

} // namespace

Result<std::vector<PlayerCase>> readPlayerCases(const QString& folder)
{
    const QString home = folder + "/oracle/player/";
    const auto index = readTable(home + "index.tsv");
    const auto ranges = readTable(home + "ranges.tsv");
    if (!index || !ranges)
        return (index ? ranges : index).error();
    QMap<QString, std::vector<Range>> byCase;
    for (const Row& row : *ranges) {
        byCase[row["name"]].push_back(
            {row["trigger"], row["seeds"].toInt(), row["earliest"].toInt(), row["latest"].toInt()});
    }
    std::vector<PlayerCase> cases;
    for (const Row& row : *index) {
        cases.push_back({row["name"], row["family"], home + "cases/" + row["name"], row["options"],
                         row["frames"].toInt(), byCase.value(row["name"])});
    }
    return cases;
}

Result<std::vector<CaseScore>> scorePlayerCase(const PlayerCase& recording, int seeds)
{
    const auto project = openProject(recording.stem + ".ini");
    if (!project)
        return project.error();
    const auto script = readScriptFile(recording.stem + ".input", *project);
    if (!script)
        return script.error();
    const auto options = readOptions(recording.options, *project->rules);
    if (!options)
        return options.error();
    std::vector<CaseScore> scores;
    for (PlayOptions run = *options; std::ssize(scores) < seeds; ++run.seed)
        scores.push_back(judge(recording, firstFirings(*project, run, *script, recording.frames)));
    return scores;
}

} // namespace sortie::fidelity
