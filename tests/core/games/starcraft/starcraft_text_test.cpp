#include "core/games/starcraft/files/starcraft_file.h"
#include "core/games/starcraft/text/trigger_text.h"
#include "core/project/project.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/scan/players.h"
#include "core/rules/vocabulary/scan/layouts.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <random>

using namespace sortie;
using test::scenarioOfText;
using test::triggerOf;

class StarCraftTextTest : public QObject {
    Q_OBJECT

    static QByteArray commented(const QByteArray& comment)
    {
        return triggerOf(R"("Player 1")", "", "Comment(\"" + comment + "\");");
    }
    static const ScanTrigger& firstOf(const Scenario& map)
    {
        return *map.triggers.atPosition(0).as<ScanTrigger>();
    }

private slots:
    void errorsNameTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        const auto row = [](const QByteArray& text, const char* error) {
            QTest::newRow(error) << text << QString(error);
        };
        row(R"(Trigger("Player 8""All players"){)", "1:19: Expected “,” or “)”.");
        row("//---//Trigger(\"Player 1\"){\r\nConditions:", "2:1: Expected “Trigger(”.");
        row("Trigger(“Player 1”){",
            "1:9: The character U+201C cannot stand outside straight quotation marks.");
        row(triggerOf("", "Always()", ""), "3:9: Expected “;”.");
        row(triggerOf("", "Victory();", ""), "3:1: There is no condition called “Victory”.");
        row(triggerOf("", "", "Wait();"), "5:1: The arguments do not match Wait(Time).");
        row(triggerOf("", "", "Wait(4294967296);"),
            "5:6: Expected a whole number from 0 to 4294967295.");
        row(triggerOf("", "", R"(Comment("é"); Center View("Nowhere");)"),
            "5:27: The map has no location called “Nowhere”. Did you mean “Anywhere”?");
        row(triggerOf("", "", R"(Create Unit(0, 0, 256, 1);)"),
            "5:19: The most that fits here is 255.");
        row(triggerOf("", "", R"(Comment("a\x000");)"), "5:11: A text cannot hold a zero byte.");
        row(triggerOf("", QByteArray("Never();\n").repeated(17), ""),
            "19:1: A trigger holds 16 conditions and 64 actions at most.");
    }

    void errorsNameTheirPlace()
    {
        QFETCH(QByteArray, text);
        const auto result = withTriggerText(scenarioOfText(commented("stays")), text);
        QVERIFY(!result);
        const Error& error = result.error();
        QTEST(QString("%1:%2: %3").arg(error.line).arg(error.column).arg(error.message), "error");
    }

    void everyWordGoesThroughTextAndTheRecord()
    {
        Scenario map = scenarioOfText({});
        for (const Role role : {Role::Condition, Role::Action}) {
            for (const Entry* entry :
                 entriesFor(*stockRules(starCraftRuleset()), TriggerKind::Scan, role)) {
                ScanTrigger trigger{{allPlayers}, {}, {}, preserveFlag};
                Clause clause = defaultClause(*entry, map);
                clause.enabled = map.triggers.size() % 3 != 0;
                (role == Role::Condition ? trigger.conditions : trigger.actions) = {clause};
                map.triggers.add({.body = trigger, .enabled = map.triggers.size() % 5 != 0});
            }
        }
        QCOMPARE(map.triggers.size(), 23 + 60);
        for (const FormatId format : {triggerTextFormat, chkFormat})
            QVERIFY(readStarCraft(writeStarCraft(map, {}, format)->bytes, format)->scenario.triggers
                    == map.triggers);
    }

    void caseBlanksAndLineEndsDoNotMatter()
    {
        const QByteArray clean = triggerOf(
            R"("All players")", R"(Deaths("Player 1", "Tank Turret type 2", At least, 16);)",
            "Preserve Trigger();");
        const QByteArray typed = "\xEF\xBB\xBF TRIGGER ( \"allplayers\":1 "
                                 ")\r\n{\rconditions :\r\n deaths(\"player1\",\"Tank Turret type   "
                                 "2\",ATLEAST,0x10) ; \r\nACTIONS:PreserveTrigger ( );}";
        QVERIFY(scenarioOfText(typed) == scenarioOfText(clean));
        QVERIFY(scenarioOfText(QByteArray(clean).replace(" ", "\u00A0")) == scenarioOfText(clean));
    }

    void escapesFollowTheDialect()
    {
        const Scenario map = scenarioOfText({});
        const QByteArray text = commented(R"(\x01f\x0171066\x1f\r\n\"\\)");
        QCOMPARE(commentOf(firstOf(*withTriggerText(map, text))).bytes,
                 QByteArray("\x1F\x17") + "1066\x1F\r\n\"\\");
        QVERIFY(commentOf(firstOf(*withTriggerText(map, text, TextPart::Triggers,
                                                   EscapeDialect::Chkdraft)))
                    .bytes.startsWith(QByteArray("\1") + "f\1"));
        QVERIFY(triggerText(scenarioOfText(commented("\xB8\xCA"))).contains(R"(\x0b8\x0ca)"));
    }

    void namesAreDeclaredByUseWithoutTakingANumberInUse()
    {
        const Scenario map = scenarioOfText(
            triggerOf(R"("\x006Kings")", R"(Switch("Open", Set); Switch("Switch1", Set);)",
                      R"(Center View("Gate"); Center View(1);)"));
        QCOMPARE(*firstOf(map).conditions[0].get<VariableId>(), VariableId{1});
        QCOMPARE(map.regions[{2}].name.bytes, "Gate");
        QCOMPARE(firstOf(map).owners, std::vector{forceGroup(0)});
        QVERIFY(!readTriggerFile(triggerOf(R"("Player 13")", "", "")));
    }

    void aForceMayHavePlayersInItsName()
    {
        const Scenario map = scenarioOfText(triggerOf(R"("Brave players")", "", ""));
        QCOMPARE(map.scan.forces[0].name.bytes, "Brave players");
    }

    void writtenTextOpensWhateverThingsAreCalled()
    {
        const QByteArrayList names{"Players",
                                   "Player 13",
                                   "player 2",
                                   "All players",
                                   "Force 2",
                                   "force2",
                                   "Gate",
                                   "gate",
                                   "G ate",
                                   " ",
                                   "Anywhere",
                                   "anywhere",
                                   "No Location",
                                   "Switch2",
                                   "switch 3",
                                   "Switch 300",
                                   "Int:2",
                                   "int:x",
                                   "Unused Location (3)",
                                   "7",
                                   "a\"b\\",
                                   "// c",
                                   "/* d",
                                   "e\r\nf",
                                   "\4g",
                                   "\xB8\xCA",
                                   "\xC2\xA0",
                                   QByteArray("h\0i", 3),
                                   "Men",
                                   "Terran Ghost",
                                   ""};
        QByteArray actions;
        for (int i = 0; i < 4; ++i)
            actions += QString("Center View(%1); Set Switch(%2, set); Kill Unit(%3, %2);")
                           .arg(i + 1)
                           .arg(i)
                           .arg(forceGroup(i).value)
                           .toLatin1();
        std::mt19937 random(3);
        const auto anyName = [&] {
            return Text{
                names[static_cast<qsizetype>(random() % static_cast<size_t>(names.size()))]};
        };
        for (int round = 0; round < 100; ++round) {
            Scenario map = scenarioOfText({});
            for (int i = 0; i < 4; ++i) {
                putInOrder(map.regions, Region{.id = {i + 1}, .name = anyName(), .area = Box{}});
                map.variables.put({.id = {i}, .name = anyName()});
                map.scan.forces[i].name = anyName();
                editStarCraft(map).unitNames[i] = anyName();
            }
            map = *withTriggerText(map, triggerOf("18, 19, 20, 21", "", actions));
            QVERIFY(*withTypedText(map, triggerText(map), TextPart::Triggers) == map);

            const QByteArray text = writeStarCraft(map, {}, triggerTextFormat)->bytes;
            const Result<Source> alone = readTriggerFile(text);
            QVERIFY2(alone, text);
            // Without the map they can get other numbers, but no two may become one.
            const ScanTrigger& back = firstOf(alone->scenario);
            QVERIFY2(back.owners == firstOf(map).owners, text);
            for (const Clause& action : back.actions)
                QVERIFY2(std::ranges::count(back.actions, action) == 1, text);
        }
    }

    void aRepeatedNameIsWrittenAsANumber()
    {
        Scenario map = scenarioOfText(triggerOf("", "", R"(Center View("A"); Center View("B");)"));
        map.regions.edit({2}).name = {"A"};
        QVERIFY(triggerText(map).contains("Center View(\"A\");\n\tCenter View(2);"));
    }

    void yamlNumbersSwitchesAndUnnamedLocationsAsTheGameShowsThem()
    {
        Scenario map = scenarioOfText(triggerOf(
            "", R"(Switch("Switch1", Set); Switch("Named", Set);)", R"(Center View("A");)"));
        map.regions.edit({1}).name = {};
        const QTemporaryDir folder;
        QVERIFY_OK(saveProject(newProject(map), folder.filePath("map.yaml")));
        const QByteArray yaml = test::contentsOf(folder.filePath("map.yaml"));
        for (const char* expected :
             {"{switch: 1, is: set}", "{number: 2, name: Named}", "{center-view: 1}"})
            QVERIFY2(yaml.contains(expected), expected);
        QVERIFY(openProject(folder.filePath("map.yaml"))->scenario == map);
    }

    void editedAndMovedTriggersKeepTheirIds()
    {
        Scenario map = scenarioOfText(commented("a") + commented("b") + commented("c"));
        map.triggers.edit({1}).note = {"kept"};
        const Scenario edited = *withTriggerText(map, commented("c") + commented("a")
                                                          + commented("B") + commented("d"));
        QList<int> ids;
        for (const Trigger& trigger : edited.triggers)
            ids.append(trigger.id.value);
        QCOMPARE(ids, (QList{2, 0, 1, 3}));
        QCOMPARE(edited.triggers[{1}].note.bytes, "kept");
        QVERIFY(*withTriggerText(map, triggerText(map)) == map);
    }

    void aTextHolds65536Triggers()
    {
        const QByteArray one = "Trigger(1){Conditions: Actions:}\n";
        const QByteArray most = one.repeated(65'536);
        QCOMPARE(scenarioOfText(most).triggers.size(), 65'536);
        const Result<Source> refused = readTriggerFile(most + one);
        QVERIFY(!refused);
        QCOMPARE(refused.error().line, 65'537);
        QVERIFY(refused.error().message.contains("more than 65536 triggers"));
    }

    void savingATextKeepsItsBriefing()
    {
        const Source source = *readTriggerFile("Briefing(\"Player 1\"){ Wait(5); }\n"
                                               + commented("a") + commented("b") + "// end");
        const auto reopened = [&](const Scenario& map) {
            return scenarioOfText(writeStarCraft(map, source, source.format)->bytes);
        };
        Scenario shortened = source.scenario;
        shortened.triggers.remove({0});
        QVERIFY(starCraftOf(reopened(shortened)).briefing == starCraftOf(shortened).briefing);
        Scenario edited = source.scenario;
        editStarCraft(edited).briefing[0].actions[0].arguments = {Number{7}};
        QVERIFY(starCraftOf(reopened(edited)).briefing == starCraftOf(edited).briefing);
    }

    void savingKeepsCommentsAndUneditedSpelling()
    {
        const QByteArray first = "// mine\n" + commented("a").toUpper() + "// second\n";
        const Source source = *readTriggerFile(first + commented("b") + "// end");
        Scenario map = source.scenario;
        map.triggers.edit({1}).name = {"renamed"};
        const QByteArray saved = writeStarCraft(map, source, source.format)->bytes;
        QVERIFY(saved.startsWith(first) && saved.endsWith("Comment(\"renamed\");\n}\n// end"));
        QCOMPARE(source.lineOf(TriggerId{1}), 9);
    }
};

SORTIE_SUITE(StarCraftTextTest)
#include "core/games/starcraft/part/starcraft_part.h"
#include "starcraft_text_test.moc"
