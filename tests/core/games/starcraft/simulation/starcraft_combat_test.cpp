#include "core/games/starcraft/figures/figures.h"
#include "tests/support/starcraft/arena.h"
#include "tests/support/suite.h"

using namespace sortie;
using test::Arena;
using test::Bout;

class StarCraftCombatTest : public QObject {
    Q_OBJECT

    /// What the victim loses of hit points and shields, in 256ths, when it is first hit.
    static int firstBlow(const char* attacker, const char* victim, const UnitDetails& details = {})
    {
        Arena arena;
        arena.put(attacker, 0, 300, 300, {.invincible = true});
        const ObjectId target = arena.put(victim, 1, 400, 300, details);
        Bout bout(arena);
        const auto left = [&] { return bout.unit(target)->hitPoints + bout.unit(target)->shields; };
        for (int before = left(); bout.session.frame() < 200; before = left()) {
            if (bout.wait(1); left() < before)
                return (before - left() + 16) / 64 * 64;
        }
        return 0;
    }

private slots:
    void armourSizeAndShieldsBluntABlow()
    {
        QCOMPARE(firstBlow("Terran Marine", "Terran Civilian"), 6 * 256);
        QCOMPARE(firstBlow("Terran Marine", "Terran Supply Depot"), 5 * 256);
        QCOMPARE(firstBlow("Protoss Dragoon", "Terran Civilian"), 10 * 256);
        QCOMPARE(firstBlow("Terran Vulture", "Terran Supply Depot"), 19 * 256 / 4);
        QCOMPARE(firstBlow("Terran Vulture", "Protoss Pylon"), 20 * 256);
        QCOMPARE(firstBlow("Terran Marine", "Terran Civilian", {.hallucinated = true}), 12 * 256);
        QCOMPARE(firstBlow("Terran Marine", "Terran Civilian", {.invincible = true}), 0);
        QCOMPARE(firstBlow("Terran Vulture", "Zerg Overlord"), 0);
    }

    void aKillIsCountedAndScored()
    {
        Arena arena;
        arena.put("Protoss Zealot", 0, 300, 300);
        const ObjectId zergling = arena.put("Zerg Zergling", 1, 380, 300);
        Bout bout(arena);
        QVERIFY(!bout.wait(200).unit(zergling));
        QCOMPARE(bout.scan().deaths.at(1, {UnitKind::men}), 1U);
        QCOMPARE(bout.scan().kills.at(0, {UnitKind::men}), 1U);
        QCOMPARE(bout.scan().players[0].score(ScanScore::Kills), 50U);
    }

    void aUnitFiresAtItsCooldown()
    {
        Arena arena;
        arena.put("Terran Marine", 0, 300, 300);
        const ObjectId depot = arena.put("Terran Supply Depot", 1, 400, 300);
        Bout bout(arena);
        const int before = bout.wait(100).hitPointsOf(depot);
        // Shots of 5, every 15.5 frames on average.
        const int shots = (before - bout.wait(620).hitPointsOf(depot)) / 5;
        QVERIFY2(shots >= 37 && shots <= 42, qPrintable(QString::number(shots)));
    }

    void aTanksSplashHurtsItsOwnSideAndAnArchonsDoesNot()
    {
        for (const auto& [shooter, x, hurts] :
             {std::tuple("Terran Siege Tank (Siege Mode)", 300, true),
              {"Protoss Archon", 420, false}}) {
            Arena arena;
            arena.put(shooter, 0, x, 300);
            arena.put("Protoss Pylon", 1, 500, 300);
            const ObjectId friendly = arena.put("Terran Civilian", 0, 484, 325);
            QCOMPARE(Bout(arena).wait(120).hitPointsOf(friendly) < 40, hurts);
        }
    }

    void highGroundHidesAndMakesShotsMiss()
    {
        const auto damageDone = [](bool isHigh, bool isSpotted) {
            Arena arena;
            if (isHigh)
                arena.raise({10, 0, 10, 20});
            arena.put("Terran Marine", 0, 280, 300);
            if (isSpotted)
                arena.put("Zerg Overlord", 0, 280, 200);
            const ObjectId centre = arena.put("Terran Command Center", 1, 450, 300);
            return 1500 - Bout(arena).wait(2500).hitPointsOf(centre);
        };
        QCOMPARE(damageDone(true, false), 0);
        const int percent = 100 * damageDone(true, true) / damageDone(false, true);
        QVERIFY2(percent > 43 && percent < 63, qPrintable(QString::number(percent)));
    }

    void theCloakedAreHitOnlyWhenDetected()
    {
        Arena arena;
        arena.put("Terran Marine", 0, 300, 300);
        const ObjectId observer = arena.put("Protoss Observer", 1, 360, 300);
        const auto shields = [&] { return Bout(arena).wait(40).unit(observer)->shields; };
        QCOMPARE(shields(), 20 * starcraft::fine);
        arena.put("Terran Science Vessel", 0, 200, 300);
        QVERIFY(shields() < 15 * starcraft::fine);
    }

    void whatCanHitBackIsAttackedFirst()
    {
        Arena arena;
        arena.put("Protoss Dragoon", 0, 300, 300);
        const ObjectId near = arena.put("Terran Supply Depot", 1, 300, 370);
        const ObjectId armed = arena.put("Terran Marine", 1, 440, 300);
        Bout bout(arena);
        QVERIFY(bout.wait(90).hitPointsOf(armed) < 40);
        QCOMPARE(bout.hitPointsOf(near), 500);
    }

    void thoseWhoAreHitAnswerOrRun()
    {
        Arena arena;
        arena.put("Terran Ghost", 0, 300, 300);
        const ObjectId civilian = arena.put("Terran Civilian", 1, 500, 300);
        const ObjectId zealot = arena.put("Protoss Zealot", 1, 570, 360);
        Bout bout(arena);
        bout.wait(90);
        QVERIFY(bout.unit(civilian)->at().x > 600);
        QVERIFY(bout.unit(zealot)->at().x < 450);
    }

    void aCannonNeedsAPylon()
    {
        Arena arena;
        arena.put("Protoss Photon Cannon", 0, 320, 320);
        const ObjectId civilian = arena.put("Terran Civilian", 1, 400, 320);
        QCOMPARE(Bout(arena).wait(100).hitPointsOf(civilian), 40);
        arena.put("Protoss Pylon", 0, 128, 320);
        QVERIFY(Bout(arena).wait(100).hitPointsOf(civilian) < 40);
    }

    void aBunkerShootsFartherAndItsCrewOutlivesIt()
    {
        Arena arena;
        const ObjectId marine = arena.put("Terran Marine", 0, 200, 300);
        const ObjectId bunker = arena.put("Terran Bunker", 0, 304, 304);
        const ObjectId depot = arena.put("Terran Supply Depot", 1, 540, 304);
        Bout bout(arena);
        QCOMPARE(bout.give(commands::GoInto{marine, bunker}), "");
        QVERIFY(bout.wait(150).hitPointsOf(depot) < 500);
        bout.give(commands::Damage{bunker, 345});
        QVERIFY(!bout.wait(100).unit(bunker));
        QCOMPARE(bout.hitPointsOf(marine), 40);
    }

    void woundsHealGrowBackOrBurnOn()
    {
        Arena arena;
        const ObjectId marine = arena.put("Terran Marine", 0, 300, 300);
        arena.put("Terran Medic", 0, 400, 300);
        const ObjectId hydralisk = arena.put("Zerg Hydralisk", 0, 900, 300);
        const ObjectId depot = arena.put("Terran Supply Depot", 0, 900, 900);
        const ObjectId zealot = arena.put("Protoss Zealot", 0, 300, 900, {.shields = 0});
        Bout bout(arena);
        for (const auto& [unit, amount] : {std::pair(marine, 30), {hydralisk, 30}, {depot, 400}})
            bout.give(commands::Damage{unit, amount});
        bout.wait(255);
        QCOMPARE(bout.hitPointsOf(marine), 40);
        QCOMPARE(bout.hitPointsOf(hydralisk), 54);
        QCOMPARE(bout.hitPointsOf(depot), 80);
        QCOMPARE(bout.unit(zealot)->shields, 7 * 256);
    }

    void unitsOfTheirOwnKindFight_data()
    {
        QTest::addColumn<bool>("survives");
        for (const char* type : {"Protoss Carrier", "Protoss Reaver", "Zerg Lurker",
                                 "Zerg Mutalisk", "Terran Firebat"})
            QTest::newRow(type) << true;
        QTest::newRow("Infested Terran") << false;
    }

    void unitsOfTheirOwnKindFight()
    {
        const char* type = QTest::currentDataTag();
        Arena arena;
        const ObjectId fighter = arena.put(
            type, 0, 600, 600, {.hangar = 4, .burrowed = type == QByteArray("Zerg Lurker")});
        const ObjectId centre = arena.put("Terran Command Center", 1, 740, 600);
        Bout bout(arena);
        QVERIFY(bout.wait(200).hitPointsOf(centre) < 1500);
        QTEST(bout.unit(fighter) != nullptr, "survives");
    }

    void theStockFiguresAreThoseOfTheTables()
    {
        REQUIRE_SHARED_FILES();
        const starcraft::Figures& figures = starcraft::stockFigures();
        for (const auto& row : test::sharedTable("spec/tables/sc-unit-stats.tsv")) {
            const starcraft::UnitFigures& unit = figures.units.at(row["id"].toInt());
            QCOMPARE(unit.hitPoints, row["hp"].toInt());
            QCOMPARE(unit.armour, row["armour"].toInt());
            QCOMPARE(unit.cost.frames, row["build_frames"].toInt());
            QCOMPARE(unit.ground.weapon.has_value(), !row["ground_weapon"].isEmpty());
        }
        for (const auto& row : test::sharedTable("spec/tables/sc-weapons.tsv")) {
            const starcraft::WeaponFigures& weapon = figures.weapons.at(row["id"].toInt());
            QCOMPARE(weapon.damage, row["damage"].toInt());
            QCOMPARE(weapon.cooldown, row["cooldown"].toInt());
            QCOMPARE(weapon.range, row["max_range"].toInt());
        }
    }
};

SORTIE_SUITE(StarCraftCombatTest)
#include "starcraft_combat_test.moc"
