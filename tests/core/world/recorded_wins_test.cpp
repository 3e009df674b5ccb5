#include "core/play/script_player.h"
#include "core/project/script_file.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

class RecordedWinsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayersOrdersWin_data()
    {
        QTest::addColumn<QString>("mission");
        QTest::newRow("first Allied") << "scg01ea";
        QTest::newRow("first Soviet") << "scu01ea";
    }

    void aPlayersOrdersWin()
    {
        REQUIRE_SHARED_FILES();
        QFETCH(QString, mission);
        const auto project =
            openProject(sharedPath("corpus/red-alert/missions/westwood/" + mission + ".ini"));
        QVERIFY_OK(project);
        const auto script =
            readScriptFile(sourcePath("tests/data/wins/" + mission + ".input"), *project);
        QVERIFY_OK(script);
        QVERIFY(std::ranges::none_of(*script, isDirectorCommand, &TimedCommand::command));

        Session session(project->scenario, project->rules);
        playScript(session, *script, 27'000);
        QVERIFY(session.outcome() == Outcome::Won);
    }
};

SORTIE_SUITE(RecordedWinsTest)
#include "recorded_wins_test.moc"
