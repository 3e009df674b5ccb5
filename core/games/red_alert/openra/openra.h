#pragma once

#include "core/project/game_module.h"

namespace sortie {

/// Red Alert's module, which then also exports .oramap packages.
GameModule redAlertModuleWithOpenRa();

} // namespace sortie
