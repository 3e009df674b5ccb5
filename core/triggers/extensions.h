#pragma once

#include "core/triggers/tile/tile_registry.h"

namespace sortie {

/// What a game that links Sortie adds to a run. It is shared by every snapshot.
struct Extensions {
    using Action = std::function<void(std::int64_t value, const Caller&, TriggerContext&)>;

    TileRegistry tileTriggers;
    std::map<QString, Action> actions{}; ///< By the name that a `call` gives.
};

} // namespace sortie
