#pragma once

#include "core/play/session.h"
#include "core/triggers/scan/scan_schedule.h"
#include "tests/support/starcraft/maps.h"

namespace sortie::test {

/// A session with its trace.
struct ScanRun {
    explicit ScanRun(const Scenario& scenario, const PlayOptions& options = {});
    explicit ScanRun(const QByteArray& text, const PlayOptions& options = {})
        : ScanRun(scenarioOfText(text), options)
    {
    }

    /// Plays up to and including that frame.
    ScanRun& through(int frame);

    [[nodiscard]] const ScanSchedule& scan() const { return session.state().scan(); }
    [[nodiscard]] int ore(int player = 0) const
    {
        return static_cast<int>(scan().players.at(player).resource(ScanResource::Ore));
    }
    [[nodiscard]] QList<int> sweepFrames() const;

    /// The frames on which anybody's ore, or gas, changed.
    [[nodiscard]] QList<int> stockFrames(bool gas = false) const;

    /// From left to right.
    [[nodiscard]] std::vector<const Entity*> unitsOf(int player) const;

    Session session;
    Trace trace;
};

} // namespace sortie::test
