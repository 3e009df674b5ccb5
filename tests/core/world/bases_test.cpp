#include "core/world/commands.h"
#include "tests/core/world/field.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

constexpr HouseId greekHouse{1};

/// Both houses have 5,000 credits. The actions run for the USSR on frame 0.
Scenario baseScenario(const QByteArray& objects, const QByteArray& actions = "none",
                      const QByteArray& more = {}, const QByteArray& owner = "USSR")
{
    return fieldWith("houses: [{house: Greece, credits: 5000, tech-level: 10},"
                     " {house: USSR, credits: 5000, tech-level: 10, iq: 3}]\n"
                     "triggers: [{name: go, kind: event, owner: "
                     + owner + ", when: {elapsed: 0s}, do: [" + actions
                     + "]}]\nobjects: [{type: SPY, house: Greece, at: [42, 43]}," + objects + "]\n"
                     + more);
}

const House& greeksOf(const Play& play)
{
    return play.session.world().house(greekHouse);
}

constexpr const char* greekYard =
    "{type: FACT, house: Greece, at: [40, 40]}, {type: POWR, house: Greece, at: [43, 40]}";
constexpr const char* sovietBase =
    "{type: FACT, house: USSR, at: [80, 80]}, {type: APWR, house: USSR, at: [84, 80]},"
    "{type: BARR, house: USSR, at: [76, 80], rebuild: true}, {type: WEAP, house: USSR, at: [80, "
    "85]}";

} // namespace

class BasesTest : public QObject {
    Q_OBJECT

private slots:
    void buildingTakesItsTimeAndItsPrice()
    {
        Play play(baseScenario(greekYard));
        play.until(215, "0 produce POWR");
        QVERIFY(!greeksOf(play).production.front().isReady());
        play.until(218);
        QVERIFY(greeksOf(play).production.front().isReady());
        QCOMPARE(greeksOf(play).credits(), 4'700);
        QCOMPARE(countOnField(play.until(220, "218 place 60,60"), "POWR"), 1);
        QCOMPARE(countOnField(play.until(300, "220 place 45,40"), "POWR"), 2);
        QCOMPARE(greeksOf(play).powerOutput, 200);
    }

    void theSidebarOffersWhatIsQualifiedFor()
    {
        Play play(baseScenario(greekYard));
        QStringList keys;
        for (const ObjectType* type : buildableTypes(play.until(1).session.world(), greekHouse))
            keys << type->name.key;
        QVERIFY(keys.contains("TENT") && keys.contains("PROC"));
        QVERIFY(!keys.contains("BARR") && !keys.contains("WEAP") && !keys.contains("E1"));
    }

    void cancellingRefundsAllAndSellingHalf()
    {
        Play play(baseScenario(greekYard));
        QCOMPARE(greeksOf(play.until(101, "0 produce PROC\n100 cancel PROC")).credits(), 5'000);
        QCOMPARE(greeksOf(play.until(300, "101 sell 43,40")).credits(), 5'150);
        QCOMPARE(greeksOf(play).buildingsLost, 0);
    }

    void repairsCostMoney()
    {
        Play play(baseScenario("{type: POWR, house: Greece, at: [43, 40], health: 50%}"));
        QCOMPARE(greeksOf(play.until(1)).powerOutput, 50);
        QCOMPARE(greeksOf(play.until(600, "1 repair 43,40")).powerOutput, 100);
        QVERIFY(greeksOf(play).credits() < 5'000);
    }

    void aHarvesterBringsFullLoads()
    {
        Scenario scenario = baseScenario(
            "{type: PROC, house: USSR, at: [60, 60]}, {type: HARV, house: USSR, at: [64, 62]}");
        layOverlay(scenario, u"GOLD01", {66, 60, 6, 6});
        Play play(scenario);
        QCOMPARE(play.until(2'000).session.world().house({2}).harvested, 2 * 28 * 25);
    }

    void theComputerBuildsForItsTeamsOnceProductionBegins()
    {
        const QByteArray teams =
            "teams: [{name: wave, house: USSR, members: [E2 x3, 3TNK], script: [{set-global: 1}]}]";
        Play idle(baseScenario(sovietBase, "{create-team: wave}", teams));
        QCOMPARE(countOnField(idle.until(2'700), "E2"), 0);
        Play busy(baseScenario(sovietBase, "{create-team: wave}, {begin-production: USSR}", teams));
        QVERIFY(frameOfLine(busy.until(2'700), "global 1 set") > 0);
        QVERIFY(countOnField(busy, "E2") >= 3);
    }

    void aWishThatWasWaitingIsTakenInTheFrameWhenProductionBegins()
    {
        Play play(fieldWith("houses: [{house: USSR, credits: 5000}]\nobjects: ["
                            + QByteArray(sovietBase)
                            + "]\nbase: {house: USSR, buildings: [{type: FTUR, at: [74, 76]}]}\n"
                              "triggers: [{name: go, kind: event, owner: USSR, when: {elapsed: 6s},"
                              " do: [{begin-production: USSR}]}]"));
        QVERIFY(play.until(90).session.world().house({2}).production.empty());
        QCOMPARE(play.until(91).session.world().house({2}).production.size(), 1U);
    }

    void theBaseHouseBuildsItsPlanAndWhatItLoses()
    {
        Play play(baseScenario(sovietBase, "{begin-production: USSR}",
                               "base: {house: USSR, buildings: [{type: FTUR, at: [74, 76]}]}"));
        play.until(1'800, "10 destroy 76,80");
        QCOMPARE(countOnField(play, "FTUR"), 1);
        QCOMPARE(countOnField(play, "BARR"), 1);
    }

    void aFireSaleLeavesOnlyHunters()
    {
        Play play(baseScenario(sovietBase, "{fire-sale: USSR}"));
        play.until(200);
        QCOMPARE(countOnField(play, "FACT") + countOnField(play, "WEAP"), 0);
        QVERIFY(onField(play, "E1").front()->order == Order::Hunt);
    }

    void specialWeaponWorks_data()
    {
        QTest::addColumn<QByteArray>("weapon");
        QTest::addColumn<Special>("special");
        QTest::addColumn<QString>("type");
        QTest::addColumn<int>("left");
        QTest::newRow("nuke") << QByteArray("nuclear-bomb") << Special::Nuke << "KENN" << 0;
        QTest::newRow("bombs") << QByteArray("parabombs") << Special::ParaBomb << "KENN" << 0;
        QTest::newRow("paratroopers")
            << QByteArray("paratroopers") << Special::Paratroopers << "E1" << 5;
        QTest::newRow("spy plane") << QByteArray("spy-plane") << Special::SpyPlane << "U2" << 0;
    }

    void specialWeaponWorks()
    {
        QFETCH(QByteArray, weapon);
        QFETCH(Special, special);
        QFETCH(QString, type);
        Play play(baseScenario("{type: KENN, house: USSR, at: [70, 70], health: 25%}",
                               "{one-time-special: " + weapon + '}', {}, "Greece"));
        const commands::FireSpecial command{special, {70, 70}};
        QVERIFY(!play.until(10).session.apply(command));
        QVERIFY_OK(play.until(13'000).session.apply(command));
        QTEST(countOnField(play.until(14'000), type), "left");
        QVERIFY(special != Special::SpyPlane || play.session.world().isRevealed({70, 70}));
        QVERIFY(!greeksOf(play).specials[static_cast<size_t>(special)].held);
    }

    void paratroopersComeAsATeam()
    {
        Play play(baseScenario(greekYard, "{one-time-special: paratroopers}", {}, "Greece"));
        QVERIFY_OK(play.until(13'000).session.apply(
            commands::FireSpecial{Special::Paratroopers, {70, 70}}));
        QCOMPARE(play.session.world().teams.size(), 1U);
        QCOMPARE(play.session.world().teams.front().members.size(), 6U);
        QCOMPARE(countOnField(play.until(14'000), "E1"), 5);
        QVERIFY(play.session.world().teams.empty());
    }
};

SORTIE_SUITE(BasesTest)
#include "bases_test.moc"
