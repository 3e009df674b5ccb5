#include "core/analysis/diff/diff.h"
#include "core/edit/adjusting.h"
#include "core/edit/clip.h"
#include "core/edit/moving_map.h"
#include "core/edit/replacing.h"
#include "core/edit/scatter.h"
#include "core/games/red_alert/joins/crossings.h"
#include "core/games/red_alert/joins/piece_names.h"
#include "core/world/placement.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/core/play/plays.h"
#include "tests/core/world/field.h"

using namespace sortie;
using namespace sortie::test;

class WholeMissionTest : public QObject {
    Q_OBJECT

    static constexpr HouseId ussr{2};
    static constexpr HouseId ukraine{4};
    const Rules& m_rules = *stockRules(redAlertRuleset());

    static Scenario siege()
    {
        return fieldWith(R"(
houses: [{house: Greece, allies: [Neutral]}, {house: USSR, credits: 900, allies: [BadGuy]}, {house: BadGuy, allies: [USSR]}]
messages: {200: The tanks are coming.}
waypoints: [{number: 1, at: [60, 60]}, {number: 2, at: [70, 70]}]
base: {house: USSR, buildings: [{type: POWR, at: [61, 61]}]}
teams: [{name: tanks, house: USSR, origin: 1, members: [3TNK x4], script: [{move: 1}, {move-to-cell: [50, 50]}, {guard: 2m}]}]
triggers:
  - {name: go, kind: event, owner: USSR, when: {elapsed: 4m}, do: [{all-hunt: USSR}, {show-text: 200}], cells: [[62, 60]]}
objects:
  - {type: 3TNK, house: USSR, at: [60, 58]}
  - {type: 3TNK, house: USSR, at: [61, 58]}
  - {type: POWR, house: USSR, at: [61, 61], trigger: go}
)");
    }

    [[nodiscard]] std::vector<Difference> between(const Scenario& before,
                                                  const Scenario& after) const
    {
        return differencesBetween({before, m_rules}, {after, m_rules});
    }

    void draw(TileGrid& tiles, const TerrainLine& line) const
    {
        applyLine(tiles, m_rules, orAbort(planLine(m_rules, 0, tiles, line)));
    }

    /// The first step that is accepted.
    static std::optional<Cell> moveSomewhere(Scenario& scenario, const Rules& rules)
    {
        for (const Cell step : {Cell{3, 2}, {-3, -2}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            if (moveMap(scenario, rules, step.x, step.y))
                return step;
        }
        return std::nullopt;
    }

private slots:
    void aReplacedHouseLeavesNothingBehind()
    {
        Scenario scenario = siege();
        replaceHouse(scenario, m_rules, ussr, ukraine);
        QVERIFY(findUses(scenario, ussr).empty());
        QCOMPARE(findUses(scenario, ukraine), findUses(siege(), ussr));
        QCOMPARE(scenario.house(ukraine).credits, 900);
        QCOMPARE(scenario.house({9}).allies, std::vector{ukraine});
        QCOMPARE(scenario.base.house, ukraine);
    }

    void aMovedMapTakesAllThatNamesACell()
    {
        Scenario scenario = siege();
        QVERIFY_OK(moveMap(scenario, m_rules, 5, -3));
        QCOMPARE(scenario.waypoints[{1}].cell, (Cell{65, 57}));
        QCOMPARE(scenario.base.buildings[0].cell, (Cell{66, 58}));
        QCOMPARE(scenario.triggers[{0}].as<EventTrigger>()->cells[0], (Cell{67, 57}));
        QCOMPARE(*scenario.teams[{0}].script[1].get<Cell>(), (Cell{55, 47}));
        QVERIFY(!moveMap(scenario, m_rules, 60, 0));
        QVERIFY_OK(moveMap(scenario, m_rules, -5, 3));
        QCOMPARE(scenario, siege());
    }

    void cutAndPasteTakesWaypointsAndTheBasePlan()
    {
        Scenario scenario = siege();
        const Clip clip = clipArea(scenario, {}, {58, 56, 8, 8});
        clearArea(scenario, {}, clip.area);
        pasteClip(scenario, m_rules, clip, {}, {38, 56});
        QCOMPARE(scenario.waypoints[{1}].cell, (Cell{40, 60}));
        QCOMPARE(scenario.waypoints.size(), 2);
        QCOMPARE(scenario.base.buildings, (std::vector<PlannedBuilding>{{{"POWR"}, {41, 61}}}));
    }

    void typesWaypointsAndTextsAreReplaced()
    {
        Scenario scenario = siege();
        QVERIFY(!replaceUses(scenario, m_rules, TypeName{"3TNK"}, TypeName{"E1"}));
        QVERIFY_OK(replaceUses(scenario, m_rules, TypeName{"3TNK"}, TypeName{"4TNK"}));
        QVERIFY_OK(replaceUses(scenario, m_rules, WaypointId{1}, WaypointId{2}));
        QVERIFY_OK(replaceUses(scenario, m_rules, Text{"TANKS"}, Text{"bears"}));
        QCOMPARE(findUses(scenario, TypeName{"4TNK"}).size(), 3U);
        QCOMPARE(scenario.teams[{0}].origin, WaypointId{2});
        QCOMPARE(scenario.messages[{200}].text.bytes, "The bears are coming.");
        QVERIFY(!replaceUses(scenario, m_rules, Text{"are"}, Text{";"}));
    }

    void sumsAreDoneOnEverySelectedRow()
    {
        Scenario scenario = siege();
        const std::vector<ElementRef> rows{TriggerId{0}, TeamId{0}};
        adjustTimes(scenario, rows, orAbort(readTimeAdjustment("+2:00")));
        adjustTimes(scenario, rows, orAbort(readTimeAdjustment("×0.75")));
        adjustCounts(scenario, rows, orAbort(readCountAdjustment("x1,5")));
        QCOMPARE(scenario.triggers[{0}].as<EventTrigger>()->events[0].number(), 45);
        QCOMPARE(scenario.teams[{0}].script[2].number(), 30);
        QCOMPARE(scenario.teams[{0}].members[0].count, 6);
        QVERIFY(!readTimeAdjustment("2:00") && !readTimeAdjustment("/0"));
    }

    void likeChangesAreGroupedAndEachCanBeRevertedAlone()
    {
        Scenario edited = siege();
        replaceHouse(edited, m_rules, ussr, ukraine);
        edited.objects.edit({0}).health = 128;
        edited.waypoints.remove({2});
        edited.objects.add({.type = {"T01"}, .position = centreOf({40, 40})});
        edited.floors.edit({}).layers.edit(overlayLayer).tiles.set({45, 45}, {5});
        editLogic(edited, {0}).cells.push_back({63, 60});
        const std::vector<Difference> all = between(siege(), edited);
        const std::vector<DifferenceGroup> groups = groupsOf(all, "objects ukraine");
        QCOMPARE(groups.size(), 1U);
        QCOMPARE(groups[0].heading, "3 objects went to Ukraine");
        for (const Difference& difference : all) {
            Scenario reverted = edited;
            difference.revert(reverted, m_rules);
            const std::vector<Difference> left = between(siege(), reverted);
            QVERIFY2(left.size() == all.size() - 1
                         && std::ranges::count(left, difference.text(), &Difference::text) == 0,
                     qPrintable(difference.text()));
        }
    }

    void aScatteredWoodIsMixedAndKeepsOffRoadsAndOre()
    {
        Scenario scenario = fieldWith("");
        draw(scenario.floors.edit({}).layers.edit(terrainLayer).tiles,
             {LineKind::Road, {{40, 60}, {80, 60}}});
        layOreField(scenario, m_rules, {60, 68}, 4, Deposit::Mixed, 1);
        const Scattering wood{{{"T01"}, {"T05"}, {"TC01"}}, 30, 1};
        scatterObjects(scenario, m_rules, {}, wood, discAround({60, 60}, 12));
        const Scenario once = scenario;
        scatterObjects(scenario, m_rules, {}, wood, discAround({60, 60}, 12));
        QCOMPARE(scenario, once);
        std::set<TypeName> species;
        for (const PlacedObject& tree : scenario.objects) {
            species.insert(tree.type);
            for (const Cell cell : footprintAt(*m_rules.findType(tree.type), tree.cell())) {
                for (const Layer& layer : scenario.firstFloor().layers)
                    QVERIFY(m_rules.landOf(layer.tiles.at(cell), 0) == Land::Clear);
            }
            QVERIFY(!objectionTo(tree, scenario, m_rules));
        }
        QCOMPARE(species.size(), 3U);
        QVERIFY(scenario.objects.size() > 50 && scenario.objects.size() < 140);
        QVERIFY(raggedDiscAround({60, 60}, 6, 1) != raggedDiscAround({60, 60}, 6, 2));
    }

    void aRoadAcrossARiverGetsACrossing_data()
    {
        QTest::addColumn<bool>("runsEast");
        QTest::addColumn<int>("slant");
        QTest::addColumn<QString>("piece");
        QTest::newRow("southward river") << false << 0 << "FORD1";
        QTest::newRow("eastward river") << true << 0 << "FORD2";
        QTest::newRow("to the north-east") << true << 16 << "BRIDGE1";
        QTest::newRow("to the south-east") << true << -16 << "BRIDGE2";
    }

    void aRoadAcrossARiverGetsACrossing()
    {
        QFETCH(const bool, runsEast);
        QFETCH(const int, slant);
        QFETCH(const QString, piece);
        const auto at = [&](int along, int across) {
            return runsEast ? Cell{along, across} : Cell{across, along};
        };
        for (int place = 56; place < 66; ++place) {
            TileGrid tiles(128, 128);
            draw(tiles, {LineKind::River, {at(28, 60), at(60, 62), at(100, 59)}});
            const auto laid =
                planLine(m_rules, 0, tiles,
                         {LineKind::Road, {at(place - slant, 77), at(place + slant, 45)}});
            QVERIFY_OK(laid);
            applyLine(tiles, m_rules, *laid);
            QCOMPARE(std::ranges::count(laid->pieces, piece,
                                        [](const PlacedPiece& each) { return each.set->key; }),
                     1);
            const auto reached = [&](bool mayCross) {
                const Cells cells = floodFrom(at(40, 80), {34, 34, 58, 58}, [&](Cell cell) {
                    const Land land = m_rules.landOf(tiles.at(cell), 0);
                    const auto there = pieceAt(m_rules, tiles, cell);
                    const bool isCrossing =
                        there
                        && (there->set->category == "Ford" || there->set->category == "Bridge");
                    return !isWet(land) && land != Land::Rock && (mayCross || !isCrossing);
                });
                return std::ranges::count(cells, at(40, 40)) > 0;
            };
            QVERIFY(reached(true) && !reached(false));
        }
    }

    void piecesHaveNames()
    {
        QCOMPARE(pieceName(m_rules, *m_rules.findTileSet(u"SH04")).whole(),
                 "Shore 4, water to the south");
        QCOMPARE(pieceName(m_rules, *m_rules.findTileSet(u"SH09")).shape, "water to the south");
        QCOMPARE(pieceName(m_rules, *m_rules.findTileSet(u"S07")).shape, "end");
        QCOMPARE(pieceName(m_rules, *m_rules.findTileSet(u"D19")).whole(), "Road 19, crossing");
    }

    void everyMissionSurvivesSwappingTwiceAndMovingBack()
    {
        REQUIRE_SHARED_FILES();
        int moved = 0;
        const QStringList paths = sharedFiles("corpus/red-alert/missions");
        for (const QString& path : paths) {
            const Project project = orAbort(openProject(path));
            const Rules& rules = *project.rules;
            const auto savesAsItWas = [&](const Scenario& scenario) {
                return orAbort(saveRedAlert(scenario, rules, *project.source, path)).bytes
                       == project.source->bytes;
            };
            Scenario scenario = project.scenario;
            const HouseId player = scenario.settings.player;
            const HouseId enemy = mainEnemyOf(scenario);
            swapHouses(scenario, rules, player, enemy);
            QVERIFY2(scenario != project.scenario, qPrintable(path));
            swapHouses(scenario, rules, player, enemy);
            QVERIFY2(savesAsItWas(scenario), qPrintable(path));
            if (const std::optional<Cell> step = moveSomewhere(scenario, rules)) {
                QVERIFY_OK(moveMap(scenario, rules, -step->x, -step->y));
                QVERIFY2(savesAsItWas(scenario), qPrintable(path));
                ++moved;
            }
        }
        qInfo("%d of %d missions have room to move", moved, static_cast<int>(paths.size()));
        QVERIFY(moved > paths.size() / 2);
    }

    void aMovedMissionFiresOnTheSameFrames()
    {
        REQUIRE_SHARED_FILES();
        int moved = 0;
        QStringList differing;
        for (const auto& row : sharedTable("oracle/index.tsv")) {
            const auto project = row["file"] == "-"
                                     ? Error{}
                                     : openProject(sharedPath("corpus/red-alert/" + row["file"]));
            Scenario scenario = project ? project->scenario : Scenario();
            if (!project || !moveSomewhere(scenario, *project->rules))
                continue;
            const auto firings = [&](const Scenario& played, std::uint64_t seed = 1) {
                Session session(played, project->rules, {.seed = seed});
                Trace trace;
                playScript(session, {}, row["exact_before_frame"].toInt(), &trace);
                return traceLines(trace, played, *project->rules).split('\n').filter("\tfire\t");
            };
            ++moved;
            const QStringList before = firings(project->scenario);
            const QStringList after = firings(scenario);
            if (after == before)
                continue;
            // As in the game, ore grows by the grid's columns. So a move sideways is a new throw
            // of its dice, and may change a firing that another seed changes too.
            const auto partsAt = [&](const QStringList& other) {
                return std::ranges::mismatch(before, other).in1 - before.begin();
            };
            qInfo("%s fires otherwise once moved", qPrintable(row["name"]));
            const QStringList reseeded = firings(project->scenario, 2);
            if (reseeded == before || partsAt(after) < partsAt(reseeded))
                differing << row["name"];
        }
        QVERIFY(moved > 0);
        QVERIFY2(differing.isEmpty(), qPrintable(differing.join(' ')));
    }
};

SORTIE_SUITE(WholeMissionTest)
#include "whole_mission_test.moc"
