#include "core/analysis/solver/shortening.h"

#include "core/world/world.h"

namespace sortie::solver {
namespace {

/// In frames of one entity or trigger. It is counted, so that the answer is the same everywhere.
constexpr std::int64_t mostShorteningWork = 8'000'000;
constexpr int workOfAnEmptyFrame = 40;

/// Each length up to this is tried at every place, as a talk takes a few moves.
constexpr qsizetype longestTalk = 6;

class Shortening {
public:
    Shortening(Attempt won, const Session& start, Redo redo, const Deadline& deadline)
        : m_best(std::move(won)), m_start(start), m_redo(redo), m_deadline(deadline),
          m_framesLeft(mostShorteningWork
                       / (workOfAnEmptyFrame + start.world().entities.size()
                          + start.scenario().triggers.size()))
    {
    }

    Attempt run()
    {
        for (qsizetype before = 0; std::exchange(before, size()) != size();) {
            for (qsizetype length = size(); length > 0;
                 length = length > longestTalk ? std::max(length / 2, longestTalk) : length - 1)
                dropRunsOf(length);
        }
        return std::move(m_best);
    }

private:
    [[nodiscard]] qsizetype size() const { return m_best.moves().size(); }

    void dropRunsOf(qsizetype length)
    {
        Attempt head(m_start, m_deadline, m_best.session().frame());
        for (qsizetype first = 0; first + length <= size() && canAffordTheRestOf(head);) {
            if (winsWithout(head, first + length)) {
                first = head.moves().size();
                continue;
            }
            const int from = head.session().frame();
            for (const qsizetype end = first + (length > longestTalk ? length : 1); first < end;
                 ++first)
                m_redo(head, m_best.moves()[first]);
            m_framesLeft -= head.session().frame() - from;
        }
    }

    [[nodiscard]] bool canAffordTheRestOf(const Attempt& head) const
    {
        return head.goesOn() && m_best.session().frame() - head.session().frame() < m_framesLeft;
    }

    /// Goes on from `trial` with the moves from `next` on, and keeps that if it wins.
    bool winsWithout(Attempt trial, qsizetype next)
    {
        const int from = trial.session().frame();
        for (; next < size() && trial.goesOn(); ++next)
            m_redo(trial, m_best.moves()[next]);
        trial.wait(m_best.session().frame() + 1 - trial.session().frame());
        m_framesLeft -= trial.session().frame() - from + size();
        if (!trial.isWon() || trial.session().frame() > m_best.session().frame())
            return false;
        m_best = std::move(trial);
        return true;
    }

    Attempt m_best;
    const Session& m_start;
    Redo m_redo;
    const Deadline& m_deadline;
    std::int64_t m_framesLeft;
};

} // namespace

Attempt shortened(Attempt won, const Session& start, Redo redo, const Deadline& deadline)
{
    return Shortening(std::move(won), start, redo, deadline).run();
}

} // namespace sortie::solver
