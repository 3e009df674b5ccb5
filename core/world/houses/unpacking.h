#pragma once

#include "core/world/world.h"

namespace sortie {

/// One thought of a construction vehicle with the order Unload. Answers the frames until the next.
int unpack(Sim sim, Entity& mcv);

/// One thought of one that hunts: it unpacks where it is, or drives to where it can.
void seekSiteToUnpack(Sim sim, Entity& mcv);

} // namespace sortie
