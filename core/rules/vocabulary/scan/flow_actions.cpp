#include "core/rules/vocabulary/scan/layouts.h"

namespace sortie {
namespace {

/// A toggle, or the dice, can leave it either way.
VariableChanges changesOfSwitch(const Clause& clause)
{
    const auto change = static_cast<ScanChange>(clause.number(1));
    VariableChanges changes = setting(clause, 0, change == ScanChange::Clear ? 0 : 1);
    if (change != ScanChange::Clear && change != ScanChange::Set && !changes.empty())
        changes.push_back({changes.front().variable});
    return changes;
}

} // namespace

std::vector<ScanLayout> scanFlowLayouts()
{
    const ScanParameters p = scanParameters();
    const ScanParameter resource = p.resource.in(ScanField::Unit);
    const ScanParameter score = p.score.in(ScanField::Unit);
    const ScanParameter target = p.switchNumber.in(ScanField::Number).changed();
    const ScanParameter seconds = p.seconds.in(ScanField::Time);
    return {
        {ScanAction::Victory,
         "victory",
         "Victory",
         Tr::mark("Victory"),
         Tr::mark("end in victory"),
         Tr::mark("The owner wins when the sweep ends, and every player without a result loses."),
         {},
         {.topic = Topic::Win, .impact = Impact::Ends}},
        {ScanAction::Defeat,
         "defeat",
         "Defeat",
         Tr::mark("Defeat"),
         Tr::mark("end in defeat"),
         Tr::mark(
             "The owner loses when the sweep ends. Stalls if the owner has won in this sweep."),
         {},
         {.topic = Topic::Lose, .impact = Impact::Ends}},
        {ScanAction::Draw, "draw", "Draw", Tr::mark("Draw"), Tr::mark("end in a draw"),
         Tr::mark("The owner draws when the sweep ends, and every player without a result loses.")},
        {ScanAction::Preserve,
         "preserve",
         "Preserve Trigger",
         Tr::mark("Preserve trigger"),
         Tr::mark("stay active"),
         Tr::mark("This copy is tested again at every later sweep. It may stand anywhere among the "
                  "actions."),
         {},
         {.traits = {WordTrait::IsRemark}}},
        {ScanAction::Wait,
         "wait",
         "Wait",
         Tr::mark("Wait"),
         Tr::mark("wait %1"),
         Tr::mark("Waits in real time. A player has one wait slot, so one wait blocks that "
                  "player’s others. Its end brings on the next sweep for everybody."),
         {p.milliseconds}},
        {ScanAction::PauseGame, "pause-game", "Pause Game", Tr::mark("Pause game"),
         Tr::mark("pause the game"),
         Tr::mark("In single player, stops units and clocks until this copy finishes.")},
        {ScanAction::UnpauseGame, "unpause-game", "Unpause Game", Tr::mark("Unpause game"),
         Tr::mark("unpause the game"), Tr::mark("Ends a pause that a trigger began.")},
        {ScanAction::SetSwitch,
         "set-switch",
         "Set Switch",
         Tr::mark("Set switch"),
         Tr::mark("%2 %1"),
         Tr::mark("Later copies in the same sweep see the new state."),
         {target, p.switchChange},
         {.changes = changesOfSwitch}},
        {ScanAction::SetCountdown,
         "set-countdown",
         "Set Countdown Timer",
         Tr::mark("Set countdown timer"),
         Tr::mark("countdown: %1 %2"),
         Tr::mark(
             "Changes the countdown. When it runs down to 0, a sweep follows on the next frame."),
         {p.modifier, seconds},
         {.topic = Topic::Timer, .traits = {WordTrait::GivesTime}}},
        {ScanAction::PauseCountdown,
         "pause-countdown",
         "Pause Timer",
         Tr::mark("Pause countdown"),
         Tr::mark("pause the countdown"),
         Tr::mark("Game time goes on."),
         {},
         {.topic = Topic::Timer, .impact = Impact::Stops}},
        {ScanAction::UnpauseCountdown,
         "unpause-countdown",
         "Unpause Timer",
         Tr::mark("Unpause countdown"),
         Tr::mark("resume the countdown"),
         Tr::mark("Lets a paused countdown run."),
         {},
         {.topic = Topic::Timer}},
        {ScanAction::SetResources,
         "set-resources",
         "Set Resources",
         Tr::mark("Set resources"),
         Tr::mark("%1’s %4: %2 %3"),
         Tr::mark("Changes the stock of each player of the group. Subtracting stops at 0."),
         {p.player, p.modifier, p.amount, resource},
         {.topic = Topic::Resources}},
        {ScanAction::SetScore,
         "set-score",
         "Set Score",
         Tr::mark("Set score"),
         Tr::mark("%1’s %4: %2 %3"),
         Tr::mark("A combined score shares the amount among its parts."),
         {p.player, p.modifier, p.amount, score},
         {.topic = Topic::Score}},
        {ScanAction::SetDeaths,
         "set-deaths",
         "Set Deaths",
         Tr::mark("Set deaths"),
         Tr::mark("%1’s deaths of %2: %3 %4"),
         Tr::mark("Changes a death counter. A player above 26 or a unit above 232 writes to the "
                  "game’s memory."),
         {p.player, p.unit, p.modifier, p.amount},
         {.topic = Topic::Deaths}},
        {ScanAction::SetMaskedDeaths,
         "set-masked-deaths",
         "",
         Tr::mark("Set deaths, masked"),
         Tr::mark("%1’s deaths of %2, masked by %5: %3 %4"),
         Tr::mark("Remastered only: changes only the bits that the mask has."),
         {p.player, p.unit, p.modifier, p.amount, p.mask},
         {.topic = Topic::Deaths}},
        {ScanAction::SetAlliance,
         "set-alliance",
         "Set Alliance Status",
         Tr::mark("Set alliance status"),
         Tr::mark("treat %1 as %2"),
         Tr::mark("Changes how the owner sees those players, not how they see the owner."),
         {p.player, p.stance}},
        {ScanAction::RunAiScript,
         "run-ai-script",
         "Run AI Script",
         Tr::mark("Run AI script"),
         Tr::mark("run the AI script %1"),
         Tr::mark("Starts one of the game’s scripts, named by four letters. Play mode runs the "
                  "common ones."),
         {p.script}},
        {ScanAction::RunAiScriptAt,
         "run-ai-script-at",
         "Run AI Script At Location",
         Tr::mark("Run AI script at location"),
         Tr::mark("run the AI script %1 at %2"),
         Tr::mark("Starts one of the game’s scripts, named by four letters. Play mode runs the "
                  "common ones."),
         {p.script, p.location}},
        {ScanAction::SetNextScenario,
         "set-next-scenario",
         "Set Next Scenario",
         Tr::mark("Set next scenario"),
         Tr::mark("make %1 the next map"),
         Tr::mark("Names the map that follows a victory."),
         {p.text}},
        {ScanAction::Comment,
         "comment",
         "Comment",
         Tr::mark("Comment"),
         Tr::mark("comment %1"),
         Tr::mark("Does nothing. Editors show it as the trigger’s title."),
         {p.text},
         {.traits = {WordTrait::IsRemark}}},
        {ScanAction::DisableDebugMode, "disable-debug-mode", "Disable Debug Mode",
         Tr::mark("Forbid skipping"), Tr::mark("forbid skipping"),
         Tr::mark("The player cannot skip this copy with Esc.")},
        {ScanAction::EnableDebugMode, "enable-debug-mode", "Enable Debug Mode",
         Tr::mark("Allow skipping"), Tr::mark("allow skipping"),
         Tr::mark("The player can skip this copy with Esc again.")},
    };
}

} // namespace sortie
