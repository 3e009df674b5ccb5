#pragma once

#include "core/play/session.h"

// A run in the designer's terms, though it plays the lowered triggers.

namespace sortie {

enum class ObjectiveState : std::uint8_t { Hidden, Open, Achieved, Failed };

ObjectiveState stateOfObjective(const Trigger& objective, const Session& session);

/// Its own text, or else what it asks for.
QString objectiveText(const Trigger& objective, const Scenario& scenario, const Rules& rules);

/// Whether it only serves a long trigger or an objective, and means nothing to their designer.
bool isPlumbing(const TraceEvent& event, const PlayState& state);

} // namespace sortie
