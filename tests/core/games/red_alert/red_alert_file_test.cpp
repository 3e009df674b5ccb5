#include "core/games/red_alert/ini/packed_block.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/suite.h"

using namespace sortie;
using namespace sortie::test;

class RedAlertFileTest : public QObject {
    Q_OBJECT

    static Result<Written> exported(const Scenario& scenario, const QByteArray& tutorial = {})
    {
        return exportRedAlert(scenario, *rulesFor(scenario), "test.ini", {tutorial});
    }

    static const EventTrigger& logicOf(const Scenario& scenario, int position)
    {
        return *scenario.triggers.atPosition(position).as<EventTrigger>();
    }

    /// The file after an edit to something else.
    static QByteArray retitled(const Source& source)
    {
        Scenario scenario = source.scenario;
        scenario.name = {"Other"};
        return saveMission(scenario, source).bytes;
    }

private slots:
    void textKeepsItsBytes()
    {
        for (const QByteArray text : {"caf\x82", "caf\xC3\xA9"}) {
            const Source source = readMission(missionText("[Briefing]\n1=" + text + '\n'));
            QCOMPARE(source.scenario.briefing.bytes, text);
            QVERIFY(retitled(source).contains("1=" + text + "\r\n"));
            QVERIFY(source.scenario.typed("大").error().message.contains("大"));
        }
    }

    void aDamagedTeamLineIsNamedAndKept()
    {
        const QByteArray line = "bad=1,0,7,0,0,-1,-1,2,E1:3,1,3:5";
        const Source source =
            readMission(missionText("[TeamTypes]\n" + line
                                    + "\nok=1,0,7,0,0,-1,-1,1,E2:1,0\n"
                                      "[Trigs]\nt=0,1,0,0,8,-1,0,0,-1,0,4,1,-1,-1,0,-1,-1,-1\n"));
        QCOMPARE(source.flaws.size(), 1U);
        QCOMPARE(source.flaws[0].line, 13);
        QVERIFY(source.flaws[0].message.contains("bad"));
        QCOMPARE(*logicOf(source.scenario, 0).actions[0].get<TeamId>(), TeamId{1});
        QVERIFY(retitled(source).contains(line));
        QVERIFY(saveMission(source.scenario).bytes.contains(line));

        const Written clean = *exported(source.scenario);
        QVERIFY(clean.bytes.contains("bad=1,0,7,0,0,-1,-1,1,E1:3,1,3:5\r\n"));
        QVERIFY(clean.notes.at(0).message.contains("bad"));
    }

    void emptyCellsKeepTheirNumbers()
    {
        QByteArray plain(3 * 128 * 128, 0);
        plain[2] = '\xFF';
        const QByteArray packed = red_alert::packChunks(plain).toBase64();
        const Source source = readMission(missionText("[MapPack]\n1=" + packed + '\n'));
        QVERIFY(source.flaws.empty());

        Scenario edited = source.scenario;
        edited.floors.edit({0}).layers.edit(terrainLayer).tiles.set({5, 5}, {1, 0});
        const Scenario reopened = readMission(saveMission(edited, source).bytes).scenario;
        const TileGrid& tiles = reopened.firstFloor().layers[terrainLayer].tiles;
        QCOMPARE(tiles.at({0, 0}).set, 0);
        QCOMPARE(tiles.at({1, 0}).set, 255);
        QCOMPARE(stockRules(redAlertRuleset())->landOf(tiles.at({1, 0}), 0), Land::Clear);
    }

    void namesLinkInAnyLetterCase()
    {
        const Source source = readMission(
            missionText("[Trigs]\nwin=0,1,0,0,7,-1,0,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n"
                        "[SHIPS]\n0=Greece,DD,256,5160,0,Guard,WIN\n[CellTriggers]\n5161=WIN\n"));
        Scenario scenario = source.scenario;
        QVERIFY(refersTo(scenario.objects[{0}].trigger, TriggerId{0}));
        QCOMPARE(logicOf(scenario, 0).cells, (std::vector{Cell{41, 40}}));
        QVERIFY(saveMission(scenario).bytes.contains("0=Greece,DD,256,5160,0,Guard,win"));

        scenario.triggers.add({.name = {"Win"}});
        const Written written = saveMission(scenario, source);
        QVERIFY(hasRule(written.notes, "format.renamed"));
        QVERIFY(readMission(written.bytes).scenario == scenario);
    }

    void aNameWithABlankStaysUnlinked()
    {
        const Scenario scenario =
            scenarioOf("[Trigs]\nwin=0,1,0,0,7,-1,0,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n"
                       "[STRUCTURES]\n0=USSR,SILO,256,5160,0, win,0,0\n");
        QVERIFY(std::holds_alternative<Unresolved>(scenario.objects[{0}].trigger));
        QVERIFY(readMission(saveMission(scenario).bytes).scenario == scenario);
    }

    void aDanglingIndexDoesNotComeToMeanANewTrigger()
    {
        const Source source =
            readMission(missionText("[Trigs]\na=0,1,0,0,8,-1,0,0,-1,0,22,-1,1,-1,0,-1,-1,-1\n"));
        Scenario scenario = source.scenario;
        scenario.triggers.add({.name = {"b"}});
        const Scenario reopened = readMission(saveMission(scenario, source).bytes).scenario;
        QVERIFY(logicOf(reopened, 0).actions[0].get<Unresolved>());
    }

    void loneCarriageReturnsAreNamedAsTheCause()
    {
        QVERIFY(readRedAlert(missionText({}).replace('\n', ""), "a.ini")
                    .error()
                    .message.contains("CR alone"));
    }

    void aTriggerStillCreatesItsTeam()
    {
        QByteArray text = "[Trigs]\nt=0,1,0,0,8,-1,0,0,-1,0,4,1,-1,-1,0,-1,-1,-1\n[TeamTypes]\n";
        for (int team = 1; team <= 10; ++team)
            text += 't' + QByteArray::number(team) + "=1,0,7,0,0,-1,-1,1,E1:1,0\n";
        const Source source = readMission(missionText(text));
        Scenario scenario = source.scenario;
        const auto created = [&] {
            const Scenario reopened = readMission(saveMission(scenario, source).bytes).scenario;
            return reopened.teams[*logicOf(reopened, 0).actions[0].get<TeamId>()].name.bytes;
        };
        scenario.teams.move({1}, 7);
        QCOMPARE(created(), "t2");
        removeElements(scenario, {TeamId{0}});
        QCOMPARE(created(), "t2");
        scenario.teams.edit({1}).name = {"zulu"};
        QCOMPARE(created(), "zulu");
    }

    void junkIsIgnoredAndSurvivesAnEditOfItsLine()
    {
        const Source source = readMission(
            missionText("[Trigs]\nt = 0,1,0,2,13,7,5,0,-1,9,2,3,4,-256,19,-1,-1,-65449 ; why\n"));
        Scenario scenario = source.scenario;
        QCOMPARE(*logicOf(scenario, 0).actions[0].get<HouseId>(), HouseId{0});
        QCOMPARE(logicOf(scenario, 0).actions[1].number(), 87);

        editLogic(scenario, {0}).events[0].arguments = {Number{6}};
        QVERIFY(
            saveMission(scenario, source)
                .bytes.endsWith("t = 0,1,0,2,13,7,6,0,-1,9,2,3,4,-256,19,-1,-1,-65449 ; why\r\n"));
        editLogic(scenario, {0}).actions[0] = {EventAction::SetGlobal, {VariableId{0}}};
        QVERIFY(saveMission(scenario, source).bytes.contains(",9,28,-1,-1,0,19,"));
    }

    void anUnknownActionsNumbersAreNotIndices()
    {
        const QByteArray line = "b=0,1,0,0,77,1,2,0,-1,0,99,1,1,5,0,-1,-1,-1";
        const Source source = readMission(
            missionText("[Trigs]\na=0,1,0,0,8,-1,0,0,-1,0,0,-1,-1,-1,0,-1,-1,-1\n" + line + '\n'));
        Scenario scenario = source.scenario;
        removeElements(scenario, {TriggerId{0}});
        QVERIFY(saveMission(scenario, source).bytes.contains(line));
        QVERIFY(saveMission(scenario).bytes.contains(line));
    }

    void unknownKeysAndAircraftAreKept()
    {
        const Source source = readMission(
            missionText("[Basic]\nNewINIFormat=3\nAuthor=Me\n[USSR]\nMood=grim\nFirepower=2\n"
                        "[AIRCRAFT]\n0=USSR,MIG,256,5160,0,Guard\n[Extra]\na=b\n"));
        for (const QByteArray& bytes : {retitled(source), saveMission(source.scenario).bytes,
                                        exported(source.scenario)->bytes}) {
            for (const char* line : {"Author=Me", "Mood=grim", "Firepower=2", "a=b", "USSR,MIG"})
                QVERIFY2(bytes.contains(line), line);
        }
    }

    void parametersAreShownByMeaning()
    {
        const QByteArray line = "t=0,1,0,0,22,-1,3,0,-1,0,30,-1,-1,1,0,-1,-1,-1";
        const Scenario scenario = scenarioOf("[Trigs]\n" + line + '\n');
        const QString sentence =
            Sentences(scenario, *stockRules(redAlertRuleset())).trigger(scenario.triggers[{0}]);
        QVERIFY2(sentence.contains("MiG", Qt::CaseInsensitive) && sentence.contains(" on"),
                 qPrintable(sentence));
        QVERIFY(saveMission(scenario).bytes.contains(line));
    }

    void aTechLevelIsEditedInPlace()
    {
        const Source source = readMission(missionText("[Greece]\nTechLevel=10\n"));
        Scenario scenario = source.scenario;
        QCOMPARE(scenario.house({1}).techLevel, 10);
        scenario.houses.edit({1}).techLevel = 3;
        QCOMPARE(saveMission(scenario, source).bytes, missionText("[Greece]\nTechLevel=3\n"));
    }

    void filesAsPeopleSaveThemReadAlike()
    {
        const QByteArray clean = missionText("[UNITS]\n0=Greece,JEEP,256,5160,0,Guard,None\n");
        const std::pair<QByteArray, const char*> variants[] = {
            {"\xEF\xBB\xBF" + clean, "file.byte-order-mark"},
            {clean.chopped(2), "file.no-line-end"},
            {QByteArray(clean).replace("[UNITS]", "[units]"), "file.letter-case"},
            {QByteArray(clean).replace("Player", "PLAYER"), "file.letter-case"},
            {QByteArray(clean).replace("\r\n", " \n\n").replace("=", " = "), nullptr}};
        for (const auto& [bytes, flaw] : variants) {
            const Source source = readMission(bytes);
            QVERIFY(source.scenario == readMission(clean).scenario);
            QVERIFY(flaw ? hasRule(source.flaws, flaw) : source.flaws.empty());
            QCOMPARE(retitled(source), QByteArray(bytes).replace("Test", "Other"));
        }
    }

    void aRepeatStaysDeadWhenTheFirstGoes()
    {
        const QByteArray logic = "=0,1,0,0,8,-1,0,0,-1,0,0,-1,-1,-1,0,-1,-1,-1\n";
        const Source source = readMission(
            missionText("[Trigs]\natnk3" + logic + "btnk1" + logic + "[Trigs]\nc" + logic));
        Scenario scenario = source.scenario;
        QCOMPARE(scenario.triggers.size(), 1);
        QVERIFY(hasRule(source.flaws, "file.repeated"));
        removeElements(scenario, {TriggerId{0}});
        const QByteArray bytes = saveMission(scenario, source).bytes;
        QVERIFY(bytes.contains("btnk1"));
        QVERIFY(readMission(bytes).scenario.triggers.isEmpty());
    }

    void oldFormatsAreReadAndUpgradedByAnEdit()
    {
        const auto file = [](const QByteArray& format, const QByteArray& team,
                             const QByteArray& trigger) {
            return missionText("[Basic]\nNewINIFormat=" + format + "\n[TeamTypes]\ntm=" + team
                               + "\n[Trigs]\na=" + trigger + "\n[OVERLAY]\n5160=BRIK\n");
        };
        const Scenario modern = readMission(file("3", "2,2,7,0,0,0,0,1,TRUK:1,1,3:0",
                                                 "0,1,0,1,13,-1,4,0,-1,0,7,0,-1,-1,22,-1,0,-1"))
                                    .scenario;
        const QByteArray team = "2,0,1,0,0,0,7,0,0,0,0,1,TRUK:1,1,3:0,0";
        const QByteArray actions = ",7,tm,None,-1,22,None,a,-1";
        for (const QByteArray& bytes :
             {file("0", team, "0,1,0,1,13,0,0,None,4,0,0,0,0,None,0,0" + actions),
              file("1", team, "0,1,0,1,13,4,0,0" + actions)}) {
            const Source source = readMission(bytes);
            QVERIFY(source.scenario == modern);
            Scenario edited = source.scenario;
            edited.teams.edit({0}).priority = 9;
            const Source reopened = readMission(saveMission(edited, source).bytes);
            QVERIFY(reopened.scenario == edited);
            QVERIFY(reopened.flaws.empty());
        }
    }

    void editorDataSurvivesAnExport()
    {
        Scenario scenario = scenarioOf("[Waypoints]\n3=5160\n[Trigs]\n"
                                       "a=0,1,0,0,13,-1,1,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n");
        scenario.settings.toInherit = false;
        scenario.settings.aftermath = true;
        scenario.encoding = {"UTF-8"};
        scenario.briefing = {"Wait; then go.@" + QByteArray(300, 'x')};
        scenario.waypoints.edit({3}).name = {"Ford"};
        scenario.variables.put({{5}, {"Alarm = on"}});
        scenario.messages.put({{200}, {"Hello"}});
        scenario.silenced = {{"trigger.never-fires", TriggerId{0}}, {"team.unused"}};
        Trigger& trigger = scenario.triggers.edit({0});
        trigger.enabled = false;
        trigger.folder = {"Act 1"};
        trigger.note = {QByteArray("A long note; with 100% of / and +.\n").repeated(9)};
        trigger.colour = Colour{0x3366CC};

        const Written written = *exported(scenario, "[Tutorial]\n1=Old ; stays\n");
        const Source reopened = readMission(written.bytes);
        QVERIFY(reopened.flaws.empty());
        QVERIFY(reopened.scenario == scenario);
        QVERIFY(written.bytes.contains("\na=0,0,0,0,0,-1,0,0,-1,0,0,-1,-1,-1,0,-1,-1,-1\r\n"));
        QVERIFY(hasRule(written.notes, "format.semicolon"));
        QCOMPARE(written.companions.at(0).bytes, "[Tutorial]\n1=Old ; stays\n200=Hello\n");
    }

    void anExportDoesNotDependOnItsName()
    {
        const Scenario scenario = readRedAlert(missionText({}), "SCG07EA.INI")->scenario;
        const Scenario reopened = readMission(exported(scenario)->bytes).scenario;
        QCOMPARE(reopened.settings.number, 7);
        QCOMPARE(reopened.house(reopened.settings.player).techLevel, 7);
    }

    void anExportNamesWhatTheGameCannotExpress()
    {
        Scenario scenario = scenarioOf({});
        scenario.dialogues.add({.name = {"Harbour"}});
        scenario.teams.add(
            {.name = {"long"}, .script = Clauses(30, {TeamStep::Guard, {Number{10}}})});
        const QString message = exported(scenario).error().message;
        QVERIFY2(message.contains("Harbour") && message.contains("long"), qPrintable(message));
        QCOMPARE(readMission(saveMission(scenario).bytes).scenario.teams[{0}].script.size(), 30U);
    }

    void anOrderThatTheGameLacksIsWrittenAsNone()
    {
        Scenario scenario = scenarioOf({});
        scenario.objects.add({.type = {"JEEP"},
                              .position = centreOf({38, 52}),
                              .house = {1},
                              .order = static_cast<Order>(100)});
        QVERIFY(saveMission(scenario).bytes.contains("=Greece,JEEP,256,6694,0,None,None"));
    }

    void namesThatTheGameTreatsSpecially()
    {
        QVERIFY(hasRule(redAlertNameProblems("x/SCU46EA.INI", false), "file.patched-name"));
        QVERIFY(hasRule(redAlertNameProblems("scg01ea.ini", false), "file.other-briefing"));
        QVERIFY(redAlertNameProblems("scg15ea.ini", false).empty());
    }
};

SORTIE_SUITE(RedAlertFileTest)
#include "red_alert_file_test.moc"
