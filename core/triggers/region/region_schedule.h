#pragma once

namespace sortie {

class TriggerContext;

/// The running state of region triggers.
class RegionSchedule {
public:
    /// Called once, after the worlds are loaded.
    void load(TriggerContext& /*context*/) {}

    /// Called in every frame, after the world has moved.
    void step(TriggerContext& /*context*/) {}
};

} // namespace sortie
