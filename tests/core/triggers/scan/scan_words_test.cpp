#include "core/analysis/why/explainer.h"
#include "core/play/trace_text.h"
#include "core/project/project.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/triggers/scan/conditions.h"
#include "tests/support/starcraft/arena.h"
#include "tests/support/suite.h"

using namespace sortie;
using test::ScanRun;
using test::triggerOf;

class ScanWordsTest : public QObject {
    Q_OBJECT

    static inline const QByteArray mark = R"(Set Resources("Player 8", Add, 1, gas);)";

    static QByteArray first(const QByteArray& actions)
    {
        return triggerOf(R"("Player 1")", "", actions);
    }

    /// Whether a condition holds for Player 1 in the sweep after those actions.
    static bool holdsAfter(const QByteArray& actions, const QByteArray& condition)
    {
        ScanRun run(first(actions)
                    + triggerOf(R"("Player 1")", "Elapsed Time(At least, 2);" + condition, mark));
        return run.through(33).scan().players[7].resource(ScanResource::Gas) == 1;
    }

private slots:
    void aSentenceCallsAUnitByItsTitle()
    {
        ScanRun run(first(R"(Create Unit("Player 1", 90, 1, "A");)"));
        QStringList sentences;
        for (const TraceEvent& event : run.through(2).trace)
            sentences << eventSentence(event, run.session.scenario(), run.session.rules());
        QCOMPARE(sentences.filter("Bengalaas (Jungle Critter) of Player 1 arrives").size(), 1);
    }

    void theGameHolds1700Units()
    {
        const auto crowdWith = [](const QByteArray& count) {
            test::Arena arena(
                first(R"(Create Unit("Player 1", "Zerg Scourge", )" + count + R"(, "Anywhere");)"));
            for (int placed = 0; placed < 1690; ++placed)
                arena.put("Zerg Scourge", 0, 32 + placed % 60 * 30, 32 + placed / 60 * 30);
            return arena.map;
        };
        const auto isRemarked = [](const ScanRun& run) {
            return run.session.mission().remarks.join(' ').contains("1,700");
        };
        ScanRun full(crowdWith("10"));
        QCOMPARE(full.through(2).unitsOf(0).size(), 1700U);
        QVERIFY(!isRemarked(full));
        ScanRun over(crowdWith("11"));
        QCOMPARE(over.through(2).unitsOf(0).size(), 1700U);
        QVERIFY(isRemarked(over));
    }

    void actionsAndConditions_data()
    {
        QTest::addColumn<QByteArray>("actions");
        QTest::addColumn<QByteArray>("holding");
        QTest::addColumn<QByteArray>("failing");
        const auto row = [](const char* name, const QByteArray& actions, const QByteArray& holding,
                            const QByteArray& failing) {
            QTest::newRow(name) << actions << holding << failing;
        };
        const QByteArray marines = R"(Create Unit("Player 1", "Terran Marine", 3, "A");)";
        row("create", marines, R"(Bring("Current Player", "Men", "A", Exactly, 3);)",
            R"(Bring("Player 1", "Men", "B", At least, 1);)");
        row("a group sums", R"(Create Unit("Foes", "Zerg Zergling", 2, "A");)",
            R"(Command("All players", "Any unit", Exactly, 14);)",
            R"(Command("Player 1", "Men", At least, 1);)");
        row("move", marines + R"(Move Unit("Player 1", "Men", 2, "A", "B");)",
            R"(Bring("Player 1", "Men", "B", Exactly, 2);)",
            R"(Bring("Player 1", "Men", "A", At least, 2);)");
        row("order", marines + R"(Order("Player 1", "Men", "A", "B", move);)",
            R"(Bring("Player 1", "Men", "B", Exactly, 3);)",
            R"(Bring("Player 1", "Men", "A", At least, 1);)");
        row("give", marines + R"(Give Units to Player("Player 1", "Player 2", "Men", 2, "A");)",
            R"(Command("Player 2", "Men", Exactly, 2);)", R"(Command the Most("Men");)");
        row("kill is no death",
            marines + R"(Kill Unit At Location("Player 1", "Any unit", 1, "A");)",
            R"(Command("Player 1", "Men", Exactly, 2);)",
            R"(Deaths("Player 1", "Men", At least, 1);)");
        row("remove", marines + R"(Remove Unit("All players", "Terran Marine");)",
            R"(Command the Least("Men");)", R"(Command("Player 1", "Men", At least, 1);)");
        row("move location", marines + R"(Move Location("Player 1", "Men", "A", "B");)",
            R"(Bring("Player 1", "Men", "B", Exactly, 3);)",
            R"(Command the Least At("Men", "B");)");
        row("minerals are neutral",
            R"t(Create Unit("Player 1", "Mineral Field (Type 1)", 1, "A");)t",
            R"t(Command("Player 12", "Mineral Field (Type 1)", Exactly, 1);)t",
            R"(Command("Player 12", "Any unit", At least, 1);)");
        row("a second building has no room", R"(Create Unit("Player 1", "Terran Bunker", 2, "A");)",
            R"(Command("Player 1", "Buildings", Exactly, 1);)",
            R"(Command("Player 1", "Factories", At least, 1);)");
        row("subtracting stops at 0",
            R"(Set Resources("Player 1", Set To, 5, ore and gas); Set Resources("Player 1", Subtract, 9, ore);)",
            R"(Accumulate("Player 1", Exactly, 5, ore and gas);)", "Least Resources(gas);");
        row("adding wraps",
            R"(Set Deaths("Player 1", "Flag", Set To, 4294967295); Set Deaths("Player 1", "Flag", Add, 3);)",
            R"(Deaths("Player 1", "Flag", Exactly, 2);)",
            R"(Deaths("Player 1", "Any unit", At least, 1);)");
        row("a total is shared",
            R"(Set Score("Player 1", Set To, 10, Total); Set Score("Player 1", Add, 7, Custom);)",
            R"(Score("Player 1", Total, Exactly, 12); Highest Score(Custom);)",
            "Lowest Score(Kills);");
        row("an alliance is one-sided",
            R"(Set Alliance Status("Player 2", Allied Victory); Set Deaths("Allies", "Flag", Add, 1);)",
            R"(Opponents("Player 1", Exactly, 7); Deaths("Player 2", "Flag", Exactly, 1);)",
            R"(Deaths("Foes", "Flag", At least, 1);)");
        row("a paused countdown", "Set Countdown Timer(Set To, 9); Pause Timer();",
            "Countdown Timer(Exactly, 9);", "Countdown Timer(At most, 8);");
        row("disabled clauses", R"(;Set Switch("S", set);)", R"(;Never(); Switch("S", Not Set);)",
            "Never();");
        row("the mouse is read", "MemoryAddr(0x6CDDC4, Set To, 0);",
            "Memory(331416, At most, 640);", "Memory(331416, At least, 641);");
    }

    void actionsAndConditions()
    {
        QFETCH(QByteArray, actions);
        QFETCH(QByteArray, holding);
        QFETCH(QByteArray, failing);
        QVERIFY(holdsAfter(actions, holding));
        QVERIFY(!holdsAfter(actions, failing));
    }

    void aLaterConditionOfTheSameSweepMissesCreatedUnits()
    {
        const QByteArray create =
            triggerOf(R"("Player 1")", R"(Command("Player 1", "Men", Exactly, 0);)",
                      R"(Create Unit("Player 1", "Terran Marine", 1, "A");)");
        const QByteArray count =
            triggerOf(R"("Player 1")", R"(Command("Player 1", "Men", Exactly, 1);)", mark);
        QCOMPARE(ScanRun(create + count).through(40).stockFrames(true), QList{33});
        QCOMPARE(ScanRun(create + first(R"(Remove Unit("Player 2", "Men");)") + count)
                     .through(40)
                     .stockFrames(true),
                 QList{2});
    }

    void absentPlayersHaveNoTriggersAndNoUnits()
    {
        Scenario map = test::scenarioOfText(
            triggerOf(R"("Force 1")", "", R"(Set Resources("Player 1", Add, 1, ore);)"));
        map.scan.players[1].force = 1;
        map.objects.add({.type = {"Terran Marine"}, .position = {999, 999}, .house = {5}});
        QCOMPARE(ScanRun(map).through(2).ore(), 7);
        ScanRun few(map, {.players = 3});
        QCOMPARE(few.through(2).ore(), 2);
        QVERIFY(few.unitsOf(5).empty());
        QCOMPARE(ScanRun(map, {.players = 3, .playedHouse = HouseId{5}}).unitsOf(5).size(), 1U);
    }

    void results()
    {
        const auto outcome = [](const QByteArray& text, int played = 0) {
            return ScanRun(text, {.playedHouse = HouseId{played}}).through(40).session.outcome();
        };
        QCOMPARE(outcome(first("Victory();")), Outcome::Won);
        QCOMPARE(outcome(first("Victory();"), 1), Outcome::Lost);
        QCOMPARE(outcome(first("Defeat();")), Outcome::Lost);
        QVERIFY(!outcome(first("Defeat();"), 1));
        QCOMPARE(outcome(first("Draw();")), Outcome::Drawn);
        QCOMPARE(outcome(first("Defeat(); Victory();")), Outcome::Won);

        ScanRun stalled(first("Victory(); Defeat();" + mark));
        QVERIFY(stalled.through(40).stockFrames(true).isEmpty());
        ScanRun everybody(triggerOf(R"("All players")", "", "Victory();"));
        QCOMPARE(everybody.through(2).scan().players[3].result, ScanResult::Draw);
        QCOMPARE(everybody.session.outcome(), Outcome::Won);
    }

    void aDirectorsKillCountsAndReachesTheLeaderboard()
    {
        ScanRun run(
            first(
                R"(Create Unit("Player 2", "Zerg Zergling", 1, "A"); Leader Board Kills("Kills", "Men");)")
            + triggerOf(
                R"("Player 3")",
                R"(Kill("Current Player", "Men", Exactly, 1); Deaths("Player 2", "Zerg Zergling", Exactly, 1); Score("Player 3", Kills, Exactly, 50);)",
                mark));
        run.through(2);
        const QString why = plainText(Explainer(run.session, run.trace).trigger(TriggerId{1}));
        QVERIFY2(why.contains("has killed exactly 1 men: not true (now 0)."), qPrintable(why));
        QVERIFY_OK(run.session.apply(commands::Kill{nameOf(*run.unitsOf(1).front()), HouseId{2}}));
        QCOMPARE(run.through(33).scan().players[7].resource(ScanResource::Gas), 1U);
        QCOMPARE(standingsOf(run.session.state()).front().player, HouseId{2});
    }

    void onlyThePlayedSlotSeesItsMessages()
    {
        const QByteArray text = first(R"(Display Text Message(Always Display, "\x004Hello");)");
        QCOMPARE(ScanRun(text).through(2).session.mission().messages.at(0).text, "\4Hello");
        QVERIFY(ScanRun(text, {.playedHouse = HouseId{1}})
                    .through(2)
                    .session.mission()
                    .messages.isEmpty());
    }

    void anEndlessSweepIsCutShortAndSaysSo()
    {
        const QByteArray churn =
            R"(Create Unit("All players", "Terran Wraith", 200, "A"); Remove Unit("All players", "Men");)";
        ScanRun run(first(churn.repeated(32)).repeated(50) + first(mark));
        QVERIFY(run.through(2).session.mission().remarks.join(' ').contains("more work"));
        QVERIFY(run.stockFrames(true).isEmpty());
    }

    void scanTriggersRunInADesignersOwnGame()
    {
        Scenario game = blankScenario(ownGameRuleset(), 16, 16);
        const PlacedObject hero = game.objects.atPosition(0);
        const RegionId around = game.regions.add({.area = Circle{hero.position, cellSpan}});
        const VariableId seen = game.variables.add({.name = {"seen"}});
        game.triggers.add(
            {.body = ScanTrigger{
                 {hero.house},
                 {{ScanCondition::Bring, {currentPlayer, hero.type, around, Number{0}, Number{1}}}},
                 {{ScanAction::SetSwitch, {seen, Number{4}}}, {EventAction::Win, {hero.house}}}}});
        ScanRun run(game);
        QCOMPARE(run.through(2).session.mission().value(seen), 1);
        QCOMPARE(run.through(300).session.outcome(), Outcome::Won);
    }

    void aRealMapPlaysAndASnapshotContinuesAlike_data() { test::addCorpusMapRows(); }

    void aRealMapPlaysAndASnapshotContinuesAlike()
    {
        QFETCH(QString, path);
        Scenario map = openProject(path)->scenario;
        // Without results, every map runs for the whole time.
        for (const Trigger& trigger : Table<Trigger>(map.triggers)) {
            std::erase_if(std::get<ScanTrigger>(map.triggers.edit(trigger.id).body).actions,
                          [](const Clause& action) {
                              return action.is(ScanAction::Victory) || action.is(ScanAction::Defeat)
                                     || action.is(ScanAction::Draw);
                          });
        }
        Session session(map, rulesFor(map));
        while (session.frame() < 9'900 && !session.outcome())
            session.step();
        Session snapshot = session;
        Trace traces[2];
        for (int frame = 0; frame < 100; ++frame) {
            session.step(&traces[0]);
            snapshot.step(&traces[1]);
        }
        QCOMPARE(session.frame(), 10'000);
        QVERIFY(traces[0] == traces[1]);
        QVERIFY(session.world().entities == snapshot.world().entities);
    }
};

SORTIE_SUITE(ScanWordsTest)
#include "scan_words_test.moc"
