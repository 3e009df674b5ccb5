#include "core/rules/scan/counters.h"

#include "core/model/references.h"
#include "core/rules/scan/game_text.h"
#include "core/rules/scan/numbers.h"

#include <algorithm>
#include <set>

namespace sortie {
namespace {

/// Set Switch can hold any number, so this is far from those that a slip would give.
constexpr int firstCounterId = 900'000'000;
constexpr int idsPerCountedUnit = playerSlotCount + 1;

bool hasDeathCounters(const Rules& rules)
{
    return rules.has(Feature::UnitNumbers) && !rules.has(Feature::NamedVariables);
}

} // namespace

VariableId variableOf(const DeathCounter& counter)
{
    return {firstCounterId + counter.unit * idsPerCountedUnit
            + (counter.player ? counter.player->value + 1 : 0)};
}

std::optional<DeathCounter> counterOf(const Rules& rules, VariableId variable)
{
    if (variable.value < firstCounterId || !hasDeathCounters(rules))
        return std::nullopt;
    const int unit = (variable.value - firstCounterId) / idsPerCountedUnit;
    const int player = (variable.value - firstCounterId) % idsPerCountedUnit;
    if (!rules.findType(unit))
        return std::nullopt;
    return DeathCounter{unit, player > 0 ? std::optional(HouseId{player - 1}) : std::nullopt};
}

std::optional<DeathCounter> counterOf(const Scenario& scenario, VariableId variable)
{
    return counterOf(*stockRules(scenario.ruleset), variable);
}

std::optional<DeathCounter> counterOf(const Scenario& scenario, const Clause& clause)
{
    const auto* player = clause.get<HouseId>(0);
    const auto* name = clause.get<TypeName>(1);
    if (!player || !name || topicOf(clause) != Topic::Deaths || accessesMemory(clause))
        return std::nullopt;
    const Rules& rules = *stockRules(scenario.ruleset);
    const ObjectType* type = hasDeathCounters(rules) ? rules.findType(*name) : nullptr;
    if (!type)
        return std::nullopt;
    return DeathCounter{type->code,
                        player->value < playerSlotCount ? std::optional(*player) : std::nullopt};
}

const Variable* nameOfCounter(const Scenario& scenario, const DeathCounter& counter)
{
    for (const DeathCounter& each : {counter, DeathCounter{counter.unit}}) {
        if (const Variable* row = scenario.variables.find(variableOf(each));
            row && !row->name.isEmpty())
            return row;
    }
    return nullptr;
}

std::vector<VariableId> countersOf(const Scenario& scenario, bool orUse)
{
    std::set<VariableId> found;
    for (const Variable& variable : scenario.variables) {
        if (!variable.name.isEmpty() && counterOf(scenario, variable.id))
            found.insert(variable.id);
    }
    if (orUse && hasDeathCounters(*stockRules(scenario.ruleset))) {
        for (const Trigger& trigger : scenario.triggers) {
            for (const Clause* clause : clausesOf(trigger)) {
                if (const auto counter = counterOf(scenario, *clause))
                    found.insert({variableOf(*counter), variableOf({counter->unit})});
            }
        }
    }
    return {found.begin(), found.end()};
}

bool touchesCounter(const Scenario& scenario, const Clause& clause, const DeathCounter& counter)
{
    const std::optional<DeathCounter> named = counterOf(scenario, clause);
    return named && named->unit == counter.unit
           && (!named->player || !counter.player || named->player == counter.player);
}

std::vector<ElementRef> usersWithCounters(const Scenario& scenario, const ElementRef& element)
{
    const auto* variable = std::get_if<VariableId>(&element);
    const auto counter = variable ? counterOf(scenario, *variable) : std::nullopt;
    if (!counter)
        return usersOf(scenario, element);
    std::vector<ElementRef> users;
    for (const Trigger& trigger : scenario.triggers) {
        if (std::ranges::any_of(clausesOf(trigger), [&](const Clause* clause) {
                return touchesCounter(scenario, *clause, *counter);
            }))
            users.emplace_back(trigger.id);
    }
    return users;
}

QString counterText(const Sentences& sentences, const DeathCounter& counter)
{
    const Variable* row = nameOfCounter(sentences.scenario(), counter);
    const QString name =
        row ? oneLineOf(sentences.scenario(), row->name)
            : Tr::tr("deaths of %1").arg(sentences.rules().findType(counter.unit)->title());
    return !counter.player || (row && row->id == variableOf(counter))
               ? name
               : Tr::tr("%1’s %2").arg(sentences.name(*counter.player), name);
}

QString counterText(const Sentences& sentences, const Clause& clause)
{
    const Scenario& scenario = sentences.scenario();
    const auto counter = scenario.variables.isEmpty() ? std::nullopt : counterOf(scenario, clause);
    if (!counter || !nameOfCounter(scenario, *counter))
        return {};
    if (counter->player)
        return counterText(sentences, *counter);
    return Tr::tr("%1’s %2").arg(
        sentences.argument(findEntry(clause.word)->parameters[0], clause.arguments[0]),
        counterText(sentences, *counter));
}

QString counterClauseText(const Sentences& sentences, const Clause& clause)
{
    QString name = counterText(sentences, clause);
    if (name.isEmpty() || clause.arguments.size() < 4)
        return {};
    if (codeOf(clause.word) >= maskedCode)
        name += " & 0x" + QString::number(clause.number(4), 16).toUpper();
    const QString amount = QString::number(clause.number(3));
    if (roleOf(clause.word) == Role::Condition)
        return Tr::tr("%1 is %2 %3")
            .arg(name,
                 sentences.argument(findEntry(clause.word)->parameters[2], clause.arguments[2]),
                 amount);
    switch (static_cast<ScanModifier>(clause.number(2))) {
    case ScanModifier::SetTo:
        return Tr::tr("set %1 to %2").arg(name, amount);
    case ScanModifier::Add:
        return Tr::tr("add %1 to %2").arg(amount, name);
    case ScanModifier::Subtract:
        return Tr::tr("subtract %1 from %2").arg(amount, name);
    }
    return {};
}

} // namespace sortie
