#include "core/rules/vocabulary/event/parameters.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie {

std::vector<Entry> teamStepEntries()
{
    using namespace ra_parameter;
    return {
        {TeamStep::Attack,
         "attack",
         Tr::mark("Attack"),
         Tr::mark("attack %1"),
         Tr::mark("The team goes for the best target of that kind on the map, then the next, until "
                  "none is left. Armed ground leaders take most kinds to mean any enemy, and "
                  "“ships” finds nothing."),
         {quarry()}},
        {TeamStep::AttackWaypoint,
         "attack-waypoint",
         Tr::mark("Attack a waypoint"),
         Tr::mark("attack %1"),
         Tr::mark("Attacks the object or bridge on that cell, and moves on at once if there is "
                  "none. Aircraft attack the ground there, and a Badger drops its paratroopers."),
         {waypoint()}},
        {TeamStep::Formation,
         "formation",
         Tr::mark("Change formation"),
         Tr::mark("take formation: %1"),
         Tr::mark("Sets how the members line up in later moves. In formation, all travel at the "
                  "pace of the slowest."),
         {formation()}},
        {TeamStep::Move,
         "move",
         Tr::mark("Move to a waypoint"),
         Tr::mark("move to %1"),
         Tr::mark(
             "Goes to the waypoint and waits until every member is there, for ever if it cannot be "
             "reached. A waypoint outside the playable area takes the team off the map."),
         {waypoint()}},
        {TeamStep::MoveToCell,
         "move-to-cell",
         Tr::mark("Move to a cell"),
         Tr::mark("move to %1"),
         Tr::mark("Goes to that very cell without using up a waypoint. It does not settle for a "
                  "cell nearby, and cannot lead off the map."),
         {Parameter{"cell", Tr::mark("Cell"), ParameterKind::Cell}}},
        {TeamStep::Guard,
         "guard",
         Tr::mark("Guard"),
         Tr::mark("guard for %1"),
         Tr::mark("The members gather and stand guard for this long."),
         {duration(5)}},
        {TeamStep::Jump,
         "jump",
         Tr::mark("Jump to a step"),
         Tr::mark("jump to %1"),
         Tr::mark("Carries on from that step, which makes a loop. A jump past the last step ends "
                  "the team."),
         {Parameter{"step", Tr::mark("Step"), ParameterKind::Step}}},
        {TeamStep::AttackTarget,
         "attack-target",
         Tr::mark("Attack a target code"),
         Tr::mark("attack target code %1"),
         Tr::mark("The game uses this step for teams of its own making. In a mission the number is "
                  "normally read as a kind of target, as in Attack."),
         {number("target", Tr::mark("Target"), 1)},
         {.needs = {Feature::Production}}},
        {TeamStep::Unload, "unload", Tr::mark("Unload"), Tr::mark("unload"),
         Tr::mark("Transports let their passengers out where they stand, and minelayers lay a "
                  "mine. A ship or aircraft that brought reinforcements then leaves the map.")},
        {TeamStep::Deploy,
         "deploy",
         Tr::mark("Deploy"),
         Tr::mark("deploy"),
         Tr::mark("Construction vehicles unfold into a yard, and minelayers lay a mine."),
         {},
         {.needs = {Feature::Production}}},
        {TeamStep::Follow, "follow", Tr::mark("Follow friends"),
         Tr::mark("follow the nearest friend"),
         Tr::mark("Goes to the nearest friendly unit outside the team. To keep following, jump "
                  "back to this step.")},
        {TeamStep::Do,
         "do",
         Tr::mark("Give a standing order"),
         Tr::mark("take the order %1"),
         Tr::mark("Gives the members this order. The step never ends, so nothing after it runs."),
         {order()}},
        {TeamStep::SetGlobal,
         "set-global",
         Tr::mark("Set a global"),
         Tr::mark("set %1"),
         Tr::mark("Sets a global and goes straight on, which lets a trigger know how far the team "
                  "has come."),
         {changed(global())},
         {.changes = [](const Clause& clause) { return setting(clause, 0, 1); }}},
        {TeamStep::Invulnerable,
         "invulnerable",
         Tr::mark("Become invulnerable"),
         Tr::mark("become invulnerable"),
         Tr::mark("Puts every member under the Iron Curtain, for 45 seconds with the stock rules."),
         {},
         {.needs = {Feature::SpecialWeapons}}},
        {TeamStep::Load, "load", Tr::mark("Board the transport"), Tr::mark("board the transport"),
         Tr::mark("The members get into the team's transport one by one. Whoever is aboard no "
                  "longer belongs to the team.")},
        {TeamStep::Spy,
         "spy",
         Tr::mark("Infiltrate"),
         Tr::mark("infiltrate %1"),
         Tr::mark("Spies enter the building on that cell and other members attack it. Without a "
                  "building, Chrono tanks teleport there and anyone else waits for ever."),
         {waypoint()},
         {.needs = {Feature::SpecialWeapons}}},
        {TeamStep::Patrol,
         "patrol",
         Tr::mark("Patrol to a waypoint"),
         Tr::mark("patrol to %1"),
         Tr::mark("Goes to the waypoint, stopping to fight any enemy that comes within the "
                  "leader's range."),
         {waypoint()}},
    };
}

} // namespace sortie
