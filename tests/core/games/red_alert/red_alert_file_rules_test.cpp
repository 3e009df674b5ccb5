// The findings about a mission's file, and about what that file cannot hold.

#include "core/analysis/checks/checks.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/project/check_project.h"
#include "tests/core/games/red_alert/missions.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class RedAlertFileRulesTest : public QObject {
    Q_OBJECT

    static Project projectOf(Source source)
    {
        Project project = newProject(source.scenario);
        project.source = std::make_shared<Source>(std::move(source));
        return project;
    }

    static Project yamlMission(const QByteArray& keys)
    {
        return projectOf(orAbort(readYaml("format: 1\nruleset: red-alert\n"
                                          "floors: [{size: [128, 128], bounds: [32, 32, 64, 64]}]\n"
                                          + keys)));
    }

    static Problems findings(const Project& project, const QByteArray& rule)
    {
        Problems found = checkProject(project);
        std::erase_if(found, [&](const Problem& problem) { return problem.rule != rule; });
        return found;
    }

    /// `text` breaks the rule on the line of `mistake`, and does not with `remedy` in its place.
    static void row(const char* name, const QByteArray& rule, Severity severity,
                    const QByteArray& text, const QByteArray& mistake, const QByteArray& remedy)
    {
        QTest::newRow(name) << rule << static_cast<int>(severity)
                            << QByteArray(text).replace("%", mistake) << mistake
                            << QByteArray(text).replace("%", remedy);
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<int>("severity");
        QTest::addColumn<QByteArray>("flawed");
        QTest::addColumn<QByteArray>("mistake");
        QTest::addColumn<QByteArray>("sound");
    }

    static void compareTwins(Project (*open)(const QByteArray&))
    {
        QFETCH(const QByteArray, rule);
        QFETCH(const QByteArray, flawed);
        QFETCH(const QByteArray, mistake);
        QFETCH(const QByteArray, sound);
        QVERIFY(findCheckRule(rule));
        const Project project = open(flawed);
        const Problems found = findings(project, rule);
        QCOMPARE(found.size(), 1U);
        QTEST(static_cast<int>(found[0].severity), "severity");
        const QByteArray line = project.source->bytes.split('\n').value(found[0].line - 1);
        QVERIFY2(line.contains(mistake), line);
        QCOMPARE(findings(open(sound), rule).size(), 0U);
    }

private slots:
    void inTheGamesFile_data()
    {
        using enum Severity;
        addColumns();
        row("format 1", "file.old-format", Warning, "[Basic]\nPlayer=Greece\nNewINIFormat=%\n", "1",
            "3");
        row("128 bytes", "file.long-line", Warning, "[Briefing]\n1=%\n", QByteArray(126, 'a'),
            QByteArray(125, 'a'));
        row("no value", "file.skipped-line", Warning, "[CellTriggers]\n5199=t\n%\n", "5200 t",
            "5200=t");
        row("no such house", "file.skipped-line", Warning,
            "[UNITS]\n0=%,JEEP,256,5200,0,Guard,None\n", "Grease", "Greece");
        row("a comment in the briefing", "file.semicolon", Warning,
            "[Briefing]\n1=Wait% then go.\n", ";", ",");
        // The sound one is the overlay of an empty map.
        row("half an overlay", "file.damaged-pack", Warning, "%\n1=BQAAIP4AIP+A\n", "[OverlayPack]",
            "[OverlayPack]\n0=BQAAIP4AIP+A");
    }

    void inTheGamesFile()
    {
        compareTwins(
            [](const QByteArray& text) { return projectOf(readMission(missionText(text))); });
    }

    void inTheScenario_data()
    {
        using enum Severity;
        addColumns();
        row("no player", "mission.no-player", Error, "settings: {player: %}", "none", "USSR");
        row("odd credits", "format.inexpressible", Warning, "houses: [{house: USSR, credits: %}]",
            "150", "100");
        row("a late waypoint", "format.inexpressible", Warning,
            "waypoints: [{number: %, at: [40, 40]}]", "101", "100");
        row("a global that starts set", "format.inexpressible", Warning,
            "variables: [{number: 3, name: alarm, initial: %}]", "1", "0");
        row("a long script", "format.long-line", Error,
            "teams: [{name: long, house: USSR, members: [E1], script: [%]}]",
            QByteArray("{patrol: 99}, ").repeated(18), QByteArray("{patrol: 99}, ").repeated(12));
        row("a Multi ally", "format.multiplayer-ally", Note, "houses: [{house: USSR, allies: [%]}]",
            "Multi1", "Ukraine");
    }

    void inTheScenario() { compareTwins(yamlMission); }

    void aCutTeamIsOneErrorUntilItIsShortened()
    {
        Project project =
            projectOf(readMission(missionText("[TeamTypes]\nlong=2,0,7,0,0,-1,-1,1,E1:1,18"
                                              + QByteArray(",16:99").repeated(18) + '\n')));
        QVERIFY(hasRule(project.source->flaws, "file.long-line"));
        QCOMPARE(findings(project, "file.long-line").size(), 0U);
        QCOMPARE(findings(project, "format.long-line").size(), 1U);
        project.scenario.teams.edit({0}).script.resize(12);
        QCOMPARE(findings(project, "format.long-line").size(), 0U);
    }

    void unicodeIsNotedUntilItIsTheEncoding()
    {
        Project project = projectOf(readMission(missionText("[Briefing]\n1=守住十字路口\n")));
        QCOMPARE(findings(project, "file.utf-8").size(), 1U);
        project.scenario.encoding = {"UTF-8"};
        QCOMPARE(findings(project, "file.utf-8").size(), 0U);
        const Project dos = projectOf(readMission(missionText("[Briefing]\n1=Caf\x82 noir\n")));
        QCOMPARE(findings(dos, "file.utf-8").size(), 0U);
    }

    void whatIsInexpressibleIsSavedButNotExported()
    {
        const QTemporaryDir folder;
        const Project project = yamlMission("houses: [{house: USSR, credits: 150}]");
        const auto exported = exportProject(project, folder.filePath("game.ini"));
        QVERIFY(!exported && exported.error().message.contains("whole hundreds"));
        QVERIFY(!QFile::exists(folder.filePath("game.ini")));
        QVERIFY_OK(saveProject(project, folder.filePath("work.ini")));
        QCOMPARE(orAbort(openProject(folder.filePath("work.ini"))).scenario.houses[{2}].credits,
                 150);
    }
};

SORTIE_SUITE(RedAlertFileRulesTest)
#include "red_alert_file_rules_test.moc"
