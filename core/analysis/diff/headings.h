#pragma once

#include "core/rules/vocabulary/sentences.h"

namespace sortie {

/// How a report introduces a row, and where the row is.
struct Heading {
    QString subject;
    QString summary{}; ///< For when it is added or removed.
    FloorId floor{};
    std::optional<Cell> place{};
};

Heading headingOf(const Sentences& sentences, const Trigger& trigger);
Heading headingOf(const Sentences& sentences, const Team& team);
Heading headingOf(const Sentences& sentences, const Dialogue& dialogue);
Heading headingOf(const Sentences& sentences, const Variable& variable);
Heading headingOf(const Sentences& sentences, const PlacedObject& object);
Heading headingOf(const Sentences& sentences, const Waypoint& waypoint);
Heading headingOf(const Sentences& sentences, const Region& region);
Heading headingOf(const Sentences& sentences, const Floor& floor);

} // namespace sortie
