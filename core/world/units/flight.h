#pragma once

#include "core/world/world.h"

namespace sortie {

inline constexpr int fullThrottle = 255;

/// That share of a speed, in 1/256.
constexpr int throttled(int speed, int throttle)
{
    return (speed * throttle + 128) / 256;
}

/// Whatever flies moves by whole pixels, and `carry` keeps the rest for the next frame.
Point flownOn(Point from, Facing course, int speed, int& carry);

/// The way that it points on the ground.
Facing parkedFacingOf(const World& world, const Entity& aircraft);

// Each of these three steers for the time being. The first two answer whether they are complete.

bool takeOff(const World& world, Entity& aircraft);
bool land(const World& world, Entity& aircraft);

/// A helicopter slows down as it comes near, and stops there. Answers how far it still is.
int steerAt(Entity& aircraft, Point goal);

/// One frame of turning, flying, and rising or sinking.
void fly(Sim sim, Entity& aircraft);

/// Whether a helicopter could come down in that cell now.
bool isClearToLand(const World& world, const Entity& helicopter, Cell cell);

} // namespace sortie
