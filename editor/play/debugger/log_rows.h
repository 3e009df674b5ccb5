#pragma once

#include "core/model/scan_setup.h"
#include "core/triggers/trace.h"

#include <bitset>
#include <map>

namespace sortie {

/// One line of the log, for one event or for all its repeats.
struct LogRow {
    size_t position = 0; ///< In the trace: of the first event, and of the last.
    size_t lastPosition = 0;
    int count = 1;
    int lastFrame = 0;
    std::bitset<playerSlotCount> players{}; ///< Who ran the copies of a scan trigger.
};

/// Folds a run's events into rows as they come.
class LogRows {
public:
    enum class Folding : std::uint8_t {
        Frames, ///< What happens again within a frame or two.
        Orders, ///< That, and one order to several units.
        Sweeps, ///< Those, the copies of one trigger, and what happens again sweep after sweep.
    };

    explicit LogRows(Folding folding = Folding::Frames) : m_folding(folding) {}

    /// Positions must ascend.
    void add(const Trace& trace, size_t position);
    [[nodiscard]] const std::vector<LogRow>& rows() const { return m_rows; }

private:
    /// What makes two events repeats of each other: their kind, two numbers and a text.
    using Likeness = std::tuple<size_t, int, std::int64_t, QString>;

    static std::optional<Likeness> likenessOf(const TraceEvent& event);
    LogRow* recentRowLike(const Trace& trace, const TraceEvent& event);
    LogRow* sweptRowLike(const Likeness& likeness, int frame);

    Folding m_folding;
    std::vector<LogRow> m_rows;
    std::map<Likeness, size_t> m_latestRows;
};

} // namespace sortie
