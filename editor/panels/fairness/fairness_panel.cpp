#include "editor/panels/fairness/fairness_panel.h"

#include "core/analysis/fairness/fairness.h"
#include "core/model/tr.h"
#include "core/rules/starts.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/render/drawn_object.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"
#include "editor/workbench/refresher.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace sortie {
namespace {

/// A row for each start, and a last one for how far they differ.
class FairnessPanel : public QTreeWidget {
public:
    explicit FairnessPanel(MapWorkbench& workbench) : m_workbench(workbench)
    {
        setAccessibleName(Tr::tr("Fairness"));
        setRootIsDecorated(false);
        setAlternatingRowColors(true);
        setHeaderHidden(true);
        header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        header()->setStretchLastSection(false);
        header()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
        connect(&workbench, &Workbench::scenarioChanged, this, [this] { m_refresher.request(); });
        connect(&workbench, &Workbench::documentChanged, this, [this] {
            m_refresher.forget();
            showStarts({});
            m_refresher.request();
        });
        connect(this, &QTreeWidget::clicked, this, [this](const QModelIndex& index) {
            if (index.row() < std::ssize(m_starts))
                m_workbench.document()->reveal(m_starts[index.row()].start.id);
        });
    }

protected:
    void changeEvent(QEvent* event) override
    {
        QTreeWidget::changeEvent(event);
        if (event->type() == QEvent::PaletteChange)
            showStarts(m_starts);
    }

    void paintEvent(QPaintEvent* event) override
    {
        QTreeWidget::paintEvent(event);
        if (m_starts.empty())
            paintEmptyNote(*this,
                           Tr::tr("Place the starts of a skirmish map (N) to compare them here."));
    }

private:
    void survey()
    {
        m_refresher.run(
            {},
            [project = m_workbench.document()->project()] {
                return surveyStarts(project.scenario, project.rules);
            },
            [this](const std::vector<StartFigures>& starts) { showStarts(starts); });
    }

    void showStarts(std::vector<StartFigures> starts)
    {
        constexpr int evenPercent = 5;
        constexpr int unevenPercent = 20;
        m_starts = std::move(starts);
        clear();
        setHeaderHidden(m_starts.empty());
        if (m_starts.empty())
            return;
        const Rules& rules = m_workbench.document()->rules();
        for (const StartFigures& each : m_starts)
            (new QTreeWidgetItem(this, {startName(each.start.id)}))
                ->setIcon(
                    0, swatchIcon(colourOfHouse(rules, {firstSeat.value + each.start.id.value})));
        auto* spread = new QTreeWidgetItem(this, {Tr::tr("They differ by")});
        QStringList titles{QString()};
        const std::vector<FairnessRow> figures = fairnessTable(m_starts, rules);
        setColumnCount(1 + static_cast<int>(figures.size()));
        for (const FairnessRow& figure : figures) {
            const int column = static_cast<int>(titles.size());
            titles << figure.title;
            for (int row = 0; row < topLevelItemCount(); ++row) {
                topLevelItem(row)->setText(column, figure.cells.value(row));
                topLevelItem(row)->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            }
            if (const std::optional<int> percent = figure.spreadPercent) {
                spread->setText(column, QString("%1%").arg(*percent));
                spread->setForeground(column, percent <= evenPercent
                                                  ? successColour()
                                                  : severityColour(percent < unevenPercent
                                                                       ? Severity::Warning
                                                                       : Severity::Error));
            }
        }
        setHeaderLabels(titles);
        header()->setToolTip(Tr::tr("Ore counts within a drive of %1 cells, and room within %2. "
                                    "Times are a harvester's by the quickest way. The ways in are "
                                    "counted where they are narrowest.")
                                 .arg(reachOfOre)
                                 .arg(reachOfBase));
    }

    MapWorkbench& m_workbench;
    std::vector<StartFigures> m_starts;
    Refresher m_refresher{m_workbench, this, [this] { survey(); }};
};

} // namespace

void installFairness(MapWorkbench& workbench)
{
    workbench.addPanel({.id = "fairness",
                        .title = Tr::tr("Fairness"),
                        .available = {When::Editing, Feature::Skirmish},
                        .order = 70,
                        .startsOpen = false},
                       new FairnessPanel(workbench));
    workbench.addAction({.id = "map.fairness",
                         .title = Tr::tr("Compare the &Starts"),
                         .menu = Menu::Map,
                         .section = 20,
                         .available = {When::Editing, Feature::Skirmish}},
                        [&workbench] { workbench.raisePanel("fairness"); });
    QObject::connect(&workbench, &MapWorkbench::toolChosen, [&workbench](const ToolSpec& tool) {
        if (tool.id == "start")
            workbench.raisePanel("fairness");
    });
}

} // namespace sortie
