#include "core/edit/recipes.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/triggers/trigger_pages.h"

#include <QAction>

namespace sortie {
namespace {

struct RecipeCard {
    Recipe recipe;
    const char* actionId;
    Translatable title;
    Translatable next; ///< What is left for the designer to do.
};

constexpr RecipeCard recipeCards[] = {
    {Recipe::Ambush, "recipe.ambush", Tr::mark("Ambush"),
     Tr::mark("Tag the cells that spring the ambush, then give its team members and a route.")},
    {Recipe::Delay, "recipe.delay", Tr::mark("Delay After an Event"),
     Tr::mark("The first trigger sets a global and the second fires a minute later. Choose the "
              "first one's event and the second one's action.")},
    {Recipe::Waves, "recipe.waves", Tr::mark("Periodic Waves"),
     Tr::mark("A wave arrives every two minutes. Give its team members and a route.")},
    {Recipe::TimedMission, "recipe.timed", Tr::mark("Timed Mission"),
     Tr::mark(
         "The player loses when ten minutes have run out. Change the time in the first trigger.")},
    {Recipe::DestroyAll, "recipe.destroy-all", Tr::mark("Win When All Are Destroyed"),
     Tr::mark("The player wins when the enemy has nothing left, and loses the same way. Both need "
              "something on the map from the start.")},
    {Recipe::Protect, "recipe.protect", Tr::mark("Protect a Unit"),
     Tr::mark("The player loses when any object with this trigger is destroyed. Tag those that "
              "must survive.")},
};

void applyRecipe(MapWorkbench& workbench, const RecipeCard& card)
{
    Document& document = *workbench.document();
    TriggerId first;
    const Result<void> done =
        document.tryEdit(card.title.text(), [&](Scenario& scenario) -> Result<void> {
            const Result<TriggerId> added =
                addRecipe(scenario, document.rules(), card.recipe, document.selection());
            if (!added)
                return added.error();
            first = *added;
            return {};
        });
    if (!done)
        return workbench.report(done.error());
    document.reveal(first);
    workbench.raisePanel("triggers");
    workbench.raisePanel("inspector");
    if (card.recipe == Recipe::Ambush)
        workbench.chooseTool("tag");
    workbench.notify({.text = card.next.text(), .topic = "recipe"});
}

} // namespace

void installRecipes(MapWorkbench& workbench, EditorExtensions& extensions)
{
    for (const RecipeCard& card : recipeCards) {
        extensions.recipes << workbench.addAction(
            {.id = card.actionId,
             .title = Tr::tr("Recipe: %1").arg(card.title.text()),
             .menu = Menu::Scenario,
             .section = 20,
             .available = {When::Open, Feature::EventTriggers}},
            [&workbench, &card] { applyRecipe(workbench, card); });
    }
}

} // namespace sortie
