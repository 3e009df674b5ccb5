#include "core/model/references.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/app/shell/shell.h"
#include "editor/document/draft.h"
#include "editor/panels/editor_extensions.h"
#include "tests/core/play/plays.h"
#include "tests/editor/panels/panel_fixture.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLabel>

namespace {

using namespace sortie;
using namespace sortie::test;

const QByteArray relief = "[TeamTypes]\narmr=1,0,7,0,0,0,-1,1,2TNK:3,1,3:1\n"
                          "[Trigs]\nrnf1=0,1,0,0,13,-1,10,0,-1,0,7,0,-1,-1,0,-1,-1,-1\n"
                          "win=0,1,0,0,7,-1,0,0,-1,0,1,-1,-1,1,0,-1,-1,-1\nboot=0,1,0,0,27,-1,3,0,-"
                          "1,0,22,-1,0,-1,0,-1,-1,-1\n"
                          "[Waypoints]\n0=5160\n1=6450\n[UNITS]\n0=Greece,JEEP,256,6452,0,Guard,"
                          "None\n1=USSR,3TNK,256,10320,0,Guard,win\n";

/// Who refers to what, by name.
QStringList linksOf(const Scenario& scenario, const ElementRef& without = {})
{
    const Sentences sentences(scenario, *stockRules(scenario.ruleset));
    QStringList links;
    for (const Reference& reference : referencesIn(scenario)) {
        if (reference.user != without && reference.target != without)
            links << sentences.name(reference.user) + " > " + sentences.name(reference.target);
    }
    links.sort();
    return links;
}

class TriggerTableTest : public QObject {
    Q_OBJECT

    std::optional<PanelFixture> m_editor;

private slots:
    void init()
    {
        m_editor.emplace().openMission(relief);
        m_editor->table("Names");
        m_editor->table("Triggers");
    }

    void cleanup() { m_editor.reset(); }

    void aTriggerIsWrittenThroughItsForm()
    {
        PanelFixture& editor = *m_editor;
        const Scenario before = editor.scenario();
        editor.trigger("trigger.new-event");
        editor.write("Name", "flare");
        editor.pick("Event 1", "Elapsed time");
        editor.fill(editor.find<QAbstractSpinBox>("Time"), "1:34");
        QCOMPARE(editor.find<QAbstractSpinBox>("Time").text(), "1:36");
        editor.pick("Action 1", "flare");
        editor.push("Pick on the map");
        editor.click(Cell{60, 60});
        QCOMPARE(editor.scenario().waypoints[WaypointId{2}].cell, (Cell{60, 60}));
        QVERIFY2(editor.saved().contains("flare=0,1,0,0,13,-1,16,0,-1,0,8,-1,-1,2,"),
                 editor.saved().constData());
        while (editor.document().undoStack()->canUndo())
            editor.trigger("edit.undo");
        QVERIFY(editor.scenario() == before);
        QCOMPARE(editor.column(editor.table("Triggers")), "rnf1 win boot");
    }

    void noLabelOfAFormIsCoveredOrCutOff()
    {
        PanelFixture& editor = *m_editor;
        editor.clickRow("Triggers", "rnf1");
        const QWidget& inspector = editor.panel("inspector");
        for (const QLabel* label : inspector.findChildren<QLabel*>()) {
            if (!label->isVisible())
                continue;
            QTRY_VERIFY2(label->height() >= label->heightForWidth(label->width()),
                         qPrintable(label->text()));
            QCOMPARE(label->parentWidget()->childAt(label->geometry().center()), label);
        }
    }

    void theTableSearchesSortsAndGroups()
    {
        PanelFixture& editor = *m_editor;
        auto& table = static_cast<QTreeView&>(editor.table("Triggers"));
        auto& search = editor.find<QLineEdit>("Search", &editor.panel("triggers"));
        editor.fill(search, "armr 1:00");
        QCOMPARE(editor.column(table), "rnf1");
        editor.fill(search, "");
        QTest::mouseClick(table.header()->viewport(), Qt::LeftButton, {}, {20, 8});
        QCOMPARE(editor.column(table), "boot rnf1 win");

        editor.clickRow("Triggers", "boot");
        editor.clickRow("Triggers", "win", Qt::ControlModifier);
        editor.write("Folder", "ending");
        QCOMPARE(editor.column(table), "ending rnf1");
        QCOMPARE(table.model()->rowCount(table.model()->index(0, 0)), 2);
        editor.push("Enabled");
        QVERIFY(!editor.scenario().triggers.atPosition(1).enabled
                && !editor.scenario().triggers.atPosition(2).enabled);
    }

    void reorderingAndDuplicatingKeepReferences()
    {
        PanelFixture& editor = *m_editor;
        editor.clickRow("Triggers", "rnf1");
        editor.press(Qt::Key_Down, Qt::AltModifier);
        editor.push("Duplicate", &editor.panel("triggers"));
        QCOMPARE(editor.column(editor.table("Triggers")), "win rnf1 rnf2 boot");
        QVERIFY(editor.saved().contains("boot=0,1,0,0,27,-1,3,0,-1,0,22,-1,1,"));
    }

    void aNameThatIsTakenInAnotherCaseIsRefused()
    {
        PanelFixture& editor = *m_editor;
        editor.clickRow("Triggers", "boot");
        editor.write("Name", "Win");
        QVERIFY(editor.notices().contains("“win” is taken"));
        QVERIFY(Draft::allOf(editor.document()).empty());
        QCOMPARE(editor.column(editor.table("Triggers")), "rnf1 win boot");
    }

    void aRowIsRenamedInPlaceAndSortsByItsNumber()
    {
        PanelFixture& editor = *m_editor;
        auto& table = static_cast<QTreeView&>(editor.table("Triggers"));
        for (int row = 0; const char* name : {"t10\n", "t9\n"}) {
            editor.click(table, table.model()->index(row++, 1));
            editor.press(Qt::Key_F2);
            editor.type(name);
        }
        table.sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(editor.column(table), "boot t9 t10");
    }

    void realReferencesSurviveEveryMoveAndDeletion()
    {
        REQUIRE_SHARED_FILES();
        PanelFixture& editor = *m_editor;
        Document& document =
            editor.open(sharedPath("corpus/red-alert/missions/westwood/scg01ea.ini"));
        const Scenario original = editor.scenario();
        const auto savedLinks = [&] {
            return linksOf(
                readMission(saveMission(editor.scenario(), *document.project().source).bytes)
                    .scenario);
        };
        const auto check = [&](const QString& table, const ElementRef& row) {
            editor.table(table).setFocus();
            document.select({row});
            editor.press(Qt::Key_Down, Qt::AltModifier);
            QCOMPARE(savedLinks(), linksOf(original));
            editor.press(Qt::Key_Delete);
            if (exists(editor.scenario(), row))
                editor.push("Delete Anyway");
            QCOMPARE(savedLinks(), linksOf(original, row));
            document.undoStack()->setIndex(0);
        };
        for (const Trigger& trigger : original.triggers)
            check("Triggers", trigger.id);
        for (const Team& team : original.teams)
            check("Teams", team.id);
    }

    void anAmbushIsReadyToBeTagged()
    {
        m_editor->trigger("tool.route");
        m_editor->trigger("recipe.ambush");
        QVERIFY(m_editor->workbench().action("tool.tag")->isChecked());
    }

    void recipesUseOnlyWordsOfTheDesignersOwnGame()
    {
        PanelFixture& editor = *m_editor;
        editor.open(blankScenario(ownGameRuleset(), 32, 32));
        for (const QByteArray recipe :
             {"ambush", "delay", "waves", "timed", "destroy-all", "protect"})
            editor.trigger("recipe." + recipe);
        QVERIFY(editor.scenario().triggers.size() >= 8);
        QVERIFY(!editor.scenario().teams.atPosition(0).members.empty());
        for (const Trigger& trigger : editor.scenario().triggers) {
            for (const Clause* clause : clausesOf(trigger))
                QCOMPARE(std::ranges::count(entriesFor(*stockRules(ownGameRuleset()),
                                                       TriggerKind::Event, roleOf(clause->word)),
                                            findEntry(clause->word)),
                         1);
        }
    }

    void deletingWhatIsInUseListsTheUsesFirst()
    {
        PanelFixture& editor = *m_editor;
        editor.clickRow("Triggers", "win");
        editor.press(Qt::Key_Delete);
        QVERIFY2(editor.notices().contains("Heavy tank at 80,80 uses win"),
                 qPrintable(editor.notices()));
        QCOMPARE(editor.scenario().triggers.size(), 3);
        editor.push("Delete Anyway");
        QVERIFY(editor.saved().contains("USSR,3TNK,256,10320,0,Guard,None"));
    }

    void globalsAndWaypointsGetNamesAndUsages()
    {
        PanelFixture& editor = *m_editor;
        editor.clickRow("Names", "global 3");
        editor.write("Name", "alarm");
        editor.trigger("edit.find-usages");
        QCOMPARE(editor.column(editor.view("Usages")), "boot");
        editor.clickRow("Names", "waypoint 1");
        editor.write("Name", "bridge");
        const Scenario& scenario = editor.scenario();
        const Scenario exported =
            readMission(exportRedAlert(scenario, editor.document().rules(), "a.ini")->bytes)
                .scenario;
        QCOMPARE(exported.variables[VariableId{3}].name.bytes, "alarm");
        QCOMPARE(exported.waypoints[WaypointId{1}].name.bytes, "bridge");
    }

    void aCopyBringsItsTeamToAnotherMap()
    {
        PanelFixture& editor = *m_editor;
        editor.clickRow("Triggers", "rnf1");
        editor.press(Qt::Key_C, Qt::ControlModifier);
        editor.openMission("[TeamTypes]\narmr=2,0,7,0,0,-1,-1,1,E1:1,0\n[Waypoints]\n1=7000\n");
        editor.table("Triggers").setFocus();
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.column(editor.table("Teams")), "armr armr2");
        QVERIFY(editor.column(editor.table("Triggers"), 1).endsWith("armr2"));
        const Team& team = editor.scenario().teams.atPosition(1);
        QCOMPARE(editor.scenario().waypoints[*team.script[0].get<WaypointId>()].cell,
                 (Cell{50, 50}));

        QGuiApplication::clipboard()->setText("shopping list");
        editor.table("Triggers").setFocus();
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.notices().contains("no triggers or teams"));
    }

    void aNewMessageIsExportedBesideTheMission()
    {
        PanelFixture& editor = *m_editor;
        editor.clickRow("Triggers", "rnf1");
        editor.pick("Action 2", "Show a message");
        editor.pick("Message", "Write a new");
        editor.type("Tanks are here\n");
        QVERIFY2(editor.summary().contains("“Tanks are here”"), qPrintable(editor.summary()));
        const auto written = exportRedAlert(editor.scenario(), editor.document().rules(), "a.ini");
        QVERIFY(written->companions.at(0).bytes.contains("209=Tanks are here"));
    }

    void typingOnAListSearchesItAndCanWriteAMessage()
    {
        PanelFixture& editor = *m_editor;
        editor.clickRow("Triggers", "rnf1");
        editor.find<QComboBox>("Action 2").setFocus();
        editor.type("show a mess\n"); // S is also the key of a tool.
        editor.find<QComboBox>("Message").setFocus();
        editor.type("lost; all\n");
        QVERIFY(editor.scenario().messages.isEmpty());
        editor.find<QComboBox>("Message").setFocus();
        editor.type("boats are here\n");
        QVERIFY2(editor.summary().contains("“boats are here”"), qPrintable(editor.summary()));
    }

    void recipesPlayAsTheySay_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("fired");
        QTest::addColumn<QList<int>>("seconds");
        QTest::newRow("delay") << QByteArray("delay") << ""
                               << "later" << QList{120};
        QTest::newRow("waves") << QByteArray("waves") << ""
                               << "wave" << QList{120, 240};
        QTest::newRow("timed") << QByteArray("timed") << ""
                               << "timeout" << QList{600};
        QTest::newRow("protect") << QByteArray("protect") << "150 destroy 6452"
                                 << "protect" << QList{10};
        // The second is for the driver who gets out.
        QTest::newRow("destroy-all")
            << QByteArray("destroy-all") << "150 destroy 6452\n151 destroy 6452"
            << "lose" << QList{11};
    }

    void recipesPlayAsTheySay()
    {
        QFETCH(QByteArray, recipe);
        QFETCH(QString, input);
        QFETCH(QString, fired);
        QFETCH(QList<int>, seconds);
        PanelFixture& editor = *m_editor;
        if (recipe == "protect")
            editor.click(Cell{52, 50});
        else
            editor.clickRow("Triggers", "rnf1");
        editor.trigger("recipe." + recipe);
        QList<int> firings;
        for (const QString& line :
             Play(editor.scenario()).until(seconds.last() * 15 + 30, input).lines()) {
            if (line.section(' ', 1, 2) == "fire " + fired)
                firings << line.section(' ', 0, 0).toInt() / 15;
        }
        QCOMPARE(firings, seconds);
    }

    void objectsAndCellsHaveTheirPages()
    {
        PanelFixture& editor = *m_editor;
        editor.click(Cell{52, 50});
        editor.panel("inspector");
        editor.pick("House", "England");
        editor.setNumber("Health", "50");
        editor.pick("Facing", "East");
        editor.pick("Order", "Hunt");
        editor.pick("Trigger", "win");
        QVERIFY(editor.saved().contains("England,JEEP,128,6452,64,Hunt,win"));
        editor.document().select({Cell{60, 60}});
        editor.pick("Trigger", "boot");
        QVERIFY(editor.saved().contains("7740=boot"));
    }

    void everyKindOfTriggerIsMadeListedAndCopied()
    {
        PanelFixture& editor = *m_editor;
        for (const TriggerKindSpec& kind : editor.shell().services().extensions.triggerKinds) {
            for (const RulesetRef& game :
                 {redAlertRuleset(), starCraftRuleset(), ownGameRuleset()}) {
                if (!kind.games.admits(game))
                    continue;
                editor.open(blankScenario(game, 64, 64));
                const int before = editor.scenario().triggers.size();
                editor.trigger(kind.actionId);
                QCOMPARE(editor.scenario().triggers.size(), before + 1);
                editor.table("Triggers").setFocus();
                editor.trigger("edit.copy");
                editor.trigger("edit.paste");
                QVERIFY2(editor.scenario().triggers.size() == before + 2,
                         qPrintable(kind.actionId + ' ' + editor.document().rules().key + ' '
                                    + editor.notices()));
                QCOMPARE(editor.scenario().triggers.atPosition(before + 1).kind(), kind.kind);
                QVERIFY(!editor.summary().isEmpty());
            }
        }
    }
};

} // namespace

SORTIE_SUITE(TriggerTableTest)
#include "trigger_table_test.moc"
