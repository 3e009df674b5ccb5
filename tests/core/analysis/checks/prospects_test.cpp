#include "core/analysis/checks/checks.h"
#include "core/analysis/solver/solver.h"
#include "core/project/check_project.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/scan_words.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/own_game.h"
#include "tests/support/starcraft/maps.h"

#include <QDirIterator>

using namespace sortie;
using namespace sortie::test;

class ProspectsTest : public QObject {
    Q_OBJECT

    static Problems findingsOf(const Scenario& scenario, const QByteArray& rule)
    {
        Problems found = checkScenario(scenario, *rulesFor(scenario));
        std::erase_if(found, [&](const Problem& problem) { return problem.rule != rule; });
        return found;
    }

    static void verifyVerdict(const Scenario& scenario, bool isRuledOut)
    {
        const SharedRules rules = rulesFor(scenario);
        const Solution solution = solve(scenario, rules, {std::chrono::seconds(0)});
        QCOMPARE(solution.answer, isRuledOut ? Winnability::Unwinnable : Winnability::Unknown);
        QStringList verdicts;
        for (const Problem& problem : checkScenario(scenario, *rules)) {
            if (problem.message.contains("cannot be won"))
                verdicts << problem.message;
        }
        QCOMPARE(verdicts.value(0), isRuledOut ? solution.reason : QString());
    }

    static void addVerdictColumns()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isRuledOut");
    }

    static void verdictRow(const char* name, const QByteArray& text, bool isRuledOut)
    {
        QTest::newRow(name) << text << isRuledOut;
    }

    static QByteArray after1s(const QByteArray& actions, const QByteArray& more = {})
    {
        return "{kind: region, when: {time-is-up: 1s}, do: [" + actions + "]" + more + "}";
    }

private slots:
    void checkAndSolveAgreeOnRedAlert_data()
    {
        addVerdictColumns();
        const auto trigger = [](const QByteArray& name, const QByteArray& event,
                                const QByteArray& action) {
            return name + "=0,1,0,0," + event + ",0,-1,0," + action + ",0,-1,-1,-1\n";
        };
        const QByteArray soon = "13,-1,1";
        const QByteArray never = "27,-1,7";
        const QByteArray win = "1,-1,-1,1";
        const QByteArray unknown = "77,-1,-1,0";
        const QByteArray block = trigger("w", soon, win) + trigger("b", never, "15,-1,-1,-1");
        verdictRow("a win", trigger("w", soon, win), false);
        verdictRow("no win", trigger("w", soon, "16,-1,-1,0"), true);
        verdictRow("an unknown action", trigger("u", soon, unknown), false);
        verdictRow("an unknown action that never runs", trigger("u", never, unknown), true);
        verdictRow("an unknown event", trigger("w", "66,-1,0", win), false);
        verdictRow("a global that an unknown action may set",
                   trigger("w", never, win) + trigger("u", soon, unknown), false);
        verdictRow("events that exclude each other",
                   "w=0,1,1,0,27,-1,2,28,-1,2,1,-1,-1,1,0,-1,-1,-1\n"
                       + trigger("s", soon, "28,-1,-1,2"),
                   true);
        verdictRow("the dead half of a linked trigger",
                   "w=2,1,3,1,13,-1,1,27,-1,7,16,-1,-1,0,1,-1,-1,1\n", true);
        verdictRow("a zone without a house", trigger("w", "24,-1,-1", win), true);
        verdictRow("a block", block, true);
        verdictRow("a block and an unknown action", block + trigger("u", soon, unknown), false);
        verdictRow("a block that is destroyed", block + trigger("d", soon, "12,-1,1,0"), false);
        const QByteArray team =
            trigger("w", never, win) + "[TeamTypes]\nt=2,0,7,0,0,-1,-1,1,E1:1,1,";
        const QByteArray call = trigger("r", soon, "7,0,-1,0");
        verdictRow("a team's step", call + team + "12:7\n", false);
        verdictRow("a team that never comes", team + "12:7\n", true);
        verdictRow("an unknown step", call + team + "55:0\n", false);
    }

    void checkAndSolveAgreeOnRedAlert()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const bool, isRuledOut);
        verifyVerdict(scenarioOf("[Trigs]\n" + text), isRuledOut);
    }

    void checkAndSolveAgreeOnStarCraft_data()
    {
        addVerdictColumns();
        const QByteArray one = R"("Player 1")";
        const QByteArray guarded = triggerOf(one, R"(Switch("Go", Set);)", "Victory();");
        const QByteArray write = "MemoryAddr(0x58DC40, Set To, 1);";
        verdictRow("a win", triggerOf(one, "", "Victory();"), false);
        verdictRow("no win", triggerOf(one, "", "Defeat();"), true);
        verdictRow("never", triggerOf(one, "Never();", "Victory();"), true);
        verdictRow("no owner", triggerOf("", "", "Victory();"), true);
        verdictRow("a switch that stays clear", guarded, true);
        verdictRow("a switch that is set",
                   guarded + triggerOf(one, "", R"(Set Switch("Go", toggle);)"), false);
        verdictRow("a memory write", guarded + triggerOf(one, "", write), false);
        verdictRow("a memory write that never runs", guarded + triggerOf(one, "Never();", write),
                   true);
    }

    void checkAndSolveAgreeOnStarCraft()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const bool, isRuledOut);
        const Scenario map = scenarioOfText(text);
        verifyVerdict(map, isRuledOut);
        if (text.contains("Switch("))
            QCOMPARE(findingsOf(map, "scan.switch-never-set").size(), isRuledOut ? 1U : 0U);
    }

    void onlyAHumansVictoryCountsAndAMeleeMapNeedsNone()
    {
        Scenario map = scenarioOfText(triggerOf(R"("Player 2")", "", "Victory();"));
        verifyVerdict(map, false);
        map.scan.players[1].controller = SlotController::Computer;
        verifyVerdict(map, true);
        map.triggers = {};
        verifyVerdict(map, false);
    }

    void checkAndSolveAgreeOnAnOwnGame_data()
    {
        addVerdictColumns();
        const auto row = [](const char* name, const QByteArray& triggers, bool isRuledOut,
                            const QByteArray& lines = {}) {
            verdictRow(name,
                       "triggers: [" + triggers + "]\ndialogues: [{name: d, lines: [" + lines
                           + "]}]",
                       isRuledOut);
        };
        const QByteArray door = "{kind: tile, type: door, places: [{at: [3, 3]}], do: [{unlock: "
                                "{key: key}}, win-game]}";
        const QByteArray counted = "{kind: region, when: {compare: {variable: n, is: "
                                   "at-least, amount: 3}}, do: [win-game]}, ";
        const QByteArray dormant = after1s("win-game", ", name: w, dormant: true");
        row("a win", after1s("win-game"), false);
        row("no trigger", "", true);
        row("a call", after1s("{call: {name: finish}}"), false);
        row("a tile type of the game's", "{kind: tile, type: 100, places: [{at: [3, 3]}]}", false);
        row("a door without a key", door, true);
        row("a door with a key", door + ", " + after1s("{give: {item: key}}"), false);
        row("too little", counted + after1s("{change: {variable: n, how: set, amount: 2}}"), true);
        row("enough", counted + after1s("{change: {variable: n, how: add, amount: 1}}"), false);
        row("dormant", dormant, true);
        row("added", dormant + ", " + after1s("{add-trigger: w}"), false);
        row("a dialogue", after1s("{start-dialogue: d}"), false, "{text: a, do: [win-game]}");
        row("a dialogue that nothing starts", "", true, "{text: a, do: [win-game]}");
        row("a line that is never shown", after1s("{start-dialogue: d}"), true,
            "{text: a, ends: true}, {text: b, do: [win-game]}");
    }

    void checkAndSolveAgreeOnAnOwnGame()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const bool, isRuledOut);
        verifyVerdict(ownGame(text), isRuledOut);
    }

    void aDialogueThatCanEndTheGameIsNotEndless_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<bool>("isEndless");
        const auto row = [](const char* action, bool isEndless) {
            QTest::newRow(action) << QByteArray(action) << isEndless;
        };
        row("win-game", false);
        row("lose-game", false);
        row("{lose: Blue}", false);
        row("{call: {name: quit}}", false);
        row("{change: {variable: health, how: subtract, amount: 30}}", false);
        row("{give: {item: n}}", false);
        row("{travel: {floor: attic, cell: [1, 1]}}", false);
        row("{give: {item: gold}}", true);
        row("{say: Hello}", true);
    }

    void aDialogueThatCanEndTheGameIsNotEndless()
    {
        QFETCH(const QByteArray, action);
        QFETCH(const bool, isEndless);
        const Scenario scenario = ownGame(R"(
regions: [{name: top, floor: attic, box: [0, 0, 3, 3]}]
triggers:
  - {kind: region, when: {time-is-up: 0s}, do: [{start-dialogue: d}]}
  - {kind: region, when: {inside: {region: top}}, do: [win-game]}
  - {kind: region, when: {compare: {variable: n, is: at-least, amount: 2}}, do: [win-game]}
dialogues: [{name: d, lines: [{text: a, label: x, choices: [{text: b, go-to: x, do: [)"
                                          + action + "]}]}]}]");
        QCOMPARE(findingsOf(scenario, "dialogue.endless").size(), isEndless ? 1U : 0U);

        OwnPlay play(scenario);
        for (int turn = 0; turn < 10; ++turn) {
            play.run(10);
            play.send("choose 1");
        }
        QCOMPARE(play.session.outcome().has_value(), !isEndless && !action.contains("call"));
    }

    void aHeroWhoIsHealedAtOnceDoesNotFall()
    {
        for (const bool isHealed : {false, true}) {
            Scenario scenario = ownGame("triggers: [{kind: region, when: {time-is-up: "
                                        + QByteArray(isHealed ? "0s" : "5s")
                                        + "}, do: [{give: {item: health, amount: 9}}]}]");
            scenario.variables.edit({0}).initial = 0;
            QCOMPARE(findingsOf(scenario, "hero.unfit").size(), isHealed ? 0U : 1U);
        }
    }

    void anOwnGameGetsTheEventAndTeamChecks_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QByteArray>("mistake");
        QTest::addColumn<QByteArray>("remedy");
        const auto row = [](const char* rule, const QByteArray& trigger, const char* mistake,
                            const char* remedy, const QByteArray& rest = {}) {
            QTest::newRow(rule) << "triggers: [" + after1s("win-game, {give: {item: key}}")
                                       + ", {name: e, kind: event, owner: Blue, " + trigger + "}]\n"
                                       + rest
                                << QByteArray(mistake) << QByteArray(remedy);
        };
        const auto team = [](const QByteArray& fields) {
            return "teams: [{name: t, house: Red, " + fields + "}]";
        };
        const QByteArray calls = "when: {elapsed: 6s}, do: [{reinforce: t}]";
        row("global.never-set", "when: {global-set: gold}, do: [lose-game]", "gold", "key");
        row("timer.never-runs", "when: timer-expired, do: [lose-game]", "win-game",
            "win-game, {set-timer: 6s}");
        row("trigger.unattached", "when: {entered-by: Blue}, do: [lose-game]", "when: {ent",
            "cells: [[5, 5]], when: {ent");
        row("trigger.fires-every-frame", "repeat: always, when: {global-set: key}, do: [{say: Hi}]",
            "{say: Hi}", "{unlock: {key: key}}");
        row("trigger.force-cycle", "when: {elapsed: 6s}, do: [{force-trigger: e}]",
            "{force-trigger: e}", "lose-game");
        row("event.destroyed-at-start", "when: {all-destroyed: Red}, do: [lose-game]", "Red",
            "Blue");
        row("team.no-members", calls, "members: []", "members: [wolf x1]", team("members: []"));
        row("team.unknown-type", calls, "dragon", "wolf", team("members: [dragon x1]"));
        row("team.unset-waypoint", calls, "{move: 4}", "{guard: 6s}",
            team("members: [wolf x1], script: [{move: 4}]"));
        row("team.no-recruits", "when: {elapsed: 6s}, do: [{create-team: t}]", "win-game",
            "win-game, {create-units: {type: wolf, house: Red, region: den}}",
            team("members: [wolf x1]") + "\nregions: [{name: den, box: [8, 8, 10, 10]}]");
    }

    void anOwnGameGetsTheEventAndTeamChecks()
    {
        QFETCH(QByteArray, yaml);
        QFETCH(const QByteArray, mistake);
        QFETCH(const QByteArray, remedy);
        const Scenario faulty = ownGame(yaml);
        const Problems found = checkScenario(faulty, *rulesFor(faulty));
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].rule, QTest::currentDataTag());
        QVERIFY2(!found[0].message.contains("crash"), qPrintable(found[0].message));
        const Scenario sound = ownGame(yaml.replace(mistake, remedy));
        QCOMPARE(checkScenario(sound, *rulesFor(sound)).size(), 0U);
    }

    void theSamplesGetNoWarning()
    {
        int checked = 0;
        for (QDirIterator files(sourcePath("resources/samples"), {"*.sortie.yaml"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++checked) {
            const QString path = files.next();
            for (const Problem& problem : checkProject(orAbort(openProject(path))))
                QVERIFY2(problem.silenced || problem.severity == Severity::Note,
                         qPrintable(path + ": " + problem.message));
        }
        QVERIFY(checked >= 6);
    }
};

SORTIE_SUITE(ProspectsTest)
#include "prospects_test.moc"
