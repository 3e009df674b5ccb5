#include "core/games/red_alert/enemy_base.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/panels/editor_extensions.h"

namespace sortie {
namespace {

void cookEnemyBase(MapWorkbench& workbench)
{
    Document& document = *workbench.document();
    const std::vector<Cell> cells = document.selected<Cell>();
    std::optional<Cell> site = cells.empty() ? std::nullopt : std::optional(cells[0]);
    HouseId house = mainEnemyOf(document.scenario());
    for (const ObjectId id : document.selected<ObjectId>()) {
        const PlacedObject& object = document.scenario().objects[id];
        if (object.house != noHouse && object.house != document.scenario().settings.player) {
            house = object.house;
            site = object.cell();
        }
    }
    TriggerId start;
    const Result<void> done =
        document.tryEdit(Tr::tr("Enemy Base"), [&](Scenario& scenario) -> Result<void> {
            const Result<TriggerId> added = addEnemyBase(scenario, document.rules(), house, site);
            if (!added)
                return added.error();
            start = *added;
            return {};
        });
    if (!done)
        return workbench.report(done.error());
    document.reveal(start);
    workbench.raisePanel("triggers");
    const QString name = Sentences(document.scenario(), document.rules()).name(house);
    workbench.notify(
        {.text =
             (document.scenario().base.house == house
                  ? Tr::tr("%1 now harvests, rebuilds, and attacks with two new teams from 0:30.")
                  : Tr::tr("%1 now harvests, and attacks with two new teams from 0:30. It does "
                           "not rebuild, as another house has the game's one base plan."))
                 .arg(name),
         .topic = "recipe"});
}

} // namespace

void installEnemyRecipe(MapWorkbench& workbench, EditorExtensions& extensions)
{
    extensions.recipes << workbench.addAction(
        {.id = "recipe.enemy-base",
         .title = Tr::tr("Recipe: %1").arg(Tr::tr("Enemy Base")),
         .menu = Menu::Scenario,
         .section = 20,
         .available = {When::Open, onlyRedAlert}},
        [&workbench] { cookEnemyBase(workbench); });
}

} // namespace sortie
