#pragma once

#include "core/play/session.h"

namespace sortie::solver {

struct Obstacle {
    QString reason;
    ElementRef subject{};
};

/// A proof that no player can win. It takes whatever depends on the map or on a fight to be
/// possible.
std::optional<Obstacle> obstacleToWinning(const Session& start);

} // namespace sortie::solver
