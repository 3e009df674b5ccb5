#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

/// Trigger `seen` waits for a discovery. The team of the USSR that bears it arrives on frame 0, at
/// the east edge or out of a building at 70,59, and makes for 60,60.
Scenario arrival(const QByteArray& team, const QByteArray& objects)
{
    return fieldWith(
        "waypoints: [{number: 0, at: [94, 60]}, {number: 1, at: [70, 60]},"
        " {number: 2, at: [60, 60]}]\n"
        "teams: [{name: crew, house: USSR, trigger: seen, script: [{move: 2}], "
        + team
        + "}]\ntriggers: [{name: go, kind: event, when: {elapsed: 0s}, do: [{reinforce: crew}]},"
          " {name: seen, kind: event, when: discovered, do: [reveal-all]}]\nobjects: ["
        + objects + ']');
}

Scenario withTagged(const QByteArray& objects)
{
    return fieldWith("triggers: [{name: seen, kind: event, when: discovered, do: [reveal-all]}]\n"
                     "objects: ["
                     + objects + ']');
}

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void theHarvesterOfARefineryFoundLaterStandsIdle()
    {
        Scenario scenario = fieldWith("objects: [{type: JEEP, house: Greece, at: [44, 61]},"
                                      " {type: PROC, house: Greece, at: [60, 60]}]");
        layOverlay(scenario, u"GOLD01", {54, 63, 3, 2});
        Play play(scenario);
        const auto harvesters = onField(play.until(400, "0 move JEEP@44,61 57,61"), "HARV");
        QCOMPARE(harvesters.size(), 1);
        QVERIFY(harvesters[0]->order == Order::Guard && harvesters[0]->oreLoads == 0);
    }

    void aReinforcementIsDiscoveredWithoutNotice_data()
    {
        QTest::addColumn<Scenario>("scenario");
        QTest::newRow("at the edge, under the shroud")
            << arrival("origin: 0, members: [E1]", "{type: SPY, house: Greece, at: [80, 62]}");
        QTest::newRow("out of a building, in plain sight") << arrival(
            "origin: 1, members: [E1]",
            "{type: V01, house: Neutral, at: [70, 59]}, {type: SPY, house: Greece, at: [72, 62]}");
    }

    void aReinforcementIsDiscoveredWithoutNotice()
    {
        QFETCH(Scenario, scenario);
        Play play(scenario);
        QVERIFY(onField(play.until(1), "E1").front()->discovered);
        QCOMPARE(frameOfLine(play.until(900), "fire seen"), -1);
    }

    void aSoldierAtTheEdgeIsDiscoveredOnTheFirstFrame()
    {
        Play edge(withTagged("{type: E1, house: USSR, at: [60, 32], trigger: seen}"));
        QCOMPARE(frameOfLine(edge.until(90), "fire seen"), 0);
        Play inland(withTagged("{type: E1, house: USSR, at: [60, 33], trigger: seen}"));
        QCOMPARE(frameOfLine(inland.until(90), "fire seen"), -1);
    }

    void aVehicleIsDiscoveredAsItNosesOutOfTheShroud()
    {
        Play play(withTagged("{type: SPY, house: Greece, at: [50, 60]}, {type: TRUK, house: USSR,"
                             " at: [56, 60], facing: 192, order: retreat, trigger: seen}"));
        QVERIFY(!onField(play, "TRUK").front()->discovered);
        const Entity& truck = *onField(play.until(2), "TRUK").front();
        QVERIFY(truck.discovered && truck.cell().x == 56);
    }

    void theShroudDoesNotGrowInFromTheEdge()
    {
        Play play(
            fieldWith("waypoints: [{number: 0, at: [60, 32]}]\ntriggers: [{name: go, kind: event,"
                      " when: {elapsed: 0s}, do: [{reveal-around: 0}, grow-shroud]}]"));
        const World& world = play.until(1).session.world();
        QVERIFY(world.isRevealed({60, 32}) && !world.isRevealed({60, 42}));
    }
};

SORTIE_SUITE(DiscoveryTest)
#include "discovery_test.moc"
