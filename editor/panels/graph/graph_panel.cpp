#include "editor/panels/graph/graph_panel.h"

#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/graph/graph_view.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/refresher.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMainWindow>
#include <QToolButton>

namespace sortie {
namespace {

/// In the order of the panel's list.
enum class GraphScope : std::uint8_t { Everything, Victory, Selection };

struct GraphPicture {
    Graph graph;
    Result<GraphLayout> layout = GraphLayout();
};

/// Without `openFolders`, nothing is folded.
GraphPicture pictureOfGraph(const Project& project, GraphScope scope, const Selection& selection,
                            const std::optional<QSet<QString>>& openFolders, double width)
{
    Graph graph = graphOf({project.scenario, *project.rules});
    if (scope == GraphScope::Victory)
        graph = leadingToVictory(graph);
    if (scope == GraphScope::Selection)
        graph = connectedTo(graph, selection);
    if (openFolders)
        graph = foldedByFolder(graph, project.scenario, *openFolders);
    return {graph, layOut(graph, width)};
}

class GraphPanel : public QWidget {
public:
    GraphPanel(MapWorkbench& workbench, const LiveStates& liveStates)
        : m_workbench(workbench), m_view(new GraphView(workbench, liveStates))
    {
        m_scope->setAccessibleName(Tr::tr("Show"));
        m_scope->addItems({Tr::tr("Everything"), Tr::tr("What leads to victory"),
                           Tr::tr("Causes and effects of the selection")});
        m_note->setAccessibleName(Tr::tr("About the graph"));
        m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QBoxLayout* bar = tightRow();
        bar->setContentsMargins(3, 2, 3, 2);
        bar->addWidget(m_scope);
        bar->addWidget(
            actionButton("zoom-out", Tr::tr("Zoom Out"), this, [this] { m_view->zoom(0.8); }));
        bar->addWidget(
            actionButton("zoom-in", Tr::tr("Zoom In"), this, [this] { m_view->zoom(1.25); }));
        bar->addWidget(
            actionButton("fit", Tr::tr("Fit the graph"), this, [this] { m_view->fit(0.03); }));
        m_folds->setCheckable(true);
        bar->addWidget(m_folds);
        bar->addWidget(m_note, 1);
        m_view->onFolderOpened([this](const QString& folder) {
            m_openFolders << folder;
            m_refresher.request();
        });
        QToolButton* detach =
            actionButton("export", Tr::tr("Own window"), this, [this] { toggleOwnWindow(); });
        detach->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addWidget(detach);
        QBoxLayout* column = tightColumn(this);
        column->setSpacing(0);
        column->addLayout(bar);
        column->addWidget(m_view);
        followWorkbench();
    }

private:
    [[nodiscard]] GraphScope scope() const
    {
        return static_cast<GraphScope>(m_scope->currentIndex());
    }

    void followWorkbench()
    {
        connect(m_scope, &QComboBox::currentIndexChanged, this, [this] { startAfresh(); });
        connect(&m_workbench, &Workbench::documentChanged, this, [this] { startAfresh(); });
        connect(&m_workbench, &Workbench::scenarioChanged, this, [this] { m_refresher.request(); });
        connect(&m_workbench, &Workbench::selectionChanged, this, [this] {
            m_view->showSelection();
            if (scope() == GraphScope::Selection && !m_view->hasFocus()) {
                m_fits = true;
                m_refresher.request();
            }
        });
    }

    /// Under the map there is room for only a few rows of boxes.
    void toggleOwnWindow()
    {
        m_workbench.togglePanelWindow("graph");
        startAfresh();
    }

    void startAfresh()
    {
        m_view->showNothing({});
        m_openFolders.clear();
        m_fits = true;
        m_refresher.forget();
        m_refresher.request();
    }

    void layOutInBackground()
    {
        const Document& document = *m_workbench.document();
        m_refresher.run(
            Tr::tr("Laying out the graph"),
            [project = document.project(), scope = scope(), selection = document.selection(),
             open = m_folds->isChecked() ? std::optional(m_openFolders) : std::nullopt,
             width = std::max(900, m_view->width())] {
                return pictureOfGraph(project, scope, selection, open, width);
            },
            [this](const GraphPicture& picture) { showPicture(picture); });
    }

    void showPicture(const GraphPicture& picture)
    {
        m_note->setText(m_folds->isChecked()
                            ? Tr::tr("Double-click a folder to open it.")
                            : Tr::tr("Solid: sets off. Dashed: is tested by. Red: stops."));
        const QStringList whenEmpty{
            Tr::tr("Triggers and teams appear here, with what sets off what."),
            Tr::tr("No trigger wins the mission."),
            Tr::tr("Select a trigger, a team or a variable.")};
        if (!picture.layout)
            return m_view->showNothing(picture.layout.error().message);
        if (picture.graph.nodes.empty())
            return m_view->showNothing(whenEmpty[m_scope->currentIndex()]);
        m_view->showGraph(picture.graph, *picture.layout);
        constexpr double leastReadableZoom = 0.8;
        if (std::exchange(m_fits, false))
            m_view->fit(leastReadableZoom);
    }

    MapWorkbench& m_workbench;
    GraphView* m_view;
    QComboBox* m_scope = new QComboBox(this);
    QLabel* m_note = faintLabel();
    Refresher m_refresher{m_workbench, this, [this] { layOutInBackground(); }};
    bool m_fits = true; ///< The next picture is of something else, so the view starts over.
    QToolButton* m_folds =
        actionButton("folder", Tr::tr("Fold by folder"), this, [this] { startAfresh(); });
    QSet<QString> m_openFolders;
};

} // namespace

void installGraph(MapWorkbench& workbench, const LiveStates& liveStates)
{
    workbench.addPanel({.id = "graph", .title = Tr::tr("Graph"), .order = 40},
                       new GraphPanel(workbench, liveStates));
}

} // namespace sortie
