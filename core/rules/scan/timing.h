#pragma once

#include "core/model/trigger.h"

namespace sortie {

inline constexpr int firstSweepFrame = 2;
inline constexpr int framesBetweenSweeps = 31;
inline constexpr int framesPerGameSecond = 16;

/// Whether it is tested again after it has run.
bool isPreserved(const ScanTrigger& trigger);

/// Whether it is an enabled action that takes its owner's wait slot.
bool takesWaitSlot(const Clause& action);

/// A preserved trigger that always runs and is nothing but the shortest waits. It brings a sweep
/// every second frame.
bool isHyperTrigger(const Trigger& trigger);

} // namespace sortie
