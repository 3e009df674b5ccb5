#include "core/world/compass.h"
#include "core/world/map/gaps.h"
#include "core/world/map/nearby.h"
#include "core/world/map/occupancy.h"
#include "core/world/map/skirting.h"
#include "core/world/route_survey.h"
#include "core/world/units/movement.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

QByteArray placed(const char* type, Cell cell, const char* house = "Greece",
                  const char* more = "facing: 64")
{
    return QString("{type: %1, house: %2, at: [%3, %4], %5},")
        .arg(type, house, QString::number(cell.x), QString::number(cell.y), more)
        .toLatin1();
}

/// Each of those cells has a trigger of its own, such as `at61_60`.
Scenario trackedField(const QByteArray& objects, CellRect tagged = {})
{
    QByteArray triggers;
    tagged.forEachCell([&](Cell cell) {
        triggers += QString("{name: at%1_%2, kind: event, when: {entered-by: Greece},"
                            " do: [reveal-all], cells: [[%1, %2]]},")
                        .arg(cell.x)
                        .arg(cell.y)
                        .toLatin1();
    });
    return fieldWith("objects: [" + objects + "]\ntriggers: [" + triggers + ']');
}

/// The cells that the first unit of that type is bound for, one after another.
std::vector<Cell> stopsDriven(Play& play, const QString& type, int frames)
{
    std::vector<Cell> stops;
    while (play.session.frame() < frames) {
        const auto units = onField(play.until(play.session.frame() + 1), type);
        const auto end = units.empty() ? std::nullopt : units.front()->motion.stepEnd;
        if (end && (stops.empty() || stops.back() != cellOf(*end)))
            stops.push_back(cellOf(*end));
    }
    return stops;
}

Scenario convoyScenario(const QByteArray& flags, const QByteArray& objects)
{
    return fieldWith("waypoints: [{number: 0, at: [94, 60]}, {number: 1, at: [40, 60]}]\n"
                     "teams: [{name: convoy, house: USSR, origin: 0, members: [TRUK],"
                     " script: [{move: 1}], "
                     + flags
                     + "}]\ntriggers: [{name: go, kind: event, when: {elapsed: 0s},"
                       " do: [{reinforce: convoy}]}]\nobjects: ["
                     + objects + ']');
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void aTankTakesThirteenFramesACellAndSkipsTheMiddleOfABend()
    {
        Play play(trackedField(placed("1TNK", {60, 60}), {61, 60, 5, 2}));
        play.until(200, "0 move 1TNK@60,60 65,61");
        QCOMPARE(frameOfLine(play, "fire at61_60"), 13);
        QCOMPARE(frameOfLine(play, "fire at62_60"), 26);
        QVERIFY(frameOfLine(play, "fire at65_61") > 0);
        QCOMPARE(frameOfLine(play, "fire at64_61"), -1);
    }

    void aSoldierEntersEveryCellOfABend()
    {
        Play play(trackedField(placed("E1", {60, 60}), {61, 60, 5, 2}));
        play.until(300, "0 move E1@60,60 65,61");
        QCOMPARE(play.lines().filter(" fire ").size(), 5);
    }

    void aVehicleTurnsOnTheSpotFirst()
    {
        Play play(trackedField(placed("1TNK", {60, 60})));
        const Entity& tank = *onField(play.until(20, "0 move 1TNK@60,60 50,60"), "1TNK").front();
        QVERIFY(isTurning(tank) && tank.position == centreOf({60, 60}));
        QVERIFY(onField(play.until(200), "1TNK").front()->cell() == Cell(50, 60));
    }

    void aRouteHeadsStraightAtAnObstacleAndThenFollowsItsEdge()
    {
        const auto isOpen = [](Cell cell) { return cell.x != 6 || cell.y < 8 || cell.y > 14; };
        const Steps route = skirtingRoute({{0, 0, 30, 30}, {1, 10}, {20, 10}, isOpen});
        QVERIFY(Steps(route.rbegin(), route.rbegin() + 7) == Steps({2, 2, 2, 1, 0, 1, 3}));
        QCOMPARE(route.size(), 12);
    }

    void aRouteEndsAtAnObstacleWithNoWayRound()
    {
        const auto isOpen = [](Cell cell) { return cell.x != 6; };
        QVERIFY(skirtingRoute({{0, 0, 30, 30}, {1, 10}, {20, 10}, isOpen}) == Steps(4, 2));
    }

    void aParkedFriendIsSentOutOfAGap()
    {
        Scenario scenario = trackedField(placed("2TNK", {55, 60}) + placed("JEEP", {61, 60}));
        flood(scenario, {61, 32, 1, 28});
        flood(scenario, {61, 61, 1, 35});
        Play play(scenario);
        play.until(900, "0 move 2TNK@55,60 70,60");
        QVERIFY(onField(play, "2TNK").front()->cell() == Cell(70, 60));
    }

    void aParkedVehicleIsOverlookedOnceAnotherHasSwervedRoundIt()
    {
        const Cell parked{63, 61};
        Play play(trackedField(placed("1TNK", {60, 60}) + placed("JEEP", parked)));
        const World& world = play.session.world();
        QVERIFY(!isClearFor(world, parked, {}));
        play.until(200, "0 move 1TNK@60,60 65,61");
        QVERIFY(isClearFor(world, parked, {}) && !isClearFor(world, {65, 61}, {}));
        QVERIFY(passageFor(world, *onField(play, "1TNK").front(), parked) == Passage::Friend);
    }

    void aVehicleThatComesIntoRangeBetweenTwoBendsDrivesOn()
    {
        Play play(trackedField(placed("3TNK", {40, 60}, "USSR", "facing: 64, order: hunt")
                               + placed("MCV", {52, 64})));
        const Entity& tank = *onField(play.until(160), "3TNK").front();
        QVERIFY(!tank.motion.destination && tank.cell() == Cell(49, 62));
        QVERIFY(onField(play.until(330), "3TNK").front()->position == centreOf({51, 63}));
    }

    void aTurretTurnsAboutByTheSouthToFaceWest()
    {
        Play play(trackedField(placed("1TNK", {60, 60})));
        const Entity& tank = *onField(play.until(10, "0 move 1TNK@60,60 50,60"), "1TNK").front();
        QVERIFY(tank.turret.value > 64 && tank.turret.value < 192);
    }

    void onlyATrackedVehicleCrushesASoldier()
    {
        for (const auto& [type, left] : {std::pair{"HARV", 0}, {"TRUK", 1}}) {
            Play play(trackedField(placed(type, {55, 60})
                                   + placed("E6", {58, 60}, "USSR", "order: sleep")));
            play.until(300, QString("0 move %1@55,60 62,60").arg(type));
            QVERIFY(onField(play, type).front()->cell() == Cell(62, 60));
            QCOMPARE(countOnField(play, "E6"), left);
        }
    }

    void fiveSoldiersShareACellOnSpotsOfTheirOwn()
    {
        QByteArray squad;
        QString orders;
        for (int x = 50; x < 55; ++x) {
            squad += placed("E1", {x, 60});
            orders += QString("0 move E1@%1,60 60,60\n").arg(x);
        }
        Play play(trackedField(squad));
        std::set<Spot> spots;
        for (const Entity* soldier : onField(play.until(400, orders), "E1")) {
            QVERIFY(soldier->cell() == Cell(60, 60));
            spots.insert(spotOf(soldier->position));
        }
        QCOMPARE(spots.size(), 5);
    }

    void anOrderWaitsUntilTheVehicleReachesACell()
    {
        Play play(trackedField(placed("1TNK", {60, 60})));
        play.until(23, "0 move 1TNK@60,60 70,60\n20 guard 1TNK@60,60");
        QVERIFY(onField(play, "1TNK").front()->order == Order::Move);
        QVERIFY(onField(play.until(28), "1TNK").front()->order == Order::AreaGuard);
    }

    void aFormationKeepsItsShapeAndThePaceOfTheSlowest()
    {
        Play play(trackedField(placed("JEEP", {50, 58}) + placed("4TNK", {50, 62})));
        const QString order = "formation-move 70,60 JEEP@50,58 4TNK@50,62";
        play.until(300, "0 " + order);
        QCOMPARE(onField(play, "JEEP").front()->position.x,
                 onField(play, "4TNK").front()->position.x);
        play.until(900);
        QVERIFY(onField(play, "JEEP").front()->cell() == Cell(70, 58));
        QVERIFY(onField(play, "4TNK").front()->cell() == Cell(70, 62));

        const Scenario& scenario = play.session.scenario();
        const Rules& rules = play.session.rules();
        QCOMPARE(writeCommand(*readCommand(order, scenario, rules), scenario, rules), order);
        QVERIFY(!readCommand("formation-move 70,60", scenario, rules));
        QVERIFY(!readCommand("formation-move 70,60 JEEP@50,58 nobody", scenario, rules));
    }

    void aTeamThatAvoidsThreatsKeepsItsDistance()
    {
        const auto nearestPass = [](const QByteArray& flags) {
            Play play(convoyScenario(flags, placed("STEK", {65, 62}, "Greece", "facing: 0")));
            int nearest = 100;
            for (const Cell stop : stopsDriven(play, "TRUK", 2'000))
                nearest = std::min(nearest, stepsBetween(stop, {66, 63}));
            return onField(play, "TRUK").front()->cell() == Cell(40, 60) ? nearest : -1;
        };
        QCOMPARE(nearestPass("avoids-threats: false"), 3);
        QVERIFY(nearestPass("avoids-threats: true") > 4);
    }

    void theRouteSurveyedIsTheOneDriven()
    {
        Scenario scenario =
            convoyScenario("priority: 7", placed("FACT", {55, 59}, "USSR", "facing: 0"));
        for (const CellRect water : {CellRect{76, 50, 2, 16}, {78, 52, 9, 1}, {78, 65, 5, 1}})
            flood(scenario, water);
        Play play(scenario);
        const std::vector<Cell> stops = stopsDriven(play, "TRUK", 3'000);
        const SharedRules rules = rulesFor(scenario);
        const Journey journey = RouteSurvey(scenario, rules, scenario.firstFloor().id)
                                    .journey(scenario.teams.atPosition(0),
                                             *rules->findType({"TRUK"}), {96, 60}, {40, 60});
        QVERIFY(journey.arrives && journey.cells.back() == stops.back() && stops.size() > 56);
        auto cell = journey.cells.begin();
        for (const Cell stop : stops) {
            cell = std::find(cell, journey.cells.end(), stop);
            QVERIFY(cell != journey.cells.end());
        }
    }

    void aSurveyKnowsWhenThereIsNoWay()
    {
        Scenario scenario = convoyScenario("priority: 7", {});
        flood(scenario, {70, 32, 2, 64});
        const SharedRules rules = rulesFor(scenario);
        const Journey journey = RouteSurvey(scenario, rules, scenario.firstFloor().id)
                                    .journey(scenario.teams.atPosition(0),
                                             *rules->findType({"TRUK"}), {96, 60}, {40, 60});
        QVERIFY(!journey.arrives && journey.cells.back() == Cell(72, 60));
    }

    void aPoweredGapGeneratorHidesAllButWhatThePlayersUnitsSee()
    {
        const QByteArray gap = placed("GAP", {60, 60}, "USSR", "facing: 0")
                               + placed("JEEP", {74, 60}) + placed("MGG", {40, 40}, "USSR");
        for (const bool powered : {true, false}) {
            Play play(fieldWith(
                "triggers: [{name: show, kind: event, when: {elapsed: 0s}, do: [reveal-all]}]\n"
                "objects: ["
                + gap + (powered ? placed("APWR", {40, 80}, "USSR", "facing: 0") : "") + ']'));
            const World& world = play.until(200).session.world();
            QCOMPARE(world.isRevealed({55, 60}), !powered);
            QVERIFY(world.isRevealed({69, 60}) && world.isRevealed({45, 60}));
            QVERIFY(!world.isRevealed({40, 43}) && world.isRevealed({43, 40}));
        }
    }

    void anEnemyJammerBlindsWithinItsRadius()
    {
        Play play(trackedField(placed("MRJ", {50, 60}) + placed("SAM", {60, 60}, "USSR")
                               + placed("SAM", {70, 60}, "USSR")));
        const auto sites = onField(play.until(1), "SAM");
        QVERIFY(isJammed(play.session.world(), *sites[0]));
        QVERIFY(!isJammed(play.session.world(), *sites[1]));
    }
};

SORTIE_SUITE(MovementTest)
#include "movement_test.moc"
