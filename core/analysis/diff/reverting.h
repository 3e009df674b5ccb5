#pragma once

#include "core/analysis/diff/field_changes.h"
#include "core/formats/remainder/records.h"
#include "core/model/references.h"

// Taking one line of a comparison back. `earlier` is aligned with the scenario; see alignment.h.

namespace sortie {

using Revert = std::function<void(Scenario&, const Rules&)>;
using SharedScenario = std::shared_ptr<const Scenario>;

/// For trees that call every row of either scenario by its id.
yaml::Context labellingContextOf(const Scenario& earlier, const Scenario& later);

/// Drops the references to what the scenario lacks.
void dropLooseReferences(Scenario& scenario);

/// `now` with the one value of `old` after which it `isMended`, or else all of `old`.
template <class Part, class Test>
Part withOneValueOf(const Part& old, const Part& now, const Part& blank,
                    const yaml::Context& labels, Test isMended)
{
    yaml::Context context = labels;
    const YamlNode tree = remainder::treeOf(now, context);
    context = labels;
    for (const remainder::TreeChange& change :
         remainder::changesBetween(tree, remainder::treeOf(old, context), tree)) {
        YamlNode trial = tree;
        remainder::applyChange(change, trial);
        Part part = blank;
        context = labels;
        if (yaml::read(context, trial, [&](yaml::Value value) { map(value, part); })
            && isMended(part))
            return part;
    }
    return old;
}

template <class Row>
Revert revertingField(const SharedScenario& earlier, Table<Row> Scenario::*table,
                      decltype(Row::id) id, const QString& line)
{
    return [=](Scenario& scenario, const Rules& rules) {
        const Sentences before(*earlier, rules);
        const Sentences after(scenario, rules);
        Speller oldSpeller(before, {&after, &before});
        Speller newSpeller(after, {&after, &before});
        const Row& old = ((*earlier).*table)[id];
        const auto isMended = [&](const Row& row) {
            return !changesBetween(oldSpeller.fieldsOf(old), newSpeller.fieldsOf(row), oldSpeller,
                                   newSpeller)
                        .contains(line);
        };
        (scenario.*table)
            .put(withOneValueOf(old, (scenario.*table)[id], Row{.id = id},
                                labellingContextOf(*earlier, scenario), isMended));
        dropLooseReferences(scenario);
    };
}

/// Puts a removed row back, after the row that it followed.
template <class Row>
Revert restoringRow(const SharedScenario& earlier, Table<Row> Scenario::*table,
                    decltype(Row::id) id)
{
    return [=](Scenario& scenario, const Rules&) {
        const Table<Row>& old = (*earlier).*table;
        Table<Row>& rows = scenario.*table;
        if (!rows.contains(id))
            rows.put(old[id]);
        rows.move(id, rows.size() - 1);
        int before = *old.positionOf(id) - 1;
        while (before >= 0 && !rows.contains(old.atPosition(before).id))
            --before;
        rows.move(id, before < 0 ? 0 : *rows.positionOf(old.atPosition(before).id) + 1);
        if (remainder::needsNoLabel<Row>)
            rows.sort([](const Row& a, const Row& b) { return a.id < b.id; });
        dropLooseReferences(scenario);
    };
}

/// For a line about the settings, a house or anything else that is no row.
Revert revertingSetting(const SharedScenario& earlier, const QString& text);

Revert revertingTiles(FloorId floor, LayerId layer, TileGrid old, std::vector<Cell> cells);

} // namespace sortie
