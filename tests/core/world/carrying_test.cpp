#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

const QByteArray revealed = "triggers: [{name: see, kind: event,"
                            " when: {elapsed: 0s}, do: [reveal-all]}]\n";

/// Steps until the condition holds. Answers whether it came to that within that many frames.
template <class Condition>
bool comesTo(Play& play, int frames, Condition&& holds)
{
    for (; frames > 0 && !holds(); --frames)
        play.session.step();
    return holds();
}

} // namespace

class CarryingTest : public QObject {
    Q_OBJECT

private slots:
    void passengersBoardInTurnAndComeOutAgain_data()
    {
        QTest::addColumn<QByteArray>("transport");
        QTest::newRow("on tracks") << QByteArray("APC");
        QTest::newRow("at sea") << QByteArray("LST");
        QTest::newRow("by air") << QByteArray("TRAN");
    }

    void passengersBoardInTurnAndComeOutAgain()
    {
        QFETCH(QByteArray, transport);
        Scenario scenario = fieldWith("objects: [{house: Greece, at: [45, 40], type: " + transport
                                      + "}, {type: E1, house: Greece, at: [41, 40]},"
                                        " {type: E1, house: Greece, at: [41, 41]}]");
        if (transport == "LST")
            flood(scenario, {45, 32, 10, 20});
        Play play(scenario);
        play.until(400, "0 go-into 41,40 45,40\n0 go-into 41,41 45,40");
        QCOMPARE(onField(play, transport).front()->cargo.size(), size_t{2});
        play.until(401, "400 deploy 45,40");
        QVERIFY(comesTo(play, 100, [&] { return countOnField(play, "E1") == 1; }));
        QCOMPARE(countOnField(play.until(700), "E1"), 2);
        for (const Entity* soldier : onField(play, "E1"))
            QVERIFY(soldier->cell() != (Cell{45, 40}));
    }

    void aPlaneStrafesAndRearmsOnItsAirfield()
    {
        Play play(fieldWith("objects: [{type: AFLD, house: Greece, at: [40, 40]},"
                            " {type: POWR, house: Greece, at: [40, 50]},"
                            " {type: YAK, house: Greece, at: [44, 40], facing: 64},"
                            " {type: FACT, house: USSR, at: [70, 40]}]"));
        const Entity& plane = *onField(play.until(1, "0 attack 44,40 70,40"), "YAK").front();
        QVERIFY(comesTo(play, 900, [&] { return plane.ammo == 0; }));
        QVERIFY(onField(play, "FACT").front()->health < 1000);
        QVERIFY(comesTo(play, 900, [&] { return plane.altitude == 0; }));
        QVERIFY((CellRect{40, 40, 3, 2}.contains(plane.cell())));
        const int landedAt = play.session.frame();
        QVERIFY(comesTo(play, 900, [&] { return plane.ammo == 15; }));
        QCOMPARE((play.session.frame() - landedAt) / 36, 14);
    }

    void aPlaneWithoutAnAirfieldCrashes()
    {
        Play play(fieldWith("objects: [{type: MIG, house: Greece, at: [44, 40], facing: 64}]"));
        QCOMPARE(countOnField(play.until(50, "0 move 44,40 60,40"), "MIG"), 1);
        QCOMPARE(countOnField(play.until(300), "MIG"), 0);
    }

    void aPlaneDropsItsTroopsOnlyWhereItAttacks_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<int>("dropped");
        QTest::newRow("straight to the drop") << QByteArray() << 3;
        QTest::newRow("by way of a waypoint") << QByteArray("{move: 1}, ") << 0;
        QTest::newRow("told to unload") << QByteArray("unload, ") << 0;
    }

    void aPlaneDropsItsTroopsOnlyWhereItAttacks()
    {
        QFETCH(QByteArray, first);
        QFETCH(int, dropped);
        Play play(fieldWith(
            "waypoints: [{number: 0, at: [94, 60]}, {number: 1, at: [80, 60]},"
            " {number: 2, at: [70, 60]}]\n"
            "triggers: [{name: go, kind: event, when: {elapsed: 0s}, do: [{reinforce: drop}]}]\n"
            "teams: [{name: drop, house: USSR, origin: 0, members: [E1 x3, BADR], script: ["
            + first + "{attack-waypoint: 2}]}]"));
        QCOMPARE(countOnField(play.until(1'500), "E1"), dropped);
        QCOMPARE(play.session.world().teams.empty(), dropped > 0);
    }

    void aHelicopterAttacksOnlyFromWhereThePlayerHasLooked()
    {
        const QByteArray objects = "objects: [{type: HELI, house: Greece, at: [40, 40]},"
                                   " {type: TRUK, house: USSR, at: [60, 40], order: sleep}]";
        Play dark(fieldWith(objects));
        QCOMPARE(onField(dark.until(600, "5 attack 40,40 60,40"), "HELI").front()->ammo, 6);
        Play lit(fieldWith(revealed + objects));
        QCOMPARE(onField(lit.until(600, "5 attack 40,40 60,40"), "HELI").front()->ammo, 0);
    }

    void aHelicarrierRearmsAndLaunchesHelicopters()
    {
        Scenario scenario = fieldWith(revealed
                                      + "settings: {aftermath: true}\n"
                                        "objects: [{type: CARR, house: Greece, at: [40, 40]},"
                                        " {type: HELI, house: Greece, at: [50, 40]},"
                                        " {type: FACT, house: USSR, at: [60, 40]}]");
        flood(scenario, {32, 32, 12, 20});
        Play play(scenario);
        const Entity& carrier = *onField(play.until(301, "0 go-into 50,40 40,40"), "CARR").front();
        QCOMPARE(carrier.cargo.size(), size_t{1});
        const Entity& passenger = *play.session.world().entities.find(carrier.cargo.front());
        play.until(302, "301 attack 40,40 60,40");
        QVERIFY(comesTo(play, 900, [&] { return passenger.ammo == 0; }));
        QVERIFY(comesTo(play, 900, [&] { return passenger.ammo == 6 && !passenger.onMap; }));
    }

    void aMinelayerTurnsBeforeItLays()
    {
        Play play(fieldWith("objects: [{type: MNLY, house: Greece, at: [40, 40]}]"));
        QCOMPARE(countOnField(play.until(10, "0 deploy 40,40"), "MINV"), 0);
        QCOMPARE(countOnField(play.until(30), "MINV"), 1);
        QCOMPARE(onField(play, "MNLY").front()->facing.value, 32);
    }
};

SORTIE_SUITE(CarryingTest)
#include "carrying_test.moc"
