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

std::optional<VariableTest> askingFlag(const Clause& clause, bool set)
{
    const auto* variable = clause.get<VariableId>();
    if (!variable)
        return std::nullopt;
    // The games take every value but 1 as clear.
    return VariableTest{*variable, Relation::Not, set ? 0 : 1, set};
}

const WordFacts& wordFacts(const Word& word)
{
    static const WordFacts blank;
    const Entry* entry = findEntry(word);
    return entry ? entry->facts : blank;
}

bool hasTrait(const Clause& clause, WordTrait trait)
{
    return wordFacts(clause.word).traits.has(trait);
}

Topic topicOf(const Clause& clause)
{
    return wordFacts(clause.word).topic;
}

bool startsTimer(const Word& word)
{
    const WordFacts& facts = wordFacts(word);
    return facts.topic == Topic::Timer && facts.impact == Impact::Starts
           && roleOf(word) == Role::Action;
}

bool arms(const Word& word, TriggerKind kind)
{
    return wordFacts(word).traits.has(WordTrait::ArmsTrigger) && wordFacts(word).targetKind == kind;
}

bool removesEventTrigger(const Word& word)
{
    const WordFacts& facts = wordFacts(word);
    return facts.impact == Impact::Removes
           && facts.targetKind.value_or(TriggerKind::Event) == TriggerKind::Event;
}

bool makesTeam(const Clause& action)
{
    return hasTrait(action, WordTrait::RecruitsTeam) || hasTrait(action, WordTrait::DeliversTeam);
}

std::optional<VariableTest> variableTestOf(const Clause& condition)
{
    const auto asks = wordFacts(condition.word).asks;
    return asks ? asks(condition) : std::nullopt;
}

std::optional<bool> stateAskedBy(const Clause& condition)
{
    const auto test = variableTestOf(condition);
    return test ? test->wantsSet : std::nullopt;
}

std::optional<bool> meetsFlagOf(const Clause& action, const Clause& condition)
{
    const auto test = variableTestOf(condition);
    const auto left = stateLeftBy(action);
    if (!test || !test->wantsSet || !left
        || variableChangesOf(action).front().variable != test->variable)
        return std::nullopt;
    return left == test->wantsSet;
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
           && (!entry || entry->facts.traits.has(WordTrait::IsOpaque) || accessesMemory(clause));
}

} // namespace sortie
