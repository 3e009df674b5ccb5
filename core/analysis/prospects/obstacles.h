#pragma once

#include "core/analysis/prospects/possibilities.h"
#include "core/rules/vocabulary/sentences.h"

namespace sortie::prospects {

/// Something that stands between the player and a win.
struct Obstacle {
    enum class Kind : std::uint8_t {
        NoWinningAction,
        WinNeverRuns,
        BlockInSecondSlot,
        BlockRepeats,
        BlockNeverFires,
    };

    Kind kind = Kind::NoWinningAction;
    ElementRef subject{};
    bool isFinal = true; ///< Otherwise it is a block that something else might lift or pass by.
};

/// A mission cannot be won exactly when one of these is final.
std::vector<Obstacle> obstaclesToWinning(const Possibilities& possible);

QString reasonOf(const Obstacle& obstacle, const Sentences& words);

} // namespace sortie::prospects
