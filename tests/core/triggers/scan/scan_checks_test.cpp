#include "core/analysis/checks/checks.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/project/check_project.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/scan/timing.h"
#include "core/rules/vocabulary/scan_words.h"
#include "tests/support/starcraft/scan_run.h"
#include "tests/support/suite.h"

using namespace sortie;
using test::scenarioOfText;
using test::triggerOf;

class ScanChecksTest : public QObject {
    Q_OBJECT

    static inline const QByteArray one = R"("Player 1")";
    static inline const QByteArray pay = R"(Set Resources("Player 1", Add, 1, ore);)";

    static Problems problemsOf(const Scenario& map)
    {
        Problems found = checkProject(newProject(map));
        // These scraps have no Victory.
        std::erase_if(found, [](const Problem& problem) { return problem.rule == "game.no-win"; });
        return found;
    }

    static QByteArray rulesBrokenBy(const Scenario& map)
    {
        QByteArrayList rules;
        for (const Problem& problem : problemsOf(map))
            rules.append(problem.rule);
        return rules.join(' ');
    }

private slots:
    void findsFaultsAndPassesTheirTwins_data()
    {
        QTest::addColumn<QByteArray>("faulty");
        QTest::addColumn<QByteArray>("sound");
        const QByteArray hyper = test::hyperTrigger(one);
        const QByteArray waiting = triggerOf(one, "", "Wait(1000);" + pay);
        const QByteArray guarded = triggerOf(one, R"(Switch("Go", Set);)", pay);
        QTest::newRow("scan.no-owner") << triggerOf(R"("Foes", "Force 2")", "", pay)
                                       << triggerOf("", "", R"(Comment("A heading");)");
        QTest::newRow("scan.owner-twice") << triggerOf(R"("Player 1", "Force 1")", "", pay)
                                          << triggerOf(R"("Player 1", "Force 2")", "", pay);
        QTest::newRow("scan.missed-time")
            << triggerOf(one, "Elapsed Time(Exactly, 3);", pay)
            << triggerOf(one, "Elapsed Time(Exactly, 3);", pay) + hyper;
        QTest::newRow("scan.starved-wait")
            << hyper + waiting << test::hyperTrigger(R"("Player 8")") + waiting;
        QTest::newRow("scan.switch-never-set")
            << guarded + triggerOf(one, "", R"(Set Switch("Go", clear);)")
            << guarded + triggerOf(one, "", R"(Set Switch("Go", randomize);)");
        QTest::newRow("scan.missing-location")
            << triggerOf(one, "", "Center View(9);")
            << triggerOf(one, "",
                         R"(Move Location("Player 1", "Men", "Anywhere", 9); Center View(9);)");
        const auto saying = [](const QByteArray& text) {
            return triggerOf(one, "", "Display Text Message(Always Display, \"" + text + "\");");
        };
        QTest::newRow("scan.other-encoding") << saying("\xB8\xCA") << saying("맵");
        QTest::newRow("scan.not-creatable")
            << triggerOf(one, "", R"(Create Unit("Player 1", "Men", 1, "A");)")
            << triggerOf(one, "", R"(Create Unit("Player 1", "Terran SCV", 1, "A");)");
    }

    void aPairThatFlipsASwitchCountsAsHyperTriggers()
    {
        const auto flipping = [](const char* owner, const QByteArray& from, const QByteArray& to) {
            return triggerOf(owner, R"(Switch("Beat", )" + from + ");",
                             R"(Wait(0); Set Switch("Beat", )" + to
                                 + "); Wait(0); Preserve Trigger();");
        };
        const Scenario map = scenarioOfText(triggerOf(one, "Elapsed Time(Exactly, 3);", pay)
                                            + flipping(R"("Player 6")", "Not Set", "set")
                                            + flipping(R"("Player 7")", "Set", "clear"));
        QCOMPARE(rulesBrokenBy(map), "");
        QCOMPARE(test::ScanRun(map).through(100).ore(), 1);
    }

    void findsFaultsAndPassesTheirTwins()
    {
        QFETCH(QByteArray, faulty);
        QFETCH(QByteArray, sound);
        Scenario map = scenarioOfText(faulty);
        QCOMPARE(rulesBrokenBy(map), QTest::currentDataTag());
        QCOMPARE(rulesBrokenBy(scenarioOfText(sound)), "");
        if (const std::optional<Fix> fix = problemsOf(map).front().fix) {
            fix->apply(map);
            QCOMPARE(rulesBrokenBy(map), "");
            QCOMPARE(test::ScanRun(map).through(100).ore(), faulty.contains("Force 1") ? 8 : 1);
        }
    }

    void aMissedTimeIsOneThatPlayMisses()
    {
        for (int second = 0; second < 40; ++second) {
            const Scenario map = scenarioOfText(
                triggerOf(one, "Elapsed Time(Exactly, " + QByteArray::number(second) + ");", pay));
            QCOMPARE(problemsOf(map).empty(),
                     test::ScanRun(map).through(41 * framesPerGameSecond).ore() == 1);
        }
    }

    void everyHumanNeedsAStartLocation()
    {
        Scenario map = scenarioOfText(triggerOf(one, "", pay));
        for (int player = 2; player < triggerPlayerCount; ++player)
            map.scan.players[player].controller = SlotController::Computer;
        const auto placeStart = [&](int player) {
            map.objects.add({.type = unitName(startLocationUnit),
                             .floor = map.firstFloor().id,
                             .position = centreOf(Cell{9, 9}),
                             .house = {player}});
        };
        placeStart(0);
        QCOMPARE(rulesBrokenBy(map), "scan.no-start-location");
        QVERIFY(problemsOf(map).front().message.endsWith(": 2."));
        placeStart(1);
        QCOMPARE(rulesBrokenBy(map), "");
    }

    void whatCannotBeSavedIsAnError()
    {
        Scenario map = scenarioOfText(triggerOf(one, "", pay));
        std::get<ScanTrigger>(map.triggers.edit({0}).body)
            .conditions.resize(17, {ScanCondition::Always});
        QCOMPARE(rulesBrokenBy(map), "chk.cannot-write");
    }
};

SORTIE_SUITE(ScanChecksTest)
#include "scan_checks_test.moc"
