#pragma once

#include "core/world/world.h"

namespace sortie {

// Each is one frame of a manoeuvre, and answers whether that is complete.

bool climb(Entity& aircraft);
bool descend(Sim sim, Entity& aircraft);

/// Takes off first. A helicopter slows down and stops on the point; a plane only passes near it.
bool flyTo(Sim sim, Entity& aircraft, Point goal);

/// Flies on at full speed, turning towards `heading`.
void flyOn(Sim sim, Entity& aircraft, Facing heading);

} // namespace sortie
