// Keys, tools, lists and commands do what the designer meant.

#include "core/rules/own_definitions.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/rules/vocabulary/scan_words.h"
#include "editor/app/shell/shell.h"
#include "tests/editor/panels/panel_fixture.h"
#include "tests/support/own_game.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

namespace {

using namespace sortie;
using namespace sortie::test;

class MeantEditor : public PanelFixture {
public:
    void openPatrol()
    {
        openMission("[TeamTypes]\npat=2,0,7,0,0,-1,-1,2,E1:1,E3:2,0\n"
                    "[Trigs]\ngo=0,1,0,0,13,-1,5,0,-1,0,0,-1,-1,-1,0,-1,-1,-1\n");
        clickRow("Teams", "pat");
    }

    [[nodiscard]] const Team& team() const { return scenario().teams.atPosition(0); }
    [[nodiscard]] const Trigger& firstTrigger() const { return scenario().triggers.atPosition(0); }
    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    void redo() { press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier); }

    /// What the list of that box or button offers.
    template <class Opener = QComboBox>
    QStringList offers(const QString& label)
    {
        click(find<Opener>(label));
        if (!QApplication::activePopupWidget())
            throw std::runtime_error(label.toStdString() + " opens no list");
        const QStringList lines = linesOf(*QApplication::activePopupWidget());
        press(Qt::Key_Escape);
        return lines;
    }

    static QStringList linesOf(const QWidget& holder)
    {
        QStringList lines;
        for (const QListWidgetItem* item :
             holder.findChild<QListWidget*>()->findItems({}, Qt::MatchContains))
            lines << item->text();
        return lines;
    }

    /// Answers what the next dialog lists, and closes it with `key`.
    void readLosses(QStringList& lines, Qt::Key key)
    {
        onNextDialog([this, &lines, key](QWidget& dialog) {
            lines = linesOf(dialog);
            press(key);
        });
    }
};

constexpr auto stairsAndRegions = R"(
regions: [{name: cellar, box: [18, 2, 21, 5]}]
waypoints:
  - {number: 0, name: gate, at: [2, 2]}
  - {number: 1, name: loft, at: [3, 3], floor: attic}
teams: [{name: band, house: Red, origin: 0, script: [{move: 0}]}]
triggers:
  - {name: up, kind: region, when: {inside: {region: cellar}}, do: [{travel: {floor: ground, cell: [2, 2]}}]}
  - {name: alarm, kind: event, owner: Blue, when: none, do: [none], cells: [[20, 8], [3, 8]]}
  - {name: again, kind: region, when: {inside: {region: cellar}}, do: [{add-trigger: up}]}
)";

class MeantTest : public QObject {
    Q_OBJECT

private slots:
    void undoPassesAFieldThatWasNotTypedIn_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::newRow("line") << "Name"
                              << "raid";
        QTest::newRow("paragraph") << "Note"
                                   << "comes late";
        QTest::newRow("number") << "Priority"
                                << "12";
    }

    void undoPassesAFieldThatWasNotTypedIn()
    {
        QFETCH(QString, field);
        QFETCH(QString, typed);
        MeantEditor editor;
        editor.openPatrol();
        const Scenario opened = editor.scenario();
        QWidget& widget = editor.find<QWidget>(field, &editor.panel("inspector"));
        editor.fill(widget, typed);
        const Scenario filled = editor.scenario();
        QVERIFY(filled != opened);
        editor.push("Remove member 2");
        editor.click(widget);
        editor.undo();
        QVERIFY(editor.scenario() == filled);
        editor.undo();
        QVERIFY(editor.scenario() == opened);
        editor.undo();
        editor.redo();
        QVERIFY(editor.scenario() == filled);
        editor.redo();
        QCOMPARE(editor.team().members.size(), 1U);
        QVERIFY(widget.hasFocus());
    }

    void undoPassesChoiceBoxesAndTableEditors()
    {
        MeantEditor editor;
        editor.openPatrol();
        const Scenario opened = editor.scenario();
        editor.pick("House", "France");
        editor.undo();
        QVERIFY(editor.scenario() == opened);

        editor.write("Name", "raid");
        editor.clickRow("Teams", "raid");
        editor.press(Qt::Key_F2);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        editor.undo();
        editor.press(Qt::Key_Return);
        QVERIFY(editor.scenario() == opened);
    }

    void aSearchUndoesItsOwnTypingFirst()
    {
        MeantEditor editor;
        editor.openPatrol();
        editor.push("Remove member 2");
        auto& search = editor.find<QLineEdit>("Search the palette", &editor.panel("palette"));
        editor.click(search);
        editor.type("ore");
        editor.undo();
        QCOMPARE(search.text(), "");
        editor.redo();
        QCOMPARE(search.text(), "ore");
        QCOMPARE(editor.team().members.size(), 1U);
        editor.undo();
        editor.undo();
        QCOMPARE(editor.team().members.size(), 2U);
    }

    void anotherDocumentFindsNoToolArmed()
    {
        MeantEditor editor;
        editor.openPatrol();
        editor.chooseFromPalette("W1");
        editor.type("]]");
        editor.clickRow("Triggers", "go");
        editor.trigger("tool.tag");
        editor.click(Cell{50, 50});
        QCOMPARE(editor.firstTrigger().as<EventTrigger>()->cells.size(), 1U);
        editor.type("]");

        editor.openMission("[Trigs]\nother=0,1,0,0,13,-1,5,0,-1,0,0,-1,-1,-1,0,-1,-1,-1\n");
        QCOMPARE(editor.shell().chosenTool().id, "select");
        for (const char* tool : {"tool.brush", "tool.tag"}) {
            editor.trigger(tool);
            editor.click(Cell{50, 50});
        }
        QCOMPARE(editor.document().undoStack()->count(), 0);
        editor.clickRow("Triggers", "other");
        editor.click(Cell{50, 50});
        QCOMPARE(editor.firstTrigger().as<EventTrigger>()->cells.size(), 1U);

        editor.trigger("window.next");
        QCOMPARE(editor.shell().chosenTool().id, "select");
    }

    void aToolsKeyWorksOverTheMapAfterAnEdit()
    {
        MeantEditor editor;
        editor.openPatrol();
        editor.pick("House", "France");
        editor.hover({50, 50});
        editor.press(Qt::Key_M);
        QCOMPARE(editor.shell().chosenTool().id, "route");

        // A field that waits for its text keeps the keys while the mouse gets out of the way.
        editor.click(editor.find<QLineEdit>("Name"));
        editor.hover({44, 50});
        editor.press(Qt::Key_End);
        editor.type("b");
        editor.hover({50, 50});
        editor.press(Qt::Key_W);
        QCOMPARE(editor.team().name.bytes, "patb");
        QCOMPARE(editor.shell().chosenTool().id, "waypoint");

        editor.setNumber("Priority", "9");
        editor.hover({44, 50});
        editor.press(Qt::Key_B);
        QCOMPARE(editor.shell().chosenTool().id, "brush");
    }

    void aStepGoesToTheEndUnlessARowWasChosen()
    {
        MeantEditor editor;
        editor.openPatrol();
        editor.push("Draw Route on the Map");
        for (const Cell cell : {Cell{40, 50}, Cell{44, 50}, Cell{44, 54}})
            editor.click(cell);
        editor.push("Add step");
        editor.type("unload\n");
        QVERIFY(editor.team().script.at(3).is(TeamStep::Unload));

        QAbstractItemView& script = editor.view("Script");
        editor.click(script, script.model()->index(0, 0));
        editor.push("Add step");
        editor.type("unload\n");
        QVERIFY(editor.team().script.at(1).is(TeamStep::Unload));
    }

    void aBareTimeIsInTheUnitOfTheGamesEditors()
    {
        MeantEditor editor;
        const auto shownAfter = [&](const QString& typed) {
            editor.setNumber("Time", typed);
            return editor.find<QAbstractSpinBox>("Time").text();
        };
        const auto hint = [&] {
            return editor.find<QAbstractSpinBox>("Time").parent()->findChild<QLabel*>()->text();
        };
        editor.openPatrol();
        editor.clickRow("Triggers", "go");
        QCOMPARE(shownAfter("15"), "1:30");
        QCOMPARE(shownAfter("30s"), "0:30");
        QVERIFY(hint().contains("tenths of a minute"));

        editor.createNew(starCraftRuleset());
        editor.trigger("trigger.new-scan");
        editor.push("Add action");
        editor.type("wait\n");
        QCOMPARE(shownAfter("2s"), "0:02");
        QCOMPARE(shownAfter("84"), "0:00.084");
        const Clauses& actions = editor.scenario()
                                     .triggers.atPosition(editor.scenario().triggers.size() - 1)
                                     .as<ScanTrigger>()
                                     ->actions;
        QCOMPARE(actions.back().number(), 84);
        QVERIFY(hint().contains("milliseconds"));

        editor.open(ownGame("triggers: [{name: t, kind: region, when: {time-is-up: 1s}}]"));
        editor.clickRow("Triggers", "t");
        QCOMPARE(shownAfter("45"), "0:45");
    }

    void aRefusedMessageCanBeCopied()
    {
        MeantEditor editor;
        editor.openMission("[Trigs]\nsay=0,1,0,0,13,-1,5,0,-1,0,11,-1,-1,7,0,-1,-1,-1\n");
        editor.clickRow("Triggers", "say");
        editor.pick("Message", "Mines ahead; a trap");
        QVERIFY2(editor.notices().contains("Mines ahead; a trap"), qPrintable(editor.notices()));
        QVERIFY(editor.scenario().messages.isEmpty());
    }

    void aPickCrossesFloors()
    {
        MeantEditor editor;
        const Scenario opened = editor.open(ownGame(stairsAndRegions)).scenario();
        const FloorId attic = opened.floors.atPosition(1).id;
        editor.clickRow("Triggers", "up");
        editor.push("Pick on the map", &editor.find<QWidget>("Do"));
        editor.trigger("floor.next");
        editor.click(Cell{9, 4});
        QVERIFY(editor.firstTrigger().as<RegionTrigger>()->actions(Stage::Enter)
                == Clauses({{RegionAction::Travel, {attic, Cell{9, 4}}}}));
        editor.undo();
        QVERIFY(editor.scenario() == opened);

        // The pick starts on the floor that the action names.
        editor.redo();
        editor.document().setCurrentFloor(opened.firstFloor().id);
        editor.push("Pick on the map", &editor.find<QWidget>("Do"));
        editor.click(Cell{8, 4});
        QVERIFY(editor.firstTrigger().as<RegionTrigger>()->actions(Stage::Enter)
                == Clauses({{RegionAction::Travel, {attic, Cell{8, 4}}}}));

        editor.trigger("floor.next");
        editor.click(Cell{1, 1});
        editor.push("Pick on the map");
        editor.choose(editor.find<QComboBox>("Floor", &editor.panel("layers")), "attic");
        editor.click(Cell{5, 6});
        QCOMPARE(editor.scenario().objects.atPosition(0).floor, attic);
        QCOMPARE(editor.scenario().objects.atPosition(0).cell(), (Cell{5, 6}));
    }

    void listsOfferOnlyWhatTheyAccept()
    {
        MeantEditor editor;
        editor.open(ownGame(stairsAndRegions));
        editor.clickRow("Triggers", "again");
        QCOMPARE(editor.offers("Trigger"), QStringList({"up", "again"}));
        QVERIFY(editor.offers<QToolButton>("Add action").contains("Pause"));
        editor.clickRow("Triggers", "alarm");
        QVERIFY(!editor.offers("Action 1").contains("Pause"));
        editor.clickRow("Teams", "band");
        QCOMPARE(editor.offers("Trigger"), QStringList({"(none)", "alarm"}));
        QCOMPARE(editor.offers("Waypoint"), QStringList{"gate"});

        editor.createNew(starCraftRuleset());
        editor.trigger("trigger.new-scan");
        editor.push("Add action");
        editor.type("create-unit\n");
        const QStringList units = editor.offers("Unit");
        QVERIFY(units.contains("Terran Marine"));
        QVERIFY(!units.contains("any unit") && !units.contains("Goliath Turret"));
    }

    void resizingListsWhatItWouldRemove()
    {
        MeantEditor editor;
        const Scenario opened = editor.open(ownGame(stairsAndRegions)).scenario();
        QStringList right;
        QStringList left;
        editor.onNextDialog([&](QWidget& dialog) {
            editor.fill(editor.find<QSpinBox>("Width", &dialog), "16");
            right = MeantEditor::linesOf(dialog);
            editor.choose(editor.find<QComboBox>("Columns change", &dialog), "On the left");
            left = MeantEditor::linesOf(dialog);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        editor.trigger("floor.resize");
        QCOMPARE(right, QStringList({"The region cellar", "The use of cellar in up",
                                     "The use of cellar in again", "Cells tagged with alarm: 1",
                                     "Cells, with what is painted on them: 96"}));
        QCOMPARE(left.value(0), "The hero, hero");
        QVERIFY(left.contains("The use of cell 2,2 in up")
                && left.contains("The use of gate in band"));
        QVERIFY(editor.scenario() == opened);
    }

    void deletingAFloorOrALayerAsksFirst()
    {
        MeantEditor editor;
        const Scenario opened = editor.open(ownGame(stairsAndRegions)).scenario();
        QStringList lines;
        editor.readLosses(lines, Qt::Key_Escape);
        editor.push("Delete layer", &editor.panel("layers"));
        QVERIFY(lines.value(0).contains("event layer"));
        editor.readLosses(lines, Qt::Key_Escape);
        editor.trigger("floor.delete");
        QCOMPARE(lines.value(0), "The hero, hero");
        QVERIFY(editor.scenario() == opened);
        editor.readLosses(lines, Qt::Key_Return);
        editor.trigger("floor.delete");
        QCOMPARE(editor.scenario().floors.size(), 1);
    }

    void removingASheetOrATypeAsksFirst()
    {
        Scenario scenario = ownGame("");
        scenario.definitions.sheets.push_back({.name = {"caves"}});
        scenario.definitions.types.push_back({{"ogre"}, {"figure"}});
        scenario.definitions.types[0].sprite = {firstSheetSet};
        scenario.objects.edit(*scenario.definitions.hero.object).type = {"ogre"};
        MeantEditor editor;
        editor.open(scenario);
        editor.trigger("scenario.own-art");
        QDialog& dialog = editor.find<QDialog>("own-art");
        QStringList lines;
        editor.readLosses(lines, Qt::Key_Escape);
        editor.push("Remove sheet", &dialog);
        QCOMPARE(lines, QStringList{"The picture of ogre"});
        QTabBar& tabs = *dialog.findChild<QTabBar*>();
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        editor.readLosses(lines, Qt::Key_Return);
        editor.push("Remove type", &dialog);
        QVERIFY(lines.value(0).startsWith("The use of ogre in hero"));
        QCOMPARE(editor.scenario().definitions.sheets.size(), 1U);
        QVERIFY(editor.scenario().definitions.types.empty());
    }

    void taggingOnAnotherFloorKeepsTheCells()
    {
        MeantEditor editor;
        const Scenario opened = editor.open(ownGame(stairsAndRegions)).scenario();
        editor.clickRow("Triggers", "alarm");
        editor.trigger("tool.tag");
        editor.trigger("floor.next");
        editor.click(Cell{8, 8});
        QVERIFY(editor.scenario() == opened);
        QVERIFY(editor.notices().contains("alarm has some on ground"));
    }
};

} // namespace

SORTIE_SUITE(MeantTest)
#include "meant_test.moc"
