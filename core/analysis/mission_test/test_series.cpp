#include "core/analysis/mission_test/test_series.h"

#include "core/analysis/in_order.h"
#include "core/model/tr.h"
#include "core/play/campaign_run.h"

#include <QFileInfo>

namespace sortie {
namespace {

struct PlayedStage {
    std::vector<TestVerdict> verdicts;
    std::optional<Outcome> outcome;
};

struct PlayedSeed {
    std::vector<PlayedStage> stages;
    std::optional<MissionTest> next; ///< For the stage after those, if they were won.
};

/// Frame numbers go on counting from mission to mission, so the commands move with them.
MissionTest continuing(MissionTest test, const Session& won)
{
    for (TimedCommand& line : test.commands) {
        line.frame = static_cast<int>(std::min<std::int64_t>(
            std::int64_t{line.frame} - test.options.firstFrame + won.frame(), INT_MAX));
    }
    test.options.firstFrame = won.frame();
    test.options.carried = carriedAfter(won);
    return test;
}

PlayedSeed playStages(const TestSeries& series, size_t count, std::uint64_t seed,
                      const std::function<bool()>& goesOn)
{
    PlayedSeed played{{}, series.stages.front().test};
    for (size_t number = 0; played.next; ++number) {
        played.next->options.seed = seed;
        played.next->options.difficulty = series.difficulty;
        if (number == count)
            break;
        const TestStage& stage = series.stages[number];
        Session session(stage.scenario, stage.rules, played.next->options);
        std::vector<TestVerdict> verdicts = watchMissionTest(*played.next, session, goesOn);
        played.stages.push_back({std::move(verdicts), session.outcome()});
        played.next.reset();
        if (session.outcome() == Outcome::Won && number + 1 < series.stages.size())
            played.next = continuing(series.stages[number + 1].test, session);
    }
    return played;
}

/// Adds up the verdicts of one stage, seed by seed.
class StageJudge {
public:
    StageJudge(const TestSeries& series, size_t number)
        : m_series(series), m_stage(series.stages[number]),
          m_counts(series.isCampaign || number + 1 == series.stages.size()),
          m_mustWin(series.isCampaign || !m_counts)
    {
    }

    void add(const PlayedStage& played, std::uint64_t seed)
    {
        ++m_reached;
        note(m_win,
             {Tr::tr("%1 is won").arg(title()),
              outcomePhrase(played.outcome),
              played.outcome == Outcome::Won,
              {},
              m_series.line},
             seed);
        size_t expectation = 0;
        for (const TestVerdict& verdict : played.verdicts) {
            if (verdict.kind == TestVerdict::Kind::Expectation) {
                m_expectations.resize(std::max(m_expectations.size(), ++expectation));
                note(m_expectations[expectation - 1], verdict, seed);
            } else {
                noteFault(verdict, seed);
            }
        }
    }

    void report(std::vector<TestVerdict>& verdicts) const
    {
        if (m_reached == 0)
            return;
        if (m_mustWin)
            verdicts.push_back(shareVerdict(m_win, winsNeeded()));
        if (!m_counts)
            return;
        const auto first = std::ssize(verdicts);
        const std::vector<Expectation>& written = m_stage.test.expectations;
        for (size_t number = 0; number < m_expectations.size(); ++number)
            verdicts.push_back(shareVerdict(m_expectations[number], number < written.size()
                                                                        ? needed(written[number])
                                                                        : m_series.seeds));
        for (const Count& fault : m_faults) {
            if (fault.example.kind == TestVerdict::Kind::Crash || fault.failed == m_reached)
                verdicts.push_back(withSeed(fault.example));
        }
        for (TestVerdict& verdict : std::span(verdicts).subspan(first)) {
            if (m_series.isCampaign) {
                verdict.expected = Tr::tr("in %1, %2").arg(title(), verdict.expected);
                verdict.file = m_stage.testPath;
            }
        }
    }

private:
    struct Count {
        TestVerdict example; ///< The first that failed, or else the first.
        int passed = 0;
        int failed = 0;
        std::uint64_t lastSeed = 0;
    };

    [[nodiscard]] QString title() const { return QFileInfo(m_stage.scenarioPath).fileName(); }

    static void note(Count& count, const TestVerdict& verdict, std::uint64_t seed)
    {
        if (count.failed == 0 && (count.passed == 0 || !verdict.passed)) {
            count.example = verdict;
            count.example.seed = seed;
        }
        ++(verdict.passed ? count.passed : count.failed);
        count.lastSeed = seed;
    }

    /// A script can have one line twice, so each takes the first count that this seed has not.
    void noteFault(const TestVerdict& verdict, std::uint64_t seed)
    {
        const auto known = std::ranges::find_if(m_faults, [&](const Count& fault) {
            return fault.lastSeed != seed && fault.example.expected == verdict.expected
                   && (verdict.kind != TestVerdict::Kind::Crash
                       || fault.example.found == verdict.found);
        });
        note(known == m_faults.end() ? m_faults.emplace_back() : *known, verdict, seed);
    }

    [[nodiscard]] int needed(const Expectation& expectation) const
    {
        return (m_series.isCampaign ? m_series.atLeast : expectation.atLeast)
            .value_or(m_series.seeds);
    }

    /// As many as the strictest expectation of the last stage needs.
    [[nodiscard]] int winsNeeded() const
    {
        int most = 1;
        for (const Expectation& expectation : m_series.stages.back().test.expectations)
            most = std::max(most, needed(expectation));
        return most;
    }

    [[nodiscard]] TestVerdict withSeed(TestVerdict verdict) const
    {
        if (m_series.seeds > 1)
            verdict.found =
                Tr::tr("with seed %1, %2").arg(QString::number(*verdict.seed), verdict.found);
        return verdict;
    }

    [[nodiscard]] TestVerdict shareVerdict(const Count& count, int least) const
    {
        TestVerdict verdict = withSeed(count.example);
        verdict.passed = count.passed >= least;
        if (m_series.seeds == 1)
            return verdict;
        const QString seeds = QString::number(m_series.seeds);
        verdict.expected = least == m_series.seeds
                               ? Tr::tr("under each of %2 seeds, %1").arg(verdict.expected, seeds)
                               : Tr::tr("under at least %2 of %3 seeds, %1")
                                     .arg(verdict.expected, QString::number(least), seeds);
        const QString held =
            Tr::tr("that was so for %1 of %2").arg(QString::number(count.passed), seeds);
        verdict.found =
            count.failed > 0 ? Tr::tr("%1: %2").arg(held, verdict.found)
            : m_reached < m_series.seeds
                ? Tr::tr("%1: %2").arg(held, Tr::tr("the others lost an earlier mission"))
                : held;
        return verdict;
    }

    const TestSeries& m_series;
    const TestStage& m_stage;
    bool m_counts;
    bool m_mustWin;
    int m_reached = 0;
    Count m_win;
    std::vector<Count> m_expectations;
    std::vector<Count> m_faults;
};

} // namespace

TestSeries seriesOf(std::vector<TestStage> stages)
{
    const MissionTest last = stages.back().test;
    return {.stages = std::move(stages),
            .firstSeed = last.options.seed,
            .seeds = last.seeds,
            .difficulty = last.options.difficulty,
            .line = last.afterLine};
}

std::vector<TestVerdict> runTestSeries(const TestSeries& series,
                                       const std::function<bool()>& goesOn)
{
    std::vector<StageJudge> judges;
    for (size_t stage = 0; stage < series.stages.size(); ++stage)
        judges.emplace_back(series, stage);
    std::uint64_t seed = series.firstSeed;
    workInOrder(
        series.seeds, 0,
        [&](int run) { return playStages(series, judges.size(), series.firstSeed + run, goesOn); },
        [&](const PlayedSeed& played) {
            for (size_t stage = 0; stage < played.stages.size(); ++stage)
                judges[stage].add(played.stages[stage], seed);
            ++seed;
            return !goesOn || goesOn();
        });
    std::vector<TestVerdict> verdicts;
    for (const StageJudge& judge : judges)
        judge.report(verdicts);
    return verdicts;
}

std::vector<TestVerdict> runMissionTest(const MissionTest& test, const Scenario& scenario,
                                        const SharedRules& rules)
{
    return runTestSeries(seriesOf({{test, scenario, rules}}));
}

std::optional<MissionTest> reachStage(const TestSeries& series, size_t stage, std::uint64_t seed,
                                      const std::function<bool()>& goesOn)
{
    return playStages(series, stage, seed, goesOn).next;
}

} // namespace sortie
