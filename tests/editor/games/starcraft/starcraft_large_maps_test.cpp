// Colours, counters, Replace, like triggers and the folding log.
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/text/trigger_text.h"
#include "core/rules/scan/counters.h"
#include "core/triggers/variable_values.h"
#include "editor/play/play_mode.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/starcraft/maps.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTableView>
#include <QTreeView>

using namespace sortie;
using test::EditorFixture;
using test::scenarioOfText;
using test::triggerOf;

class StarCraftLargeMapsTest : public QObject {
    Q_OBJECT

    static QWidget& chooseFirst(EditorFixture& editor, const QString& list)
    {
        editor.document().reveal(TriggerId{0});
        QWidget& form = editor.panel("inspector");
        auto& clauses = editor.find<QListWidget>(list, &form);
        editor.click(clauses, clauses.model()->index(0, 0));
        return form;
    }

    static QStringList columnOf(const QAbstractItemView& view, int column,
                                const QModelIndex& parent = {})
    {
        QStringList texts;
        for (int row = 0; row < view.model()->rowCount(parent); ++row)
            texts << view.model()->index(row, column, parent).data().toString();
        return texts;
    }

    static QStringList logAt(EditorFixture& editor, int frame)
    {
        editor.trigger("play.start");
        editor.play().seek(frame);
        return columnOf(editor.find<QTableView>("Event log", &editor.panel("log")), 1);
    }

    static int greenPixelsIn(const QImage& picture)
    {
        int count = 0;
        for (int y = 0; y < 60; ++y) {
            for (int x = 0; x < 200; ++x)
                count +=
                    qGreen(picture.pixel(x, y)) > 200 && qRed(picture.pixel(x, y)) < 40 ? 1 : 0;
        }
        return count;
    }

private slots:
    void aPickedColourShowsAtOnceAndInPlay()
    {
        EditorFixture editor;
        editor.open(scenarioOfText(triggerOf(
            R"("Player 1")", "Always();", R"(Display Text Message(Always Display, "To ARMS");)")));
        QWidget& form = chooseFirst(editor, "Actions");
        auto& text = editor.find<QPlainTextEdit>("Text", &form);
        text.setFocus();
        QVERIFY(text.find("ARMS"));
        editor.push("Text colour", &form);
        editor.type("Green\n");
        QCOMPARE(text.toPlainText(), "To <07>ARMS<02>");
        QVERIFY(triggerText(editor.scenario()).contains(R"("To \x007ARMS\x002")"));
        QVERIFY(editor.find<QLabel>("Preview", &form).text().contains("#10fc18\">ARMS"));

        const int height = text.height();
        editor.type("\n1\n2\n3\n4\n5\n6");
        QTRY_VERIFY(text.height() > height);

        editor.trigger("play.start");
        editor.play().seek(1);
        QCOMPARE(greenPixelsIn(editor.picture()), 0);
        editor.play().seek(4);
        QVERIFY(greenPixelsIn(editor.picture()) > 20);
    }

    void theTextPanelPicksColoursAndReplaces()
    {
        EditorFixture editor;
        const QByteArray one = triggerOf(R"("Player 1")", "Always();",
                                         R"(Display Text Message(Always Display, "Kent, kent");)");
        editor.open(scenarioOfText(one + one));
        const Scenario before = editor.scenario();
        QWidget& panel = editor.panel("trigger-text");
        auto& text = editor.find<QPlainTextEdit>("Trigger text", &panel);
        text.setFocus();
        QVERIFY(text.find("Kent"));
        editor.press(Qt::Key_H, Qt::ControlModifier);
        editor.fill(editor.find<QLineEdit>("Replace with", &panel), "Kent Vale");
        editor.push("Replace this one and find the next", &panel);
        QCOMPARE(triggerText(editor.scenario()).count("Vale"), 1);
        editor.push("Replace All", &panel);
        QCOMPARE(triggerText(editor.scenario()).count("Vale"), 5);
        editor.document().undoStack()->undo();
        editor.document().undoStack()->undo();
        QVERIFY(editor.scenario() == before);

        text.setFocus();
        text.moveCursor(QTextCursor::Start);
        QVERIFY(text.find("Kent"));
        editor.push("Text colour", &panel);
        editor.type("Turquoise\n");
        QVERIFY(editor.find<QLabel>("Preview", &panel).text().contains("#00e4fc\">Kent"));
        QTRY_VERIFY(triggerText(editor.scenario()).contains(R"("\x01fKent, kent")"));
    }

    void aCounterIsNamedListedAndDirected()
    {
        EditorFixture editor;
        editor.open(scenarioOfText(
            triggerOf(R"("Player 1")", R"(Deaths("Current Player", "Terran Ghost", At least, 3);)",
                      R"(Set Switch("Rich", set);)")));
        QWidget& form = chooseFirst(editor, "Conditions");
        editor.fill(editor.find<QLineEdit>("Counter’s name", &form), "Gold");
        QCOMPARE(editor.find<QListWidget>("Conditions", &form).item(0)->text(),
                 "1.  Current Player’s Gold is at least 3");
        QVERIFY(editor.find<QPlainTextEdit>("Trigger text", &editor.panel("trigger-text"))
                    .toPlainText()
                    .contains(R"(Counter("Current Player", "Gold", At least, 3);)"));
        const auto& names = editor.find<QTreeView>("Names", &editor.panel("names"));
        QCOMPARE(columnOf(names, 0, names.model()->index(0, 0)), QStringList{"Gold"});
        QCOMPARE(columnOf(names, 2, names.model()->index(0, 0)), QStringList{"trigger 1"});

        editor.trigger("play.start");
        editor.play().seek(4);
        editor.onNextDialog([&](QWidget& dialog) {
            editor.fill(editor.find<QSpinBox>("Value", &dialog), "7");
            editor.press(Qt::Key_Return);
        });
        auto& director = editor.find<QMenu>("play.director");
        director.popup(editor.window().geometry().center());
        editor.chooseFromMenu({"Set a Counter…"});
        editor.play().seek(40);
        QCOMPARE(valueOf(editor.play().session().state(), variableOf({1, HouseId{0}})), 7);
        QCOMPARE(editor.play().session().mission().value({0}), 1);
        QCOMPARE(columnOf(names, 3, names.model()->index(0, 0)), QStringList{"P1: 7"});
    }

    void theLogFoldsWhatEverySweepRepeats()
    {
        EditorFixture editor;
        editor.open(scenarioOfText(
            triggerOf(R"("Player 1", "Player 2")", "Always();",
                      R"(Set Resources("Player 1", Add, 1, ore); Preserve Trigger();)")
            + triggerOf(R"("Player 1")", "Elapsed Time(At least, 5);", "")));
        QCOMPARE(logAt(editor, 200),
                 (QStringList{"trigger 1 runs for P1 and P2. (7 times, until 0:11)",
                              "Player 1 has 1 ore. (14 changes, to 14 at 0:11)",
                              "trigger 2 runs for Player 1."}));
    }

    void aMapOfAThousandTriggersCanBeRead()
    {
        REQUIRE_SHARED_FILES();
        EditorFixture editor;
        editor.open(test::sharedPath("corpus/starcraft/maps/ck-crusader-kings.scx"));
        const QStringList rows =
            columnOf(editor.find<QTreeView>("Triggers", &editor.panel("triggers")), 1);
        QCOMPARE(rows.size(), 1160);
        // About what a row has room for.
        int readAlike = 0;
        for (qsizetype row = 1; row < rows.size(); ++row)
            readAlike += rows[row].left(60) == rows[row - 1].left(60) ? 1 : 0;
        qInfo("Rows that begin like the one above: %d", readAlike);
        QVERIFY(readAlike < rows.size() / 10);

        const qsizetype lines = logAt(editor, 400).size();
        qInfo("Lines of the log: %lld, for %zu events", lines,
              editor.play().history()->trace().size());
        QVERIFY(lines < 200);
    }
};

SORTIE_SUITE(StarCraftLargeMapsTest)
#include "starcraft_large_maps_test.moc"
