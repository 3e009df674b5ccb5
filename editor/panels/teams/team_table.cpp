#include "core/edit/teams.h"
#include "editor/forms/argument_choices.h"
#include "editor/panels/inspector/inspector.h"
#include "editor/panels/tables/element_table.h"
#include "editor/panels/teams/team_pages.h"

#include <QAction>

namespace sortie {
namespace {

class TeamSource : public TableSource {
public:
    [[nodiscard]] std::vector<TableColumn> columns() const override
    {
        return {{Tr::tr("What it does")}, {Tr::tr("House"), 10}, {Tr::tr("Note"), 10}};
    }

    std::vector<TableGroup> groups(const Document& document) override
    {
        TableGroup all;
        for (const Team& team : document.scenario().teams)
            all.rows.emplace_back(team.id);
        return {all};
    }

    QStringList texts(const Document& document, const ElementRef& row) override
    {
        const Sentences sentences(document.scenario(), document.rules());
        const Team& team = document.scenario().teams[std::get<TeamId>(row)];
        QStringList texts{withPresence(sentences.team(team), team.absentOn),
                          sentences.name(team.house), document.scenario().shown(team.note)};
        for (const TeamMember& member : team.members)
            texts << member.type.key;
        return texts;
    }

    [[nodiscard]] QIcon icon(Document& document, const ElementRef& row) const override
    {
        return argumentIcon(document, document.scenario().teams[std::get<TeamId>(row)].house);
    }
};

void createTeamRow(MapWorkbench& workbench)
{
    TeamId id;
    workbench.document()->edit(Tr::tr("New team"),
                               [&](Scenario& scenario) { id = addDefaultTeam(scenario); });
    workbench.document()->reveal(id);
    workbench.raisePanel("teams");
    focusNameField(workbench);
}

} // namespace

void installTeamTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                      const LiveStates& liveStates)
{
    const Availability hasTeams{When::Open, Feature::Teams};
    QAction* create = workbench.addAction({.id = "team.new",
                                           .title = Tr::tr("New Team"),
                                           .menu = Menu::Scenario,
                                           .section = 10,
                                           .icon = "team",
                                           .available = hasTeams},
                                          [&workbench] { createTeamRow(workbench); });
    auto* table = new ElementTable(
        workbench, extensions, liveStates, std::make_unique<TeamSource>(), Tr::tr("Teams"),
        Tr::tr("A team is a group of units with a script. Add the first one with New team."));
    table->addMenuButton("add", Tr::tr("New team"), [create] { return QList{create}; });
    table->addEditing();
    workbench.addPanel(
        {.id = "teams", .title = Tr::tr("Teams"), .available = hasTeams, .order = 20}, table);
}

} // namespace sortie
