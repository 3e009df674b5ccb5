#pragma once

#include "core/project/game_module.h"

namespace sortie::starcraft {

struct Field;

std::unique_ptr<Simulation> makeSimulation(const Scenario& map, const PlayOptions& options);

/// Null in another game.
const Field* fieldOf(const PlayState& state);

} // namespace sortie::starcraft
