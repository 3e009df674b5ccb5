#include "core/analysis/diff/reverting.h"

#include "core/analysis/diff/diff.h"

namespace sortie {
namespace {

/// `rest` with the rows, and all else that restOf leaves out, of `whole`.
Scenario withRowsOf(const Scenario& whole, Scenario rest)
{
    remainder::forEachTable([&](const char*, auto member) { rest.*member = whole.*member; });
    rest.houses.removeIf([&](const HouseSettings& house) {
        return !whole.houses.contains(house.id) && house == whole.house(house.id);
    });
    rest.floors = whole.floors;
    rest.kept = whole.kept;
    rest.ruleset = whole.ruleset;
    rest.definitions.sheets = whole.definitions.sheets;
    return rest;
}

} // namespace

yaml::Context labellingContextOf(const Scenario& earlier, const Scenario& later)
{
    yaml::Context context = remainder::contextOf(later);
    const auto label = [&]<class Row>(const char* key, Table<Row> Scenario::*member) {
        for (const Scenario* scenario : {&later, &earlier}) {
            for (const Row& row : scenario->*member) {
                if (!remainder::needsNoLabel<Row> && !context.names.isNamed(row.id))
                    context.names.add(row.id, {remainder::labelOf(key, row.id.value)});
            }
        }
    };
    remainder::forEachTable(label);
    if (later.has(Feature::Floors))
        label("floors", &Scenario::floors);
    return context;
}

void dropLooseReferences(Scenario& scenario)
{
    std::vector<ElementRef> loose;
    for (const Reference& reference : referencesIn(scenario)) {
        if (!exists(scenario, reference.target))
            loose.push_back(reference.target);
    }
    if (!loose.empty())
        removeElements(scenario, loose);
}

Revert revertingSetting(const SharedScenario& earlier, const QString& text)
{
    return [=](Scenario& scenario, const Rules& rules) {
        Scenario now = remainder::restOf(scenario);
        Scenario old = remainder::restOf(*earlier);
        old.floors = now.floors;
        // The two lists of houses must pair off, for one value to be told from the others.
        for (const HouseSettings& house : earlier->houses)
            putInOrder(now.houses, now.house(house.id));
        for (const HouseSettings& house : scenario.houses)
            putInOrder(old.houses, old.house(house.id));
        const auto isMended = [&](const Scenario& rest) {
            const Scenario trial = withRowsOf(scenario, rest);
            return std::ranges::count(differencesBetween({*earlier, rules}, {trial, rules}), text,
                                      &Difference::text)
                   == 0;
        };
        const Scenario rest =
            withOneValueOf(old, now, Scenario(), labellingContextOf(*earlier, scenario), isMended);
        if (isMended(rest))
            scenario = withRowsOf(scenario, rest);
        else
            scenario.kept = earlier->kept;
        dropLooseReferences(scenario);
    };
}

Revert revertingTiles(FloorId floor, LayerId layer, TileGrid old, std::vector<Cell> cells)
{
    return [=, old = std::move(old), cells = std::move(cells)](Scenario& scenario, const Rules&) {
        TileGrid& tiles = scenario.floors.edit(floor).layers.edit(layer).tiles;
        for (const Cell cell : cells)
            tiles.set(cell, old.at(cell));
    };
}

} // namespace sortie
