#pragma once

#include "core/triggers/event/lists.h"

#include <algorithm>
#include <span>

// What the words of one event trigger allow, whatever the rest of the scenario does.
namespace sortie::prospects {

using Slots = std::span<const Clause>;

template <class... Words>
bool isOneOf(const Clause& clause, Words... words)
{
    return (clause.is(words) || ...);
}

/// The first of the slots that holds one of these words, or null.
template <class... Words>
const Clause* firstOf(Slots clauses, Words... words)
{
    const auto found = std::ranges::find_if(
        clauses, [&](const Clause& clause) { return isOneOf(clause, words...); });
    return found == clauses.end() ? nullptr : &*found;
}

/// Spied, Discovered, Attacked and Destroyed, which are true for one check only.
bool isObjectEvent(const Clause& event);
/// Entered, zone entry and the two lines.
bool isMovementEvent(const Clause& event);

/// Whether the event, once true, is true on every later check unless something undoes it.
bool isLasting(const Clause& event);

/// Whether anything that the trigger is attached to can send what this event waits for.
bool canHear(const EventTrigger& trigger, const Clause& event, bool isOnObjects);

} // namespace sortie::prospects
