#include "editor/panels/compare/compare_panel.h"

#include "core/model/references.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "editor/panels/compare/difference_marks.h"
#include "editor/widgets/search.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/files/file_dialogs.h"
#include "editor/workbench/refresher.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeWidget>

namespace sortie {
namespace {

class ComparePanel : public QWidget {
public:
    explicit ComparePanel(MapWorkbench& workbench) : m_workbench(workbench)
    {
        m_heading->setAccessibleName(Tr::tr("Compared with"));
        m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_list->setAccessibleName(Tr::tr("Differences"));
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setUniformRowHeights(true);
        m_list->setAlternatingRowColors(true);
        m_list->header()->resizeSection(0, fontMetrics().horizontalAdvance('x') * 28);

        QBoxLayout* bar = tightRow();
        bar->setContentsMargins(7, 2, 3, 2);
        bar->addWidget(m_heading, 2);
        bar->addWidget(m_search, 1);
        bar->addWidget(m_revert);
        m_revert->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addWidget(
            actionButton("open", Tr::tr("Compare with a file"), this, [this] { askForFile(); }));
        bar->addWidget(
            actionButton("close", Tr::tr("Stop comparing"), this, [this] { setOther({}); }));
        QBoxLayout* column = tightColumn(this);
        column->setSpacing(0);
        column->addLayout(bar);
        column->addWidget(m_list);

        connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { goToCurrent(); });
        connect(m_search, &QLineEdit::textChanged, this, [this] { showGroups(); });
        connect(&workbench, &Workbench::scenarioChanged, this, [this] {
            m_refresher.forget();
            m_refresher.request();
            m_revert->setEnabled(false);
        });
        connect(&workbench, &Workbench::documentChanged, this, [this] { setOther({}); });
        workbench.canvas().addOverlay(
            {.height = 60, .paint = std::bind_front(&ComparePanel::paintMarks, this)});
        setOther({});
    }

    void askForFile()
    {
        if (const QString path = askFilesToOpen(m_workbench).value(0); !path.isEmpty())
            compareWith(path);
    }

    void compareWith(const QString& path)
    {
        m_workbench.runJob(
            Tr::tr("Comparing"), m_workbench.document(),
            [path, options = m_workbench.openOptions()](Job&) {
                return openProject(path, options);
            },
            [this, asker = m_workbench.document()](const Result<Project>& other) {
                if (asker != m_workbench.document())
                    return;
                if (!other)
                    return m_workbench.report(other.error());
                setOther(*other);
                m_workbench.raisePanel("compare");
            });
    }

protected:
    void showEvent(QShowEvent*) override { repaintMap(); }
    void hideEvent(QHideEvent*) override { repaintMap(); }

private:
    void repaintMap()
    {
        if (m_canvas)
            m_canvas->update();
    }

    void setOther(std::optional<Project> other)
    {
        m_other = std::move(other);
        m_refresher.forget();
        m_refresher.request();
        showDifferences({});
        m_heading->setText(m_other ? Tr::tr("Comparing")
                                   : Tr::tr("Choose a file to see what differs from it."));
    }

    void compareInBackground()
    {
        if (!m_other)
            return;
        m_refresher.run(
            Tr::tr("Comparing"),
            [before = *m_other, after = m_workbench.document()->project()] {
                return differencesBetween({before.scenario, *before.rules},
                                          {after.scenario, *after.rules});
            },
            [this](const std::vector<Difference>& differences) {
                showDifferences(differences);
                const QString name = QFileInfo(m_other->path).fileName();
                m_heading->setText(differences.empty()
                                       ? Tr::tr("Nothing differs from %1.").arg(name)
                                       : Tr::tr("Changes since %1: %2")
                                             .arg(name, QString::number(differences.size())));
            });
    }

    void showDifferences(std::vector<Difference> differences)
    {
        m_differences = std::move(differences);
        showGroups();
        m_marks = m_differences.empty()
                      ? DifferenceMarks()
                      : DifferenceMarks(m_workbench.document()->scenario(), m_differences);
        repaintMap();
    }

    void showGroups()
    {
        using enum Difference::Kind;
        const std::map<Difference::Kind, QIcon> icons{
            {Added, swatchIcon(differenceColour(Added))},
            {Removed, swatchIcon(differenceColour(Removed))},
            {Changed, swatchIcon(differenceColour(Changed))}};
        const QSignalBlocker quiet(m_list);
        const int scrolled = m_list->verticalScrollBar()->value();
        m_list->clear();
        m_groups = groupsOf(m_differences, m_search->text());
        const auto itemOf = [&](size_t position) {
            const Difference& difference = m_differences[position];
            auto* item = new QTreeWidgetItem({difference.subject, difference.detail});
            item->setIcon(0, icons.at(difference.kind));
            item->setToolTip(1, plainToolTip(difference.detail.left(1000)));
            return item;
        };
        for (const DifferenceGroup& group : m_groups) {
            if (group.heading.isEmpty()) {
                m_list->addTopLevelItem(itemOf(group.members[0]));
                continue;
            }
            auto* heading = new QTreeWidgetItem(m_list, {group.heading});
            heading->setIcon(0, icons.at(m_differences[group.members[0]].kind));
            heading->setFirstColumnSpanned(true);
            for (const size_t member : group.members)
                heading->addChild(itemOf(member));
        }
        m_list->verticalScrollBar()->setValue(scrolled);
        m_revert->setEnabled(false);
    }

    /// One difference, or all of a group.
    [[nodiscard]] std::vector<size_t> chosen() const
    {
        const QModelIndex index = m_list->currentIndex();
        if (index.parent().isValid())
            return {m_groups[index.parent().row()].members[index.row()]};
        return index.isValid() ? m_groups[index.row()].members : std::vector<size_t>();
    }

    [[nodiscard]] const Difference* current() const
    {
        const std::vector<size_t> positions = chosen();
        return positions.empty() ? nullptr : &m_differences[positions[0]];
    }

    void revertChosen()
    {
        Document& document = *m_workbench.document();
        document.edit(Tr::tr("Revert a change"), [&](Scenario& scenario) {
            for (const size_t position : chosen())
                m_differences[position].revert(scenario, document.rules());
        });
    }

    void goToCurrent()
    {
        m_revert->setEnabled(current() && m_refresher.isCurrent()
                             && std::ranges::all_of(chosen(), [this](size_t position) {
                                    return m_differences[position].revert != nullptr;
                                }));
        if (!current())
            return;
        Document& document = *m_workbench.document();
        if (current()->element != ElementRef{} && exists(document.scenario(), current()->element))
            document.reveal(current()->element);
        if (!current()->cells.empty() && document.scenario().floors.contains(current()->floor)) {
            const Cell cell = current()->cells.front();
            document.setCurrentFloor(current()->floor);
            m_workbench.canvas().bringIntoView(rectOf(cell));
        }
        repaintMap();
    }

    void paintMarks(QPainter& painter, const Viewport& viewport, const Document& document) const
    {
        constexpr size_t mostCellsOutlined = 20'000;
        if (!isVisible())
            return;
        const FloorId floor = document.currentFloor().id;
        m_marks.paint(painter, viewport, floor);
        if (current() && current()->floor == floor && current()->cells.size() <= mostCellsOutlined)
            drawCells(painter, viewport, current()->cells, mark::selection, 0);
    }

    MapWorkbench& m_workbench;
    QPointer<Canvas> m_canvas = &m_workbench.canvas(); ///< It may go first when the window closes.
    std::optional<Project> m_other;
    std::vector<Difference> m_differences;
    std::vector<DifferenceGroup> m_groups;
    QLineEdit* m_search = makeSearchField(Tr::tr("Filter"));
    QToolButton* m_revert =
        actionButton("undo", Tr::tr("Revert"), this, [this] { revertChosen(); });
    DifferenceMarks m_marks;
    QLabel* m_heading = plainLabel();
    QTreeWidget* m_list = new QTreeWidget(this);
    Refresher m_refresher{m_workbench, this, [this] { compareInBackground(); }};
};

} // namespace

void installCompare(MapWorkbench& workbench)
{
    auto* panel = new ComparePanel(workbench);
    workbench.addPanel({.id = "compare",
                        .title = Tr::tr("Compare"),
                        .available = {When::Editing},
                        .order = 85,
                        .startsOpen = false},
                       panel);
    workbench.addAction({.id = "file.compare",
                         .title = Tr::tr("Compare With File…"),
                         .menu = Menu::File,
                         .section = 45,
                         .available = {When::Editing}},
                        [panel] { panel->askForFile(); });
    workbench.addAction(
        {.id = "file.compare-saved",
         .title = Tr::tr("Compare With Saved Version"),
         .menu = Menu::File,
         .section = 45,
         .available = {When::Editing},
         .enabled = [&workbench] { return !workbench.document()->project().path.isEmpty(); }},
        [panel, &workbench] { panel->compareWith(workbench.document()->project().path); });
}

} // namespace sortie
