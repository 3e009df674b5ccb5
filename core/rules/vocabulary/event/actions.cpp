#include "core/rules/vocabulary/event/parameters.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie {

std::vector<Entry> eventActionEntries()
{
    using namespace ra_parameter;
    return {
        {EventAction::None, "none", Tr::mark("No action"), Tr::mark("do nothing"), Tr::mark("Does nothing, and counts as having succeeded."), {}, {.needsEventTrigger = true}},
        {EventAction::Win, "win", Tr::mark("Winner is"), Tr::mark("%1 wins"), Tr::mark("Naming the player's house wins the mission about two seconds later. Naming any "
                  "other house, even an ally, loses it."), {house()}, {.topic = Topic::Win, .impact = Impact::Ends}},
        {EventAction::Lose, "lose", Tr::mark("Loser is"), Tr::mark("%1 loses"), Tr::mark("Naming the player's house loses the mission about two seconds later and cancels "
                  "a win that is under way. Naming any other house wins it."), {house()}, {.topic = Topic::Lose, .impact = Impact::Ends}},
        {EventAction::BeginProduction, "begin-production", Tr::mark("Begin production"), Tr::mark("%1 begins production"), Tr::mark("That computer house starts to use its factories, to fill its teams and to "
                  "rebuild its base."), {house()}, {.needs = {Feature::Production}}},
        {EventAction::CreateTeam,
         "create-team",
         Tr::mark("Create team"),
         Tr::mark("create team %1"),
         Tr::mark("Starts an empty team, which recruits units that are already on the map or get "
                  "built. Its script begins once it is full. The team's maximum is ignored."),
         {changed(team())}},
        {EventAction::DestroyTeams, "destroy-teams", Tr::mark("Disband teams"), Tr::mark("disband %1"), Tr::mark("Breaks up every team of that type. The members stay alive and can be recruited "
                  "again."), {changed(team())}, {.impact = Impact::Stops}},
        {EventAction::AllHunt,
         "all-hunt",
         Tr::mark("All to hunt"),
         Tr::mark("send all of %1 hunting"),
         Tr::mark("Every unit of that house leaves its team and seeks out enemies, harvesters "
                  "included."),
         {house()}},
        {EventAction::Reinforce,
         "reinforce",
         Tr::mark("Reinforce"),
         Tr::mark("reinforce with %1"),
         Tr::mark("Creates the team's members at the map edge nearest its origin and starts its "
                  "script. Infantry come out of a building that stands at the origin. If nothing "
                  "can be created, the action fails and the trigger tries again."),
         {changed(team())}},
        {EventAction::DropFlare, "drop-flare", Tr::mark("Drop a flare"), Tr::mark("drop a flare at %1"), Tr::mark("Lights signal smoke at the waypoint and reveals four cells around it."), {waypoint()}, {.needs = {Feature::Shroud}}},
        {EventAction::FireSale, "fire-sale", Tr::mark("Fire sale"), Tr::mark("%1 sells everything and attacks"), Tr::mark(
             "From now on that house sells each of its buildings and sends every unit hunting."), {house()}, {.needs = {Feature::Production}}},
        {EventAction::PlayMovie, "play-movie", Tr::mark("Play a movie"), Tr::mark("play movie %1"), Tr::mark("Plays the movie. The mission stands still until it is over."), {listed("movie", Tr::mark("Movie"))}, {.needs = {Feature::Media}}},
        {EventAction::ShowText, "show-text", Tr::mark("Show a message"), Tr::mark("show %1"), Tr::mark("Shows a line of TUTORIAL.INI for 36 seconds. A number that the player's copy of "
                  "that file lacks can crash the game, so messages of your own are exported with "
                  "the mission."), {Parameter{.key = "message",
                    .label = Tr::mark("Message"),
                    .kind = ParameterKind::Message,
                    .initial = 1}}, {.needs = {Feature::Media}}},
        {EventAction::DestroyTrigger, "destroy-trigger", Tr::mark("Destroy a trigger"), Tr::mark("destroy trigger %1"), Tr::mark("Removes that trigger everywhere without running its actions. It never watches "
                  "its events again, but it can still be forced, and new teams get a fresh copy."), {changed(trigger())}, {.impact = Impact::Removes}},
        {EventAction::BeginAutocreate, "begin-autocreate", Tr::mark("Begin autocreate"), Tr::mark("%1 begins to autocreate teams"), Tr::mark("From now on that house forms its autocreate teams at random, and no longer "
                  "forms the others on its own."), {house()}, {.needs = {Feature::Production}}},
        {EventAction::Unused, "unused", Tr::mark("Unused action"), Tr::mark("do nothing (unused action)"), Tr::mark("The game has a number for this action, but does nothing with it."), {}, {.needs = {Feature::FixedLists}}},
        {EventAction::AllowWin, "allow-win", Tr::mark("Allow win"), Tr::mark("allow the win"), Tr::mark("Holds back any win until this trigger is spent or destroyed; it does not win by "
                  "itself. The player must own the trigger. Make it the first action: as the "
                  "second, it holds the win back for good."), {}, {.topic = Topic::Win, .needs = {Feature::FixedLists}}},
        {EventAction::RevealAll, "reveal-all", Tr::mark("Reveal the map"),
         Tr::mark("reveal the whole map"),
         Tr::mark("Lifts the shroud from the whole map, which discovers everything on it.")},
        {EventAction::RevealAround,
         "reveal-around",
         Tr::mark("Reveal around a waypoint"),
         Tr::mark("reveal around %1"),
         Tr::mark("Lifts the shroud within ten cells of the waypoint, provided that it lies in the "
                  "playable area."),
         {waypoint()}},
        {EventAction::RevealZone,
         "reveal-zone",
         Tr::mark("Reveal a zone"),
         Tr::mark("reveal the zone of %1"),
         Tr::mark("Lifts the shroud from all ground that a tank could reach from the waypoint. On "
                  "impassable ground it reveals every impassable cell instead."),
         {waypoint()}},
        {EventAction::PlaySound, "play-sound", Tr::mark("Play a sound"), Tr::mark("play sound %1"), Tr::mark("Plays a sound effect, equally loud wherever the player is looking."), {listed("sound", Tr::mark("Sound"))}, {.needs = {Feature::Media}}},
        {EventAction::PlayMusic, "play-music", Tr::mark("Play music"), Tr::mark("play music %1"), Tr::mark("Makes this the next piece of music."), {listed("theme", Tr::mark("Music"))}, {.needs = {Feature::Media}}},
        {EventAction::PlaySpeech, "play-speech", Tr::mark("Play speech"), Tr::mark("announce %1"), Tr::mark("The announcer speaks this line."), {listed("speech", Tr::mark("Speech"))}, {.needs = {Feature::Media}}},
        {EventAction::ForceTrigger,
         "force-trigger",
         Tr::mark("Force a trigger"),
         Tr::mark("force trigger %1"),
         Tr::mark("Runs that trigger's actions now, whatever its events say, even if it is spent "
                  "or destroyed. Triggers that force each other in a circle crash the game."),
         {changed(trigger())}},
        {EventAction::StartTimer, "start-timer", Tr::mark("Start the timer"), Tr::mark("start the mission timer"), Tr::mark("Lets the mission timer run on from where it stands. If that is zero, it expires "
                  "at once."), {}, {.topic = Topic::Timer}},
        {EventAction::StopTimer, "stop-timer", Tr::mark("Stop the timer"), Tr::mark("stop the mission timer"), Tr::mark("Pauses the mission timer, which keeps the time that is left."), {}, {.topic = Topic::Timer, .impact = Impact::Stops}},
        {EventAction::ExtendTimer, "extend-timer", Tr::mark("Extend the timer"), Tr::mark("add %1 to the mission timer"), Tr::mark("Adds time to the mission timer, and starts it if it was stopped."), {duration(10)}, {.topic = Topic::Timer}},
        {EventAction::ShortenTimer, "shorten-timer", Tr::mark("Shorten the timer"), Tr::mark("take %1 off the mission timer"), Tr::mark("Takes time off the mission timer, down to zero at most, and starts it if it was "
                  "stopped."), {duration(10)}, {.topic = Topic::Timer}},
        {EventAction::SetTimer, "set-timer", Tr::mark("Set the timer"), Tr::mark("set the mission timer to %1"), Tr::mark("Shows a countdown from this time and starts it. Nothing happens at zero unless "
                  "a trigger waits for that."), {duration(100)}, {.topic = Topic::Timer}},
        {EventAction::SetGlobal, "set-global", Tr::mark("Set a global"), Tr::mark("set %1"), Tr::mark("Sets one of the on-or-off values that all triggers share. Triggers further down "
                  "the list see it in the same frame, earlier ones in the next."), {changed(global())}, {.changes = [](const Clause& clause) { return setting(clause, 0, 1); }}},
        {EventAction::ClearGlobal, "clear-global", Tr::mark("Clear a global"), Tr::mark("clear %1"), Tr::mark("Clears one of the on-or-off values that all triggers share."), {changed(global())}, {.changes = [](const Clause& clause) { return setting(clause, 0, 0); }}},
        {EventAction::AutoBaseBuilding, "auto-base-building", Tr::mark("Automatic base building"), Tr::mark("turn base building %1"), Tr::mark("Lets the trigger's owner plan and build a base as in a skirmish. Turning it on "
                  "also begins production and autocreate, and turning it off does not end those."), {onOff()}, {.needs = {Feature::Production}}},
        {EventAction::GrowShroud, "grow-shroud", Tr::mark("Grow the shroud"), Tr::mark("grow the shroud"), Tr::mark(
             "The shroud creeps back by one cell, except where the player's objects can see."), {}, {.needs = {Feature::Shroud}}},
        {EventAction::DestroyAttached, "destroy-attached", Tr::mark("Destroy attached objects"), Tr::mark("destroy what is attached"), Tr::mark("Kills the tagged objects, ships excepted, and damages a bridge under the cell. "
                  "On an entry it kills the visitor too. When no object set the trigger off, it "
                  "works but counts as failed, so the trigger can fire again."), {}, {.needsEventTrigger = true}},
        {EventAction::OneTimeSpecial, "one-time-special", Tr::mark("Give a special weapon once"), Tr::mark("give the owner one use of %1"), Tr::mark("The trigger's owner gets this weapon for a single use. It has to charge first."), {special()}, {.needs = {Feature::SpecialWeapons}}},
        {EventAction::RepeatingSpecial, "repeating-special", Tr::mark("Give a special weapon for good"), Tr::mark("give the owner %1 for good"), Tr::mark("The trigger's owner gets this weapon, which charges again after each use."), {special()}, {.needs = {Feature::SpecialWeapons}}},
        {EventAction::PreferredTarget, "preferred-target", Tr::mark("Preferred target"), Tr::mark("prefer %1 as targets"), Tr::mark("The game notes this for the trigger's owner and never looks at it again, so it "
                  "has no effect."), {quarry()}, {.needs = {Feature::Production}}},
        {EventAction::LaunchNukes, "launch-nukes", Tr::mark("Launch nuclear missiles"), Tr::mark("launch the nuclear missiles"), Tr::mark("Every missile silo on the map fires, whoever owns it. The missiles come down "
                  "only for a house whose tech level is above 10."), {}, {.needs = {Feature::SpecialWeapons}}},
    };
}

} // namespace sortie
