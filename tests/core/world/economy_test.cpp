#include "core/world/commands.h"
#include "core/world/map/ore.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

class EconomyTest : public QObject {
    Q_OBJECT

    static constexpr HouseId greece{1};
    static constexpr HouseId ussr{2};

    /// Both houses have 5,000 credits. A spy keeps the player's corner of the map in sight.
    static Scenario economyWith(const QByteArray& objects)
    {
        return fieldWith("houses: [{house: Greece, credits: 5000, tech-level: 10},"
                         " {house: USSR, credits: 5000, tech-level: 10, iq: 3}]\n"
                         "objects: [{type: SPY, house: Greece, at: [39, 42]},"
                         + objects + ']');
    }

    static const House& houseIn(const Play& play, HouseId house)
    {
        return play.session.world().house(house);
    }

    static int oreCellsIn(const Play& play)
    {
        int cells = 0;
        const World& world = play.session.world();
        world.bounds().forEachCell([&](Cell cell) { cells += hasOre(world, cell) ? 1 : 0; });
        return cells;
    }

    static constexpr const char* tankWorks =
        "{type: WEAP, house: Greece, at: [40, 40]}, {type: POWR, house: Greece, at: [44, 40]}";
    static constexpr const char* sovietMining =
        "{type: PROC, house: USSR, at: [60, 60]}, {type: HARV, house: USSR, at: [64, 62]}";

private slots:
    void aVehicleAppearsInsideItsFactoryAndThenDrivesOut()
    {
        Play play(economyWith(tankWorks));
        QCOMPARE(countOnField(play.until(556, "15 produce 2TNK"), "2TNK"), 0);
        QCOMPARE(onField(play.until(557), "2TNK").at(0)->cell(), Cell(41, 41));
        QCOMPARE(onField(play.until(590), "2TNK").at(0)->cell(), Cell(41, 41));
        const Cell parked = onField(play.until(760), "2TNK").at(0)->cell();
        QVERIFY(parked.y >= 42 && parked != Cell(41, 42));
    }

    void thePaceIsSetWhenBuildingBegins()
    {
        Play play(economyWith(tankWorks));
        play.until(557, "15 produce 2TNK\n100 destroy 44,40");
        QCOMPARE(countOnField(play, "2TNK"), 1);
        play.until(2'000, "557 produce 2TNK");
        QCOMPARE(countOnField(play, "2TNK"), 1);
    }

    void losingTheFactoryRefundsWhatWasPaid()
    {
        Play play(economyWith(tankWorks));
        play.until(420, "15 produce 2TNK\n400 destroy 40,40");
        QCOMPARE(houseIn(play, greece).credits(), 5'000);
    }

    void aCapturedFactoryBuildsForItsFirstSide()
    {
        Play play(economyWith("{type: WEAP, house: USSR, at: [40, 40]}"));
        QStringList keys;
        play.until(5, "1 capture 40,40 Greece");
        for (const ObjectType* type : buildableTypes(play.session.world(), greece))
            keys << type->name.key;
        QVERIFY(keys.contains("3TNK") && !keys.contains("2TNK"));
    }

    void nothingIsBuiltOnApronsOrOre()
    {
        Scenario scenario = economyWith(tankWorks);
        layOverlay(scenario, u"GOLD01", {39, 40, 1, 1});
        Play play(scenario);
        const World& world = play.until(1).session.world();
        const ObjectType& silo = *world.rules->findType({"SILO"});
        QVERIFY(canPlace(world, greece, silo, {41, 44}));
        QVERIFY(!canPlace(world, greece, silo, {41, 45}));
        QVERIFY(!canPlace(world, greece, silo, {41, 42}));
        QVERIFY(!canPlace(world, greece, silo, {39, 40}));
    }

    void aSoldRefineryIsRefundedWithoutItsHarvester()
    {
        Play play(economyWith("{type: PROC, house: Greece, at: [40, 40]}"));
        play.until(17, "15 sell 41,41");
        QCOMPARE(countOnField(play, "E1") + countOnField(play, "C1") + countOnField(play, "C7"), 2);
        QCOMPARE(houseIn(play.until(61), greece).credits(), 5'000);
        QCOMPARE(houseIn(play.until(62), greece).credits(), 5'300);
    }

    void aDepotRepairsAVehicleAndSellsIt()
    {
        Play play(economyWith("{type: FIX, house: Greece, at: [40, 40]},"
                              "{type: 2TNK, house: Greece, at: [45, 41], health: 50%}"));
        play.until(700, "1 sell 45,41\n1 go-into 45,41 41,41");
        QCOMPARE(onField(play, "2TNK").at(0)->health, 400);
        QCOMPARE(houseIn(play, greece).credits(), 5'000 - 20 * 4);
        play.until(710, "700 sell 41,40");
        QCOMPARE(countOnField(play, "2TNK"), 0);
        QCOMPARE(countOnField(play, "FIX"), 1);
        QCOMPARE(houseIn(play, greece).credits(), 5'000 - 20 * 4 + 400);
    }

    void aShipyardRepairsShips()
    {
        Scenario scenario = economyWith("{type: SYRD, house: Greece, at: [42, 40]},"
                                        "{type: PT, house: Greece, at: [48, 41], health: 50%}");
        flood(scenario, {41, 36, 12, 12});
        Play play(scenario);
        QCOMPARE(onField(play.until(900, "1 go-into 48,41 43,41"), "PT").at(0)->health, 200);
    }

    void aRefineryFoundLaterBringsAHarvester()
    {
        Play play(economyWith("{type: PROC, house: Greece, at: [60, 42]}"));
        QCOMPARE(countOnField(play.until(100), "HARV"), 0);
        QCOMPARE(countOnField(play.until(900, "100 move 39,42 58,43"), "HARV"), 1);
    }

    void aRefineryCallsOneHarvesterAtATime()
    {
        Scenario scenario =
            economyWith(sovietMining + QByteArray(", {type: HARV, house: USSR, at: [64, 63]}"));
        layOverlay(scenario, u"GOLD01", {66, 60, 6, 6});
        Play play(scenario);
        for (int frame = 1; frame < 1'500; ++frame) {
            const auto harvesters = onField(play.until(frame), "HARV");
            QVERIFY(harvesters[0]->work.contact == noEntity
                    || harvesters[1]->work.contact == noEntity);
        }
        QCOMPARE(houseIn(play, ussr).harvested, 2 * 28 * 25);
    }

    void aBadlyHurtHarvesterGoesHomeEarly()
    {
        Scenario scenario =
            economyWith(sovietMining + QByteArray(", {type: TRUK, house: Greece, at: [90, 90]}"));
        layOverlay(scenario, u"GOLD01", {65, 60, 6, 6});
        Play play(scenario);
        play.until(450, "180 damage HARV@64,62 400 TRUK@90,90");
        QVERIFY(houseIn(play, ussr).harvested > 0 && houseIn(play, ussr).harvested < 28 * 25);
    }

    void aHouseIsOutOfOreOnceAHarvesterFindsNone()
    {
        Play play(economyWith(sovietMining));
        QVERIFY(houseIn(play.until(200), ussr).outOfOre);
        QVERIFY(onField(play, "HARV").at(0)->order == Order::Guard);
    }

    void oreRipensAtTheEndOfEachSurvey()
    {
        Scenario scenario = economyWith(tankWorks);
        layOverlay(scenario, u"GOLD01", {70, 70, 1, 1});
        Play play(scenario);
        QCOMPARE(worthOfOreAt(play.until(2'047).session.world(), {70, 70}), 25);
        QVERIFY(worthOfOreAt(play.until(2'048).session.world(), {70, 70}) > 25);
        QCOMPARE(oreCellsIn(play), 1);
    }

    void oreRipensTwiceInEveryEighthColumnOfTheGrid()
    {
        for (const int west : {40, 43}) {
            Scenario scenario = economyWith(tankWorks);
            scenario.floors.edit(scenario.firstFloor().id).bounds = {west, 32, 60, 60};
            layOverlay(scenario, u"GOLD01", {70, 70, 1, 1});
            layOverlay(scenario, u"GOLD01", {72, 70, 1, 1});
            Play play(scenario);
            const World& world = play.until(2'048).session.world();
            QCOMPARE(worthOfOreAt(world, {70, 70}), 50);
            QCOMPARE(worthOfOreAt(world, {72, 70}), 75);
        }
    }

    void aMineSeedsACellEveryTwoMinutes()
    {
        Play play(economyWith("{type: MINE, at: [70, 70]}"));
        QCOMPARE(oreCellsIn(play.until(1'800)), 1);
        QCOMPARE(oreCellsIn(play.until(1'801)), 2);
    }
};

SORTIE_SUITE(EconomyTest)
#include "economy_test.moc"
