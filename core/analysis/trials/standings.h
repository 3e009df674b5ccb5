#pragma once

#include "core/analysis/trials/run_record.h"

namespace sortie::trials {

/// The players of a skirmish on its first frame. Other games have none.
std::vector<Seat> seatsOf(const Session& session);

/// How many groups of allies they form.
int sidesOf(const std::vector<Seat>& seats, const World& world);

/// Notes how the run stands for the player and for each of the record's seats.
void noteStandings(RunRecord& record, const Session& session);

} // namespace sortie::trials
