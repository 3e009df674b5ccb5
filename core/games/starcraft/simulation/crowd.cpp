#include "core/games/starcraft/simulation/crowd.h"

namespace sortie::starcraft {

Crowd::Crowd(const Bounds& map) : m_map(map)
{
    for (Tier& tier : m_tiers) {
        tier.start = static_cast<int>(m_firsts.size());
        tier.across = (map.right >> tier.shift) + 1;
        m_firsts.resize(tier.start + tier.across * ((map.bottom >> tier.shift) + 1), -1);
    }
}

void Crowd::put(int unit, const Bounds& box)
{
    m_berths.resize(std::max<size_t>(m_berths.size(), unit + 1));
    const int reach = std::max(box.right - box.left, box.bottom - box.top) / 2 + 1;
    Tier& tier = m_tiers[reach > m_tiers[0].reach ? 1 : 0];
    tier.reach = std::max(tier.reach, reach);
    const Pixel middle = m_map.nearestTo(box.middle());
    const int square =
        tier.start + (middle.y >> tier.shift) * tier.across + (middle.x >> tier.shift);
    Berth& berth = m_berths[unit];
    berth.box = box;
    if (berth.square == square)
        return;
    take(unit);
    berth.square = square;
    berth.next = std::exchange(m_firsts[square], static_cast<std::int16_t>(unit));
}

void Crowd::take(int unit)
{
    if (unit >= std::ssize(m_berths) || m_berths[unit].square < 0)
        return;
    Berth& berth = m_berths[unit];
    std::int16_t& first = m_firsts[std::exchange(berth.square, -1)];
    if (first == unit) {
        first = static_cast<std::int16_t>(berth.next);
        return;
    }
    int before = first;
    while (m_berths[before].next != unit)
        before = m_berths[before].next;
    m_berths[before].next = berth.next;
}

} // namespace sortie::starcraft
