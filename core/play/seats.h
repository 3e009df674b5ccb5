#pragma once

#include "core/model/result.h"
#include "core/triggers/play_options.h"

namespace sortie {

inline constexpr int mostSeats = 8;

/// Whether its players are given a start and a country when play begins.
bool hasSeats(const Scenario& scenario, const Rules& rules);

/// Says what is wrong with the starts and the countries of the options.
Result<void> checkSeats(const PlayOptions& options, const Scenario& scenario, const Rules& rules);

} // namespace sortie
