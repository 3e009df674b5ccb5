#include "core/play/seats.h"
#include "core/project/files.h"
#include "core/project/test_yaml.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class SkirmishTest : public QObject {
    Q_OBJECT

    static constexpr HouseId greece{1};
    static constexpr HouseId ussr{2};
    static constexpr HouseId human{12};
    static constexpr HouseId computer{13};

    /// A start in each corner, and ore beside the south-eastern one.
    static Scenario fourCorners()
    {
        Scenario scenario =
            fieldWith("waypoints: [{number: 0, at: [40, 40]}, {number: 1, at: [85, "
                      "40]}, {number: 2, at: [40, 85]}, {number: 3, at: [82, 82]}]");
        scenario.settings.multiplayer = scenario.settings.official = true;
        layOverlay(scenario, u"GOLD01", {62, 76, 10, 14});
        return scenario;
    }

    static PlayOptions westAgainstEast(HouseId east)
    {
        return {.starts = {{0}, {3}}, .countries = {greece, east}};
    }

    static QStringList typesOf(const Play& play, HouseId house, bool buildings)
    {
        QStringList keys;
        for (const Entity& entity : play.session.world().entities) {
            if (entity.house == house && entity.isActive() && entity.type->isMobile() != buildings)
                keys << entity.type->name.key;
        }
        return keys;
    }

private slots:
    void eachSideStartsWithItsUnits()
    {
        const Play play(fourCorners(), westAgainstEast(ussr));
        QCOMPARE(typesOf(play, human, false).join(' '),
                 "MCV 2TNK 1TNK APC ARTY JEEP 2TNK 2TNK E1 E3");
        QCOMPARE(typesOf(play, computer, false).join(' '), "MCV 3TNK V2RL 3TNK 4TNK E1 E2");
        QCOMPARE(onField(play, "MCV").at(1)->cell(), Cell(82, 82));
    }

    void aStartThatIsLeftOpenIsTheFarthest()
    {
        const Play play(fourCorners(), {.starts = {{1}}});
        QCOMPARE(onField(play, "MCV").at(1)->cell(), Cell(40, 85));
    }

    void theComputerOpensAsInTheGame()
    {
        Play play(fourCorners(), westAgainstEast(ussr));
        play.until(4'000);
        QCOMPARE(typesOf(play, computer, true).mid(0, 6).join(' '),
                 "FACT POWR POWR PROC BARR WEAP");
    }

    void withoutAYardOrAFactoryItSellsUp()
    {
        Play play(fourCorners(), westAgainstEast(greece));
        play.until(1'000);
        const QString yard = QString("%1,%2")
                                 .arg(onField(play, "FACT").at(0)->cell().x)
                                 .arg(onField(play, "FACT").at(0)->cell().y);
        QVERIFY(typesOf(play, computer, true).contains("POWR"));
        QCOMPARE(typesOf(play.until(1'200, "1000 destroy " + yard), computer, true), QStringList());
    }

    void theGameEndsWhenASideHasNothingLeft_data()
    {
        QTest::addColumn<bool>("humanFalls");
        QTest::newRow("won") << false;
        QTest::newRow("lost") << true;
    }

    void theGameEndsWhenASideHasNothingLeft()
    {
        QFETCH(bool, humanFalls);
        Play play(fourCorners(), westAgainstEast(ussr));
        const EntityStore& entities = play.until(2).session.world().entities;
        const auto isDoomed = [&](const Entity& entity) {
            return entity.isAlive() && entity.house == (humanFalls ? human : computer);
        };
        for (auto next = std::ranges::find_if(entities, isDoomed); next != entities.end();
             next = std::ranges::find_if(entities, isDoomed))
            QVERIFY_OK(play.session.apply(commands::Destroy{nameOf(*next)}));
        QVERIFY(play.until(100).session.outcome() == (humanFalls ? Outcome::Lost : Outcome::Won));
    }

    void aRunAndAMissionTestNameTheSeats()
    {
        const QTemporaryDir folder;
        const QString map = folder.filePath("duel.sortie.yaml");
        const QString script = folder.filePath("duel.input");
        QVERIFY_OK(writeFile(map, writeYaml(fourCorners())));
        QVERIFY_OK(writeFile(script, "0 wait-until present new:Multi1/4TNK/1\n"
                                     "0 wait-until at new:Multi1/MCV/1 40,85\n0 global 1 set\n"));
        const QStringList play{"play", map, "--input", script, "--frames", "5"};
        QVERIFY(runSortie(play + QStringList{"--starts", "2,0", "--countries", "USSR"})
                    .out.contains("global\t1\tset"));
        QCOMPARE(runSortie(play + QStringList{"--starts", "0,2", "--countries", "USSR"}).out, "");
        QCOMPARE(runSortie(play + QStringList{"--starts", "north"}).status, 2);
        QCOMPARE(runSortie(play + QStringList{"--countries", "Atlantis"}).status, 2);

        const auto testWith = [&](const QByteArray& starts) {
            const QByteArray text = "{format: 1, scenario: duel.sortie.yaml, countries: [USSR], "
                                    "expect: [{outcome: won}], starts: "
                                    + starts + '}';
            return readTestYaml(orAbort(parseYaml(text)), orAbort(openProject(map)));
        };
        const auto test = testWith("[2, 0]");
        QVERIFY_OK(test);
        QVERIFY(test->options.starts == (std::vector<WaypointId>{{2}, {0}}));
        QVERIFY(test->options.countries == std::vector{ussr});
        QVERIFY(!testWith("[2, 7]"));
    }

    void impossibleSeatsAreRefused()
    {
        const Scenario map = fourCorners();
        const Rules& rules = *stockRules(redAlertRuleset());
        QVERIFY_OK(checkSeats(westAgainstEast(ussr), map, rules));
        QVERIFY_OK(checkPlayedHouse({.players = 2, .playedHouse = HouseId{13}}, map, rules));
        QVERIFY(!checkPlayedHouse({.players = 2, .playedHouse = HouseId{14}}, map, rules));
        QVERIFY(!checkPlayedHouse({.playedHouse = ussr}, map, rules));
        QVERIFY(!checkSeats({.starts = {{0}, {5}}}, map, rules));
        QVERIFY(!checkSeats({.starts = {{0}, {0}}}, map, rules));
        QVERIFY(!checkSeats({.players = 1, .countries = {greece, ussr}}, map, rules));
        QVERIFY(!checkSeats({.countries = {greece}}, fieldWith({}), rules));
    }
};

SORTIE_SUITE(SkirmishTest)
#include "skirmish_test.moc"
