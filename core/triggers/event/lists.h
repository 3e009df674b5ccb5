#pragma once

#include "core/model/trigger.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie {

/// Whether a slot in use holds that event.
bool usesEvent(const EventTrigger& trigger, EventCondition event);

/// Whether the event needs a notice from the world, and cannot be told from the state alone.
bool needsNotice(EventCondition event);

/// Whether the event, once true, stays true until its slot is reset.
bool latches(EventCondition event);

// The lists that a trigger joins on loading.

bool joinsGeneralList(const EventTrigger& trigger);
bool joinsHouseList(const EventTrigger& trigger);
bool joinsZoneList(const EventTrigger& trigger);

/// Whether it adds a block to its owner's win on loading.
bool blocksWin(const EventTrigger& trigger);

/// Whether its removal lifts such a block.
bool releasesWin(const EventTrigger& trigger);

} // namespace sortie
