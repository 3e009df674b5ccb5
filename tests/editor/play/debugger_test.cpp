#include "editor/app/shell/shell.h"
#include "editor/play/live_states.h"
#include "tests/core/play/plays.h"
#include "tests/editor/play/play_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace sortie;
using namespace sortie::test;

namespace {

/// The planted mistake: `goal` waits for global 5, which only `road` sets, for the wrong house.
Scenario missionWithAMistake()
{
    return scenarioOf(R"([TeamTypes]
armr=1,0,7,0,0,0,-1,1,2TNK:1,2,3:1,5:10
[Trigs]
goal=0,1,0,0,27,-1,5,0,-1,0,1,-1,-1,1,0,-1,-1,-1
road=0,1,0,0,1,-1,2,0,-1,0,28,-1,-1,5,0,-1,-1,-1
<i>=0,1,0,0,13,-1,3,0,-1,0,7,0,-1,-1,0,-1,-1,-1
[Waypoints]
0=8993
1=8998
98=6450
[CellTriggers]
6452=road
[UNITS]
0=Greece,JEEP,256,6448,0,Guard,None
)");
}

void clickRow(PlayFixture& editor, const QString& name)
{
    auto& table = editor.find<QAbstractItemView>("Triggers", &editor.panel("triggers"));
    editor.click(table, itemWithText(*table.model(), name));
}

QTextBrowser& whyPanelOf(PlayFixture& editor)
{
    return editor.find<QTextBrowser>("play.why");
}

void clickLink(QTextBrowser& browser, const QString& text)
{
    for (QTextCursor found; !(found = browser.document()->find(text, found)).isNull();) {
        QTextCursor inside = found;
        inside.setPosition(found.selectionStart() + 1);
        const QPoint spot = browser.cursorRect(inside).center();
        if (!browser.anchorAt(spot).isEmpty())
            return QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, spot);
    }
    QFAIL(qPrintable("No link " + text + " in: " + browser.toPlainText()));
}

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void whyFindsAMistakeThatIsFixedWhilePaused()
    {
        PlayFixture editor;
        editor.open(missionWithAMistake());
        editor.startPaused();
        editor.click(Cell{48, 50});
        editor.click(Cell{52, 50}, Qt::RightButton);

        while (editor.living("JEEP").at(0)->isMoving()
               || editor.living("JEEP").at(0)->cell().x < 52)
            editor.pass(1);
        editor.pass(5);
        const int pausedAt = editor.session().frame();

        clickRow(editor, "goal");
        editor.trigger("play.why");
        QTextBrowser& why = whyPanelOf(editor);
        QVERIFY2(why.toPlainText().contains("Only this sets global 5"),
                 qPrintable(why.toPlainText()));
        QVERIFY(why.toPlainText().contains("Entered by USSR: not yet"));
        QVERIFY(why.toPlainText().contains(
            "Ranger of Greece was at cell 52,50, but only the named house"));
        clickLink(why, "road");
        QVERIFY(editor.document().selected<TriggerId>()
                == std::vector{editor.triggerNamed("road")});

        clickLink(why, "Edit");
        editor.choose(editor.find<QComboBox>("House"), "Greece");
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().contains("The run now differs"), 60'000);
        QVERIFY2(editor.notices().contains("Ranger of Greece enters"),
                 qPrintable(editor.notices()));
        QVERIFY(editor.notices().contains("New, at") && !editor.notices().contains("Gone, at"));
        QCOMPARE(editor.session().frame(), pausedAt);
        QVERIFY(!editor.session().outcome());

        QVERIFY(editor.runUntilPaused());
        QVERIFY(editor.session().outcome() == Outcome::Won);
        QCOMPARE(editor.notices(), "");
        QCOMPARE(editor.find<QLabel>("play.outcome-heading").text(), "Mission accomplished");
        editor.click(editor.find<QPushButton>("Back to Editing"));
        QVERIFY(editor.workbench().mode() == Mode::Edit);
        QVERIFY(editor.document().isModified());
    }

    void breakpointsPauseAtATriggerAStepAGlobalAndTheOutcome()
    {
        PlayFixture editor;
        editor.open(missionWithAMistake());
        clickRow(editor, "<i>");
        editor.trigger("play.breakpoint");
        editor.startPaused();
        QVERIFY(editor.runUntilPaused());
        QCOMPARE(editor.session().frame(), 271);
        QVERIFY(whyPanelOf(editor).toPlainText().contains("<i> fired at 0:18"));
        QCOMPARE(editor.shell().services().liveStates.stateOf(editor.triggerNamed("<i>")).text,
                 "Fired 0:18");

        auto& watch = dynamic_cast<QTreeWidget&>(editor.panel("watch"));
        const auto row = [&](const QString& name) { return itemWithText(*watch.model(), name); };
        watch.scrollTo(row("2. guard"));
        QTest::mouseClick(watch.viewport(), Qt::LeftButton, {},
                          watch.visualRect(row("2. guard")).topLeft() + QPoint(10, 10));
        QCOMPARE(row("2. guard").data(Qt::CheckStateRole), Qt::Checked);
        QVERIFY(row("2. guard").data(Qt::DecorationRole).value<QIcon>().isNull());
        for (const char* name : {"global 5", "Outcome"}) {
            editor.click(watch, row(name).siblingAtColumn(2));
            QCOMPARE(row(name).siblingAtColumn(2).data(Qt::CheckStateRole), Qt::Checked);
        }
        QVERIFY(editor.runUntilPaused());
        QVERIFY(!row("2. guard").data(Qt::DecorationRole).value<QIcon>().isNull());

        editor.onNextDialog([&](QWidget& dialog) {
            editor.choose(editor.find<QComboBox>("Name", &dialog), "global 5");
            editor.press(Qt::Key_Return);
        });
        editor.direct("director.variable");
        QCOMPARE(row("global 5").siblingAtColumn(1).data(), "set");
        QVERIFY(editor.runUntilPaused());
        QCOMPARE(row("Outcome").siblingAtColumn(1).data(), "Win pending");
    }

    void theTimelineScrubsAndAnOrderBranches()
    {
        PlayFixture editor;
        editor.open(missionWithAMistake());
        editor.startPaused();
        auto& log = editor.find<QAbstractItemView>("play.log", &editor.panel("log"));
        const QAbstractItemModelTester tester(log.model());
        auto& timeline = editor.find<QSlider>("play.timeline");
        const auto scrubTo = [&](double share) {
            QTest::mouseClick(&timeline, Qt::LeftButton, {},
                              QPoint(qRound(timeline.width() * share), 10));
        };

        scrubTo(0.5);
        QVERIFY(qAbs(editor.session().frame() - 900) < 10);
        QCOMPARE(editor.living("2TNK").size(), 1U);
        scrubTo(0.1);
        QVERIFY(editor.living("2TNK").empty());
        QVERIFY(itemWithText(*log.model(), "reinforce", 1).isValid());

        editor.click(Cell{48, 50});
        editor.click(Cell{48, 46}, Qt::RightButton);
        QCOMPARE(editor.play().history()->furthestFrame(), editor.session().frame());
        QVERIFY(!itemWithText(*log.model(), "reinforce", 1).isValid());

        const int frame = editor.session().frame();
        editor.trigger("play.step");
        editor.trigger("play.step");
        editor.trigger("play.step-back");
        QCOMPARE(editor.session().frame(), frame + 1);
        editor.click(log, itemWithText(*log.model(), "Command: move", 1));
        QVERIFY(whyPanelOf(editor).toPlainText().contains("move JEEP@48,50 48,46"));
    }

    void coverageListsWhatNeverFiredAfterTheRun()
    {
        PlayFixture editor;
        editor.open(missionWithAMistake());
        editor.startPaused();
        editor.pass(400);
        editor.trigger("play.stop");
        editor.trigger("play.coverage");
        auto& list = editor.find<QListWidget>("play.never-fired");
        QCOMPARE(list.count(), 2);
        editor.click(list, list.model()->index(1, 0));
        QVERIFY(whyPanelOf(editor).toPlainText().contains("road has not fired"));
    }
};

SORTIE_SUITE(DebuggerTest)
#include "debugger_test.moc"
