#pragma once

#include "core/rules/rules.h"

namespace sortie {

/// Older maps fill clear ground with template 255, whose own picture is never shown.
inline bool isOldClearGround(const TileSet& set, const Rules& rules)
{
    return rules.has(Feature::Templates) && set.id == 255;
}

} // namespace sortie
