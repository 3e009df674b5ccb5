#include "editor/play/scan/sweep_stepper.h"

#include "core/model/tr.h"
#include "core/triggers/scan/scan_schedule.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/play_mode.h"

namespace sortie {

SweepStepper::SweepStepper(PlayMode& play) : QObject(&play), m_play(play)
{
    connect(&play, &PlayMode::advanced, this, &SweepStepper::forget);
    connect(&play, &PlayMode::stopped, this, &SweepStepper::forget);
}

bool SweepStepper::hasSweeps() const
{
    return m_play.isPlaying() && m_play.session().state().scan().program;
}

const PlayState& SweepStepper::state() const
{
    return m_state ? *m_state : m_play.session().state();
}

void SweepStepper::stepCopy()
{
    if (m_play.waitsForReplay([this] { stepCopy(); }))
        return;
    if (m_sweep && m_turn + 1 < m_sweep->turnCount())
        stopAt(m_turn + 1);
    else if (enterNextSweep())
        stopAt(0);
}

void SweepStepper::stepToCopyThatRuns()
{
    if (m_play.waitsForReplay([this] { stepToCopyThatRuns(); }))
        return;
    const size_t first = m_sweep ? m_turn + 1 : 0;
    const bool staysInSweep = m_sweep && first < m_sweep->turnCount();
    if (!staysInSweep && !enterNextSweep())
        return;
    size_t turn = staysInSweep ? first : 0;
    while (turn + 1 < m_sweep->turnCount() && !m_sweep->ranActions(turn))
        ++turn;
    stopAt(turn);
}

void SweepStepper::finishSweep()
{
    if (m_play.waitsForReplay([this] { finishSweep(); }))
        return;
    if ((m_sweep && m_turn + 1 < m_sweep->turnCount()) || enterNextSweep())
        stopAt(m_sweep->turnCount() - 1);
}

bool SweepStepper::enterNextSweep()
{
    const bool isInSweep = m_sweep.has_value();
    m_play.setPaused(true);
    if (isInSweep)
        m_play.step();
    while (hasSweeps() && !m_play.session().outcome()) {
        if (std::optional<SweepRecord> next = SweepRecord::ofNextFrame(m_play.session())) {
            if (next->turnCount() == 0) {
                m_play.workbench().showStatus(Tr::tr("No copy is left to run."));
                return false;
            }
            m_sweep = std::move(next);
            return true;
        }
        m_play.step();
    }
    return false;
}

void SweepStepper::stopAt(size_t turn)
{
    m_turn = turn;
    m_state = m_sweep->stateAfter(turn);
    emit stepped();
}

void SweepStepper::forget()
{
    m_state.reset();
    if (std::exchange(m_sweep, std::nullopt))
        emit stepped();
}

} // namespace sortie
