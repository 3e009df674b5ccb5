#include "editor/document/change.h"

#include "core/rules/rules.h"

namespace sortie {
namespace {

template <class Row>
TableChange<typename Table<Row>::RowId> changeOf(const Table<Row>& old, const Table<Row>& now)
{
    return {now.changedSince(old), !now.hasSameOrderAs(old)};
}

bool differOnlyInLayers(Scenario old, const Scenario& now, const TableChange<FloorId>& floors)
{
    if (!floors || floors.reordered)
        return false;
    for (const FloorId floor : floors.rows)
        old.floors.edit(floor).layers = now.floors[floor].layers;
    old.kept = now.kept; // No view shows it, and a game may keep a part of its ground there.
    return old == now;
}

} // namespace

Change::Change(const Scenario& old, const Scenario& now)
    : before(old), triggers(changeOf(old.triggers, now.triggers)),
      teams(changeOf(old.teams, now.teams)), objects(changeOf(old.objects, now.objects)),
      waypoints(changeOf(old.waypoints, now.waypoints)),
      regions(changeOf(old.regions, now.regions)),
      variables(changeOf(old.variables, now.variables)),
      dialogues(changeOf(old.dialogues, now.dialogues)), floors(changeOf(old.floors, now.floors)),
      onlyLayers(differOnlyInLayers(old, now, floors)), rules(rulesDiffer(old, now))
{
}

} // namespace sortie
