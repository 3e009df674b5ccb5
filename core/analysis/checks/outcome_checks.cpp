#include "core/analysis/checks/outcome_checks.h"

#include "core/analysis/checks/event/script_facts.h"
#include "core/analysis/prospects/obstacles.h"

namespace sortie {
namespace {

constexpr CheckRule noWin{
    "win.impossible", Severity::Error, Tr::mark("No way to win"),
    Tr::mark("A mission is won only by an action, and none that wins can run. Destroying every "
             "enemy does nothing, and neither does Allow Win. If your own game's code brings the "
             "win about, silence this.")};
constexpr CheckRule noWinYet{
    "game.no-win", Severity::Note, Tr::mark("No winning action"),
    Tr::mark("This game lets a map do without one. A play-test then runs until you stop it.")};
constexpr CheckRule blockedWin{
    "win.blocked", Severity::Error, Tr::mark("Allow Win never lets go"),
    Tr::mark("Each Allow Win of the player's holds the win back until its trigger is spent or "
             "destroyed, and only a first action lets go.")};
constexpr CheckRule otherHouseOutcome{
    "win.other-house", Severity::Warning, Tr::mark("Outcome for another house"),
    Tr::mark("When any other house wins, even an ally, the player loses. When it loses, the "
             "player wins.")};

void reportObstacle(Inspection& in, const prospects::Obstacle& obstacle)
{
    using enum prospects::Obstacle::Kind;
    const QString reason = reasonOf(obstacle, in.words);
    if (obstacle.kind == NoWinningAction || obstacle.kind == WinNeverRuns) {
        const bool mayBeMeant =
            obstacle.kind == NoWinningAction
            && (!in.scenario.has(Feature::FixedLists) || in.scenario.settings.isCoop());
        in.report(mayBeMeant ? noWinYet : noWin, obstacle.subject, reason);
        return;
    }
    Problem& problem = in.report(blockedWin, obstacle.subject, reason);
    if (!obstacle.isFinal)
        problem.severity = Severity::Warning;
    const auto id = std::get<TriggerId>(obstacle.subject);
    if (obstacle.kind == BlockRepeats)
        event_checks::offerFiringOnce(problem, id);
    if (obstacle.kind != BlockInSecondSlot)
        return;
    problem.offer(Tr::tr("Make Allow Win the first action"), [id](Scenario& fixed) {
        EventTrigger& logic = event_checks::editLogic(fixed, id);
        std::swap(logic.actions[0], logic.actions[1]);
        if (logic.mode == EventMode::Linked)
            std::swap(logic.events[0], logic.events[1]);
    });
}

void checkOutcomeHouses(Inspection& in, const event_checks::TriggerFacts& trigger)
{
    const HouseId player = in.scenario.settings.player;
    for (size_t slot = 0; slot < trigger.actions.size(); ++slot) {
        const Clause& action = trigger.actions[slot];
        if (wordFacts(action.word).impact != Impact::Ends || action.arguments.empty()
            || houseNamedBy(action) == player)
            continue;
        const QString message = action.is(EventAction::Win)
                                    ? Tr::tr("Trigger %1 makes %2 the winner, so the player loses.")
                                    : Tr::tr("Trigger %1 makes %2 the loser, so the player wins.");
        in.report(otherHouseOutcome, trigger.id,
                  message.arg(trigger.name, in.words.name(houseNamedBy(action))))
            .offer(Tr::tr("Name %1 instead").arg(in.words.name(player)),
                   [id = trigger.id, slot, player](Scenario& fixed) {
                       event_checks::editLogic(fixed, id).actions[slot].arguments = {player};
                   });
    }
}

void checkOutcomes(Inspection& in)
{
    for (const prospects::Obstacle& obstacle : obstaclesToWinning(in.possible))
        reportObstacle(in, obstacle);
    if (in.scenario.settings.multiplayer)
        return;
    const event_checks::ScriptFacts facts(in);
    for (const auto& trigger : facts.triggers())
        checkOutcomeHouses(in, trigger);
}

} // namespace

CheckGroup outcomeChecks()
{
    return {Tr::mark("Winning and losing"),
            {},
            {noWin, noWinYet, blockedWin, otherHouseOutcome},
            checkOutcomes};
}

} // namespace sortie
