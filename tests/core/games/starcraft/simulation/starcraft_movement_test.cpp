#include "tests/support/starcraft/arena.h"
#include "tests/support/suite.h"

using namespace sortie;
using starcraft::Pixel;
using test::Arena;
using test::Bout;
using test::triggerOf;

class StarCraftMovementTest : public QObject {
    Q_OBJECT

    /// The frames that it takes to stop, after being sent to the middle of that tile.
    static int travel(Bout& bout, ObjectId unit, Cell goal)
    {
        bout.give(commands::Move{unit, goal});
        int frames = 2;
        for (bout.wait(frames); bout.unit(unit)->isMoving() && frames < 3000; ++frames)
            bout.wait(1);
        return frames;
    }

    static QByteArray once(const QByteArray& actions)
    {
        return triggerOf(R"("Player 1")", "", actions);
    }

private slots:
    void aWalkerKeepsItsSpeedAndAHovererGathersIt()
    {
        Arena arena;
        const ObjectId marine = arena.put("Terran Marine", 0, 112, 112);
        const ObjectId vulture = arena.put("Terran Vulture", 0, 112, 304);
        Bout bout(arena);
        const int walked = travel(bout, marine, {28, 3});
        QVERIFY2(walked >= 200 && walked <= 206, qPrintable(QString::number(walked)));
        QCOMPARE(bout.unit(marine)->at(), (Pixel{912, 112}));
        const int hovered = travel(bout, vulture, {28, 9});
        QVERIFY2(hovered > 125 + 8 && hovered < 150, qPrintable(QString::number(hovered)));
    }

    void walkersGoRoundWaterAndFlyersOverIt()
    {
        Arena arena;
        arena.flood({10, 0, 4, 30});
        const ObjectId marine = arena.put("Terran Marine", 0, 112, 112);
        const ObjectId wraith = arena.put("Terran Wraith", 0, 112, 112);
        Bout bout(arena);
        QVERIFY(travel(bout, wraith, {20, 3}) < 120);
        const int frames = travel(bout, marine, {20, 3});
        QCOMPARE(bout.unit(marine)->at().tile(), (Cell{20, 3}));
        // Twice 880 pixels, and 150 along the lake's end, at 4 a frame; eight directions add up to
        // a tenth.
        QVERIFY2(frames >= 477 && frames <= 525, qPrintable(QString::number(frames)));
    }

    void whatCannotBeReachedIsApproached()
    {
        Arena arena;
        arena.flood({10, 0, 4, 64});
        const ObjectId marine = arena.put("Terran Marine", 0, 112, 112);
        Bout bout(arena);
        QVERIFY(travel(bout, marine, {20, 3}) < 80);
        QCOMPARE(bout.unit(marine)->at().tile().x, 9);
    }

    void aGapBetweenBuildingsLetsOnlySmallUnitsThrough()
    {
        Arena arena;
        arena.flood({0, 0, 64, 4});
        arena.flood({0, 7, 64, 57});
        arena.put("Terran Supply Depot", 0, 496, 160);
        arena.put("Protoss Pylon", 0, 496, 222);
        const ObjectId zergling = arena.put("Zerg Zergling", 0, 300, 140);
        const ObjectId ultralisk = arena.put("Zerg Ultralisk", 0, 200, 180);
        Bout bout(arena);
        travel(bout, zergling, {22, 5});
        travel(bout, ultralisk, {22, 5});
        QCOMPARE(bout.unit(zergling)->at().tile(), (Cell{22, 5}));
        QVERIFY(bout.unit(ultralisk)->at().x < 496);
    }

    void aMazeOfBuildingsIsSolved()
    {
        Arena arena;
        for (int y = 32; y < 700; y += 36)
            arena.put("Terran Supply Depot", 0, 500, y);
        const ObjectId dragoon = arena.put("Protoss Dragoon", 0, 400, 100);
        Bout bout(arena);
        travel(bout, dragoon, {20, 3});
        QCOMPARE(bout.unit(dragoon)->at().tile(), (Cell{20, 3}));
    }

    void aCrowdGathersWithoutOverlappingAndRewindsAlike()
    {
        Arena arena(once(R"(Create Unit("Player 1", "Protoss Zealot", 30, "A");
                            Order("Player 1", "Men", "Anywhere", "B", move);)"));
        arena.locate("A", 300, 300);
        arena.locate("B", 900, 700);
        Bout bout(arena);
        Bout copy = bout.wait(60);
        bout.wait(500);
        copy.wait(500);
        QVERIFY(copy.session.world().entities == bout.session.world().entities);
        QCOMPARE(bout.count("Protoss Zealot"), 30);
        for (const starcraft::Unit& unit : bout.field().units) {
            QVERIFY(lengthBetween(unit.at(), {900, 700}) < 160);
            QCOMPARE(bout.field().unitsIn(unit.box).size(), 1U);
        }
    }

    void aPatrolGoesToAndFro()
    {
        Arena arena;
        const ObjectId marine = arena.put("Terran Marine", 0, 112, 112);
        Bout bout(arena);
        QCOMPARE(bout.give(commands::Patrol{marine, {13, 3}}), "");
        QVERIFY(bout.wait(82).unit(marine)->at().x > 410);
        QVERIFY(bout.wait(90).unit(marine)->at().x < 140);
        QVERIFY(bout.wait(60).unit(marine)->at().x > 250);
    }

    void createAndMoveUnitNeedRoom()
    {
        const auto marinesAfter = [](const QByteArray& actions) {
            Arena arena(once(actions + R"(Center View("Land"); Center View("Sea");)"));
            arena.flood({20, 20, 8, 8});
            arena.locate("Land", 300, 300);
            arena.locate("Sea", 768, 768);
            QList<Point> places;
            Bout bout(arena);
            for (const Entity* unit : bout.through(2).unitsOf(0))
                places << Point{unit->position.x / 8, unit->position.y / 8};
            return places;
        };
        const QByteArray two = R"(Create Unit("Player 1", "Terran Marine", 2, "Land");)";
        // The second stands on the first ring's bottom side, on the grid of 8.
        QCOMPARE(marinesAfter(two), (QList<Point>{{300, 300}, {304, 328}}));
        QCOMPARE(marinesAfter(R"(Create Unit("Player 1", "Terran Marine", 1, "Sea");)").size(), 0);
        QCOMPARE(marinesAfter(two + R"(Move Unit("Player 1", "Men", All, "Land", "Sea");)"),
                 marinesAfter(two));
    }

    void aLocationCanLeaveAHeightOut()
    {
        Arena arena(triggerOf(R"("Player 1")", R"(Bring("Player 1", "Men", "A", Exactly, 1);)",
                              R"(Set Resources("Player 1", Add, 1, ore);)"));
        arena.raise({10, 0, 10, 10});
        arena.locate("A", 320, 160, 150);
        arena.put("Terran Marine", 0, 250, 160);
        arena.put("Terran Marine", 0, 400, 160);
        QCOMPARE(Bout(arena).through(2).ore(), 0);
        arena.map.regions.edit(RegionId{1}).excludedHeights = 1;
        QCOMPARE(Bout(arena).through(2).ore(), 1);
    }

    void aTransportCarriesUnitsOverWater()
    {
        Arena arena;
        arena.flood({10, 0, 4, 64});
        const ObjectId marine = arena.put("Terran Marine", 0, 112, 112);
        const ObjectId dropship = arena.put("Terran Dropship", 0, 200, 200);
        Bout bout(arena);
        QCOMPARE(bout.give(commands::GoInto{marine, dropship}), "");
        QVERIFY(bout.wait(80).unit(marine)->carrier);
        travel(bout, dropship, {12, 3});
        bout.give(commands::Deploy{dropship});
        QVERIFY(bout.unit(marine)->carrier);
        travel(bout, dropship, {20, 3});
        bout.give(commands::Deploy{dropship});
        QCOMPARE(bout.unit(marine)->at().tile(), (Cell{20, 3}));
    }
};

SORTIE_SUITE(StarCraftMovementTest)
#include "starcraft_movement_test.moc"
