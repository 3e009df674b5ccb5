#pragma once

#include "core/model/overloaded.h"
#include "core/model/references.h"

namespace sortie::test {

template <class Row>
Table<Row> byPosition(const Table<Row>& rows)
{
    Table<Row> numbered;
    for (const Row& row : rows)
        numbered.add(row);
    return numbered;
}

/// The same scenario with triggers, teams, objects and dialogues numbered by position, as a file
/// gives them when it is opened.
inline Scenario renumbered(const Scenario& scenario)
{
    const auto position = [](const auto& table, auto id) {
        const auto found = table.positionOf(id);
        return found ? ElementRef(decltype(id){*found}) : ElementRef{};
    };
    Scenario result = scenario;
    retarget(result, [&](const ElementRef& target) {
        return std::visit(Overloaded{
                              [&](TriggerId id) { return position(scenario.triggers, id); },
                              [&](TeamId id) { return position(scenario.teams, id); },
                              [&](ObjectId id) { return position(scenario.objects, id); },
                              [&](DialogueId id) { return position(scenario.dialogues, id); },
                              [&](const auto&) { return target; },
                          },
                          target);
    });
    result.triggers = byPosition(result.triggers);
    result.teams = byPosition(result.teams);
    result.objects = byPosition(result.objects);
    result.dialogues = byPosition(result.dialogues);
    return result;
}

} // namespace sortie::test
