#include "core/analysis/diff/diff.h"
#include "core/analysis/graph/graph.h"
#include "core/play/history.h"
#include "core/project/project.h"
#include "core/rules/vocabulary/scan_words.h"
#include "tests/support/starcraft/scan_run.h"
#include "tests/support/suite.h"

using namespace sortie;

/// The tools that all games share, on StarCraft maps.
class ScanToolsTest : public QObject {
    Q_OBJECT

    static Project defenceMap()
    {
        return *openProject(test::sourcePath("resources/samples/hold-the-pass.sortie.yaml"));
    }

private slots:
    void theDefenceMapIsLostWithoutOrders()
    {
        QCOMPARE(test::ScanRun(defenceMap().scenario).through(600).session.outcome(),
                 Outcome::Lost);
    }

    void theGraphFollowsSwitchesAndCountersToTheVictory()
    {
        const Project map = defenceMap();
        QStringList titles;
        for (const GraphNode& node :
             leadingToVictory(graphOf(Sentences(map.scenario, *map.rules))).nodes)
            titles.append(node.title);
        for (const char* title : {"Held", "Last wave", "Wave 3", "Deaths of Flag", "Wave 1"})
            QVERIFY2(titles.contains(title), title);
        QVERIFY(!titles.contains("Hyper trigger"));
    }

    void theDiffOfARealMapNamesOnlyTheEdit()
    {
        REQUIRE_SHARED_FILES();
        const Project map =
            *openProject(test::sharedPath("corpus/starcraft/maps/scmx-imploded.scm"));
        Scenario edited = map.scenario;
        std::get<ScanTrigger>(edited.triggers.edit({2}).body).conditions[0].arguments[1] =
            Number{90};
        const auto differences =
            differencesBetween(Sentences(map.scenario, *map.rules), Sentences(edited, *map.rules));
        QCOMPARE(differences.size(), 1U);
        QVERIFY(differences[0].element == ElementRef(TriggerId{2}));
        QVERIFY2(differences[0].detail.contains("1:30"), qPrintable(differences[0].text()));
    }

    void aRealMapIsRewoundIntoTheMiddleOfItsWaits()
    {
        REQUIRE_SHARED_FILES();
        const Project map =
            *openProject(test::sharedPath("corpus/starcraft/maps/cw-mercenaries-ii.scx"));
        History history(Session(map.scenario, map.rules));
        history.seek(900);
        history.seek(77);
        test::ScanRun straight(map.scenario);
        QVERIFY(straight.through(76).scan().players[0].wait);
        QCOMPARE(history.session().state().scan().players[0].wait, straight.scan().players[0].wait);
        history.seek(1000);
        QVERIFY(std::ranges::equal(history.traceSoFar(), straight.through(999).trace));
    }
};

SORTIE_SUITE(ScanToolsTest)
#include "scan_tools_test.moc"
