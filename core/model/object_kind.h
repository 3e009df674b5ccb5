#pragma once

#include <array>
#include <cstdint>

namespace sortie {

enum class ObjectKind : std::uint8_t {
    Vehicle,
    Infantry,
    Ship,
    Aircraft,
    Building,
    Terrain,
    Smudge
};

/// In YAML, by ObjectKind.
inline constexpr std::array objectKindKeys{"vehicle",  "infantry", "ship",  "aircraft",
                                           "building", "terrain",  "smudge"};

} // namespace sortie
