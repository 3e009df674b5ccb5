#pragma once

#include "core/games/starcraft/terrain/tileset.h"

namespace sortie {
struct Scenario;
}

namespace sortie::terrain {

/// What a map's tiles mean to the game's rules, without its units. A value that is cheap to make
/// and to copy. Outside the map all is low, and can be neither walked on nor built on.
class Facts {
public:
    explicit Facts(const Scenario& map);
    Facts(const Tileset& tileset, TileGrid tiles) : m_tileset(&tileset), m_tiles(std::move(tiles))
    {
    }

    [[nodiscard]] CellRect rect() const { return m_tiles.rect(); }

    // By minitile.
    [[nodiscard]] bool isWalkable(Point point) const;
    [[nodiscard]] bool isRamp(Point point) const;

    /// As a location's elevations and a shot's chance to miss take it.
    [[nodiscard]] Height heightAt(Point point) const;

    // By tile.
    /// Its walkable minitiles, by Minitiles::bitAt.
    [[nodiscard]] std::uint16_t walkableBits(Cell cell) const;
    [[nodiscard]] Height sightHeight(Cell cell) const;
    [[nodiscard]] bool blocksSight(Cell cell) const;
    [[nodiscard]] bool givesCover(Cell cell) const;
    [[nodiscard]] bool hasCreep(Cell cell) const;
    [[nodiscard]] bool isBuildable(Cell cell) const;

    /// Whether its kind allows buildings. One that is partly walkable still refuses them.
    [[nodiscard]] bool hasBuildableKind(Cell cell) const;

private:
    /// Off the map, or under the game's console at its bottom.
    [[nodiscard]] bool isOutOfPlay(Cell cell) const;
    [[nodiscard]] const Minitiles& minitilesAt(Cell cell) const;

    const Tileset* m_tileset;
    TileGrid m_tiles;
};

} // namespace sortie::terrain
