#pragma once

#include "core/triggers/scan/scan_schedule.h"

namespace sortie {

/// Where a unit is for scan triggers, to the pixel, with both ends included.
Box boxOf(const Entity& unit);

bool isInside(const Box& unit, bool flies, const ScanLocation& location);
Point centreOf(const ScanLocation& location);

/// The units of those players, from left to right. Without a location, anywhere.
std::vector<Entity*> findUnits(TriggerContext& context, PlayerSet owners, UnitKind kind,
                               const ScanLocation* location);

/// The nearest place within 128 pixels where that type touches no other unit. A building stands on
/// the tile grid or not at all.
std::optional<Point> freePlaceNear(const World& world, const ObjectType& type, Point wanted,
                                   EntityId mover = {});

/// Creates a finished unit exactly there and scores it. Null when the game has no room for more.
Entity* createUnit(TriggerContext& context, const ObjectType& type, HouseId owner, Point position,
                   const std::optional<Origin>& origin = {});
Entity* createUnitNear(TriggerContext& context, const ObjectType& type, HouseId owner,
                       Point wanted);

void applyProperties(TriggerContext& context, Entity& unit, const PropertySlot& properties);
void setHitPointsPercent(TriggerContext& context, Entity& unit, std::uint32_t percent);

/// Sends patrolling units back when they arrive.
void keepPatrolling(TriggerContext& context);

} // namespace sortie
