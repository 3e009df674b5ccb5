#pragma once

#include "core/triggers/behaviour.h"
#include "core/triggers/scan/scan_schedule.h"

namespace sortie {

/// What a condition found.
struct Reading {
    bool holds = false;
    std::uint32_t value = 0; ///< What it compared: a count, an amount, seconds or a switch.
    bool isSimulated = true;
};

/// Tests conditions during one sweep. Like the game, it counts units once and goes on using those
/// counts, so it can miss units that the same sweep creates or gives.
class ConditionTester {
public:
    explicit ConditionTester(const PlayState& state);

    Reading test(const ScanOp& op, const Caller& caller);

    /// One player's figure for a condition or a leaderboard of that kind.
    std::uint32_t figure(ScanCondition kind, const ScanOp& op, int player);

    /// Units were created, given, moved or removed, which the counts do not show until they are
    /// refreshed or a Bring asks about another location.
    void unitsChanged() { m_stale = true; }
    void refreshCounts() { m_counted = m_counted && !m_stale; }

    /// The clauses and units that this sweep has looked at, by which its length is limited.
    [[nodiscard]] std::int64_t work() const { return m_work; }
    void addWork(std::int64_t steps) { m_work += steps; }

private:
    struct CountedUnit {
        Box box;
        const ObjectType* type = nullptr;
        EntityId holder; ///< Itself, or what carries it.
        bool isCarried = false;
        bool isFinished = true;
    };

    void countUnits();
    std::uint32_t unitsOf(int player, UnitKind kind, bool isAtMost);
    std::uint32_t unitsAt(int player, UnitKind kind, int location, bool isAtMost);
    [[nodiscard]] std::uint32_t opponentsOf(int player) const;
    [[nodiscard]] Reading readMemory(std::uint32_t address, const ScanOp& op) const;
    Reading compareSum(ScanCondition kind, const ScanOp& op, HouseId current);
    Reading rank(ScanCondition kind, const ScanOp& op, HouseId current, bool highest);

    const PlayState& m_state;
    const ScanSchedule& m_scan;
    std::int64_t m_work = 0;
    bool m_counted = false;
    bool m_stale = false;
    int m_lastLocation = ScanOp::noLocation;
    UnitCounters m_totals;
    std::optional<UnitCounters> m_unfinished; ///< Only "at most" counts these.
    std::array<std::vector<CountedUnit>, playerSlotCount> m_units;
};

struct Standing {
    HouseId player;
    std::uint32_t value = 0;
};

/// The leaderboard, best first; empty when there is none.
std::vector<Standing> standingsOf(const PlayState& state);

} // namespace sortie
