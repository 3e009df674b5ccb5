#pragma once

#include "core/model/ids.h"

namespace sortie {

/// Ids rise and are never used twice in one run. The default id is none.
using EntityId = Id<struct EntityTag>;
using LiveTeamId = Id<struct LiveTeamTag>;

inline constexpr EntityId noEntity{};
inline constexpr LiveTeamId noLiveTeam{};

} // namespace sortie
