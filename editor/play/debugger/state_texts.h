#pragma once

#include "core/play/session.h"
#include "editor/play/live_states.h"

namespace sortie {

/// A trigger's, a team's or a variable's state, for the tables and the graph.
LiveState liveStateOf(const ElementRef& element, const Session& session);

LiveMission liveMissionOf(const Session& session);

} // namespace sortie
