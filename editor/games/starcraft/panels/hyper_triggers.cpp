
#include "core/rules/scan/players.h"
#include "core/rules/vocabulary/scan_words.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/starcraft/starcraft_editor.h"

namespace sortie {
namespace {

/// Three of them give a sweep on every second frame for about six hours.
void addHyperTriggers(Document& document)
{
    constexpr int count = 3;
    ScanTrigger hyper{{},
                      {{ScanCondition::Always}},
                      {{ScanAction::Comment, {Text{"Hyper trigger"}}}, {ScanAction::Preserve}}};
    hyper.actions.resize(maxScanActions, {ScanAction::Wait, {Number{0}}});
    // A computer is always in the game, and seldom needs its wait slot.
    const auto& players = document.scenario().scan.players;
    const auto computer =
        std::find_if(players.begin(), players.begin() + triggerPlayerCount, isComputer);
    hyper.owners = {computer == players.begin() + triggerPlayerCount
                        ? allPlayers
                        : HouseId{static_cast<int>(computer - players.begin())}};
    TriggerId last;
    document.edit(Tr::tr("Add hyper triggers"), [&](Scenario& scenario) {
        for (int i = 0; i < count; ++i)
            last = scenario.triggers.add({.body = hyper});
    });
    document.reveal(last);
}

} // namespace

void installHyperTriggers(MapWorkbench& workbench)
{
    workbench.addAction({.id = "trigger.add-hyper",
                         .title = Tr::tr("Add Hyper Triggers"),
                         .menu = Menu::Scenario,
                         .section = 20,
                         .available = {When::Open, onlyStarCraft}},
                        [&workbench] { addHyperTriggers(*workbench.document()); });
    workbench.moveActionBefore("trigger.add-hyper", "trigger.merge-owners");
}

} // namespace sortie
