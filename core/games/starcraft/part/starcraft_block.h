#pragma once

#include "core/formats/yaml/game_block.h"

namespace sortie {

/// The key `starcraft` of a scenario file, which has the scan setup and the StarCraftPart.
GameBlock starCraftBlock();

} // namespace sortie
