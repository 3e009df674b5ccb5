#pragma once

#include "core/triggers/region/conducts.h"
#include "core/triggers/region/noises.h"
#include "core/triggers/region/region_manager.h"

namespace sortie {

/// The running state of region triggers.
class RegionSchedule {
public:
    /// Called once, after the worlds are loaded. Adds the triggers that are not dormant.
    void load(TriggerContext& context);

    /// Called in every frame, after the world has moved.
    void step(TriggerContext& context);

    [[nodiscard]] const RegionManager& manager() const { return m_manager; }
    [[nodiscard]] const Noises& noises() const { return m_noises; }
    [[nodiscard]] const Conducts& conducts() const { return m_conducts; }
    RegionManager& manager() { return m_manager; }
    Noises& noises() { return m_noises; }
    Conducts& conducts() { return m_conducts; }

private:
    RegionManager m_manager;
    Noises m_noises;
    Conducts m_conducts;
};

} // namespace sortie
