#include "core/play/script_player.h"
#include "core/play/trace_text.h"
#include "core/project/project.h"
#include "core/world/commands.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

namespace {

QString traceOfPlaying(const Scenario& scenario, int frames, const Script& script = {})
{
    Session session(scenario, rulesFor(scenario));
    Trace trace;
    playScript(session, script, frames, &trace);
    return traceLines(trace, scenario, session.rules());
}

/// What a file says is what it plays.
class RedAlertPlayTest : public QObject {
    Q_OBJECT

private slots:
    void westwoodsMissionsPlayTheSameAfterAnExport()
    {
        REQUIRE_SHARED_FILES();
        constexpr int frames = 1800;
        const QTemporaryDir folder;
        const QString exported = folder.filePath("export.ini");
        qsizetype lines = 0;
        for (const QString& path : sharedFiles("corpus/red-alert/missions/westwood", {"sc*"})) {
            const auto original = openProject(path);
            QVERIFY_OK(original);
            QVERIFY_OK(exportProject(*original, exported));
            const auto again = openProject(exported);
            QVERIFY_OK(again);
            const QString trace = traceOfPlaying(original->scenario, frames);
            QVERIFY2(traceOfPlaying(again->scenario, frames) == trace, qPrintable(path));
            lines += trace.count('\n');
        }
        QVERIFY(lines > 1000);
    }

    void aShipCarriesItsTriggerThroughASave()
    {
        const Scenario scenario = scenarioOf("[SHIPS]\n0=Greece,DD,256,8256,0,Guard,sunk\n[Trigs]\n"
                                             "sunk=0,1,0,0,7,-1,0,0,-1,0,2,-1,-1,1,0,-1,-1,-1\n");
        const Script sinking{{5, commands::Destroy{Cell{64, 64}}}};
        QCOMPARE(traceOfPlaying(readMission(saveMission(scenario).bytes).scenario, 99, sinking),
                 "5\tfire\tsunk\t1\t2\tok\n32\tlose\n");
    }

    void theTechLevelDecidesWhatCanBeBuilt()
    {
        const auto offersRadar = [](const QByteArray& level) {
            const Scenario scenario =
                scenarioOf("[Greece]\nTechLevel=" + level
                           + "\n[UNITS]\n0=Greece,JEEP,256,8255,0,Guard,None\n"
                             "[STRUCTURES]\n0=Greece,FACT,256,8256,0,None\n"
                             "1=Greece,PROC,256,8260,0,None\n");
            Session session(scenario, rulesFor(scenario));
            session.step();
            return std::ranges::count(buildableTypes(session.world(), {1}),
                                      session.rules().findType({"DOME"}))
                   > 0;
        };
        QVERIFY(offersRadar("10"));
        QVERIFY(!offersRadar("1"));
    }
};

} // namespace

SORTIE_SUITE(RedAlertPlayTest)
#include "red_alert_play_test.moc"
