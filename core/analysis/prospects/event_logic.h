#pragma once

#include "core/triggers/event/lists.h"

#include <algorithm>
#include <span>

// What the words of one event trigger allow, whatever the rest of the scenario does.
namespace sortie::prospects {

using Slots = std::span<const Clause>;

/// The first of the slots that holds that word, or a word with that trait; or null.
const Clause* firstOf(Slots clauses, const Word& word);
const Clause* firstOf(Slots clauses, WordTrait trait);

/// Spied, Discovered, Attacked and Destroyed, which are true for one check only.
bool isObjectEvent(const Clause& event);
/// Entered, zone entry and the two lines.
bool isMovementEvent(const Clause& event);

/// Whether the event, once true, is true on every later check unless something undoes it.
bool isLasting(const Clause& event);

/// Whether anything that the trigger is attached to can send what this event waits for.
bool canHear(const EventTrigger& trigger, const Clause& event, bool isOnObjects);

} // namespace sortie::prospects
