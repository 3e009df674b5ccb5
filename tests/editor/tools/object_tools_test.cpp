#include "core/edit/shapes.h"
#include "core/rules/vocabulary/event_words.h"
#include "editor/app/shell/shell.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QSpinBox>
#include <QToolTip>

using namespace sortie;
using namespace sortie::test;

class ObjectToolsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorFixture> m_editor;

    [[nodiscard]] const Scenario& scenario() const { return m_editor->scenario(); }
    [[nodiscard]] const PlacedObject& object(int position) const
    {
        return scenario().objects.atPosition(position);
    }
    [[nodiscard]] size_t selectedObjects() const
    {
        return m_editor->document().selected<ObjectId>().size();
    }
    [[nodiscard]] int steps() const { return m_editor->document().undoStack()->index(); }

    [[nodiscard]] Cells taggedBy(int position) const
    {
        Cells cells = scenario().triggers.atPosition(position).as<EventTrigger>()->cells;
        std::sort(cells.begin(), cells.end());
        return cells;
    }

    void place(const QString& key, Cell cell, const QString& house = "Greece")
    {
        m_editor->chooseFromPalette(key);
        m_editor->choose(m_editor->find<QComboBox>("Owner of new objects"), house);
        m_editor->click(cell);
    }

    /// Adds a trigger that brings a team, and takes it into the painter.
    void paintWith(const QByteArray& name, EventCondition event = EventCondition::EnteredBy)
    {
        m_editor->document().edit("Add", [&](Scenario& edited) {
            EventTrigger body;
            body.events[0] = {event, {HouseId{1}}};
            body.actions[0] = {EventAction::Reinforce, {edited.teams.add({.name = {name + "T"}})}};
            edited.triggers.add({.name = {name}, .body = body});
        });
        m_editor->trigger("tool.tag");
        m_editor->choose(m_editor->find<QComboBox>("Trigger to paint"), name);
    }

    /// The canvas's pixels on a cell.
    [[nodiscard]] QImage lookOf(Cell cell) const
    {
        return m_editor->picture().copy(m_editor->canvas().viewport().toView(cell).toRect());
    }

private slots:
    void initTestCase() { m_editor = std::make_unique<EditorFixture>(); }
    void cleanupTestCase() { m_editor.reset(); }
    void init() { m_editor->open(blankScenario(redAlertRuleset(), 30, 30)); } // From 49 to 78.

    void cleanup()
    {
        for (Document* document : m_editor->workbench().documents())
            m_editor->shell().discardDocument(document);
    }

    void fiveSoldiersShareACell()
    {
        m_editor->chooseFromPalette("E1");
        for (int spot = 0; spot < 6; ++spot)
            m_editor->click(pointOf({55, 55}, static_cast<Spot>(spot % 5)));
        QCOMPARE(scenario().objects.size(), 5);
        QCOMPARE(object(4).position, pointOf({55, 55}, Spot::SouthEast));
    }

    void thePreviewTurnsRedWhereTheGameWouldObject()
    {
        const auto isRedAt = [&](Cell cell) {
            m_editor->hover(cell);
            const QColor corner = lookOf(cell).pixelColor(0, 0);
            return corner.red() > 2 * corner.green();
        };
        place("FACT", {56, 56});
        QCOMPARE(object(0).cell(), (Cell{55, 55}));
        QVERIFY(!isRedAt({56, 56})); // Not for what has just been placed.
        m_editor->chooseFromPalette("W1");
        m_editor->click(Cell{70, 70});
        m_editor->chooseFromPalette("2TNK");
        QVERIFY(isRedAt({57, 57}) && isRedAt({70, 70}) && !isRedAt({58, 57}));
        m_editor->click(Cell{57, 57});
        QCOMPARE(scenario().objects.size(), 1);
        m_editor->click(Cell{57, 57}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(scenario().objects.size(), 2);
    }

    void objectsAreSelectedByBandKindAndHouse()
    {
        place("2TNK", {52, 52});
        place("JEEP", {55, 52});
        place("E1", {58, 52});
        place("3TNK", {52, 58}, "USSR");
        m_editor->trigger("tool.select");
        m_editor->drag({50, 50}, {56, 54});
        QCOMPARE(selectedObjects(), 2U);
        m_editor->click(Cell{52, 58}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(selectedObjects(), 3U);
        m_editor->click(Cell{52, 52});
        m_editor->trigger("select.same-house");
        QCOMPARE(m_editor->document().selection(),
                 (Selection{object(0).id, object(1).id, object(2).id}));
        m_editor->click(Cell{52, 52});
        m_editor->trigger("select.same-kind");
        QCOMPARE(m_editor->document().selection(),
                 (Selection{object(0).id, object(1).id, object(3).id}));
    }

    void theSelectionIsDraggedNudgedTurnedDuplicatedAndDeleted()
    {
        place("2TNK", {52, 52});
        m_editor->trigger("tool.select");
        m_editor->drag({52, 52}, {60, 56});
        QCOMPARE(steps(), 2);
        m_editor->press(Qt::Key_Down);
        m_editor->press(Qt::Key_Z);
        QCOMPARE(object(0).cell(), (Cell{60, 57}));
        QCOMPARE(object(0).facing, Facing{32});

        m_editor->trigger("edit.duplicate");
        m_editor->drag({60, 57}, {60, 70}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(object(1).cell(), (Cell{61, 57}));
        QCOMPARE(object(2).cell(), (Cell{60, 70}));
        m_editor->press(Qt::Key_Delete);
        QCOMPARE(scenario().objects.size(), 2);
        QCOMPARE(steps(), 7);
    }

    void waypointsTakeTheNextNumberOrTheOneTyped()
    {
        m_editor->trigger("tool.waypoint");
        m_editor->click(Cell{52, 52});
        m_editor->click(Cell{54, 52});
        m_editor->drag({52, 52}, {52, 60});
        m_editor->fill(m_editor->find<QSpinBox>("Waypoint number"), "98");
        m_editor->click(Cell{70, 70});
        m_editor->click(Cell{54, 52}, Qt::RightButton);
        QCOMPARE(scenario().waypoints.size(), 2);
        QCOMPARE(scenario().waypoints[WaypointId{0}].cell, (Cell{52, 60}));
        QCOMPARE(scenario().waypoints[homeWaypoint].cell, (Cell{70, 70}));
    }

    void theBasePlanKeepsItsOrder()
    {
        place("FACT", {56, 56}, "USSR");
        m_editor->trigger("tool.base");
        m_editor->click(Cell{56, 56});
        m_editor->chooseFromPalette("SILO");
        m_editor->click(Cell{70, 70});
        m_editor->fill(m_editor->find<QSpinBox>("Place in the build order"), "1");
        m_editor->drag({70, 70}, {72, 70});
        QCOMPARE(scenario().base,
                 (BasePlan{HouseId{2}, {{{"SILO"}, {72, 70}}, {{"FACT"}, {55, 55}}}}));
        m_editor->click(Cell{72, 70}, Qt::RightButton);
        QCOMPARE(scenario().base.buildings.size(), 1U);
    }

    void thePainterPaintsFillsErasesAndAttaches()
    {
        place("2TNK", {70, 70});
        paintWith("ring");
        m_editor->drag({52, 52}, {56, 56}, Qt::LeftButton, Qt::ShiftModifier);
        m_editor->drag({53, 53}, {55, 55}, Qt::RightButton, Qt::ShiftModifier);
        QCOMPARE(taggedBy(0), outlineOf({52, 52, 5, 5}));

        paintWith("core");
        m_editor->click(Cell{54, 54}, Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(taggedBy(1), cellsIn({53, 53, 3, 3}));
        const int before = steps();
        m_editor->drag({52, 52}, {56, 52});
        QCOMPARE(taggedBy(0).size(), 11U);
        QCOMPARE(steps(), before + 1);

        const TriggerId core = scenario().triggers.atPosition(1).id;
        m_editor->click(Cell{70, 70});
        QVERIFY(refersTo(object(0).trigger, core));
        m_editor->trigger("tool.select");
        m_editor->click(Cell{75, 75});
        m_editor->click(Cell{54, 54});
        QCOMPARE(m_editor->document().selected<TriggerId>(), std::vector{core});

        QHelpEvent rest(QEvent::ToolTip,
                        m_editor->canvas().viewport().toView(centreOf({70, 70})).toPoint(), {});
        QCoreApplication::sendEvent(&m_editor->canvas(), &rest);
        const QString tip = QToolTip::text();
        QVERIFY2(tip.contains("Greece") && tip.contains("core:"), qPrintable(tip));
        QToolTip::hideText();
    }

    void aSelectedTriggerLightsUpItsLineOrZone_data()
    {
        QTest::addColumn<int>("event");
        QTest::addColumn<bool>("row");
        QTest::addColumn<bool>("column");
        QTest::newRow("cell") << static_cast<int>(EventCondition::EnteredBy) << false << false;
        QTest::newRow("row") << static_cast<int>(EventCondition::CrossesRow) << true << false;
        QTest::newRow("column") << static_cast<int>(EventCondition::CrossesColumn) << false << true;
        QTest::newRow("zone") << static_cast<int>(EventCondition::ZoneEntry) << true << true;
    }

    void aSelectedTriggerLightsUpItsLineOrZone()
    {
        QFETCH(int, event);
        const QImage inRow = lookOf({75, 55});
        const QImage inColumn = lookOf({55, 75});
        paintWith("line", static_cast<EventCondition>(event));
        m_editor->click(Cell{55, 55});
        QTEST(lookOf({75, 55}) != inRow, "row");
        QTEST(lookOf({55, 75}) != inColumn, "column");
    }

    void anAreaMovesToAnotherMapWithItsObjectsAndTriggers()
    {
        place("2TNK", {53, 53});
        m_editor->chooseFromPalette("W1");
        m_editor->click(Cell{52, 52});
        paintWith("trap");
        m_editor->click(Cell{54, 54});
        m_editor->click(Cell{53, 53});
        m_editor->trigger("tool.area");
        m_editor->drag({52, 52}, {54, 54});
        m_editor->trigger("edit.cut");
        QVERIFY(scenario().objects.isEmpty() && taggedBy(0).empty());

        m_editor->open(blankScenario(redAlertRuleset(), 30, 30));
        m_editor->trigger("edit.paste");
        m_editor->click(Cell{70, 70});
        QCOMPARE(scenario().firstFloor().layers[terrainLayer].tiles.at({69, 69}).set, 1);
        QCOMPARE(object(0).cell(), (Cell{70, 70}));
        QCOMPARE(scenario().triggers.size(), 1);
        QVERIFY(refersTo(object(0).trigger, scenario().triggers.atPosition(0).id));
        QCOMPARE(taggedBy(0), (Cells{{71, 71}}));
        QCOMPARE(scenario().teams.size(), 1);
        QCOMPARE(steps(), 1);
    }

    void eachOverlayShowsAndHidesAgain()
    {
        m_editor->openSample("crossroads");
        const QImage plain = m_editor->picture();
        for (const char* id : {"view.grid", "view.passability", "view.zones", "view.range",
                               "view.power", "view.waypoints", "view.tags"}) {
            m_editor->trigger(id);
            QVERIFY2(m_editor->picture() != plain, id);
            m_editor->trigger(id);
            QVERIFY2(m_editor->picture() == plain, id);
        }
    }
};

SORTIE_SUITE(ObjectToolsTest)
#include "object_tools_test.moc"
