#include "core/analysis/schedule.h"

#include "core/analysis/logic.h"
#include "core/rules/design/variants.h"
#include "core/rules/vocabulary/event_words.h"

#include <cmath>

namespace sortie {
namespace {

constexpr std::int64_t latestFrame = 10LL * 60 * 60 * 15;
constexpr size_t mostRepeats = 30;
constexpr int leastHorizon = 20 * 60 * 15;

int framesOf(std::int64_t units)
{
    return static_cast<int>(std::clamp<std::int64_t>(units, 0, latestFrame) * framesPerTimeUnit);
}

bool waitsOnlyForTime(const EventTrigger& trigger)
{
    return !trigger.objective && trigger.mode == EventMode::FirstOnly
           && trigger.events[0].is(EventCondition::Elapsed) && trigger.events[0].number() >= 0;
}

/// Whether the timeline shows it.
bool isScheduled(const Clause& action, bool followsWait, HouseId player)
{
    return makesTeam(action) || action.is(EventAction::ShowText) || topicOf(action) == Topic::Timer
           || hasTrait(action, WordTrait::TakesOverHouse) || outcomeOf(action, player)
           || (followsWait && !action.is(EventAction::Delay) && !action.is(EventAction::None));
}

ScheduledAction describe(const Clause& action, const Sentences& words)
{
    using enum ScheduledAction::Kind;
    const Scenario& scenario = words.scenario();
    const auto* id = makesTeam(action) ? action.get<TeamId>() : nullptr;
    if (const Team* team = id ? scenario.teams.find(*id) : nullptr) {
        std::int64_t strength = 0;
        for (const TeamMember& member : team->members) {
            const ObjectType* type = words.rules().findType(member.type);
            strength += type ? std::int64_t{type->cost} * member.count : 0;
        }
        return ScheduledAction{
            .kind = team->house == scenario.settings.player ? Reinforcement : Wave,
            .house = team->house,
            .label = words.name(*id),
            .strength = static_cast<int>(std::clamp<std::int64_t>(strength, 0, INT_MAX))};
    }
    if (action.is(EventAction::ShowText))
        return ScheduledAction{
            .kind = Message,
            .label = words.argument(findEntry(action.word)->parameters[0], action.arguments.at(0))};
    if (topicOf(action) == Topic::Timer)
        return ScheduledAction{
            .kind = Timer,
            .label = words.clause(action),
            .length = action.is(EventAction::SetTimer) ? framesOf(action.number()) : 0};
    return ScheduledAction{
        .house = hasTrait(action, WordTrait::TakesOverHouse) ? houseNamedBy(action) : noHouse,
        .label = words.clause(action)};
}

std::vector<int> firingFramesOf(const Trigger& trigger, const std::vector<int>& played, int horizon)
{
    const EventTrigger& body = *trigger.as<EventTrigger>();
    if (!waitsOnlyForTime(body))
        return played;
    const int period = framesOf(body.events[0].number());
    if (period > latestFrame)
        return played; // Designers give such a time to a trigger that is only to be forced.
    std::vector<int> frames{period};
    while (body.persistence == Persistence::Persistent && period > 0 && frames.size() < mostRepeats
           && frames.back() + period <= horizon)
        frames.push_back(frames.back() + period);
    return frames;
}

void retimeTrigger(EventTrigger& trigger, bool canWait, HouseId player, Difficulty difficulty,
                   const std::map<int, int>& shifts)
{
    const double unit =
        framesPerTimeUnit * static_cast<double>(timeOn(100, trigger.times, difficulty)) / 100;
    Clauses actions = trigger.allActions();
    std::int64_t carried = 0;
    int inserted = 0;
    std::ptrdiff_t lastMoved = -1;
    for (const auto& [position, frames] : shifts) {
        const std::int64_t wanted = std::llround(frames / unit) - carried;
        const auto place =
            actions.begin() + std::min<std::ptrdiff_t>(position + inserted, std::ssize(actions));
        const auto wait =
            std::find_if(std::reverse_iterator(place), actions.rend(),
                         [](const Clause& each) { return each.is(EventAction::Delay); });
        Clause* handle = wait != actions.rend()      ? &*wait
                         : waitsOnlyForTime(trigger) ? trigger.events.data()
                                                     : nullptr;
        const bool sharesHandle = std::any_of(
            std::max(wait.base(), actions.begin() + lastMoved + 1), place,
            [&](const Clause& each) { return isScheduled(each, wait != actions.rend(), player); });
        lastMoved = std::min(place - actions.begin(), std::ssize(actions) - 1);
        if (wanted > 0 && canWait && trigger.mode != EventMode::Linked
            && (!handle || sharesHandle)) {
            actions.insert(place, {EventAction::Delay, {Number{wanted}}});
            carried += wanted;
            ++inserted;
            ++lastMoved;
        } else if (handle) {
            const std::int64_t moved = std::max(wanted, -handle->number());
            handle->arguments = {Number{handle->number() + moved}};
            carried += moved;
        }
    }
    if (actions != trigger.allActions())
        trigger.setActions(actions);
}

} // namespace

std::vector<ScheduledAction> scheduleOf(const Scenario& scenario, const Rules& rules,
                                        Difficulty difficulty, const Trace& lastRun)
{
    std::map<TriggerId, std::vector<int>> played;
    for (const TraceEvent& event : lastRun) {
        const auto* fired = event.as<traced::Fired>();
        if (fired && played[fired->trigger].size() < mostRepeats)
            played[fired->trigger].push_back(event.frame);
    }
    const int horizon = std::max(leastHorizon, lastRun.empty() ? 0 : lastRun.back().frame);
    const Scenario settled = onDifficulty(scenario, rules, difficulty);
    const Sentences words(settled, rules);
    std::vector<ScheduledAction> schedule;
    for (const Trigger& trigger : settled.triggers) {
        const auto* body = trigger.enabled ? trigger.as<EventTrigger>() : nullptr;
        if (!body)
            continue;
        const std::vector<int> firings = firingFramesOf(trigger, played[trigger.id], horizon);
        if (body->objective && !firings.empty())
            schedule.push_back({.action = {trigger.id, -1},
                                .label = Tr::tr("Achieved: %1").arg(words.name(trigger.id)),
                                .frame = firings.front(),
                                .isFixed = false});
        std::int64_t waited = 0;
        for (int position = 0; const Clause& action : body->allActions()) {
            waited += action.is(EventAction::Delay) ? framesOf(action.number()) : 0;
            const ActionRef ref{trigger.id, position++};
            if (!isScheduled(action, waited > 0, settled.settings.player))
                continue;
            ScheduledAction entry = describe(action, words);
            for (size_t firing = 0; firing < firings.size(); ++firing) {
                entry.action = ref;
                entry.frame = static_cast<int>(std::min(firings[firing] + waited, latestFrame));
                entry.isFixed =
                    waitsOnlyForTime(*body) && framesOf(body->events[0].number()) <= latestFrame;
                entry.isRepeat = firing > 0;
                schedule.push_back(entry);
            }
        }
    }
    std::ranges::stable_sort(schedule, {}, &ScheduledAction::frame);
    return schedule;
}

void retime(Scenario& scenario, Difficulty difficulty, const std::map<ActionRef, int>& shifts)
{
    std::map<TriggerId, std::map<int, int>> byTrigger;
    for (const auto& [action, frames] : shifts) {
        if (action.position >= 0)
            byTrigger[action.trigger][action.position] = frames;
    }
    for (const auto& [id, own] : byTrigger) {
        if (scenario.triggers.contains(id))
            retimeTrigger(std::get<EventTrigger>(scenario.triggers.edit(id).body),
                          scenario.has(Feature::Design), scenario.settings.player, difficulty, own);
    }
}

} // namespace sortie
