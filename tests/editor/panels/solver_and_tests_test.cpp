#include "editor/app/shell/shell.h"
#include "editor/play/play_mode.h"
#include "editor/workbench/job_runner.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QToolButton>
#include <QTreeWidget>

using namespace sortie;

class SolverAndTestsTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkthroughIsWatchedAndKeptAsATest()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("crossroads.sortie.yaml");
        QVERIFY(QFile::copy(test::sourcePath("resources/samples/crossroads.sortie.yaml"), path));
        test::EditorFixture editor;
        editor.open(path);

        editor.trigger("scenario.solve");
        editor.waitForJobs();
        QWidget& solver = editor.panel("solver");
        QCOMPARE(editor.find<QLabel>("answer", &solver).text(), "It can be won");
        QVERIFY(editor.find<QTreeWidget>("Walkthrough", &solver).topLevelItemCount() > 0);

        editor.click(editor.find<QPushButton>("watch", &solver));
        PlayMode& play = editor.play();
        play.setRate(PlayMode::maxRate);
        QTRY_VERIFY_WITH_TIMEOUT(play.session().outcome() == Outcome::Won, 120'000);

        editor.triggerWithFile("tests.save", folder.filePath("won.test.yaml"));
        editor.waitForJobs();
        const auto& summary = editor.find<QLabel>("summary", &editor.panel("tests"));
        QCOMPARE(summary.text(), "1 of 1 passed.");

        editor.trigger("play.stop");
        editor.document().edit("Switch off", [](Scenario& scenario) {
            for (const Trigger& trigger : Table<Trigger>(scenario.triggers))
                scenario.triggers.edit(trigger.id).enabled = false;
        });
        QCOMPARE(editor.find<QLabel>("answer", &solver).text(), "Can this mission be won?");
        editor.trigger("tests.run");
        editor.waitForJobs();
        QCOMPARE(summary.text(), "0 of 1 passed.");
        editor.trigger("scenario.solve");
        editor.waitForJobs();
        QCOMPARE(editor.find<QLabel>("answer", &solver).text(), "It cannot be won");
    }

    void aCancelledSearchLeavesThePanelReady()
    {
        test::EditorFixture editor;
        editor.openSample("crossroads");
        const auto& answer = editor.find<QLabel>("answer", &editor.panel("solver"));
        // No event is processed between the two clicks, so the search cannot end first.
        editor.workbench().action("scenario.solve")->trigger();
        QCOMPARE(answer.text(), "Searching…");
        editor.shell().jobs().findChild<QToolButton*>()->click();
        editor.waitForJobs();
        QCOMPARE(answer.text(), "Can this mission be won?");
    }

    void anUnsavedScenarioIsSavedTogetherWithItsTest()
    {
        const QTemporaryDir folder;
        test::EditorFixture editor;
        editor.openSample("crossroads");
        editor.trigger("play.start");
        editor.trigger("tests.save");

        const auto answer = [&](QWidget& dialog, const QString& file) {
            auto& name = editor.find<QLineEdit>("fileNameEdit", &dialog);
            name.setCompleter(nullptr);
            name.setFocus();
            name.selectAll();
            editor.type(folder.filePath(file));
            editor.press(Qt::Key_Return);
        };
        editor.onNextDialog([&](QWidget& first) {
            answer(first, "mine.sortie.yaml");
            editor.onNextDialog([&](QWidget& second) { answer(second, "mine.test.yaml"); });
        });
        editor.click(editor.find<QPushButton>("Save Both…"));
        editor.waitForJobs();
        QVERIFY(QFile::exists(folder.filePath("mine.sortie.yaml")));
        QVERIFY(QFile::exists(folder.filePath("mine.test.yaml")));
    }
};

SORTIE_SUITE(SolverAndTestsTest)
#include "solver_and_tests_test.moc"
