#include "core/analysis/prospects/possibilities.h"

#include "core/analysis/prospects/event_logic.h"
#include "core/analysis/prospects/spread.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/region_words.h"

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
    : m_scenario(scenario), m_rules(rules), m_player(player.value_or(scenario.settings.player))
{
    Spread(*this, player).finish();
}

bool Possibilities::isForced(TriggerId id) const
{
    return canRun(EventAction::ForceTrigger, id);
}

bool Possibilities::canRun(const Word& word, const ElementRef& target) const
{
    const auto found = m_targets.find(word);
    return found != m_targets.end() && found->second.contains(target);
}

bool Possibilities::timerCanRun() const
{
    using enum EventAction;
    return m_scenario.settings.timerInherit || canRun(SetTimer) || canRun(StartTimer)
           || canRun(ExtendTimer) || canRun(ShortenTimer);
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
    using enum EventCondition;
    if (isOneOf(condition, None, ScanCondition::Never))
        return false;
    if (isMovementEvent(condition))
        return condition.get<HouseId>() && m_rules.findHouse(*condition.get<HouseId>());
    if (condition.is(TimerExpired))
        return timerCanRun();
    if (condition.is(Elapsed))
        return condition.number() >= 0;

    // Past its variables a game reads other memory.
    const auto* variable = condition.get<VariableId>();
    if (!variable || !hasVariable(*variable))
        return true;
    const Range range = rangeOf(*variable);
    if (condition.is(RegionCondition::Compare))
        return canRelate(range, static_cast<Relation>(condition.number(1)), condition.number(2));
    const auto asks = [&](ScanSwitchState state) {
        return condition.is(ScanCondition::Switch)
               && condition.number(1) == static_cast<int>(state);
    };
    if (condition.is(GlobalSet) || asks(ScanSwitchState::Set))
        return canBeSet(*variable);
    // An event takes every value but 1 as clear.
    return !(condition.is(GlobalClear) || asks(ScanSwitchState::Cleared))
           || canRelate(range, Relation::Not, 1);
}

bool Possibilities::contradicts(const EventTrigger& trigger) const
{
    using enum EventCondition;
    if (trigger.mode != EventMode::And)
        return false;
    const auto& [first, second] = trigger.events;
    const auto* global = first.get<VariableId>();
    return firstOf(trigger.events, None)
           || (isObjectEvent(first) && isObjectEvent(second) && first.word != second.word)
           || (firstOf(trigger.events, GlobalSet) && firstOf(trigger.events, GlobalClear)
               && first.arguments == second.arguments && global && hasVariable(*global));
}

} // namespace sortie::prospects
