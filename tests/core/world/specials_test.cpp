#include "core/world/combat/targets.h"
#include "core/world/map/gaps.h"
#include "core/world/map/overlays.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

constexpr HouseId greeks{1};

/// Greece has that building, with power, and its weapon charges in 90 frames.
Scenario armedWith(const QByteArray& building, const QByteArray& objects,
                   const QByteArray& rules = {})
{
    return fieldWith(
        "rules: {Recharge: {Nuke: .1, Chrono: .1}, " + rules
        + "}\nhouses: [{house: Greece, tech-level: 15}, {house: USSR, tech-level: 15, iq: 5}]\n"
          "objects: [{type: SPY, house: Greece, at: [39, 37]},"
          " {type: APWR, house: Greece, at: [34, 34]}, {house: Greece, at: [38, 34], type: "
        + building + "}, " + objects + ']');
}

bool holds(const Play& play, HouseId house, Special special)
{
    return play.session.world().house(house).specials[static_cast<size_t>(special)].held;
}

/// A tank of Greece's stands two cells from a crate with those contents.
Scenario crateHolding(const QByteArray& contents)
{
    Scenario scenario =
        fieldWith("rules: {General: {WoodCrate: " + contents
                  + "}}\nobjects: [{type: 2TNK, house: Greece, at: [40, 40], facing: 64}]");
    layOverlay(scenario, u"WCRATE", {42, 40, 1, 1});
    return scenario;
}

} // namespace

class SpecialsTest : public QObject {
    Q_OBJECT

private slots:
    void anAtomBombIsItsSilosAttack()
    {
        Play play(armedWith("MSLO", "{type: POWR, house: USSR, at: [73, 70]},"
                                    " {type: TRUK, house: USSR, at: [77, 70], order: sleep}"));
        QCOMPARE(countOnField(play.until(305, "100 special nuke 70,70"), "POWR"), 1);
        QCOMPARE(countOnField(play.until(310), "POWR"), 0);
        QCOMPARE(countOnField(play, "TRUK"), 1);
        QCOMPARE(play.session.world().house(greeks).buildingsDestroyed, 1);
    }

    void eachSideIsDeniedTheOthersWeapon()
    {
        Play play(armedWith("IRON", "{type: MSLO, house: Greece, at: [41, 36]},"
                                    " {type: IRON, house: USSR, at: [44, 38]},"
                                    " {type: MSLO, house: USSR, at: [48, 38]}"));
        play.until(5);
        QVERIFY(holds(play, greeks, Special::Nuke) && !holds(play, greeks, Special::IronCurtain));
        QVERIFY(!holds(play, {2}, Special::Nuke) && holds(play, {2}, Special::IronCurtain));
    }

    void theChronosphereTakesBackWhatItMoved()
    {
        Play play(armedWith("PDOX", "{type: 2TNK, house: Greece, at: [40, 40]}",
                            "General: {QuakeChance: 0, VortexChance: 0}"));
        const Entity& tank =
            *onField(play.until(101, "100 special chronosphere 70,70 40,40"), "2TNK").front();
        QCOMPARE(tank.cell(), (Cell{70, 70}));
        play.until(2'800);
        QCOMPARE(tank.cell(), (Cell{70, 70}));
        play.until(2'801);
        QCOMPARE(tank.cell(), (Cell{40, 40}));
    }

    void theChronosphereMayShakeTheMapAndOpenAVortex()
    {
        Play play(armedWith("PDOX", "{type: 2TNK, house: Greece, at: [40, 40]}",
                            "General: {QuakeChance: 100%, VortexChance: 100%}"));
        play.until(101, "100 special chronosphere 70,70 40,40");
        QCOMPARE(onField(play, "2TNK").front()->health, 268);
        QVERIFY(play.session.world().battle.vortex);
    }

    void aVortexStrikesTheFinderOfItsCrate()
    {
        Play play(crateHolding("ChronalVortex"));
        play.until(120, "0 move 40,40 42,40");
        const auto tanks = onField(play, "2TNK");
        QVERIFY(tanks.empty() || tanks.front()->health <= 200);
        QVERIFY(play.session.world().battle.vortex);
    }

    void aJammerBlindsTheRadarThatItIsNear()
    {
        const auto isJammedFrom = [](const QByteArray& cell, const QByteArray& more = {}) {
            return isRadarJammed(
                Play(armedWith("DOME", "{type: MRJ, house: USSR, at: " + cell + '}' + more))
                    .until(2)
                    .session.world());
        };
        QVERIFY(isJammedFrom("[50, 35]"));
        QVERIFY(!isJammedFrom("[60, 35]"));
        QVERIFY(!isJammedFrom("[50, 35]", ", {type: DOME, house: Greece, at: [80, 80]}"));
    }

    void aCruiserShunsTargetsBesideFriendlyBuildings()
    {
        const auto chosenUnder = [](const QByteArray& cells) {
            Scenario scenario = fieldWith("rules: {General: {FireSupress: " + cells
                                          + "}}\nobjects: [{type: CA, house: USSR, at: [60, 60]},"
                                            " {type: APWR, house: USSR, at: [49, 56]}, {type: "
                                            "2TNK, house: Greece, at: [50, 60]},"
                                            " {type: 2TNK, house: Greece, at: [75, 60]}]");
            flood(scenario, {58, 58, 5, 5});
            Play play(scenario);
            const World& world = play.until(1).session.world();
            return world.entities
                .find(bestTarget(world, *onField(play, "CA").front(), Scan::Everywhere))
                ->cell();
        };
        QCOMPARE(chosenUnder("1"), (Cell{50, 60}));
        QCOMPARE(chosenUnder("4"), (Cell{75, 60}));
    }

    void aChronoTankJumpsOnceItIsDeployedAndThenRecharges()
    {
        Play play(fieldWith("rules: {Aftermath: {NewUnitsEnabled: 1}}\n"
                            "objects: [{type: CTNK, house: Greece, at: [40, 40]}]"));
        const Entity& tank =
            *onField(play.until(6, "0 deploy 40,40\n5 move 40,40 70,70"), "CTNK").front();
        QCOMPARE(tank.cell(), (Cell{70, 70}));
        play.until(16, "10 deploy 40,40\n15 move 40,40 40,40");
        QCOMPARE(tank.cell(), (Cell{70, 70}));
    }

    void cratesUpgradeWhoeverIsNear()
    {
        const auto upgradesFrom = [](const QByteArray& contents) {
            Play play(crateHolding(contents));
            return onField(play.until(60, "0 move 40,40 44,40"), "2TNK").front()->upgrades;
        };
        QCOMPARE(upgradesFrom("Armor").armour.of(100), 50);
        QCOMPARE(upgradesFrom("Firepower").firepower.of(100), 200);
        QCOMPARE(upgradesFrom("Speed").speed.of(100), 170);
        QVERIFY(upgradesFrom("Cloak").cloak);
    }

    void cratesBringUnitsOrRuin()
    {
        const auto ownedAfter = [](const QByteArray& contents, ObjectKind kind) {
            Play play(crateHolding(contents));
            const World& world = play.until(60, "0 move 40,40 44,40").session.world();
            return world.house(greeks).owned[static_cast<size_t>(kind)];
        };
        QCOMPARE(ownedAfter("Squad", ObjectKind::Infantry), 5);
        QCOMPARE(ownedAfter("Unit", ObjectKind::Vehicle), 2);
        QCOMPARE(ownedAfter("Explosion", ObjectKind::Vehicle), 0);
    }

    void aRandomCrateTurnsUpElsewhereInTime()
    {
        Scenario scenario =
            fieldWith("waypoints: [{number: 0, at: [40, 40]}, {number: 1, at: [85, 85]}]");
        scenario.settings.multiplayer = true;
        QVERIFY(Play(scenario).session.world().battle.crates.empty());
        Play play(scenario, {.players = 1, .crates = true});
        const World& world = play.session.world();
        const StrayCrate first = world.battle.crates.at(0);
        QVERIFY(overlayAt(world, first.cell));
        play.until(first.expiresAt + 1);
        QVERIFY(!overlayAt(world, first.cell));
        QVERIFY(overlayAt(world, world.battle.crates.at(0).cell));
    }

    void theGapsOfALongBridgeJoinUp()
    {
        Scenario scenario = fieldWith("objects: [{type: E7, house: Greece, at: [52, 48]}]");
        layPiece(scenario, u"BR3A", {49, 52});
        layPiece(scenario, u"BR1A", {50, 50});
        Play play(scenario);
        const World& world = play.until(200, "0 attack 52,48 52,50").session.world();
        QCOMPARE(world.bridges, 0);
        QCOMPARE(world.floor.layers.find(terrainLayer)->tiles.at({49, 52}).set,
                 world.rules->findTileSet(u"BR3E")->id);
        QCOMPARE(countOnField(play, "E7"), 1);
    }
};

SORTIE_SUITE(SpecialsTest)
#include "specials_test.moc"
