#include "core/edit/floors.h"
#include "core/edit/names.h"
#include "core/edit/terrain_brush.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/play/trace_text.h"
#include "core/rules/own_definitions.h"
#include "core/triggers/story/story.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace sortie;
using namespace sortie::test;

namespace {

constexpr auto greeting = R"(dialogues:
- name: hello
  lines: [{text: "You have {n} {things}.", do: [{give: {item: n, amount: 3}}, {sound: bell}, {music: waltz}]}]
)";

QString linesOf(const OwnPlay& play)
{
    return traceLines(play.trace, play.session.scenario(), play.session.rules());
}

/// Tile N has terrain 2 where N has a bit set, and otherwise `plain`.
Scenario withTerrainSet(TerrainSet::Matches matches, int plain)
{
    Scenario scenario = ownGame({});
    TerrainSet set{{"set"}, matches, {{{"grass"}}, {{"water"}}}};
    for (int tile = 0; tile < 16; ++tile) {
        for (size_t bit = 0; bit < 4; ++bit)
            set.tiles[tile][2 * bit + (set.uses(0) ? 0 : 1)] = (tile >> bit & 1) != 0 ? 2 : plain;
    }
    scenario.definitions.sheets.push_back({.name = {"land"}, .count = 16, .terrainSets = {set}});
    scenario.floors.edit({}).layers.edit({}).tiles = TileGrid(24, 12, {firstSheetSet, 0});
    return scenario;
}

QList<int> indicesIn(const Scenario& scenario, CellRect cells)
{
    QList<int> indices;
    cells.forEachCell(
        [&](Cell cell) { indices << scenario.firstFloor().layers[{}].tiles.at(cell).index; });
    return indices;
}

} // namespace

class CharactersTest : public QObject {
    Q_OBJECT

private slots:
    void aDialogueFollowsItsObject()
    {
        OwnPlay play(greeting,
                     "{type: villager, name: ann, house: Blue, at: [5, 1], dialogue: hello}");
        QVERIFY(play.send("move ann 9,6") && play.send("talk ann"));
        play.run(400);
        QVERIFY(play.session.state().story().prompt());
        const Cell hero = play.hero().cell();
        QVERIFY(hero.x > 5);
        QVERIFY(linesOf(play).contains("line\tYou have 3 {things}."));
        QVERIFY(linesOf(play).contains("sound\tbell") && linesOf(play).contains("music\twaltz"));
    }

    void aHostileSpeakerIsReported()
    {
        const auto isReported = [](const QByteArray& house) {
            const Scenario scenario = ownGame(
                greeting, "{type: villager, at: [5, 1], dialogue: hello, house: " + house + '}');
            const Problems found = checkScenario(scenario, *rulesFor(scenario));
            return std::ranges::count(found, "dialogue.hostile", &Problem::rule) == 1;
        };
        QVERIFY(isReported("Gold") && !isReported("Blue"));
    }

    void aTreeCanSpeakToo()
    {
        OwnPlay play(greeting, "{type: tree, name: oak, at: [5, 1], dialogue: hello}");
        play.walk(5, 1);
        QCOMPARE(play.hero().cell(), (Cell{4, 1}));
        QCOMPARE(play.value("n"), 3);
    }

    void theWorldCanWaitForADialogue()
    {
        Scenario scenario =
            ownGame(greeting
                        + QByteArray("triggers:\n- {name: talk, kind: region, when: {time-is-up: "
                                     "1s}, do: [{start-dialogue: hello}]}\n"
                                     "- {name: late, kind: region, when: {time-is-up: 3s}, do: "
                                     "[{say: '{n} left'}]}"),
                    "{type: villager, name: ann, house: Blue, at: [2, 5]}");
        for (const bool pauses : {false, true}) {
            scenario.definitions.pausesForPrompts = pauses;
            OwnPlay play(scenario);
            QVERIFY(play.send("move ann 22,5"));
            play.run(20);
            const Point stood = play.entity("ann").position;
            play.run(100);
            QCOMPARE(play.entity("ann").position == stood, pauses);
            QVERIFY(play.send("continue"));
            play.run(25);
            QCOMPARE(play.fired().contains("late"), !pauses);
            play.run(10);
            QVERIFY(play.said().contains("3 left"));
        }
    }

    void textsFollowTheNameOfAVariable()
    {
        Scenario scenario = ownGame(greeting);
        QVERIFY_OK(rename(scenario,
                          std::ranges::find(scenario.variables, Text{"n"}, &Variable::name)->id,
                          "coins"));
        QCOMPARE(scenario.dialogues.atPosition(0).lines[0].text.bytes,
                 "You have {coins} {things}.");
    }

    void aBridgeCarriesAndARoofStopsNobody()
    {
        Scenario scenario = ownGame({});
        scenario.definitions.sheets.push_back(
            {.name = {"art"}, .count = 3, .solid = {0}, .walkable = {1}});
        const LayerId upper = orAbort(addLayer(scenario, {}));
        const auto landWith = [&](std::uint16_t low, std::uint16_t high, bool above) {
            Floor floor = scenario.firstFloor();
            floor.layers.edit({}).tiles.set({}, {firstSheetSet, low});
            floor.layers.edit(upper).tiles.set({}, {firstSheetSet, high});
            setAbove(floor, upper, above);
            return layeredLandAt(*rulesFor(scenario), floor, {});
        };
        QCOMPARE(landWith(0, 2, false), Land::Rock);
        QCOMPARE(landWith(0, 1, false), Land::Clear);
        QCOMPARE(landWith(0, 1, true), Land::Clear);
        QCOMPARE(landWith(2, 0, false), Land::Rock);
        QCOMPARE(landWith(2, 0, true), Land::Clear);
    }

    void terrainIsPaintedWithMatchingCorners()
    {
        Scenario scenario = withTerrainSet(TerrainSet::Matches::Corners, 1);
        paintSheetTerrain(scenario, {}, {0, 0, 2}, std::array{Cell{2, 2}});
        QCOMPARE(indicesIn(scenario, {1, 1, 4, 3}), (QList{2, 6, 4, 0, 3, 15, 12, 0, 1, 9, 8, 0}));
        paintSheetTerrain(scenario, {}, {0, 0, 1}, std::array{Cell{2, 2}});
        QCOMPARE(indicesIn(scenario, {1, 1, 4, 3}), QList<int>(12, 0));
    }

    void aRoadJoinsOnlyItsOwnCells()
    {
        Scenario scenario = withTerrainSet(TerrainSet::Matches::Edges, 0);
        paintSheetTerrain(scenario, {}, {0, 0, 2}, std::array{Cell{1, 1}, Cell{2, 1}, Cell{2, 2}});
        QCOMPARE(indicesIn(scenario, {1, 1, 3, 2}), (QList{2, 12, 0, 0, 1, 0}));
    }

    void jsonSpellsEverythingOut()
    {
        const QJsonDocument json = QJsonDocument::fromJson(
            writeJson(ownGame(greeting
                              + QByteArray("triggers: [{name: '12', kind: region, when: "
                                           "{time-is-up: 1.5s}, do: [win-game]}]"))));
        const QJsonValue trigger = json["triggers"][0];
        QCOMPARE(trigger["id"], "12");
        QCOMPARE(trigger["dormant"], false);
        QCOMPARE(trigger["when"]["arguments"]["time"], 1500);
        QCOMPARE(trigger["do"][0]["word"], "win-game");
        QCOMPARE(json["floors"][0]["size"], (QJsonArray{24, 12}));
    }
};

SORTIE_SUITE(CharactersTest)
#include "characters_test.moc"
#include "core/analysis/checks/checks.h"
