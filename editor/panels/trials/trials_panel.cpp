#include "editor/panels/trials/trials_panel.h"

#include "core/analysis/trials/report/documents.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/rules/vocabulary/phrases.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/trials/heat_overlay.h"
#include "editor/panels/trials/report_view.h"
#include "editor/panels/trials/trial_dialog.h"
#include "editor/play/play_mode.h"
#include "editor/render/trial_pictures.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/files/file_dialogs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QMainWindow>
#include <QPushButton>
#include <QScrollBar>

namespace sortie {
namespace {

class TrialsPanel : public QWidget {
public:
    explicit TrialsPanel(TrialRunner& runner) : m_runner(runner)
    {
        m_run->setObjectName("run");
        m_pages->setAccessibleName(Tr::tr("Pages"));
        m_pages->setFrameShape(QFrame::NoFrame);
        m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        for (const trials::Page page : trials::allPages)
            m_pages->addItem(titleOf(page));
        m_pages->setCurrentRow(0);
        m_difficulty->setAccessibleName(Tr::tr("Difficulty"));
        m_difficulty->setToolTip(Tr::tr("The difficulty that the pages and the heat map show"));
        m_heat->setAccessibleName(Tr::tr("Heat map"));
        m_heat->setToolTip(Tr::tr("Shown on the map while you edit"));
        m_compares->setChecked(true);
        m_compares->setToolTip(Tr::tr("Shows the report from before your edits beside this one"));

        QBoxLayout* buttons = tightRow();
        buttons->addWidget(m_run, 1);
        buttons->addWidget(
            actionButton("settings", Tr::tr("Run Trials…"), this, [this] { ask(); }));
        buttons->addWidget(m_export);
        buttons->addWidget(actionButton("fit", Tr::tr("Own window"), this,
                                        [this] { m_workbench.togglePanelWindow("trials"); }));
        QBoxLayout* side = tightColumn();
        side->setContentsMargins(4, 4, 4, 4);
        side->addLayout(buttons);
        side->addWidget(m_pages, 1);
        side->addWidget(m_compares);
        side->addWidget(m_difficulty);
        side->addWidget(m_heat);
        QBoxLayout* row = tightRow(this);
        row->setSpacing(0);
        row->addLayout(side);
        row->addWidget(m_view, 1);

        connect(m_run, &QPushButton::clicked, this,
                [this] { m_runner.isRunning() ? m_runner.stop() : runAgain(); });
        connect(m_pages, &QListWidget::currentRowChanged, this, [this] {
            m_view->verticalScrollBar()->setValue(0);
            refresh();
        });
        connect(m_difficulty, &QComboBox::activated, this, [this] { refresh(); });
        connect(m_heat, &QComboBox::activated, this, [this] {
            refresh();
            if (const auto cell = m_overlay.hottestCell(m_workbench.document()->currentFloor().id))
                m_workbench.canvas().bringIntoView(rectOf(*cell));
        });
        connect(m_compares, &QCheckBox::toggled, this, [this] { refresh(); });
        connect(m_view, &ReportView::followed, this, &TrialsPanel::follow);
        connect(&m_workbench, &Workbench::documentAboutToChange, this,
                [this] { m_heat->setCurrentIndex(0); });
        connect(&runner, &TrialRunner::changed, this, [this] { refresh(); });
        connect(&m_workbench, &Workbench::modeChanged, this,
                [this] { refreshControls(m_runner.report().get()); });
        connect(&m_workbench, &Workbench::scenarioChanged, this, [this] {
            if (m_runner.isStale() != m_isStale)
                refresh();
        });
        m_workbench.canvas().addOverlay(
            {.height = 20,
             .paint = [this](QPainter& painter, const Viewport& viewport,
                             const Document& document) {
                 if (isOpen())
                     m_overlay.paint(painter, viewport, document.currentFloor());
             }});
        m_workbench.canvas().addOverlay(
            {.height = 90, .paint = [this](QPainter& painter, const Viewport& viewport, auto&) {
                 if (isOpen())
                     m_overlay.paintLegend(painter, viewport);
             }});
    }

    void ask()
    {
        if (const std::optional<TrialOrder> order = askForTrial(m_runner))
            start(*order);
    }

    void runAgain() { m_runner.lastOrder() ? start(*m_runner.lastOrder()) : ask(); }

    [[nodiscard]] bool canExport() const
    {
        return m_runner.report() && m_runner.report()->runsPlayed() > 0;
    }

    void exportPage()
    {
        const Project project = m_workbench.document()->project();
        const QString path = askWhereToPutReport(m_workbench, *m_workbench.document());
        if (path.isEmpty() || !canExport())
            return;
        m_workbench.runJob(
            Tr::tr("Exporting the report"), this,
            [project, path, report = m_runner.report(), before = shownBefore()](Job&) {
                return writeFile(path, trialPage(project, *report, before.get()),
                                 inputsOf(project));
            },
            [this, path](const Result<void>& written) {
                if (written)
                    m_workbench.showStatus(Tr::tr("The report is in %1.").arg(path));
                else
                    m_workbench.report(written.error());
            });
    }

    [[nodiscard]] QDockWidget* dock() const
    {
        return static_cast<QDockWidget*>(parentWidget()->parentWidget());
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    /// Also behind another tab.
    [[nodiscard]] bool isOpen() const { return !dock()->isHidden(); }

    [[nodiscard]] TrialRunner::SharedReport shownBefore() const
    {
        return m_compares->isChecked() ? m_runner.before() : nullptr;
    }

    void start(const TrialOrder& order)
    {
        m_workbench.raisePanel("trials");
        // Pictures need more room than a list. After the first time, the designer's choice stands.
        const int wanted = m_workbench.window()->height() * 2 / 5;
        if (!std::exchange(m_hasMadeRoom, true) && dock()->height() < wanted)
            m_workbench.window()->resizeDocks({dock()}, {wanted}, Qt::Vertical);
        m_runner.start(order);
    }

    void follow(const trials::Link& link)
    {
        if (link.moment || link.subject != ElementRef())
            return m_runner.open(link);
        if (link.where)
            return m_workbench.canvas().centreOn(centreOf(link.where->cell));
        m_difficulty->setCurrentText(difficultyTitle(link.difficulty));
        m_pages->setCurrentRow(static_cast<int>(trials::Page::Findings));
        refresh();
    }

    /// Keeps the choice, and an open list, unless the titles change.
    static void offer(QComboBox& box, const QStringList& titles, int usualRow)
    {
        QStringList present;
        for (int row = 0; row < box.count(); ++row)
            present << box.itemText(row);
        if (present == titles)
            return;
        const auto kept = static_cast<int>(titles.indexOf(box.currentText()));
        box.clear();
        box.addItems(titles);
        box.setCurrentIndex(kept >= 0 ? kept : usualRow);
    }

    void refreshControls(const trials::Report* report)
    {
        m_run->setText(m_runner.isRunning() ? Tr::tr("Stop")
                       : report             ? Tr::tr("Run Again")
                                            : Tr::tr("Run…"));
        m_export->setEnabled(canExport());
        m_pages->setEnabled(report != nullptr);
        m_heat->setEnabled(report && m_workbench.mode() == Mode::Edit);
        m_compares->setVisible(m_runner.before() != nullptr);
        m_difficulty->setVisible(report && report->figures.size() > 1);

        QStringList heats{Tr::tr("No heat map")};
        for (const trials::HeatKind kind : trials::allHeatKinds)
            heats << titleOf(kind);
        for (size_t kind = 0; shownBefore() && kind < trials::allHeatKinds.size(); ++kind)
            heats << Tr::tr("Before: %1").arg(titleOf(trials::allHeatKinds.at(kind)));
        offer(*m_heat, heats, 0);
        if (!report)
            return;
        QStringList difficulties;
        for (const Difficulty difficulty : report->plan.difficulties)
            difficulties << difficultyTitle(difficulty);
        offer(*m_difficulty, difficulties,
              static_cast<int>(&report->usual() - report->figures.data()));
    }

    void refreshHeat(Difficulty difficulty)
    {
        constexpr auto kinds = static_cast<int>(trials::allHeatKinds.size());
        HeatOverlay::Source source;
        if (const int row = m_heat->currentIndex() - 1; row >= 0) {
            source = {m_runner.report(), difficulty, trials::allHeatKinds.at(row % kinds),
                      row >= kinds, shownBefore()};
            if (source.isEarlier)
                std::swap(source.report, source.other);
        }
        m_overlay.show(source);
        m_workbench.canvas().update();
    }

    /// What stands above the page.
    [[nodiscard]] trials::Items statusOf(const trials::Report& report, trials::Page page,
                                         Difficulty difficulty) const
    {
        using trials::Paragraph;
        trials::Items items;
        if (m_isStale)
            items.emplace_back(Paragraph{
                Tr::tr(
                    "The scenario has changed. Run again to see the new report beside this one."),
                {},
                trials::Ink::Caution});
        if (m_runner.isRunning())
            items.emplace_back(Paragraph{progressOf(report), {}, trials::Ink::Accent});
        else if (page == trials::Page::Outcomes)
            items.emplace_back(Paragraph{descriptionOf(report), {}, trials::Ink::Faint});
        if (const QString caution = shownBefore() ? cautionOnComparing(report, *shownBefore()) : "";
            !caution.isEmpty())
            items.emplace_back(Paragraph{caution, {}, trials::Ink::Caution});
        if (page == trials::Page::Outcomes || report.figures.size() == 1)
            return items;
        for (const trials::Figures& other : report.figures) {
            if (const auto warning = warningOf(report, other);
                warning && page == trials::Page::Findings && other.difficulty != difficulty)
                items.emplace_back(*warning);
        }
        items.emplace_back(Paragraph{titleOf(page) + " · " + difficultyTitle(difficulty),
                                     Paragraph::Style::Heading});
        return items;
    }

    void refresh()
    {
        const TrialRunner::SharedReport report = m_runner.report();
        m_isStale = m_runner.isStale();
        refreshControls(report.get());
        const Difficulty difficulty =
            report ? report->plan.difficulties.at(m_difficulty->currentIndex()) : Difficulty();
        refreshHeat(difficulty);
        if (!isVisible())
            return;
        if (!report) {
            return m_view->showItems([](double) {
                return trials::Items{trials::Paragraph{
                    Tr::tr("A trial plays the scenario under many seeds. It shows how often it is "
                           "won, when each trigger fires, what races or jams, and whether a start "
                           "is favoured."),
                    {},
                    trials::Ink::Faint}};
            });
        }
        const trials::Page page = trials::allPages.at(std::max(0, m_pages->currentRow()));
        m_view->showItems([status = statusOf(*report, page, difficulty), report,
                           before = shownBefore(), page, difficulty](double width) {
            trials::Items items = status;
            std::ranges::move(itemsOf(page, {*report, before.get(), difficulty, width}),
                              std::back_inserter(items));
            return items;
        });
    }

    TrialRunner& m_runner;
    MapWorkbench& m_workbench = m_runner.play().workbench();
    QPushButton* m_run = new QPushButton;
    QToolButton* m_export =
        actionButton("export", Tr::tr("Export the Trial Report…"), this, [this] { exportPage(); });
    QListWidget* m_pages = new QListWidget;
    QCheckBox* m_compares = new QCheckBox(Tr::tr("Beside the last report"));
    QComboBox* m_difficulty = new QComboBox;
    QComboBox* m_heat = new QComboBox;
    ReportView* m_view = new ReportView;
    HeatOverlay m_overlay;
    bool m_isStale = false;
    bool m_hasMadeRoom = false;
};

} // namespace

void installTrials(TrialRunner& runner)
{
    MapWorkbench& workbench = runner.play().workbench();
    auto* panel = new TrialsPanel(runner);
    workbench.addPanel(
        {.id = "trials", .title = Tr::tr("Trials"), .order = 87, .startsOpen = false}, panel);
    // The heat map goes when the panel is closed.
    QObject::connect(panel->dock(), &QDockWidget::visibilityChanged, &workbench.canvas(),
                     qOverload<>(&QWidget::update));
    workbench.addAction({.id = "trials.run",
                         .title = Tr::tr("Run Trials…"),
                         .menu = Menu::Play,
                         .section = 85,
                         .shortcut = QKeySequence(Qt::CTRL | Qt::Key_F7),
                         .icon = "dice"},
                        [panel] { panel->ask(); });
    workbench.addAction({.id = "trials.again",
                         .title = Tr::tr("Run the Trials Again"),
                         .menu = Menu::Play,
                         .section = 85,
                         .shortcut = QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_F7),
                         .enabled = [&runner] { return runner.lastOrder() != nullptr; }},
                        [panel] { panel->runAgain(); });
    workbench.addAction({.id = "trials.export",
                         .title = Tr::tr("Export the Trial Report…"),
                         .menu = Menu::Play,
                         .section = 85,
                         .enabled = [panel] { return panel->canExport(); }},
                        [panel] { panel->exportPage(); });
}

} // namespace sortie
