#include "editor/panels/tables/name_table.h"

#include "core/edit/names.h"
#include "core/rules/scan/counters.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/tables/element_table.h"
#include "editor/panels/tables/user_index.h"
#include "editor/widgets/icons.h"

#include <QAction>

#include <set>

namespace sortie {
namespace {

class NameSource : public TableSource {
public:
    [[nodiscard]] std::vector<TableColumn> columns() const override
    {
        return {{Tr::tr("Place"), 16}, {Tr::tr("Used by")}};
    }

    std::vector<TableGroup> groups(const Document& document) override
    {
        m_users.forget();
        const Scenario& scenario = document.scenario();
        std::set<ElementRef> variables;
        for (const Variable& variable : scenario.variables) {
            if (!counterOf(scenario, variable.id))
                variables.insert(variable.id);
        }
        for (int number = 0;
             !scenario.has(Feature::NamedVariables) && number < document.rules().limits.variables;
             ++number)
            variables.insert(VariableId{number});
        std::vector<TableGroup> groups{{translatedLabel(document.rules().terms.variables),
                                        {variables.begin(), variables.end()}},
                                       {Tr::tr("Waypoints"), {}}};
        for (const Waypoint& waypoint : scenario.waypoints)
            groups.back().rows.emplace_back(waypoint.id);

        if (scenario.has(Feature::Locations)) {
            TableGroup& locations = *groups.insert(groups.begin(), {Tr::tr("Locations"), {}});
            for (const Region& location : scenario.regions)
                locations.rows.emplace_back(location.id);
        }
        const std::vector<VariableId> counters = countersOf(scenario, true);
        groups.insert(groups.begin(), {Tr::tr("Counters"), {counters.begin(), counters.end()}});
        std::erase_if(groups, [](const TableGroup& group) { return group.rows.empty(); });
        groups.emplace_back();
        return groups;
    }

    QStringList texts(const Document& document, const ElementRef& row) override
    {
        const Sentences sentences(document.scenario(), document.rules());
        const auto* variable = std::get_if<VariableId>(&row);
        if (const auto counter = variable ? counterOf(document.rules(), *variable) : std::nullopt) {
            QStringList users;
            for (const ElementRef& user : usersWithCounters(document.scenario(), row))
                users << sentences.name(user);
            return {
                Tr::tr("%1, %2", "a player and a unit")
                    .arg(counter->player ? sentences.name(*counter->player) : Tr::tr("each player"),
                         document.rules().findType(counter->unit)->title()),
                listText(users)};
        }
        const auto* waypoint = std::get_if<WaypointId>(&row);
        return {waypoint ? sentences.name(document.scenario().waypoints[*waypoint].cell)
                         : QString(),
                listText(m_users.namesOfUsers(row, sentences))};
    }

    [[nodiscard]] QIcon icon(Document&, const ElementRef& row) const override
    {
        if (std::holds_alternative<RegionId>(row))
            return sortie::icon("region");
        return sortie::icon(std::holds_alternative<WaypointId>(row) ? "waypoint" : "flag");
    }

private:
    UserIndex m_users;
};

void createVariableRow(MapWorkbench& workbench)
{
    VariableId id;
    workbench.document()->edit(Tr::tr("New variable"),
                               [&](Scenario& scenario) { id = addNamedVariable(scenario); });
    workbench.document()->reveal(id);
    workbench.raisePanel("inspector");
}

} // namespace

void installNameTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                      const LiveStates& liveStates)
{
    QAction* create = workbench.addAction({.id = "variable.new",
                                           .title = Tr::tr("New Variable"),
                                           .menu = Menu::Scenario,
                                           .section = 10,
                                           .icon = "flag",
                                           .available = {When::Open, Feature::NamedVariables}},
                                          [&workbench] { createVariableRow(workbench); });
    auto* table =
        new ElementTable(workbench, extensions, liveStates, std::make_unique<NameSource>(),
                         Tr::tr("Names"), Tr::tr("Variables and waypoints are listed here."));
    table->addMenuButton("add", Tr::tr("New variable"), [create] { return QList{create}; });
    workbench.addPanel({.id = "names", .title = Tr::tr("Names"), .order = 25}, table);
}

} // namespace sortie
