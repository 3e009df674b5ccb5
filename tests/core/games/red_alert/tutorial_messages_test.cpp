#include "core/project/check_project.h"
#include "core/project/files.h"
#include "core/project/project.h"
#include "tests/core/games/red_alert/missions.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class TutorialMessagesTest : public QObject {
    Q_OBJECT

    static Project saying(const QByteArray& words)
    {
        Scenario scenario =
            scenarioOf("[Trigs]\nsay=0,1,0,0,13,-1,1,0,-1,0,11,-1,-1,150,0,-1,-1,-1\n");
        scenario.messages.put({{150}, {words}});
        return newProject(scenario);
    }

    /// The line of TUTORIAL.INI that the game would show.
    static QByteArray shownBy(const QString& mission)
    {
        const Project project = orAbort(openProject(mission));
        const int number = *messageUseOf(project.scenario).shown.begin();
        return project.gameData->messages.at(number).bytes;
    }

    static Project withObjective(const QByteArray& text, const QByteArray& more = {})
    {
        return newProject(
            fieldWith("objects: [{type: MCV, house: Greece, at: [60, 60], trigger: goal}, "
                      "{type: E1, house: USSR, at: [70, 70]"
                      + more
                      + "}]\n"
                        "triggers: [{name: goal, kind: event, owner: Greece, objective: {task: "
                        "protect, text: "
                      + text + "}}]"));
    }

    /// The same for a mission whose one message is its objective's, by the number in the file.
    static QByteArray announcedBy(const QString& mission)
    {
        const auto match = QRegularExpression(R"(,11,-1,-1,(\d+),)").match(contentsOf(mission));
        return orAbort(openProject(mission)).gameData->messages.at(match.captured(1).toInt()).bytes;
    }

private slots:
    void anExportedMissionThatIsEditedAndSavedKeepsItsMessages()
    {
        const QTemporaryDir folder;
        const QString mission = folder.filePath("a.ini");
        QVERIFY_OK(exportProject(withObjective("Hold on"), mission));
        QVERIFY_OK(exportProject(withObjective("Other"), folder.filePath("b.ini")));
        const QByteArray exported = contentsOf(folder.filePath("TUTORIAL.INI"));

        Project project = orAbort(openProject(mission));
        project.scenario.name = {"Renamed"};
        QVERIFY_OK(saveProject(project, mission));
        QCOMPARE(announcedBy(mission), "Hold on");
        QCOMPARE(contentsOf(folder.filePath("TUTORIAL.INI")), exported);

        project = orAbort(openProject(mission));
        Trigger& goal = project.scenario.triggers.edit(project.scenario.triggers.atPosition(0).id);
        std::get<EventTrigger>(goal.body).objective->text = {"Hold out"};
        QCOMPARE(
            std::ranges::count(checkProject(project), "action.unknown-message", &Problem::rule), 0);
        QVERIFY_OK(saveProject(project, folder.filePath("copy.ini")));
        QCOMPARE(announcedBy(folder.filePath("copy.ini")), "Hold out");
        QCOMPARE(announcedBy(mission), "Hold on");
        QVERIFY_OK(saveProject(project, mission));
        QCOMPARE(announcedBy(mission), "Hold out");
        QCOMPARE(announcedBy(folder.filePath("b.ini")), "Other");
    }

    void savesOfTwoOpenMissionsThatSharedATextKeepEachItsOwn()
    {
        const QTemporaryDir folder;
        const std::array paths{folder.filePath("a.ini"), folder.filePath("b.ini")};
        for (const QString& path : paths)
            QVERIFY_OK(exportProject(saying("Both"), path));
        std::array opened{orAbort(openProject(paths[0])), orAbort(openProject(paths[1]))};
        const Project untouched = opened[0];
        for (const QByteArray round : {"1", "2"}) {
            for (const int which : {0, 1}) {
                opened.at(which).scenario.messages.edit({150}).text = {round + "ab"[which]};
                QVERIFY_OK(saveProject(opened.at(which), paths.at(which)));
            }
            QCOMPARE(shownBy(paths[0]), round + 'a');
            QCOMPARE(shownBy(paths[1]), round + 'b');
        }
        QVERIFY_OK(saveProject(untouched, paths[0]));
        QCOMPARE(shownBy(paths[0]), "Both");
        QCOMPARE(shownBy(paths[1]), "2b");
        const QTemporaryDir empty;
        QVERIFY(
            hasRule(orAbort(saveProject(untouched, empty.filePath("a.ini"))), "export.tutorial"));
    }

    void savingAnExportedMissionRenewsItsOtherDifficulties()
    {
        const QTemporaryDir folder;
        const QString mission = folder.filePath("a.ini");
        QVERIFY_OK(exportProject(withObjective("One", ", only-on: [hard]"), mission));
        Project project = orAbort(openProject(mission));
        project.scenario.name = {"Renamed"};
        QVERIFY_OK(saveProject(project, mission));
        const QByteArray hard = contentsOf(folder.filePath("hard/a.ini"));
        QVERIFY(hard.contains("Name=Renamed") && hard.contains("USSR,E1")
                && hard.contains(",11,-1,-1,209,"));
        QCOMPARE(announcedBy(mission), "One");
    }

    void anObjectiveExportedAgainReplacesItsLineAndStillMissesTheGames()
    {
        const QTemporaryDir folder;
        for (const char* text : {"One", "One", "Two"})
            QVERIFY(hasRule(orAbort(exportProject(withObjective(text), folder.filePath("a.ini"))),
                            "export.tutorial"));
        QCOMPARE(contentsOf(folder.filePath("TUTORIAL.INI")).count('='), 1);
        QCOMPARE(announcedBy(folder.filePath("a.ini")), "Two");
    }

    void theCopiesForOtherDifficultiesFollowAMissionThatNoLongerVaries()
    {
        const QTemporaryDir folder;
        QVERIFY_OK(
            exportProject(withObjective("One", ", only-on: [hard]"), folder.filePath("a.ini")));
        QVERIFY(!contentsOf(folder.filePath("easy/a.ini")).contains("USSR,E1"));
        QVERIFY_OK(exportProject(withObjective("One"), folder.filePath("a.ini")));
        QVERIFY(contentsOf(folder.filePath("easy/a.ini")).contains("USSR,E1"));
    }

    void whatTheGameDropsOfAnObjectiveIsNamed()
    {
        Project project = withObjective("One");
        QCOMPARE(std::ranges::count(checkProject(project), "object.trigger-lost-on-deploying",
                                    &Problem::rule),
                 1);
        QVERIFY(hasRule(orAbort(changeTarget(project.scenario, *project.rules, "remastered")),
                        "target.lacks"));
    }

    void twoMissionsOfAFolderKeepTheirOwnTexts()
    {
        const QTemporaryDir folder;
        const QString north = folder.filePath("north.ini");
        const QString south = folder.filePath("south.ini");
        QVERIFY_OK(exportProject(saying("Go north"), north));
        QVERIFY(hasRule(orAbort(exportProject(saying("Go south"), south)), "export.message-moved"));
        QVERIFY_OK(exportProject(saying("Go south now"), south));
        QVERIFY_OK(exportProject(saying("Go north now"), north));
        QCOMPARE(shownBy(north), "Go north now");
        QCOMPARE(shownBy(south), "Go south now");
        QCOMPARE(contentsOf(folder.filePath("TUTORIAL.INI")).count('='), 2);
    }

    void aMovedMessageGetsANumberThatTheGameHas()
    {
        const QTemporaryDir folder;
        QVERIFY_OK(exportProject(saying("One"), folder.filePath("a.ini")));
        QVERIFY_OK(exportProject(saying("Two"), folder.filePath("b.ini")));
        QVERIFY(contentsOf(folder.filePath("TUTORIAL.INI")).contains("224=Two"));
    }

    void theGamesTextsAreMissedUntilAnExportAddsThem()
    {
        const QTemporaryDir folder;
        const QTemporaryDir game;
        for (const char* name : {"a.ini", "b.ini", "a.ini"})
            QVERIFY(hasRule(orAbort(exportProject(saying(name), folder.filePath(name))),
                            "export.tutorial"));
        QVERIFY_OK(writeFile(game.filePath("TUTORIAL.INI"), "[Tutorial]\r\n7=Stock\r\n"));
        const Project project = newProject(saying("a.ini").scenario, {game.path()});
        QVERIFY(
            !hasRule(orAbort(exportProject(project, folder.filePath("a.ini"))), "export.tutorial"));
        QVERIFY(contentsOf(folder.filePath("TUTORIAL.INI")).contains("7=Stock"));
        QCOMPARE(shownBy(folder.filePath("b.ini")), "b.ini");
    }

    void aLineThatSomebodyElseWroteStays()
    {
        const QTemporaryDir folder;
        const QByteArray own = "; mine\r\n[Tutorial]\r\n150=Typed by hand\r\n";
        QVERIFY_OK(writeFile(folder.filePath("tutorial.ini"), own));
        QVERIFY_OK(exportProject(saying("New"), folder.filePath("a.ini")));
        QVERIFY(contentsOf(folder.filePath("tutorial.ini")).startsWith(own));
        QCOMPARE(shownBy(folder.filePath("a.ini")), "New");
    }

    void aNumberThatAnotherMissionShowsIsNotTaken()
    {
        const QTemporaryDir folder;
        Project stock = saying("");
        stock.scenario.messages = {};
        QVERIFY_OK(exportProject(stock, folder.filePath("stock.ini")));
        QVERIFY_OK(exportProject(saying("New"), folder.filePath("a.ini")));
        QVERIFY(!contentsOf(folder.filePath("TUTORIAL.INI")).contains("150="));
    }

    void aFileThatCannotTakeTheMessagesStopsTheExport_data()
    {
        QTest::addColumn<QByteArray>("tutorial");
        QTest::addColumn<QString>("cause");
        QByteArray full = "[Tutorial]\r\n";
        for (int number = 1; number <= 225; ++number)
            full += QByteArray::number(number) + "=Taken\r\n";
        QStringEncoder wide(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        QTest::newRow("full") << full << "no number is free";
        QTest::newRow("wide") << QByteArray(wide(u"[Tutorial]\r\n7=Seven\r\n")) << "UTF-16";
        QTest::newRow("returns") << QByteArray("[Tutorial]\r7=Seven\r") << "CR alone";
    }

    void aFileThatCannotTakeTheMessagesStopsTheExport()
    {
        QFETCH(QByteArray, tutorial);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        QVERIFY_OK(writeFile(folder.filePath("TUTORIAL.INI"), tutorial));
        const auto exported = exportProject(saying("New"), folder.filePath("a.ini"));
        QVERIFY(!exported && exported.error().message.contains(cause));
        QCOMPARE(contentsOf(folder.filePath("TUTORIAL.INI")), tutorial);
        QVERIFY(!QFile::exists(folder.filePath("a.ini")));
    }

    void aFileThatCannotBeReadIsNamed()
    {
        const QTemporaryDir folder;
        QVERIFY_OK(exportProject(saying("New"), folder.filePath("a.ini")));
        const auto problems = [&] {
            QStringList messages;
            for (const Diagnostic& found :
                 checkProject(orAbort(openProject(folder.filePath("a.ini"))))) {
                if (found.rule == "file.unread-companion")
                    messages << found.message;
            }
            return messages;
        };
        QCOMPARE(problems(), QStringList());
        QVERIFY_OK(writeFile(folder.filePath("TUTORIAL.INI"), "[Tutorial]\r7=Seven\r"));
        QVERIFY_OK(writeFile(folder.filePath("rules.ini"), "\xFF\xFE["));
        const QStringList found = problems();
        QCOMPARE(found.size(), 2);
        QVERIFY(found.filter("TUTORIAL.INI").value(0).contains("CR alone"));
        QVERIFY(found.filter("RULES.INI").value(0).contains("UTF-16"));
    }
};

SORTIE_SUITE(TutorialMessagesTest)
#include "core/project/publishing.h"
#include "tests/core/world/field.h"
#include "tutorial_messages_test.moc"
