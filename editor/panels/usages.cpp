#include "editor/panels/usages.h"

#include "core/model/references.h"
#include "core/rules/scan/counters.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMainWindow>
#include <QTreeWidget>

namespace sortie {
namespace {

QString userDescription(const Sentences& sentences, const ElementRef& user)
{
    const Scenario& scenario = sentences.scenario();
    if (const auto* trigger = std::get_if<TriggerId>(&user))
        return sentences.trigger(scenario.triggers[*trigger]);
    if (const auto* team = std::get_if<TeamId>(&user))
        return sentences.team(scenario.teams[*team]);
    if (const auto* id = std::get_if<ObjectId>(&user)) {
        const PlacedObject& object = scenario.objects[*id];
        return Tr::tr("%1 of %2").arg(sentences.type(object.type), sentences.name(object.house));
    }
    return {};
}

QIcon userIcon(const ElementRef& user)
{
    if (std::holds_alternative<TriggerId>(user))
        return icon("trigger");
    return icon(std::holds_alternative<TeamId>(user) ? "team" : "pick");
}

/// Stays on one element while the designer clicks through its users.
class UsagesPanel : public QWidget {
public:
    explicit UsagesPanel(MapWorkbench& workbench) : m_workbench(workbench)
    {
        m_heading->setTextFormat(Qt::PlainText);
        m_heading->setMargin(4);
        m_list->setAccessibleName(Tr::tr("Usages"));
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->header()->resizeSection(0, 200);
        QBoxLayout* column = tightColumn(this);
        column->addWidget(m_heading);
        column->addWidget(m_list);

        const auto go = [this](QTreeWidgetItem* item) {
            if (const int row = m_list->indexOfTopLevelItem(item); row >= 0)
                m_workbench.document()->reveal(m_users.at(static_cast<size_t>(row)));
        };
        connect(m_list, &QTreeWidget::itemClicked, this, go);
        connect(m_list, &QTreeWidget::itemActivated, this, go);
        connect(&workbench, &Workbench::scenarioChanged, this, [this] { refresh(); });
        connect(&workbench, &Workbench::documentChanged, this, [this] { setTarget({}); });
        connect(&workbench, &Workbench::usagesRequested, this, [this](const ElementRef& element) {
            m_workbench.raisePanel("usages");
            setTarget(element);
        });
    }

    void setTarget(const ElementRef& target)
    {
        m_target = target;
        refresh();
    }

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void refresh()
    {
        m_list->clear();
        if (m_target == ElementRef{}) {
            m_heading->setText(
                Tr::tr("Select something in a table or on the map, and choose Find Usages."));
            return;
        }
        if (!isVisible())
            return;
        const Document& document = *m_workbench.document();
        const Sentences sentences(document.scenario(), document.rules());
        m_users = usersWithCounters(document.scenario(), m_target);
        m_heading->setText((m_users.empty() ? Tr::tr("Nothing uses %1.") : Tr::tr("These use %1:"))
                               .arg(sentences.name(m_target)));
        for (const ElementRef& user : m_users) {
            auto* item = new QTreeWidgetItem(
                m_list, {sentences.name(user), userDescription(sentences, user).simplified()});
            item->setIcon(0, userIcon(user));
        }
    }

    MapWorkbench& m_workbench;
    ElementRef m_target;
    std::vector<ElementRef> m_users;
    QLabel* m_heading = new QLabel(this);
    QTreeWidget* m_list = new QTreeWidget(this);
};

} // namespace

void installUsages(MapWorkbench& workbench)
{
    workbench.addPanel(
        {.id = "usages", .title = Tr::tr("Usages"), .order = 80, .startsOpen = false},
        new UsagesPanel(workbench));
    workbench.addAction(
        {.id = "edit.find-usages",
         .title = Tr::tr("Find Usages"),
         .menu = Menu::Edit,
         .section = 70,
         .shortcut = QKeySequence(Qt::CTRL | Qt::Key_U),
         .icon = "search",
         .enabled = [&workbench] { return workbench.document()->selection().size() == 1; }},
        [&workbench] { emit workbench.usagesRequested(workbench.document()->selection().at(0)); });
}

} // namespace sortie
