#include "editor/play/debugger/log_rows.h"

#include <algorithm>

namespace sortie {
namespace {

/// The most frames from one sweep to the next.
constexpr int longestSweepGap = 40;

/// How far back a repeat is looked for, in rows and in frames.
constexpr std::ptrdiff_t repeatRows = 12;
constexpr int repeatFrames = 2;

/// Whether two events are one order to several units.
bool isSameOrder(const TraceEvent& a, const TraceEvent& b)
{
    const auto* first = a.as<traced::Commanded>();
    const auto* second = b.as<traced::Commanded>();
    return first && second && a.frame == b.frame
           && first->line.section(' ', 0, 0) == second->line.section(' ', 0, 0)
           && first->line.section(' ', 2) == second->line.section(' ', 2);
}

} // namespace

void LogRows::add(const Trace& trace, size_t position)
{
    const TraceEvent& event = trace[position];
    const auto likeness = m_folding == Folding::Sweeps ? likenessOf(event) : std::nullopt;
    LogRow* row = likeness ? sweptRowLike(*likeness, event.frame) : recentRowLike(trace, event);
    const auto* fired = likeness ? event.as<traced::Fired>() : nullptr;
    const bool isCopy = fired && fired->player != noHouse;
    if (!row) {
        if (likeness)
            m_latestRows[*likeness] = m_rows.size();
        row = &m_rows.emplace_back(LogRow{.position = position});
    } else if (!isCopy || row->lastFrame != event.frame) {
        ++row->count;
    }
    row->lastPosition = position;
    row->lastFrame = event.frame;
    if (isCopy)
        row->players.set(static_cast<size_t>(fired->player.value));
}

std::optional<LogRows::Likeness> LogRows::likenessOf(const TraceEvent& event)
{
    const size_t kind = event.what.index();
    if (const auto* fired = event.as<traced::Fired>(); fired && fired->player != noHouse)
        return Likeness{kind, fired->trigger.value, 0, {}};
    if (const auto* change = event.as<traced::VariableChanged>())
        return Likeness{kind, change->variable.value, change->value, {}};
    if (const auto* stock = event.as<traced::ResourceChanged>())
        return Likeness{kind, stock->player.value, stock->gas ? 1 : 0, {}};
    if (const auto* spawned = event.as<traced::Spawned>())
        return Likeness{kind, spawned->house.value, 0, spawned->type.key};
    if (const auto* died = event.as<traced::Died>())
        return Likeness{kind, died->house.value, 0, died->type.key};
    if (const auto* shown = event.as<traced::Shown>())
        return Likeness{kind, static_cast<int>(shown->kind), 0, shown->text};
    return std::nullopt;
}

LogRow* LogRows::recentRowLike(const Trace& trace, const TraceEvent& event)
{
    const auto recent = m_rows.end() - std::min(repeatRows, std::ssize(m_rows));
    const auto same = std::find_if(recent, m_rows.end(), [&](const LogRow& row) {
        const TraceEvent& earlier = trace[row.position];
        return (event.frame - row.lastFrame <= repeatFrames && earlier.what == event.what)
               || (m_folding != Folding::Frames && isSameOrder(earlier, event));
    });
    return same == m_rows.end() ? nullptr : &*same;
}

/// After a pause it is still a repeat, unless something new has happened meanwhile.
LogRow* LogRows::sweptRowLike(const Likeness& likeness, int frame)
{
    const auto found = m_latestRows.find(likeness);
    if (found == m_latestRows.end())
        return nullptr;
    LogRow& row = m_rows[found->second];
    return frame - row.lastFrame <= longestSweepGap || m_rows.back().position <= row.lastPosition
               ? &row
               : nullptr;
}

} // namespace sortie
