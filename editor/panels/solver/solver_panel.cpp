#include "editor/panels/solver/solver_panel.h"

#include "core/analysis/solver/solver.h"
#include "core/rules/vocabulary/phrases.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace sortie {
namespace {

class SolverPanel : public QWidget {
public:
    explicit SolverPanel(PlayMode& play) : m_play(play)
    {
        m_reason->setWordWrap(true);
        m_reason->setAlignment(Qt::AlignTop);
        m_answer->setObjectName("answer");
        m_watch->setObjectName("watch");
        m_steps->setAccessibleName(Tr::tr("Walkthrough"));
        m_steps->setHeaderLabels({Tr::tr("Time"), Tr::tr("What the player does")});
        m_steps->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        m_steps->setRootIsDecorated(false);
        m_steps->setUniformRowHeights(true);

        auto* summary = new QVBoxLayout;
        summary->addWidget(m_answer);
        summary->addWidget(m_reason, 1);
        summary->addWidget(rowOf({m_solve, m_watch}));
        auto* layout = new QHBoxLayout(this);
        layout->addLayout(summary, 2);
        layout->addWidget(m_steps, 3);

        connect(m_solve, &QPushButton::clicked, this, &SolverPanel::start);
        connect(m_watch, &QPushButton::clicked, this,
                [this] { m_play.start(m_options, m_solution->script); });
        connect(m_steps, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
            m_workbench.document()->reveal(
                m_solution->walkthrough.at(m_steps->indexOfTopLevelItem(item)).subject);
        });
        connect(&m_workbench, &Workbench::documentChanged, this, &SolverPanel::forget);
        connect(&m_workbench, &Workbench::scenarioChanged, this, &SolverPanel::forget);
        forget();
    }

    void start()
    {
        forget();
        m_answer->setText(Tr::tr("Searching…"));
        m_search = std::make_unique<QObject>();
        m_options = m_play.options();
        m_workbench.runJob(
            Tr::tr("Looking for a win"), m_search.get(),
            [project = m_workbench.document()->project(), play = m_options](Job& job) {
                return solve(project.scenario, project.rules,
                             {.play = play, .isCancelled = [&job] { return job.isCancelled(); }});
            },
            [this](Solution solution) { present(std::move(solution)); }, [this] { forget(); });
    }

private:
    /// An answer is for one scenario, and so is a search under way.
    void forget()
    {
        m_search.reset();
        m_solution.reset();
        m_steps->clear();
        m_watch->setEnabled(false);
        m_answer->setText(Tr::tr("Can this mission be won?"));
        m_reason->setText(
            Tr::tr("The solver tries what a player could do, for 20 seconds at most. It "
                   "speaks of the logic, not of the difficulty."));
    }

    void present(Solution solution)
    {
        const Winnability answer = solution.answer;
        m_answer->setText(answer == Winnability::Winnable     ? Tr::tr("It can be won")
                          : answer == Winnability::Unwinnable ? Tr::tr("It cannot be won")
                                                              : Tr::tr("Not known"));
        m_reason->setText(solution.reason);
        m_watch->setEnabled(answer == Winnability::Winnable);
        const int rate = m_workbench.document()->rules().framesPerSecond;
        for (const WalkthroughStep& step : solution.walkthrough)
            m_steps->addTopLevelItem(
                new QTreeWidgetItem({clockText(step.frame / rate * 1000LL), closedUp(step.text)}));
        if (solution.subject != ElementRef())
            m_workbench.document()->reveal(solution.subject);
        m_solution = std::move(solution);
    }

    PlayMode& m_play;
    MapWorkbench& m_workbench = m_play.workbench();
    QLabel* m_answer = headingLabel({}, 1.15);
    QLabel* m_reason = faintLabel();
    QPushButton* m_solve = new QPushButton(Tr::tr("Solve"));
    QPushButton* m_watch = new QPushButton(Tr::tr("Watch", "a replay"));
    QTreeWidget* m_steps = new QTreeWidget;
    std::unique_ptr<QObject> m_search;
    PlayOptions m_options;
    std::optional<Solution> m_solution;
};

} // namespace

void installSolver(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    auto* panel = new SolverPanel(play);
    workbench.addPanel(
        {.id = "solver", .title = Tr::tr("Solver"), .order = 80, .startsOpen = false}, panel);
    workbench.addAction({.id = "scenario.solve",
                         .title = Tr::tr("Can It Be &Won?"),
                         .menu = Menu::Play,
                         .section = 80,
                         .shortcut = QKeySequence(Qt::Key_F7),
                         .icon = "flag",
                         .toolbar = Toolbar::Play,
                         .available = {When::Editing}},
                        [&workbench, panel] {
                            workbench.raisePanel("solver");
                            panel->start();
                        });
}

} // namespace sortie
