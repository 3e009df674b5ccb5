#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/project/check_project.h"
#include "core/rules/scan/numbers.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/own_game.h"
#include "tests/support/starcraft/maps.h"

using namespace sortie;
using namespace sortie::test;

class PlacementChecksTest : public QObject {
    Q_OBJECT

    static QByteArray warningsOf(const Scenario& scenario)
    {
        QByteArrayList rules;
        for (const Problem& problem : checkProject(newProject(scenario))) {
            if (problem.severity != Severity::Note)
                rules << problem.rule;
        }
        return rules.join(' ');
    }

    static void setTile(Scenario& scenario, LayerId layer, Cell cell, Tile tile)
    {
        scenario.floors.edit(scenario.firstFloor().id).layers.edit(layer).tiles.set(cell, tile);
    }

    /// Cell 9000 is water. Cell 6000 and those round it are clear.
    static Scenario missionWith(const QByteArray& sections)
    {
        Scenario scenario = scenarioOf(
            sections
            + "[Waypoints]\n98=8256\n[Trigs]\nw=0,1,0,0,13,-1,9,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n");
        const auto& sets = stockRules(redAlertRuleset())->tileSets;
        const auto water = std::ranges::find_if(sets, [](const TileSet& set) {
            return stockRules(redAlertRuleset())->landOf({set.id}, 0) == Land::Water;
        });
        setTile(scenario, terrainLayer, {9000 % 128, 9000 / 128}, {water->id});
        return scenario;
    }

private slots:
    void redAlertMistakesAndTheirTwins_data()
    {
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("sections");
        QTest::addColumn<QByteArray>("mistake");
        QTest::addColumn<QByteArray>("remedy");
        const auto row = [](const char* name, const char* rule, const QByteArray& sections,
                            const char* mistake, const char* remedy) {
            QTest::newRow(name) << QByteArray(rule) << sections << QByteArray(mistake)
                                << QByteArray(remedy);
        };
        const auto building = [](const QByteArray& type, const QByteArray& cell) {
            return "[STRUCTURES]\n0=USSR," + type + ",256," + cell + ",0,None\n";
        };
        const auto vehicle = [](const QByteArray& type, const QByteArray& cell) {
            return "[UNITS]\n0=USSR," + type + ",256," + cell + ",0,Guard,None\n";
        };
        const auto plan = [](const QByteArray& entry) {
            return "[Base]\nPlayer=USSR\nCount=1\n000=" + entry + '\n';
        };
        row("two buildings", "object.overlap",
            building("DOME", "5950") + "1=USSR,SILO,256,6079,0,None\n", "6079", "6080");
        row("a unit on a building", "object.overlap",
            building("DOME", "5950") + vehicle("3TNK", "5951"), "5951", "5952");
        row("a unit on a tree", "object.overlap", "[TERRAIN]\n5950=T01\n" + vehicle("3TNK", "6078"),
            "6078", "5951");
        row("two vehicles", "object.overlap",
            vehicle("3TNK", "5950") + "1=USSR,V2RL,256,5950,0,Guard,None\n", "V2RL,256,5950",
            "V2RL,256,5951");
        row("two on a spot", "object.overlap",
            "[INFANTRY]\n0=USSR,E1,256,5950,2,Guard,0,None\n1=USSR,E2,256,5950,2,Hunt,0,None\n",
            "2,Hunt", "3,Hunt");
        row("outside", "object.outside", vehicle("3TNK", "5900"), "5900", "5950");
        row("half outside", "object.outside", building("DOME", "5983"), "5983", "5982");
        row("a crater outside", "object.outside", "[SMUDGE]\n5900=CR1,5900,0\n", "5900", "5950");
        row("a tank in water", "object.bad-ground", vehicle("3TNK", "9000"), "9000", "9001");
        row("a ship on land", "object.bad-ground", "[SHIPS]\n0=USSR,SS,256,9001,0,Guard,None\n",
            "9001", "9000");
        row("a building in water", "object.bad-ground", building("SILO", "9000"), "9000", "9001");
        row("indoor scenery", "map.other-theater", "[TERRAIN]\n5950=BOXES01\n", "BOXES01", "T01");
        const char* figures = "[ANT2]\nStrength=75\nSpeed=8\n[Notes]";
        row("a placed ant", "rules.no-figures", vehicle("ANT2", "5950") + "[Notes]\na=b\n",
            "[Notes]", figures);
        row("an ant without speed", "rules.no-figures",
            vehicle("ANT2", "5950") + "[ANT2]\nStrength=75\n", "=75", "=75\nSpeed=8");
        row("ants in a team", "rules.no-figures",
            "[TeamTypes]\nt=2,0,7,0,1,-1,-1,1,ANT2:2,0\n[Notes]\na=b\n", "[Notes]", figures);
        row("a planned queen", "rules.no-figures", plan("QUEE,5950"), "QUEE", "SILO");
        row("a plan in water", "base.unbuildable", plan("SILO,9000"), "9000", "9001");
        row("a plan outside", "base.unbuildable", plan("SILO,5900"), "5900", "5950");
        row("a plan on a building", "base.unbuildable",
            building("DOME", "5950") + plan("SILO,5950"), "SILO", "DOME");
    }

    void redAlertMistakesAndTheirTwins()
    {
        QFETCH(const QByteArray, rule);
        QFETCH(QByteArray, sections);
        QFETCH(const QByteArray, mistake);
        QFETCH(const QByteArray, remedy);
        QCOMPARE(warningsOf(missionWith(sections)), rule);
        QCOMPARE(warningsOf(missionWith(sections.replace(mistake, remedy))), "");
    }

    void tilesThatTheGameIgnoresAreNamed()
    {
        const Rules& rules = *stockRules(redAlertRuleset());
        Scenario scenario = missionWith({});
        setTile(scenario, overlayLayer, {50, 50}, {rules.findOverlay(u"WCRATE")->id});
        QCOMPARE(warningsOf(scenario), "");
        scenario.settings.multiplayer = true;
        QVERIFY(warningsOf(scenario).contains("map.crate-ignored"));
        scenario.settings.multiplayer = false;
        setTile(scenario, terrainLayer, {51, 50}, {rules.findTileSet(u"WALL0001")->id});
        QCOMPARE(warningsOf(scenario), "map.other-theater");
    }

    void ownGameMistakesAndTheirTwins_data()
    {
        QTest::addColumn<QByteArray>("faulty");
        QTest::addColumn<QByteArray>("sound");
        const auto row = [](const char* rule, const char* faulty, const char* sound) {
            QTest::newRow(rule) << QByteArray(faulty) << QByteArray(sound);
        };
        row("object.overlap", "{type: house, house: Red, at: [0, 0]}",
            "{type: house, house: Red, floor: attic, at: [0, 0]}");
        row("object.outside", "{type: house, house: Red, at: [23, 3]}",
            "{type: house, house: Red, at: [22, 3]}");
        row("object.not-placed", "{type: wolf, at: [5, 5]}", "{type: tree, at: [5, 5]}");
        row("game.unknown-type", "{type: dragon, house: Red, at: [5, 5]}",
            "{type: wolf, house: Red, at: [5, 5]}");
    }

    void ownGameMistakesAndTheirTwins()
    {
        QFETCH(const QByteArray, faulty);
        QFETCH(const QByteArray, sound);
        QCOMPARE(warningsOf(ownGame({}, faulty)), QTest::currentDataTag());
        QCOMPARE(warningsOf(ownGame({}, sound)), "");
    }

    void starCraftLeavesOutTheUnitsOfSomeSlots()
    {
        Scenario map = scenarioOfText(triggerOf(R"("Player 1")", "", "Victory();"));
        for (int player = 1; player < triggerPlayerCount; ++player)
            map.scan.players[player].controller = SlotController::Computer;
        map.scan.players[0].race = Race::Terran;
        const auto place = [&](int type, int player) {
            return map.objects.add({.type = unitName(type),
                                    .floor = map.firstFloor().id,
                                    .position = centreOf(Cell{9, 9}),
                                    .house = {player}});
        };
        place(startLocationUnit, 0);
        place(0, 0);
        const ObjectId other = place(0, 1);
        QCOMPARE(warningsOf(map), "");

        Scenario unused = map;
        unused.scan.players[1].controller = SlotController::Inactive;
        QCOMPARE(warningsOf(unused), "object.not-placed");
        QVERIFY(checkProject(newProject(unused)).at(0).subject == ElementRef(other));
        map.scan.players[0].race = Race::UserSelected;
        QVERIFY(checkProject(newProject(map)).at(0).message.contains("selects a race"));
    }

    void aSoundThatTheMapLacksIsNamed()
    {
        const Text horn{"staredit\\wav\\horn.wav"};
        Scenario map = scenarioOfText(triggerOf(R"("Player 1")", "", "Victory();"));
        const auto plays = [&](const Text& path) {
            Scenario changed = map;
            std::get<ScanTrigger>(changed.triggers.edit({0}).body)
                .actions.push_back({ScanAction::PlayWav, {path, Number{0}}});
            return changed;
        };
        QCOMPARE(warningsOf(plays(horn)), "scan.missing-sound");
        QCOMPARE(warningsOf(plays({"Sound\\Misc\\Buzz.wav"})), "");
        QCOMPARE(warningsOf(plays({})), "");

        editStarCraft(map).briefing.append(
            {{HouseId{0}}, {{BriefingAction::PlayWav, {horn, Number{0}}}}});
        QCOMPARE(warningsOf(map), "scan.missing-sound");
        map.kept.append({.name = chk::memberPrefix + horn.bytes.toUpper(), .bytes = "RIFF"});
        QCOMPARE(warningsOf(plays(horn)), "");
    }
};

SORTIE_SUITE(PlacementChecksTest)
#include "core/games/starcraft/part/starcraft_part.h"
#include "placement_checks_test.moc"
