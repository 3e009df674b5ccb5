#pragma once

#include "core/games/starcraft/simulation/pixels.h"
#include "core/games/starcraft/terrain/terrain_facts.h"

#include <map>
#include <memory>
#include <mutex>

namespace sortie::starcraft {

class Passages;
struct Districts;

/// The outer corner of an obstacle. A shortest way bends only at these.
struct Corner {
    Pixel vertex;  ///< The top-left of that pixel.
    int awayX = 0; ///< -1 or 1: the side on which the obstacle is not.
    int awayY = 0;

    /// Where that body just clears it.
    [[nodiscard]] constexpr Pixel clearedBy(const Box& body) const
    {
        return vertex.moved(awayX > 0 ? body.left : -body.right - 1,
                            awayY > 0 ? body.top : -body.bottom - 1);
    }
};

/// A map's ground, arranged for the questions of play. It never changes, so snapshots share it,
/// also between threads.
class Landscape {
public:
    /// The side of the squares by which corners are found, in minitiles.
    static constexpr int blockSize = 16;
    static constexpr std::uint8_t blocksAllSight = 3;

    explicit Landscape(terrain::Facts facts);
    Landscape(const Landscape&) = delete;
    Landscape& operator=(const Landscape&) = delete;
    ~Landscape();

    [[nodiscard]] const terrain::Facts& facts() const { return m_facts; }
    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    [[nodiscard]] CellRect minitiles() const { return {0, 0, m_across, m_down}; }
    [[nodiscard]] int heightAt(Pixel pixel) const;

    /// Its height, or blocksAllSight. The tile must be on the map.
    [[nodiscard]] std::uint8_t sightLevelOf(Cell tile) const
    {
        return m_sightLevels[tile.y * (m_across / 4) + tile.x];
    }

    /// Whether all of it is walkable.
    [[nodiscard]] bool bears(const Bounds& box) const;
    [[nodiscard]] bool bearsAllTheWay(const Box& body, Pixel from, Pixel to) const;
    [[nodiscard]] std::vector<Corner> cornersIn(const Bounds& area) const;

    /// Made when first asked for.
    [[nodiscard]] const Passages& passagesFor(const Box& body) const;

private:
    [[nodiscard]] bool isWalkable(int column, int row) const;
    void findCorners();

    terrain::Facts m_facts;
    int m_across;
    int m_down;
    int m_wordsInRow;
    Bounds m_bounds;
    std::vector<std::uint64_t> m_walkable; ///< A bit for each minitile.
    std::vector<std::uint8_t> m_sightLevels;
    std::vector<std::vector<Corner>> m_corners; ///< By block.
    mutable std::mutex m_mutex;
    mutable std::unique_ptr<Districts> m_districts;
    mutable std::map<Cell, std::unique_ptr<Passages>> m_passages; ///< By size in minitiles.
};

} // namespace sortie::starcraft
