#include "core/play/history.h"
#include "core/world/objects.h"
#include "tests/core/play/plays.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

const QByteArray smallBattlefield = "[Waypoints]\n0=8993\n1=9002\n98=5160\n"
                                    "[UNITS]\n0=Greece,JEEP,256,5160,0,Guard,None\n";

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aMissionThatNamesNoSuccessorEndsCleanly()
    {
        Play play(scenarioOf("[Basic]\nPlayer=Greece\nNewINIFormat=3\nOneTimeOnly=no\n"
                             "[Trigs]\nwin=0,1,0,0,13,-1,1,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n"));
        QCOMPARE(play.until(900).lines(), QStringList({"90 fire win 1 1 ok", "117 win"}));
        QCOMPARE(play.until(1'800).session.frame(), 117);
    }

    void anInheritedTimerRunsUnlessItIsZero()
    {
        Scenario scenario =
            scenarioOf("[Trigs]\nlate=0,1,0,0,14,-1,0,0,-1,0,0,-1,-1,0,0,-1,-1,0\n");
        scenario.settings.timerInherit = true;
        QCOMPARE(Play(scenario).until(90).lines(), QStringList());
        QCOMPARE(Play(scenario, {.carried = {.timerFrames = 40}}).until(90).lines(),
                 QStringList("40 fire late 1 0 ok"));
    }

    void aWeaponDoesNotLeakIntoTheNextMission()
    {
        const QByteArray units = "[UNITS]\n0=Greece,MRJ,256,5160,0,Guard,None\n"
                                 "1=USSR,TRUK,256,5162,0,Guard,None\n";
        const auto trucksHealth = [](const Scenario& scenario) {
            Play play(scenario);
            const auto trucks = activeOfType(play.until(600).session, "TRUK");
            return trucks.empty() ? 0 : trucks.front()->health;
        };
        const int fresh = trucksHealth(scenarioOf(units));
        QVERIFY(trucksHealth(scenarioOf(units + "[MRJ]\nPrimary=90mm\n")) < fresh);
        QCOMPARE(trucksHealth(scenarioOf(units)), fresh);
    }

    void theMultiplayerLayerWinsInPlay()
    {
        Scenario scenario = scenarioOf("[STRUCTURES]\n0=Neutral,GUN,256,5160,0,None,1,0\n"
                                       "[Waypoints]\n0=9002\n1=9030\n[GUN]\nStrength=7\n");
        scenario.settings.multiplayer = true;
        scenario.settings.aftermath = true;
        const GameData data{.multiplayerRules = Sections{{"GUN", {{"Strength", "99"}}}}};
        QCOMPARE(activeOfType(Session(scenario, rulesFor(scenario, data)), "GUN").at(0)->health,
                 99);
    }

    void theLogShowsWhatCausedEachDeliveryOfALoop()
    {
        Play play(scenarioOf(smallBattlefield
                             + "[TeamTypes]\nwave=1,0,7,0,0,0,0,1,2TNK:1,1,3:1\n"
                               "[Trigs]\nloop=0,1,2,0,13,-1,1,7,-1,0,7,0,-1,-1,0,-1,-1,-1\n"));
        play.until(400, "200 destroy team:wave/1/1");
        QStringList causes;
        for (const TraceEvent& event : play.trace) {
            if (!event.as<traced::Spawned>())
                continue;
            const TraceEvent* root = &event;
            while (root->cause)
                root = findEvent(play.trace, *root->cause);
            causes.append(eventSentence(*root, play.session.scenario(), play.session.rules()));
        }
        QCOMPARE(causes, QStringList({"Trigger loop fires.", "Command: destroy team:wave/1/1"}));
    }

    void aLongBriefingIsShownWhole()
    {
        const QByteArray text = QByteArray(1'090, 'x') + "; one@two!";
        const Scenario scenario{.ruleset = redAlertRuleset(), .briefing = {text}};
        QCOMPARE(briefingText(scenario, *rulesFor(scenario)), QString(text).replace('@', '\n'));
    }

    void whatWouldCrashTheGameIsNamed_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no owner") << "0,-1,0,0,30,-1,1,0,-1,0,0,-1,-1,0"
                                  << "needs an owner";
        QTest::newRow("circle") << "2,1,0,0,13,-1,1,0,-1,0,22,-1,0,0"
                                << "circle";
        QTest::newRow("no team") << "0,1,0,0,13,-1,1,0,-1,0,4,-1,-1,0"
                                 << "no team";
        QTest::newRow("lost team") << "0,1,0,0,13,-1,1,0,-1,0,7,9,-1,0"
                                   << "does not exist";
        QTest::newRow("house") << "0,1,0,0,13,-1,1,0,-1,0,3,-1,-1,40"
                               << "house";
        QTest::newRow("text") << "0,1,0,0,13,-1,1,0,-1,0,11,-1,-1,900"
                              << "message number";
        QTest::newRow("waypoint") << "0,1,0,0,13,-1,1,0,-1,0,8,-1,-1,7"
                                  << "waypoint";
        QTest::newRow("special") << "0,1,0,0,13,-1,1,0,-1,0,33,-1,-1,9"
                                 << "special weapon";
    }

    void whatWouldCrashTheGameIsNamed()
    {
        QFETCH(QString, fields);
        QFETCH(QString, cause);
        Play play(scenarioOf("[Trigs]\nbad=" + fields.toLatin1() + ",0,-1,-1,-1\n"));
        QCOMPARE(play.until(300).session.frame(), 300);
        for (const QString& part : {QString("would crash"), QString("trigger bad"), cause})
            QVERIFY2(play.remarks().contains(part), qPrintable(play.remarks()));
    }

    void aDirectorsCommandSetsOffWhatTheRealThingWould_data()
    {
        QTest::addColumn<QString>("event");
        QTest::addColumn<QString>("command");
        QTest::newRow("destroy") << "7,-1,0"
                                 << "destroy POWR@80,80";
        QTest::newRow("damage") << "6,-1,0"
                                << "damage POWR@80,80 5 JEEP@40,40";
        QTest::newRow("capture") << "1,-1,1"
                                 << "capture POWR@80,80 Greece";
        QTest::newRow("theft") << "3,-1,2"
                               << "capture POWR@80,80 Greece";
        QTest::newRow("spy") << "2,-1,0"
                             << "spy POWR@80,80 Greece";
        QTest::newRow("teleport") << "1,-1,1"
                                  << "enter JEEP@40,40 50,50";
        QTest::newRow("gather") << "1,-1,1"
                                << "gather 50,50";
        QTest::newRow("evacuate") << "18,-1,0"
                                  << "evacuate EINSTEIN@42,40";
        QTest::newRow("spawn") << "32,-1,2"
                               << "spawn Greece WEAP 44,40";
        QTest::newRow("build") << "20,-1,2"
                               << "build Greece 2TNK 44,40";
        QTest::newRow("credits") << "12,-1,500"
                                 << "credits Greece 500";
        QTest::newRow("global") << "27,-1,4"
                                << "global 4 set";
        QTest::newRow("timer") << "14,-1,0"
                               << "timer 5";
    }

    void aDirectorsCommandSetsOffWhatTheRealThingWould()
    {
        QFETCH(QString, event);
        QFETCH(QString, command);
        Play play(scenarioOf(smallBattlefield + "[Trigs]\ngoal=0,1,0,0," + event.toLatin1()
                             + ",0,-1,0,0,-1,-1,0,0,-1,-1,0\n[CellTriggers]\n6450=goal\n"
                               "[INFANTRY]\n0=Greece,EINSTEIN,256,5162,0,Guard,0,None\n"
                               "[STRUCTURES]\n0=USSR,POWR,256,10320,0,goal,1,0\n"));
        QCOMPARE(play.until(30).lines(), QStringList());
        QCOMPARE(play.until(150, "30 " + command).lines().filter("fire goal").size(), 1);
        QCOMPARE(play.remarks(), "");
    }

    void anotherHouseObeysOnlyOnceItIsTakenOver()
    {
        Play play(scenarioOf(smallBattlefield + "1=USSR,TRUK,256,10320,0,Guard,None\n"));
        play.until(10, "0 move TRUK@80,80 84,80");
        QVERIFY(play.remarks().contains("does not take the player's orders"));
        play.until(300, "10 control USSR\n10 move TRUK@80,80 84,80");
        QCOMPARE(activeOfType(play.session, "TRUK").at(0)->cell(), Cell({84, 80}));
    }

    void waitUntilDelaysTheRestOfAScript()
    {
        Play play(scenarioOf(smallBattlefield
                             + "[Trigs]\nlate=0,1,0,0,13,-1,2,0,-1,0,0,-1,-1,0,0,-1,-1,0\n"));
        play.until(900, "5 wait-until fired late\n15 global 1 set\n15 move JEEP@40,40 46,40\n"
                        "15 wait-until at JEEP@40,40 46,40\n16 end");
        QCOMPARE(play.lines(), QStringList({"180 fire late 1 0 ok", "191 global 1 set"}));
        QCOMPARE(activeOfType(play.session, "JEEP").at(0)->cell(), Cell({46, 40}));
        QVERIFY(play.session.frame() < 400);
    }

    void recordedOrdersStillApplyAfterAnEdit()
    {
        Scenario scenario = scenarioOf(smallBattlefield);
        const ObjectId jeep = scenario.objects.atPosition(0).id;
        History history{Session(scenario, rulesFor(scenario))};
        QVERIFY_OK(history.give(commands::Move{jeep, {50, 40}}));
        history.seek(400);

        scenario.objects.edit(jeep).position = centreOf({44, 44});
        const History replay = history.replay().on(scenario, rulesFor(scenario));
        QCOMPARE(replay.session().frame(), 400);
        QCOMPARE(activeOfType(replay.session(), "JEEP").at(0)->cell(), Cell({50, 40}));
    }

    void anEditThatEndsTheRunEarlyCanBeTakenBack()
    {
        const Scenario endless = scenarioOf(smallBattlefield);
        const Scenario brief = scenarioOf(
            smallBattlefield + "[Trigs]\nwin=0,1,0,0,13,-1,1,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n");
        const SharedRules rules = rulesFor(endless);
        History history(Session(endless, rules),
                        {{300, commands::SetGlobal{{1}}}, {600, commands::SetGlobal{{2}}}});
        history.seek(400);

        const History cutShort = history.replay().on(brief, rules);
        QCOMPARE(cutShort.session().frame(), 117);
        History restored = cutShort.replay().on(endless, rules);
        QCOMPARE(restored.session().frame(), 400);
        restored.seek(700);
        QCOMPARE(traceLines(restored.trace(), endless, *rules),
                 "300\tglobal\t1\tset\n600\tglobal\t2\tset\n");
    }

    void aFinishedRunReplaysToItsOutcome()
    {
        const Play start(scenarioOf("[Trigs]\nwin=0,1,0,0,13,-1,1,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n"));
        History history(start.session);
        history.seek(900);
        const History replay =
            history.replay().on(start.session.scenario(), start.session.state().sharedRules());
        QVERIFY(replay.session().outcome() == Outcome::Won);
        QVERIFY(!firstDifference(history.traceSoFar(), replay.traceSoFar()));
    }
};

SORTIE_SUITE(SessionTest)
#include "session_test.moc"
