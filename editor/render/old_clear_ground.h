#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// Red Alert's older maps fill clear ground with template 255, whose own picture is never shown.
inline bool isOldClearGround(const TileSet& set, const Rules& rules)
{
    return rules.game == Game::RedAlert && set.id == 255;
}

} // namespace sortie
