#include "core/rules/vocabulary/word_facts.h"

#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/vocabulary.h"

namespace sortie {

VariableChanges setting(const Clause& clause, size_t position, std::int64_t value)
{
    const auto* variable = clause.get<VariableId>(position);
    return variable ? VariableChanges{{*variable, VariableChange::Kind::Becomes, value}}
                    : VariableChanges();
}

VariableChanges stepping(const Clause& clause, size_t position, size_t amount, int sign)
{
    const auto* variable = clause.get<VariableId>(position);
    if (!variable || clause.number(amount) == 0)
        return {};
    const bool rises = (clause.number(amount) > 0) == (sign > 0);
    return {{*variable, rises ? VariableChange::Kind::Rises : VariableChange::Kind::Falls}};
}

const WordFacts& wordFacts(const Word& word)
{
    static const WordFacts blank;
    const Entry* entry = findEntry(word);
    return entry ? entry->facts : blank;
}

VariableChanges variableChangesOf(const Clause& clause)
{
    const auto changes = wordFacts(clause.word).changes;
    return changes ? changes(clause) : VariableChanges();
}

std::optional<bool> stateLeftBy(const Clause& action)
{
    const VariableChanges changes = variableChangesOf(action);
    if (changes.size() != 1 || changes.front().kind != VariableChange::Kind::Becomes)
        return std::nullopt;
    return changes.front().value != 0;
}

bool isBeyondSortie(const Clause& clause)
{
    const Entry* entry = findEntry(clause.word);
    return roleOf(clause.word) == Role::Action
           && (!entry || entry->facts.isOpaque || accessesMemory(clause));
}

} // namespace sortie
