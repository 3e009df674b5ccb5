#pragma once

#include "core/model/scenario.h"

#include <bitset>

namespace sortie::terrain {

/// Some of Players 1 to 8, from bit 0.
using FogPlayers = std::bitset<8>;

/// For each tile, the players who start without having explored it.
class Fog {
public:
    explicit Fog(const Scenario& map);

    /// All players outside the map.
    [[nodiscard]] FogPlayers at(Cell cell) const;
    void set(Cell cell, FogPlayers unexplored);
    void storeIn(Scenario& map) const;

    bool operator==(const Fog&) const = default;

private:
    CellRect m_rect;
    QByteArray m_bytes;
};

enum class Exploration : std::uint8_t { Unexplored, Explored };

void paintFog(Scenario& map, std::span<const Cell> cells, FogPlayers players, Exploration state);

} // namespace sortie::terrain
