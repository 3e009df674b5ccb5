#include "core/rules/vocabulary/region/parameters.h"

namespace sortie::region_parameter {
namespace {

constexpr std::array operations{
    Option{static_cast<int>(Operation::Set), "set", Tr::mark("set to")},
    Option{static_cast<int>(Operation::Add), "add", Tr::mark("add")},
    Option{static_cast<int>(Operation::Subtract), "subtract", Tr::mark("subtract")},
};

VariableChanges changesOfOperation(const Clause& clause)
{
    const auto operation = static_cast<Operation>(clause.number(1));
    return operation == Operation::Set
               ? setting(clause, 0, clause.number(2))
               : stepping(clause, 0, 2, operation == Operation::Add ? 1 : -1);
}

VariableChanges changesOfTrade(const Clause& clause)
{
    VariableChanges changes = stepping(clause, 0, 1, 1);
    std::ranges::copy(stepping(clause, 2, 3, -1), std::back_inserter(changes));
    return changes;
}

Parameter changedTrigger()
{
    return changed("trigger", Tr::mark("Trigger"), ParameterKind::Trigger);
}

std::vector<Entry> storyEntries()
{
    return {
        {RegionAction::StartDialogue,
         "start-dialogue",
         Tr::mark("Start a dialogue"),
         Tr::mark("start the dialogue %1"),
         Tr::mark("Hides the messages and holds the player's orders until the dialogue ends. The "
                  "actions after this one wait for that too."),
         {changed("dialogue", Tr::mark("Dialogue"), ParameterKind::Dialogue)},
         {.traits = {WordTrait::StartsDialogue, WordTrait::LeavesWorldAlone},
          .needs = {Feature::Dialogues}}},
        {RegionAction::Say,
         "say",
         Tr::mark("Say"),
         Tr::mark("say %1"),
         Tr::mark("Shows a message without stopping the game."),
         {Parameter{"text", Tr::mark("Text"), ParameterKind::Text}},
         {.traits = {WordTrait::LeavesWorldAlone}}},
        {RegionAction::PlaySound,
         "sound",
         Tr::mark("Play a sound"),
         Tr::mark("play the sound %1"),
         Tr::mark("Tells your game to play a sound once. Play mode shows its name."),
         {Parameter{"name", Tr::mark("Name"), ParameterKind::Text}},
         {.traits = {WordTrait::LeavesWorldAlone}, .needs = {Feature::TileTriggers}}},
        {RegionAction::PlayMusic,
         "music",
         Tr::mark("Play music"),
         Tr::mark("play the music %1"),
         Tr::mark("Tells your game to change the music, or without a name to stop it. Play mode "
                  "shows its name."),
         {Parameter{"name", Tr::mark("Name"), ParameterKind::Text}},
         {.traits = {WordTrait::LeavesWorldAlone}, .needs = {Feature::TileTriggers}}},
        {RegionAction::Change,
         "change",
         Tr::mark("Change a variable"),
         Tr::mark("change %1: %2 %3"),
         Tr::mark("Sets a variable, adds to it or subtracts from it. It can go below zero."),
         {changed("variable", Tr::mark("Variable"), ParameterKind::Variable),
          oneOf("how", Tr::mark("Operation"), operations),
          amount("amount", Tr::mark("Amount"), 1, -1000000)},
         {.changes = changesOfOperation}},
        {RegionAction::Pause,
         "pause",
         Tr::mark("Pause"),
         Tr::mark("pause for %1"),
         Tr::mark("The actions after this one wait that long, while the game goes on."),
         {duration(1)},
         {.traits = {WordTrait::LeavesWorldAlone}}},
        {RegionAction::WinGame,
         "win-game",
         Tr::mark("Win the game"),
         Tr::mark("win the game"),
         Tr::mark("The player wins."),
         {},
         {.topic = Topic::Win, .impact = Impact::Ends}},
        {RegionAction::LoseGame,
         "lose-game",
         Tr::mark("Lose the game"),
         Tr::mark("lose the game"),
         Tr::mark("The player loses."),
         {},
         {.topic = Topic::Lose, .impact = Impact::Ends}},
        {RegionAction::AddTrigger,
         "add-trigger",
         Tr::mark("Add a region trigger"),
         Tr::mark("add the trigger %1"),
         Tr::mark("Puts a region trigger into the manager, after the others, and runs its init "
                  "actions at once. Does nothing if it is there already."),
         {changedTrigger()},
         {.traits = {WordTrait::ArmsTrigger}, .targetKind = TriggerKind::Region}},
        {RegionAction::RemoveTrigger,
         "remove-trigger",
         Tr::mark("Remove a region trigger"),
         Tr::mark("remove the trigger %1"),
         Tr::mark("Takes a region trigger out of the manager. Actions that it has started run on."),
         {changedTrigger()},
         {.impact = Impact::Removes, .targetKind = TriggerKind::Region}},
        {RegionAction::ClearTriggers, "clear-triggers", Tr::mark("Remove all region triggers"),
         Tr::mark("remove all region triggers"), Tr::mark("Empties the manager.")},
        {RegionAction::Call,
         "call",
         Tr::mark("Call the game"),
         Tr::mark("call %1 with %2"),
         Tr::mark("Runs the action that your game has registered under that name. Play mode only "
                  "notes the call in the trace."),
         {Parameter{"name", Tr::mark("Name"), ParameterKind::Text},
          amount("value", Tr::mark("Value"), 0, -1000000)},
         {.traits = {WordTrait::IsOpaque}, .needs = {Feature::TileTriggers}}},
    };
}

std::vector<Entry> objectEntries()
{
    const Parameter from{"from", Tr::mark("From"), ParameterKind::Region};
    const Parameter to{"to", Tr::mark("To"), ParameterKind::Region};
    const Parameter actor = who(Someone::Subject);
    return {
        {RegionAction::CreateUnits,
         "create-units",
         Tr::mark("Create units in a region"),
         Tr::mark("create %1 × %2 for %3 in %4"),
         Tr::mark("Fills the free cells of the region from its middle. Those that find no room are "
                  "not created."),
         {amount("count", Tr::mark("Count"), 1, 1, 1000),
          Parameter{"type", Tr::mark("Type"), ParameterKind::Type}, house, region},
         {.traits = {WordTrait::GivesUnits}}},
        {RegionAction::MoveUnits,
         "move-units",
         Tr::mark("Move from region to region"),
         Tr::mark("move %1 from %2 to %3"),
         Tr::mark("Orders the units that are in the first region to go to the second."),
         {who(Someone::Anyone), from, to}},
        {RegionAction::AttackRegion,
         "attack-region",
         Tr::mark("Attack from region to region"),
         Tr::mark("send %1 from %2 to attack %3"),
         Tr::mark("The units in the first region go to the second, fight the enemies that they "
                  "meet on the way, and then every enemy that is there."),
         {who(Someone::Anyone), from, to}},
        {RegionAction::BlowUp,
         "blow-up",
         Tr::mark("Blow up the buildings in a region"),
         Tr::mark("blow up the buildings in %1"),
         Tr::mark("Destroys every building whose centre is in the region, whoever owns it."),
         {region}},
        {RegionAction::Flee,
         "flee",
         Tr::mark("Flee"),
         Tr::mark("make %1 flee from %2"),
         Tr::mark("From now on they run away whenever the other is within their sight."),
         {who(Someone::Anyone), someone("from", Tr::mark("From"), Someone::Subject)}},
        {RegionAction::Chase,
         "chase",
         Tr::mark("Chase"),
         Tr::mark("make %1 chase %2"),
         Tr::mark("From now on they follow the nearest such object, and attack it if they are "
                  "armed and it is an enemy."),
         {who(Someone::Anyone), someone("target", Tr::mark("Target"), Someone::Subject)}},
        {RegionAction::Defend,
         "defend",
         Tr::mark("Defend a region"),
         Tr::mark("make %1 defend %2"),
         Tr::mark("From now on they attack the enemies inside the region, and return to it when "
                  "there are none."),
         {actor, region}},
        {RegionAction::Calm,
         "calm",
         Tr::mark("Calm down"),
         Tr::mark("calm %1 down"),
         Tr::mark(
             "They stop where they are, and no longer flee, chase, attack or defend a region."),
         {actor}},
        {RegionAction::MakeNoise,
         "make-noise",
         Tr::mark("Make a noise"),
         Tr::mark("make a noise at %2 that carries %1"),
         Tr::mark("The noise comes from where the object stands, and counts as made by it."),
         {distanceInCells(8), actor},
         {.needs = {Feature::Noises}}},
        {RegionAction::RemoveObjects,
         "remove-objects",
         Tr::mark("Remove objects"),
         Tr::mark("take %1 off the map"),
         Tr::mark("They vanish without an explosion."),
         {actor}},
    };
}

std::vector<Entry> towerEntries()
{
    const Parameter count = amount("amount", Tr::mark("Amount"), 1, 1);
    return {
        {RegionAction::Fight,
         "fight",
         Tr::mark("Fight"),
         Tr::mark("fight a foe with health %1, attack %2 and defence %3"),
         Tr::mark("The hero strikes first, and each blow takes the attack less the other's "
                  "defence. A fight that the hero would not survive is refused, and the actions "
                  "after it do not run."),
         {amount("health", Tr::mark("Health"), 20, 1), amount("attack", Tr::mark("Attack"), 12),
          amount("defence", Tr::mark("Defence"), 2)},
         {.traits = {WordTrait::WoundsHero}, .needs = {Feature::Hero}}},
        {RegionAction::Offer,
         "offer",
         Tr::mark("Offer in a shop"),
         Tr::mark("offer %2 %1 for %4 %3"),
         Tr::mark("Opens a shop. Offers that follow one another share one shop, and the actions "
                  "after them wait until the player leaves."),
         {changed("goods", Tr::mark("Goods"), ParameterKind::Variable), count,
          changed("currency", Tr::mark("Currency"), ParameterKind::Variable),
          amount("price", Tr::mark("Price"), 10)},
         {.traits = {WordTrait::LeavesWorldAlone},
          .changes = changesOfTrade,
          .needs = {Feature::Hero}}},
        {RegionAction::Give,
         "give",
         Tr::mark("Give to the hero"),
         Tr::mark("give the hero %2 %1"),
         Tr::mark("Adds to an item or an attribute, and tells the player."),
         {changed("item", Tr::mark("Item"), ParameterKind::Variable), count},
         {.changes = [](const Clause& clause) { return stepping(clause, 0, 1, 1); },
          .needs = {Feature::Hero}}},
        {RegionAction::Unlock,
         "unlock",
         Tr::mark("Unlock"),
         Tr::mark("unlock with %2 %1"),
         Tr::mark("Uses up the keys. When the hero has too few, it says so and the actions after "
                  "it do not run."),
         {changed("key", Tr::mark("Key"), ParameterKind::Variable), count},
         {.changes = [](const Clause& clause) { return stepping(clause, 0, 1, -1); },
          .needs = {Feature::Hero}}},
        {RegionAction::Travel,
         "travel",
         Tr::mark("Take the hero to a floor"),
         Tr::mark("take the hero to %2 on %1"),
         Tr::mark("The hero appears there without setting off that cell's tile triggers. Time "
                  "stands still on the floors where the hero is not."),
         {onFloor, cell},
         {.traits = {WordTrait::MovesHero}, .needs = {Feature::Hero}}},
        {RegionAction::PlaceTile,
         "place-tile",
         Tr::mark("Place a dynamic tile"),
         Tr::mark("place a tile of %1 at %3 on %2"),
         Tr::mark("Lays a new dynamic tile of that tile trigger on the floor's event layer, on top "
                  "of any that are there."),
         {changedTrigger(), onFloor, cell},
         {.traits = {WordTrait::ArmsTrigger},
          .targetKind = TriggerKind::Tile,
          .needs = {Feature::TileTriggers}}},
        {RegionAction::MoveTiles,
         "move-tiles",
         Tr::mark("Move dynamic tiles"),
         Tr::mark("move the tiles of %1 to %2"),
         Tr::mark("Moves the dynamic tiles of that tile trigger, each on its own floor. Static "
                  "tiles stay."),
         {changedTrigger(), cell},
         {.targetKind = TriggerKind::Tile, .needs = {Feature::TileTriggers}}},
        {RegionAction::RemoveTiles,
         "remove-tiles",
         Tr::mark("Remove tiles"),
         Tr::mark("remove the tiles of %1"),
         Tr::mark("Every tile of that tile trigger vanishes, static ones too."),
         {changedTrigger()},
         {.impact = Impact::Removes,
          .targetKind = TriggerKind::Tile,
          .needs = {Feature::TileTriggers}}},
    };
}

} // namespace

std::vector<Entry> actionEntries()
{
    std::vector<Entry> entries = storyEntries();
    for (const auto& more : {objectEntries(), towerEntries()})
        entries.insert(entries.end(), more.begin(), more.end());
    return entries;
}

} // namespace sortie::region_parameter
