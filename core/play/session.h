#pragma once

#include "core/model/result.h"
#include "core/play/command.h"
#include "core/triggers/play_state.h"
#include "core/triggers/trace.h"

namespace sortie {

class Listener;
class SweepWatcher;

/// One run of a scenario. It is a value: a copy is a snapshot, and continues identically.
class Session {
public:
    Session(const Scenario& scenario, SharedRules rules, PlayOptions options = {});

    [[nodiscard]] const PlayState& state() const { return m_state; }
    [[nodiscard]] const Scenario& scenario() const { return m_state.scenario(); }
    /// In the designer's terms, where scenario() is in the game's.
    [[nodiscard]] const Scenario& designed() const { return m_state.design().designed; }
    [[nodiscard]] const Rules& rules() const { return m_state.rules(); }
    [[nodiscard]] const World& world() const { return m_state.world(); }
    [[nodiscard]] const MissionState& mission() const { return m_state.mission(); }

    /// The frame that the next step runs. After the outcome, the frame on which it came.
    [[nodiscard]] int frame() const { return m_state.frame(); }
    [[nodiscard]] std::optional<Outcome> outcome() const { return mission().outcome; }

    /// Runs one frame and appends its events to `trace`. Does nothing after the outcome.
    /// `onlooker` hears what TriggerContext passes on.
    void step(Trace* trace = nullptr, SweepWatcher* watcher = nullptr,
              Listener* onlooker = nullptr);

    /// Carries out a command before the next frame, or says why it does not apply.
    Result<void> apply(const Command& command, Trace* trace = nullptr,
                       Listener* onlooker = nullptr);

    /// Begins an empty trace with the events of loading. step() and apply() do that too.
    void openTrace(Trace* trace) const;

private:
    PlayState m_state;
    std::shared_ptr<const Trace> m_opening; ///< The events of loading, which begin every trace.
};

} // namespace sortie
