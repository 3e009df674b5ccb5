#include "core/games/starcraft/terrain_edit/fog.h"

#include "core/games/starcraft/terrain_edit/map_parts.h"

namespace sortie::terrain {
namespace {

constexpr char unexploredByAll = '\xFF';

} // namespace

Fog::Fog(const Scenario& map)
    : m_rect(map.firstFloor().rect()),
      m_bytes(qsizetype{m_rect.width} * m_rect.height, unexploredByAll)
{
    for (const QByteArray& copy : copiesOfSection(map, fogSection))
        std::copy_n(copy.begin(), std::min(copy.size(), m_bytes.size()), m_bytes.begin());
}

FogPlayers Fog::at(Cell cell) const
{
    return std::uint8_t(m_rect.contains(cell) ? m_bytes[cell.y * m_rect.width + cell.x]
                                              : unexploredByAll);
}

void Fog::set(Cell cell, FogPlayers unexplored)
{
    if (m_rect.contains(cell))
        m_bytes[cell.y * m_rect.width + cell.x] = char(unexplored.to_ulong());
}

void Fog::storeIn(Scenario& map) const
{
    const bool isAsNew = m_bytes.count(unexploredByAll) == m_bytes.size();
    keepSection(map, fogSection, isAsNew ? std::nullopt : std::optional(m_bytes));
}

void paintFog(Scenario& map, std::span<const Cell> cells, FogPlayers players, Exploration state)
{
    const Fog before(map);
    Fog fog = before;
    for (const Cell cell : cells)
        fog.set(cell,
                state == Exploration::Explored ? fog.at(cell) & ~players : fog.at(cell) | players);
    if (fog != before)
        fog.storeIn(map);
}

} // namespace sortie::terrain
