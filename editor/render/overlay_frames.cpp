#include "editor/render/overlay_frames.h"

namespace sortie {

int wallJoins(const TileGrid& overlays, Cell cell)
{
    const auto same = [&](int dx, int dy) {
        return overlays.at(cell.moved(dx, dy)).set == overlays.at(cell).set ? 1 : 0;
    };
    return same(0, -1) + 2 * same(1, 0) + 4 * same(0, 1) + 8 * same(-1, 0);
}

int oreNeighbours(const Rules& rules, const TileGrid& overlays, Cell cell)
{
    int count = 0;
    rectOf(cell).grown(1).forEachCell([&](Cell other) {
        const OverlayType* overlay = rules.findOverlay(overlays.at(other).set);
        count += other != cell && overlay && overlay->land == Land::Ore ? 1 : 0;
    });
    return count;
}

} // namespace sortie
