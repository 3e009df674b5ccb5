#pragma once

#include "core/project/game_module.h"

namespace sortie::test {

/// A small game that the product knows nothing of. It shows all that adding one takes.
GameModule beaconsModule();

/// The action that counts the beacons that still stand.
Entry countBeaconsEntry();

inline const TypeName beaconType{"beacon"};

} // namespace sortie::test
