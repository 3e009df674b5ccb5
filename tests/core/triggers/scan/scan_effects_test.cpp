// The scan words whose effect no condition can read back, and the conditions that rank players.

#include "core/play/trace_text.h"
#include "core/triggers/scan/conditions.h"
#include "tests/support/starcraft/scan_run.h"
#include "tests/support/suite.h"

using namespace sortie;
using test::ScanRun;
using test::triggerOf;

class ScanEffectsTest : public QObject {
    Q_OBJECT

    static inline const QByteArray mark = R"(Set Resources("Player 1", Add, 1, ore);)";

    static QByteArray first(const QByteArray& actions)
    {
        return triggerOf(R"("Player 1")", "", actions);
    }

    static ScanRun after(const QByteArray& actions) { return ScanRun(first(actions)).through(2); }

    static QByteArray create(int player, int count, const QByteArray& unit,
                             const QByteArray& location = "A")
    {
        return "Create Unit(\"Player " + QByteArray::number(player) + "\", \"" + unit + "\", "
               + QByteArray::number(count) + ", \"" + location + "\");";
    }

    static UnitDetails detailsOfFirst(const ScanRun& run, int player = 0)
    {
        return run.session.state().simulation()->detailsOf(*run.unitsOf(player).at(0));
    }

    /// Player 2 has 2 marines at A and 1 at B, 30 ore, 4 gas, 50 custom points and one kill.
    /// Player 1 has nothing. The sweep of frame 33 runs `triggers`.
    static ScanRun unevenGame(const QByteArray& owner, const QByteArray& conditions,
                              const QByteArray& actions)
    {
        ScanRun run(first(create(2, 2, "Terran Marine") + create(2, 1, "Terran Marine", "B")
                          + create(3, 1, "Zerg Zergling")
                          + R"(Set Resources("Player 2", Set To, 30, ore);
                               Set Resources("Player 2", Set To, 4, gas);
                               Set Score("Player 2", Set To, 50, Custom);)")
                    + triggerOf(owner, "Elapsed Time(At least, 2);" + conditions, actions));
        run.through(2);
        if (!run.session.apply(commands::Kill{nameOf(*run.unitsOf(2).at(0)), HouseId{1}}))
            qFatal("The kill was refused");
        return run.through(33);
    }

private slots:
    void rankings_data()
    {
        QTest::addColumn<bool>("holdsForTheLeader");
        for (const char* most :
             {R"(Command the Most("Men");)", R"(Commands the Most At("Men", "A");)",
              R"(Most Kills("Men");)", "Highest Score(Custom);", "Most Resources(ore);"})
            QTest::newRow(most) << true;
        for (const char* least :
             {R"(Command the Least("Men");)", R"(Command the Least At("Men", "A");)",
              R"(Least Kills("Men");)", "Lowest Score(Custom);", "Least Resources(ore);"})
            QTest::newRow(least) << false;
    }

    void rankings()
    {
        QFETCH(const bool, holdsForTheLeader);
        const ScanRun run = unevenGame(R"("Player 1", "Player 2")", QTest::currentDataTag(),
                                       R"(Set Score("Current Player", Set To, 1, Razings);)");
        QCOMPARE(run.scan().players[1].score(ScanScore::Razings) == 1, holdsForTheLeader);
        QCOMPARE(run.scan().players[0].score(ScanScore::Razings) == 1, !holdsForTheLeader);
    }

    void leaderboards_data()
    {
        QTest::addColumn<unsigned>("best");
        QTest::newRow(R"(Leader Board Control("x", "Men");)") << 3U;
        QTest::newRow(R"(Leader Board Control At Location("x", "Men", "A");)") << 2U;
        QTest::newRow(R"(Leader Board Resources("x", gas);)") << 4U;
        QTest::newRow(R"(Leader Board Kills("x", "Men");)") << 1U;
        QTest::newRow(R"(Leader Board Points("x", Custom);)") << 50U;
        QTest::newRow(R"(Leaderboard Goal Control("x", "Men", 99);)") << 3U;
        QTest::newRow(R"(Leaderboard Goal Control At Location("x", "Men", 99, "A");)") << 2U;
        QTest::newRow(R"(Leaderboard Goal Resources("x", 99, ore);)") << 30U;
        QTest::newRow(R"(Leaderboard Goal Kills("x", "Men", 99);)") << 1U;
        QTest::newRow(R"(Leaderboard Goal Points("x", Custom, 99);)") << 50U;
        QTest::newRow("Leaderboard Greed(99);") << 34U;
    }

    void leaderboards()
    {
        const ScanRun run = unevenGame(R"("Player 1")", "", QTest::currentDataTag());
        const std::vector<Standing> standings = standingsOf(run.session.state());
        QCOMPARE(standings.size(), 8U);
        QCOMPARE(standings[0].player, HouseId{1});
        QTEST(standings[0].value, "best");
        QCOMPARE(standings[1].value, 0U);
    }

    void aLeaderboardCanLeaveComputersOut()
    {
        const auto listed = [](const QByteArray& state) {
            Scenario map = test::scenarioOfText(
                first("Leaderboard Greed(9); Leaderboard Computer Players(" + state + ");"));
            map.scan.players[7].controller = SlotController::Computer;
            return standingsOf(ScanRun(map).through(2).session.state()).size();
        };
        QCOMPARE(listed("enabled"), 8U);
        QCOMPARE(listed("disabled"), 7U);
    }

    void soundsAndPortraitsBecomeCaptions()
    {
        const QList<ShownMessage> shown =
            after(R"(Play WAV("sound\\alarm.wav", 0); Talking Portrait("Terran Ghost", 1000);)")
                .session.mission()
                .messages;
        QCOMPARE(shown.size(), 2);
        QVERIFY(shown[0].kind == MessageKind::Sound && shown[1].kind == MessageKind::Speech);
        QCOMPARE(shown[0].text, "alarm.wav");
        QCOMPARE(shown[1].text, "Terran Ghost");
    }

    void theViewAndPingsPointAtTheirLocation()
    {
        const ScanRun run = after(R"(Center View("A"); Minimap Ping("B");)");
        const auto middleOf = [&](int location) {
            const Box box = std::get<Box>(run.scan().location(location)->area);
            return Point{(box.left + box.right) / 2, (box.top + box.bottom) / 2};
        };
        QCOMPARE(run.scan().view.value().position, middleOf(1));
        QCOMPARE(run.scan().pings.size(), 1);
        QCOMPARE(run.scan().pings[0].position, middleOf(2));
    }

    void objectivesAreThoseOfTheOwner()
    {
        const ScanRun run = after(R"(Set Mission Objectives("Survive");)");
        QCOMPARE(run.scan().players[0].objectives.bytes, "Survive");
        QVERIFY(run.scan().players[1].objectives.isEmpty());
    }

    void theNextScenarioIsTraced()
    {
        const ScanRun run = after(R"(Set Next Scenario("two");)");
        QVERIFY(traceLines(run.trace, run.session.scenario(), run.session.rules())
                    .contains("2\tnext-scenario\ttwo\n"));
    }

    void unitsAreKilledAnywhereAndRemovedAtALocation()
    {
        const QByteArray marines = create(1, 2, "Terran Marine")
                                   + create(1, 2, "Terran Marine", "B")
                                   + create(1, 1, "Terran Ghost");
        const auto leftBy = [&](const QByteArray& action) {
            return after(marines + action).unitsOf(0).size();
        };
        QCOMPARE(leftBy(R"(Kill Unit("Player 1", "Terran Marine");)"), 1U);
        QCOMPARE(leftBy(R"(Remove Unit At Location("Player 1", "Terran Marine", All, "B");)"), 3U);
        QCOMPARE(leftBy(R"(Remove Unit At Location("Player 1", "Terran Marine", 1, "B");)"), 4U);
    }

    void aUnitIsCreatedWithItsSlotsProperties()
    {
        Scenario map = test::scenarioOfText(
            first(R"(Create Unit with Properties("Player 1", "Terran Marine", 1, "A", 1);)"));
        map.scan.propertySlots[1] = {.hitPoints = 50, .details = {.invincible = true}};
        ScanRun run(map);
        const Entity& marine = *run.through(2).unitsOf(0).at(0);
        QCOMPARE(marine.health, marine.type->strength / 2);
        QVERIFY(marine.invincible);
    }

    void unitsAreModified()
    {
        const ScanRun carrier = after(create(1, 1, "Protoss Carrier") + R"(
            Modify Unit Hit Points("Player 1", "Men", 10, 0, "A");
            Modify Unit Shield Points("Player 1", "Men", 20, 0, "A");
            Modify Unit Hanger Count("Player 1", "Men", 3, 0, "A");
            Modify Unit Energy("Player 1", "Men", 40, 0, "A");)");
        QCOMPARE(carrier.unitsOf(0).at(0)->health, 30);
        QCOMPARE(detailsOfFirst(carrier).shields.value_or(-1), 20);
        QCOMPARE(detailsOfFirst(carrier).hangar.value_or(-1), 3);
        QVERIFY(!detailsOfFirst(carrier).energy);

        const ScanRun ghost = after(create(1, 1, "Terran Ghost")
                                    + R"(Modify Unit Energy("Player 1", "Men", 40, 0, "A");)");
        QCOMPARE(detailsOfFirst(ghost).energy.value_or(-1), 40);

        const ScanRun field = after(create(1, 1, "Mineral Field (Type 1)")
                                    + R"(Modify Unit Resource Amount("Player 12", 77, 0, "A");)");
        QVERIFY(detailsOfFirst(field, 11).resources == 77U);
    }

    void statesAreSwitched()
    {
        const QByteArray marine = create(1, 1, "Terran Marine");
        const QByteArray shield = R"(Set Invincibility("Player 1", "Men", "A", toggle);)";
        QVERIFY(after(marine + shield).unitsOf(0).at(0)->invincible);
        QVERIFY(!after(marine + shield + shield).unitsOf(0).at(0)->invincible);

        const auto isOffAfter = [](const QByteArray& state) {
            Scenario map = test::scenarioOfText(first(
                R"(Set Doodad State("Player 1", "Floor Gun Trap", "Anywhere", )" + state + ");"));
            map.objects.add({.type = {"Floor Gun Trap"}, .position = {2048, 2048}, .house = {0}});
            const ScanRun run = ScanRun(map).through(2);
            return !run.session.state().simulation()->isEnabled(*run.unitsOf(0).at(0));
        };
        QVERIFY(isOffAfter("disabled"));
        QVERIFY(!isOffAfter("enabled"));
    }

    void aMaskLimitsWhatIsSetAndRead()
    {
        // The address is that of Player 1's dead marines.
        const QByteArray set = first(R"(Set Deaths("Player 1", "Terran Marine", Set To, 0x35);
                                        Masked MemoryAddr(0x58A364, Set To, 0xF2, 0x0F);)");
        const auto holds = [&](const QByteArray& condition) {
            return ScanRun(set + triggerOf(R"("Player 1")", condition, mark)).through(2).ore() == 1;
        };
        QVERIFY(holds(R"(Deaths("Player 1", "Terran Marine", Exactly, 0x32);)"));
        QVERIFY(holds("Masked MemoryAddr(0x58A364, Exactly, 0x30, 0xF0);"));
        QVERIFY(!holds("Masked MemoryAddr(0x58A364, Exactly, 0x32, 0xF0);"));
    }

    void onlyAPreservedTriggerRunsAgain()
    {
        QCOMPARE(ScanRun(first(mark)).through(64).ore(), 1);
        QCOMPARE(ScanRun(first("Preserve Trigger();" + mark)).through(64).ore(), 3);
    }

    void pausesEnd()
    {
        const QByteArray countdown = "Set Countdown Timer(Set To, 9); Pause Timer();";
        QCOMPARE(ScanRun(first(countdown)).through(33).scan().countdown, 9U);
        QCOMPARE(ScanRun(first(countdown + "Unpause Timer();")).through(33).scan().countdown, 7U);

        // The wait keeps the trigger from ending, which would end the pause too.
        const auto isPausedAfter = [](const QByteArray& actions) {
            return ScanRun(first(actions + "Wait(5000);"), {.players = 1}).through(9).scan().paused;
        };
        QVERIFY(isPausedAfter("Pause Game();"));
        QVERIFY(!isPausedAfter("Pause Game(); Unpause Game();"));
    }

    void whatHasNoEffectHereLetsTheTriggerGoOn_data()
    {
        QTest::addColumn<QByteArray>("action");
        for (const char* action :
             {R"(Comment("x");)", "Mute Unit Speech();", "Unmute Unit Speech();",
              "Disable Debug Mode();", "Enable Debug Mode();", R"(Run AI Script("TMCu");)",
              R"(Run AI Script At Location("TMCu", "A");)"})
            QTest::newRow(action) << QByteArray(action);
    }

    void whatHasNoEffectHereLetsTheTriggerGoOn()
    {
        QFETCH(const QByteArray, action);
        const ScanRun run = after(action + mark);
        QCOMPARE(run.ore(), 1);
        QVERIFY(run.session.mission().messages.isEmpty());
        QCOMPARE(run.session.mission().remarks.join(' ').contains("AI scripts"),
                 action.startsWith("Run AI"));
    }
};

SORTIE_SUITE(ScanEffectsTest)
#include "core/triggers/simulation.h"
#include "scan_effects_test.moc"
