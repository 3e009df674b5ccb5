// AI scripts, computers' guards, rescues, and the solver.

#include "core/analysis/solver/solver.h"
#include "tests/support/starcraft/arena.h"
#include "tests/support/suite.h"

using namespace sortie;
using test::Arena;
using test::Bout;
using test::triggerOf;

class StarCraftScriptsTest : public QObject {
    Q_OBJECT

    /// Player 2 is a computer, and runs those actions once.
    static Arena scripted(const QByteArray& actions)
    {
        Arena arena(triggerOf(R"("Player 2")", "", actions));
        arena.map.scan.players[1].controller = SlotController::Computer;
        return arena;
    }

    static QByteArray first(const QByteArray& actions, const QByteArray& conditions = {})
    {
        return triggerOf(R"("Player 1")", conditions, actions);
    }

private slots:
    void aSuicideMissionCrossesTheMap()
    {
        for (const char* script : {"SuiR", "Suic"}) {
            Arena arena = scripted("Run AI Script(\"" + QByteArray(script) + "\");");
            arena.put("Zerg Zergling", 1, 100, 100);
            const ObjectId depot = arena.put("Terran Supply Depot", 0, 1500, 1500);
            QVERIFY(Bout(arena).wait(600).hitPointsOf(depot) < 500);
            arena.map.scan.players[1].controller = SlotController::Human;
            QCOMPARE(Bout(arena).wait(600).hitPointsOf(depot), 500);
        }
    }

    void aJunkyardDogRoams()
    {
        Arena arena = scripted(R"(Run AI Script At Location("JYDg", "A");)");
        arena.locate("A", 1000, 1000);
        const ObjectId dog = arena.put("Zerg Zergling", 1, 1000, 1000);
        const ObjectId other = arena.put("Zerg Zergling", 1, 500, 500);
        Bout bout(arena);
        QVERIFY(lengthBetween(bout.wait(100).unit(dog)->at(), {1000, 1000}) > 400);
        QCOMPARE(bout.unit(other)->at(), (starcraft::Pixel{500, 500}));
    }

    void scriptsLoadAndUnloadTransports()
    {
        Arena arena = scripted(R"(Run AI Script At Location("EnTr", "Anywhere"); Wait(6000);
                                  Run AI Script At Location("ExTr", "Anywhere");)");
        const ObjectId marine = arena.put("Terran Marine", 1, 300, 300);
        arena.put("Terran Dropship", 1, 400, 300);
        Bout bout(arena);
        QVERIFY(bout.wait(100).unit(marine)->carrier);
        QVERIFY(!bout.wait(100).unit(marine)->carrier);
    }

    void sharedVisionLetsATankShootFarther()
    {
        for (const bool shares : {false, true}) {
            Arena arena =
                scripted(shares ? R"(Run AI Script("+Vi2");)" : R"(Run AI Script("-Vi2");)");
            arena.put("Terran Siege Tank (Siege Mode)", 1, 300, 300);
            arena.put("Protoss Observer", 2, 700, 200);
            const ObjectId pylon = arena.put("Protoss Pylon", 0, 705, 300, {.shields = 0});
            QCOMPARE(Bout(arena).wait(300).hitPointsOf(pylon) < 300, shares);
        }
    }

    void aComputersGuardGoesBackToItsPost()
    {
        Arena arena = scripted(R"(Comment("");)");
        const ObjectId guard = arena.put("Protoss Zealot", 1, 300, 300);
        const ObjectId bait = arena.put("Terran Civilian", 0, 400, 300);
        Bout bout(arena);
        bout.wait(30).give(commands::Move{bait, {50, 9}});
        QVERIFY(bout.wait(35).unit(guard)->at().x > 400);
        QVERIFY(bout.wait(300).unit(guard)->at().x < 340);
    }

    void rescuableUnitsJoinWhoeverComes()
    {
        Arena arena;
        arena.map.scan.players[1].controller = SlotController::Rescuable;
        const ObjectId marine = arena.put("Terran Marine", 0, 112, 112);
        const ObjectId near = arena.put("Terran Ghost", 1, 400, 112);
        const ObjectId far = arena.put("Terran Ghost", 1, 400, 900);
        arena.put("Terran Command Center", 1, 800, 112);
        Bout bout(arena);
        bout.give(commands::Move{marine, {11, 3}});
        QCOMPARE(bout.wait(100).unit(near)->owner, HouseId{0});
        QCOMPARE(bout.unit(far)->owner, HouseId{1});
        bout.give(commands::Move{marine, {23, 3}});
        QCOMPARE(bout.wait(150).unit(far)->owner, HouseId{0});
    }

    void whatIsLeftOutIsNamed()
    {
        Arena arena(first(
            R"(Run AI Script("TMCu"); Run AI Script("JYDg"); MemoryAddr(0x6CDDC4, Set To, 1);)"));
        arena.put("Protoss High Templar", 0, 300, 300);
        const QString remarks = Bout(arena).through(2).session.mission().remarks.join('\n');
        for (const char* named : {"TMCu", "0x6CDDC4", "High Templar"})
            QVERIFY2(remarks.contains(named), qPrintable(remarks));
        QVERIFY(!remarks.contains("JYDg"));
    }

    void theSolverKillsAndBringsOnlyWhatItCanReach()
    {
        Arena arena(
            first(R"(Set Switch("Open", set);)",
                  R"(Command("Player 2", "Zerg Sunken Colony", At most, 0);)")
            + first(
                "Victory();",
                R"(Switch("Open", set); Bring("Player 1", "Terran Marine", "Exit", At least, 1);)"));
        arena.locate("Exit", 1500, 300, 40);
        arena.put("Terran Marine", 0, 100, 100);
        arena.put("Zerg Sunken Colony", 1, 600, 900);
        const auto answer = [&] { return solve(arena.map, rulesFor(arena.map), {}); };
        const Solution won = answer();
        QVERIFY2(won.answer == Winnability::Winnable, qPrintable(won.reason));
        QCOMPARE(won.script.size(), 2U);
        arena.flood({30, 0, 4, 64});
        QVERIFY(answer().answer == Winnability::Unknown);
    }
};

SORTIE_SUITE(StarCraftScriptsTest)
#include "starcraft_scripts_test.moc"
