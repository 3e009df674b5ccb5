#include "core/analysis/why/explainer.h"
#include "core/analysis/why/scan/sweep_record.h"
#include "core/play/trace_text.h"
#include "tests/support/starcraft/scan_run.h"
#include "tests/support/suite.h"

using namespace sortie;
using test::hyperTrigger;
using test::ScanRun;
using test::triggerOf;

class ScanTimingTest : public QObject {
    Q_OBJECT

    static inline const QByteArray markA = R"(Set Resources("Player 1", Add, 1, ore);)";
    static inline const QByteArray markB = R"(Set Resources("Player 1", Add, 1, gas);)";

    static QByteArray player(int number) { return "\"Player " + QByteArray::number(number) + '"'; }
    static QByteArray wait(int milliseconds)
    {
        return "Wait(" + QByteArray::number(milliseconds) + ");";
    }
    static QByteArray always(int owner, const QByteArray& actions)
    {
        return triggerOf(player(owner), "Always();", actions);
    }

    static QByteArray eightReleasesInARow()
    {
        QByteArray text;
        for (int owner = 1; owner <= 8; ++owner)
            text += always(owner, wait(1260 + 42 * owner));
        return text;
    }

    static Scenario switchExample()
    {
        return test::scenarioOfText(triggerOf(R"("Player 1", "Player 3", "All players")",
                                              R"(Switch("Switch1", Set);)", markA)
                                    + triggerOf(R"("Player 3", "Player 6", "Player 8")",
                                                "Always();", R"(Set Switch("Switch1", toggle);)"));
    }

private slots:
    void theSwitchExampleGivesThreeThenTen()
    {
        ScanRun run(switchExample());
        QCOMPARE(run.scan().copies.size(), 13);
        QCOMPARE(run.through(1).ore(), 0);
        QCOMPARE(run.through(2).ore(), 3);
        QCOMPARE(run.through(32).ore(), 3);
        QCOMPARE(run.through(33).ore(), 10);
        QVERIFY(traceLines(run.trace, run.session.scenario(), run.session.rules())
                    .startsWith("2\tscan\n2\trun\t1\tP3\n2\tswitch\t1\tset\n2\trun\t0\tP4\n2\tresou"
                                "rce\tP1\tore\t1\n"));
    }

    void mergedOwnersGiveThreeThenEight()
    {
        Scenario merged = switchExample();
        mergeOwners(merged, TriggerId{0});
        ScanRun run(merged);
        QCOMPARE(run.scan().copies.size(), 11);
        QCOMPARE(run.through(2).ore(), 3);
        QCOMPARE(run.through(33).ore(), 8);
    }

    void aSweepCanBeFollowedCopyByCopy()
    {
        ScanRun run(switchExample());
        QVERIFY(!SweepRecord::ofNextFrame(run.session));
        const auto sweep = SweepRecord::ofNextFrame(run.through(1).session);
        QList<int> ore;
        for (size_t turn = 0; turn < sweep->turnCount(); ++turn)
            ore.append(static_cast<int>(
                sweep->stateAfter(turn).scan().players[0].resource(ScanResource::Ore)));
        QCOMPARE(ore, (QList{0, 0, 0, 0, 0, 0, 1, 2, 3, 3, 3, 3, 3}));
        QCOMPARE(sweep->outcomeOf(0).text, "switch 1 is set: not true.");
        QCOMPARE(sweep->outcomeOf(6).text, "Ran. Player 1 has 1 ore.");
    }

    void sweep1027FallsAt1988Seconds()
    {
        const QList<int> frames = ScanRun(QByteArray()).through(1988 * 16).sweepFrames();
        QCOMPARE(frames.first(9), (QList{2, 33, 64, 95, 126, 157, 188, 219, 250}));
        QCOMPARE(frames.size(), 1027);
        QCOMPARE(frames.last(), 1988 * 16);
    }

    void aWaitTakesMoreFramesAtAHigherSpeed()
    {
        const QList<int> resumesAfter{7, 11, 14, 16, 19, 22, 25};
        for (int speed = 0; speed < resumesAfter.size(); ++speed) {
            ScanRun run(always(1, wait(1000) + markA), {.speed = static_cast<GameSpeed>(speed)});
            QCOMPARE(run.through(40).stockFrames(), QList{2 + resumesAfter[speed]});
        }
    }

    void waits_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QList<int>>("sweeps");
        QTest::addColumn<QList<int>>("a");
        QTest::addColumn<QList<int>>("b");
        const QList<int> none;
        const auto single = [&](std::initializer_list<int> times, const QList<int>& sweeps, int a) {
            for (const int time : times)
                QTest::addRow("%d ms", time)
                    << always(1, wait(time) + markA) << sweeps << QList{a} << none;
        };
        single({0, 42}, {2, 4, 35, 66}, 4);
        single({43, 84}, {2, 5, 36, 67}, 5);
        single({1000}, {2, 27, 58, 89}, 27);
        single({1260}, {2, 33, 64}, 33);
        single({1261, 1302}, {2, 34, 65}, 34);
        single({1303}, {2, 33, 35, 66}, 35);
        single({5000}, {2, 33, 64, 95, 123, 154}, 123);
        const QByteArray first = always(1, wait(1000) + markA);
        QTest::newRow("two players") << first + always(2, wait(2000) + markB)
                                     << QList{2, 27, 51, 82} << QList{27} << QList{51};
        QTest::newRow("one player") << first + always(1, wait(2000) + markB)
                                    << QList{2, 27, 58, 76, 107} << QList{27} << QList{76};
        QTest::newRow("slot taken again")
            << always(1, (wait(1000) + markA).repeated(2)) + always(1, wait(100) + markB)
            << QList{2, 27, 52, 56, 87} << QList{27, 52} << QList{56};
        QTest::newRow("gap of 39") << eightReleasesInARow() << QList{2, 41, 72} << none << none;
        QTest::newRow("countdown")
            << always(1, "Set Countdown Timer(Set To, 3);") << QList{2, 33, 49, 80} << none << none;
    }

    void waits()
    {
        QFETCH(QByteArray, text);
        QFETCH(QList<int>, sweeps);
        ScanRun run(text);
        QCOMPARE(run.through(sweeps.last()).sweepFrames(), sweeps);
        QTEST(run.stockFrames(), "a");
        QTEST(run.stockFrames(true), "b");
    }

    void aCountdownStretchesTheGapTo40()
    {
        // A first wait moves a sweep to frame 9. The releases come on 40 to 47, and the tick on 48.
        QByteArray text = always(1, "Set Countdown Timer(Set To, 3);" + wait(6 * 42)
                                        + R"(Set Switch("Go", set);)");
        text += eightReleasesInARow().replace("Always();", R"(Switch("Go", Set);)");
        QCOMPARE(ScanRun(text).through(49).sweepFrames(), (QList{2, 9, 49}));
    }

    void hyperTriggersLapse_data()
    {
        QTest::addColumn<int>("copies");
        QTest::addColumn<int>("waits");
        QTest::addColumn<int>("lastFast");
        const int rows[][3] = {{1, 62, 126},  {1, 63, 128},    {2, 62, 7938},
                               {2, 63, 8192}, {3, 62, 500094}, {3, 63, 524288}};
        for (const auto& [copies, waits, lastFast] : rows)
            QTest::addRow("%d x %d", copies, waits) << copies << waits << lastFast;
    }

    void hyperTriggersLapse()
    {
        QFETCH(int, copies);
        QFETCH(int, waits);
        QFETCH(int, lastFast);
        const QList<int> frames = ScanRun(hyperTrigger(player(1), waits).repeated(copies))
                                      .through(lastFast + 31)
                                      .sweepFrames();
        QCOMPARE(frames.size(), lastFast / 2 + 1);
        QCOMPARE(frames.last(3), (QList{lastFast - 2, lastFast, lastFast + 31}));
    }

    void aWaitAboveHyperTriggersSuspendsThem()
    {
        ScanRun run(always(1, wait(1000) + markA) + hyperTrigger(player(1)).repeated(2));
        QCOMPARE(run.through(31).sweepFrames(), (QList{2, 27, 29, 31}));
        QCOMPARE(run.stockFrames(), QList{27});
    }

    void aWaitBelowHyperTriggersStarvesAndWhySaysSo()
    {
        ScanRun run(hyperTrigger(player(1)).repeated(2) + always(1, wait(1000) + markA));
        for (const int frame : {100, 101}) {
            run.through(frame);
            const QString why = plainText(Explainer(run.session, run.trace).trigger(TriggerId{2}));
            QVERIFY2(why.contains("trigger 1 holds the owner’s one wait slot")
                         && why.contains("hyper trigger"),
                     qPrintable(why));
        }
        QCOMPARE(run.through(16'500).stockFrames(), QList{16'407});
    }

    void whySaysThatACounterIsPastAnExactValue()
    {
        ScanRun run(always(1, R"(Set Deaths("Player 1", "Flag", Add, 2); Preserve Trigger();)")
                    + triggerOf(player(1), R"(Deaths("Player 1", "Flag", Exactly, 3);)", markA));
        const auto saysSoAt = [&](int frame) {
            run.through(frame);
            return plainText(Explainer(run.session, run.trace).trigger(TriggerId{1}))
                .contains("past 3");
        };
        QVERIFY(!saysSoAt(10));
        QVERIFY(saysSoAt(40));
    }

    void anotherPlayersHyperTriggersBlockNothing()
    {
        ScanRun run(hyperTrigger(player(8)).repeated(2) + always(1, wait(1000) + markA));
        QCOMPARE(run.through(29).sweepFrames(),
                 (QList{2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 27, 29}));
        QCOMPARE(run.stockFrames(), QList{27});
    }

    void playerOnesCopyRunsBeforeAnEarlierTriggerOfPlayerTwo()
    {
        ScanRun run(
            always(2, R"(Set Resources("Player 1", Set To, 2, ore);)")
            + triggerOf(R"("All players")", R"(Switch("Done", Not Set);)",
                        R"(Set Resources("Player 1", Set To, 1, ore); Set Switch("Done", set);)"));
        QCOMPARE(run.through(2).ore(), 2);
    }

    void ordinarySweepsMissSomeSeconds()
    {
        QList<int> seen;
        for (int second = 0; second < 10; ++second) {
            ScanRun run(triggerOf(
                player(1), "Elapsed Time(Exactly, " + QByteArray::number(second) + ");", markA));
            if (run.through(200).ore() == 1)
                seen.append(second);
        }
        QCOMPARE(seen, (QList{0, 2, 4, 5, 7, 9}));
    }

    void aTransmissionWaitsForAHumanOnly()
    {
        Scenario map = test::scenarioOfText(always(
            1,
            R"(Transmission(Always Display, "Hello", "Terran Marine", "Anywhere", Add, 400, "", 600);)"
                + markA));
        QCOMPARE(ScanRun(map).through(40).stockFrames(), QList{27});
        map.scan.players[0].controller = SlotController::Computer;
        QCOMPARE(ScanRun(map).through(40).stockFrames(), QList{2});
    }

    void aPauseStopsTheClockInSinglePlayerOnly()
    {
        const QByteArray text = always(1, "Pause Game();" + wait(5000));
        QCOMPARE(ScanRun(text, {.players = 1}).through(140).scan().gameFrames, 2 + 140 - 123);
        QCOMPARE(ScanRun(text).through(140).scan().gameFrames, 140);
    }
};

SORTIE_SUITE(ScanTimingTest)
#include "scan_timing_test.moc"
