#include "core/world/objects.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

constexpr HouseId greece{1};

/// One of Greece's at 40,40 and one of the USSR's that many cells to the east.
Scenario duel(const QByteArray& own, const QByteArray& enemy, int cells = 4,
              const QByteArray& more = {})
{
    return fieldWith(
        "houses: [{house: USSR, credits: 1000}]\nobjects: [{house: Greece, at: [40, 40], type: "
        + own + "}, {house: USSR, at: [" + QByteArray::number(40 + cells) + ", 40], type: " + enemy
        + "}," + more + ']');
}

} // namespace

class CombatTest : public QObject {
    Q_OBJECT

private slots:
    void speedFollowsTheRules_data()
    {
        QTest::addColumn<QByteArray>("unit");
        QTest::addColumn<int>("framesPerCell");
        QTest::newRow("medium tank") << QByteArray("2TNK") << 15;
        QTest::newRow("damaged tank") << QByteArray("2TNK, health: 50%") << 20;
        QTest::newRow("rifleman") << QByteArray("E1") << 29;
        QTest::newRow("landing craft") << QByteArray("LST") << 14;
    }

    void speedFollowsTheRules()
    {
        QFETCH(QByteArray, unit);
        Scenario scenario =
            fieldWith("objects: [{house: Greece, at: [40, 40], facing: 64, type: " + unit + "}]");
        if (unit == "LST")
            flood(scenario, {32, 39, 64, 3});
        Play play(scenario);
        play.until(1, "0 move 40,40 80,40");
        while (play.session.world().entities.begin()->isMoving())
            play.session.step();
        QTEST((play.session.frame() + 20) / 40, "framesPerCell");
    }

    void aHitCostsWhatArmourLeavesOfIt_data()
    {
        QTest::addColumn<QByteArray>("shooter");
        QTest::addColumn<QString>("victim");
        QTest::addColumn<int>("loss");
        QTest::newRow("shell on heavy") << QByteArray("2TNK") << "HARV" << 30;
        QTest::newRow("shell on light") << QByteArray("2TNK") << "TRUK" << 23;
        QTest::newRow("bullets on wood") << QByteArray("PBOX") << "SILO" << 20;
        QTest::newRow("bullets on heavy") << QByteArray("PBOX") << "HARV" << 10;
    }

    void aHitCostsWhatArmourLeavesOfIt()
    {
        QFETCH(QByteArray, shooter);
        QFETCH(QString, victim);
        Play play(duel(shooter + ", facing: 64",
                       victim.toLatin1() + (victim == "SILO" ? "" : ", order: sleep"), 3,
                       "{type: SPY, house: Greece, at: [40, 42]}"));
        const Entity& target = *onField(play.until(30, "0 attack 40,40 43,40"), victim).front();
        QTEST(target.type->strength - target.health, "loss");
    }

    void leavesStanding_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::addColumn<QString>("orders");
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("left");
        QTest::newRow("a guard fires unasked") << duel("2TNK", "TRUK, order: sleep") << ""
                                               << "TRUK" << 0;
        QTest::newRow("but not at an unarmed building") << duel("2TNK", "SILO") << ""
                                                        << "SILO" << 1;
        QTest::newRow("nor at the harmless") << duel("2TNK", "TRUK, order: harmless") << ""
                                             << "TRUK" << 1;
        QTest::newRow("a hunter comes from afar") << duel("TRUK", "3TNK, order: hunt", 40) << ""
                                                  << "TRUK" << 0;
        QTest::newRow("an area guard goes out") << duel("TRUK", "3TNK, order: area-guard", 7) << ""
                                                << "TRUK" << 0;
        QTest::newRow("a guard stays put") << duel("TRUK", "3TNK", 7) << ""
                                           << "TRUK" << 1;
        QTest::newRow("an ambush hunts once hit")
            << duel("E1", "4TNK, order: ambush", 9) << "1 attack 40,40 49,40"
            << "E1" << 0;
        QTest::newRow("a spy goes unnoticed") << duel("SPY", "E1", 2) << ""
                                              << "SPY" << 1;
        QTest::newRow("except by a dog") << duel("SPY", "DOG", 2) << ""
                                         << "SPY" << 0;
        QTest::newRow("a coil needs power") << duel("TRUK", "TSLA") << ""
                                            << "TRUK" << 1;
        QTest::newRow("a powered coil")
            << duel("TRUK", "TSLA", 4, "{type: APWR, house: USSR, at: [80, 80]}") << ""
            << "TRUK" << 0;
        QTest::newRow("tracks crush") << duel("HARV", "E6, order: sleep") << "0 move 40,40 48,40"
                                      << "E6" << 0;
        QTest::newRow("a mine") << duel("JEEP", "MINV") << "0 move 40,40 48,40"
                                << "JEEP" << 0;
        QTest::newRow("too light for it") << duel("E6", "MINV") << "0 move 40,40 48,40"
                                          << "E6" << 1;
        QTest::newRow("barrels in a row") << duel(
            "E1", "BARL", 3,
            "{type: BRL3, house: USSR, at: [44, 40]}, {type: E6, house: USSR, at: [45, 40]}")
                                          << "0 attack 40,40 43,40"
                                          << "E6" << 0;
        QTest::newRow("explosives") << duel("E7", "FACT") << "0 go-into 40,40 44,40"
                                    << "FACT" << 0;
        QTest::newRow("rockets reach aircraft") << duel("E3", "TRAN, order: retreat", 1,
                                                        "{type: AGUN, house: Greece, at: [41, 36]},"
                                                        "{type: APWR, house: Greece, at: [38, 37]}")
                                                << ""
                                                << "TRAN" << 0;
    }

    void leavesStanding()
    {
        QFETCH(Scenario, scenario);
        QFETCH(QString, orders);
        QFETCH(QString, type);
        Play play(scenario);
        QTEST(countOnField(play.until(1'800, orders), type), "left");
    }

    void aPowerPlantIsFiredAtInItsSouthernCell_data()
    {
        QTest::addColumn<QByteArray>("post");
        QTest::addColumn<bool>("hit");
        QTest::newRow("from the north") << QByteArray("[51, 47]") << false;
        QTest::newRow("from as far south") << QByteArray("[51, 55]") << true;
    }

    void aPowerPlantIsFiredAtInItsSouthernCell()
    {
        QFETCH(QByteArray, post);
        Play play(fieldWith("objects: [{type: APWR, house: Greece, at: [50, 50]},"
                            " {type: E1, house: USSR, order: sticky, at: "
                            + post + "}]"));
        const Entity& plant = *onField(play.until(90), "APWR").front();
        QTEST(plant.health < plant.type->strength, "hit");
    }

    void aBuildingWhoseMiddleIsOnAWallIsInNobodysZone()
    {
        Scenario scenario = duel("AGUN", "E1, order: hunt", 20);
        Play open(scenario);
        QVERIFY(onField(open.until(30), "E1").front()->isMoving());
        layOverlay(scenario, u"BRIK", {40, 40, 1, 1});
        Play walled(scenario);
        QVERIFY(!onField(walled.until(30), "E1").front()->isMoving());
    }

    void equalsAreInRangeOfEachOtherOrNeitherIs()
    {
        Play play(fieldWith("objects: [{type: E1, house: Greece, at: [40, 40]},"
                            " {type: E1, house: USSR, at: [40, 43], order: sleep}]"));
        QVERIFY(onField(play.until(20), "E1").back()->health < 50);
    }

    void aGuardLooksRoundFromItsMuzzle()
    {
        const auto targetWhenFacing = [](const QByteArray& facing) {
            Play play(duel("2TNK, facing: " + facing, "HARV, order: sleep", 2,
                           "{type: MCV, house: USSR, at: [38, 40], order: sleep}"));
            const World& world = play.until(1).session.world();
            return world.entities.find(onField(play, "2TNK").front()->target.entity)
                ->type->name.key;
        };
        QCOMPARE(targetWhenFacing("64"), "HARV");
        QCOMPARE(targetWhenFacing("192"), "MCV");
    }

    void aMineSparesThoseWhoAreOnlyBoundForItsCell()
    {
        Play play(duel("E6", "MINP", 4, "{type: SPY, house: Greece, at: [39, 40]}"));
        play.until(600, "0 move 40,40 48,40\n0 move 39,40 48,40");
        QCOMPARE(countOnField(play, "E6") + countOnField(play, "SPY"), 1);
    }

    void computerHousesFightOnlyWhereThePlayerHasLooked()
    {
        Play play(
            duel("SPY", "3TNK", 40, "{type: TRUK, house: GoodGuy, at: [82, 40], order: sleep}"));
        QCOMPARE(countOnField(play.until(900), "TRUK"), 1);
        QCOMPARE(countOnField(play.until(1'800, "900 enter 40,40 82,43"), "TRUK"), 0);
    }

    void aSubmarineSurfacesToFire()
    {
        Scenario scenario = duel("LST", "SS", 20);
        flood(scenario, {32, 32, 64, 20});
        Play play(scenario);
        QVERIFY(onField(play.until(100, "0 move 40,40 44,40"), "SS").front()->isCloaked());
        play.until(300, "100 move 44,40 55,40");
        QVERIFY(isVisibleToPlayer(play.session.world(), *onField(play.until(400), "SS").front()));
        QCOMPARE(countOnField(play.until(1'000), "LST"), 0);
    }

    void anEngineerWeakensASoundBuildingAndCapturesAWreck()
    {
        Play sound(duel("E6", "POWR"));
        QCOMPARE(onField(sound.until(300, "0 go-into 40,40 44,40"), "POWR").front()->health, 267);
        Play wreck(duel("E6", "POWR, health: 25%"));
        QCOMPARE(onField(wreck.until(300, "0 go-into 40,40 44,40"), "POWR").front()->house, greece);
        QCOMPARE(countOnField(sound, "E6") + countOnField(wreck, "E6"), 0);
    }

    void aThiefTakesHalfAndACrateGivesMoney()
    {
        Scenario scenario = duel("THF", "SILO", 6);
        layOverlay(scenario, u"WCRATE", {42, 40, 1, 1});
        Play play(scenario);
        play.until(300, "0 go-into 40,40 46,40");
        QCOMPARE(play.session.world().house(greece).credits(), 2'500);
    }

    void aMedicHeals()
    {
        Play play(duel("MEDI", "SILO", 20, "{type: E1, house: Greece, at: [41, 40], health: 20%}"));
        QCOMPARE(onField(play.until(300), "E1").front()->health, 50);
    }

    void aTankShootsItsWayThroughAWall()
    {
        Scenario scenario = duel("TRUK", "3TNK, order: hunt", 20);
        layOverlay(scenario, u"BRIK", {50, 32, 1, 64});
        Play play(scenario);
        QCOMPARE(countOnField(play.until(2'700), "TRUK"), 0);
    }
};

SORTIE_SUITE(CombatTest)
#include "combat_test.moc"
