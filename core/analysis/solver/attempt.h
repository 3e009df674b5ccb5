#pragma once

#include "core/analysis/solver/solver.h"
#include "core/play/session.h"

#include <QDeadlineTimer>

#include <atomic>
#include <limits>

namespace sortie::solver {

/// When some part of the work must stop.
struct Deadline {
    QDeadlineTimer timer;
    const std::atomic<bool>& isAbandoned;

    [[nodiscard]] bool hasPassed() const { return isAbandoned || timer.hasExpired(); }
};

/// Commands that stand for one thing that a player could do.
struct Move {
    QString text; ///< For the walkthrough; it also tells one move from another.
    ElementRef subject{};
    std::vector<Command> commands{};
    int frames = 30; ///< How long its effects take.
    /// Given after the commands, for what chance may bring under another seed. They need not apply.
    std::vector<Command> precautions{};

    /// About how much memory it takes.
    [[nodiscard]] size_t bytes() const;
};

/// A move as it was done, with those of its commands that applied.
struct DoneMove {
    int frame = 0;
    std::shared_ptr<const Move> move;
};

/// A run with the moves that led to it. A copy is a branch. It gives no command and plays no frame
/// once its deadline has passed.
class Attempt {
public:
    /// The deadline must outlive this and its copies.
    Attempt(Session start, const Deadline& deadline,
            int lastFrame = std::numeric_limits<int>::max())
        : m_session(std::move(start)), m_deadline(&deadline), m_lastFrame(lastFrame)
    {
    }

    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] const QList<DoneMove>& moves() const { return m_moves; }
    [[nodiscard]] Script script() const;
    [[nodiscard]] std::vector<WalkthroughStep> walkthrough() const;

    /// Gives its commands, and answers whether any applied. A move without any always applies.
    bool carryOut(const Move& move, Trace* trace = nullptr);
    void wait(int frames, Trace* trace = nullptr);

    /// Whether it has neither an outcome nor run out of time or frames.
    [[nodiscard]] bool goesOn() const;
    [[nodiscard]] bool isWon() const { return m_session.outcome() == Outcome::Won; }

    /// Over without a win, or bound to be.
    [[nodiscard]] bool isLost() const;

    /// A generous estimate of the memory that a copy comes to hold as it is played on.
    [[nodiscard]] size_t bytes() const;

private:
    Session m_session;
    const Deadline* m_deadline;
    int m_lastFrame;
    QList<DoneMove> m_moves;
    size_t m_moveBytes = 0;
};

} // namespace sortie::solver
