#include "core/analysis/trials/heat.h"

#include "core/model/tr.h"

namespace sortie::trials {

Heat::Counts& Heat::countsOf(FloorId floor, CellRect extent)
{
    return m_floors.try_emplace(floor, extent.width, extent.height).first->second;
}

void Heat::add(HeatKind kind, Location where, CellRect extent, int count)
{
    if (extent.contains(where.cell))
        countsOf(where.floor, extent).edit(where.cell)[static_cast<size_t>(kind)] += count;
}

void Heat::add(const Heat& other)
{
    for (const auto& floor : other.m_floors) {
        const Counts& more = floor.second;
        Counts& sums = countsOf(floor.first, more.rect());
        more.rect().forEachCell([&](Cell cell) {
            for (size_t kind = 0; kind < allHeatKinds.size(); ++kind) {
                if (const std::int64_t count = more.at(cell)[kind]; count > 0)
                    sums.edit(cell)[kind] += count;
            }
        });
    }
}

std::int64_t Heat::at(HeatKind kind, Location where) const
{
    const auto found = m_floors.find(where.floor);
    return found == m_floors.end() ? 0 : found->second.at(where.cell)[static_cast<size_t>(kind)];
}

Heat::Peak Heat::peak(HeatKind kind, FloorId floor) const
{
    Peak highest;
    if (const auto found = m_floors.find(floor); found != m_floors.end()) {
        found->second.rect().forEachCell([&](Cell cell) {
            const std::int64_t count = found->second.at(cell)[static_cast<size_t>(kind)];
            if (count > highest.count)
                highest = {{floor, cell}, count};
        });
    }
    return highest;
}

Heat::Peak Heat::peak(HeatKind kind) const
{
    Peak highest;
    for (const auto& [floor, counts] : m_floors)
        highest = std::ranges::max(highest, peak(kind, floor), {}, &Peak::count);
    return highest;
}

QString titleOf(HeatKind kind)
{
    return kind == HeatKind::Travel   ? Tr::tr("Where units travel")
           : kind == HeatKind::Deaths ? Tr::tr("Where units die")
                                      : Tr::tr("Where units jam");
}

QString rateText(HeatKind kind, std::int64_t count, int runs)
{
    const double rate = static_cast<double>(count) / std::max(1, runs);
    return (kind == HeatKind::Travel   ? Tr::tr("%1 passes per run")
            : kind == HeatKind::Deaths ? Tr::tr("%1 dead per run")
                                       : Tr::tr("%1 s of waiting per run"))
        .arg(rate < 10 ? QString::number(rate, 'g', 2) : QString::number(rate, 'f', 0));
}

} // namespace sortie::trials
