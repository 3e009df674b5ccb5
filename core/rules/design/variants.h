#pragma once

#include "core/rules/rules.h"

// What differs between the difficulties.

namespace sortie {

bool variesByDifficulty(const Scenario& scenario);

int countOn(const TeamMember& member, Difficulty difficulty);

/// One of a trigger's times on that difficulty. What was not zero does not become zero.
std::int64_t timeOn(std::int64_t time, TimeScale scale, Difficulty difficulty);

/// Calls `visit` for each time among the arguments, with the length of its unit.
void editTimes(Clause& clause, const std::function<void(std::int64_t&, int milliseconds)>& visit);
void editTimes(Trigger& trigger, const std::function<void(std::int64_t&, int milliseconds)>& visit);

/// Removes objects, teams and triggers. An action on one then does nothing and an event about one
/// never comes, but an objective counts as achieved.
void leaveOut(Scenario& scenario, const std::vector<ElementRef>& elements);

/// Gives the text of each objective a message, unless one has that text already.
Scenario withObjectiveMessages(Scenario scenario, const Rules& rules);

/// The mission of one difficulty, in which nothing varies any more. Its messages have the numbers
/// that they have on the others.
Scenario onDifficulty(const Scenario& scenario, const Rules& rules, Difficulty difficulty);

} // namespace sortie
