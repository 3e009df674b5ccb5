// Long triggers, the timeline and changes to the whole mission, by mouse and keys.

#include "editor/panels/schedule/schedule_view.h"
#include "editor/play/play_mode.h"
#include "tests/editor/panels/panel_fixture.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

using namespace sortie;
using namespace sortie::test;

class DesigningTest : public QObject {
    Q_OBJECT

    static TriggerId named(const PanelFixture& editor, const QByteArray& name)
    {
        return std::ranges::find(editor.scenario().triggers, Text{name}, &Trigger::name)->id;
    }

    static const EventTrigger& logic(const PanelFixture& editor, const QByteArray& name)
    {
        return *editor.scenario().triggers[named(editor, name)].as<EventTrigger>();
    }

private slots:
    void aThirdActionTurnsTheSlotsIntoAListAndTheMeterCounts()
    {
        PanelFixture editor;
        editor.openMission("");
        editor.trigger("trigger.new-event");
        editor.pick("Event 1", "Elapsed time");
        editor.pick("Action 1", "Begin production");
        editor.pick("Action 2", "Wait");
        editor.pick("Action 3", "Reveal the map");
        QCOMPARE(
            editor.summary(),
            "When 1:00 has passed, USSR begins production, wait 0:30 and reveal the whole map");
        QCOMPARE(editor.view("Actions").model()->rowCount(), 3);
        QTRY_COMPARE(editor.find<QLabel>("Triggers in use").text(), "Triggers 2/80");
        QCOMPARE(editor.find<QLabel>("Globals in use").text(), "Globals 1/30");
    }

    void theTimelineIsDraggedAndStretched()
    {
        PanelFixture editor;
        editor.openSample("old-bridge");
        auto& view = static_cast<ScheduleView&>(
            editor.find<QAbstractScrollArea>("Timeline", &editor.panel("schedule")));
        const QPoint first = view.boxOf({named(editor, "raids"), 1}).topLeft() + QPoint(5, 5);
        const QPoint second = view.boxOf({named(editor, "raids"), 3}).topLeft() + QPoint(5, 5);
        const QPoint minuteLater = first + QPoint((second.x() - first.x()) / 2, 0);
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, first);
        QTest::mouseMove(view.viewport(), minuteLater);
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, minuteLater);
        QCOMPARE(logic(editor, "raids").events[0].number(), 15);
        QCOMPARE(logic(editor, "raids").allActions()[1],
                 (Clause{EventAction::Delay, {Number{10}}}));

        QTest::keyClick(&view, Qt::Key_Escape);
        editor.click(editor.find<QLineEdit>("Shift or stretch"));
        editor.type("x2\n");
        QCOMPARE(logic(editor, "raids").events[0].number(), 30);
        QCOMPARE(logic(editor, "raids").allActions()[1].number(), 20);
        QCOMPARE(logic(editor, "raids").allActions()[3].number(), 40);
    }

    void housesAreSwappedTheMapIsMovedAndTypesAreReplacedInOneStepEach()
    {
        PanelFixture editor;
        const Scenario before = editor.openSample("old-bridge").scenario();
        editor.onNextDialog([&](QWidget&) { editor.press(Qt::Key_Return); });
        editor.trigger("scenario.swap-houses");
        QCOMPARE(editor.scenario().settings.player, HouseId{2});
        editor.onNextDialog([&](QWidget& dialog) {
            editor.fill(editor.find<QAbstractSpinBox>("Move east by", &dialog), "7");
            editor.press(Qt::Key_Return);
        });
        editor.trigger("map.move");
        QCOMPARE(editor.scenario().waypoints[homeWaypoint].cell,
                 before.waypoints[homeWaypoint].cell.moved(7, 0));
        editor.trigger("edit.replace");
        editor.pick("What to find", "Type");
        editor.pick("Find", "Medium Tank");
        editor.pick("Replace with", "Light Tank");
        editor.push("Replace All");
        QCOMPARE(editor.scenario().objects.atPosition(0).type.key, "1TNK");
        QCOMPARE(editor.document().undoStack()->count(), 3);
        editor.document().undoStack()->setIndex(0);
        QCOMPARE(editor.scenario(), before);
    }

    void aStampBringsItsObjectsAndTriggersToAnotherMap()
    {
        PanelFixture editor;
        editor.openSample("old-bridge");
        editor.trigger("tool.area");
        editor.drag({69, 71}, {73, 74});
        editor.onNextDialog([&](QWidget&) { editor.type("village\n"); });
        editor.trigger("stamp.save");
        editor.openMission("");
        editor.onNextDialog([&](QWidget&) { editor.press(Qt::Key_Return); });
        editor.trigger("stamp.paste");
        editor.click(Cell{50, 50});
        QCOMPARE(editor.scenario().objects.atPosition(0).type.key, "V01");
        QVERIFY(refersTo(editor.scenario().objects.atPosition(0).trigger, named(editor, "church")));
    }

    void placementSetsOrderAndHealth()
    {
        PanelFixture editor;
        editor.openMission("");
        editor.chooseFromPalette("2TNK");
        for (const auto& [list, choice] :
             {std::pair("Order", "Hunt"), {"Health", "50%"}, {"Facing", "East"}}) {
            editor.find<QToolButton>("New objects").menu()->popup({});
            editor.chooseFromMenu({list, choice});
        }
        editor.click(Cell{50, 50});
        const PlacedObject& tank = editor.scenario().objects.atPosition(0);
        QVERIFY(tank.order == Order::Hunt && tank.health == 128 && tank.facing.value == 64);
    }

    void theLogicLayoutShowsTheTableBesideTheGraph()
    {
        PanelFixture editor;
        editor.openSample("old-bridge");
        const QWidget& table = editor.panel("triggers");
        const int usual = table.height();
        editor.trigger("window.logic");
        const QWidget& graph = *editor.workbench().panel("graph");
        QTRY_VERIFY(table.isVisible() && graph.isVisible()
                    && table.height() > editor.window().height() / 2);
        editor.trigger("window.logic");
        QTRY_COMPARE(table.height(), usual);
    }

    void aRunOutlastsAVisitToAnotherTab()
    {
        PanelFixture editor;
        editor.openMission("");
        editor.openSample("old-bridge");
        editor.trigger("play.start");
        editor.play().seek(200);
        editor.trigger("window.next");
        QVERIFY(!editor.play().isPlaying());
        editor.trigger("window.next");
        QTRY_VERIFY(editor.play().isPlaying());
        QCOMPARE(editor.play().session().frame(), 200);
    }
};

SORTIE_SUITE(DesigningTest)
#include "designing_test.moc"
