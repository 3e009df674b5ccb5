#include "core/triggers/tile/hero_stats.h"

#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/context.h"

#include <algorithm>

namespace sortie {
namespace {

/// The product of two such figures still fits.
std::int64_t boundedFigure(std::int64_t value)
{
    constexpr std::int64_t most = 1'000'000'000;
    return std::clamp(value, -most, most);
}

std::int64_t statValue(const PlayState& state, StatRole role)
{
    const auto variable = heroStat(state.scenario(), role);
    return variable ? boundedFigure(state.mission().value(*variable)) : 0;
}

/// For a variable and an amount that follow one another in a clause.
std::optional<QString> shortageOf(const Clause& clause, size_t position, const PlayState& state)
{
    const auto* variable = clause.get<VariableId>(position);
    const std::int64_t needed = clause.number(position + 1);
    if (!variable || state.mission().value(*variable) >= needed)
        return std::nullopt;
    return Tr::tr("You need %1 × %2.")
        .arg(QString::number(needed), variableTitle(state.scenario(), *variable));
}

} // namespace

std::optional<VariableId> heroStat(const Scenario& scenario, StatRole role)
{
    const auto& stats = scenario.definitions.hero.stats;
    const auto found = std::ranges::find(stats, role, &HeroStat::role);
    return found == stats.end() ? std::nullopt : std::optional(found->variable);
}

void addToVariable(TriggerContext& context, VariableId variable, std::int64_t amount)
{
    constexpr std::int64_t most = std::int64_t{1} << 61;
    context.setVariable(variable, std::clamp(context.state().mission().value(variable), -most, most)
                                      + std::clamp(amount, -most, most));
}

QString variableTitle(const Scenario& scenario, VariableId variable)
{
    const Variable* row = scenario.variables.find(variable);
    return row && !row->name.isEmpty() ? scenario.shown(row->name)
                                       : QString::number(variable.value);
}

QString offerText(const Clause& offer, const Scenario& scenario)
{
    const auto title = [&](size_t position) {
        const auto* variable = offer.get<VariableId>(position);
        return variable ? variableTitle(scenario, *variable) : QString('?');
    };
    return Tr::tr("%1 +%2 for %3 %4")
        .arg(title(0), QString::number(offer.number(1)), QString::number(offer.number(3)),
             title(2));
}

std::optional<std::int64_t> battleCost(const Clause& fight, const PlayState& state)
{
    const std::int64_t dealt = statValue(state, StatRole::Attack) - boundedFigure(fight.number(2));
    const std::int64_t taken = boundedFigure(fight.number(1)) - statValue(state, StatRole::Defence);
    if (dealt <= 0)
        return std::nullopt;
    const std::int64_t blows =
        (std::max<std::int64_t>(boundedFigure(fight.number(0)), 1) + dealt - 1) / dealt;
    return (blows - 1) * std::max<std::int64_t>(taken, 0);
}

std::optional<QString> refusalOf(const Clause& action, const PlayState& state)
{
    if (action.enabled && action.is(RegionAction::Unlock))
        return shortageOf(action, 0, state);
    if (!action.enabled || !action.is(RegionAction::Fight))
        return std::nullopt;
    const auto cost = battleCost(action, state);
    if (!cost)
        return Tr::tr("Your attack cannot get through this foe's defence.");
    if (*cost > 0 && *cost >= statValue(state, StatRole::Health))
        return Tr::tr("This fight would cost %1 health, and you would not survive it.").arg(*cost);
    return std::nullopt;
}

std::optional<QString> priceRefusalOf(const Clause& offer, const PlayState& state)
{
    return shortageOf(offer, 2, state);
}

void tellRefusal(const QString& refusal, const Caller& caller, TriggerContext& context)
{
    if (std::ranges::count(context.state().mission().messages, refusal, &ShownMessage::text) > 0)
        return;
    context.record(traced::Story{"refused", refusal, elementOf(caller.trigger)});
    context.show(MessageKind::Text, refusal, 3 * context.rules().framesPerSecond);
}

} // namespace sortie
