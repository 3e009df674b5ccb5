#include "core/games/red_alert/game_folder.h"
#include "core/games/red_alert/game_install.h"
#include "core/project/files.h"
#include "tests/support/mix_builder.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

using namespace sortie;
using test::mixOf;

class GameFolderTest : public QObject {
    Q_OBJECT

    const QByteArray m_mission =
        "[Basic]\nName=Packed\nNewINIFormat=3\n[Map]\nX=1\nY=1\nWidth=9\nHeight=9\n";

private slots:
    void looseFilesWinAndThenTheGamesOrderOfArchives()
    {
        const QTemporaryDir folder;
        const QByteArray local =
            mixOf({{"A.INI", "local"}, {"B.INI", "local"}, {"C.INI", "local"}});
        QVERIFY_OK(writeFile(folder.filePath("RedAlert.mix"), mixOf({{"LOCAL.MIX", local}})));
        QVERIFY_OK(writeFile(folder.filePath("expand2.MIX"),
                             mixOf({{"A.INI", "expand"}, {"B.INI", "expand"}})));
        QVERIFY_OK(writeFile(folder.filePath("a.ini"), "loose"));

        const GameFolder game(folder.path());
        QCOMPARE(game.notes(), QStringList());
        QCOMPARE(*game.read("A.INI"), "loose");
        QCOMPARE(*game.read("b.ini"), "expand");
        QCOMPARE(*game.read("C.INI"), "local");
        QVERIFY(!game.read("D.INI"));
        QVERIFY(!game.contains("../" + QFileInfo(folder.path()).fileName() + "/a.ini"));
    }

    void aDamagedArchiveIsNamedAndTheRestStillServe()
    {
        const QTemporaryDir folder;
        QVERIFY_OK(writeFile(folder.filePath("main.mix"), mixOf({{"A.INI", "whole"}}).chopped(2)));
        QVERIFY_OK(writeFile(folder.filePath("expand.mix"), mixOf({{"B.INI", "b"}})));
        const GameFolder game(folder.path());
        QCOMPARE(game.notes().size(), 1);
        QVERIFY(game.notes().first().startsWith("MAIN.MIX"));
        QCOMPARE(*game.read("B.INI"), "b");
    }

    void aMissionOpensOutOfAnArchiveWithTheGamesRulesAndTexts()
    {
        const QTemporaryDir folder;
        const QByteArray general = mixOf({{"SCG01EA.INI", m_mission},
                                          {"SCU12EB.INI", m_mission},
                                          {"MISSION.INI", "[SCG01EA.INI]\n1=Old\n"}});
        QVERIFY_OK(writeFile(folder.filePath("MAIN.MIX"), mixOf({{"GENERAL.MIX", general}})));
        QVERIFY_OK(writeFile(folder.filePath("EXPAND2.MIX"),
                             mixOf({{"RULES.INI", "[2TNK]\nStrength=123\n"},
                                    {"TUTORIAL.INI", "[Tutorial]\n5=Hello\n"},
                                    {"MISSION.INI", "[SCG01EA.INI]\n1=New\n"}})));
        const GameFolder game(folder.path());
        const auto missions = game.missions();
        QCOMPARE(missions.size(), 2U);
        QCOMPARE(missions.back().fileName, "SCU12EB.INI");
        QCOMPARE(missions.back().title, "Packed");

        const auto project = openProject(game.pathOf("SCG01EA.INI"), {folder.path()});
        QVERIFY_OK(project);
        QCOMPARE(project->scenario.name.bytes, "Packed");
        QCOMPARE(project->rules->findType({"2TNK"})->strength, 123);
        QCOMPARE(project->rules->messages.at(5).bytes, "Hello");
        QCOMPARE(project->rules->briefing.value().bytes, "New");

        const auto alone = openProject(folder.filePath("MAIN.MIX/scg01ea.ini"));
        QVERIFY_OK(alone);
        QCOMPARE(alone->rules->briefing.value().bytes, "Old");
        QVERIFY(!openProject(folder.filePath("MAIN.MIX/scg02ea.ini")));
    }

    void installingKeepsEveryFileThatSortieDidNotWrite()
    {
        const QTemporaryDir folder;
        const auto contents = [&](const char* name) {
            return test::contentsOf(folder.filePath(name));
        };
        QVERIFY_OK(writeFile(folder.filePath("mine.ini"), m_mission));
        QVERIFY_OK(writeFile(folder.filePath("scg01ea.ini"), "first"));
        Project project = *openProject(folder.filePath("mine.ini"));

        const auto once = installInGame(project, folder.path(), "SCG01EA.INI");
        QVERIFY_OK(once);
        QCOMPARE(once->backups, QStringList("scg01ea.ini.bak"));
        QVERIFY(contents("scg01ea.ini").contains("Name=Packed"));

        project.scenario.name = {"Changed"};
        const auto again = installInGame(project, folder.path(), "SCG01EA.INI");
        QCOMPARE(again->backups, QStringList());
        QVERIFY(contents("scg01ea.ini").contains("Name=Changed"));

        QVERIFY_OK(writeFile(folder.filePath("scg01ea.ini"), "second"));
        QVERIFY_OK(installInGame(project, folder.path(), "SCG01EA.INI"));
        QCOMPARE(contents("scg01ea.ini.bak"), "first");
        QCOMPARE(contents("scg01ea.ini.2.bak"), "second");

        QVERIFY(!installInGame(project, folder.path(), "../SCG01EA.INI"));
        QVERIFY(!installInGame(project, folder.path(), "MAIN.MIX"));
    }

    void installingOverTheScenariosOwnFileKeepsItsComments()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("SCG01EA.INI");
        QVERIFY_OK(writeFile(path, "; mine\n" + m_mission));
        const auto installed = installInGame(*openProject(path), folder.path(), "scg01ea.ini");
        QVERIFY_OK(installed);
        QVERIFY(installed->isOwnFile);
        QCOMPARE(test::contentsOf(path), "; mine\n" + m_mission);
    }

    void realArchivesGiveRulesAndMissions()
    {
        REQUIRE_SHARED_FILES();
        const GameFolder game(test::sharedPath("corpus/red-alert/binary"));
        QCOMPARE(game.notes(), QStringList());
        QVERIFY(game.read("AFTRMATH.INI")->contains("[CTNK]"));
        QVERIFY(!game.missions().empty());
        for (const GameMission& mission : game.missions())
            QVERIFY_OK(openProject(game.pathOf(mission.fileName)));
    }
};

SORTIE_SUITE(GameFolderTest)
#include "game_folder_test.moc"
