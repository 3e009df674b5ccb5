#include "core/analysis/trials/balance.h"
#include "tests/core/analysis/trials/planted.h"

using namespace sortie;

class TrialStatisticsTest : public QObject {
    Q_OBJECT

    using Verdict = trials::Balance::Verdict;

    /// Each start is ahead in so many runs.
    static trials::Balance balanceWith(const std::vector<int>& ahead, bool countriesDiffer = false)
    {
        const Scenario map = test::skirmishPlain(true);
        trials::Report report{map, rulesFor(map), {.options = {.computers = true}}};
        trials::Figures figures{.sides = static_cast<int>(ahead.size())};
        for (int start = 0; start < figures.sides; ++start) {
            const int behind = std::reduce(ahead.begin(), ahead.end()) - ahead[start];
            figures.starts[{start}].leads = {{{ahead[start]}, {}, {behind}}};
        }
        if (countriesDiffer) {
            report.plan.options.countries = {{1}, {2}};
            figures.countries = {{{1}, {}}, {{2}, {}}};
        }
        return balanceOf(report, figures);
    }

    static bool isNear(double value, double wanted) { return std::abs(value - wanted) < 1e-4; }

private slots:
    void intervalsAndChancesAreThoseOfTheTables()
    {
        const trials::Interval half = trials::intervalOf({50, 100});
        QVERIFY(isNear(half.low, 0.4038) && isNear(half.high, 0.5962));
        const trials::Interval none = trials::intervalOf({0, 20});
        QVERIFY(none.low == 0 && isNear(none.high, 0.1611));
        QVERIFY(isNear(trials::chanceOfAtLeast({8, 10}, 0.5), 56.0 / 1024));
        QVERIFY(isNear(trials::chanceOfDifference({3, 4}, {1, 4}), 34.0 / 70));
        QVERIFY(isNear(trials::chanceOfDifference({5000, 10'000}, {5000, 10'000}), 1));
    }

    void aSpreadKeepsEachFrameOnce()
    {
        trials::Spread spread;
        int run = 0;
        for (const int frame : {30, 10, 40, 20, 10, 40})
            spread.add({run++, frame});
        QCOMPARE(spread.frames().size(), 4);
        QVERIFY(spread.earliest() == trials::Moment(1, 10));
        QVERIFY(spread.median() == trials::Moment(3, 20));
        QVERIFY(spread.latest() == trials::Moment(2, 40));
    }

    void aMapIsUnfairOnlyWhenTheFiguresSupportThat()
    {
        QCOMPARE(balanceWith({5, 0}).verdict, Verdict::NoEvidence);
        QCOMPARE(balanceWith({60, 40}).verdict, Verdict::NoEvidence);
        QCOMPARE(balanceWith({5200, 4800}).verdict, Verdict::Suspect);
        QCOMPARE(balanceWith({65, 35}).verdict, Verdict::Suspect);
        QCOMPARE(balanceWith({0, 0, 0, 0, 1, 0, 0, 0}).verdict, Verdict::NoEvidence);
        QCOMPARE(balanceWith({31, 22, 20, 27}).verdict, Verdict::NoEvidence);
        QCOMPARE(balanceWith({4, 36}).verdict, Verdict::Unfair);
        QCOMPARE(balanceWith({4, 36}).start.value, 1);
        QCOMPARE(balanceWith({33, 33, 2, 32}).verdict, Verdict::Unfair);
        QCOMPARE(balanceWith({33, 33, 2, 32}).start.value, 2);
        QCOMPARE(balanceWith({4, 36}, true).verdict, Verdict::UnequalCountries);
    }
};

SORTIE_SUITE(TrialStatisticsTest)
#include "trial_statistics_test.moc"
