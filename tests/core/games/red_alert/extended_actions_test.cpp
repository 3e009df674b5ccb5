#include "tests/core/world/field.h"

using namespace sortie;
using namespace sortie::test;

namespace {

constexpr HouseId greece{1};
constexpr HouseId ussr{2};

/// A trigger of the player's, on a Soviet tank and power plant, runs that action at once.
Play playedWith(const QByteArray& action, int frames = 3)
{
    Play play(scenarioOf("[Waypoints]\n0=10320\n[UNITS]\n0=USSR,3TNK,256,5160,0,Sleep,go\n1=Greece,"
                         "JEEP,256,11560,0,Guard,None\n"
                         "[STRUCTURES]\n0=USSR,POWR,128,5170,0,go,0,0\n1=Greece,WEAP,256,11565,0,"
                         "None,0,0\n2=Greece,TENT,256,11570,0,None,0,0\n"
                         "3=Greece,FACT,256,11060,0,None,0,0\n4=Greece,HPAD,256,11575,0,None,0,"
                         "0\n5=Greece,SYRD,256,11580,0,None,0,0\n[USSR]\nCredits=10\n"
                         "[Trigs]\ngo=0,1,0,0,13,-1,0,0,-1,0,"
                         + action + ",0,-1,-1,-1\n"));
    play.until(frames);
    return play;
}

const Entity& onlyOf(const Play& play, const QString& type)
{
    return *onField(play, type).at(0);
}

} // namespace

class ExtendedActionsTest : public QObject {
    Q_OBJECT

private slots:
    void housesChange()
    {
        const auto houseAfter = [](const QByteArray& action, HouseId house) {
            return playedWith(action).session.world().house(house);
        };
        QCOMPARE(houseAfter("40,-254,2000,-1", ussr).cash, 3000);
        QVERIFY(houseAfter("51,2,1,-1", ussr).playerControl);
        QCOMPARE(houseAfter("52,2,3,-1", ussr).colour,
                 stockRules(redAlertRuleset())->houseColours[3].colour);
        QCOMPARE(houseAfter("53,2,4,-1", ussr).unitColour,
                 stockRules(redAlertRuleset())->houseColours[4].colour);
        QCOMPARE(houseAfter("54,2,9,-1", ussr).techLevel, 9);
        QCOMPARE(houseAfter("55,2,4,-1", ussr).iq, 4);
        QCOMPARE(houseAfter("55,2,6,-1", ussr).iq, 1);
        QVERIFY(houseAfter("56,2,1,-1", ussr).isAlliedTo(greece)
                && !houseAfter("56,2,1,-1", greece).isAlliedTo(ussr));
        QVERIFY(!houseAfter("57,2,10,-1", ussr).isAlliedTo({10}));
    }

    void theSidebarGainsAType()
    {
        for (const auto& [code, key] :
             {std::pair{41, "MCV"}, {42, "E7"}, {43, "ATEK"}, {44, "HELI"}, {45, "CA"}}) {
            const int number = stockRules(redAlertRuleset())->findType({key})->code;
            const Play play = playedWith(
                QByteArray::number(code) + ',' + QByteArray::number(number) + ",-1,-1", 100);
            const World& world = play.session.world();
            QVERIFY2(std::ranges::count(world.house(greece).sidebar, world.rules->findType({key}))
                         == 1,
                     key);
        }
    }

    void thingsHappenAtAWaypoint()
    {
        const Cell waypoint{80, 80};
        QCOMPARE(playedWith("50,0,-1,-1").session.mission().viewJump.value().cell, waypoint);
        const int silo = stockRules(redAlertRuleset())->findType({"SILO"})->code;
        const Play built = playedWith("62," + QByteArray::number(silo) + ",0,2");
        QCOMPARE(onlyOf(built, "SILO").cell(), waypoint);
        QCOMPARE(onlyOf(built, "SILO").house, ussr);
        QCOMPARE(onlyOf(playedWith("65,0,-1,-1"), "3TNK").cell(), waypoint);
    }

    void aStrikeAndAVortexDestroy()
    {
        for (const char* code : {"58", "59"}) {
            Play play(scenarioOf("[Waypoints]\n0=5160\n[INFANTRY]\n0=USSR,E1,256,5160,0,Sleep,0,"
                                 "None\n[Trigs]\ngo=0,1,0,0,13,-1,0,0,-1,0,"
                                 + QByteArray(code) + ",0,-1,-1,0,-1,-1,-1\n"));
            QVERIFY2(countOnField(play.until(900), "E1") == 0, code);
        }
    }

    void whatIsAttachedIsSweptOnce()
    {
        const Play captured = playedWith("60,1,-1,-1");
        QCOMPARE(onlyOf(captured, "3TNK").house, greece);
        QCOMPARE(onlyOf(captured, "POWR").house, greece);
        QCOMPARE(onlyOf(playedWith("61,500,-1,-1"), "POWR").shieldedUntil, 500);
        QCOMPARE(onlyOf(playedWith("63,14,-1,-1"), "3TNK").order, Order::Hunt);
        QVERIFY(onlyOf(playedWith("64,-1,-1,-1"), "POWR").repairing);
    }

    void theVisitorIsShiftedOrShielded()
    {
        const auto visitorAfter = [](const QByteArray& action) {
            Play play(scenarioOf("[Waypoints]\n0=10320\n[UNITS]\n0=Greece,JEEP,256,5160,64,Guard,"
                                 "None\n[CellTriggers]\n5161=go\n[Trigs]\ngo=0,1,0,0,1,-1,1,0,-1,0,"
                                 + action + ",0,-1,-1,-1\n"));
            return onlyOf(play.until(100, "1 move 40,40 41,40"), "JEEP");
        };
        QCOMPARE(visitorAfter("66,0,-1,-1").cell(), (Cell{80, 80}));
        QVERIFY(visitorAfter("67,-1,-1,-1").shieldedUntil > 600);
    }

    void inTheStockGameTheyDoNothing()
    {
        Scenario stock = scenarioOf("[Trigs]\ngo=0,1,0,0,13,-1,0,0,-1,0,40,2,2000,-1,0,-1,-1,-1\n["
                                    "Sortie]\n1=scenario//target/classic\n");
        QCOMPARE(stock.ruleset.name, "red-alert");
        QCOMPARE(Play(stock).until(3).session.world().house(ussr).cash, 0);
    }
};

SORTIE_SUITE(ExtendedActionsTest)
#include "extended_actions_test.moc"
