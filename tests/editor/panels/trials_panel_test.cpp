#include "editor/panels/trials/report_view.h"
#include "tests/core/analysis/trials/planted.h"
#include "tests/editor/play/play_fixture.h"

#include <QComboBox>
#include <QListWidget>
#include <QScrollBar>
#include <QSpinBox>
#include <QTemporaryDir>

using namespace sortie;

class TrialsPanelTest : public QObject {
    Q_OBJECT

    static void startTrial(test::EditorFixture& editor, const QString& runs)
    {
        editor.onNextDialog([&](QWidget& dialog) {
            editor.fill(editor.find<QSpinBox>("Runs on each difficulty", &dialog), runs);
            editor.fill(editor.find<QSpinBox>("Minutes at most", &dialog), "3");
            editor.choose(editor.find<QComboBox>("Difficulty", &dialog), "Normal");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("trials.run");
    }

    static ReportView& turnTo(test::EditorFixture& editor, trials::Page page)
    {
        auto& pages = editor.find<QListWidget>("Pages", &editor.panel("trials"));
        editor.click(pages, pages.model()->index(static_cast<int>(page), 0));
        return editor.find<ReportView>("Report");
    }

    static trials::Link clickOn(test::EditorFixture& editor, ReportView& view, const QString& tip)
    {
        const auto found =
            std::ranges::find_if(view.hotspots(), [&](const trials::Hotspot& hotspot) {
                return hotspot.tip.startsWith(tip);
            });
        const trials::Hotspot hotspot = view.hotspots().at(found - view.hotspots().begin());
        const QPoint centre = hotspot.area.center().toPoint();
        view.verticalScrollBar()->setValue(centre.y() - 30);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          centre - QPoint(0, view.verticalScrollBar()->value()));
        editor.waitForJobs();
        return hotspot.link.value();
    }

private slots:
    void aJamIsFoundWatchedMendedAndCompared()
    {
        test::PlayFixture editor;
        editor.open(test::fordOfWidth(1));
        startTrial(editor, "16");
        editor.waitForJobs();
        ReportView& view = turnTo(editor, trials::Page::Findings);
        QVERIFY2(view.accessibleDescription().contains("Team wave gets stuck."),
                 qPrintable(view.accessibleDescription()));

        const QImage plain = editor.picture();
        editor.choose(editor.find<QComboBox>("Heat map"), "Where units jam");
        QVERIFY(editor.picture() != plain);
        editor.photograph("trials");

        const trials::Link link = clickOn(editor, view, "Stuck");
        QVERIFY(editor.play().isPlaying() && editor.play().isPaused() && view.isVisible());
        QCOMPARE(editor.session().state().options().seed, link.moment->run + 1);
        QCOMPARE(editor.session().frame(), link.moment->frame + 1);
        QVERIFY(editor.canvas().viewport().cells().contains(link.where->cell));
        QVERIFY(editor.document().selection() == Selection{link.subject});
        editor.trigger("play.stop");

        editor.document().edit("Widen the ford", [](Scenario& scenario) {
            scenario.floors = test::fordOfWidth(8).floors;
        });
        QVERIFY(editor.panel("trials").isVisible());
        QVERIFY(view.accessibleDescription().startsWith("The scenario has changed."));
        editor.trigger("trials.again");
        editor.waitForJobs();
        QVERIFY(view.accessibleDescription().contains("✓ Team wave gets stuck."));
        QVERIFY(
            turnTo(editor, trials::Page::Charts).accessibleDescription().contains("Dashed lines"));

        const QTemporaryDir folder;
        editor.triggerWithFile("trials.export", folder.filePath("ford.html"));
        editor.waitForJobs();
        QVERIFY(
            test::contentsOf(folder.filePath("ford.html")).contains("Gone since the last report"));
    }

    void everyPictureAndTheTimelineLeadIntoARun()
    {
        test::PlayFixture editor;
        editor.open(test::gateShutAt("1m"));
        startTrial(editor, "16");
        editor.waitForJobs();

        ReportView& outcomes = turnTo(editor, trials::Page::Outcomes);
        clickOn(editor, outcomes, "Click to see it");
        clickOn(editor, outcomes, "shut first");
        QCOMPARE(editor.session().mission().firings.keys(), QList{editor.triggerNamed("shut")});
        clickOn(editor, turnTo(editor, trials::Page::Triggers), "duel: ");
        QCOMPARE(editor.session().mission().firingsOf(editor.triggerNamed("duel")).firstFrame,
                 editor.session().frame() - 1);
        const trials::Link link = clickOn(editor, turnTo(editor, trials::Page::Charts), "USSR");
        QCOMPARE(editor.session().frame(), link.moment->frame + 1);

        ReportView& view = turnTo(editor, trials::Page::Outcomes);
        view.setFocus();
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            editor.press(key);
        editor.waitForJobs();
        QCOMPARE(editor.session().state().options().seed, 2);
        QCOMPARE(editor.session().frame(), 2700);
        editor.trigger("play.stop");

        // Nothing here is scheduled, so the trial's lane is the first.
        auto& timeline = editor.find<QAbstractScrollArea>("Timeline", &editor.panel("schedule"));
        QTest::mouseClick(timeline.viewport(), Qt::LeftButton, {}, {200, 52});
        editor.waitForJobs();
        QVERIFY(editor.play().isPlaying() && editor.session().frame() < 1100);
    }

    void resultsAppearAsTheyComeAndOutlastAStop()
    {
        test::PlayFixture editor;
        editor.open(test::gateShutAt("1m"));
        editor.startPaused();
        QVERIFY(editor.play().give(commands::SetGlobal{{1}, true}));
        editor.trigger("play.stop");
        startTrial(editor, "10000");
        const auto& view = editor.find<ReportView>("Report");
        QTRY_VERIFY_WITH_TIMEOUT(view.accessibleDescription().contains("Unfinished"), 60'000);
        QVERIFY(view.accessibleDescription().contains("of 10000 runs"));

        editor.push("run", &editor.panel("trials"));
        editor.waitForJobs();
        QVERIFY(view.accessibleDescription().startsWith("Stopped after"));
        QVERIFY(view.accessibleDescription().contains("repeats the commands of the last run"));

        Document* tried = &editor.document();
        editor.open(test::gateShutAt("2m"));
        QVERIFY(editor.panel("trials").isVisible() && view.hotspots().empty());
        editor.workbench().showDocument(tried);
        QVERIFY(!view.hotspots().empty());
    }
};

SORTIE_SUITE(TrialsPanelTest)
#include "trials_panel_test.moc"
