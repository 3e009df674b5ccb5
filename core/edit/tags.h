#pragma once

#include "core/edit/shapes.h"
#include "core/rules/rules.h"

#include <span>

// Attaching event triggers to cells.

namespace sortie {

std::optional<TriggerId> triggerAt(const Scenario& scenario, FloorId floor, Cell cell);

/// The connected cells with the same trigger as `start`. Where that is none: the untagged cells of
/// the same land, inside the bounds.
Cells fillFrom(const Scenario& scenario, const Rules& rules, FloorId floor, Cell start);

/// Takes those cells from any other trigger. The last new one becomes the reference cell. A trigger
/// has cells on one floor only, so it loses those on another.
void tagCells(Scenario& scenario, TriggerId trigger, FloorId floor, std::span<const Cell> cells);

/// Frees those cells of every trigger but `spared`.
void untagCells(Scenario& scenario, FloorId floor, std::span<const Cell> cells,
                std::optional<TriggerId> spared = {});

} // namespace sortie
