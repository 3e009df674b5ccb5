#pragma once

#include "core/games/starcraft/simulation/field.h"
#include "core/model/result.h"

namespace sortie::starcraft {

/// One thought of a worker that is to construct something. It pays on arriving.
void headForSite(Turn turn, Unit& worker);

Result<void> beginAddon(Turn turn, const Unit& building, UnitNumber type);

/// One frame of an unfinished building. A Terran one needs its worker.
/// Three quarters of its price come back, and so does a Zerg building's worker.
void abandon(Turn turn, Unit& building);

void raise(Turn turn, Unit& building);

} // namespace sortie::starcraft
