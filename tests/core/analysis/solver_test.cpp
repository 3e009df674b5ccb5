#include "core/analysis/checks/checks.h"
#include "core/analysis/solver/solver.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/references.h"
#include "core/play/script_player.h"
#include "core/project/project.h"
#include "core/rules/vocabulary/event_words.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <random>

using namespace sortie;

class SolverTest : public QObject {
    Q_OBJECT

    /// No verdict may depend on how busy the machine is, so the attempts run out first.
    static constexpr std::chrono::hours noHurry{1};

    /// A tank in the west; a power plant, a rifleman and cell 80,64 in the east.
    static Scenario missionWith(const QByteArray& triggers, const QByteArray& onPlant = {})
    {
        const QByteArray tag = onPlant.isEmpty() ? QByteArray() : ", trigger: " + onPlant;
        const QByteArray start = R"(
format: 1
ruleset: red-alert
settings: {player: Greece, one-time-only: true}
floors: [{size: [128, 128], bounds: [48, 56, 40, 16]}]
objects:
  - {type: 2TNK, house: Greece, at: [50, 64]}
  - {type: E1, house: USSR, at: [84, 68]}
  - {type: POWR, house: USSR, at: [83, 60])";
        return test::orAbort(readYaml(start + tag + "}\ntriggers:\n" + triggers)).scenario;
    }

    static QByteArray trigger(const QByteArray& name, const QByteArray& when,
                              const QByteArray& actions, const QByteArray& more = {})
    {
        return "  - {name: " + name + ", kind: event, owner: Greece, when: " + when + ", do: ["
               + actions + "]" + more + "}\n";
    }

    static void wallOffTheEast(Scenario& scenario)
    {
        const Rules& rules = *stockRules(redAlertRuleset());
        const auto rock = std::ranges::find_if(rules.tileSets, [&](const TileSet& set) {
            return rules.landOf(Tile{.set = set.id}, scenario.theater) == Land::Rock;
        });
        TileGrid& tiles = scenario.floors.edit({0}).layers.edit(terrainLayer).tiles;
        for (int y = 0; y < 128; ++y)
            tiles.set({79, y}, {.set = rock->id});
    }

    static Solution solved(const Scenario& scenario)
    {
        return solve(scenario, rulesFor(scenario), {noHurry});
    }

    static bool winsWith(const Scenario& scenario, const Script& script, int frames)
    {
        Session session(scenario, stockRules(redAlertRuleset()));
        playScript(session, script, frames);
        return session.outcome() == Outcome::Won;
    }

    static bool cheats(const TimedCommand& given)
    {
        return std::holds_alternative<commands::SetGlobal>(given.command)
               || std::holds_alternative<commands::SetVariable>(given.command)
               || std::holds_alternative<commands::SetTimer>(given.command)
               || std::holds_alternative<commands::TakeControl>(given.command);
    }

    static Scenario withoutWins(Scenario scenario)
    {
        for (Trigger each : Table<Trigger>(scenario.triggers)) {
            for (Clause& action : std::get<EventTrigger>(each.body).actions) {
                const auto* house = action.get<HouseId>();
                const bool namesPlayer = house && *house == scenario.settings.player;
                if (action.is(namesPlayer ? EventAction::Win : EventAction::Lose))
                    action = Clause{EventAction::None};
            }
            scenario.triggers.put(each);
        }
        return scenario;
    }

    static Scenario randomWeb(std::mt19937& random)
    {
        const auto any = [&](const QByteArrayList& choices) {
            return QByteArray(choices[static_cast<int>(random() % choices.size())])
                .replace("$g", QByteArray::number(static_cast<int>(random() % 3)))
                .replace("$t", "t" + QByteArray::number(static_cast<int>(random() % 4)));
        };
        const QByteArrayList events{"none",
                                    "{elapsed: 6s}",
                                    "{global-set: $g}",
                                    "{global-set: $g}",
                                    "{global-clear: $g}",
                                    "destroyed",
                                    "{entered-by: Greece}",
                                    "timer-expired",
                                    "{all-destroyed: USSR}"};
        const QByteArrayList actions{"{win: Greece}",       "{win: Greece}",
                                     "{lose: USSR}",        "allow-win",
                                     "{set-global: $g}",    "{clear-global: $g}",
                                     "{force-trigger: $t}", "{destroy-trigger: $t}",
                                     "{set-timer: 6s}",     "none"};
        QByteArray triggers;
        for (int number = 0; number < 4; ++number) {
            const QByteArray pair = '{' + any({"all", "any", "linked"}) + ": [" + any(events) + ", "
                                    + any(events) + "]}";
            triggers += trigger(
                "t" + QByteArray::number(number), any({any(events), pair}),
                any(actions) + any({"", ", " + any(actions)}),
                any({"", "", ", repeat: always"})
                    + any({"", ", cells: [[60, " + QByteArray::number(60 + number) + "]]"}));
        }
        return missionWith(triggers, any({"", "$t"}));
    }

    /// All that a player could do on that map, in some order.
    static Script randomInput(std::mt19937& random)
    {
        std::vector<Command> moves{commands::Destroy{ObjectId{1}}, commands::Destroy{ObjectId{2}}};
        for (int y = 60; y < 64; ++y)
            moves.emplace_back(commands::Enter{ObjectId{0}, {60, y}});
        std::ranges::shuffle(moves, random);
        Script script;
        for (const Command& move : moves)
            script.push_back(
                {(script.empty() ? 0 : script.back().frame) + static_cast<int>(random() % 80),
                 move});
        return script;
    }

private slots:
    void followsAChainOfTriggers()
    {
        const Scenario scenario = missionWith(
            trigger("blow", "destroyed", "{set-global: 3}")
                + trigger("goal", "{all: [{entered-by: Greece}, {global-set: 3}]}", "{win: Greece}",
                          ", cells: [[80, 64]]")
                + trigger("trap", "{entered-by: Greece}", "{lose: Greece}", ", cells: [[70, 64]]"),
            "blow");
        const Solution solution = solved(scenario);
        QVERIFY2(solution.answer == Winnability::Winnable, qPrintable(solution.reason));
        QVERIFY(solution.reason.contains("not how hard"));
        QVERIFY(solution.walkthrough.size() >= 2 && std::ranges::none_of(solution.script, cheats));
        QVERIFY(winsWith(scenario, solution.script, 3000));
        QVERIFY(!winsWith(scenario, {}, 3000));
    }

    void itsScriptWinsWhicheverCrewsComeOut()
    {
        Scenario scenario = missionWith(trigger("won", "{all-destroyed: USSR}", "{win: Greece}"));
        for (int y = 58; y < 64; ++y) {
            PlacedObject truck = scenario.objects[ObjectId{1}];
            truck.id = {y};
            truck.type = {y % 2 == 0 ? "HARV" : "V2RL"};
            truck.position = centreOf({87, y});
            scenario.objects.put(truck);
        }
        const Solution solution = solved(scenario);
        QCOMPARE(solution.answer, Winnability::Winnable);
        for (std::uint64_t seed = 100; seed < 120; ++seed) {
            Session session(scenario, stockRules(redAlertRuleset()), {.seed = seed});
            playScript(session, solution.script, 3000);
            QVERIFY2(session.outcome() == Outcome::Won, QByteArray::number(qulonglong{seed}));
        }
    }

    void neverWinsThroughRock_data()
    {
        QTest::addColumn<QByteArray>("goal");
        QTest::newRow("a cell") << trigger("goal", "{entered-by: Greece}", "{win: Greece}",
                                           ", cells: [[80, 64]]");
        QTest::newRow("a building") << trigger("goal", "destroyed", "{win: Greece}");
        QTest::newRow("a house") << trigger("goal", "{all-destroyed: USSR}", "{win: Greece}");
        QTest::newRow("a column") << trigger("goal", "{crosses-column: Greece}", "{win: Greece}",
                                             ", cells: [[81, 57]]");
    }

    void neverWinsThroughRock()
    {
        QFETCH(const QByteArray, goal);
        Scenario scenario = missionWith(goal, goal.contains("when: destroyed") ? "goal" : "");
        QCOMPARE(solved(scenario).answer, Winnability::Winnable);
        wallOffTheEast(scenario);
        QVERIFY(solved(scenario).answer != Winnability::Winnable);
    }

    void knowsAllowWinsSecondSlot()
    {
        const QByteArray win = trigger("won", "{elapsed: 12s}", "{win: Greece}");
        QCOMPARE(
            solved(missionWith(win + trigger("gate", "{elapsed: 6s}", "allow-win, reveal-all")))
                .answer,
            Winnability::Winnable);
        const Solution stuck =
            solved(missionWith(win + trigger("gate", "{elapsed: 6s}", "reveal-all, allow-win")));
        QCOMPARE(stuck.answer, Winnability::Unwinnable);
        QVERIFY(stuck.reason.contains("gate") && stuck.reason.contains("second action"));
    }

    void namesAWinThatWaitsInVain()
    {
        const Solution solution =
            solved(missionWith(trigger("won", "{global-set: 4}", "{win: Greece}")));
        QCOMPARE(solution.answer, Winnability::Unwinnable);
        QVERIFY(solution.subject == ElementRef(TriggerId{0}));
    }

    void noInputWinsWhatItCallsUnwinnable()
    {
        std::mt19937 random(5);
        int unwinnable = 0;
        int won = 0;
        for (int round = 0; round < 300; ++round) {
            const Scenario web = randomWeb(random);
            const bool ruledOut =
                solve(web, stockRules(redAlertRuleset()), {std::chrono::seconds(0)}).answer
                == Winnability::Unwinnable;
            QCOMPARE(std::ranges::any_of(checkScenario(web, *stockRules(redAlertRuleset())),
                                         [](const Problem& problem) {
                                             return problem.message.contains("cannot be won");
                                         }),
                     ruledOut);
            unwinnable += ruledOut ? 1 : 0;
            for (int input = 0; input < 3; ++input) {
                const bool wins = winsWith(web, randomInput(random), 900);
                won += wins ? 1 : 0;
                QVERIFY2(!wins || !ruledOut, writeYaml(web));
            }
        }
        QVERIFY(unwinnable > 50 && won > 50);
    }

    void westwoodsMissionsAreRuledOutOnlyWithoutTheirWins()
    {
        REQUIRE_SHARED_FILES();
        for (const QString& path : test::sharedFiles("corpus/red-alert/missions/westwood")) {
            const auto project = openProject(path);
            QVERIFY_OK(project);
            const SolveOptions reasonOnly{std::chrono::seconds(0)};
            QVERIFY2(solve(project->scenario, project->rules, reasonOnly).answer
                         != Winnability::Unwinnable,
                     qPrintable(path));
            QVERIFY2(solve(withoutWins(project->scenario), project->rules, reasonOnly).answer
                         == Winnability::Unwinnable,
                     qPrintable(path));
        }
    }

    void winsMostOfWestwoodsMissions()
    {
        REQUIRE_SHARED_FILES();
        const QStringList paths = test::sharedFiles("corpus/red-alert/missions/westwood");
        QStringList open;
        for (const QString& path : paths) {
            const auto project = openProject(path);
            const Solution solution =
                solve(project->scenario, project->rules, {.timeLimit = noHurry, .mostAttempts = 3});
            QVERIFY2(std::ranges::none_of(solution.script, cheats), qPrintable(path));
            if (solution.answer != Winnability::Winnable)
                open << QFileInfo(path).fileName();
        }
        QVERIFY2(open.size() * 5 <= paths.size(), qPrintable(open.join(' ')));
    }

    void theCommandWritesAnInputThatWins()
    {
        const QTemporaryDir folder;
        for (const QString sample : {"crossroads", "story", "seven-against-one"}) {
            const QString path = test::sourcePath("resources/samples/" + sample + ".sortie.yaml");
            const auto solving = test::runSortie(
                {"solve", path, "--out", folder.filePath("input"), "--time-limit", "600"});
            QVERIFY2(solving.status == 0 && solving.out.startsWith("winnable\n"),
                     qPrintable(sample + solving.out + solving.err));
            const auto playing = test::runSortie(
                {"play", path, "--input", folder.filePath("input"), "--frames", "100000"});
            QVERIFY2(playing.out.contains("\twin"), qPrintable(sample));
        }
    }
};

SORTIE_SUITE(SolverTest)
#include "solver_test.moc"
