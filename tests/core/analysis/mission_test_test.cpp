#include "core/play/script_player.h"
#include "core/play/script_text.h"
#include "core/project/files.h"
#include "core/project/test_file.h"
#include "core/rules/vocabulary/event_words.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace sortie;

class MissionTestTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_scenario = m_folder.filePath("march.sortie.yaml");

    QString testWith(const QByteArray& rest)
    {
        const QString path = m_folder.filePath("march.test.yaml");
        std::ignore =
            writeFile(path, "format: 1\nscenario: march.sortie.yaml\nlength: 1m\n" + rest);
        return path;
    }

    static QString failuresOf(const std::vector<TestVerdict>& verdicts)
    {
        QStringList lines;
        for (const TestVerdict& verdict : verdicts) {
            if (!verdict.passed)
                lines << verdict.expected + ": " + verdict.found;
        }
        return lines.join('\n');
    }

private slots:
    void initTestCase()
    {
        QVERIFY_OK(writeFile(m_scenario, R"(
format: 1
ruleset: red-alert
settings: {player: Greece, one-time-only: true}
variables: [{number: 2, name: alarm}]
floors: [{size: [128, 128], bounds: [48, 48, 32, 32]}]
objects: [{type: JEEP, house: Greece, at: [50, 64]}]
triggers:
  - {name: "<a&>", kind: event, when: {elapsed: 12s}, do: [{set-global: alarm}]}
  - {name: goal, kind: event, when: {all: [{entered-by: Greece}, {elapsed: 30s}]}, do: [{win: Greece}], cells: [[56, 64]]}
  - {name: late, kind: event, when: {elapsed: 5m}, do: [{lose: Greece}]}
)"));
    }

    void judgesEachExpectation_data()
    {
        QTest::addColumn<QByteArray>("holds");
        QTest::addColumn<QByteArray>("fails");
        const auto row = [](const char* holds, const char* fails) {
            QTest::newRow(fails) << QByteArray(holds) << QByteArray(fails);
        };
        row("fires: goal, from: 29s, by: 31s", "fires: goal, from: 35s");
        row("fires: goal", "fires: goal, by: 20s");
        row("never: late", "fires: late");
        row("never: goal, by: 0:20", "never: goal");
        row("count: 1, type: JEEP, house: Greece, near: [56, 64], within: 0",
            "count: 2, type: JEEP");
        row("count: 1, near: [50, 64], by: 1s", "count: 1, near: [56, 64], within: 1, by: 1s");
        row("variable: alarm, is: 1, by: 13s", "variable: alarm, is: 1, by: 10s");
        row("variable: alarm, is: 0, by: 10s", "variable: alarm, is: 0");
        row("variable: alarm, ends-as: 0, by: 10s", "variable: alarm, ends-as: 0");
        row("variable: 5, is: 0", "variable: 77, is: 0");
        row("outcome: won", "outcome: lost");
    }

    void judgesEachExpectation()
    {
        QFETCH(const QByteArray, holds);
        QFETCH(const QByteArray, fails);
        const auto verdicts = runTestFile(testWith("commands: 0 move 50,64 56,64\nexpect:\n- {"
                                                   + holds + "}\n- {" + fails + "}\n"));
        QVERIFY_OK(verdicts);
        QCOMPARE(verdicts->size(), 2U);
        QVERIFY2(verdicts->front().passed, qPrintable(verdicts->front().found));
        QVERIFY(!verdicts->back().passed && !verdicts->back().found.isEmpty());
        QCOMPARE(verdicts->back().line, 7);
    }

    void aRunRecordedAtAFiringKeepsItsSlack()
    {
        const auto project = openProject(m_scenario);
        QVERIFY_OK(project);
        const auto drivingOffAt = [](int frame) {
            return Script{{frame, commands::Move{ObjectId{0}, {56, 64}}}};
        };
        Scenario noWin = project->scenario;
        std::get<EventTrigger>(noWin.triggers.edit({1}).body).actions[0] = {EventAction::RevealAll};
        Session whole(noWin, project->rules);
        playScript(whole, drivingOffAt(500), 2000);
        Session stopped(noWin, project->rules);
        playScript(stopped, drivingOffAt(500), whole.mission().firingsOf({1}).firstFrame + 1);
        QCOMPARE(stopped.mission().firingsOf({1}).count, 1);

        const MissionTest test = recordMissionTest(stopped, drivingOffAt(515));
        QVERIFY(
            std::ranges::all_of(runMissionTest(test, noWin, project->rules), &TestVerdict::passed));
    }

    void aRecordedRunPassesUntilAnEditBreaksIt()
    {
        auto project = openProject(m_scenario);
        QVERIFY_OK(project);
        const Script orders{{5, commands::Move{ObjectId{0}, {56, 64}}}};
        Session session(project->scenario, project->rules);
        playScript(session, orders, 2000);
        const QString path = m_folder.filePath("recorded.test.yaml");
        QVERIFY_OK(saveMissionTest(recordMissionTest(session, orders), path, *project));
        QVERIFY(testsOf(m_scenario).contains(path));

        const auto saved = openMissionTest(path, *project);
        QVERIFY_OK(saved);
        QCOMPARE(saved->expectations.size(), 5U);
        const auto passes = [&] {
            return std::ranges::all_of(runMissionTest(*saved, project->scenario, project->rules),
                                       &TestVerdict::passed);
        };
        QVERIFY(passes());
        project->scenario.triggers.edit({1}).enabled = false;
        QVERIFY(!passes());
    }

    void whatTakesNoEffectFails_data()
    {
        QTest::addColumn<QByteArray>("commands");
        QTest::addColumn<QString>("failures");
        const auto row = [](const char* commands, const char* failures) {
            QTest::newRow(commands) << QByteArray(commands) << QString(failures);
        };
        row("15 stop 52,52",
            "“15 stop 52,52” takes effect: at 0:01 it did nothing: that object is not there");
        for (const QByteArray command : {"0 deploy 50,64", "0 sell 50,64", "0 attack 50,64 50,64",
                                         "0 cancel E1", "0 damage 50,64 0", "0 global 2 clear"})
            row(command, "“" + command
                             + "” takes effect: at 0:00 it did nothing: it cannot be followed, or "
                               "all is so already");
        row("2000 credits Greece 5",
            "“2000 credits Greece 5” takes effect: it was never given: the test ended at 1:00");
        row("0 move 50,64 56,64\n  800 timer 9",
            "“800 timer 9” takes effect: it was never given: the mission ended at 0:31");
        row("0 move 50,64 56,64\n  0 wait-until fired late",
            "“0 wait-until fired late” takes effect: it was still waiting when the mission ended "
            "at 0:31");
        row("150 end\n  160 timer 9",
            "late does not fire by 0:50: the test ended at 0:10\n"
            "“160 timer 9” takes effect: it was never given: the test ended at 0:10");
    }

    void whatTakesNoEffectFails()
    {
        QFETCH(const QByteArray, commands);
        QFETCH(const QString, failures);
        const auto verdicts =
            runTestFile(testWith("expect: [{never: late, by: 50s}]\ncommands: |\n  " + commands));
        QVERIFY_OK(verdicts);
        QCOMPARE(failuresOf(*verdicts), failures);
    }

    void aRunThatWouldCrashTheGameFails()
    {
        auto project = openProject(m_scenario);
        QVERIFY_OK(project);
        std::get<EventTrigger>(project->scenario.triggers.edit({0}).body).actions[0] = {
            EventAction::ForceTrigger, {TriggerId{2}}};
        std::get<EventTrigger>(project->scenario.triggers.edit({2}).body).actions[0] = {
            EventAction::ForceTrigger, {TriggerId{2}}};
        const MissionTest test{.length = 15'000, .expectations = {{expected::Fires{{0}}}}};
        QCOMPARE(
            failuresOf(runMissionTest(test, project->scenario, project->rules)).section('\n', 0, 0),
            "the game keeps running: the game would crash here: trigger late is forced in a "
            "circle that never ends");
        QCOMPARE(failuresOf(runMissionTest({.length = 0}, project->scenario, project->rules)),
                 "the test checks something: it has no expectation");
    }

    void aBrokenTestBesideAScenarioFailsTheRun()
    {
        for (const char* bytes :
             {"expect: [", "format: 1\nscenario: marsh.sortie.yaml\nexpect: [{never: late}]"}) {
            testWith("expect: [{never: late}]");
            const QString broken = m_folder.filePath("another.test.yaml");
            QVERIFY_OK(writeFile(broken, bytes));
            const auto run = test::runSortie({"test", m_scenario});
            QVERIFY(!openMissionTest(broken, *openProject(m_scenario)));
            QVERIFY(QFile::remove(broken));
            QCOMPARE(run.status, 2);
            QVERIFY2(run.out.contains("FAIL " + broken) && run.err.contains(broken),
                     qPrintable(run.err));
        }
    }

    void aRecordingPinsVariablesButNotTheLinesOfADialogue_data()
    {
        QTest::addColumn<QByteArray>("clock");
        QTest::newRow("the pace of reading is free") << QByteArray();
        // Read at once, the dialogue would be over before this looks.
        QTest::newRow("the pace of reading matters")
            << QByteArray("- {name: slow, kind: region, when: {time-is-up: 2s}, if: [{compare: "
                          "{variable: n, is: at-most, amount: 0}}]}\n");
    }

    void aRecordingPinsVariablesButNotTheLinesOfADialogue()
    {
        QFETCH(const QByteArray, clock);
        const Scenario game = test::ownGame(R"(
dialogues:
- name: talk
  lines:
  - {text: Halt}
  - {text: Who are you}
  - {text: Pay up, choices: [{text: Never}, {text: Gladly, do: [{give: {item: key, amount: 1}}]}]}
  - {text: Go on}
triggers:
- {name: guard, kind: tile, type: dialogue, places: [{at: [2, 1]}], do: [{start-dialogue: talk}, {change: {variable: n, how: set, amount: 1}}]}
- {name: trap, kind: tile, type: custom, places: [{at: [4, 1]}], do: [{change: {variable: health, how: subtract, amount: 30}}]}
- {name: exit, kind: region, when: {reaches: {cell: [6, 1]}}, do: [win-game]}
)" + clock);
        const SharedRules rules = stockRules(game.ruleset);
        const Script played =
            test::orAbort(readScript("0 walk 2,1\n60 continue\n120 continue\n130 walk 9,9\n180 "
                                     "choose 2\n240 continue\n300 walk 4,1\n360 walk 6,1",
                                     game, *rules));
        Session session(game, rules);
        playScript(session, played, 1000);
        QCOMPARE(session.outcome(), Outcome::Won);
        const MissionTest test = recordMissionTest(session, played);
        QCOMPARE(failuresOf(runMissionTest(test, game, rules)), "");

        for (int position = 0; position <= 4; ++position) {
            Scenario wordier = game;
            auto& lines = wordier.dialogues.edit({0}).lines;
            lines.insert(lines.begin() + position, {.text = {"Well"}});
            QCOMPARE(failuresOf(runMissionTest(test, wordier, rules)), "");
        }
        Scenario harsher = game;
        std::get<TileTriggerData>(harsher.triggers.edit({1}).body).actions[0].arguments[2] =
            Number{90};
        QCOMPARE(failuresOf(runMissionTest(test, harsher, rules)),
                 "health ends as 70: it ended as 10");
    }

    void errorsNameThePlace()
    {
        const auto errorOf = [&](const QByteArray& rest) {
            const auto verdicts = runTestFile(testWith(rest));
            return verdicts ? QString() : verdicts.error().text();
        };
        QVERIFY(errorOf("expect:\n- {fires: gaol}")
                    .contains(QRegularExpression("yaml:5:.*gaol.*goal")));
        QVERIFY(errorOf("expect: [{outcome: won}]\ncommands: |\n  0 stop 50,64\n  1 dance\n")
                    .contains(QRegularExpression("yaml:7\\b.*dance")));
        for (const char* vacuous :
             {"", "{count: 0}", "{count: 1, within: 2}", "{never: late, by: -1s}"})
            QVERIFY2(errorOf("expect: [" + QByteArray(vacuous) + ']').contains("yaml:4:"), vacuous);

        const QString outside = m_folder.filePath("outside.test.yaml");
        QVERIFY_OK(writeFile(
            outside, "format: 1\nscenario: ../march.sortie.yaml\nexpect: [{outcome: won}]"));
        QVERIFY(!scenarioOfTest(outside));
    }

    void theCommandReportsAndWritesJUnit()
    {
        const QString report = m_folder.filePath("report.xml");
        const auto run = test::runSortie(
            {"test", testWith("expect:\n- {never: \"<a&>\"}\n- {never: late}"), "--junit", report});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.out.startsWith("FAIL ") && run.out.contains("march.test.yaml:5"),
                 qPrintable(run.out));

        QXmlStreamReader xml(test::contentsOf(report));
        QStringList elements;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                elements << xml.name().toString();
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(elements.join(' '), "testsuites testsuite testcase failure testcase");
        QCOMPARE(test::runSortie({"test", m_folder.filePath("missing.test.yaml")}).status, 2);
    }

    void everySampleIsCleanAndPassesItsTests()
    {
        QStringList samples;
        for (QDirIterator files(test::sourcePath("resources/samples"), {"*.sortie.yaml"},
                                QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            samples << files.next();
        QVERIFY(samples.size() >= 9);
        for (const QString& sample : samples)
            QVERIFY2(!testsOf(sample).isEmpty(), qPrintable(sample));
        const auto tests = test::runSortie(QStringList("test") + samples);
        QVERIFY2(tests.status == 0, qPrintable(tests.out + tests.err));
        const auto checks = test::runSortie(QStringList("check") + samples);
        QVERIFY2(checks.status == 0 && checks.out.isEmpty(), qPrintable(checks.out + checks.err));
    }
};

SORTIE_SUITE(MissionTestTest)
#include "mission_test_test.moc"
