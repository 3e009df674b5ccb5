#pragma once

#include "core/world/world.h"

namespace sortie {

enum class Scan : std::uint8_t { InRange, Area, Everywhere };

/// What a team's Attack step looks for, numbered as in Red Alert.
enum class Quarry : std::uint8_t {
    None,
    Anything,
    Buildings,
    Harvesters,
    Infantry,
    Vehicles,
    Ships,
    Factories,
    Defences,
    Threats,
    Power,
    Fakes,
};

/// As in the game, it may be one that is still dying. Null where there is none.
const Entity* bestOnTheMap(const World& world, const Entity& seeker, Quarry quarry);

/// Nobody where the best is dying.
EntityId bestTarget(const World& world, const Entity& seeker, Scan scan,
                    Quarry quarry = Quarry::Anything);

/// A computer's heavy weapons also settle for a stranger's wall that is nearer than any enemy.
Target bestTargetOrWall(const World& world, const Entity& seeker, Scan scan);

/// Keeps its target if that still suits the scan, or takes the best. Answers whether it has one.
bool pickTarget(World& world, Entity& seeker, Scan scan);

/// Forgets a target that is dead or off the map.
void dropVanishedTarget(const World& world, Entity& shooter);

/// Forgets one that has turned friendly, or is out of range where it cannot follow.
void dropHopelessTarget(const World& world, Entity& shooter);

/// Everybody stops firing at it and following it, and its shots are nobody's.
void loseTrackOf(World& world, const Entity& entity);

/// What it is worth to an attacker, with its passengers.
int worthOf(const World& world, const Entity& entity);

/// How far from its post a unit on Area Guard looks.
int areaRangeOf(const World& world, const Entity& unit);

bool isSuicidal(const World& world, const Entity& unit);

} // namespace sortie
