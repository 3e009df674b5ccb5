#pragma once

#include "core/games/starcraft/simulation/districts.h"
#include "core/games/starcraft/simulation/landscape.h"

#include <optional>

namespace sortie::starcraft {

using PatchId = Id<struct PatchTag>;

/// Where a body of one size can walk, whatever the units: each district falls into patches that
/// hang together for it, and the patches into zones. Places are those of the body's top-left pixel.
class Passages {
public:
    /// `size` is in minitiles.
    Passages(const Landscape& land, const Districts& districts, Cell size);

    /// None where there is no room.
    [[nodiscard]] std::optional<PatchId> patchUnder(Pixel place) const;
    [[nodiscard]] Pixel middleOf(PatchId patch) const { return m_patches[patch.value].middle; }
    [[nodiscard]] bool areJoined(Pixel a, Pixel b) const;

    /// The nearest place to `wanted` that is joined to `from`; or any, if `from` has no room.
    [[nodiscard]] std::optional<Pixel> nearestTo(Pixel wanted, Pixel from) const;

    /// The patches from one place to another that is joined to it, both ends included.
    [[nodiscard]] QList<PatchId> wayBetween(Pixel from, Pixel to) const;

private:
    struct Patch {
        Pixel middle;
        CellRect extent; ///< In minitiles.
        int zone = -1;
        std::vector<int> neighbours{};
    };

    /// Negative where there is no room.
    [[nodiscard]] int patchAt(Cell minitile) const;
    int& labelAt(Cell minitile) { return m_labels[minitile.y * m_minitiles.width + minitile.x]; }

    /// Gives the patch of each of those all that is joined to it, unlabelled, and `belongs`.
    template <class Belongs>
    void flood(std::vector<Cell>& members, Belongs belongs);
    void link(int patch, int other);
    void linkPatches();
    void findZones();

    CellRect m_minitiles;
    std::vector<int> m_labels; ///< By minitile.
    std::vector<Patch> m_patches;
};

} // namespace sortie::starcraft
