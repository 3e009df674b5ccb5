#pragma once

#include "core/games/starcraft/simulation/field.h"
#include "core/model/result.h"

namespace sortie::starcraft {

/// One thought of a worker that is to construct something. It pays on arriving.
void headForSite(Turn turn, Unit& worker);

Result<void> beginAddon(Turn turn, const Unit& building, UnitNumber type);

/// One frame of an unfinished building. A Terran one needs its worker.
void raise(Turn turn, Unit& building);

} // namespace sortie::starcraft
