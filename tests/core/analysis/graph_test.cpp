#include "core/graph_layout/graph_layout.h"
#include "core/project/project.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/rules/vocabulary/scan_words.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/suite.h"

namespace {

using namespace sortie;
using namespace sortie::test;

Graph graphOfScenario(const Scenario& scenario)
{
    return graphOf({scenario, *rulesFor(scenario)});
}

QStringList arrowsOf(const Graph& graph)
{
    const QStringList signs{" > ", " clears ", " destroys ", " ? "};
    QStringList arrows;
    for (const GraphEdge& edge : graph.edges)
        arrows << graph.nodes[edge.from].title + signs[static_cast<int>(edge.kind)]
                      + graph.nodes[edge.to].title;
    arrows.sort();
    return arrows;
}

/// A raid whose death wins, a clock that loses, and a trigger that calls the win off.
Scenario raidMission()
{
    return scenarioOf("[TeamTypes]\nraid=2,0,7,0,0,-1,1,1,E1:2,1,12:4\n[Trigs]\n"
                      "go=0,1,0,1,13,-1,1,0,-1,0,7,0,-1,-1,27,-1,-1,10\n"
                      "dead=1,1,0,0,7,-1,0,27,-1,9,28,-1,-1,5,28,-1,-1,9\n"
                      "win=0,1,0,0,27,-1,5,0,-1,0,2,-1,-1,2,0,-1,-1,-1\n"
                      "late=0,1,0,1,14,-1,0,0,-1,0,1,-1,-1,2,12,-1,2,-1\n");
}

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void edgesRunFromCauseToEffect()
    {
        // Nothing of global 9: it is only in slots that are switched off.
        QCOMPARE(arrowsOf(graphOfScenario(raidMission())),
                 (QStringList{"Timer ? late", "dead > global 5", "global 5 ? win", "go > Timer",
                              "go > raid", "late > Defeat", "late destroys win", "raid > global 4",
                              "raid ? dead", "win > Victory"}));
    }

    void aWinForNoHouseIsADefeat()
    {
        Scenario scenario = blankScenario(redAlertRuleset(), 16, 16);
        EventTrigger logic;
        logic.actions[0] = {EventAction::Win, {Argument()}};
        scenario.triggers.add({{}, {"end"}, logic});
        QCOMPARE(arrowsOf(graphOfScenario(scenario)), QStringList{"end > Defeat"});
    }

    void victoryKeepsOnlyWhatHelps()
    {
        Scenario scenario = raidMission();
        QCOMPARE(arrowsOf(leadingToVictory(graphOfScenario(scenario))),
                 (QStringList{"dead > global 5", "global 5 ? win", "go > raid", "raid ? dead",
                              "win > Victory"}));
        scenario.triggers.edit(scenario.triggers.atPosition(2).id).enabled = false;
        QVERIFY(leadingToVictory(graphOfScenario(scenario)).nodes.empty());
    }

    void aSelectionKeepsItsCausesAndEffects()
    {
        const Scenario scenario = raidMission();
        QCOMPARE(arrowsOf(connectedTo(graphOfScenario(scenario), {VariableId{4}})),
                 (QStringList{"go > raid", "raid > global 4"}));
    }

    void everyKindOfTriggerTakesPart()
    {
        Scenario scenario = blankScenario(ownGameRuleset(), 16, 16);
        const VariableId keys = scenario.variables.add({{}, {"keys"}});
        const Clause hasKey{RegionCondition::Compare, {keys, Number{}, Number{1}}};
        const DialogueId talk = scenario.dialogues.add(
            {{}, {"talk"}, {{.actions = {{RegionAction::Give, {keys, Number{1}}}}}}});
        RegionTrigger near;
        near.actions(Stage::Leave) = {{RegionAction::StartDialogue, {talk}}};
        const Clauses counted{
            {ScanAction::SetDeaths, {HouseId{0}, TypeName{"tick"}, Number{8}, Number{1}}}};
        const Clauses counting{
            {ScanCondition::Deaths, {HouseId{0}, TypeName{"tick"}, Number{0}, Number{3}}}};
        scenario.triggers.add({{}, {"near"}, near});
        scenario.triggers.add(
            {{},
             {"door"},
             TileTriggerData{.conditions = {hasKey}, .actions = {{RegionAction::WinGame}}}});
        scenario.triggers.add({{}, {"count"}, ScanTrigger{.actions = counted}});
        scenario.triggers.add(
            {{}, {"end"}, ScanTrigger{.conditions = counting, .actions = {{ScanAction::Defeat}}}});
        QCOMPARE(arrowsOf(graphOfScenario(scenario)),
                 (QStringList{"Deaths of tick ? end", "count > Deaths of tick", "door > Victory",
                              "end > Defeat", "keys ? door", "near > talk", "talk > keys"}));
    }

    void namesNeverReachGraphviz()
    {
        Scenario scenario = raidMission();
        const auto plain = layOut(graphOfScenario(scenario), 900);
        scenario.triggers.edit(scenario.triggers.atPosition(0).id).name = {"<b>\"}; \\N -> {"};
        const Graph graph = graphOfScenario(scenario);
        const auto odd = layOut(graph, 900);
        QVERIFY_OK(odd);
        QCOMPARE(odd->nodes, plain->nodes);
        for (const GraphEdge& edge : graph.edges)
            QVERIFY(odd->nodes[edge.from].right() < odd->nodes[edge.to].left());
    }

    void realMapsAreLaidOutWithoutOverlaps()
    {
        REQUIRE_SHARED_FILES();
        const QStringList paths =
            sharedFiles("corpus/red-alert/missions") + sharedFiles("corpus/starcraft/maps");
        for (const QString& path : paths) {
            const auto project = openProject(path);
            QVERIFY_OK(project);
            const Graph graph = graphOf({project->scenario, *project->rules});
            QVERIFY2(!path.contains("westwood/scg") || !leadingToVictory(graph).nodes.empty(),
                     qPrintable(path));
            const auto layout = layOut(graph, 900);
            QVERIFY_OK(layout);
            for (auto box = layout->nodes.begin(); box != layout->nodes.end(); ++box)
                QVERIFY2(std::none_of(layout->nodes.begin(), box,
                                      [&](const QRectF& other) { return other.intersects(*box); }),
                         qPrintable(path));
            for (size_t edge = 0; edge < graph.edges.size(); ++edge) {
                const QRectF head = layout->nodes[graph.edges[edge].to].adjusted(-3, -3, 3, 3);
                QVERIFY2(layout->edges[edge].empty() || head.contains(layout->edges[edge].back()),
                         qPrintable(path));
            }
        }
    }
};

} // namespace

SORTIE_SUITE(GraphTest)
#include "graph_test.moc"
