#pragma once

#include "core/analysis/solver/solver.h"
#include "core/play/session.h"

#include <QDeadlineTimer>

namespace sortie::solver {

/// When the search must stop. The rest of the time limit is for replaying what it found.
class Deadline {
public:
    explicit Deadline(const SolveOptions& options)
        : m_timer(options.timeLimit * 4 / 5), m_isCancelled(options.isCancelled)
    {
    }

    [[nodiscard]] bool hasPassed() const
    {
        return m_timer.hasExpired() || (m_isCancelled && m_isCancelled());
    }

private:
    QDeadlineTimer m_timer;
    std::function<bool()> m_isCancelled;
};

/// Commands that stand for one thing that a player could do.
struct Deed {
    QString text; ///< For the walkthrough; it also tells one deed from another.
    ElementRef subject{};
    std::vector<Command> commands{};
    int frames = 30; ///< How long its effects take.
};

/// A run with the commands that led to it. A copy is a branch.
class Attempt {
public:
    explicit Attempt(Session start) : m_session(std::move(start)) {}

    [[nodiscard]] const Session& session() const { return m_session; }
    [[nodiscard]] Script script() const { return {m_script.begin(), m_script.end()}; }
    [[nodiscard]] std::vector<WalkthroughStep> walkthrough() const
    {
        return {m_steps.begin(), m_steps.end()};
    }

    /// Gives its commands, and answers whether any applied.
    bool carryOut(const Deed& deed, Trace* trace = nullptr);
    void wait(int frames, Trace* trace = nullptr);

    [[nodiscard]] bool isWon() const { return m_session.outcome() == Outcome::Won; }

    /// Over without a win, or bound to be.
    [[nodiscard]] bool isLost() const;

private:
    Session m_session;
    QList<TimedCommand> m_script;
    QList<WalkthroughStep> m_steps;
};

} // namespace sortie::solver
