#include "core/play/history.h"

#include <algorithm>

namespace sortie {
namespace {

constexpr int firstSnapshotInterval = 150;
constexpr size_t maxSnapshots = 128;

} // namespace

History::History(Session start, Script script)
    : m_session(start), m_player(std::move(script)), m_snapshots{std::move(start)},
      m_snapshotInterval(firstSnapshotInterval), m_furthestFrame(m_session.frame())
{
    m_session.openTrace(&m_trace);
    applyScript();
}

std::span<const TraceEvent> History::traceSoFar() const
{
    const auto count = static_cast<size_t>(m_session.mission().eventCount);
    return std::span(m_trace).first(std::min(count, m_trace.size()));
}

void History::step()
{
    if (m_session.outcome())
        return;
    if (m_session.frame() < m_furthestFrame) {
        m_session.step();
        applyRecorded();
        return;
    }

    // After a rewind, the frame of the outcome is played again.
    forgetEventsAhead();
    m_session.step(&m_trace);
    if (m_session.outcome())
        return;
    m_furthestFrame = m_session.frame();
    keepSnapshot();
    applyScript();
}

void History::seek(int frame)
{
    m_missedFrame.reset();
    frame = std::max(frame, firstFrame());
    const Session& nearest =
        *std::prev(std::ranges::upper_bound(m_snapshots, frame, {}, &Session::frame));
    const bool isBehind =
        frame < m_session.frame() || (frame == m_session.frame() && m_session.outcome());
    if (isBehind || nearest.frame() > m_session.frame()) {
        m_session = nearest;
        applyRecorded();
    }
    while (m_session.frame() < frame && !m_session.outcome())
        step();
}

Result<void> History::give(const Command& command)
{
    // A refusal leaves a remark, so the command is tried on a copy.
    Session tried = m_session;
    Trace events;
    tried.openTrace(&events);
    const auto known = std::ssize(events);
    if (Result<void> result = tried.apply(command, &events); !result)
        return result;

    const int now = m_session.frame();
    forgetEventsAhead();
    std::erase_if(m_commands, [now](const TimedCommand& given) { return given.frame > now; });
    std::erase_if(m_snapshots, [now](const Session& snapshot) { return snapshot.frame() > now; });
    m_furthestFrame = now;
    m_player = ScriptPlayer();

    m_session = std::move(tried);
    m_trace.insert(m_trace.end(), events.begin() + known, events.end());
    m_commands.push_back({now, command});
    return {};
}

History::Replay History::replay() const
{
    Script script = m_commands;
    std::ranges::copy(m_player.rest(), std::back_inserter(script));
    // The frame of the outcome has been played.
    return {m_session.state().options(), std::move(script),
            m_missedFrame.value_or(m_session.frame() + (m_session.outcome() ? 1 : 0))};
}

History History::Replay::on(const Scenario& scenario, SharedRules rules,
                            const std::function<bool(int)>& goesOn) const
{
    History again(Session(scenario, std::move(rules), options), script);
    const Session& session = again.session();
    while (session.frame() < frame && !session.outcome() && (!goesOn || goesOn(session.frame())))
        again.step();
    if (session.outcome())
        again.m_missedFrame = frame;
    return again;
}

void History::applyScript()
{
    while (const auto command = m_player.next(m_session)) {
        m_commands.push_back({m_session.frame(), *command});
        static_cast<void>(m_session.apply(*command, &m_trace));
    }
}

void History::applyRecorded()
{
    const int now = m_session.frame();
    auto given = std::ranges::lower_bound(m_commands, now, {}, &TimedCommand::frame);
    for (; given != m_commands.end() && given->frame == now; ++given)
        static_cast<void>(m_session.apply(given->command));
}

void History::forgetEventsAhead()
{
    m_trace.erase(m_trace.begin() + std::ssize(traceSoFar()), m_trace.end());
}

void History::keepSnapshot()
{
    if (m_session.frame() - m_snapshots.back().frame() < m_snapshotInterval)
        return;
    m_snapshots.push_back(m_session);
    if (m_snapshots.size() <= maxSnapshots)
        return;
    m_snapshotInterval *= 2;
    std::erase_if(m_snapshots, [this, first = firstFrame()](const Session& snapshot) {
        return (snapshot.frame() - first) % m_snapshotInterval != 0;
    });
}

std::optional<size_t> firstDifference(std::span<const TraceEvent> a, std::span<const TraceEvent> b)
{
    const auto [inA, inB] = std::ranges::mismatch(
        a, b, [](const auto& x, const auto& y) { return x.frame == y.frame && x.what == y.what; });
    if (inA == a.end() && inB == b.end())
        return {};
    return static_cast<size_t>(inA - a.begin());
}

} // namespace sortie
