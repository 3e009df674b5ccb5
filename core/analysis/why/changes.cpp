#include "core/analysis/why/changes.h"

#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/scan_words.h"
#include "core/triggers/region/subjects.h"
#include "core/triggers/tile/hero_stats.h"

namespace sortie {
namespace {

/// A group can hold any player.
bool canBeSamePlayer(const Clause& a, const Clause& b)
{
    const auto isGroup = [](const HouseId* id) { return !id || id->value >= playerSlotCount; };
    return isGroup(a.get<HouseId>()) || isGroup(b.get<HouseId>())
           || *a.get<HouseId>() == *b.get<HouseId>();
}

/// One bit for each of the scores that are kept.
unsigned partsOfScore(std::int64_t kind)
{
    constexpr std::array<unsigned, 8> parts{0b1111, 0b0001, 0b0010, 0b0011,
                                            0b0100, 0b1000, 0b1100, 0b10000};
    return kind >= 0 && kind < std::ssize(parts) ? parts.at(kind) : 0;
}

} // namespace

bool canChange(const Clause& clause, VariableId variable, std::optional<bool> toSet,
               const Scenario& scenario)
{
    if (hasTrait(clause, WordTrait::WoundsHero))
        return variable == heroStat(scenario, StatRole::Health) && !toSet.value_or(false);
    const auto onlyLowers = [variable](const VariableChange& change) {
        return change.variable == variable && change.kind == VariableChange::Kind::Falls;
    };
    if (const VariableChanges changes = variableChangesOf(clause);
        toSet.value_or(false) && !changes.empty() && std::ranges::all_of(changes, onlyLowers))
        return false;
    return findEntry(clause.word) && roleOf(clause.word) != Role::Condition
           && std::ranges::count(clause.arguments, Argument(variable)) > 0
           && (!toSet || stateLeftBy(clause).value_or(*toSet) == *toSet);
}

bool isLoweredByWounds(VariableId variable, const Scenario& scenario)
{
    return scenario.definitions.hero.object && variable == heroStat(scenario, StatRole::Health);
}

bool changesCounter(const Clause& action, const Clause& condition)
{
    const Topic topic = topicOf(condition);
    if (topic != topicOf(action) || !std::holds_alternative<ScanAction>(action.word))
        return false;
    if (topic == Topic::Timer)
        return startsTimer(action.word);
    if (!canBeSamePlayer(action, condition))
        return false;
    if (topic == Topic::Deaths)
        return !accessesMemory(action)
               && (argumentAt(action, 1) == argumentAt(condition, 1) || action.get<Number>(1)
                   || condition.get<Number>(1));
    if (topic == Topic::Resources) {
        constexpr auto both = static_cast<int>(ScanResource::OreAndGas);
        return action.number(3) == condition.number(3) || action.number(3) == both
               || condition.number(3) == both;
    }
    return topic == Topic::Score
           && (partsOfScore(action.number(3)) & partsOfScore(condition.number(1))) != 0;
}

QString causeInPlay(const Clause& condition)
{
    const Topic topic = topicOf(condition);
    if (topic == Topic::Timer)
        return Tr::tr("the passing of time");
    if (topic == Topic::Deaths)
        return Tr::tr("deaths in play");
    if (topic == Topic::Score && condition.number(1) != static_cast<int>(ScanScore::Custom))
        return Tr::tr("points earned in play");
    return {};
}

} // namespace sortie
