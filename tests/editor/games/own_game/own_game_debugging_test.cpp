#include "core/games/own_game/own_game.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace sortie;
using namespace sortie::test;

namespace {

/// The trigger `steps` leads to the attic, and is in the inspector.
class StairsEditor : public PlayFixture {
public:
    StairsEditor()
    {
        open(ownGame(R"(
dialogues: [{name: greeting, lines: [{text: Hello}]}]
triggers:
  - {name: steps, kind: tile, type: stairs, places: [{at: [9, 9]}],
     do: [{travel: {floor: attic, cell: [2, 2]}}]})"));
        startPaused();
        document().select({triggerNamed("steps")});
        panel("inspector");
    }

    [[nodiscard]] const Clause& travel() const
    {
        return scenario().triggers[triggerNamed("steps")].as<TileTriggerData>()->actions.at(0);
    }

    QString why() { return dynamic_cast<QTextBrowser&>(panel("why")).toPlainText(); }
};

} // namespace

class OwnGameDebuggingTest : public QObject {
    Q_OBJECT

private slots:
    void goingOnTakesTheKeysFromTheForm()
    {
        StairsEditor editor;
        editor.click(editor.find<QAbstractSpinBox>("Column"));
        editor.press(Qt::Key_A, Qt::ControlModifier);
        editor.type("5");
        editor.press(Qt::Key_F5);
        QTRY_VERIFY(!editor.play().isPaused());
        editor.press(Qt::Key_Down);
        QTRY_COMPARE(editor.commands().size(), 1);
        QCOMPARE(editor.travel().arguments.at(1), Argument(Cell{5, 2}));
    }

    void aPickInPlayShowsTheFloorThatItPicksFrom()
    {
        StairsEditor editor;
        const Scene* running = editor.canvas().scene();
        editor.press(Qt::Key_F5);
        editor.push("Pick on the map");
        QVERIFY(editor.play().isPaused());
        QVERIFY(editor.canvas().scene() != running);
        QCOMPARE(editor.document().currentFloor().id, FloorId{1});
        editor.click(Cell{4, 3});
        QCOMPARE(editor.canvas().scene(), running);
        QCOMPARE(editor.travel().arguments.at(1), Argument(Cell{4, 3}));
    }

    void whyAnswersForARowOfWatchAndForADialogue()
    {
        StairsEditor editor;
        auto& watch = dynamic_cast<QTreeWidget&>(editor.panel("watch"));
        editor.click(watch, itemWithText(*watch.model(), "gold"));
        QVERIFY(editor.why().contains("gold is 0."));
        editor.document().select({editor.scenario().dialogues.atPosition(0).id});
        QVERIFY(editor.why().contains("Nothing starts it."));
        editor.trigger("play.stop");
        editor.document().edit("Add", [](Scenario& scenario) { scenario.dialogues.add({}); });
        editor.document().select({editor.scenario().dialogues.atPosition(1).id});
        QVERIFY(editor.why().contains("not part of this run"));
    }

    void aClickOnTheMapShowsTheTopOfTheInspector()
    {
        StairsEditor editor;
        editor.trigger("play.stop");
        editor.document().select({editor.triggerNamed("steps")});
        QScrollBar& bar =
            *dynamic_cast<QScrollArea&>(editor.panel("inspector")).verticalScrollBar();
        QTRY_VERIFY(bar.maximum() > 0);
        bar.setValue(bar.maximum());
        editor.panel("settings");
        editor.click(Cell{1, 1});
        QVERIFY(editor.workbench().panel("inspector")->isVisible());
        QCOMPARE(bar.value(), 0);
    }

    void theInspectorsLayerIsThatOfTheFloorInView()
    {
        StairsEditor editor;
        editor.trigger("play.stop");
        editor.document().setCurrentLayer({1});
        editor.document().select({FloorId{0}});
        const auto& name = editor.find<QLineEdit>("Layer name", &editor.panel("inspector"));
        QCOMPARE(name.text(), "other");
        editor.trigger("floor.next");
        QCOMPARE(name.text(), "events");
    }

    void anotherHeroTakesOverFromADeletedOne()
    {
        EditorFixture editor;
        editor.createNew(ownGameRuleset(), 16, 16);
        editor.chooseFromPalette("hero");
        editor.click(Cell{3, 3});
        editor.trigger("tool.select");
        editor.click(Cell{8, 8});
        editor.press(Qt::Key_Delete);
        editor.push("Delete Anyway");
        const Scenario& scenario = editor.scenario();
        QCOMPARE(scenario.objects.size(), 1);
        QCOMPARE(scenario.objects[scenario.definitions.hero.object.value()].cell(), (Cell{3, 3}));
    }

    void aSecondLevelStartsLikeTheFirst()
    {
        EditorFixture editor;
        editor.createNew(ownGameRuleset(), 16, 16);
        editor.onNextDialog([&](QWidget&) { editor.press(Qt::Key_Return); });
        editor.trigger("file.new");
        QVERIFY(editor.scenario().has(Feature::Hero));
        const auto& layers = editor.find<QListWidget>("Layers");
        QTRY_COMPARE(layers.verticalScrollBar()->maximum(), 0);
    }
};

SORTIE_SUITE(OwnGameDebuggingTest)
#include "own_game_debugging_test.moc"
