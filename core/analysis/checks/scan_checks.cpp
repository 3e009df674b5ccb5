#include "core/analysis/checks/groups.h"

#include "core/model/references.h"
#include "core/rules/scan/players.h"
#include "core/rules/scan/timing.h"
#include "core/rules/scan/wording.h"
#include "core/rules/vocabulary/scan_words.h"

#include <set>

namespace sortie {
namespace {

constexpr CheckRule noOwnerRule{
    "scan.no-owner", Severity::Warning, Tr::mark("No owner"),
    Tr::mark("Only Players 1 to 8 run triggers, in their own name, through a force or through All "
             "players. An inactive slot runs none.")};
constexpr CheckRule ownerTwiceRule{
    "scan.owner-twice", Severity::Warning, Tr::mark("Owner marked twice"),
    Tr::mark("A player gets one copy for each mark that includes it, and runs them all. Merge the "
             "owners to leave one each.")};
constexpr CheckRule missedTimeRule{
    "scan.missed-time", Severity::Warning, Tr::mark("Exact time between sweeps"),
    Tr::mark("Without hyper triggers, sweeps are almost two game seconds apart, so about every "
             "other second is never seen. Compare with at least or at most.")};
constexpr CheckRule starvedWaitRule{
    "scan.starved-wait", Severity::Warning, Tr::mark("Wait below hyper triggers"),
    Tr::mark("A player has one wait slot, and hyper triggers take it at almost every sweep. Move "
             "them to the end of the list, or give them to a player without other waits.")};

void checkScanOwners(Inspection& in, const Trigger& trigger, const ScanTrigger& scan)
{
    const ScanSetup& setup = in.scenario.scan;
    std::vector<HouseId> repeated;
    bool runs = false;
    for (HouseId player; player.value < triggerPlayerCount; ++player.value) {
        if (in.scenario.has(Feature::PlayerSlots) && !isOpen(setup.players[player.value]))
            continue;
        const size_t copies = marksFor(scan, player, setup).size();
        runs = runs || copies > 0;
        if (copies > 1)
            repeated.push_back(player);
    }
    // Makers use triggers that do nothing as headings.
    const bool doesSomething = std::ranges::any_of(scan.actions, [](const Clause& action) {
        return action.enabled && !hasTrait(action, WordTrait::IsRemark);
    });
    const QString name = in.words.name(trigger.id);
    if (!runs && doesSomething)
        in.report(noOwnerRule, trigger.id,
                  Tr::tr("%1 never runs, because no player in the game owns it.").arg(name));
    if (!repeated.empty() && doesSomething && !isHyperTrigger(trigger))
        in.report(
              ownerTwiceRule, trigger.id,
              Tr::tr("%1 runs more than once for %2.").arg(name, ownersText(in.words, repeated)))
            .offer(Tr::tr("Merge owners"),
                   [id = trigger.id](Scenario& scenario) { mergeOwners(scenario, id); });
}

bool ordinarySweepSees(std::int64_t second)
{
    const std::int64_t sinceSweep =
        (second * framesPerGameSecond - firstSweepFrame + framesBetweenSweeps)
        % framesBetweenSweeps;
    return (framesBetweenSweeps - sinceSweep) % framesBetweenSweeps < framesPerGameSecond;
}

void checkExactTimes(Inspection& in, const Trigger& trigger, const ScanTrigger& scan,
                     bool sweepsShift)
{
    for (size_t position = 0; position < scan.conditions.size(); ++position) {
        const Clause& condition = scan.conditions[position];
        const bool isElapsed = topicOf(condition) == Topic::Clock;
        if (!condition.enabled || !std::holds_alternative<ScanCondition>(condition.word)
            || (!isElapsed && topicOf(condition) != Topic::Timer)
            || condition.number(0) != static_cast<int>(ScanComparison::Exactly)
            || condition.number(1) == 0)
            continue;
        const bool isCertain = isElapsed && !sweepsShift;
        if (isCertain && ordinarySweepSees(condition.number(1)))
            continue;
        const QString message =
            isCertain
                ? Tr::tr("%1 never runs, because no sweep falls on the second when %2.")
                : Tr::tr("%1 may never run, because sweeps can pass over the second when %2.");
        Problem& problem =
            in.report(missedTimeRule, trigger.id,
                      message.arg(in.words.name(trigger.id), in.words.clause(condition)));
        // A preserved trigger would then run at every later sweep.
        if (isPreserved(scan))
            continue;
        const auto comparison = isElapsed ? ScanComparison::AtLeast : ScanComparison::AtMost;
        problem.offer(isElapsed ? Tr::tr("Compare with at least") : Tr::tr("Compare with at most"),
                      [=, id = trigger.id](Scenario& scenario) {
                          std::get<ScanTrigger>(scenario.triggers.edit(id).body)
                              .conditions[position]
                              .arguments[0] = Number{static_cast<int>(comparison)};
                      });
    }
}

/// Besides the usual hyper triggers, two that hand a switch to and fro between the shortest waits.
bool hastensSweeps(Trigger trigger)
{
    if (const auto* scan = trigger.as<ScanTrigger>();
        !scan || std::ranges::none_of(scan->actions, takesWaitSlot))
        return false;
    editClauses(trigger, [](Clause& clause) {
        clause.enabled = clause.enabled && !clause.is(ScanCondition::Switch)
                         && !clause.is(ScanAction::SetSwitch);
    });
    return isHyperTrigger(trigger);
}

void moveHyperTriggersToEnd(Scenario& scenario)
{
    scenario.triggers.sort(
        [](const Trigger& a, const Trigger& b) { return !isHyperTrigger(a) && isHyperTrigger(b); });
}

void checkStarvedWaits(Inspection& in)
{
    std::array<std::optional<TriggerId>, triggerPlayerCount> firstHyper{};
    std::set<TriggerId> reported;
    for (const TriggerCopy& copy : executionOrder(in.scenario)) {
        const Trigger& trigger = in.scenario.triggers.atPosition(copy.index);
        const PlayerSlot& slot = in.scenario.scan.players[copy.player.value];
        std::optional<TriggerId>& hyper = firstHyper[copy.player.value];
        if (!trigger.enabled || (in.scenario.has(Feature::PlayerSlots) && !isOpen(slot)))
            continue;
        const auto waits = [&](const Clause& action) {
            return takesWaitSlot(action) && (action.is(ScanAction::Wait) || isHuman(slot));
        };
        if (isHyperTrigger(trigger))
            hyper = hyper.value_or(trigger.id);
        else if (hyper && std::ranges::any_of(trigger.as<ScanTrigger>()->actions, waits)
                 && reported.insert(trigger.id).second)
            in.report(starvedWaitRule, trigger.id,
                      Tr::tr("%1 waits far too long for %2, because the hyper trigger %3 above it "
                             "keeps the wait slot.")
                          .arg(in.words.name(trigger.id), in.words.name(copy.player),
                               in.words.name(*hyper)))
                .offer(Tr::tr("Move the hyper triggers to the end"), moveHyperTriggersToEnd);
    }
}

void checkScanSchedule(Inspection& in)
{
    const Table<Trigger>& triggers = in.scenario.triggers;
    const bool hasHyper = std::ranges::any_of(triggers, hastensSweeps);
    const bool sweepsShift = std::ranges::any_of(triggers, [](const Trigger& trigger) {
        const auto* scan = trigger.as<ScanTrigger>();
        return scan && trigger.enabled
               && std::ranges::any_of(scan->actions, [](const Clause& action) {
                      return takesWaitSlot(action)
                             || (action.enabled && hasTrait(action, WordTrait::GivesTime));
                  });
    });
    for (const Trigger& trigger : triggers) {
        const auto* scan = trigger.as<ScanTrigger>();
        if (!scan || !trigger.enabled)
            continue;
        checkScanOwners(in, trigger, *scan);
        if (!hasHyper)
            checkExactTimes(in, trigger, *scan, sweepsShift);
    }
    if (hasHyper)
        checkStarvedWaits(in);
}

} // namespace

CheckGroup scanScheduleChecks()
{
    return {Tr::mark("Scan triggers: owners and timing"),
            {Feature::ScanTriggers},
            {noOwnerRule, ownerTwiceRule, missedTimeRule, starvedWaitRule},
            checkScanSchedule,
            30};
}

} // namespace sortie
