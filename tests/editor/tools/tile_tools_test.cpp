#include "editor/app/shell/shell.h"
#include "editor/tools/tool_settings.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMainWindow>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

#include <set>

using namespace sortie;
using namespace sortie::test;

class TileToolsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<EditorFixture> m_editor;

    [[nodiscard]] const TileGrid& tiles(LayerId layer = terrainLayer) const
    {
        return m_editor->document().currentFloor().layers[layer].tiles;
    }

    [[nodiscard]] Cells filled(LayerId layer = terrainLayer) const
    {
        Cells cells = cellsIn(tiles(layer).rect());
        std::erase_if(cells, [&](Cell cell) { return tiles(layer).at(cell).isEmpty(); });
        return cells;
    }

    [[nodiscard]] int steps() const { return m_editor->document().undoStack()->index(); }

    void fillRectangle(const QString& key, Cell from, Cell to, Qt::KeyboardModifiers keys = {})
    {
        m_editor->chooseFromPalette(key);
        m_editor->trigger("tool.rectangle");
        m_editor->drag(from, to, Qt::LeftButton, keys);
    }

private slots:
    void initTestCase() { m_editor = std::make_unique<EditorFixture>(); }
    void cleanupTestCase() { m_editor.reset(); }
    void cleanup() { m_editor->shell().discardDocument(&m_editor->document()); }

    void init()
    {
        m_editor->open(blankScenario(redAlertRuleset(), 30, 30)); // From 49 to 78.
        m_editor->trigger("tool.select");
    }

    void searchingForOreFindsOreBeforeShores()
    {
        QWidget& palette = m_editor->panel("palette");
        m_editor->fill(m_editor->find<QLineEdit>("Search the palette", &palette), "ore");
        const QAbstractItemModel& pieces = *m_editor->find<QListView>("Pieces", &palette).model();
        QVERIFY(pieces.index(0, 0).data().toString().startsWith("Ore"));
    }

    void aStrokeIsOneStep()
    {
        m_editor->chooseFromPalette("W1");
        m_editor->press(Qt::Key_BracketRight);
        m_editor->press(Qt::Key_BracketRight);
        QCOMPARE(m_editor->find<QSpinBox>("Brush size").value(), 3);
        m_editor->drag({55, 55}, {70, 55});
        QCOMPARE(filled(), cellsIn({54, 54, 18, 3}));
        QCOMPARE(steps(), 1);
        m_editor->trigger("edit.undo");
        QVERIFY(filled().empty());
        m_editor->trigger("edit.redo");
        QCOMPARE(filled().size(), 54U);
    }

    void theScreenFollowsAStrokeBeforeItEnds()
    {
        Canvas& canvas = m_editor->canvas();
        QWidget& window = m_editor->window();
        const auto onScreen = [&] {
            return window.screen()
                ->grabWindow(window.winId())
                .copy({canvas.mapTo(&window, QPoint()), canvas.size()})
                .toImage();
        };
        m_editor->trigger("view.zones"); // It changes far from the brush.
        m_editor->chooseFromPalette("W1");
        canvas.fit(m_editor->document().currentFloor().bounds);
        const auto at = [&](Cell cell) {
            return canvas.viewport().toView(centreOf(cell)).toPoint();
        };
        QTest::mousePress(&canvas, Qt::LeftButton, {}, at({60, 49}));
        const QImage before = m_editor->picture();
        QTRY_COMPARE(onScreen(), before);

        QTest::mouseMove(&canvas, at({60, 78}));
        const QImage after = m_editor->picture();
        QVERIFY(after.pixel(at({75, 60})) != before.pixel(at({75, 60})));
        QTRY_COMPARE(onScreen(), after);
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, at({60, 78}));
        m_editor->trigger("view.zones");
    }

    void escapeTakesAStrokeBack()
    {
        m_editor->chooseFromPalette("W1");
        QTest::mousePress(&m_editor->canvas(), Qt::LeftButton);
        QCOMPARE(filled().size(), 1U);
        m_editor->press(Qt::Key_Escape);
        QTest::mouseRelease(&m_editor->canvas(), Qt::LeftButton);
        QVERIFY(filled().empty());
        QCOMPARE(m_editor->document().undoStack()->count(), 0);
    }

    void shiftClickDrawsOnFromTheLastCell()
    {
        m_editor->chooseFromPalette("W1");
        m_editor->click(Cell{55, 55});
        m_editor->click(Cell{55, 60}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(filled(), cellsIn({55, 55, 1, 6}));
    }

    void aSlantingWallHasNoGap()
    {
        m_editor->chooseFromPalette("BRIK");
        m_editor->trigger("tool.line");
        m_editor->drag({55, 55}, {60, 58});
        const auto isWall = [&](Cell cell) { return !tiles(overlayLayer).at(cell).isEmpty(); };
        QCOMPARE(floodFrom({55, 55}, tiles().rect(), isWall).size(), 9U);
        QCOMPARE(filled(overlayLayer).size(), 9U);
        QVERIFY(isWall({60, 58}));
    }

    void fillStaysInsideAnOutline()
    {
        fillRectangle("SBAG", {55, 55}, {60, 59}, Qt::ShiftModifier);
        QCOMPARE(filled(overlayLayer), outlineOf({55, 55, 6, 5}));
        m_editor->chooseFromPalette("W1");
        m_editor->trigger("tool.fill");
        m_editor->click(Cell{57, 57});
        QCOMPARE(filled(), cellsIn({56, 56, 4, 3}));
        QCOMPARE(steps(), 2);
    }

    void aFilledSeaReachesTheCellsWhereShipsEnter()
    {
        m_editor->chooseFromPalette("W1");
        m_editor->trigger("tool.fill");
        m_editor->click(Cell{57, 57});
        QCOMPARE(filled().size(), 30U * 30 + 4 * 30);
        QVERIFY(!tiles().at({48, 60}).isEmpty() && tiles().at({47, 60}).isEmpty());
    }

    void variantsAreRandomUntilSwitchedOff()
    {
        const auto looks = [&] {
            std::set<int> seen;
            for (const Cell cell : filled(overlayLayer))
                seen.insert(tiles(overlayLayer).at(cell).set);
            return seen.size();
        };
        fillRectangle("GOLD01", {52, 52}, {66, 66});
        QCOMPARE(looks(), 4U);
        m_editor->click(m_editor->find<QCheckBox>("Random variants"));
        m_editor->drag({52, 52}, {66, 66});
        QCOMPARE(looks(), 1U);
        m_editor->click(m_editor->find<QCheckBox>("Random variants"));
    }

    void aTemplateIsLaidWholeAndKeepsItsHoles()
    {
        m_editor->chooseFromPalette("D10"); // CG../DDDD
        m_editor->click(Cell{60, 60});
        QCOMPARE(filled(), (Cells{{58, 59}, {59, 59}, {58, 60}, {59, 60}, {60, 60}, {61, 60}}));
        QCOMPARE(tiles().at({61, 60}), (Tile{182, 7}));

        m_editor->chooseFromPalette("W1");
        m_editor->trigger("tool.picker");
        m_editor->click(Cell{61, 60});
        QCOMPARE(m_editor->find<QListView>("Pieces").currentIndex().data(Qt::UserRole), "D10");
        m_editor->click(Cell{70, 70});
        QCOMPARE(tiles().cropped({68, 69, 4, 2}), tiles().cropped({58, 59, 4, 2}));
    }

    void aRightDragCapturesBothLayers()
    {
        fillRectangle("W1", {55, 55}, {57, 55});
        fillRectangle("BRIK", {55, 57}, {57, 57});
        m_editor->trigger("tool.brush");
        m_editor->drag({55, 55}, {57, 57}, Qt::RightButton);
        m_editor->click(Cell{70, 70});
        for (const LayerId layer : {terrainLayer, overlayLayer})
            QCOMPARE(tiles(layer).cropped({69, 69, 3, 3}), tiles(layer).cropped({55, 55, 3, 3}));
    }

    void theEraserTakesOnlyWhatIsTicked()
    {
        fillRectangle("D44", {55, 55}, {58, 58});
        fillRectangle("BRIK", {55, 55}, {58, 58});
        m_editor->trigger("tool.eraser");
        m_editor->drag({55, 55}, {58, 56}, Qt::RightButton);
        m_editor->click(m_editor->find<QCheckBox>("Erase terrain"));
        m_editor->drag({55, 57}, {58, 57});
        QCOMPARE(filled(), cellsIn({55, 57, 4, 2}));
        QCOMPARE(filled(overlayLayer), cellsIn({55, 58, 4, 1}));
    }

    void boundsMoveByTheirEdgesAndKeepTheGamesRing()
    {
        m_editor->trigger("tool.bounds");
        m_editor->drag({78, 60}, {70, 60});
        QCOMPARE(m_editor->document().currentFloor().bounds, (CellRect{49, 49, 22, 30}));
        m_editor->drag({10, 10}, {0, 0}, Qt::RightButton);
        QCOMPARE(m_editor->document().currentFloor().bounds, (CellRect{1, 1, 10, 10}));
        QCOMPARE(steps(), 2);
    }

    void aNewTheaterSaysWhatItLacks()
    {
        fillRectangle("W1", {55, 55}, {56, 56});
        m_editor->onNextDialog([&](QWidget& dialog) {
            m_editor->choose(*dialog.findChild<QComboBox*>(), "Interior");
            m_editor->press(Qt::Key_Return);
        });
        m_editor->trigger("map.theater");
        QVERIFY2(m_editor->notices().contains("Cells: 4"), qPrintable(m_editor->notices()));
        QCOMPARE(filled().size(), 4U);
        m_editor->click(m_editor->find<QPushButton>("Remove Them"));
        QVERIFY(filled().empty());
    }

    void thePaletteSearchesEveryShelf()
    {
        const auto& list = m_editor->find<QListView>("Pieces");
        const QAbstractItemModelTester tester(list.model());
        m_editor->trigger("panel.palette");
        m_editor->type("tank medium");
        QCOMPARE(list.model()->rowCount(), 1);
        QVERIFY(!list.model()->index(0, 0).data(Qt::DecorationRole).value<QPixmap>().isNull());
        m_editor->press(Qt::Key_Return);
        QCOMPARE(m_editor->canvas().tool()->hints().left, "Place Medium tank");

        m_editor->click(m_editor->find<QAbstractButton>("Overlay", &m_editor->panel("palette")));
        m_editor->choose(m_editor->find<QComboBox>("Category"), "Walls");
        QCOMPARE(list.model()->rowCount(), 6);
    }

    void everyToolSaysWhatEachButtonDoes()
    {
        for (const auto& [spec, action] : m_editor->shell().actions().entries()) {
            if (!spec.id.startsWith("tool.") || !action->isEnabled())
                continue;
            m_editor->trigger(spec.id);
            m_editor->hover({60, 60});
            const QStringList hints =
                m_editor->find<QWidget>("Mouse hints").accessibleDescription().split('\n');
            QVERIFY2(action->isChecked() && !hints[0].isEmpty() && !hints[1].isEmpty(), spec.id);
        }
    }

    void aClickOnTheMinimapMovesTheView()
    {
        m_editor->canvas().setView({{50, 50}, 48});
        m_editor->click(m_editor->panel("minimap"));
        QVERIFY((m_editor->canvas().view().centre - QPointF(64, 64)).manhattanLength() < 1);
    }
};

SORTIE_SUITE(TileToolsTest)
#include "tile_tools_test.moc"
