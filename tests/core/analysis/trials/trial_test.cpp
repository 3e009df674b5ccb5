#include "core/analysis/trials/balance.h"
#include "core/analysis/trials/report/documents.h"
#include "core/analysis/trials/report/drawing.h"
#include "core/project/project.h"
#include "tests/core/analysis/trials/planted.h"
#include "tests/support/own_game.h"

#include <QXmlStreamReader>

using namespace sortie;

class TrialTest : public QObject {
    Q_OBJECT

    static trials::Report trialOf(const Scenario& scenario, const trials::Plan& plan = shortPlan(),
                                  const trials::Controls& controls = {})
    {
        return runTrial(scenario, rulesFor(scenario), plan, controls);
    }

    static trials::Plan shortPlan() { return {.runs = 24, .frames = 2700}; }

    static trials::Plan computersPlan(int runs, int frames)
    {
        return {.options = {.computers = true}, .runs = runs, .frames = frames};
    }

    /// A switch is set at random in each sweep, and the first time that it is set wins.
    static QByteArray coinTosses()
    {
        return R"(triggers:
  - {name: toss, kind: scan, owners: [all-players], if: [always], do: [{set-switch: {switch: 1, change: randomize}}, preserve]}
  - {name: heads, kind: scan, owners: [all-players], if: [{switch: {switch: 1, is: set}}], do: [victory]}
)";
    }

    static std::vector<trials::MishapFigures> mishapsOf(const trials::Report& report,
                                                        trials::Mishap::Kind kind)
    {
        std::vector<trials::MishapFigures> mishaps = report.usual().mishaps;
        std::erase_if(mishaps, [&](const auto& each) { return each.example.kind != kind; });
        return mishaps;
    }

private slots:
    void theFiguresAreThoseOfTheSeedsPlayedOneByOne_data()
    {
        QTest::addColumn<QString>("game");
        for (const char* game : {"event", "scan", "own", "computers"})
            QTest::newRow(game) << game;
    }

    void theFiguresAreThoseOfTheSeedsPlayedOneByOne()
    {
        const QFETCH(QString, game);
        trials::Plan plan{.options = {.seed = 5}, .runs = 12, .frames = 1200};
        Scenario scenario;
        if (game == "event") {
            scenario = test::withTankDuel("{win: Greece}", "");
            plan.script = *readScript("1100 destroy 2TNK@71,53", scenario, *rulesFor(scenario));
        } else if (game == "scan") {
            scenario =
                test::orAbort(
                    readYaml("format: 1\nruleset: starcraft\nfloors: [{size: [64, 64]}]\n"
                             "starcraft: {players: [{controller: human, race: terran}]}\n"
                             "objects: [{type: Terran Marine, house: Player 1, position: [8, 8]}]\n"
                             + coinTosses()))
                    .scenario;
        } else if (game == "own") {
            scenario = test::ownGame(coinTosses().replace("switch: 1,", "switch: n,"));
        } else {
            scenario = test::skirmishPlain(true);
            scenario.triggers =
                test::fieldWith("triggers: [{name: built, kind: event, owner: Multi1, "
                                "when: {built-infantry: E2}, do: []}]")
                    .triggers;
            plan = computersPlan(4, 3600);
        }

        const trials::Report report = trialOf(scenario, plan, {.threads = 1});
        QVERIFY(trialOf(scenario, plan, {.threads = 5}).figures == report.figures);

        const trials::Figures& figures = report.usual();
        std::vector<trials::Spread> spreads(scenario.triggers.size());
        for (int run = 0; run < plan.runs; ++run) {
            Session session(scenario, report.rules, plan.optionsOf(Difficulty::Normal, run));
            playScript(session, plan.script, plan.frames);
            QCOMPARE(figures.runs.at(run).lastFrame, session.frame());
            QCOMPARE(figures.runs.at(run).ending == trials::Ending::Won,
                     session.outcome() == Outcome::Won);
            for (int row = 0; row < scenario.triggers.size(); ++row) {
                const Firings fired =
                    session.mission().firingsOf(scenario.triggers.atPosition(row).id);
                if (fired.count > 0)
                    spreads[row].add({run, fired.firstFrame});
            }
        }
        QVERIFY(
            std::ranges::equal(spreads, figures.triggers, {}, {}, &trials::TriggerFigures::fired));
        const trials::Spread& last = spreads.back();
        QVERIFY2(last.runs() > 0 && (last.frames().size() > 1 || last.runs() < plan.runs),
                 "Chance must play a part.");
    }

    void aStoppedTrialHoldsItsFirstSeeds()
    {
        const Scenario scenario = test::gateShutAt("1m");
        std::atomic<bool> goesOn = true;
        trials::Plan plan = shortPlan();
        plan.runs = 1000;
        const trials::Report stopped = trialOf(
            scenario, plan, {2, [&] { return goesOn.load(); }, [&](auto&) { goesOn = false; }});
        QVERIFY(stopped.runsPlayed() > 0 && stopped.runsPlayed() < 100);
        QVERIFY(reportText(stopped).startsWith("Stopped after"));
        plan.runs = stopped.runsPlayed();
        QVERIFY(trialOf(scenario, plan).figures == stopped.figures);
    }

    void aPlantedRaceIsFoundAndItsTwinIsNot()
    {
        const trials::Report report = trialOf(test::gateShutAt("1m"));
        QCOMPARE(report.usual().races.size(), 1);
        const trials::Race& race = report.usual().races[0];
        QCOMPARE(race.stake, "Both act on gate.");
        QCOMPARE(race.orders[0].count.runs + race.orders[1].count.runs,
                 report.usual().triggers[0].fired.runs());
        for (const trials::Race::Order& order : race.orders) {
            Session session(report.scenario, report.rules,
                            report.plan.optionsOf(Difficulty::Normal, order.count.first.run));
            playScript(session, {}, order.count.first.frame + 1);
            QCOMPARE(session.mission().firings.keys(), QList{order.first});
        }
        QVERIFY(reportText(report).contains("Triggers that fire in only some runs:\n    duel"));

        const trials::Report mended = trialOf(test::gateShutAt("12s"));
        QCOMPARE(mended.usual().raceCount, 0);
        QVERIFY(reportHtml(mended, &report, {}, {}).contains("Gone since the last report"));
    }

    void aWaveThatSometimesJamsIsFoundAndItsTwinIsNot()
    {
        const trials::Report report = trialOf(test::fordOfWidth(1));
        const auto stuck = mishapsOf(report, trials::Mishap::Kind::StuckTeam);
        const auto wave = std::ranges::find(stuck, "Team wave gets stuck.",
                                            [](const auto& each) { return each.example.text; });
        QVERIFY(wave != stuck.end());
        QVERIFY(wave->with.runs > 0 && wave->without.runs > 0);
        QCOMPARE(wave->with.runs + wave->without.runs, 24);
        const CellRect ford{56, 65, 14, 7};
        QVERIFY(ford.contains(wave->example.where->cell));
        const trials::Heat& heat = report.usual().heat;
        QVERIFY(ford.contains(heat.peak(trials::HeatKind::Jams).where.cell));
        QVERIFY(heat.peak(trials::HeatKind::Deaths).where.cell.y < 56);
        const FloorId floor = report.scenario.firstFloor().id;
        QVERIFY(heat.at(trials::HeatKind::Travel, {floor, {63, 68}}) >= 4 * wave->without.runs);
        QCOMPARE(heat.at(trials::HeatKind::Travel, {floor, {63, 60}}), 0);

        QVERIFY(mishapsOf(trialOf(test::fordOfWidth(8)), trials::Mishap::Kind::StuckTeam).empty());
    }

    void aTeamThatWaitsOrPatrolsIsNotStuck()
    {
        const Scenario mission = test::fieldWith(R"(
waypoints: [{number: 0, at: [34, 64]}, {number: 1, at: [40, 64]}]
teams:
  - {name: sits, house: USSR, origin: 0, members: [E1], script: [{move: 1}, {guard: 10m}]}
  - {name: walks, house: USSR, origin: 0, members: [E1], script: [{move: 1}, {move: 0}, {jump: 0}]}
triggers: [{name: go, kind: event, when: {elapsed: 0s}, do: [{reinforce: sits}, {reinforce: walks}]}])");
        const trials::Report report = trialOf(mission, {.runs = 2, .frames = 3600});
        QVERIFY(report.usual().heat.peak(trials::HeatKind::Travel).count > 10);
        QVERIFY(mishapsOf(report, trials::Mishap::Kind::StuckTeam).empty());
    }

    void aGameWithItsOwnSimulationHasHeatAndCharts()
    {
        Scenario map = test::orAbort(readYaml(R"(
format: 1
ruleset: starcraft
floors: [{size: [64, 64]}]
starcraft: {players: [{controller: human, race: terran}, {controller: computer, race: zerg, force: 2}]}
triggers:
  - {kind: scan, owners: [Player 1], if: [always], do: [{set-resources: {player: Player 1, change: add, amount: 70, resource: ore}}]}
objects:
  - {type: Terran Marine, house: Player 1, position: [8.5, 8.5]}
  - {type: Zerg Ultralisk, house: Player 2, position: [11.5, 8.5]})"))
                           .scenario;
        map.floors = blankScenario(map.ruleset, 64, 64).floors;
        const trials::Figures figures = trialOf(map, {.runs = 2, .frames = 400}).usual();
        QCOMPARE(figures.heat.peak(trials::HeatKind::Deaths).count, 2);
        QVERIFY(figures.heat.peak(trials::HeatKind::Travel).count > 0);
        const trials::HouseFigures& first = figures.houses.at({0});
        QCOMPARE(first.money.back().mean(), 70);
        QVERIFY(first.army.front().mean() == 1 && first.army.back().mean() == 0);
    }

    void aLopsidedMapIsFoundAndItsTwinIsNot()
    {
        const trials::Plan plan = computersPlan(16, 13'500);
        const trials::Report report = trialOf(test::skirmishPlain(false), plan);
        const trials::Balance balance = balanceOf(report, report.usual());
        QCOMPARE(balance.verdict, trials::Balance::Verdict::Unfair);
        QCOMPARE(balance.start.value, 0);
        QVERIFY(reportText(report).contains("A computer's win rate is not a person's."));

        const trials::Report mended = trialOf(test::skirmishPlain(true), plan);
        QCOMPARE(balanceOf(mended, mended.usual()).verdict, trials::Balance::Verdict::NoEvidence);
    }

    void countriesRotateAmongTheStartsUnlessTheyAreFixed()
    {
        Scenario map = test::skirmishPlain(true);
        map.waypoints.put({.id = {2}, .cell = {64, 52}});
        const auto countriesOfFirst = [&](PlayOptions options) {
            QStringList countries;
            for (options.seed = 1; options.seed <= 6; ++options.seed) {
                const Session session(map, rulesFor(map), options);
                const House& first = session.world().house(session.world().economy.seats.at(0));
                countries << session.rules().findHouse(first.actsLike)->key.left(1);
            }
            return countries.join("");
        };
        QCOMPARE(countriesOfFirst({.computers = true}), "GUUGUU");
        QCOMPARE(countriesOfFirst({.players = 2, .computers = true}), "GUGUGU");
        QCOMPARE(countriesOfFirst({.countries = {{2}}, .computers = true}), "UUUUUU");
    }

    void computersPlayOnUntilOneSideIsLeft()
    {
        Scenario map = test::skirmishPlain(true);
        map.waypoints.put({.id = {2}, .cell = {64, 52}});
        trials::Plan plan = computersPlan(1, 600);
        // The first player is wiped out at once, and the third from frame 200 on.
        for (Session run(map, rulesFor(map), plan.options); !run.outcome() && run.frame() < 600;
             run.step()) {
            for (const Entity& unit : run.world().entities) {
                const int seat = unit.house.value - run.world().player.value;
                if (!unit.isActive() || seat == 1 || run.frame() < seat * 100)
                    continue;
                plan.script.push_back({run.frame(), commands::Destroy{nameOf(unit)}});
                std::ignore = run.apply(plan.script.back().command);
            }
        }
        const trials::Figures figures = trialOf(map, plan).usual();
        QVERIFY(figures.runs[0].lastFrame >= 200);
        QCOMPARE(figures.starts.at({1}).of(trials::Ending::Won).runs, 1);
        QCOMPARE(figures.starts.at({0}).of(trials::Ending::Lost).runs, 1);
        QCOMPARE(figures.starts.at({2}).of(trials::Ending::Lost).runs, 1);
    }

    void theComputerBuildsAndFightsForAMissionsPlayer()
    {
        const Scenario mission = test::fieldWith(R"(
settings: {player: Greece}
houses: [{house: Greece, credits: 10000, tech-level: 5}]
objects: [{type: MCV, house: Greece, at: [50, 64]}, {type: SILO, house: USSR, at: [90, 90]}])");
        const auto leadOf = [&](const trials::Plan& plan) {
            return trialOf(mission, plan).usual().player.of(trials::Lead::Ahead).runs;
        };
        QCOMPARE(leadOf({.runs = 2, .frames = 2700}), 0);
        QCOMPARE(leadOf(computersPlan(2, 2700)), 2);
    }

    void crashesObjectivesAndDifficultiesAreCounted()
    {
        Scenario mission = test::withTankDuel("{force-trigger: loop}", R"(
  - {name: loop, kind: event, when: {global-set: gate}, do: [{force-trigger: loop}]}
  - {name: hold, kind: event, owner: Greece, objective: {task: survive, time: 90s}, only-on: [normal]})");
        test::editLogic(mission, {1}).persistence = Persistence::Persistent;
        trials::Plan plan = shortPlan();
        plan.difficulties = {Difficulty::Normal, Difficulty::Hard};
        const trials::Report report = trialOf(mission, plan);
        const auto crashes = mishapsOf(report, trials::Mishap::Kind::Crash);
        QVERIFY(!crashes.empty());
        QCOMPARE(crashes[0].with.runs, report.usual().triggers[0].fired.runs());
        // A player who is wiped out has not survived.
        const int wins = report.usual().shareOf(trials::Ending::Won).count;
        QVERIFY(wins > 0 && wins < 24);
        QCOMPARE(report.usual().triggers[2].fired.runs(), wins);
        QCOMPARE(report.usual().shareOf(trials::Ending::Lost).count, 24 - wins);
        QCOMPARE(report.on(Difficulty::Hard)->shareOf(trials::Ending::Unfinished).count, 24);
        const trials::HouseFigures& greece = report.usual().houses.at(mission.settings.player);
        QCOMPARE(greece.army.front().mean(), 2 * report.rules->findType(TypeName{"2TNK"})->cost);
        QVERIFY(greece.army.back().least.amount < greece.army.front().least.amount);
    }

    void aRareShareKeepsItsTenths()
    {
        QStringList texts;
        for (const double share : {0.0, 0.0001, 0.004, 0.0096, 0.5, 0.996, 0.9999, 1.0})
            texts << trials::percentText(share);
        QCOMPARE(texts.join(' '), "0% 0.1% 0.4% 1% 50% 99.6% 99.9% 100%");
    }

    void usersTextStaysTextInThePage()
    {
        const QString name = "<script>\"%2&'</svg>";
        Scenario scenario = test::gateShutAt("1m");
        scenario.triggers.edit({0}).name = {(name + '\x1b').toUtf8()};
        const trials::Report report = trialOf(scenario);
        QXmlStreamReader xml(reportHtml(report, &report, name, {{name, name, "png"}}));
        QString text;
        while (!xml.atEnd()) {
            xml.readNext();
            QVERIFY(xml.name() != u"script");
            text += xml.isCharacters() ? xml.text() : QStringView();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(text.contains("Trials of " + name));
        QVERIFY(text.contains(QRegularExpression(QRegularExpression::escape(name) + " +first: ")));
        QVERIFY(!reportText(report).contains('\x1b'));
    }
};

SORTIE_SUITE(TrialTest)
#include "trial_test.moc"
