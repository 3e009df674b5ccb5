#include "core/analysis/solver/solver.h"

#include "core/analysis/solver/assault.h"
#include "core/analysis/solver/obstacles.h"
#include "core/analysis/solver/quest.h"
#include "core/model/tr.h"
#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie {
namespace {

/// Through its text, so that what is handed out is what was tried.
bool replaysToAWin(const solver::Attempt& attempt, const Session& start)
{
    const Scenario& scenario = start.scenario();
    const auto script =
        readScript(writeScript(attempt.script(), scenario, start.rules()), scenario, start.rules());
    if (!script)
        return false;
    Session session = start;
    playScript(session, *script, attempt.session().frame() + 1);
    return session.outcome() == Outcome::Won;
}

Solution unknownBecause(const QString& reason)
{
    return {Winnability::Unknown, reason};
}

} // namespace

Solution solve(const Scenario& scenario, const SharedRules& rules, const SolveOptions& options)
{
    const solver::Deadline deadline(options);
    if (scenario.game == Game::RedAlert && scenario.settings.multiplayer)
        return unknownBecause(Tr::tr(
            "A multiplayer map is won by beating the other players, not through its triggers."));

    const Session start(scenario, rules, options.play);
    if (const auto obstacle = solver::obstacleToWinning(start))
        return {Winnability::Unwinnable, obstacle->reason, obstacle->subject};

    const auto won = scenario.game == Game::RedAlert
                         ? solver::searchAssault(start, options.mostAttempts, deadline)
                         : solver::searchQuest(start, deadline);
    if (won && replaysToAWin(*won, start)) {
        const int frames = won->session().frame() - start.frame();
        return {.answer = Winnability::Winnable,
                .reason =
                    Tr::tr("These steps were replayed to a win at %1. That shows that the logic "
                           "allows a win, not how hard it is.")
                        .arg(clockText(frames / rules->framesPerSecond * 1000LL)),
                .script = won->script(),
                .walkthrough = won->walkthrough()};
    }
    return unknownBecause(
        deadline.hasPassed()
            ? Tr::tr("No win was found in the time allowed, and nothing rules one out.")
            : Tr::tr("Nothing that the player's forces could reach led to a win, but the "
                     "solver does not try everything that a player could."));
}

} // namespace sortie
