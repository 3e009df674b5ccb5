#include "core/analysis/why/explainer.h"
#include "core/analysis/why/trigger_status.h"
#include "core/rules/vocabulary/event_words.h"
#include "tests/core/play/plays.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

namespace {

const QByteArray puzzlingMission = R"([TeamTypes]
armr=1,0,7,0,0,0,-1,1,2TNK:2,2,3:1,5:10
[Trigs]
rnf1=0,1,1,0,1,-1,1,13,-1,10,7,0,-1,-1,0,-1,-1,-1
both=1,1,0,0,7,-1,0,0,-1,0,28,-1,-1,5,0,-1,-1,-1
win=0,1,0,0,27,-1,5,0,-1,0,1,-1,-1,1,0,-1,-1,-1
hold=0,1,0,0,12,-1,900,0,-1,0,15,-1,-1,0,0,-1,-1,-1
lost=0,1,0,0,27,-1,9,0,-1,0,0,-1,-1,0,0,-1,-1,-1
boss=0,1,0,1,13,-1,1,0,-1,0,12,-1,6,0,22,-1,7,0
gone=0,1,0,0,13,-1,50,0,-1,0,0,-1,-1,0,0,-1,-1,-1
pawn=0,1,0,0,0,-1,0,0,-1,0,0,-1,-1,0,0,-1,-1,-1
fail=0,1,0,0,13,-1,1,0,-1,0,32,-1,-1,0,0,-1,-1,-1
[Waypoints]
0=8993
1=9002
[CellTriggers]
6696=rnf1
[UNITS]
0=Greece,TRUK,256,5160,0,Guard,None
[STRUCTURES]
0=USSR,POWR,256,10320,0,both,1,0
1=USSR,DOME,256,10324,0,both,1,0
)";

const QString puzzlingScript = "450 enter TRUK@40,40 40,52\n1300 destroy POWR@80,80\n"
                               "1400 destroy DOME@84,80";

bool hasAllInOrder(const QString& text, const QStringList& parts)
{
    qsizetype from = 0;
    return std::ranges::all_of(
        parts, [&](const QString& part) { return (from = text.indexOf(part, from)) >= 0; });
}

} // namespace

class EventWhyTest : public QObject {
    Q_OBJECT

private slots:
    void answer_data()
    {
        QTest::addColumn<QString>("trigger");
        QTest::addColumn<int>("frame");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QStringList>("parts");
        QTest::newRow("a latch and a countdown")
            << "rnf1" << 720 << "12 s to go"
            << QStringList{
                   "Entered by Greece: true since 0:30 (latched, Supply truck at cell 40,52)",
                   "12 s to go, counted from the start of the mission, not from the entry"};
        QTest::newRow("causes are followed")
            << "win" << 100 << "Waiting"
            << QStringList{"Only this sets global 5", "both has not fired", "Power plant",
                           "Radar dome"};
        QTest::newRow("attachments left")
            << "both" << 1'350 << "1 left" << QStringList{"carry it: 1", "Radar dome"};
        QTest::newRow("the chain of a firing, and a blocked win")
            << "win" << 1'500 << "Fired 1:33"
            << QStringList{"global 5 is set",  "Trigger both fires", "Radar dome",
                           "Command: destroy", "hold blocks it",     "has 0 credits"};
        QTest::newRow("nothing sets it")
            << "lost" << 0 << "Waiting" << QStringList{"and cannot", "Nothing sets global 9"};
        QTest::newRow("who destroyed it")
            << "gone" << 100 << "Destroyed" << QStringList{"destroyed at 0:06 by boss"};
        QTest::newRow("who could force it")
            << "pawn" << 0 << "Dormant" << QStringList{"forced by", "boss has not fired"};
        QTest::newRow("who forced it")
            << "pawn" << 100 << "Fired 0:06" << QStringList{"What led to it", "Trigger boss fires"};
        QTest::newRow("failed actions")
            << "fail" << 100 << "Failing" << QStringList{"Its actions failed"};
    }

    void answer()
    {
        QFETCH(QString, trigger);
        QFETCH(int, frame);
        QFETCH(QString, status);
        QFETCH(QStringList, parts);
        Play play(scenarioOf(puzzlingMission));
        play.until(frame, puzzlingScript);
        const QString text =
            plainText(Explainer(play.session, play.trace).trigger(play.trigger(trigger)));
        QVERIFY2(hasAllInOrder(text, parts), qPrintable(text));
        QCOMPARE(statusOf(play.trigger(trigger), play.session).text, status);
    }

    void aTeamTellsItsStepAndWhatItWaitsFor()
    {
        Play play(scenarioOf(puzzlingMission));
        const auto saysAt = [&](int frame, const QStringList& parts) {
            Play then = play;
            then.until(frame, puzzlingScript);
            const TeamId team = then.session.scenario().teams.atPosition(0).id;
            return hasAllInOrder(plainText(Explainer(then.session, then.trace).team(team)), parts);
        };
        QVERIFY(saysAt(100, {"has not been created", "created by", "rnf1 has not fired"}));
        QVERIFY(saysAt(960, {"Step 1 of 2", "every member has arrived", "Not yet near cell 42,70",
                             "Medium tank of Greece at"}));
        QVERIFY(saysAt(1'400, {"Step 2 of 2", "It goes on in"}));
    }

    void aTeamIsNearItsGoalByTheMissionsOwnFigure()
    {
        Play play(scenarioOf("[General]\nStray=0\n"
                             "[TeamTypes]\narmr=1,0,7,0,0,0,-1,1,2TNK:2,2,3:1,5:10\n"
                             "[Trigs]\ngo=0,1,0,0,13,-1,0,0,-1,0,7,0,-1,-1,0,-1,-1,-1\n"
                             "[Waypoints]\n0=8993\n1=9002\n"));
        play.until(600);
        const TeamId team = play.session.scenario().teams.atPosition(0).id;
        QVERIFY(hasAllInOrder(plainText(Explainer(play.session, play.trace).team(team)),
                              {"Step 1 of 2", "Not yet near cell 42,70"}));
    }

    void everyOwnTypeOfBuildingIsListedAsLeft()
    {
        Scenario scenario = blankScenario(ownGameRuleset(), 16, 16);
        for (int number = 0; number <= 32; ++number)
            scenario.definitions.types.push_back(
                {.name = {QString("hut%1").arg(number)}, .base = {"house"}});
        const HouseId foe{2};
        scenario.objects.add({.type = {"hut32"},
                              .floor = scenario.firstFloor().id,
                              .position = centreOf({2, 2}),
                              .house = foe});
        EventTrigger logic{.owner = scenario.settings.player};
        logic.events[0] = {EventCondition::AllBuildingsDestroyed, {foe}};
        const TriggerId razed = scenario.triggers.add({{}, {"razed"}, logic});
        Play play(scenario);
        play.until(5);
        QVERIFY(hasAllInOrder(plainText(Explainer(play.session, play.trace).trigger(razed)),
                              {"Still there: 1", "hut32"}));
    }

    void coverageListsWhatNeverFired()
    {
        Play play(scenarioOf(puzzlingMission));
        QVERIFY(triggersNeverFired(play.until(1'500, puzzlingScript).session)
                == std::vector({play.trigger("hold"), play.trigger("lost"), play.trigger("gone")}));
    }
};

SORTIE_SUITE(EventWhyTest)
#include "event_why_test.moc"
