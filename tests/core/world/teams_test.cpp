#include "core/world/compass.h"
#include "core/world/map/skirting.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

/// Team `crew` of the USSR, made by that action on frame 0. Waypoint 0 is at the east edge, 1 and 2
/// are inland, and 3 is outside.
Scenario crewScenario(const QByteArray& action, const QByteArray& team,
                      const QByteArray& objects = {}, const QByteArray& otherTeams = {})
{
    return fieldWith("waypoints: [{number: 0, at: [94, 60]}, {number: 1, at: [80, 60]},"
                     " {number: 2, at: [70, 60]}, {number: 3, at: [96, 70]}]\n"
                     "teams: [{name: crew, house: USSR, "
                     + team + "}," + otherTeams
                     + "]\n"
                       "triggers: [{name: go, kind: event, when: {elapsed: 0s}, do: [{"
                     + action + ": crew}]}]\nobjects: [" + objects + ']');
}

bool allNear(const std::vector<const Entity*>& units, Cell cell, int cells)
{
    return !units.empty() && std::ranges::all_of(units, [&](const Entity* unit) {
        return stepsBetween(unit->cell(), cell) <= cells;
    });
}

} // namespace

class TeamsTest : public QObject {
    Q_OBJECT

private slots:
    void stepIsCarriedOut_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<QByteArray>("objects");
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("left");
        const auto row = [](const char* members, const char* steps, const char* objects,
                            const char* type, int left) {
            QTest::newRow(steps) << QByteArray(members) << QByteArray(steps) << QByteArray(objects)
                                 << type << left;
        };
        const char* silo = "{type: SILO, house: Greece, at: [70, 60]}";
        row("3TNK x2", "{attack: buildings}", silo, "SILO", 0);
        row("3TNK x2", "{attack: ships}", silo, "SILO", 1);
        row("3TNK x2", "{attack: fakes}", silo, "SILO", 1);
        row("3TNK x2", "{attack-waypoint: 2}", silo, "SILO", 0);
        row("3TNK x2", "{attack-waypoint: 0}", silo, "SILO", 1);
        row("3TNK x2", "{attack-target: 1}", silo, "SILO", 0);
        row("3TNK x2", "{patrol: 2}", "{type: SILO, house: Greece, at: [80, 63]}", "SILO", 0);
        row("MCV", "deploy", "", "FACT", 1);
        row("MNLY", "unload, {guard: 6s}", "", "MINP", 1);
        row("E1 x3, APC", "{guard: 6s}, unload", "", "E1", 3);
        row("E1 x3, APC", "unload, load", "", "E1", 0);
        row("E1 x3, TRAN", "unload, {guard: 1m}", "", "TRAN", 0);
        row("3TNK x2", "{attack-target: 22}", silo, "SILO", 1);
        row("SPY", "{spy: 2}, {set-global: 1}", silo, "SPY", 0);
        row("TRUK x3", "{move: 3}", "", "TRUK", 0);
        const char* mine = "{type: MINV, house: Greece, at: [70, 60]}";
        row("TRUK", "{move: 2}", mine, "TRUK", 0);
        row("TRUK", "invulnerable, {move: 2}", mine, "TRUK", 1);
    }

    void stepIsCarriedOut()
    {
        QFETCH(QByteArray, members);
        QFETCH(QByteArray, steps);
        QFETCH(QByteArray, objects);
        QFETCH(QString, type);
        Play play(crewScenario(
            "reinforce",
            "origin: 0, members: [" + members + "], script: [{move: 1}, " + steps + ']', objects));
        play.until(2'700);
        QTEST(countOnField(play, type), "left");
        QVERIFY(play.session.world().teams.empty());
    }

    void aSaboteurPlantsExplosivesOnTheHuntButNotInATeamsAttack()
    {
        const auto silosLeftAfter = [](const QByteArray& step) {
            Play play(crewScenario("reinforce",
                                   "origin: 0, members: [E7], script: [{move: 1}, " + step + ']',
                                   "{type: SILO, house: Greece, at: [70, 60]}"));
            play.until(2'700);
            return countOnField(play, "SILO");
        };
        QCOMPARE(silosLeftAfter("{do: hunt}"), 0);
        QCOMPARE(silosLeftAfter("{attack: buildings}"), 1);
    }

    void anAttackGoesOnToTheNextTargetAfterEachKill()
    {
        Play play(crewScenario("reinforce",
                               "origin: 0, members: [3TNK x2], script: [{move: 1},"
                               " {attack: buildings}, {move: 3}]",
                               "{type: SILO, house: Greece, at: [70, 60]},"
                               "{type: SILO, house: Greece, at: [50, 60]}"));
        QCOMPARE(countOnField(play.until(2'700), "SILO"), 0);
    }

    void theComputersParatroopersHuntOnLanding()
    {
        Play play(crewScenario("reinforce",
                               "origin: 0, members: [E1 x2, BADR], script: [{attack-waypoint: 1}]",
                               "{type: SILO, house: Greece, at: [40, 80]}"));
        const auto troopers = onField(play.until(600), "E1");
        QCOMPARE(troopers.size(), 2);
        for (const Entity* trooper : troopers)
            QVERIFY(trooper->altitude == 0 && trooper->order == Order::Hunt);
    }

    void aFormationKeepsItsShape()
    {
        Play play(crewScenario("reinforce",
                               "origin: 0, members: [3TNK x3], script: [{move: 1},"
                               " {formation: line-north-south}, {move-to-cell: [60, 60]}]"));
        std::set<Cell> places;
        for (const Entity* tank : onField(play.until(2'000), "3TNK"))
            places.insert(tank->cell());
        QVERIFY(places == std::set<Cell>({{60, 59}, {60, 61}, {60, 63}}));
    }

    void aFollowerKeepsUpAndAStandingOrderNeverEnds()
    {
        Play play(crewScenario("reinforce",
                               "origin: 0, members: [E1 x2], script: [follow, {do: area-guard}]",
                               "{type: TRUK, house: USSR, at: [75, 50]}"));
        play.until(2'000);
        QVERIFY(allNear(onField(play, "E1"), {75, 50}, 2));
        QVERIFY(onField(play, "E1").front()->order == Order::AreaGuard);
        QCOMPARE(play.session.world().teams.front().step, 1);
    }

    void aLandingCraftUnloadsAndLeaves()
    {
        Scenario scenario = crewScenario("reinforce", "origin: 0, members: [3TNK x2, E1 x2, LST],"
                                                      " script: [{move: 1}, unload, {move: 2}]");
        flood(scenario, {80, 31, 18, 66});
        Play play(scenario);
        play.until(1'500);
        QVERIFY(allNear(onField(play, "3TNK"), {70, 60}, 2)
                && allNear(onField(play, "E1"), {70, 60}, 2));
        QCOMPARE(countOnField(play, "LST"), 0);
        QCOMPARE(play.session.world().house({2}).unitsLost, 0);
    }

    void soldiersStepOutOfAnyonesBuilding()
    {
        Play play(crewScenario("reinforce", "origin: 2, members: [E1 x3], script: [{guard: 6s}]",
                               "{type: V01, house: Neutral, at: [70, 59]}"));
        QVERIFY(allNear(onField(play.until(60), "E1"), {70, 60}, 2));
    }

    void onlyAHigherPriorityTakesMembers_data()
    {
        QTest::addColumn<int>("priority");
        QTest::addColumn<int>("column");
        QTest::newRow("equal") << 7 << 80;
        QTest::newRow("higher") << 8 << 70;
    }

    void onlyAHigherPriorityTakesMembers()
    {
        QFETCH(int, priority);
        Play play(crewScenario(
            "create-team", "members: [3TNK], script: [{move: 1}, {guard: 10m}]",
            "{type: 3TNK, house: USSR, at: [85, 60]},"
            "{type: 3TNK, house: USSR, at: [50, 50], order: sticky}",
            "{name: rival, house: USSR, max: 1, members: [3TNK], script: [{move: 2}, {guard: 10m}],"
            " priority: "
                + QByteArray::number(priority) + '}'));
        play.until(1'000);
        QCOMPARE(frameOfLine(play, "team rival"), 540);
        QTEST(onField(play, "3TNK").front()->cell().x, "column");
    }

    void aWeakTeamFallsBackAndStartsAgainWhenRefilled()
    {
        Play play(crewScenario(
            "create-team",
            "reinforceable: true, members: [E1 x2], script: [{set-global: 1}, {guard: 10m}]",
            "{type: E1, house: USSR, at: [85, 60]}, {type: E1, house: USSR, at: [86, 60]},"
            "{type: SILO, house: USSR, at: [70, 60]}"));
        play.until(600, "100 destroy 86,60\n101 global 1 clear");
        QVERIFY(allNear(onField(play, "E1"), {70, 60}, 4));
        play.until(900, "600 spawn USSR E1 74,60");
        QCOMPARE(play.lines().filter("global 1 set").size(), 2);
    }

    void aTeamTurnsOnItsAttackerUnlessSuicidal_data()
    {
        QTest::addColumn<QByteArray>("suicide");
        QTest::addColumn<int>("left");
        QTest::newRow("ordinary") << QByteArray("false") << 0;
        QTest::newRow("suicide") << QByteArray("true") << 1;
    }

    void aTeamTurnsOnItsAttackerUnlessSuicidal()
    {
        QFETCH(QByteArray, suicide);
        Play play(crewScenario(
            "reinforce", "origin: 0, members: [3TNK x2], script: [{move: 2}], suicide: " + suicide,
            "{type: JEEP, house: Greece, at: [85, 63]}"));
        QTEST(countOnField(play.until(1'500), "JEEP"), "left");
    }

    void anAttackOnTheBaseSuspendsLesserTeams()
    {
        Play play(crewScenario(
            "create-team", "members: [E1], script: [{guard: 10m}]",
            "{type: E1, house: USSR, at: [85, 60]}, {type: POWR, house: USSR, at: [44, 40]},"
            "{type: JEEP, house: Greece, at: [40, 40]}"));
        play.until(200, "10 attack 40,40 44,40");
        const LiveTeam& team = play.session.world().teams.front();
        QVERIFY(team.members.empty() && team.activity(200) == TeamActivity::Suspended);
        QVERIFY(onField(play, "E1").front()->isMoving());
    }

    void theLogCountsThoseWhoDoNotArrive_data()
    {
        QTest::addColumn<QByteArray>("team");
        QTest::addColumn<QString>("remark");
        QTest::newRow("ship on land")
            << QByteArray("members: [DD x2], script: [{move: 1}]") << "Stuck outside: 2.";
        QTest::newRow("no move") << QByteArray("members: [E1 x3], script: [{set-global: 1}]")
                                 << "Left outside: 3.";
        QTest::newRow("long wait")
            << QByteArray("members: [3TNK], script: [{guard: 10m}]") << "outside the map: 1.";
        QTest::newRow("full pool")
            << QByteArray("members: [HIND x120], script: [{guard: 6s}]") << "Missing: 20.";
    }

    void theLogCountsThoseWhoDoNotArrive()
    {
        QFETCH(QByteArray, team);
        QFETCH(QString, remark);
        Play play(crewScenario("reinforce", "origin: 0, " + team));
        QVERIFY2(play.until(1'000).remarks().contains(remark), qPrintable(play.remarks()));
    }

    void aColumnFilesThroughAGap()
    {
        QByteArray tanks;
        QString orders;
        for (int row = 56; row < 64; ++row) {
            tanks += QString("{type: 2TNK, house: Greece, at: [55, %1]},").arg(row).toLatin1();
            orders += QString("0 move 55,%1 80,%1\n").arg(row);
        }
        Scenario scenario = fieldWith("objects: [" + tanks + ']');
        flood(scenario, {61, 32, 3, 28});
        flood(scenario, {61, 61, 3, 35});
        Play play(scenario);
        play.until(3'600, orders);
        QVERIFY(allNear(onField(play, "2TNK"), {80, 60}, 7));
    }

    void obstaclesThatTouchByACornerAreSkirtedAsOne()
    {
        const auto isOpen = [](Cell cell) { return cell.x != cell.y || cell.x < 1 || cell.x > 3; };
        const Cell goal{6, 6};
        Cell cell{0, 0};
        const auto route = skirtingRoute({{-2, -2, 12, 12}, cell, goal, isOpen});
        for (auto step = route.rbegin(); step != route.rend(); ++step) {
            cell = neighbourOf(cell, *step);
            QVERIFY(isOpen(cell));
        }
        QVERIFY(cell == goal);
    }

    void aLargeTeamFindsItsWayOutOfABayAndThroughAGap()
    {
        Scenario scenario = crewScenario(
            "reinforce", "origin: 0, members: [3TNK x10, E1 x10], script: [{move: 2}]");
        for (const CellRect water :
             {CellRect{76, 32, 2, 45}, {76, 78, 2, 18}, {78, 52, 9, 1}, {78, 68, 9, 1}})
            flood(scenario, water);
        Play play(scenario);
        play.until(3'600);
        QVERIFY(allNear(onField(play, "3TNK"), {70, 60}, 4)
                && allNear(onField(play, "E1"), {70, 60}, 4));
    }
};

SORTIE_SUITE(TeamsTest)
#include "teams_test.moc"
