#include "core/play/script_text.h"
#include "tests/support/starcraft/arena.h"
#include "tests/support/suite.h"

using namespace sortie;
using test::Arena;
using test::Bout;

class StarCraftProductionTest : public QObject {
    Q_OBJECT

    static Bout withOre(const Arena& arena, int amount)
    {
        Bout bout(arena);
        bout.give(commands::SetCredits{{0}, amount});
        bout.give(commands::SetGas{{0}, amount});
        return bout;
    }

private slots:
    void trainingNeedsOreSupplyAndPrerequisites()
    {
        Arena arena;
        const ObjectId barracks = arena.put("Terran Barracks", 0, 320, 304);
        const commands::Train marine{barracks, {"Terran Marine"}};
        QCOMPARE(withOre(arena, 100).give(marine), "There is not enough supply.");
        arena.put("Terran Supply Depot", 0, 624, 320);
        QCOMPARE(withOre(arena, 49).give(marine), "There is not enough ore.");
        Bout bout = withOre(arena, 160);
        QVERIFY(bout.give(commands::Train{barracks, {"Terran Firebat"}}).contains("Academy"));
        QVERIFY(bout.give(commands::Train{barracks, {"Zerg Drone"}}).contains("does not offer"));
        for (int ordered = 0; ordered < 3; ++ordered)
            QCOMPARE(bout.give(marine), "");
        QCOMPARE(bout.ore(), 10);
        bout.give(commands::Stop{barracks});
        QCOMPARE(bout.ore(), 60);
        QCOMPARE(bout.wait(355).count("Terran Marine"), 0);
        QCOMPARE(bout.wait(10).count("Terran Marine"), 1);
        QCOMPARE(bout.wait(1000).count("Terran Marine"), 2);
        QCOMPARE(bout.scan().players[0].score(ScanScore::Units), 100U);
    }

    void anUnfinishedBuildingCountsOnlyForAtMost()
    {
        const auto pays = [](const QByteArray& comparison, const QByteArray& amount) {
            return test::triggerOf(
                R"("Player 1")",
                R"(Elapsed Time(At least, 10); Command("Player 1", "Terran Supply Depot", )"
                    + comparison + ");",
                R"(Set Score("Player 1", Add, )" + amount + ", Custom);");
        };
        Arena arena(pays("At least, 1", "1") + pays("At most, 0", "10"));
        const ObjectId worker = arena.put("Terran SCV", 0, 200, 200);
        arena.flood({20, 20, 4, 4});
        Bout bout = withOre(arena, 100);
        QCOMPARE(bout.give(commands::Construct{worker, {"Terran Supply Depot"}, {20, 20}}),
                 "It cannot stand there.");
        QCOMPARE(bout.give(commands::Construct{worker, {"Terran Supply Depot"}, {10, 6}}), "");
        QCOMPARE(bout.wait(400).count("Terran Supply Depot"), 1);
        QCOMPARE(bout.ore(), 0);
        QCOMPARE(bout.scan().players[0].score(ScanScore::Custom), 0U);
        QCOMPARE(bout.wait(400).scan().players[0].score(ScanScore::Custom), 1U);
        QCOMPARE(bout.unitsOf(0).back()->health, 500);
    }

    void aLarvaBecomesAnEggAndThenTwoZerglings()
    {
        Arena arena;
        arena.put("Zerg Hatchery", 0, 320, 304);
        arena.put("Zerg Spawning Pool", 0, 528, 320);
        Bout bout = withOre(arena, 50);
        QCOMPARE(bout.wait(2000).count("Zerg Larva"), 3);
        const HouseOrigin larva{{0}, {"Zerg Larva"}, 0};
        QCOMPARE(bout.give(commands::Train{larva, {"Zerg Zergling"}}), "");
        QCOMPARE(bout.count("Zerg Egg"), 1);
        QCOMPARE(bout.wait(430).count("Zerg Zergling"), 2);
        QCOMPARE(bout.count("Zerg Egg"), 0);
    }

    void anUpgradeAndATechnologyTakeEffect()
    {
        Arena arena;
        const ObjectId academy = arena.put("Terran Academy", 0, 304, 320);
        const ObjectId shop = arena.put("Terran Machine Shop", 0, 608, 320);
        const ObjectId marine = arena.put("Terran Marine", 0, 300, 600);
        const ObjectId tank = arena.put("Terran Siege Tank (Tank Mode)", 0, 600, 600);
        Bout bout = withOre(arena, 300);
        QCOMPARE(bout.give(commands::Deploy{tank}), "It cannot do that.");
        const auto command =
            readCommand(R"(research 9,10 "u 238 shells")", arena.map, bout.session.rules());
        QVERIFY_OK(command);
        QCOMPARE(bout.give(*command), "");
        QCOMPARE(bout.give(commands::Research{shop, "Tank Siege Mode"}), "");
        QCOMPARE(bout.wait(1500).unit(marine)->gain.range, 32);
        QVERIFY(bout.give(commands::Research{academy, "U 238 Shells"}).contains("does not offer"));
        QCOMPARE(bout.give(commands::Deploy{tank}), "");
        QCOMPARE(bout.count("Terran Siege Tank (Siege Mode)"), 1);
    }
};

SORTIE_SUITE(StarCraftProductionTest)
#include "starcraft_production_test.moc"
