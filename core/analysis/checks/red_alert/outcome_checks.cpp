#include "core/analysis/checks/red_alert/groups.h"
#include "core/analysis/checks/red_alert/script_facts.h"

namespace sortie::red_alert_checks {
namespace {

constexpr CheckRule noWin{
    "win.impossible", Severity::Error, Tr::mark("No way to win"),
    Tr::mark("A solo mission ends only by a Win or a Lose action. Destroying every enemy does "
             "nothing, and neither does Allow Win.")};
constexpr CheckRule blockedWin{
    "win.blocked", Severity::Error, Tr::mark("Allow Win never lets go"),
    Tr::mark("Each Allow Win of the player's holds the win back until its trigger is spent or "
             "destroyed, and only a first action lets go.")};
constexpr CheckRule otherHouseOutcome{
    "win.other-house", Severity::Warning, Tr::mark("Outcome for another house"),
    Tr::mark("When any other house wins, even an ally, the player loses. When it loses, the "
             "player wins.")};

void checkWayToWin(Inspection& in, const ScriptFacts& facts)
{
    const auto wins = [&](const Clause& action) {
        return outcomeOf(action, in.scenario.settings.player) == Outcome::Won;
    };
    if (std::ranges::any_of(facts.regionClauses(), wins))
        return;
    const TriggerFacts* dead = nullptr;
    for (const TriggerFacts& trigger : facts.triggers()) {
        if (std::ranges::none_of(trigger.actions, wins))
            continue;
        if (trigger.canFire)
            return;
        dead = &trigger;
    }
    if (dead) {
        in.report(noWin, dead->id,
                  Tr::tr("The mission cannot be won: trigger %1 would win it, but never fires.")
                      .arg(dead->name));
    } else {
        in.report(noWin, {},
                  Tr::tr("The mission cannot be won: no trigger makes %1 the winner.")
                      .arg(in.words.name(in.scenario.settings.player)));
    }
}

void checkBlock(Inspection& in, const TriggerFacts& trigger, bool hasSpareRelease)
{
    const auto report = [&](const QString& message) -> Problem& {
        Problem& problem = in.report(blockedWin, trigger.id, message.arg(trigger.name));
        if (hasSpareRelease)
            problem.severity = Severity::Warning;
        return problem;
    };
    if (!trigger.actions[0].is(RaAction::AllowWin)) {
        report(Tr::tr("Trigger %1 has Allow Win as its second action, where it blocks the win for "
                      "ever."))
            .offer(Tr::tr("Make Allow Win the first action"), [id = trigger.id](Scenario& fixed) {
                EventTrigger& logic = editLogic(fixed, id);
                std::swap(logic.actions[0], logic.actions[1]);
                if (logic.mode == EventMode::Linked)
                    std::swap(logic.events[0], logic.events[1]);
            });
        return;
    }
    if (std::ranges::any_of(trigger.destroyedBy, &TriggerFacts::canFire)
        || trigger.destroyedByRegionTrigger || !trigger.teams.empty())
        return;
    if (trigger.is(Persistence::Persistent)) {
        offerFiringOnce(
            report(Tr::tr(
                "Trigger %1 repeats and nothing destroys it, so its Allow Win blocks the win "
                "for ever.")),
            trigger.id);
    } else if (!trigger.canFire) {
        report(Tr::tr("Trigger %1 never fires, so its Allow Win blocks the win for ever."));
    }
}

void checkBlocks(Inspection& in, const ScriptFacts& facts)
{
    const auto blocks = [&](const TriggerFacts& trigger) {
        return trigger.logic.owner == in.scenario.settings.player && blocksWin(trigger.logic);
    };
    // A trigger that can be removed more than once also lifts the blocks of others.
    const auto releasesAgain = [&](const TriggerFacts& trigger) {
        const auto forces = std::ranges::count_if(trigger.forcedBy, &TriggerFacts::canFire);
        const auto repeats = [](const TriggerFacts* by) { return by->is(Persistence::Persistent); };
        return blocks(trigger) && trigger.actions[0].is(RaAction::AllowWin)
               && (!trigger.teams.empty() || forces + (trigger.firesByEvents ? 1 : 0) > 1
                   || std::ranges::any_of(trigger.forcedBy, repeats));
    };
    const bool hasSpareRelease = std::ranges::any_of(facts.triggers(), releasesAgain);
    for (const TriggerFacts& trigger : facts.triggers()) {
        if (blocks(trigger))
            checkBlock(in, trigger, hasSpareRelease);
    }
}

void checkOutcomeHouses(Inspection& in, const TriggerFacts& trigger)
{
    const HouseId player = in.scenario.settings.player;
    for (size_t slot = 0; slot < trigger.actions.size(); ++slot) {
        const Clause& action = trigger.actions[slot];
        if (!isOneOf(action, RaAction::Win, RaAction::Lose) || houseNamedBy(action) == player)
            continue;
        const QString message = action.is(RaAction::Win)
                                    ? Tr::tr("Trigger %1 makes %2 the winner, so the player loses.")
                                    : Tr::tr("Trigger %1 makes %2 the loser, so the player wins.");
        in.report(otherHouseOutcome, trigger.id,
                  message.arg(trigger.name, in.words.name(houseNamedBy(action))))
            .offer(Tr::tr("Name %1 instead").arg(in.words.name(player)),
                   [id = trigger.id, slot, player](Scenario& fixed) {
                       editLogic(fixed, id).actions[slot].arguments = {player};
                   });
    }
}

void checkOutcomes(Inspection& in)
{
    if (in.scenario.settings.multiplayer)
        return;
    const ScriptFacts facts(in);
    checkWayToWin(in, facts);
    checkBlocks(in, facts);
    for (const TriggerFacts& trigger : facts.triggers())
        checkOutcomeHouses(in, trigger);
}

} // namespace

CheckGroup outcomeChecks()
{
    return {Tr::mark("Red Alert: winning and losing"),
            {Game::RedAlert},
            {noWin, blockedWin, otherHouseOutcome},
            checkOutcomes};
}

} // namespace sortie::red_alert_checks
