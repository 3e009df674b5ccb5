#include "core/analysis/checks/checks.h"
#include "core/analysis/graph/graph.h"
#include "core/analysis/schedule.h"
#include "core/analysis/why/explainer.h"
#include "core/games/red_alert/enemy_base.h"
#include "core/play/progress.h"
#include "core/rules/design/variants.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/core/play/plays.h"
#include "tests/core/world/field.h"
#include "tests/support/renumbered.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class DesignTest : public QObject {
    Q_OBJECT

    const Rules& m_rules = *stockRules(redAlertRuleset());

    static Scenario raid()
    {
        return fieldWith(R"(
settings: {to-inherit: false, one-time-only: true}
waypoints: [{number: 1, at: [90, 40]}, {number: 98, at: [40, 40]}]
teams:
  - {name: wave, house: USSR, origin: 1, members: [E1 x1/2/4], script: [{move: 1}]}
triggers:
  - name: radar
    kind: event
    owner: Greece
    objective: {task: destroy, text: Destroy the radar.}
  - name: raids
    kind: event
    owner: USSR
    folder: enemy
    when: {elapsed: 1m}
    do: [{reinforce: wave}, {delay: 30s}, {reinforce: wave}, {set-timer: 5m}]
    time-percent: {hard: 50}
  - name: gate
    kind: event
    owner: Greece
    folder: enemy
    when: {all: [{elapsed: 6s}, {entered-by: Greece}, {objective-done: radar}]}
    do: [reveal-all]
    cells: [[45, 45]]
objects:
  - {type: TRUK, house: Greece, at: [40, 40]}
  - {type: 3TNK, house: USSR, at: [90, 90], only-on: [hard]}
  - {type: DOME, house: USSR, at: [80, 80], trigger: radar}
)");
    }

    static QString why(const Play& play, const Question& question)
    {
        return plainText(Explainer(play.session, play.trace).answer(question));
    }

    [[nodiscard]] QStringList findings(const Scenario& scenario,
                                       std::optional<Difficulty> on = {}) const
    {
        QStringList lines;
        for (const Problem& problem : checkScenario(scenario, m_rules, on))
            lines << problem.rule + ' ' + problem.message;
        return lines;
    }

private slots:
    void eachDifficultyPlaysItsOwnObjectsCountsAndTimes()
    {
        const auto seen = [](Difficulty difficulty, int frame) {
            Play play(raid(), {.difficulty = difficulty});
            play.until(frame);
            return std::pair(activeOfType(play.session, "E1").size(),
                             activeOfType(play.session, "3TNK").size());
        };
        QCOMPARE(seen(Difficulty::Easy, 1000), std::pair(size_t{1}, size_t{0}));
        QCOMPARE(seen(Difficulty::Normal, 1000), std::pair(size_t{2}, size_t{0}));
        QCOMPARE(seen(Difficulty::Normal, 1450), std::pair(size_t{4}, size_t{0}));
        QCOMPARE(seen(Difficulty::Hard, 850), std::pair(size_t{8}, size_t{1}));
    }

    void whyAndTheLogSpeakOfWhatTheDesignerWrote()
    {
        Play play(raid());
        play.until(1000, "10 enter TRUK@40,40 45,45");
        const QString gate = why(play, play.trigger("gate"));
        QVERIFY2(gate.contains("(remembered)") && gate.contains("Objective radar is open.")
                     && gate.contains("Radar dome"),
                 qPrintable(gate));
        QVERIFY(why(play, play.trigger("raids")).contains("It waits another 24 s"));
        QVERIFY(why(play, {}).startsWith("The win waits for these objectives"));

        play.until(1200, "1000 destroy DOME@80,80");
        QCOMPARE(play.session.outcome(), Outcome::Won);
        QString said = gate + why(play, {}) + why(play, play.trigger("gate"));
        for (const TraceEvent& event : play.trace) {
            if (!isPlumbing(event, play.session.state()))
                said += eventSentence(event, play.session.scenario(), m_rules) + '\n';
        }
        QVERIFY2(said.contains("Objective radar is achieved.") && !said.contains('~')
                     && !said.contains("/met") && !said.contains("force trigger"),
                 qPrintable(said));
    }

    void aSoundDesignHasNoFindings() { QCOMPARE(findings(raid()), QStringList()); }

    void anObjectiveGoesWithItsObjectsAndTheFindingSaysWhere()
    {
        Scenario scenario = raid();
        const auto radar = std::get<TriggerId>(scenario.objects[{2}].trigger);
        scenario.objects.edit({2}).absentOn = {Difficulty::Easy};
        QVERIFY(!onDifficulty(scenario, m_rules, Difficulty::Easy).triggers.contains(radar));
        QVERIFY(onDifficulty(scenario, m_rules, Difficulty::Hard).triggers.contains(radar));
        QVERIFY(findings(scenario, Difficulty::Normal).isEmpty());
        QVERIFY2(findings(scenario).join('\n').contains(" Easy: "),
                 qPrintable(findings(scenario).join('\n')));
    }

    void anObjectiveCannotFollowItself()
    {
        Scenario scenario = raid();
        const auto radar = std::get<TriggerId>(scenario.objects[{2}].trigger);
        std::get<EventTrigger>(scenario.triggers.edit(radar).body).events[0] = {
            EventCondition::ObjectiveDone, {radar}};
        QVERIFY(findings(scenario).join('\n').contains("cannot wait for itself"));
    }

    void whatCannotBeLoweredIsRefusedByName()
    {
        Scenario scenario = raid();
        for (int number = 0; number < 29; ++number)
            putInOrder(scenario.variables,
                       Variable{{number}, {"mine" + QByteArray::number(number)}});
        const Result<Written> written = exportRedAlert(scenario, m_rules, "test.ini");
        QVERIFY(!written && written.error().message.contains("more globals than are free"));
        QVERIFY(Play(scenario).remarks().contains("The game cannot express"));
        QCOMPARE(renumbered(readMission(saveMission(scenario).bytes).scenario),
                 renumbered(scenario));
    }

    void destroyingATriggerEndsItsWaits()
    {
        Scenario scenario = raid();
        EventTrigger stop{.owner = {1}};
        stop.setEvents({{EventCondition::Elapsed, {Number{12}}}});
        stop.setActions({{EventAction::DestroyTrigger, {TriggerId{1}}}});
        scenario.triggers.add({.name = {"stop"}, .body = stop});
        QCOMPARE(activeOfType(Play(scenario).until(1500).session, "E1").size(), 2U);
    }

    void anotherEditorsTriggersWinAndItsOtherEditsDoNot()
    {
        const QByteArray bytes = orAbort(exportRedAlert(raid(), m_rules, "test.ini")).bytes;
        const auto reopened = [&](const QByteArray& from, const QByteArray& to) {
            return readMission(QByteArray(bytes).replace(from, to));
        };
        const Source moved = reopened("TRUK,256,5160", "TRUK,256,5161");
        QCOMPARE(renumbered(moved.scenario).triggers, raid().triggers);
        QCOMPARE(moved.scenario.objects.atPosition(0).cell(), (Cell{41, 40}));

        const Source retimed = reopened(",13,-1,5,", ",13,-1,7,");
        QVERIFY(hasRule(retimed.flaws, "file.edited-elsewhere"));
        QVERIFY(!needsLowering(retimed.scenario));
        QCOMPARE(activeOfType(Play(retimed.scenario).until(1500).session, "E1").size(), 2U);
    }

    void savingAgainAfterAnEditKeepsTheDesign()
    {
        const Source source = readMission(saveMission(raid()).bytes);
        Scenario edited = source.scenario;
        editLogic(edited, edited.triggers.atPosition(1).id)
            .moreActions.push_back({EventAction::GrowShroud});
        const Source again = readMission(saveMission(edited, source).bytes);
        QVERIFY(again.flaws.empty());
        QCOMPARE(renumbered(again.scenario), renumbered(edited));
    }

    void exportWritesAMissionForEachDifficulty()
    {
        const QTemporaryDir folder;
        QVERIFY_OK(saveProject(newProject(raid()), folder.filePath("raid.yaml")));
        QCOMPARE(orAbort(openProject(folder.filePath("raid.yaml"))).scenario, raid());
        QCOMPARE(
            runSortie({"export", folder.filePath("raid.yaml"), folder.filePath("raid.ini")}).status,
            0);
        QCOMPARE(runSortie({"export", folder.filePath("raid.yaml"), folder.filePath("one.ini"),
                            "--difficulty", "hard"})
                     .status,
                 0);
        QVERIFY(contentsOf(folder.filePath("easy/raid.ini")).contains("E1:1"));
        QVERIFY(contentsOf(folder.filePath("raid.ini")).contains("E1:2"));
        QVERIFY(contentsOf(folder.filePath("hard/raid.ini")).contains("USSR,3TNK"));
        QVERIFY(contentsOf(folder.filePath("one.ini")).contains("E1:4"));
        QVERIFY(!QFile::exists(folder.filePath("hard/one.ini")));
        QVERIFY(runSortie({"export", folder.filePath("raid.yaml"), folder.filePath("raid.ini"),
                           "--difficulty", "hard"})
                    .err.contains("easy/raid.ini stays"));
        QVERIFY(contentsOf(folder.filePath("easy/raid.ini")).contains("E1:1"));
        QVERIFY(contentsOf(folder.filePath("TUTORIAL.INI")).contains("=Destroy the radar."));
    }

    void theScheduleFollowsWaitsAndIsRetimedThroughThem()
    {
        Scenario scenario = raid();
        const auto frames = [&](Difficulty difficulty) {
            QList<int> all;
            for (const ScheduledAction& entry : scheduleOf(scenario, m_rules, difficulty, {}))
                all << entry.frame;
            return all;
        };
        QCOMPARE(frames(Difficulty::Normal), QList({900, 1350, 1350}));
        QCOMPARE(frames(Difficulty::Hard), QList({450, 720, 720}));
        QCOMPARE(scheduleOf(scenario, m_rules, Difficulty::Hard, {})[0].strength, 400);
        retime(scenario, Difficulty::Normal, {{{{1}, 0}, 900}, {{{1}, 2}, 1350}});
        QCOMPARE(frames(Difficulty::Normal), QList({1800, 2700, 2700}));
        const ActionRef last = scheduleOf(scenario, m_rules, Difficulty::Normal, {})[2].action;
        retime(scenario, Difficulty::Normal, {{last, 450}});
        QCOMPARE(frames(Difficulty::Normal), QList({1800, 2700, 3150}));
    }

    void theTimelineShowsWhenAnObjectiveWasAchieved()
    {
        const Scenario scenario = raid();
        const auto radar = std::get<TriggerId>(scenario.objects[{2}].trigger);
        const std::vector<ScheduledAction> schedule = scheduleOf(
            scenario, m_rules, Difficulty::Normal, {{.frame = 77, .what = traced::Fired{radar}}});
        QCOMPARE(schedule.at(0).label, "Achieved: radar");
        QCOMPARE(schedule.at(0).frame, 77);
        Scenario dragged = scenario;
        retime(dragged, Difficulty::Normal, {{schedule[0].action, 900}});
        QCOMPARE(dragged, scenario);
    }

    void theGraphFoldsFoldersAndLeadsFromObjectivesToTheWin()
    {
        const Scenario scenario = raid();
        QStringList titles;
        for (const GraphNode& node :
             foldedByFolder(graphOf({scenario, m_rules}), scenario, {}).nodes)
            titles << node.title;
        QCOMPARE(titles, QStringList({"radar", "enemy", "Victory", "Timer"}));
    }

    void theEnemyRecipeAttacksAndRebuilds()
    {
        Scenario scenario = fieldWith("objects: [{type: APWR, house: Greece, at: [36, 90]}]");
        QVERIFY_OK(addEnemyBase(scenario, m_rules, {2}, {}));
        QVERIFY(findings(scenario).filter("house.").isEmpty());
        const Cell plant = scenario.base.buildings.at(0).cell;
        Play play(scenario);
        play.until(9000, QString("600 destroy APWR@%1,%2").arg(plant.x).arg(plant.y));
        QVERIFY(play.session.world().house({2}).harvested > 0);
        const std::vector<const Entity*> plants = activeOfType(play.session, "APWR");
        QCOMPARE(plants.size(), 1U);
        QCOMPARE(plants[0]->cell(), plant);
    }

    void checksAndWhyNameWhatStopsAHouse()
    {
        const auto stopped = [](const QByteArray& house, const QByteArray& building) {
            return fieldWith("houses: [{house: USSR, " + house
                             + "}]\nobjects: [{house: USSR, at: [60, 60], type: " + building + R"(}]
teams: [{name: tanks, house: USSR, members: [3TNK x1], script: [{guard: 1m}]}]
triggers: [{name: go, kind: event, when: {elapsed: 0s}, do: [{begin-production: USSR}, {create-team: tanks}]}]
)");
        };
        const std::pair<Scenario, QString> cases[] = {
            {stopped("credits: 5000", "BARR"), "USSR has no factory for Heavy tank."},
            {stopped("credits: 100", "WEAP"), "It has no refinery, so no money comes in."},
            {stopped("credits: 5000, iq: 4", "WEAP"), "posts new units as guards"}};
        for (const auto& [scenario, reason] : cases) {
            QCOMPARE(findings(scenario).filter("house.cannot-build").filter(reason).size(), 1);
            Play play(scenario);
            QVERIFY2(why(play.until(60), TeamId{0}).contains(reason),
                     qPrintable(why(play, TeamId{0})));
        }
    }
};

SORTIE_SUITE(DesignTest)
#include "design_test.moc"
