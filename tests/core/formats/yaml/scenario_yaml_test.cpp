#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/references.h"
#include "core/project/files.h"
#include "core/project/project.h"
#include "core/rules/vocabulary/event_words.h"
#include "tests/support/renumbered.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <random>

using namespace sortie;

class ScenarioYamlTest : public QObject {
    Q_OBJECT

    const QByteArray m_text = test::contentsOf(test::sourcePath("tests/data/format-1.sortie.yaml"));

    static void comesBack(const Scenario& scenario)
    {
        const QByteArray text = writeYaml(scenario);
        const auto again = readYaml(text);
        QVERIFY2(again, again ? ""
                              : qPrintable(again.error().text() + '\n'
                                           + text.split('\n').value(again.error().line - 1)));
        QCOMPARE(writeYaml(again->scenario), text);
        QVERIFY(again->scenario == test::renumbered(scenario));
    }

private slots:
    void opensFormatOne()
    {
        const auto source = readYaml(m_text);
        QVERIFY_OK(source);
        const Scenario& scenario = source->scenario;
        QCOMPARE(scenario.name.bytes, "Caf\x82");
        QCOMPARE(scenario.theater, 1);
        QCOMPARE(scenario.house({1}).credits, 5000);
        const Team& team = scenario.teams.atPosition(0);
        QCOMPARE(team.members, (std::vector<TeamMember>{{{"2TNK"}, 3}, {{"E1"}, 1}}));
        QCOMPARE(team.script[0], (Clause{TeamStep::Move, {WaypointId{1}}}));
        QCOMPARE(team.script[1].number(), 5);
        const auto& second = *scenario.triggers.atPosition(1).as<EventTrigger>();
        QCOMPARE(second.events[0].number(), 15);
        QCOMPARE(second.actions[0], (Clause{EventAction{57}, {Number{3}, Number{4}, Number{5}}}));
        QCOMPARE(second.actions[1], (Clause{EventAction::ForceTrigger, {TriggerId{1}}}));
        QCOMPARE(scenario.objects.atPosition(0).health, 128);
        QCOMPARE(scenario.objects.atPosition(1).position, pointOf({50, 50}, Spot::NorthEast));
        QCOMPARE(scenario.kept[0].settings[0].value, "\xFF");
        QCOMPARE(source->lineOf(TriggerId{0}), 27);
        QCOMPARE(writeYaml(scenario, *source), m_text);
        comesBack(scenario);
    }

    void commentsStayWithTheirEntries()
    {
        const Source source = *readYaml(m_text);
        Scenario edited = source.scenario;
        edited.triggers.move({1}, 0);
        edited.triggers.edit({0}).name = {"renamed"};
        edited.objects.edit({0}).position = centreOf({39, 52});
        const QByteArray text = writeYaml(edited, source);
        QVERIFY(text.startsWith("# Written for format 1."));
        QVERIFY(text.contains("name: Café # beside the name\n"));
        QVERIFY(text.contains("  # The first of two.\n  - name: renamed\n"));
        QVERIFY(text.contains("triggers:\n  # The second.\n  - name: rnf1\n"));
        QVERIFY(text.contains("repeat: once # spent at once\n"));
        QVERIFY(text.contains("at: [39, 52], facing: 64, health: 50%} # the scout\n"));
        QVERIFY(text.endsWith("# The end.\n"));
        QCOMPARE(text.count("crossroads"), 1);
        QVERIFY(readYaml(text)->scenario == test::renumbered(edited));
    }

    void movingAUnitChangesOneLine()
    {
        Scenario scenario = readYaml(m_text)->scenario;
        const QByteArrayList before = writeYaml(scenario).split('\n');
        scenario.objects.edit({1}).position = centreOf({60, 60});
        const QByteArrayList after = writeYaml(scenario).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(
            std::ranges::count_if(after, [&](const auto& line) { return !before.contains(line); }),
            1);
    }

    void readsFilesAsPeopleSaveThem()
    {
        const Scenario clean = readYaml(m_text)->scenario;
        const auto changed = [&](const char* from, const char* to) {
            return QByteArray(m_text).replace(from, to);
        };
        for (const QByteArray& text :
             {changed("\n", "\r\n"), changed("\n", "\r"), changed("é", "e\u0301"),
              "\xEF\xBB\xBF" + m_text, m_text.trimmed(), changed("\n", "  \n\n"),
              changed("Greece", "GREECE"), changed("house:", "House:"), changed("JEEP", "jeep"),
              changed("reinforce: armr", "Reinforce: ARMR")}) {
            const auto source = readYaml(text);
            QVERIFY_OK(source);
            QVERIFY(source->scenario == clean);
            Scenario edited = clean;
            edited.theater = 0;
            QCOMPARE(writeYaml(edited, *source).count('#'), m_text.count('#'));
        }
    }

    void errorsNameThePlaceAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* from, const char* to, const char* expected) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << QString(expected);
        };
        row("members:", "membres:", "23:5: Unknown key “membres”. Did you mean “members”?");
        row("{reinforce: armr}", "{reinforse: armr}",
            "32:11: Unknown action “reinforse”. Did you mean “reinforce”?");
        row("{reinforce: armr}", "{reinforce: armor}",
            "32:11: No team is called “armor”. Did you mean “armr”?");
        row("guard: 30s", "guard: 31s",
            "24:26: The game counts this time in steps of 6s. Use 30s or 36s.");
        row("format: 1", "format: 2", "2:1: This file has format 2, from a newer Sortie.");
        row("theater: snow", "name: again", "6:1: The key “name” is already given on line 4.");
        row("theater: snow", "a: &a [*a]", "6:8: This alias refers to a value that contains it.");
        row("Café", "大", "4:1: The encoding IBM437 has no “大”.");
        row("Café", "Caf\xE9", "4:1: This text is not UTF-8.");
        row("[128, 128]", "[9999, 9999]", "47:5: A Red Alert map is always 128 by 128");
        row("    house: Greece\n", "", "20:5: The key “house” is missing.");
    }

    void errorsNameThePlaceAndTheCause()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, expected);
        const auto source = readYaml(QByteArray(m_text).replace(from, to));
        QVERIFY(!source);
        QCOMPARE(source.error().text().left(expected.size()), expected);
    }

    void refusesInputPastTheLimits()
    {
        QByteArray bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 20; ++level)
            bomb += QString("a%1: &a%1 [%2]\n")
                        .arg(level)
                        .arg(QString("*a%1, ").arg(level - 1).repeated(8))
                        .toUtf8();
        QVERIFY(readYaml(bomb).error().message.startsWith("Aliases expand"));
        QVERIFY(!readYaml(QByteArray(100000, '[')));
        QVERIFY(!readYaml({}));
    }

    void anyTextComesBack()
    {
        const QByteArrayList pieces{"#",    "#2",           " ",   ": ",       "\"", "'",  "\\",
                                    "\n",   "\r",           "\t",  "null",     "~",  "12", "-",
                                    "\xFF", "\xEF\xBB\xBF", "大",  "\xC2\x85", "a",  "A",  "true",
                                    "{",    "\x01",         "hero"};
        std::mt19937 random(1);
        const auto text = [&] {
            Text made;
            for (auto count = random() % 4; count > 0; --count)
                made.bytes += pieces[static_cast<int>(random() % pieces.size())];
            return made;
        };
        for (int round = 0; round < 200 && !QTest::currentTestFailed(); ++round) {
            Scenario scenario =
                blankScenario(round % 2 == 0 ? ownGameRuleset() : redAlertRuleset(), 4, 4);
            scenario.name = text();
            for (int row = 0; row < 3; ++row) {
                const TriggerId trigger = scenario.triggers.add({.name = text()});
                const WaypointId waypoint = scenario.waypoints.add({.name = text()});
                scenario.teams.add({.name = text(), .origin = waypoint, .trigger = trigger});
            }
            scenario.properties = {{{"p"}, text()}, {{"p"}, 2.0}, {{"q"}, std::int64_t{2}}};
            comesBack(scenario);
        }
    }

    void everyWordComesBack()
    {
        for (const RulesetRef& game : {redAlertRuleset(), starCraftRuleset(), ownGameRuleset()}) {
            Scenario scenario = blankScenario(game, 8, 8);
            scenario.regions.put({.id = {1}, .name = {"zone"}, .area = Box{1, 2, 300, 4}});
            scenario.teams.add({.name = {"team"}});
            ScanTrigger all{.owners = {{0}, {17}}};
            for (const Entry& entry : vocabulary()) {
                const std::array lists{&all.conditions, &all.actions,
                                       &scenario.teams.edit({0}).script};
                if (const auto role = static_cast<size_t>(roleOf(entry.word)); role < lists.size())
                    lists.at(role)->push_back(defaultClause(entry, scenario));
            }
            all.actions.back().enabled = false;
            scenario.triggers.add({.body = all});
            comesBack(scenario);
        }
    }

    void noPropertyRefersToADeletedObject()
    {
        const auto source = readYaml(R"(
format: 1
ruleset: open
game:
  sheets:
    - file: tiles.png
      properties: {owner: {object: chest}}
      tile-properties: {0: {owner: {object: chest}}}
  types: [{name: imp, base: figure, properties: {owner: {object: chest}}}]
objects: [{type: figure, name: chest, at: [0, 0]}]
floors: [{size: [1, 1], layers: [{properties: {owner: {object: chest}}}]}]
)");
        QVERIFY_OK(source);
        Scenario scenario = source->scenario;
        removeElements(scenario, {ObjectId{0}});
        comesBack(scenario);
    }

    void realMissionsComeBackEqual()
    {
        REQUIRE_SHARED_FILES();
        int position = 0;
        for (const auto& row : test::sharedTable("corpus/red-alert/expected.tsv")) {
            if (position++ % 10 != 0)
                continue;
            const auto project = openProject(test::sharedPath("corpus/red-alert/" + row["file"]));
            QVERIFY_OK(project);
            comesBack(project->scenario);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(row["file"]));
        }
    }

    void theSchemaKnowsEveryPart()
    {
        const QJsonObject keys =
            QJsonDocument::fromJson(yamlSchema(blankScenario(ownGameRuleset(), 1, 1)))["properties"]
                .toObject();
        QCOMPARE(keys["triggers"]["items"]["anyOf"][2]["properties"]["on-leave"]["type"], "array");
        QCOMPARE(keys["settings"]["properties"]["one-time-only"]["type"], "boolean");

        test::verifyGeneratedFile("docs/sortie-json.schema.json",
                                  jsonSchema(blankScenario(ownGameRuleset(), 1, 1)));
        test::verifyGeneratedFile("docs/sortie.schema.json",
                                  yamlSchema(blankScenario(ownGameRuleset(), 1, 1)));
    }
};

SORTIE_SUITE(ScenarioYamlTest)
#include "scenario_yaml_test.moc"
