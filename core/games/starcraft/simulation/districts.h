#pragma once

#include "core/games/starcraft/terrain/terrain_facts.h"

namespace sortie::starcraft {

/// The game's division of a map into areas of one height, some nine tiles across. Its walkers go
/// from one to the next, which is why their ways are not the shortest.
struct Districts {
    static constexpr int none = -1;

    std::vector<int> byTile; ///< Row by row. None where the tile is mostly unwalkable.
    std::vector<Cell> middles;
};

Districts districtsOf(const terrain::Facts& facts);

} // namespace sortie::starcraft
