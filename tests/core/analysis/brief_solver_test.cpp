#include "core/analysis/solver/quest.h"
#include "core/analysis/solver/shortening.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

class BriefSolverTest : public QObject {
    Q_OBJECT

    static constexpr std::chrono::hours noHurry{1};

    /// The giver is next to the hero, and the door far away.
    static Scenario giverAndDoor(int keys)
    {
        return ownGame(R"(
dialogues:
  - {name: d, lines: [{text: A key, choices: [{text: Gladly, do: [{give: {item: key}}]}, {text: Never}]}]}
triggers:
  - {name: giver, kind: tile, type: dialogue, blocks: true, places: [{at: [2, 1]}], do: [{start-dialogue: d}]}
  - {name: coin, kind: tile, type: item, places: [{at: [1, 4]}], do: [{give: {item: gold}}]}
  - {name: door, kind: tile, type: door, blocks: true, places: [{at: [9, 1]}], do: [{unlock: {key: key, amount: )"
                       + QByteArray::number(keys) + "}}, win-game]}");
    }

    static qsizetype stepsWith(const std::vector<WalkthroughStep>& steps, const QString& word)
    {
        return std::ranges::count_if(
            steps, [&](const WalkthroughStep& step) { return step.text.contains(word); });
    }

    std::atomic<bool> m_isAbandoned = false;
    const solver::Deadline m_deadline{QDeadlineTimer(QDeadlineTimer::Forever), m_isAbandoned};

private slots:
    void init() { m_isAbandoned = false; }

    void theSearchAsksAGiverNoMoreThanItMust()
    {
        for (const int keys : {1, 4}) {
            const Scenario scenario = giverAndDoor(keys);
            const auto won =
                solver::searchQuest(Session(scenario, rulesFor(scenario)), {}, m_deadline);
            QVERIFY(won);
            QCOMPARE(stepsWith(won->walkthrough(), "Gladly"), keys);
        }
    }

    void theAnswerHasOnlyTheStepsThatItNeeds()
    {
        const Scenario scenario = giverAndDoor(3);
        const Solution solution = solve(scenario, rulesFor(scenario), {noHurry});
        QCOMPARE(solution.answer, Winnability::Winnable);
        QCOMPARE(stepsWith(solution.walkthrough, "Gladly"), 3);
        QCOMPARE(stepsWith(solution.walkthrough, "coin"), 0);
        QCOMPARE(solution.script.size(), 7U);
    }

    void nothingIsPlayedPastTheDeadline()
    {
        const Scenario scenario = ownGame({}, "{type: wolf, house: Red, at: [20, 9]}");
        solver::Attempt attempt(Session(scenario, rulesFor(scenario)), m_deadline);
        const solver::Move hunt{"Hunt", {}, {commands::Destroy{ObjectId{1}}}};
        attempt.wait(5);
        QVERIFY(solver::Attempt(attempt).carryOut(hunt));
        m_isAbandoned = true;
        attempt.wait(5);
        QCOMPARE(attempt.session().frame(), 5);
        QVERIFY(!attempt.carryOut(hunt));
    }

    void aCancelledSearchAnswersThoughItWouldNeverEnd()
    {
        const Scenario scenario = giverAndDoor(1'000'000'000);
        int asked = 0;
        const Solution solution =
            solve(scenario, rulesFor(scenario),
                  {.timeLimit = noHurry, .isCancelled = [&] { return ++asked == 3; }});
        QCOMPARE(solution.answer, Winnability::Unknown);
        QCOMPARE(asked, 3);
    }

    void theSearchEndsWhenItsMemoryIsFull()
    {
        const Scenario scenario = giverAndDoor(1'000'000'000);
        QVERIFY(!solver::searchQuest(Session(scenario, rulesFor(scenario)), {.mostBytes = 4096},
                                     m_deadline));
    }
};

SORTIE_SUITE(BriefSolverTest)
#include "brief_solver_test.moc"
