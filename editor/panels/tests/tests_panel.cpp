#include "editor/panels/tests/tests_panel.h"

#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/project/test_file.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QTextDocument>
#include <QTreeWidget>

namespace sortie {
namespace {

using TestOutcome = Result<std::vector<TestVerdict>>;

std::vector<TestOutcome> runTestsOn(const Project& project, const OpenOptions& options,
                                    const QStringList& paths, Job& job)
{
    std::vector<TestOutcome> outcomes;
    for (const QString& path : paths) {
        job.setProgress(std::ssize(outcomes), paths.size());
        const auto series = openTestSeries(path, options, &project);
        outcomes.push_back(
            series ? TestOutcome(runTestSeries(*series, [&] { return !job.isCancelled(); }))
                   : series.error());
    }
    return outcomes;
}

class TestsPanel : public QWidget {
public:
    explicit TestsPanel(PlayMode& play) : m_play(play)
    {
        m_tree->setAccessibleName(Tr::tr("Mission tests"));
        m_tree->setHeaderLabels({Tr::tr("Test"), Tr::tr("Result")});
        m_tree->header()->setSectionResizeMode(QHeaderView::Stretch);
        m_summary->setObjectName("summary");
        m_summary->setWordWrap(true);

        auto* bar = new QHBoxLayout;
        bar->addWidget(m_run);
        bar->addWidget(m_watch);
        bar->addWidget(m_summary, 1);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(bar);
        layout->addWidget(m_tree, 1);

        connect(m_run, &QPushButton::clicked, this, &TestsPanel::runAll);
        connect(m_watch, &QPushButton::clicked, this, &TestsPanel::watch);
        connect(m_tree, &QTreeWidget::itemActivated, this, &TestsPanel::jumpTo);
        connect(&m_workbench, &Workbench::documentChanged, this, &TestsPanel::list);
        connect(&m_workbench, &Workbench::scenarioChanged, this, [this] {
            if (!m_outcomes.empty())
                m_summary->setText(Tr::tr("The scenario has changed since these results."));
        });
    }

    void list()
    {
        const Document* document = m_workbench.document();
        const QString path = !document ? QString() : document->project().path;
        m_running.reset();
        m_watching.reset();
        m_outcomes.clear();
        m_paths = path.isEmpty() || !isVisible() ? QStringList() : testsOf(path);
        m_tree->clear();
        for (const QString& test : m_paths)
            m_tree->addTopLevelItem(
                new QTreeWidgetItem({QFileInfo(test).fileName(), Tr::tr("Not run")}));
        m_tree->setCurrentItem(m_tree->topLevelItem(0));
        m_watch->setEnabled(!m_paths.isEmpty());
        m_summary->setText(m_paths.isEmpty() ? Tr::tr(
                               "No tests yet. Play, then choose Play > Save as Mission Test.")
                                             : QString());
    }

    void runAll()
    {
        list();
        if (m_paths.isEmpty())
            return;
        m_running = std::make_unique<QObject>();
        m_workbench.runJob(
            Tr::tr("Running mission tests"), m_running.get(),
            [project = m_workbench.document()->project(), options = m_workbench.openOptions(),
             paths = m_paths](Job& job) { return runTestsOn(project, options, paths, job); },
            [this](std::vector<TestOutcome> outcomes) { present(std::move(outcomes)); },
            [this] { list(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        if (m_outcomes.empty() && !m_running)
            list();
    }

private:
    void present(std::vector<TestOutcome> outcomes)
    {
        m_outcomes = std::move(outcomes);
        int passes = 0;
        for (int row = 0; row < std::ssize(m_outcomes); ++row) {
            TestOutcome& outcome = m_outcomes[row];
            if (outcome) // What failed must not hide below a long list of what passed.
                std::ranges::stable_sort(*outcome, {}, &TestVerdict::passed);
            const bool passed = outcome && std::ranges::all_of(*outcome, &TestVerdict::passed);
            passes += passed ? 1 : 0;
            QTreeWidgetItem* item = m_tree->topLevelItem(row);
            item->setIcon(0, icon(passed ? "check" : "error"));
            item->setText(1, !outcome ? outcome.error().text()
                             : passed ? Tr::tr("Passed")
                                      : Tr::tr("Failed"));
            item->setToolTip(1, Qt::convertFromPlainText(item->text(1), Qt::WhiteSpaceNormal));
            for (const TestVerdict& verdict : outcome ? *outcome : std::vector<TestVerdict>()) {
                auto* line = new QTreeWidgetItem(item, {verdict.expected, verdict.found});
                line->setToolTip(1, Qt::convertFromPlainText(verdict.found, Qt::WhiteSpaceNormal));
                line->setIcon(0, icon(verdict.passed ? "check" : "error"));
            }
            item->setExpanded(!passed);
        }
        m_summary->setText(Tr::tr("%1 of %2 passed.").arg(passes).arg(m_outcomes.size()));
    }

    [[nodiscard]] int testOf(QTreeWidgetItem* item) const
    {
        return m_tree->indexOfTopLevelItem(item && item->parent() ? item->parent() : item);
    }

    void jumpTo(QTreeWidgetItem* item)
    {
        if (!item->parent())
            return;
        const TestVerdict& verdict = *verdictOf(item);
        const auto scenario = verdict.file.isEmpty() ? ownPath() : scenarioOfTest(verdict.file);
        if (scenario && isSameFile(*scenario, ownPath()))
            m_workbench.document()->reveal(verdict.subject);
    }

    [[nodiscard]] QString ownPath() const { return m_workbench.document()->project().path; }

    /// For a test's own row, the first that failed. Null if it has not run.
    [[nodiscard]] const TestVerdict* verdictOf(QTreeWidgetItem* item) const
    {
        if (!item || m_outcomes.empty() || !m_outcomes.at(testOf(item)))
            return nullptr;
        return &m_outcomes.at(testOf(item))
                    ->at(item->parent() ? item->parent()->indexOfChild(item) : 0);
    }

    void watch()
    {
        const auto series =
            openTestSeries(m_paths.at(std::max(0, testOf(m_tree->currentItem()))),
                           m_workbench.openOptions(), &m_workbench.document()->project());
        if (!series)
            return m_workbench.report(series.error());
        size_t stage = series->stages.size() - 1;
        while (stage > 0 && !isSameFile(series->stages[stage].scenarioPath, ownPath()))
            --stage;
        const TestVerdict* verdict = verdictOf(m_tree->currentItem());
        const std::uint64_t seed = verdict ? *verdict->seed : series->firstSeed;
        const auto start = [this](const std::optional<MissionTest>& test) {
            if (test)
                m_play.start(test->options, test->commands);
            else
                m_workbench.report(Error{Tr::tr("The test does not win an earlier mission.")});
        };
        if (stage == 0)
            return start(reachStage(*series, stage, seed));
        m_watching = std::make_unique<QObject>();
        m_workbench.runJob(
            Tr::tr("Playing the earlier missions"), m_watching.get(),
            [series = *series, stage, seed](Job& job) {
                return reachStage(series, stage, seed, [&] { return !job.isCancelled(); });
            },
            start);
    }

    PlayMode& m_play;
    MapWorkbench& m_workbench = m_play.workbench();
    QPushButton* m_run = new QPushButton(Tr::tr("Run All"));
    QPushButton* m_watch = new QPushButton(Tr::tr("Watch", "a replay"));
    QLabel* m_summary = faintLabel();
    QTreeWidget* m_tree = new QTreeWidget;
    QStringList m_paths;
    std::vector<TestOutcome> m_outcomes;
    std::unique_ptr<QObject> m_running;
    std::unique_ptr<QObject> m_watching;
};

void savePlayTest(PlayMode& play, TestsPanel& panel)
{
    MapWorkbench& workbench = play.workbench();
    play.setPaused(true);
    const Project& project = workbench.document()->project();
    if (project.path.isEmpty()) {
        const auto saveBoth = [&play, &workbench, &panel] {
            workbench.action("file.save")->trigger();
            workbench.finishWrites();
            if (const Document* document = workbench.document();
                document && !document->project().path.isEmpty() && play.history())
                savePlayTest(play, panel);
        };
        return workbench.notify(
            {.text = Tr::tr("Save the scenario first: its tests go in the same folder."),
             .choices = {{Tr::tr("Save Both…"), saveBoth}},
             .topic = "tests.unsaved"});
    }

    workbench.notify({.topic = "tests.unsaved"});
    const QFileInfo scenario(project.path);
    QString path =
        QFileDialog::getSaveFileName(workbench.window(), Tr::tr("Save as Mission Test"),
                                     scenario.dir().filePath(scenario.baseName() + testFileSuffix),
                                     Tr::tr("Mission tests (*.test.yaml)"));
    if (path.isEmpty() || !play.history())
        return;
    if (!path.endsWith(testFileSuffix)) {
        path += testFileSuffix;
        if (QFileInfo::exists(path))
            return workbench.report(
                Error{Tr::tr("That test exists already. Choose it by its full name to replace it.")}
                    .inFile(path));
    }
    Script commands = play.history()->commands();
    std::erase_if(commands,
                  [&](const TimedCommand& given) { return given.frame > play.session().frame(); });
    const MissionTest test = recordMissionTest(play.session(), commands);
    if (test.expectations.empty())
        return workbench.report(Error{
            Tr::tr("A test must expect something, and this scenario has no trigger or variable.")});
    if (const auto saved = saveMissionTest(test, path, project); !saved)
        return workbench.report(saved.error());
    if (workbench.document()->isModified()) {
        workbench.notify(
            {.text = Tr::tr("Save the scenario too: the test may depend on your unsaved changes."),
             .choices = {{Tr::tr("Save"),
                          [&workbench] { workbench.action("file.save")->trigger(); }}},
             .topic = "tests.unsaved"});
    }
    workbench.raisePanel("tests");
    panel.runAll();
}

} // namespace

void installMissionTests(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    auto* panel = new TestsPanel(play);
    workbench.addPanel({.id = "tests", .title = Tr::tr("Tests"), .order = 85, .startsOpen = false},
                       panel);
    workbench.addAction({.id = "tests.save",
                         .title = Tr::tr("Save as &Mission Test…"),
                         .menu = Menu::Play,
                         .section = 80,
                         .icon = "record",
                         .enabled = [&play] { return play.history() != nullptr; }},
                        [&play, panel] { savePlayTest(play, *panel); });
    workbench.addAction({.id = "tests.run",
                         .title = Tr::tr("Run Mission &Tests"),
                         .menu = Menu::Play,
                         .section = 80,
                         .shortcut = QKeySequence(Qt::SHIFT | Qt::Key_F7),
                         .icon = "check"},
                        [&workbench, panel] {
                            workbench.raisePanel("tests");
                            panel->runAll();
                        });
}

} // namespace sortie
