#pragma once

#include "core/world/combat/targets.h"

namespace sortie {

constexpr unsigned bitOf(ObjectKind kind)
{
    return 1U << static_cast<int>(kind);
}

/// Whether it looks for targets of its own accord at all.
bool seeksTargets(const World& world, const Entity& seeker, Quarry quarry);

/// The kinds of object that it looks for, by bitOf().
/// The weapons of most widen the search to everything that they can hit.
unsigned kindsSoughtBy(const World& world, const Entity& seeker, Quarry quarry);

} // namespace sortie
