#pragma once

// The model's values as a game is shown them.

#include "core/play/session.h"

#include <sortie/runtime.h>

namespace sortie {

/// Adds to `values`, in place of those with the same names.
runtime::Values valuesOf(const Properties& properties, const Scenario& scenario, const Rules& rules,
                         runtime::Values values = {});

runtime::Tile viewOf(Tile tile, const Session& session);

/// None for an event that is no line of the trace and no message.
std::optional<runtime::Event> viewOf(const TraceEvent& event, const Session& session);

} // namespace sortie
