#include "core/analysis/checks/checks.h"
#include "core/analysis/why/explainer.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/project/check_project.h"
#include "core/rules/own_definitions.h"
#include "core/rules/vocabulary/event_words.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

namespace {

Project redAlertWithRegionTrigger(const QByteArray& trigger)
{
    const QByteArray start = R"(format: 1
ruleset: red-alert
floors: [{size: [128, 128], bounds: [32, 32, 64, 64]}]
objects: [{type: JEEP, house: Greece, at: [38, 50]}]
regions: [{name: ford, box: [44, 49, 46, 52]}, {name: camp, box: [37, 49, 40, 52]}]
triggers: [{name: ford, kind: region, )";
    return newProject(orAbort(readYaml(start + trigger + "}]")).scenario);
}

} // namespace

class OwnGameAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void checksFind_data()
    {
        QTest::addColumn<QByteArray>("yaml");
        const auto row = [](const char* rule, const QByteArray& triggers,
                            const QByteArray& rest = {}) {
            QTest::newRow(rule)
                << "triggers: [{name: win, kind: region, when: {time-is-up: 1s}, do: [win-game]}, "
                       + triggers + "]\n" + rest;
        };
        const QByteArray tile = "{name: t, kind: tile, type: custom, places: [{at: [3, 3]}], ";
        const QByteArray talk = tile + "do: [{start-dialogue: d}]}";
        row("tile.priority-conflict", tile + "}, " + tile + "}");
        row("tile.two-static", "{kind: tile, type: item, places: [{at: [3, 3], dynamic: false}, "
                               "{at: [3, 3], dynamic: false}]}");
        row("tile.not-on-event-layer",
            "{kind: tile, type: item, places: [{at: [3, 3], layer: 1}]}");
        row("tile.off-map", "{kind: tile, type: item, places: [{at: [30, 3]}]}");
        row("floor.unreached", "{kind: region, when: {inside: {region: r}}, do: [win-game]}",
            "regions: [{name: r, floor: attic, box: [0, 0, 2, 2]}]");
        row("tile.nowhere", "{kind: tile, type: item}");
        row("tile.own-type", "{kind: tile, type: 100, places: [{at: [3, 3]}]}");
        row("item.never-given", tile + "do: [{unlock: {key: key}}]}");
        row("hero.stuck", tile + "do: [{travel: {cell: [40, 1]}}]}");
        row("clause.incomplete", tile + "do: [{start-dialogue: ~}]}");
        row("clause.wrong-kind", tile + "do: [{add-trigger: t}]}");
        row("region.never-added",
            "{kind: region, dormant: true, when: {time-is-up: 1s}, do: [win-game]}");
        row("region.no-actions", "{kind: region, when: {time-is-up: 1s}}");
        row("region.empty", "{kind: region, when: {inside: {region: r}}, do: [win-game]}",
            "regions: [{name: r, box: [30, 0, 32, 2]}]");
        row("dialogue.unused", "", "dialogues: [{name: d, lines: [{text: a}]}]");
        row("dialogue.empty", talk, "dialogues: [{name: d}]");
        row("dialogue.label", talk, "dialogues: [{name: d, lines: [{text: a, go-to: x}]}]");
        row("dialogue.unreached-line", talk,
            "dialogues: [{name: d, lines: [{text: a, ends: true}, {text: b}]}]");
        row("dialogue.unknown-variable", talk,
            "dialogues: [{name: d, lines: [{text: '{gold} {glod}'}]}]");
        row("story.no-sound", "{kind: region, when: {time-is-up: 1s}, do: [{sound: ''}]}");
        row("dialogue.endless", talk,
            "dialogues: [{name: d, lines: [{text: a, label: x, choices: [{text: b, go-to: x}]}]}]");
    }

    void checksFind()
    {
        QFETCH(const QByteArray, yaml);
        Scenario scenario = ownGame(yaml);
        const Problems findings = checkScenario(scenario, *rulesFor(scenario));
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].rule, QTest::currentDataTag());
        if (findings[0].fix) {
            findings[0].fix->apply(scenario);
            QVERIFY(checkScenario(scenario, *rulesFor(scenario)).empty());
        }
    }

    void aDoorInAWallIsReported()
    {
        Scenario scenario = ownGame("triggers: [{kind: tile, type: door, places: [{at: [3, 3]}]}]");
        const auto isReported = [&] {
            return std::ranges::count(checkScenario(scenario, *rulesFor(scenario)),
                                      "tile.door-in-wall", &Problem::rule)
                   == 1;
        };
        QVERIFY(!isReported());
        scenario.floors.edit(FloorId{0})
            .layers.edit(LayerId{1})
            .tiles.set({3, 3}, stockTile(*rulesFor(scenario), u"water"));
        QVERIFY(isReported());
    }

    void whyNamesWhatATriggerWaitsFor()
    {
        OwnPlay play(R"(
regions: [{name: yard, box: [4, 0, 7, 3]}]
triggers:
  - {name: enter, kind: region, when: {inside: {region: yard}}, do: [{add-trigger: later}]}
  - {name: later, kind: region, dormant: true, when: {time-is-up: 5s}}
  - {name: clock, kind: region, when: {time-is-up: 5s}}
  - {name: door, kind: tile, type: door, places: [{at: [9, 9]}], do: [{unlock: {key: key}}]}
  - {name: lost, kind: tile, type: item, places: [{at: [9, 9], layer: 1}]})");
        play.run(15);
        const auto why = [&](const char* name) {
            return plainText(Explainer(play.session, play.trace).trigger(play.trigger(name)));
        };
        QVERIFY(why("enter").contains("The nearest subject is hero at cell 1,1."));
        QVERIFY(why("later").contains("dormant") && why("later").contains("enter has not fired."));
        QVERIFY(why("clock").contains("4 s to go"));
        QVERIFY(why("door").contains("You need 1 × key."));
        QVERIFY(why("door").contains("Nothing sets key."));
        QVERIFY(why("lost").startsWith("lost has not fired, and cannot."));
    }

    void whyNamesTheWayToAnotherFloor()
    {
        const auto whyWithStairsTo = [](const QByteArray& floor) {
            Scenario scenario = ownGame(R"(
triggers:
  - {name: crown, kind: tile, type: item, places: [{floor: attic, at: [2, 2]}]}
  - {name: steps, kind: tile, type: stairs, do: [{travel: {cell: [1, 1], floor: )"
                                        + floor + "}}]}");
            scenario.floors.edit(FloorId{1}).eventLayer = LayerId{0};
            const OwnPlay play(scenario);
            return plainText(Explainer(play.session, play.trace).trigger(play.trigger("crown")));
        };
        QVERIFY(whyWithStairsTo("ground").contains("Nothing takes the hero to attic."));
        QVERIFY(whyWithStairsTo("attic").contains("steps takes the hero there."));
    }

    void aRegionTriggerExportsToRedAlertAndFiresAlike()
    {
        const Project project = redAlertWithRegionTrigger(
            "when: {inside: {region: ford}}, do: [{change: {variable: 3, amount: 1}}]");
        const QTemporaryDir folder;
        QVERIFY_OK(exportProject(project, folder.filePath("ford.ini")));
        const auto exported = openProject(folder.filePath("ford.ini"));
        QVERIFY_OK(exported);
        const auto* event = exported->scenario.triggers.atPosition(0).as<EventTrigger>();
        QCOMPARE(event->cells.size(), 6U);
        QCOMPARE(event->events[0],
                 (Clause{EventCondition::EnteredBy, {project.scenario.settings.player}}));
        for (const Scenario& scenario : {project.scenario, exported->scenario}) {
            OwnPlay play(scenario);
            QVERIFY(play.send("move 38,50 43,50"));
            play.run(200);
            QCOMPARE(play.session.mission().value({3}), 0);
            QVERIFY(play.send("move 43,50 50,50"));
            play.run(200);
            QCOMPARE(play.session.mission().value({3}), 1);
            QCOMPARE(play.fired(), "ford");
        }
    }

    void redAlertsChecksCountWhatRegionTriggersDo()
    {
        Project project = redAlertWithRegionTrigger("when: {time-is-up: 6s}, do: [win-game]");
        Scenario& scenario = project.scenario;
        const TriggerId ford = scenario.triggers.atPosition(0).id;
        EventTrigger waiting{.owner = scenario.settings.player};
        waiting.events[0] = {EventCondition::GlobalSet, {VariableId{3}}};
        scenario.triggers.add({{}, {"waiting"}, waiting});
        const TriggerId forced = scenario.triggers.add(
            {{}, {"forced"}, EventTrigger{.owner = scenario.settings.player}});
        std::get<RegionTrigger>(scenario.triggers.edit(ford).body).actions(Stage::CleanUp) = {
            {EventAction::SetGlobal, {VariableId{3}}}, {EventAction::ForceTrigger, {forced}}};

        const auto countOf = [&](const QByteArray& rule) {
            return std::ranges::count(checkScenario(scenario, *project.rules), rule,
                                      &Problem::rule);
        };
        for (const bool enabled : {true, false}) {
            scenario.triggers.edit(ford).enabled = enabled;
            for (const char* rule : {"win.impossible", "global.never-set", "trigger.unused"})
                QVERIFY2(countOf(rule) == (enabled ? 0 : 1), rule);
        }
    }

    void whatRedAlertCannotExpressIsNamed_data()
    {
        QTest::addColumn<QByteArray>("trigger");
        QTest::newRow("every step") << QByteArray("repeat: always, when: {inside: {region: ford}}");
        QTest::newRow("on leaving")
            << QByteArray("when: {inside: {region: ford}}, on-leave: [win-game]");
        QTest::newRow("only for a house")
            << QByteArray("when: {inside: {region: ford, who: {type: JEEP}}}");
        QTest::newRow("starts inside") << QByteArray("when: {inside: {region: camp}}");
        QTest::newRow("6 seconds") << QByteArray("when: {time-is-up: 7s}");
        QTest::newRow("no event") << QByteArray("when: {within: {cells: 2}}");
        QTest::newRow("no action") << QByteArray("when: {time-is-up: 6s}, do: [{blow-up: ford}]");
        QTest::newRow("two actions")
            << QByteArray("when: {time-is-up: 6s}, do: [win-game, win-game, win-game]");
    }

    void whatRedAlertCannotExpressIsNamed()
    {
        QFETCH(const QByteArray, trigger);
        const Project project = redAlertWithRegionTrigger(trigger);
        QCOMPARE(
            std::ranges::count(checkProject(project), "region.not-in-red-alert", &Problem::rule),
            1);
        const QTemporaryDir folder;
        const auto exported = exportProject(project, folder.filePath("ford.ini"));
        QVERIFY(!exported && !QFile::exists(folder.filePath("ford.ini")));
        QVERIFY2(exported.error().message.contains(QTest::currentDataTag()),
                 qPrintable(exported.error().message));
    }
};

SORTIE_SUITE(OwnGameAnalysisTest)
#include "own_game_analysis_test.moc"
