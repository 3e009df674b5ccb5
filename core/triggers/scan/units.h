#pragma once

#include "core/triggers/scan/scan_schedule.h"
#include "core/triggers/simulation.h"

namespace sortie {

class PlayState;

/// Where a unit is for scan triggers, to the pixel, with both ends included.
Box boxOf(const Entity& unit);

UnitStatus statusOfUnit(const PlayState& state, const Entity& unit);

/// `box` is the unit's own.
bool isInside(const PlayState& state, const Entity& unit, const Box& box,
              const ScanLocation& location);
Point centreOf(const ScanLocation& location);

/// The units of those players, from left to right. Without a location, anywhere.
std::vector<Entity*> findUnits(TriggerContext& context, PlayerSet owners, UnitKind kind,
                               const ScanLocation* location);

/// The nearest place that has room for that type.
std::optional<Point> freePlaceNear(const PlayState& state, const ObjectType& type, Point wanted,
                                   EntityId mover = {});

/// Lets the game's own simulation, if it has one, know that the unit has changed.
void noteChange(TriggerContext& context, const Entity& unit);

/// What a finished unit adds to its owner's score.
void scoreFinished(TriggerContext& context, const Entity& unit);

/// Creates a finished unit exactly there and scores it. Null when the game has no room for more.
Entity* createUnit(TriggerContext& context, const ObjectType& type, HouseId owner, Point position,
                   const std::optional<Origin>& origin = {});
Entity* createUnitNear(TriggerContext& context, const ObjectType& type, HouseId owner,
                       Point wanted);

void applyProperties(TriggerContext& context, Entity& unit, const PropertySlot& properties);

/// Sends patrolling units back when they arrive.
void keepPatrolling(TriggerContext& context);

} // namespace sortie
