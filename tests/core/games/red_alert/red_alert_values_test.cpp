#include "core/formats/yaml/scenario_yaml.h"
#include "core/play/session.h"
#include "tests/core/games/red_alert/missions.h"

#include <QStringEncoder>

using namespace sortie;
using namespace sortie::test;

class RedAlertValuesTest : public QObject {
    Q_OBJECT

    static Written exportedThroughYaml(const Scenario& scenario)
    {
        const Scenario read = orAbort(readYaml(writeYaml(scenario))).scenario;
        return orAbort(exportRedAlert(read, *rulesFor(read), "test.ini"));
    }

private slots:
    void commentsReachYaml()
    {
        const Source read =
            readMission("; Made in a hurry\n"
                        + missionText("[UNITS]\n; the guard\n0=USSR,3TNK,256,5160,0,Guard,None\n"
                                      "1=USSR,V2RL,256,5162,0,Guard,None ; soon gone\n"));
        Scenario edited = read.scenario;
        edited.objects.remove({1});
        const QByteArray yaml = writeYaml(edited, read);
        QVERIFY2(yaml.startsWith("# Made in a hurry\n# soon gone\n"), yaml);
        QVERIFY2(yaml.contains("  # the guard\n  - {type: 3TNK"), yaml);
        QVERIFY(readYaml(yaml)->scenario == edited);
    }

    void noValueIsClampedOnReading_data()
    {
        QTest::addColumn<QByteArray>("section");
        QTest::addColumn<QByteArray>("line");
        const auto row = [](const char* section, const char* line) {
            QTest::newRow(line) << QByteArray(section) << QByteArray(line);
        };
        row("[USSR]\n", "IQ=9");
        row("[USSR]\nIQ=1\n", "Credits=99999999");
        row("[USSR]\nIQ=1\n", "Edge=Up");
        row("[USSR]\n", "Allies=Ukraine,Multi3");
        row("[Map]\nX=1\n", "Theater=DESERT");
        row("[Base]\nPlayer=USSR\nCount=1\n", "000=POWR,20000");
    }

    void noValueIsClampedOnReading()
    {
        QFETCH(QByteArray, section);
        QFETCH(QByteArray, line);
        QVERIFY(exportedThroughYaml(scenarioOf(section + line + '\n'))
                    .bytes.contains('\n' + line + '\r'));
    }

    void aValueThatTheDesignerSetsReplacesAnUnknownOne()
    {
        Scenario scenario = scenarioOf("[Map]\nTheater=DESERT\n");
        scenario.theater = 1;
        const QByteArray bytes = exportedThroughYaml(scenario).bytes;
        QVERIFY(bytes.contains("Theater=SNOW") && !bytes.contains("DESERT"));
    }

    void theRulesSayHowHighAnIqCounts()
    {
        const auto iqInPlay = [](const QByteArray& rules) {
            const Scenario scenario = scenarioOf(rules + "[USSR]\nIQ=7\n");
            return Session(scenario, rulesFor(scenario), {}).world().house({2}).iq;
        };
        QCOMPARE(iqInPlay(""), 1);
        QCOMPARE(iqInPlay("[IQ]\nMaxIQLevels=12\n"), 7);
    }

    void aSemicolonIsKeptForTheDesignerAndNamed()
    {
        Scenario scenario = scenarioOf("");
        scenario.briefing = {"Land; then wait."};
        const Written saved = saveMission(scenario);
        QVERIFY(hasRule(saved.notes, "format.semicolon"));
        QCOMPARE(readMission(saved.bytes).scenario.briefing.bytes, "Land; then wait.");
        QVERIFY(hasRule(exportedThroughYaml(scenario).notes, "format.semicolon"));
    }

    void utf16IsNamed()
    {
        QStringEncoder wide(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom);
        const auto read = readRedAlert(wide(QString(missionText(""))), "test.ini");
        QVERIFY(!read && read.error().message.contains("UTF-16"));
    }

    void wordsThatTheGameNeverShowsMayBeAnyUnicode()
    {
        const Source source = orAbort(readYaml(
            "format: 1\nruleset: red-alert\nwaypoints: [{number: 4, name: 北门, at: [40, 40]}]\n"
            "teams: [{name: 援军, house: Greece, origin: 北门, note: “late”}]\n"
            "floors: [{size: [128, 128], bounds: [32, 32, 64, 64]}]\n"));
        for (const Scenario& read : {readMission(saveMission(source.scenario).bytes).scenario,
                                     orAbort(readYaml(writeYaml(source.scenario))).scenario}) {
            const Team& team = read.teams.atPosition(0);
            QCOMPARE(read.shown(team.name), "援军");
            QCOMPARE(read.shown(team.note), "“late”");
            QCOMPARE(read.shown(read.waypoints[*team.origin].name), "北门");
        }
    }
};

SORTIE_SUITE(RedAlertValuesTest)
#include "red_alert_values_test.moc"
