#pragma once

#include "core/games/starcraft/figures/figures.h"

namespace sortie {
struct Scenario;
}

namespace sortie::starcraft {

/// A way of moving, which the types that look alike share.
struct Flingy {
    static constexpr int byAnimation = 2;

    int speed = 0;
    int acceleration = 0;
    int motion = 0;

    bool operator==(const Flingy&) const = default;
};

/// What the game's memory says of a type beyond its figures.
struct TypeRecord {
    int flingy = 0;
    std::uint32_t flags = 0;
    int idleOrder = 0;
    int computersIdleOrder = 0;
    int nameString = 0;
    int points = 0; ///< For destroying one.
};

/// The game's tables that only memory conditions and actions reach.
struct MemoryTables {
    static constexpr int shadesOfPlayer = 8;
    static constexpr std::uint32_t invincibleType = 1U << 29;

    QList<TypeRecord> types;
    QList<Flingy> flingies;
    std::array<std::uint8_t, size_t{shadesOfPlayer} * playerSlotCount> shades{};
};

const MemoryTables& stockMemoryTables();

/// With the map's own names and colours.
MemoryTables memoryTablesOf(const Scenario& map);

} // namespace sortie::starcraft
