#include "core/games/red_alert/joins/joins.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMouseEvent>
#include <QtMath>

using namespace sortie;
using namespace sortie::test;

class TerrainToolsTest : public QObject {
    Q_OBJECT

    static const TileGrid& terrainOf(const EditorFixture& editor)
    {
        return editor.scenario().firstFloor().layers[terrainLayer].tiles;
    }

    static Cell middleOf(const EditorFixture& editor)
    {
        const CellRect bounds = editor.scenario().firstFloor().bounds;
        return {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    }

    /// Presses and goes round a circle. Answers where the button is still held.
    static QPoint circle(EditorFixture& editor, Cell middle, int radius)
    {
        Canvas& canvas = editor.canvas();
        canvas.fit(rectOf(middle).grown(radius + 3));
        QPoint position;
        for (int degrees = 0; degrees <= 360; degrees += 6) {
            const double angle = qDegreesToRadians(double(degrees));
            position =
                canvas.viewport()
                    .toView(inCells(centreOf(middle)) + QPointF(qCos(angle), qSin(angle)) * radius)
                    .toPoint();
            QMouseEvent move(QEvent::MouseMove, position, position, Qt::NoButton, Qt::LeftButton,
                             {});
            if (degrees == 0)
                QTest::mousePress(&canvas, Qt::LeftButton, {}, position);
            else
                QApplication::sendEvent(&canvas, &move);
        }
        return position;
    }

private slots:
    void aDrawnRingBecomesALakeInOneUndoStep()
    {
        EditorFixture editor;
        Document& document = editor.createNew(redAlertRuleset());
        const Scenario before = editor.scenario();
        const Cell middle = middleOf(editor);
        const auto isLake = [&] {
            return document.rules().landOf(terrainOf(editor).at(middle), 0) == Land::Water;
        };
        editor.trigger("tool.terrain-line");

        circle(editor, middle, 10);
        QTRY_VERIFY(isLake());
        editor.canvas().setFocus();
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton);
        QVERIFY(editor.scenario() == before);
        QCOMPARE(document.undoStack()->count(), 0);

        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton, {}, circle(editor, middle, 10));
        QVERIFY(isLake());
        QCOMPARE(document.undoStack()->count(), 1);
    }

    void aClickLaysNothingAndSaysWhy()
    {
        EditorFixture editor;
        Document& document = editor.createNew(redAlertRuleset());
        editor.trigger("tool.terrain-line");
        editor.click(middleOf(editor));
        QCOMPARE(document.undoStack()->count(), 0);
        QVERIFY(editor.notices().contains("cells long"));
    }

    void thePaletteOffersWhatJoinsTheCliffUnderTheMouse()
    {
        EditorFixture editor;
        const Rules& rules = editor.createNew(redAlertRuleset()).rules();
        const Cell middle = middleOf(editor);
        editor.trigger("tool.terrain-line");
        editor.choose(editor.find<QComboBox>("Kind of terrain"), "Cliff");
        editor.drag(middle.moved(-10, 0), middle.moved(10, 0), Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(pieceAt(rules, terrainOf(editor), middle).value().set->category, "Cliff");

        const QAbstractItemModel& pieces = *editor.find<QAbstractItemView>("Pieces").model();
        const int all = pieces.rowCount();
        editor.trigger("palette.fitting");
        editor.hover(middle);
        QSet<QString> fitting;
        for (const PlacedPiece& piece : piecesThatFit(rules, 0, terrainOf(editor), middle))
            fitting.insert(piece.set->key);
        const auto offered = [&] {
            QSet<QString> keys;
            for (int row = 0; row < pieces.rowCount(); ++row)
                keys.insert(pieces.index(row, 0).data(Qt::UserRole).toString());
            return keys;
        };
        QTRY_COMPARE(offered(), fitting);

        editor.trigger("palette.fitting");
        QCOMPARE(pieces.rowCount(), all);
    }
};

SORTIE_SUITE(TerrainToolsTest)
#include "terrain_tools_test.moc"
