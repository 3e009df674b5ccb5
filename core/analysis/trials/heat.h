#pragma once

#include "core/model/ids.h"
#include "core/world/grid.h"

#include <array>
#include <map>

namespace sortie::trials {

enum class HeatKind : std::uint8_t {
    Travel, ///< A unit on the ground or the water enters the cell.
    Deaths,
    Jams, ///< In seconds that a unit stands there and wants to go on.
};

inline constexpr std::array allHeatKinds{HeatKind::Travel, HeatKind::Deaths, HeatKind::Jams};

/// A cell of a floor.
struct Location {
    FloorId floor;
    Cell cell;

    bool operator==(const Location&) const = default;
};

/// How often each kind of thing happened in each cell.
class Heat {
public:
    struct Peak {
        Location where;
        std::int64_t count = 0;
    };

    /// Ignores a cell outside `extent`, which is the whole floor.
    void add(HeatKind kind, Location where, CellRect extent, int count = 1);
    void add(const Heat& other);

    [[nodiscard]] std::int64_t at(HeatKind kind, Location where) const;

    /// Its count is 0 if nothing of that kind happened.
    [[nodiscard]] Peak peak(HeatKind kind, FloorId floor) const;
    [[nodiscard]] Peak peak(HeatKind kind) const;

    bool operator==(const Heat&) const = default;

private:
    using Counts = Grid<std::array<std::int64_t, allHeatKinds.size()>>;

    Counts& countsOf(FloorId floor, CellRect extent);

    std::map<FloorId, Counts> m_floors;
};

QString titleOf(HeatKind kind);

/// What a peak comes to in one run, such as "2.5 deaths a run".
QString rateText(HeatKind kind, std::int64_t count, int runs);

} // namespace sortie::trials
