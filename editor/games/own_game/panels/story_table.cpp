#include "core/edit/story.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/panels/tables/element_table.h"
#include "editor/panels/tables/user_index.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"

#include <QAction>
#include <QMainWindow>

namespace sortie {
namespace {

class StorySource : public TableSource {
public:
    [[nodiscard]] std::vector<TableColumn> columns() const override
    {
        return {{Tr::tr("Used by"), 28}, {Tr::tr("Summary")}};
    }

    std::vector<TableGroup> groups(const Document& document) override
    {
        const Scenario& scenario = document.scenario();
        m_users.forget();
        std::vector<TableGroup> groups;
        const auto addGroup = [&](const QString& title, const auto& rows) {
            if (rows.isEmpty() || !onlyOwnGame.admits(scenario.ruleset))
                return;
            TableGroup& group = groups.emplace_back(TableGroup{title});
            for (const auto& row : rows)
                group.rows.emplace_back(row.id);
        };
        addGroup(Tr::tr("Dialogues"), scenario.dialogues);
        addGroup(Tr::tr("Regions"), scenario.regions);
        groups.emplace_back();
        return groups;
    }

    QStringList texts(const Document& document, const ElementRef& row) override
    {
        const Scenario& scenario = document.scenario();
        const Sentences words(scenario, document.rules());
        QStringList users = m_users.namesOfUsers(row, words);
        users.removeDuplicates();
        if (const auto* region = std::get_if<RegionId>(&row))
            return {listText(users), words.name(scenario.regions[*region].floor)};
        QStringList spoken;
        for (const DialogueLine& line : scenario.dialogues[std::get<DialogueId>(row)].lines)
            spoken << scenario.shown(line.text).simplified();
        return {listText(users), spoken.join(" · ")};
    }

    [[nodiscard]] QIcon icon(Document& /*document*/, const ElementRef& row) const override
    {
        return sortie::icon(std::holds_alternative<RegionId>(row) ? "region" : "dialogue");
    }

private:
    UserIndex m_users;
};

} // namespace

void installStoryTable(MapWorkbench& workbench, const EditorExtensions& extensions,
                       const LiveStates& liveStates)
{
    const Availability ownGame{When::Open, onlyOwnGame};
    QAction* create = workbench.addAction(
        {.id = "dialogue.new",
         .title = Tr::tr("New Dialogue"),
         .menu = Menu::Scenario,
         .section = 10,
         .icon = "dialogue",
         .available = ownGame},
        [&workbench] {
            DialogueId id;
            workbench.document()->edit(Tr::tr("New dialogue"),
                                       [&](Scenario& scenario) { id = addDialogue(scenario); });
            workbench.document()->reveal(id);
            workbench.raisePanel("inspector");
            focusField(*workbench.panel("inspector"), Tr::tr("Text"));
        });
    auto* table =
        new ElementTable(workbench, extensions, liveStates, std::make_unique<StorySource>(),
                         Tr::tr("Story"), Tr::tr("Dialogues and regions are listed here."));
    table->addMenuButton("add", Tr::tr("New dialogue"), [create] { return QList{create}; });
    workbench.addPanel({.id = "story", .title = Tr::tr("Story"), .available = ownGame, .order = 15},
                       table);
}

} // namespace sortie
