#pragma once

#include "core/games/starcraft/simulation/field.h"
#include "tests/support/starcraft/scan_run.h"

namespace sortie::test {

/// A small StarCraft map of dirt to set a scene on. Places are in pixels, and players from 0.
struct Arena {
    /// Every location that the triggers name begins in the corner.
    explicit Arena(const QByteArray& triggers = {});

    ObjectId put(const char* type, int player, int x, int y, const UnitDetails& details = {});
    void locate(const char* location, int x, int y, int reach = 16);
    void flood(CellRect tiles);
    void raise(CellRect tiles);

    Scenario map;
};

/// A run of an arena.
struct Bout : ScanRun {
    explicit Bout(const Arena& arena, const PlayOptions& options = {}) : ScanRun(arena.map, options)
    {
    }

    [[nodiscard]] const starcraft::Field& field() const;

    /// Null once it is gone.
    [[nodiscard]] const starcraft::Unit* unit(ObjectId placed) const;
    [[nodiscard]] int hitPointsOf(ObjectId placed) const;
    [[nodiscard]] int count(const char* type, int player = 0) const;

    /// Answers the refusal, or nothing.
    QString give(const Command& command);
    Bout& wait(int frames);
};

} // namespace sortie::test
