#include "core/analysis/solver/solver.h"
#include "core/model/trigger_parts.h"

#include "core/analysis/prospects/obstacles.h"
#include "core/analysis/solver/plan.h"
#include "core/analysis/solver/proof.h"
#include "core/analysis/solver/quest.h"
#include "core/analysis/solver/shortening.h"
#include "core/model/tr.h"
#include "core/play/script_text.h"

#include <QCoreApplication>
#include <QMutex>
#include <QSemaphore>
#include <QThreadPool>

namespace sortie {
namespace {

QHash<QString, SolverPlan>& plansByRuleset()
{
    static QHash<QString, SolverPlan> plans;
    return plans;
}

SolverPlan planFor(const RulesetRef& ruleset)
{
    for (const QString& name : ruleset.builtIn) {
        if (plansByRuleset().contains(name))
            return plansByRuleset().value(name);
    }
    return {[](const Session& start, const SolveOptions& options, const solver::Deadline& deadline,
               const SolverPlan::Holds& holds) {
                const auto won = solver::searchQuest(start, options, deadline);
                return won && holds(*won) ? won : std::nullopt;
            },
            solver::redoInQuest};
}

Solution unknownBecause(const QString& reason)
{
    return {Winnability::Unknown, reason};
}

Solution solutionOf(const solver::Proof& proof, const Session& start)
{
    const int frames = proof.wonAt - start.frame();
    return {
        .answer = Winnability::Winnable,
        .reason =
            (proof.walkthrough.empty()
                 ? Tr::tr("With no command at all it is won at %1, and under %2 other seeds too.")
                 : Tr::tr("These steps were replayed to a win at %1, and win under %2 other "
                          "seeds too. They skip fights between units, so this shows that the "
                          "logic allows a win, not how hard it is."))
                .arg(clockText(frames / start.rules().framesPerSecond * 1000LL))
                .arg(solver::confirmingSeeds),
        .script = proof.script,
        .walkthrough = proof.walkthrough};
}

Solution winsByChance()
{
    return unknownBecause(Tr::tr("A win was found under this seed, but no steps that win under "
                                 "other seeds too."));
}

/// Loading a scenario and playing one frame cannot be interrupted. So a search has a thread of its
/// own, and whoever asked takes the best answer so far when the time is up.
class Search {
public:
    explicit Search(std::chrono::milliseconds limit)
        : m_searching{QDeadlineTimer(limit * 4 / 5), m_isAbandoned},
          m_replaying{QDeadlineTimer(limit), m_isAbandoned}
    {
    }

    void run(const Scenario& scenario, const SharedRules& rules, const SolveOptions& options,
             bool hasUnknowns)
    {
        const QSemaphoreReleaser ending(m_ended);
        const Session start(scenario, rules, options.play);
        const SolverPlan plan = planFor(scenario.ruleset);
        solver::Finisher finish;
        if (plan.finish) {
            finish = [&](const Session& undecided) {
                return plan.finish(undecided, options, m_replaying);
            };
        }
        bool hasWon = false;
        const auto holds = [&](const solver::Attempt& attempt) {
            if (!std::exchange(hasWon, true))
                post(winsByChance());
            const auto proof = solver::prove(attempt, start, finish, m_replaying);
            if (proof)
                post(solutionOf(*proof, start));
            return proof.has_value();
        };
        const auto won = plan.search(start, options, m_searching, holds);
        if (won) {
            const solver::Attempt brief = solver::shortened(*won, start, plan.redo, m_searching);
            // What chance might call for is not added again: the longer script covers that.
            finish = {};
            if (brief.moves().size() < won->moves().size())
                holds(brief);
        } else if (!hasWon && !m_searching.hasPassed()) {
            post(unknownBecause(
                hasUnknowns
                    ? Tr::tr("No win was found, but the mission has actions that Sortie cannot "
                             "play, and one of those may bring it about.")
                    : Tr::tr("Nothing that the player's forces could reach led to a win, but the "
                             "solver does not try everything that a player could.")));
        }
    }

    /// Waits until the search ends, the time is up or it is cancelled.
    Solution answer(const std::function<bool()>& isCancelled)
    {
        constexpr int glanceMilliseconds = 10;
        while (!m_ended.tryAcquire(1, glanceMilliseconds) && !m_replaying.hasPassed()
               && !(isCancelled && isCancelled())) {
        }
        m_isAbandoned = true;
        const QMutexLocker lock(&m_mutex);
        return m_best;
    }

private:
    void post(Solution solution)
    {
        const QMutexLocker lock(&m_mutex);
        m_best = std::move(solution);
    }

    std::atomic<bool> m_isAbandoned = false;
    const solver::Deadline m_searching; ///< The rest of the time is for replaying what it found.
    const solver::Deadline m_replaying;
    QSemaphore m_ended;
    QMutex m_mutex;
    Solution m_best =
        unknownBecause(Tr::tr("No win was found in the time allowed, and nothing rules one out."));
};

/// Not the global pool, whose threads may all be waiting for an answer. The program ends only after
/// an abandoned search has finished its last frame.
QThreadPool& searchThreads()
{
    static QThreadPool pool;
    [[maybe_unused]] static const bool isSetUp = [] {
        pool.setMaxThreadCount(std::numeric_limits<int>::max());
        qAddPostRoutine([] { pool.waitForDone(); });
        return true;
    }();
    return pool;
}

} // namespace

void addSolverPlan(const QString& ruleset, SolverPlan plan)
{
    plansByRuleset().insert(ruleset, plan);
}

Solution solve(const Scenario& scenario, const SharedRules& rules, const SolveOptions& options)
{
    const auto search = std::make_shared<Search>(options.timeLimit);
    if (scenario.has(Feature::Skirmish) && scenario.settings.multiplayer)
        return unknownBecause(Tr::tr(
            "A multiplayer map is won by beating the other players, not through its triggers."));

    const Scenario stock = lowerDesign(scenario, *rules, options.play.difficulty).scenario;
    const prospects::Possibilities possible(stock, *rules, options.play.playedHouse);
    for (const prospects::Obstacle& obstacle : obstaclesToWinning(possible)) {
        if (obstacle.isFinal)
            return {Winnability::Unwinnable, reasonOf(obstacle, Sentences(stock, *rules)),
                    wholeOf(obstacle.subject)};
    }

    SolveOptions lasting = options;
    lasting.isCancelled = {};
    if (options.timeLimit.count() > 0)
        searchThreads().start(
            [search, scenario, rules, lasting, hasUnknowns = possible.hasUnknowns()] {
                search->run(scenario, rules, lasting, hasUnknowns);
            });
    return search->answer(options.isCancelled);
}

} // namespace sortie
