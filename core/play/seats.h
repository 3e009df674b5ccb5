#pragma once

#include "core/model/result.h"
#include "core/triggers/play_options.h"

namespace sortie {

/// Whether its players are given a start and a country when play begins.
bool hasSeats(const Scenario& scenario, const Rules& rules);

/// With a player for each start, unless the options say how many there are.
PlayOptions withEveryStartTaken(PlayOptions options, const Scenario& scenario);

/// Says what is wrong with the starts and the countries of the options.
Result<void> checkSeats(const PlayOptions& options, const Scenario& scenario, const Rules& rules);

/// Says so if the house to play is none of a skirmish's players.
Result<void> checkPlayedHouse(const PlayOptions& options, const Scenario& scenario,
                              const Rules& rules);

} // namespace sortie
