#include "editor/panels/problems/problems_panel.h"

#include "core/analysis/checks/checks.h"
#include "core/model/references.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/problems/live_checks.h"
#include "editor/panels/problems/problem_model.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/search.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeView>

namespace sortie {
namespace {

constexpr size_t slotOfSeverity(Severity severity)
{
    return static_cast<size_t>(severity);
}

class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(MapWorkbench& workbench) : m_workbench(workbench)
    {
        makeActions();
        QBoxLayout* column = tightColumn(this);
        column->setSpacing(0);
        column->addLayout(makeBar());
        column->addWidget(m_view, 1);
        column->addWidget(m_empty, 1);
        column->addWidget(m_help);
        m_empty->setAlignment(Qt::AlignCenter);
        m_help->setObjectName("problems.help");
        m_help->setContentsMargins(8, 3, 8, 3);
        setUpView();
        connect(m_checks, &LiveChecks::checked, this, [this](const Problems& problems) {
            keepingPlace([&] { m_model->setProblems(problems); });
            showCounts();
        });
        showCurrent();
    }

private:
    void makeActions()
    {
        const auto add = [this](const QString& iconName, const QString& title, auto run) {
            QAction* action = m_view->addAction(icon(iconName), title);
            connect(action, &QAction::triggered, this, [this, run] { withCurrent(run); });
            return action;
        };
        m_fix = add("check", Tr::tr("Fix"), &ProblemsPanel::fix);
        m_fix->setShortcut(Qt::ALT | Qt::Key_Return);
        m_fix->setShortcutContext(Qt::WidgetShortcut);
        m_silence = add("eye-off", Tr::tr("Silence"), &ProblemsPanel::toggleSilence);
        m_silenceRule =
            add("eye-off", Tr::tr("Silence All of This Kind"), &ProblemsPanel::silenceRule);
    }

    QToolButton* addToggle(QBoxLayout* bar, const QString& title, bool isOn)
    {
        QToolButton* button = iconButton("eye-off", title);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setCheckable(true);
        button->setChecked(isOn);
        connect(button, &QToolButton::toggled, this, &ProblemsPanel::applyFilter);
        bar->addWidget(button);
        return button;
    }

    QBoxLayout* makeBar()
    {
        QBoxLayout* bar = tightRow();
        bar->setContentsMargins(3, 2, 3, 2);
        bar->setSpacing(2);
        m_toggles[slotOfSeverity(Severity::Error)] = addToggle(bar, Tr::tr("Errors"), true);
        m_toggles[slotOfSeverity(Severity::Warning)] = addToggle(bar, Tr::tr("Warnings"), true);
        m_toggles[slotOfSeverity(Severity::Note)] = addToggle(bar, Tr::tr("Notes"), true);
        m_showsSilenced = addToggle(bar, Tr::tr("Silenced"), false);
        bar->addSpacing(12);
        for (QAction* action : {m_fix, m_silence}) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setAccessibleName(action->text());
            button->setAutoRaise(true);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            bar->addWidget(button);
        }
        bar->addStretch(1);
        m_search->setMaximumWidth(fontMetrics().horizontalAdvance('x') * 38);
        connect(m_search, &QLineEdit::textChanged, this, &ProblemsPanel::applyFilter);
        bar->addWidget(m_search, 4);
        return bar;
    }

    void setUpView()
    {
        m_view->setAccessibleName(Tr::tr("Problems"));
        m_view->setModel(m_model);
        m_view->setFrameShape(QFrame::NoFrame);
        m_view->setUniformRowHeights(true);
        m_view->setAlternatingRowColors(true);
        m_view->setAllColumnsShowFocus(true);
        m_view->setRootIsDecorated(false);
        m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
        QHeaderView* header = m_view->header();
        header->hide();
        header->setStretchLastSection(false);
        header->setSectionResizeMode(ProblemModel::MessageColumn, QHeaderView::Stretch);
        header->resizeSection(ProblemModel::FixColumn, fontMetrics().horizontalAdvance('x') * 24);
        header->resizeSection(ProblemModel::LineColumn, fontMetrics().horizontalAdvance('x') * 11);

        connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &ProblemsPanel::showCurrent);
        connect(m_view, &QTreeView::activated, this,
                [this] { withCurrent(&ProblemsPanel::jumpTo); });
        connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex& index) {
            const bool isOnFix = index.column() == ProblemModel::FixColumn && m_fix->isEnabled();
            withCurrent(isOnFix ? &ProblemsPanel::fix : &ProblemsPanel::jumpTo);
        });
    }

    /// Acts on a copy, as an edit replaces the problems.
    void withCurrent(void (ProblemsPanel::*act)(const Problem&))
    {
        const Problem* problem = m_model->problemAt(m_view->currentIndex());
        if (problem && m_workbench.document())
            (this->*act)(Problem(*problem));
    }

    void jumpTo(const Problem& problem)
    {
        Document& document = *m_workbench.document();
        if (problem.subject != ElementRef() && exists(document.scenario(), problem.subject))
            document.reveal(problem.subject);
        if (std::holds_alternative<HouseId>(problem.subject) || !problem.setting.section.isEmpty())
            m_workbench.raisePanel("settings");
        else if (problem.subject != ElementRef())
            m_workbench.raisePanel("inspector");
    }

    void fix(const Problem& problem)
    {
        if (problem.fix && m_checks->isCurrent())
            m_workbench.document()->edit(problem.fix->title, problem.fix->apply);
    }

    void toggleSilence(const Problem& problem)
    {
        m_workbench.document()->edit(m_silence->text(), [&](Scenario& scenario) {
            if (problem.silenced)
                unsilence(scenario, problem);
            else
                silence(scenario, {problem.rule, problem.subject});
        });
    }

    void silenceRule(const Problem& problem)
    {
        m_workbench.document()->edit(
            m_silenceRule->text(), [&](Scenario& scenario) { silence(scenario, {problem.rule}); });
    }

    void applyFilter()
    {
        ProblemModel::Filter filter{.silenced = m_showsSilenced->isChecked(),
                                    .text = m_search->text()};
        std::ranges::transform(m_toggles, filter.severities.begin(), &QToolButton::isChecked);
        keepingPlace([&] { m_model->setFilter(filter); });
    }

    void keepingPlace(const std::function<void()>& change)
    {
        const Problem* current = m_model->problemAt(m_view->currentIndex());
        const Diagnostic before = current ? Diagnostic(*current) : Diagnostic();
        change();
        m_view->setCurrentIndex(m_model->indexOf(before));
        showCurrent();
    }

    void showCurrent()
    {
        const Problem* problem = m_model->problemAt(m_view->currentIndex());
        const CheckRule* rule = problem ? findCheckRule(problem->rule) : nullptr;
        m_fix->setEnabled(problem && problem->fix);
        m_silence->setEnabled(problem);
        m_silence->setText(problem && problem->silenced ? Tr::tr("Stop Silencing")
                                                        : Tr::tr("Silence"));
        m_silenceRule->setEnabled(problem && !problem->silenced);
        m_help->showHint(
            rule ? QString("%1 %2 [%3]").arg(problem->message, rule->help.text(), rule->name)
                 : QString());

        const bool isEmpty = m_model->rowCount() == 0;
        m_view->setVisible(!isEmpty);
        m_empty->setVisible(isEmpty);
        const QString allClear =
            m_checks->isCurrent() ? Tr::tr("No problems found.") : Tr::tr("Checking…");
        m_empty->setText(m_model->problems().empty() ? allClear
                                                     : Tr::tr("The other problems are hidden."));
    }

    void showCounts()
    {
        std::array<int, 3> counts{};
        int silenced = 0;
        for (const Problem& problem : m_model->problems())
            ++(problem.silenced ? silenced : counts[slotOfSeverity(problem.severity)]);
        for (size_t severity = 0; severity < counts.size(); ++severity) {
            m_toggles[severity]->setIcon(severityIcon(static_cast<Severity>(severity)));
            m_toggles[severity]->setText(QString::number(counts[severity]));
        }
        m_showsSilenced->setText(QString::number(silenced));
        const int pressing =
            counts[slotOfSeverity(Severity::Warning)] + counts[slotOfSeverity(Severity::Error)];
        m_workbench.setPanelTitle("problems", pressing > 0 ? Tr::tr("Problems (%1)").arg(pressing)
                                                           : Tr::tr("Problems"));
    }

    MapWorkbench& m_workbench;
    LiveChecks* m_checks = new LiveChecks(m_workbench, this);
    ProblemModel* m_model = new ProblemModel(this);
    QTreeView* m_view = new QTreeView;
    QLabel* m_empty = faintLabel();
    HintLabel* m_help = new HintLabel(this);
    QLineEdit* m_search = makeSearchField(Tr::tr("Search"));
    std::array<QToolButton*, 3> m_toggles{}; ///< By Severity.
    QToolButton* m_showsSilenced = nullptr;
    QAction* m_fix = nullptr;
    QAction* m_silence = nullptr;
    QAction* m_silenceRule = nullptr;
};

} // namespace

void installProblems(MapWorkbench& workbench)
{
    workbench.addPanel({.id = "problems",
                        .title = Tr::tr("Problems"),
                        .available = {When::Editing},
                        .order = 40,
                        .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_M},
                       new ProblemsPanel(workbench));
}

} // namespace sortie
