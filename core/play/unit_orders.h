#pragma once

#include "core/play/command.h"
#include "core/triggers/simulation.h"

namespace sortie {

/// A player's command to one unit, as a game's own simulation takes it. None for any other command.
std::optional<UnitOrder> unitOrderOf(const Command& command, const World& world);

} // namespace sortie
