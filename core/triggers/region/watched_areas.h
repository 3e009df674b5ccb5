#pragma once

#include "core/model/places.h"
#include "core/triggers/behaviour.h"

#include <vector>

namespace sortie {

/// Which argument of a condition names its subjects; none for a condition that has no subject.
std::optional<size_t> subjectPositionOf(const Clause& watch);

/// The entities of the running floor for which a condition holds, by ascending id. One that holds
/// for nobody in particular, such as a comparison, answers noEntity alone.
std::vector<EntityId> subjectsMeeting(const Clause& watch, const Caller& caller,
                                      const PlayState& state);

/// Of those entities, none of which is within the range of an Apart condition, the ones that meet
/// it.
std::vector<EntityId> thoseApart(const Clause& watch, std::vector<EntityId> outOfRange,
                                 const Caller& caller, const PlayState& state);

/// Where a condition's areas lie now on the running floor: its region, its cell, or its ranges.
std::vector<Area> areasOf(const Clause& watch, const Caller& caller, const PlayState& state);

} // namespace sortie
