#pragma once

#include "core/model/picture.h"

#include <map>
#include <vector>

namespace sortie::tiled {

/// A tile's number across all tilesets, from 1, with its flips in the high bits.
using Gid = std::uint32_t;

inline constexpr Gid numberBits = 0x0FFFFFFF;

/// Stands for the Tile::set of all of the ruleset's own tiles.
inline constexpr int stockSet = 0;

/// Which gids stand for which sheet.
class TileNumbers {
public:
    struct Run {
        Gid first = 1;
        int set = stockSet;
        int count = 1;
        Pixels anchor{0, 1};   ///< The point of an object's picture that Tiled places, in shares.
        bool isClosed = false; ///< No number past its count can be its own.
    };

    void add(const Run& run);
    [[nodiscard]] const std::vector<Run>& runs() const { return m_runs; }
    [[nodiscard]] const Run* runOf(Tile tile) const;

    /// Past the numbers of all runs.
    [[nodiscard]] Gid nextFree() const;

    /// Empty for a gid that nothing serves. A sheet whose picture has shrunk still serves its own.
    [[nodiscard]] Tile tileOf(Gid gid) const;

    /// 0 for a tile that has no number.
    [[nodiscard]] Gid gidOf(Tile tile) const;

private:
    std::vector<Run> m_runs; ///< By ascending gid.
    std::map<int, Run> m_bySet;
};

} // namespace sortie::tiled
