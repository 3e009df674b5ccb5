#include "core/analysis/checks/event/groups.h"
#include "core/analysis/checks/event/script_facts.h"

namespace sortie::event_checks {
namespace {

constexpr CheckRule forceCycle{
    "trigger.force-cycle", Severity::Error, Tr::mark("Triggers force each other"),
    Tr::mark("A forced trigger runs inside the one that forces it, even when it is spent, so a "
             "circle never ends. Set a global instead.")};
constexpr CheckRule listUnderflow{
    "trigger.list-underflow", Severity::Error, Tr::mark("Removal near the top of the list"),
    Tr::mark("The game steps back in its list of timed and global triggers for each one that is "
             "removed, and crashes before the start. Move the trigger down. This is a warning "
             "when it depends on which triggers above are spent by then."),
    Feature::FixedLists};
constexpr CheckRule endlessPass{
    "trigger.endless-pass", Severity::Error, Tr::mark("Repeating trigger forces a spent one"),
    Tr::mark("Each time that the forced trigger is spent, the game looks at the forcing one "
             "again. While that stays true, the frame never ends."),
    Feature::FixedLists};

using TriggerSet = std::set<const TriggerFacts*>;

/// A trigger that counts its attachments down lets a force pass without running.
bool runsWhenForced(const TriggerFacts& trigger)
{
    return !trigger.is(Persistence::SemiPersistent)
           || trigger.objects.size() + trigger.logic.cells.size() <= 1;
}

/// Every trigger that these actions force, directly or not.
TriggerSet forcedThrough(const ScriptFacts& facts, Slots actions)
{
    TriggerSet forced;
    std::vector<Slots> open{actions};
    while (!open.empty()) {
        const Slots next = open.back();
        open.pop_back();
        for (const Clause& action : next) {
            const TriggerFacts* target = facts.targetOf(action);
            if (target && hasTrait(action, WordTrait::ForcesTrigger) && runsWhenForced(*target)
                && forced.insert(target).second)
                open.push_back(target->forcedActions());
        }
    }
    return forced;
}

bool isSpentByFiring(const TriggerFacts& trigger)
{
    return !trigger.is(Persistence::Persistent) && runsWhenForced(trigger);
}

/// The triggers of the general list's kind that one firing removes.
TriggerSet removedBy(const ScriptFacts& facts, const TriggerFacts& trigger)
{
    TriggerSet fired = forcedThrough(facts, trigger.actions);
    fired.insert(&trigger);
    TriggerSet removed;
    for (const TriggerFacts* one : fired) {
        if (isSpentByFiring(*one))
            removed.insert(one);
        for (const Clause& action : one == &trigger ? one->actions : one->forcedActions()) {
            if (removesEventTrigger(action.word) && facts.targetOf(action))
                removed.insert(facts.targetOf(action));
        }
    }
    std::erase_if(removed, [](const TriggerFacts* one) { return !joinsGeneralList(one->logic); });
    return removed;
}

/// The time before which it cannot fire by its own events.
std::int64_t earliestTimeOf(const TriggerFacts& trigger)
{
    const bool needsAll = trigger.is(EventMode::FirstOnly) || trigger.is(EventMode::And);
    const Clause* time = needsAll ? firstOf(trigger.events, EventCondition::Elapsed) : nullptr;
    return time ? time->number() : 0;
}

/// Whether the general pass can be what fires it.
bool firesInGeneralPass(const TriggerFacts& trigger)
{
    // Designers give a trigger that is only to be forced a time that nobody plays for.
    constexpr int tenHours = 6000;
    return joinsGeneralList(trigger.logic) && earliestTimeOf(trigger) < tenHours
           && !(trigger.is(EventMode::And) && std::ranges::any_of(trigger.events, isObjectEvent));
}

/// Whether the mission is likely to go on without `one` by the time that `later` fires.
bool leavesListBefore(const ScriptFacts& facts, const TriggerFacts& one, const TriggerFacts& later)
{
    const bool isLater = later.is(EventMode::FirstOnly)
                         && later.events[0].is(EventCondition::Elapsed)
                         && earliestTimeOf(one) > earliestTimeOf(later);
    return one.canFire && !one.is(Persistence::Persistent) && !isLater && !facts.endsMission(one);
}

void checkPosition(Inspection& in, const ScriptFacts& facts, const TriggerFacts& trigger)
{
    const TriggerSet removed = removedBy(facts, trigger);
    if (removed.size() < 2 || !trigger.firesByEvents)
        return;
    size_t above = 0;
    size_t stayingAbove = 0;
    size_t others = 0;
    for (const TriggerFacts& other : facts.triggers()) {
        if (!joinsGeneralList(other.logic))
            continue;
        others += removed.contains(&other) ? 0 : 1;
        above += &other < &trigger ? 1 : 0;
        stayingAbove += &other < &trigger && !leavesListBefore(facts, other, trigger) ? 1 : 0;
    }
    if (others == 0 || removed.size() < stayingAbove + 2)
        return;
    const bool isCertain = removed.size() >= above + 2;
    const QString message =
        isCertain ? Tr::tr("Trigger %1 is so near the top of the list that the game crashes when "
                           "it removes %2 triggers in one firing.")
                  : Tr::tr("Trigger %1 removes %2 triggers in one firing. If those above it are "
                           "spent by then, the game crashes.");
    Problem& problem = in.report(listUnderflow, trigger.id,
                                 message.arg(trigger.name, QString::number(removed.size())));
    problem.severity = isCertain ? Severity::Error : Severity::Warning;
    problem.offer(Tr::tr("Put idle triggers at the top of the list"),
                  [missing = removed.size() - 1 - stayingAbove](Scenario& fixed) {
                      // A countdown below zero never ends, so these stay in the list.
                      EventTrigger idle{.owner = fixed.settings.player};
                      idle.events[0] = {EventCondition::Elapsed, {Number{-1}}};
                      for (size_t added = 0; added < missing; ++added) {
                          const Text name{"pad" + QByteArray::number(fixed.triggers.size())};
                          fixed.triggers.move(fixed.triggers.add({.name = name, .body = idle}), 0);
                      }
                  });
}

/// Whether it is still true, and still there, after its own firing.
bool outlastsItsFiring(const ScriptFacts& facts, const TriggerFacts& trigger, TriggerSet fired)
{
    fired.insert(&trigger);
    const auto stays = [&](const Clause& event) {
        const auto undoes = [&](const Clause& action) {
            return meetsFlagOf(action, event) == false;
        };
        return isLasting(event) && std::ranges::none_of(fired, [&](const TriggerFacts* one) {
                   return std::ranges::any_of(one->actions, undoes);
               });
    };
    return trigger.is(Persistence::Persistent) && !removedBy(facts, trigger).contains(&trigger)
           && (trigger.is(EventMode::And) ? std::ranges::all_of(trigger.events, stays)
                                          : std::ranges::any_of(trigger.events, stays));
}

void checkRevisits(Inspection& in, const ScriptFacts& facts, const TriggerFacts& trigger)
{
    const TriggerSet forced = forcedThrough(facts, trigger.actions);
    const auto spent = std::ranges::find_if(forced, [](const TriggerFacts* one) {
        return isSpentByFiring(*one) && joinsGeneralList(one->logic);
    });
    if (spent == forced.end() || !outlastsItsFiring(facts, trigger, forced))
        return;
    const QString message =
        Tr::tr("Trigger %1 stays true and keeps forcing the spent trigger %2, so the game hangs.");
    Problem& problem =
        in.report(endlessPass, trigger.id, message.arg(trigger.name, (*spent)->name));
    offerFiringOnce(softenUnless(trigger.firesByEvents, problem), trigger.id);
}

void reportCycle(Inspection& in, const ScriptFacts& facts, const TriggerFacts& trigger)
{
    const auto report = [&](const QString& message) -> Problem& {
        return in.report(forceCycle, trigger.id, message.arg(trigger.name));
    };
    if (facts.mistakesCrash())
        softenUnless(trigger.canFire,
                     report(Tr::tr(
                         "Trigger %1 ends up forcing itself, so the game crashes when it fires.")));
    else
        report(Tr::tr("Trigger %1 ends up forcing itself, and play breaks that circle off."))
            .severity = Severity::Warning;
}

void checkLists(Inspection& in)
{
    const ScriptFacts facts(in);
    TriggerSet inReportedCycle;
    for (const TriggerFacts& trigger : facts.triggers()) {
        if (inReportedCycle.contains(&trigger))
            continue;
        if (TriggerSet forced = forcedThrough(facts, trigger.forcedActions());
            forced.contains(&trigger)) {
            inReportedCycle.merge(forced);
            reportCycle(in, facts, trigger);
        } else if (facts.mistakesCrash() && firesInGeneralPass(trigger)) {
            if (!in.rules.hasHabit("survives-list-underflow"))
                checkPosition(in, facts, trigger);
            checkRevisits(in, facts, trigger);
        }
    }
}

} // namespace

CheckGroup listChecks()
{
    return {Tr::mark("Event triggers and teams: forcing and destroying triggers"),
            {Feature::EventTriggers},
            {forceCycle, listUnderflow, endlessPass},
            checkLists};
}

} // namespace sortie::event_checks
