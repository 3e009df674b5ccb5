#include "core/games/red_alert/solver/assault.h"

#include "core/games/red_alert/solver/moves.h"
#include "core/world/tuning.h"

#include <QSet>

#include <random>

namespace sortie::solver {
namespace {

/// How one attempt differs from the others.
struct Tactics {
    int opening = 2;        ///< Frames before the first move.
    int guardCells = 10;    ///< Enemies this near to a friend are beaten off; 0 is none.
    bool sideFirst = false; ///< Tries the other triggers before those that lead to the win.
    bool growFirst = false;
    bool shuffles = false;
};

Tactics tacticsOf(int attempt)
{
    constexpr std::array openings{2, 300, 2, 900, 120, 2700};
    constexpr std::array guards{10, 10, 24, 0, 10};
    return {openings.at(attempt % openings.size()), guards.at(attempt % guards.size()),
            attempt % 4 == 1, attempt % 3 == 2, attempt > 3};
}

class Assault {
public:
    Assault(const Session& start, const Goals& goals, int number, QSet<QString>& fatal,
            const Deadline& deadline)
        : m_attempt(start, deadline), m_goals(goals), m_tactics(tacticsOf(number)), m_fatal(fatal),
          m_deadline(deadline), m_shuffler(static_cast<unsigned>(number) + 1),
          m_lastProgress(start.frame())
    {
    }

    std::optional<Attempt> run(size_t mostBytes)
    {
        holdOut(m_attempt, m_tactics.opening);
        for (int pause = 30; !m_attempt.isWon(); pause = std::min(pause * 3 / 2, 450)) {
            if (m_attempt.isLost())
                blame();
            else if (!m_goals.toLoss.empty() && hasStalled())
                dropCaution();
            if (m_attempt.isLost() || m_deadline.hasPassed() || hasStalled()
                || !makeRoom(mostBytes))
                return std::nullopt;

            if (!isAboutToWin() && act())
                pause = 20;
            else
                holdOut(m_attempt, pause);
        }
        return m_attempt;
    }

private:
    struct Tries {
        int count = 0;
        int notBefore = 0;
    };

    [[nodiscard]] const Session& session() const { return m_attempt.session(); }

    [[nodiscard]] bool isAboutToWin() const
    {
        const Verdict& verdict = session().state().events().verdict();
        return verdict.pending == Outcome::Won && verdict.blocks == 0;
    }

    /// Half of the memory is for the trace, which forgets its older events, and half for the moves.
    bool makeRoom(size_t mostBytes)
    {
        constexpr size_t forEachEvent = 2 * sizeof(TraceEvent) + 128;
        if (m_trace.size() > 1 && m_trace.size() * forEachEvent > mostBytes / 2) {
            m_trace.erase(m_trace.begin(), m_trace.begin() + std::ssize(m_trace) / 2);
            m_moveOfEvent.erase(m_moveOfEvent.begin(),
                                m_moveOfEvent.lower_bound(m_trace.front().id));
        }
        return m_attempt.bytes() <= mostBytes / 2;
    }

    void holdOut(Attempt& attempt, int frames)
    {
        constexpr int watch = 30;
        for (; frames > 0 && !attempt.isLost() && !attempt.isWon() && !m_deadline.hasPassed();
             frames -= watch) {
            const Move defence =
                m_tactics.guardCells > 0
                    ? Moves(attempt.session(), m_goals).defence(m_tactics.guardCells)
                    : Move();
            if (!defence.commands.empty())
                attempt.carryOut(defence, &m_trace);
            attempt.wait(std::min(frames, watch), &m_trace);
        }
    }

    /// Tries moves, best first, until one does not lose the mission on the spot.
    bool act()
    {
        const Moves moves(session(), m_goals);
        const auto main = [&] { return tryAny(towardsTriggers(moves, true)); };
        const auto side = [&] { return tryAny(towardsTriggers(moves, false)); };
        const auto grow = [&] { return tryAny(moves.growth()); };
        if (m_tactics.growFirst)
            return grow() || main() || side();
        return m_tactics.sideFirst ? side() || main() || grow() : main() || grow() || side();
    }

    std::vector<Move> towardsTriggers(const Moves& moves, bool helpful)
    {
        std::vector<std::pair<unsigned, const Trigger*>> ranked;
        for (const Trigger& trigger : session().scenario().triggers) {
            const bool spentAside = !helpful && session().mission().firingsOf(trigger.id).count > 0;
            const bool onlyHarms = m_goals.harms(trigger.id) && !m_goals.helps(trigger.id);
            if (!trigger.as<EventTrigger>() || onlyHarms || m_goals.helps(trigger.id) != helpful
                || spentAside)
                continue;
            // The start of a chain first: its end often needs what the start brings.
            const unsigned rank =
                helpful ? ~static_cast<unsigned>(m_goals.toWin.at(trigger.id)) : 0;
            ranked.emplace_back(m_tactics.shuffles ? m_shuffler() : rank, &trigger);
        }
        std::ranges::stable_sort(ranked, {}, &decltype(ranked)::value_type::first);
        for (const auto& [rank, trigger] : ranked) {
            if (m_deadline.hasPassed())
                break;
            std::vector<Move> found = moves.towards(*trigger);
            if (std::ranges::any_of(found, [&](const Move& move) { return isDue(move); }))
                return found;
        }
        return {};
    }

    [[nodiscard]] bool isDue(const Move& move) const
    {
        return !m_fatal.contains(move.text)
               && m_tries.value(move.text).notBefore <= session().frame();
    }

    bool tryAny(const std::vector<Move>& moves)
    {
        const auto due = std::ranges::find_if(moves, [&](const Move& move) { return isDue(move); });
        if (due == moves.end())
            return false;
        Tries& tries = m_tries[due->text];
        const bool isNew = tries.count == 0;
        tries.notBefore = session().frame() + due->frames + (60 << std::min(2 * tries.count++, 6));

        const size_t mark = m_trace.size();
        Attempt branch = m_attempt;
        const bool applied = !due->commands.empty() && branch.carryOut(*due, &m_trace);
        const size_t given = m_trace.size();
        if (applied)
            holdOut(branch, due->frames);
        if (!applied || branch.isLost()) {
            m_trace.resize(mark);
            return true;
        }
        for (size_t event = mark; event < given; ++event)
            m_moveOfEvent[m_trace[event].id] = due->text;
        m_attempt = std::move(branch);
        if (isNew)
            m_lastProgress = session().frame();
        return true;
    }

    /// What seemed to lead to a loss may do so no longer.
    void dropCaution()
    {
        m_goals.toLoss.clear();
        m_goals.mustSurvive.clear();
        m_lastProgress = session().frame();
    }

    /// Follows the loss back to the move that set it off, if one did.
    void blame()
    {
        std::optional<EventId> cause = session().state().events().verdict().requested.event;
        while (cause && !m_moveOfEvent.contains(*cause)) {
            const TraceEvent* event = findEvent(m_trace, *cause);
            cause = event ? event->cause : std::nullopt;
        }
        if (cause)
            m_fatal << m_moveOfEvent.at(*cause);
    }

    /// Nothing new has happened for a long time, and no clock is running towards anything.
    [[nodiscard]] bool hasStalled() const
    {
        const MissionState& mission = session().mission();
        const EventSchedule& events = session().state().events();
        int latest = m_lastProgress;
        for (const Trigger& trigger : session().scenario().triggers) {
            const Firings firings = mission.firingsOf(trigger.id);
            latest = std::max(latest, firings.firstFrame);
            const auto* body = trigger.as<EventTrigger>();
            if (!body || firings.count > 0 || m_goals.harms(trigger.id))
                continue;
            for (const InstanceId id : events.instancesOf(trigger.id)) {
                for (int slot = 0; slot < body->eventsInUse(); ++slot) {
                    if (body->events[slot].is(EventCondition::Elapsed) && m_goals.helps(trigger.id)
                        && EventSchedule::framesToGo(events.instance(id), slot, session().frame())
                               > 0)
                        return false;
                }
            }
        }
        return !mission.timer.running && session().frame() > latest + 10 * framesPerMinute;
    }

    Attempt m_attempt;
    Goals m_goals;
    Tactics m_tactics;
    QSet<QString>& m_fatal;
    const Deadline& m_deadline;
    std::minstd_rand m_shuffler;
    QHash<QString, Tries> m_tries;
    Trace m_trace;
    std::map<EventId, QString> m_moveOfEvent;
    int m_lastProgress;
};

} // namespace

std::optional<Attempt> searchAssault(const Session& start, const SolveOptions& options,
                                     const Deadline& deadline,
                                     const std::function<bool(const Attempt&)>& holds)
{
    const Goals goals = goalsOf(start.scenario(), start.world().player);
    QSet<QString> fatal;
    for (int number = 0; number < options.mostAttempts && !deadline.hasPassed(); ++number) {
        // A move that was fatal in one order may be needed in another.
        if (number % 4 == 0)
            fatal.clear();
        if (auto won = Assault(start, goals, number, fatal, deadline).run(options.mostBytes);
            won && holds(*won))
            return won;
    }
    return std::nullopt;
}

std::optional<Attempt> finishAssault(const Session& undecided, const SolveOptions& options,
                                     const Deadline& deadline)
{
    QSet<QString> fatal;
    return Assault(undecided, goalsOf(undecided.scenario(), undecided.world().player), 0, fatal,
                   deadline)
        .run(options.mostBytes);
}

void redoInAssault(Attempt& attempt, const DoneMove& done)
{
    attempt.wait(done.frame - attempt.session().frame());
    attempt.carryOut(*done.move);
}

} // namespace sortie::solver
