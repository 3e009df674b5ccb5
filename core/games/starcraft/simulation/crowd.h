#pragma once

#include "core/games/starcraft/simulation/pixels.h"

#include <vector>

namespace sortie::starcraft {

/// Finds the units whose boxes overlap an area. They go by their position in Field::units.
class Crowd {
public:
    explicit Crowd(const Bounds& map);

    void put(int unit, const Bounds& box);
    void take(int unit);

    /// `visit(int)` must leave the crowd as it is.
    template <class Visit>
    void forEachIn(const Bounds& area, Visit visit) const
    {
        for (const Tier& tier : m_tiers) {
            const Bounds reach = area.grown(tier.reach);
            const Pixel first = m_map.nearestTo({reach.left, reach.top});
            const Pixel last = m_map.nearestTo({reach.right, reach.bottom});
            for (int y = first.y >> tier.shift; y <= last.y >> tier.shift; ++y) {
                for (int x = first.x >> tier.shift; x <= last.x >> tier.shift; ++x) {
                    for (int unit = m_firsts[tier.start + y * tier.across + x]; unit >= 0;
                         unit = m_berths[unit].next) {
                        if (m_berths[unit].box.overlaps(area))
                            visit(unit);
                    }
                }
            }
        }
    }

private:
    /// Squares that list units by their middles. Large ones have their own, so that they do not
    /// widen every search.
    struct Tier {
        int shift = 0;
        int reach = 0; ///< Of its largest unit, from the middle.
        int start = 0;
        int across = 0;
    };

    struct Berth {
        Bounds box;
        int square = -1;
        int next = -1;
    };

    Bounds m_map;
    std::array<Tier, 2> m_tiers{{{.shift = 6, .reach = 24}, {.shift = 8}}};
    std::vector<std::int16_t> m_firsts;
    std::vector<Berth> m_berths;
};

} // namespace sortie::starcraft
