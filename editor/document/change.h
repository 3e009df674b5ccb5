#pragma once

#include "core/model/scenario.h"

#include <vector>

namespace sortie {

/// How one table of the scenario changed.
template <class RowId>
struct TableChange {
    std::vector<RowId> rows; ///< Edited, added or removed.
    bool reordered = false;  ///< Rows were added, removed or moved.

    explicit operator bool() const { return reordered || !rows.empty(); }
};

/// What an edit, an undo or a redo changed, so that views update only that. For a part not listed,
/// compare `before` with the document's scenario: unchanged parts compare at once.
struct Change {
    Change(const Scenario& old, const Scenario& now);

    Scenario before;
    TableChange<TriggerId> triggers;
    TableChange<TeamId> teams;
    TableChange<ObjectId> objects;
    TableChange<WaypointId> waypoints;
    TableChange<RegionId> regions;
    TableChange<VariableId> variables;
    TableChange<DialogueId> dialogues;
    TableChange<FloorId> floors;
    bool onlyLayers = false; ///< Some floor's layers changed, and nothing else did.
    bool rules = false;      ///< Document::rules is a new object.
};

} // namespace sortie
