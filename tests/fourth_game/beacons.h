#pragma once

#include "core/project/game_module.h"

namespace sortie::test {

/// A small game that the product knows nothing of. It shows all that adding one takes.
GameModule beaconsModule();

/// Its own conditions and actions, each with its function.
std::vector<Entry> beaconWords();

inline const TypeName beaconType{"beacon"};

} // namespace sortie::test
