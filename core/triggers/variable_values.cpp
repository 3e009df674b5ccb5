#include "core/triggers/variable_values.h"

#include "core/rules/scan/counters.h"
#include "core/triggers/scan/scan_schedule.h"

#include <algorithm>

namespace sortie {
namespace {

struct CounterCell {
    int player = 0;
    UnitKind kind;
};

std::optional<CounterCell> cellOfCounter(const PlayState& state, VariableId variable)
{
    const std::optional<DeathCounter> counter = counterOf(state.rules(), variable);
    if (!counter || !state.scan().program)
        return std::nullopt;
    return CounterCell{counter->player.value_or(state.world().player).value,
                       UnitKind::of(*state.rules().findType(counter->unit))};
}

} // namespace

std::int64_t valueOf(const PlayState& state, VariableId variable)
{
    const std::optional<CounterCell> cell = cellOfCounter(state, variable);
    return cell ? state.scan().deaths.at(cell->player, cell->kind)
                : state.mission().value(variable);
}

void setCounter(PlayState& state, VariableId variable, std::int64_t value)
{
    if (const std::optional<CounterCell> cell = cellOfCounter(state, variable))
        state.scan().deaths.set(
            cell->player, cell->kind,
            static_cast<std::uint32_t>(std::clamp<std::int64_t>(value, 0, UINT32_MAX)));
}

} // namespace sortie
