#pragma once

#include "core/games/starcraft/simulation/field.h"

namespace sortie::starcraft {

/// Which moving units a plan goes round. It always goes round those that stand.
struct Wariness {
    Handle of{};
    bool ofAll = false;
};

/// Whether the walker cannot pass through the other.
bool isInTheWay(const Field& field, const Unit& walker, const Unit& other);

/// Whether the ground lets it get there. What flies gets anywhere.
bool canGetTo(const Field& field, const Unit& unit, Pixel place);

/// The nearest place to that one which the ground lets it get to.
Pixel nearestReachable(const Field& field, const Unit& unit, Pixel place);

/// Gives a walker the next stretch of its way, which is empty when it can get no nearer. Answers
/// whether that stretch gets through.
bool planRoute(const Field& field, Unit& unit, Wariness wariness = {});

/// Where its centre counts as having arrived.
Bounds arrivalOf(const Field& field, const Unit& unit);

} // namespace sortie::starcraft
