#pragma once

#include "core/triggers/scan/conditions.h"

namespace sortie {

/// What a sweep did with one copy.
struct CopyTurn {
    enum class End : std::uint8_t {
        Failed,  ///< A condition did not hold.
        Stalled, ///< An action has to be tried again.
        Ran,
    };

    size_t copy = 0; ///< A position in ScanProgram::copies.
    End end = End::Ran;
    const ScanOp* op = nullptr; ///< The condition that failed, or the action that stalled.
    Reading reading{};
};

/// Follows a sweep copy by copy. Finished copies and those of absent players have no turn.
class SweepWatcher {
public:
    SweepWatcher() = default;
    SweepWatcher(const SweepWatcher&) = delete;
    SweepWatcher& operator=(const SweepWatcher&) = delete;
    virtual ~SweepWatcher() = default;

    virtual void turnEnded(const CopyTurn& turn, const PlayState& state) = 0;
};

/// One pass over the copies of all players, and the results that it brings.
void runSweep(TriggerContext& context, SweepWatcher* watcher);

} // namespace sortie
