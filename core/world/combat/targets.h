#pragma once

#include "core/world/world.h"

namespace sortie {

enum class Scan : std::uint8_t { InRange, Area, Everywhere };

/// What a team's Attack step looks for, numbered as in Red Alert.
enum class Quarry : std::uint8_t {
    None,
    Anything,
    Buildings,
    Harvesters,
    Infantry,
    Vehicles,
    Ships,
    Factories,
    Defences,
    Threats,
    Power,
    Fakes,
};

EntityId bestTarget(const World& world, const Entity& seeker, Scan scan,
                    Quarry quarry = Quarry::Anything);

/// Keeps its target if that still suits the scan, or takes the best. Answers whether it has one.
bool pickTarget(World& world, Entity& seeker, Scan scan);

/// How far from its post a unit on Area Guard looks.
int areaRangeOf(const World& world, const Entity& unit);

bool isSuicidal(const World& world, const Entity& unit);

} // namespace sortie
