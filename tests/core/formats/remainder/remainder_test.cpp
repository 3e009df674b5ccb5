#include "core/model/area.h"
#include "core/project/files.h"
#include "core/project/project.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/region_words.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/renumbered.h"
#include "tests/support/starcraft/maps.h"

#include <QTemporaryDir>

using namespace sortie;
using namespace sortie::test;

class RemainderTest : public QObject {
    Q_OBJECT

    /// `gate` can be lowered and `exit` cannot. They stand between two event triggers.
    static Scenario missionWithRegions()
    {
        Scenario scenario =
            scenarioOf("[UNITS]\n0=USSR,3TNK,256,5160,0,Guard,None\n"
                       "1=USSR,V2RL,256,5162,0,Guard,None\n"
                       "[Trigs]\nfirst=0,1,0,0,13,-1,1,0,-1,0,1,-1,-1,1,0,-1,-1,-1\n"
                       "last=0,1,0,0,13,-1,9,0,-1,0,2,-1,-1,1,0,-1,-1,-1\n");
        const RegionId pass =
            scenario.regions.add({.name = {"pass"}, .area = paintedFrom({{50, 50}, {51, 50}})});
        RegionTrigger gate{{RegionCondition::Inside, {pass, HouseId{1}}}};
        gate.actions(Stage::Enter) = {{EventAction::SetGlobal, {VariableId{3}}}};
        RegionTrigger exit{{RegionCondition::Inside, {pass, ObjectId{1}}}};
        exit.actions(Stage::Leave) = {{EventAction::SetGlobal, {VariableId{4}}}};
        scenario.triggers.move(scenario.triggers.add({.name = {"gate"}, .body = gate}), 1);
        scenario.triggers.move(
            scenario.triggers.add({.name = {"exit"}, .body = exit, .note = Text::note("北’s")}), 2);
        std::get<RegionTrigger>(scenario.triggers.edit({3}).body).when.arguments[0] =
            scenario.regions.add({.name = {"far"}, .area = Circle{centreOf({70, 70}), 700}});
        return scenario;
    }

    static QStringList namesOfTriggers(const Scenario& scenario)
    {
        QStringList names;
        for (const Trigger& trigger : scenario.triggers)
            names << scenario.shown(trigger.name);
        return names;
    }

    static Scenario notedMap()
    {
        Scenario map = scenarioOfText(triggerOf("Player 1", "Always();", "Wait(1);")
                                      + triggerOf("Player 1", "Always();", "Wait(2);")
                                      + triggerOf("Player 1", "Always();", "Wait(3);"));
        map.triggers.edit({1}).note = Text::note("It’s the second.\nReally.");
        map.triggers.edit({1}).folder = {"waves"};
        map.triggers.edit({2}).colour = Colour{0x336699};
        map.silenced = {{"scan.wait", TriggerId{2}}};
        return map;
    }

private slots:
    void anIniKeepsRegionTriggersAndGivesTheGameWhatItCan()
    {
        const Scenario scenario = missionWithRegions();
        const Source read = readMission(saveMission(scenario).bytes);
        QVERIFY(renumbered(read.scenario) == renumbered(scenario));
        QVERIFY(read.flaws.empty());
        QCOMPARE(namesOfTriggers(read.asInTheGame()), (QStringList{"first", "gate", "last"}));
        QCOMPARE(read.asInTheGame().triggers.atPosition(1).as<EventTrigger>()->cells.size(), 2U);
    }

    void aSecondSavePatchesTheGamesPart()
    {
        const Source read = readMission(saveMission(missionWithRegions()).bytes);
        Scenario edited = read.scenario;
        edited.regions.edit({0}).area = paintedFrom({{60, 60}});
        const Source again = readMission(saveMission(edited, read).bytes);
        QVERIFY(renumbered(again.scenario) == renumbered(edited));
        QVERIFY(again.bytes.contains("7740=gate") && !again.bytes.contains("6450=gate"));

        edited.triggers.removeIf([](const Trigger& row) { return row.as<RegionTrigger>(); });
        edited.regions = {};
        QVERIFY(!saveMission(edited, read).bytes.contains("more/"));
    }

    void anOrdinaryEditLeavesNoRemainder()
    {
        const Source read =
            readMission(missionText("[UNITS]\n0=USSR,3TNK,256,5160,0,Guard,None\n"));
        Scenario edited = read.scenario;
        edited.objects.add({.type = {"T01"}, .position = centreOf({45, 45})});
        edited.objects.edit({0}).health = 77;
        QVERIFY(!saveMission(edited, read).bytes.contains("[Sortie]"));
    }

    void rowsAreFoundAgainAfterAnotherEditorHasAddedSome()
    {
        QByteArray bytes = saveMission(missionWithRegions()).bytes;
        bytes.replace("[UNITS]\r\n", "[UNITS]\r\n9=USSR,JEEP,256,5000,0,Guard,None\r\n");
        bytes.replace("[Trigs]\r\n",
                      "[Trigs]\r\nnew=0,1,0,0,13,-1,5,0,-1,0,0,-1,-1,-1,0,-1,-1,-1\r\n");
        const Source read = readMission(bytes);
        const Scenario& scenario = read.scenario;
        QVERIFY(read.flaws.empty());
        QCOMPARE(namesOfTriggers(scenario), (QStringList{"new", "first", "gate", "exit", "last"}));
        const Clause& when = scenario.triggers.atPosition(3).as<RegionTrigger>()->when;
        QCOMPARE(scenario.objects[*when.get<ObjectId>(1)].type.key, "V2RL");
    }

    void aChangeByAnotherEditorWins()
    {
        QByteArray bytes = saveMission(missionWithRegions()).bytes;
        bytes.replace("6451=gate\r\n", "");
        bytes.replace("1=USSR,V2RL,256,5162,0,Guard,None\r\n", "");
        const Source read = readMission(bytes);
        QCOMPARE(read.scenario.triggers.atPosition(1).as<EventTrigger>()->cells.size(), 1U);
        QVERIFY(hasRule(read.flaws, "file.edited-elsewhere"));
        QVERIFY(!read.scenario.triggers.atPosition(2).as<RegionTrigger>()->when.get<ObjectId>(1));
    }

    void aDamagedRemainderStillOpens()
    {
        const Source read = readMission(missionText("[Sortie]\n1=more///triggers:+[{\n"));
        QVERIFY(hasRule(read.flaws, "file.edited-elsewhere"));
    }

    void starCraftFilesKeepWhatTheDesignerAdded_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"map.scx", "map.chk", "map.trg"})
            QTest::newRow(name) << name;
    }

    void starCraftFilesKeepWhatTheDesignerAdded()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const Scenario map = notedMap();
        QVERIFY_OK(saveProject(newProject(map), folder.filePath(name)));
        const Project read = orAbort(openProject(folder.filePath(name)));
        QVERIFY(read.scenario.triggers == map.triggers);
        QVERIFY(read.scenario.silenced == map.silenced);

        QVERIFY_OK(exportProject(read, folder.filePath("game-" + name)));
        QVERIFY(
            openProject(folder.filePath("game-" + name))->scenario.triggers[{1}].note.isEmpty());
    }

    void aNoteStaysWithATriggerThatAnotherEditorChanged()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map.trg");
        QVERIFY_OK(saveProject(newProject(notedMap()), path));
        const QByteArray first = triggerOf("Player 2", "Never();", "Victory();");
        QVERIFY_OK(writeFile(path, first + contentsOf(path).replace("Wait(2)", "Wait(22)")));
        const Scenario read = orAbort(openProject(path)).scenario;
        QCOMPARE(read.shown(read.triggers.atPosition(2).note), "It’s the second.\nReally.");
        QVERIFY(read.silenced.at(0).subject == ElementRef(read.triggers.atPosition(3).id));
    }
};

SORTIE_SUITE(RemainderTest)
#include "remainder_test.moc"
