#pragma once

#include "core/world/world.h"

namespace sortie {

/// The announcer's lines that the world itself calls for, numbered as in Red Alert.
enum class Speech : std::uint8_t {
    ConstructionComplete = 3,
    UnitReady = 4,
    CannotDeploy = 6,
    StructureDestroyed = 7,
    Reinforcements = 11,
    LowPower = 14,
    BaseUnderAttack = 16,
    UnitLost = 21,
    BuildingInfiltrated = 35,
    MoneyStolen = 44,
    AtomBombLaunched = 53,
    StructureSold = 92,
};

/// Speaks if that house is the player's.
inline void announce(Sim sim, HouseId house, Speech speech)
{
    if (house == sim.world.player && sim.world.has(Feature::Speech) && !sim.world.loading)
        sim.listener.speech(static_cast<int>(speech));
}

inline void makeNoise(Sim sim, NoiseKind kind, Point where, EntityId source)
{
    if (sim.world.has(Feature::Noises))
        sim.listener.noise(kind, where, source);
}

} // namespace sortie
