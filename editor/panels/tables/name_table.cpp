#include "editor/panels/tables/name_table.h"

#include "core/model/references.h"
#include "editor/app/icons.h"
#include "editor/app/workbench.h"
#include "editor/document/document.h"
#include "editor/document/edits/names.h"
#include "editor/panels/tables/element_table.h"

#include <QAction>

#include <map>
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
        m_users.reset();
        const Scenario& scenario = document.scenario();
        std::set<ElementRef> variables;
        for (const Variable& variable : scenario.variables)
            variables.insert(variable.id);
        for (int number = 0;
             scenario.game != Game::Open && number < document.rules().limits.variables; ++number)
            variables.insert(VariableId{number});
        std::vector<TableGroup> groups{
            {variablesTitle(scenario.game), {variables.begin(), variables.end()}},
            {Tr::tr("Waypoints"), {}}};
        for (const Waypoint& waypoint : scenario.waypoints)
            groups.back().rows.emplace_back(waypoint.id);
        if (scenario.game == Game::StarCraft) {
            TableGroup& locations = *groups.insert(groups.begin(), {Tr::tr("Locations"), {}});
            for (const Region& location : scenario.regions)
                locations.rows.emplace_back(location.id);
        }
        std::erase_if(groups, [](const TableGroup& group) { return group.rows.empty(); });
        groups.emplace_back();
        return groups;
    }

    QStringList texts(const Document& document, const ElementRef& row) override
    {
        const Sentences sentences(document.scenario(), document.rules());
        const auto* waypoint = std::get_if<WaypointId>(&row);
        QStringList users;
        for (const ElementRef& user : usersIn(document.scenario())[row])
            users << sentences.name(user);
        return {waypoint ? sentences.name(document.scenario().waypoints[*waypoint].cell)
                         : QString(),
                listText(users)};
    }

    [[nodiscard]] QIcon icon(Document&, const ElementRef& row) const override
    {
        if (std::holds_alternative<RegionId>(row))
            return sortie::icon("region");
        return sortie::icon(std::holds_alternative<WaypointId>(row) ? "waypoint" : "flag");
    }

private:
    using Users = std::map<ElementRef, std::vector<ElementRef>>;

    static QString variablesTitle(Game game)
    {
        if (game == Game::Open)
            return Tr::tr("Variables");
        return game == Game::StarCraft ? Tr::tr("Switches") : Tr::tr("Globals");
    }

    Users& usersIn(const Scenario& scenario)
    {
        if (m_users)
            return *m_users;
        Users& all = m_users.emplace();
        for (const Reference& reference : referencesIn(scenario)) {
            std::vector<ElementRef>& users = all[reference.target];
            if (users.empty() || users.back() != reference.user)
                users.push_back(reference.user);
        }
        return all;
    }

    std::optional<Users> m_users; ///< Found at most once for each change.
};

} // namespace

void installNameTable(Workbench& workbench)
{
    QAction* create = workbench.addAction({.id = "variable.new",
                                           .title = Tr::tr("New Variable"),
                                           .menu = Menu::Scenario,
                                           .section = 10,
                                           .icon = "flag",
                                           .available = {When::Open, {Game::Open}}},
                                          [&workbench] {
                                              VariableId id;
                                              workbench.document()->edit(
                                                  Tr::tr("New variable"), [&](Scenario& scenario) {
                                                      id = addNamedVariable(scenario);
                                                  });
                                              workbench.document()->reveal(id);
                                              workbench.raisePanel("inspector");
                                          });
    auto* table = new ElementTable(workbench, std::make_unique<NameSource>(), Tr::tr("Names"),
                                   Tr::tr("Variables and waypoints are listed here."));
    table->addMenuButton("add", Tr::tr("New variable"), [create] { return QList{create}; });
    workbench.addPanel({.id = "names", .title = Tr::tr("Names"), .order = 25}, table);
}

} // namespace sortie
