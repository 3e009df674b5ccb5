#include "core/analysis/diff/diff.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/references.h"
#include "core/project/files.h"
#include "core/project/project.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/rules/vocabulary/scan_words.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/support/renumbered.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace {

using namespace sortie;
using namespace sortie::test;

std::vector<Difference> differencesOf(const Scenario& before, const Scenario& after)
{
    return differencesBetween({before, *stockRules(before.ruleset)},
                              {after, *stockRules(after.ruleset)});
}

/// The later one gets the ids that a file would give it.
QString reportOf(const Scenario& before, const Scenario& after)
{
    QStringList lines;
    for (const Difference& difference : differencesOf(before, renumbered(after)))
        lines << difference.text();
    return lines.join('\n');
}

QByteArray reliefMission()
{
    return missionText(
        "[TeamTypes]\nidle=2,0,7,0,0,-1,-1,1,E1:1,0\narmr=1,0,7,0,0,0,-1,1,2TNK:3,2,3:0,5:5\n"
        "[Trigs]\nrnf1=0,1,0,0,13,-1,10,0,-1,0,7,1,-1,-1,0,-1,-1,-1\n"
        "win=0,1,0,0,11,-1,2,0,-1,0,1,-1,-1,1,0,-1,-1,-1\nlose=0,1,0,0,11,-1,1,0,-1,0,2,-1,-1,1,0,-"
        "1,-1,-1\n"
        "[Waypoints]\n0=5160\n[UNITS]\n0=Greece,JEEP,256,6450,0,Guard,None\n1=USSR,3TNK,256,6460,0,"
        "Guard,None\n");
}

class DiffTest : public QObject {
    Q_OBJECT

    const Scenario m_before = readMission(reliefMission()).scenario;
    Scenario m_after;

    [[nodiscard]] TriggerId trigger(int position) const
    {
        return m_before.triggers.atPosition(position).id;
    }
    [[nodiscard]] TeamId team(int position) const { return m_before.teams.atPosition(position).id; }

private slots:
    void init() { m_after = m_before; }

    void theCommandComparesAcrossFormats()
    {
        const QTemporaryDir folder;
        const QString ini = folder.filePath("a.ini");
        const QString yaml = folder.filePath("b.sortie.yaml");
        QVERIFY_OK(writeFile(ini, reliefMission()));
        QCOMPARE(runSortie({"convert", ini, yaml}).status, 0);
        const ProgramRun same = runSortie({"diff", ini, yaml});
        QCOMPARE(same.out, "");
        QCOMPARE(same.status, 0);

        editLogic(m_after, trigger(0)).events[0].arguments = {Number{15}};
        QVERIFY_OK(writeFile(yaml, writeYaml(m_after)));
        const ProgramRun changed = runSortie({"diff", ini, yaml});
        QCOMPARE(changed.out.trimmed(), "trigger rnf1: elapsed 1:00 → 1:30");
        QCOMPARE(changed.status, 1);

        const ProgramRun missing = runSortie({"diff", ini, folder.filePath("gone.ini")});
        QVERIFY(missing.err.contains("gone.ini"));
        QCOMPARE(missing.status, 2);
    }

    void renamingDeletingAndMovingAreOneLineEach()
    {
        m_after.teams.edit(team(1)).name = {"tanks"};
        removeElements(m_after, {team(0)});
        m_after.triggers.move(trigger(0), 2);
        QCOMPARE(reportOf(m_before, m_after), "trigger rnf1: position 1 → 3\n"
                                              "team idle: removed: 1 × Rifle infantry\n"
                                              "team tanks: name armr → tanks");
    }

    void aRenamedLocationDoesNotHideWhichTriggerIsWhich()
    {
        const auto creating = [](const QByteArray& unit) {
            return test::triggerOf(R"("Player 1")", "",
                                   R"(Create Unit("Player 1", ")" + unit + R"(", 1, "Base");)");
        };
        const QByteArray blank = test::triggerOf("", "", "");
        const QByteArray two = creating("Terran SCV") + creating("Terran Marine");
        const Scenario before = test::scenarioOfText(blank + two + blank + blank);
        Scenario after = test::scenarioOfText(two + blank + creating("Terran Ghost"));
        editEveryRow(after.regions, [](Region& place) {
            place.name = place.name.bytes == "Base" ? Text{"Camp"} : place.name;
        });
        const QString report = reportOf(before, after);
        QVERIFY2(report.contains("Base → Camp") && !report.contains("SCV")
                     && !report.contains("Marine"),
                 qPrintable(report));
    }

    void aRenamedRowIsRecognisedAfterOneEditOnly()
    {
        m_after.triggers.edit(trigger(0)).name = {"help"};
        editLogic(m_after, trigger(0)).events[0].arguments = {Number{15}};
        QCOMPARE(reportOf(m_before, m_after),
                 "trigger help: name rnf1 → help\ntrigger help: elapsed 1:00 → 1:30");
        editLogic(m_after, trigger(0)).actions[0] = {EventAction::AllowWin};
        QVERIFY(reportOf(m_before, m_after).contains("trigger rnf1: removed"));
    }

    void anInsertedStepLeavesTheOthersAlone()
    {
        Clauses& script = m_after.teams.edit(team(1)).script;
        script.insert(script.begin(), {TeamStep::Deploy});
        script.back().arguments = {Number{10}};
        QCOMPARE(reportOf(m_before, m_after),
                 "team armr: step 1 added: deploy\nteam armr: guard 0:30 → 1:00");
    }

    void changesOnTheMapNameTheirCells()
    {
        m_after.objects.edit(m_before.objects.atPosition(0).id).position = centreOf({51, 52});
        editLogic(m_after, trigger(0)).cells = {{40, 41}};
        m_after.floors.edit(m_before.firstFloor().id)
            .layers.edit(overlayLayer)
            .tiles.set({60, 61}, {2, 0});
        const std::vector<Difference> found = differencesOf(m_before, m_after);
        QCOMPARE(found.size(), 3U);
        QCOMPARE(found[0].cells, (std::vector<Cell>{{40, 41}}));
        QCOMPARE(found[1].text(), "object Ranger at 51,52: place 50,50 → 51,52");
        QCOMPARE(found[1].cells, (std::vector<Cell>{{50, 50}, {51, 52}}));
        QCOMPARE(found[2].cells, (std::vector<Cell>{{60, 61}}));
    }

    void settingsAreWordedAndStayOnOneLine()
    {
        m_after.briefing = {"Hold\n\x1b[2Jon"};
        m_after.settings.oneTimeOnly = false;
        putInOrder(m_after.houses, HouseSettings{.id = {1}, .credits = 500});
        ensureSection(m_after.ruleOverrides, "2TNK").set("Strength", "500");
        QCOMPARE(reportOf(m_before, m_after),
                 "scenario: briefing (none) → Hold⏎\\x1b[2Jon\nscenario: one-time-only yes → no\n"
                 "rules: [2TNK] Strength (none) → 500\nhouse Greece: credits 0 → 500");
    }

    void anUnusedSlotIsNamed()
    {
        editLogic(m_after, trigger(0)).events[1] = {EventCondition::Any};
        QCOMPARE(reportOf(m_before, m_after),
                 "trigger rnf1: unused event 1 added: anything happens");
    }

    void aFieldAtItsDefaultShowsThatValue()
    {
        m_after.settings.number = 9;
        m_after.settings.player = {2};
        m_after.settings.toInherit = true;
        m_after.teams.edit(team(1)).initial = 2;
        m_after.teams.edit(team(1)).priority = 9;
        QCOMPARE(reportOf(m_before, m_after),
                 "scenario: player Greece → USSR\nscenario: number 1 → 9\nscenario: to-inherit "
                 "default → yes\n"
                 "team armr: priority 7 → 9\nteam armr: initial 0 → 2");
    }

    void aSheetsPictureCountsWhenBothHaveOne()
    {
        Scenario before = blankScenario(ownGameRuleset(), 16, 16);
        before.definitions.sheets = {{.name = {"art"}, .file = "art.png", .picture = "old"}};
        Scenario after = before;
        after.definitions.sheets[0].picture = "newer";
        QVERIFY(reportOf(before, after).startsWith("game: tile sheet 1 picture 3 bytes"));
        before.definitions.sheets[0].picture.clear();
        QCOMPARE(reportOf(before, after), "");
    }

    void unnamedTriggersAreKnownByTheirNeighbours()
    {
        Scenario before = blankScenario(starCraftRuleset(), 64, 64);
        for (const int time : {1000, 2000, 3000, 4000})
            before.triggers.add(
                {.body = ScanTrigger{.actions = {{ScanAction::Wait, {Number{time}}}}}});
        Scenario after = before;
        after.triggers.remove({0});
        std::get<ScanTrigger>(after.triggers.edit({2}).body).actions[0].arguments = {Number{9000}};
        const QStringList lines = reportOf(before, after).split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines[0].startsWith("trigger 1: removed"), qPrintable(lines[0]));
        QVERIFY2(lines[1].startsWith("trigger 2: wait") && lines[1].endsWith("0:03 → 0:09"),
                 qPrintable(lines[1]));
    }

    void regionAndTileTriggersAndDialoguesAreCompared()
    {
        Scenario before = blankScenario(ownGameRuleset(), 16, 16);
        const TriggerId gate = before.triggers.add({{}, {"gate"}, RegionTrigger{}});
        const TriggerId door = before.triggers.add({{}, {"door"}, TileTriggerData{}});
        const DialogueId talk = before.dialogues.add({{}, {"talk"}, {{.text = {"Hello"}}}});
        Scenario after = before;
        std::get<RegionTrigger>(after.triggers.edit(gate).body).repeats = true;
        std::get<TileTriggerData>(after.triggers.edit(door).body).places = {{.cell = {2, 3}}};
        after.dialogues.edit(talk).lines[0].text = {"Halt"};
        QCOMPARE(reportOf(before, after), "trigger gate: repeat no → yes\ntrigger door: cells "
                                          "added: 1\ndialogue talk: line 1 text “Hello” → “Halt”");
    }

    void realFilesEqualTheirYamlAndShowOneDeletion()
    {
        REQUIRE_SHARED_FILES();
        const QStringList paths = sharedFiles("corpus/red-alert/missions/westwood", {"scu*.ini"})
                                  << sharedPath("corpus/starcraft/maps/scmx-imploded.scm");
        for (const QString& path : paths) {
            const auto project = openProject(path);
            QVERIFY_OK(project);
            const Scenario& before = project->scenario;
            Scenario after = readYaml(writeYaml(before))->scenario;
            QCOMPARE(reportOf(before, after), "");
            const auto unused = std::ranges::find_if(after.triggers, [&](const Trigger& each) {
                return usersOf(after, each.id).empty();
            });
            removeElements(after,
                           {unused->id, after.objects.atPosition(after.objects.size() / 2).id});
            const QString report = reportOf(before, after);
            QVERIFY2(report.count(": removed") == 2 && report.count('\n') == 1,
                     qPrintable(path + '\n' + report));
        }
    }
};

} // namespace

SORTIE_SUITE(DiffTest)
#include "diff_test.moc"
#include "tests/support/starcraft/maps.h"
