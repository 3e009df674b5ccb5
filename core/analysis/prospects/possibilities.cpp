#include "core/analysis/prospects/possibilities.h"

#include "core/analysis/logic.h"
#include "core/analysis/prospects/event_logic.h"
#include "core/analysis/prospects/spread.h"
#include "core/rules/scan/numbers.h"

namespace sortie::prospects {
namespace {

bool canRelate(Possibilities::Range range, Relation relation, std::int64_t amount)
{
    switch (relation) {
    case Relation::AtLeast:
        return range.most >= amount;
    case Relation::AtMost:
        return range.least <= amount;
    case Relation::Exactly:
        return range.least <= amount && amount <= range.most;
    case Relation::Not:
        return range.least != amount || range.most != amount;
    }
    return false;
}

} // namespace

bool isOpaque(const Clause& action)
{
    return !action.is(ScanAction::None) && (!findEntry(action.word) || isBeyondSortie(action));
}

Possibilities::Possibilities(const Scenario& scenario, const Rules& rules,
                             std::optional<HouseId> player)
    : m_scenario(scenario), m_rules(rules), m_player(player.value_or(judgedHouseOf(scenario)))
{
    Spread(*this, player).finish();
}

template <class Matches>
bool Possibilities::canRunAny(Matches matches, const std::optional<ElementRef>& target) const
{
    return std::ranges::any_of(m_targets, [&](const auto& run) {
        return (!target || run.second.contains(*target)) && matches(run.first);
    });
}

bool Possibilities::isForced(TriggerId id) const
{
    return canRun(WordTrait::ForcesTrigger, id);
}

bool Possibilities::canRun(WordTrait trait, const std::optional<ElementRef>& target) const
{
    return canRunAny([&](const Word& word) { return wordFacts(word).traits.has(trait); }, target);
}

bool Possibilities::canRemove(TriggerId id) const
{
    return canRunAny(removesEventTrigger, id);
}

bool Possibilities::canArm(const Trigger& trigger) const
{
    return canRunAny([&](const Word& word) { return arms(word, trigger.kind()); }, trigger.id);
}

bool Possibilities::timerCanRun() const
{
    const auto starts = [](const Word& word) {
        // Scan triggers have a timer of their own.
        return startsTimer(word) && !std::holds_alternative<ScanAction>(word);
    };
    return m_scenario.settings.timerInherit || canRunAny(starts, {});
}

Possibilities::Range Possibilities::rangeOf(VariableId variable) const
{
    if (const auto found = m_ranges.find(variable); found != m_ranges.end())
        return found->second;
    const Variable* row = m_scenario.variables.find(variable);
    return row ? Range{row->initial, row->initial} : Range{};
}

bool Possibilities::canBeSet(VariableId variable) const
{
    return canRelate(rangeOf(variable), Relation::Not, 0);
}

bool Possibilities::canBeCleared(VariableId variable) const
{
    return m_cleared.contains(variable);
}

bool Possibilities::hasVariable(VariableId variable) const
{
    const int limit = m_rules.limits.variables;
    return variable.value >= 0 && (limit == 0 || variable.value < limit);
}

bool Possibilities::canHold(const Clause& condition) const
{
    if (hasTrait(condition, WordTrait::NeverHolds))
        return false;
    if (isMovementEvent(condition))
        return condition.get<HouseId>() && m_rules.findHouse(*condition.get<HouseId>());
    if (std::holds_alternative<EventCondition>(condition.word)) {
        if (topicOf(condition) == Topic::Timer)
            return timerCanRun();
        if (topicOf(condition) == Topic::Clock)
            return condition.number() >= 0;
    }
    // Past its variables a game reads other memory.
    const auto test = variableTestOf(condition);
    return !test || !hasVariable(test->variable)
           || canRelate(rangeOf(test->variable), test->relation, test->amount);
}

bool Possibilities::contradicts(const EventTrigger& trigger) const
{
    if (trigger.mode != EventMode::And)
        return false;
    const auto& [first, second] = trigger.events;
    const auto one = variableTestOf(first);
    const auto other = variableTestOf(second);
    return firstOf(trigger.events, WordTrait::NeverHolds)
           || (isObjectEvent(first) && isObjectEvent(second) && first.word != second.word)
           || (one && other && one->variable == other->variable && hasVariable(one->variable)
               && one->wantsSet && other->wantsSet == !*one->wantsSet);
}

} // namespace sortie::prospects
