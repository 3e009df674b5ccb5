#include "core/play/script_player.h"
#include "core/project/files.h"
#include "core/project/test_file.h"
#include "core/rules/vocabulary/red_alert_words.h"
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
        std::get<EventTrigger>(noWin.triggers.edit({1}).body).actions[0] = {RaAction::RevealAll};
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
        QCOMPARE(saved->expectations.size(), 4U);
        const auto passes = [&] {
            return std::ranges::all_of(runMissionTest(*saved, project->scenario, project->rules),
                                       &TestVerdict::passed);
        };
        QVERIFY(passes());
        project->scenario.triggers.edit({1}).enabled = false;
        QVERIFY(!passes());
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
        QVERIFY(!errorOf("expect: []").isEmpty());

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
