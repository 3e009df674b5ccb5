#pragma once

#include "core/triggers/mission_state.h"

#include <optional>

namespace sortie {

class TriggerContext;

/// The delayed win and loss for the player, and the blocks of Allow Win.
struct Verdict {
    std::optional<Outcome> pending;
    Stamp requested;
    int dueAt = 0;
    int blocks = 0;

    /// A loss cancels a pending win; any other request is ignored while one is pending.
    void request(Outcome outcome, const TriggerContext& context);
    void releaseBlock(int frame);

    /// Ends the mission once the delay is over and nothing blocks it.
    void settle(TriggerContext& context) const;
};

} // namespace sortie
