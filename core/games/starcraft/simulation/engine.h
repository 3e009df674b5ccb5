#pragma once

#include "core/project/game_module.h"

namespace sortie {

/// As much of the game's module as plays its maps from YAML.
GameModule starCraftEngine();

namespace starcraft {

struct Field;

std::unique_ptr<Simulation> makeSimulation(const Scenario& map, const PlayOptions& options);

/// Null in another game.
const Field* fieldOf(const PlayState& state);

} // namespace starcraft
} // namespace sortie
