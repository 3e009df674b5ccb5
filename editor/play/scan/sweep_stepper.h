#pragma once

#include "core/analysis/why/scan/sweep_record.h"

#include <QObject>

namespace sortie {

class PlayMode;

/// Walks through the sweep of the coming frame, which the run itself has not played yet.
class SweepStepper : public QObject {
    Q_OBJECT

public:
    explicit SweepStepper(PlayMode& play);

    [[nodiscard]] PlayMode& play() const { return m_play; }

    /// Whether a run with scan triggers is under way.
    [[nodiscard]] bool hasSweeps() const;

    /// Each pauses. After the last copy of a sweep, play goes on to the next one.
    void stepCopy();
    void stepToCopyThatRuns();
    void finishSweep();

    /// Null unless a sweep is being walked through.
    [[nodiscard]] const SweepRecord* sweep() const { return m_sweep ? &*m_sweep : nullptr; }

    /// The turn that was taken last.
    [[nodiscard]] size_t turn() const { return m_turn; }

    /// After that turn, or else the run's own.
    [[nodiscard]] const PlayState& state() const;

signals:
    void stepped();

private:
    /// Answers false when no sweep will come.
    bool enterNextSweep();
    void stopAt(size_t turn);
    void forget();

    PlayMode& m_play;
    std::optional<SweepRecord> m_sweep;
    std::optional<PlayState> m_state;
    size_t m_turn = 0;
};

} // namespace sortie
