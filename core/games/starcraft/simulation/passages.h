#pragma once

#include "core/games/starcraft/simulation/landscape.h"

#include <optional>

namespace sortie::starcraft {

/// Where a body of one size can walk, whatever the units: each block of the map falls into patches
/// that hang together, and the patches into zones. Places are those of the body's top-left pixel.
class Passages {
public:
    /// `size` is in minitiles.
    Passages(const Landscape& land, Cell size);

    [[nodiscard]] bool areJoined(Pixel a, Pixel b) const;

    /// The nearest place to `wanted` that is joined to `from`; or any, if `from` has no room.
    [[nodiscard]] std::optional<Pixel> nearestTo(Pixel wanted, Pixel from) const;

    /// The middles of the patches that lie between two joined places.
    [[nodiscard]] std::vector<Pixel> wayBetween(Pixel from, Pixel to) const;

private:
    struct Patch {
        Pixel middle;
        int zone = -1;
        std::vector<int> neighbours{};
    };

    /// -1 where there is no room.
    [[nodiscard]] int patchAt(Cell minitile) const;
    [[nodiscard]] int patchUnder(Pixel place) const;
    [[nodiscard]] CellRect blockAt(Cell block) const;
    void divide(const Landscape& land, Cell size, Cell block);
    void link(int patch, int other);
    void linkBlocks();
    void findZones();

    CellRect m_minitiles;
    CellRect m_blocks;
    std::vector<std::uint8_t> m_labels; ///< By minitile: its patch within its block, from 1.
    std::vector<int> m_firstPatches;    ///< By block, and one more for the end.
    std::vector<Patch> m_patches;
};

} // namespace sortie::starcraft
