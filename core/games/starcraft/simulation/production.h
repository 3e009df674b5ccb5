#pragma once

#include "core/games/starcraft/simulation/field.h"
#include "core/model/result.h"

namespace sortie::starcraft {

/// Takes the cost from that player, or with -1 gives it back.
void charge(Turn turn, HouseId player, const Cost& cost, int times = 1);

/// Pays for it and begins it, or queues it. A larva becomes an egg.
Result<void> beginJob(Turn turn, Unit& maker, const Job& job);

/// The last that was ordered, with its money back.
void cancelJob(Turn turn, Unit& maker);

/// One frame of its jobs, and of a Hatchery's larvae.
void produce(Turn turn, Unit& maker);

/// Scores a unit that has been made, and puts it in the trace.
void announce(Turn turn, const Unit& unit);

} // namespace sortie::starcraft
