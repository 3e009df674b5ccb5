#include "core/edit/clauses.h"

#include <algorithm>
#include <functional>

namespace sortie {
namespace {

void redirectJumps(Clauses& clauses, const std::function<std::int64_t(std::int64_t)>& newPosition)
{
    for (Clause& clause : clauses) {
        const Entry* entry = findEntry(clause.word);
        const size_t count =
            entry ? std::min(entry->parameters.size(), clause.arguments.size()) : 0;
        for (size_t position = 0; position < count; ++position) {
            auto* step = std::get_if<Number>(&clause.arguments[position]);
            if (step && entry->parameters[position].kind == ParameterKind::Step)
                step->value = newPosition(step->value);
        }
    }
}

bool takeSameValues(const Parameter& a, const Parameter& b)
{
    const bool isPlain = a.kind == ParameterKind::Number || a.kind == ParameterKind::Text;
    return a.kind == b.kind && a.options.data() == b.options.data() && a.typeKind == b.typeKind
           && a.millisecondsPerUnit == b.millisecondsPerUnit && qstrcmp(a.list, b.list) == 0
           && (!isPlain || qstrcmp(a.key, b.key) == 0);
}

} // namespace

void insertClause(Clauses& clauses, int position, Clause clause)
{
    redirectJumps(clauses, [=](std::int64_t step) { return step >= position ? step + 1 : step; });
    clauses.insert(clauses.begin() + position, std::move(clause));
}

void removeClause(Clauses& clauses, int position)
{
    clauses.erase(clauses.begin() + position);
    redirectJumps(clauses, [=](std::int64_t step) { return step > position ? step - 1 : step; });
}

void moveClause(Clauses& clauses, int from, int to)
{
    Clause moved = clauses.at(static_cast<size_t>(from));
    clauses.erase(clauses.begin() + from);
    clauses.insert(clauses.begin() + to, std::move(moved));
    redirectJumps(clauses, [=](std::int64_t step) -> std::int64_t {
        if (step == from)
            return to;
        const std::int64_t closedUp = step > from ? step - 1 : step;
        return closedUp >= to ? closedUp + 1 : closedUp;
    });
}

Clause reworded(const Clause& clause, const Entry& entry, const Scenario& scenario)
{
    if (clause.word == entry.word)
        return clause;
    Clause result = defaultClause(entry, scenario);
    result.enabled = clause.enabled;
    const Entry* before = findEntry(clause.word);
    const size_t count = before ? std::min(before->parameters.size(), clause.arguments.size()) : 0;
    std::vector<bool> filled(entry.parameters.size());
    // The winner that one word named is not the house that the next should set hunting.
    if (before && namesEnemy(*before) != namesEnemy(entry) && result.get<HouseId>())
        filled[0] = true;
    for (size_t from = 0; from < count; ++from) {
        for (size_t to = 0; to < filled.size(); ++to) {
            if (!filled[to] && takeSameValues(before->parameters[from], entry.parameters[to])) {
                result.arguments[to] = clause.arguments[from];
                filled[to] = true;
                break;
            }
        }
    }
    return result;
}

} // namespace sortie
