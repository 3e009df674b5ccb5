#include "core/analysis/trials/trial.h"
#include "core/play/campaign_run.h"
#include "core/project/files.h"
#include "core/project/test_file.h"
#include "tests/core/analysis/trials/planted.h"

#include <QTemporaryDir>

using namespace sortie;

class TestSeriesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QString& name, const QByteArray& text)
    {
        std::ignore = writeFile(m_folder.filePath(name), "format: 1\n" + text);
        return m_folder.filePath(name);
    }

    /// The error, or else what failed.
    QString faultsOf(const QByteArray& text)
    {
        const auto verdicts = runTestFile(write("tried.test.yaml", text));
        if (!verdicts)
            return verdicts.error().text();
        QStringList lines;
        for (const TestVerdict& verdict : *verdicts) {
            if (!verdict.passed)
                lines << verdict.expected + " / " + verdict.found;
        }
        return lines.join('\n');
    }

    static bool matches(const QString& text, const QString& pattern)
    {
        return text.contains(QRegularExpression(pattern));
    }

private slots:
    void initTestCase()
    {
        const QByteArray field =
            "ruleset: red-alert\nfloors: [{size: [128, 128], bounds: [48, 48, 32, 32]}]\n";
        write("first.sortie.yaml", field + R"(
settings: {player: Greece, to-carry-over: true}
objects: [{type: JEEP, house: Greece, at: [50, 64]}]
triggers: [{name: goal, kind: event, when: {entered-by: Greece}, do: [{win: Greece}], cells: [[56, 64]]}])");
        write("second.sortie.yaml", field + R"(
settings: {player: Greece, to-inherit: true, end-of-game: true}
triggers: [{name: goal, kind: event, when: {entered-by: Greece}, do: [{win: Greece}], cells: [[62, 64]]}])");
        write("both.campaign.yaml", "missions: [{file: first.sortie.yaml, next: "
                                    "[second.sortie.yaml]}, {file: second.sortie.yaml}]");
        write(
            "first.test.yaml",
            "scenario: first.sortie.yaml\ncommands: 0 move 50,64 56,64\nexpect: [{outcome: won}]");
        write("idle.test.yaml", "scenario: first.sortie.yaml\nlength: 5s\nexpect: [{never: goal}]");
        write("second.test.yaml", R"(scenario: second.sortie.yaml
after: first.test.yaml
commands: 150 move 56,64 62,64
expect: [{count: 1, type: JEEP, near: [56, 64], within: 0, by: 1s}, {fires: goal, from: 10s}])");
    }

    void anExpectationCanAskForAShareOfSeeds()
    {
        const Scenario duel = test::withTankDuel("{win: Greece}", "");
        QVERIFY_OK(saveProject(newProject(duel), m_folder.filePath("duel.sortie.yaml")));
        const int wins = trials::runTrial(duel, rulesFor(duel), {.runs = 20, .frames = 1800})
                             .usual()
                             .shareOf(trials::Ending::Won)
                             .count;
        QVERIFY(wins > 0 && wins < 19);
        const auto faultsWith = [&](const QByteArray& share, const QByteArray& more = {}) {
            return faultsOf("scenario: duel.sortie.yaml\nlength: 2m\nseeds: 20\n" + more
                            + "expect: [{outcome: won" + share + "}]");
        };
        const QByteArray enough = ", at-least: " + QByteArray::number(wins);
        QCOMPARE(faultsWith(enough), "");
        QVERIFY(matches(faultsWith(", at-least: " + QByteArray::number(wins + 1)),
                        QString("^under at least %1 of 20 seeds, the mission is won / that was so "
                                "for %2 of 20: with seed \\d+, the mission goes on$")
                            .arg(wins + 1)
                            .arg(wins)));
        QVERIFY(faultsWith("").contains("under each of 20 seeds"));
        QVERIFY(faultsWith(", at-least: 96%").contains("under each of 20 seeds"));
        QCOMPARE(faultsWith(", at-least: 5%"), "");
        QVERIFY(matches(faultsWith(", at-least: 21"), "yaml:5:.*cannot be more than “seeds”"));

        // The first is never reached where the mission is won, and the second does nothing
        // anywhere.
        QCOMPARE(faultsWith(enough, "commands: 1700 credits Greece 5\n"), "");
        QVERIFY(faultsWith(enough, "commands: 0 stop 50,70\n").contains("takes effect"));
    }

    void aTestHoldsCarriedObjects()
    {
        const QByteArray rest = "\ncommands: 0 move 56,64 62,64\nexpect: [{outcome: won}]";
        const QByteArray jeep = "carried-objects: [{type: JEEP, house: Greece, at: [56, 64]}]";
        QCOMPARE(faultsOf("scenario: second.sortie.yaml\n" + jeep + rest), "");
        QVERIFY(!faultsOf("scenario: second.sortie.yaml" + rest).isEmpty());
        QVERIFY(matches(faultsOf("scenario: second.sortie.yaml\n"
                                 + QByteArray(jeep).replace("56", "560") + rest),
                        "yaml:3:.*outside the map"));
    }

    void aRunOfACampaignIsSavedWithWhatItCarried()
    {
        const auto series = test::orAbort(openTestSeries(m_folder.filePath("second.test.yaml")));
        const MissionTest reached = reachStage(series, 1, 1).value();
        QVERIFY(reached.options.firstFrame > 0 && reached.options.carried.objects.size() == 1);
        const Project project = test::orAbort(openProject(m_folder.filePath("second.sortie.yaml")));
        Session session(project.scenario, project.rules, reached.options);
        playScript(session, reached.commands, 9000);
        QVERIFY(session.outcome() == Outcome::Won);

        const QString path = m_folder.filePath("recorded.test.yaml");
        QVERIFY_OK(saveMissionTest(recordMissionTest(session, reached.commands), path, project));
        const MissionTest saved = test::orAbort(openMissionTest(path, project));
        QVERIFY(saved.options.carried.objects == reached.options.carried.objects);
        QVERIFY(std::ranges::all_of(test::orAbort(runTestFile(path)), &TestVerdict::passed));
    }

    void aTestCanFollowAnEarlierOne()
    {
        QVERIFY(
            std::ranges::all_of(test::orAbort(runTestFile(m_folder.filePath("second.test.yaml"))),
                                &TestVerdict::passed));
        const auto faultsAfter = [&](const QByteArray& earlier) {
            return faultsOf("scenario: second.sortie.yaml\nafter: " + earlier
                            + "\nexpect: [{never: goal}]");
        };
        QCOMPARE(faultsAfter("idle.test.yaml"), "first.sortie.yaml is won / the mission goes on");
        QVERIFY(matches(faultsAfter("tried.test.yaml"), "yaml:3.*circle"));
        QVERIFY(matches(faultsAfter("lost.test.yaml"), "yaml:3.*There is no file"));
    }

    void aTestPlaysAWholeCampaign()
    {
        const auto faultsWith = [&](const QByteArray& missions) {
            return faultsOf("campaign: both.campaign.yaml\nseeds: 3\nmissions: [" + missions + ']');
        };
        QCOMPARE(faultsWith("first.test.yaml, second.test.yaml"), "");
        for (const char* file : {"both.campaign.yaml", "first.sortie.yaml", "second.sortie.yaml"})
            QVERIFY2(
                testsOf(m_folder.filePath(file)).contains(m_folder.filePath("tried.test.yaml")),
                file);
        QVERIFY(faultsWith("idle.test.yaml, second.test.yaml")
                    .startsWith("under each of 3 seeds, first.sortie.yaml is won"));
        QVERIFY(
            matches(faultsWith("second.test.yaml"), "yaml:4.*needs a test of first.sortie.yaml"));
        QVERIFY(
            matches(faultsWith("first.test.yaml"), "yaml:4.*needs a test of second.sortie.yaml"));
        QVERIFY(
            faultsWith("first.test.yaml, second.test.yaml, second.test.yaml").contains("is over"));
    }
};

SORTIE_SUITE(TestSeriesTest)
#include "test_series_test.moc"
