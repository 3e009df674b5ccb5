#pragma once

#include "core/world/survey.h"

#include <functional>

namespace sortie {

struct EntryQuery {
    Locomotion locomotion = Locomotion::Foot;
    std::optional<Cell> origin;
    Edge edge = Edge::North; ///< Used without an origin.
    int start = 0;           ///< How far along that edge the search begins.
    ZoneKind zoneKind = ZoneKind::Normal;
    std::function<bool(Cell)> isVacant{};
};

/// The cell just outside the bounds at which the game brings something in.
TeamEntry findEntry(const Ground& ground, const EntryQuery& query);

} // namespace sortie
