#pragma once

#include "core/model/scenario.h"

#include <QSet>

// Things refer to each other by id, so no renaming has to follow a reference.

namespace sortie {

/// Names a trigger, a team, a waypoint or a variable. It refuses a name that another of its kind
/// has in any letter case, or that the game's files cannot hold.
Result<void> rename(Scenario& scenario, const ElementRef& element, const QString& name);

/// The element's own name; empty when it has none.
Text ownName(const Scenario& scenario, const ElementRef& element);

/// `wanted` if no row has that name in any letter case, or else with the next free number.
template <class Row>
Text unusedName(const Table<Row>& rows, const Text& wanted)
{
    QSet<QByteArray> taken;
    for (const Row& row : rows)
        taken.insert(row.name.bytes.toLower());
    QByteArray stem = wanted.bytes;
    while (!stem.isEmpty() && stem.back() >= '0' && stem.back() <= '9')
        stem.chop(1);
    QByteArray name = wanted.bytes;
    for (int number = 2; taken.contains(name.toLower()); ++number)
        name = stem + QByteArray::number(number);
    return {name, wanted.isUnicode};
}

/// A variable of the designer's own game.
VariableId addNamedVariable(Scenario& scenario);

/// The lowest global or switch below `limit` that has no name and no use.
std::optional<VariableId> freeVariable(const Scenario& scenario, int limit);

} // namespace sortie
