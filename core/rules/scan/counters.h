#pragma once

#include "core/rules/vocabulary/sentences.h"

// Maps use death counters as variables. Each has a VariableId far above the switches', so that it
// is named, listed, watched and set as any variable is.
namespace sortie {

struct DeathCounter {
    int unit = 0;                    ///< The game's number.
    std::optional<HouseId> player{}; ///< None is the counter that each player has of that unit.
};

VariableId variableOf(const DeathCounter& counter);
/// None for a switch, and in a game without such counters.
std::optional<DeathCounter> counterOf(const Rules& rules, VariableId variable);
std::optional<DeathCounter> counterOf(const Scenario& scenario, VariableId variable);
/// What a Deaths or a Set Deaths names. With a group of players, that is each player's.
std::optional<DeathCounter> counterOf(const Scenario& scenario, const Clause& clause);

/// The row that names that counter: its own, or else the one for each player. Null for none.
const Variable* nameOfCounter(const Scenario& scenario, const DeathCounter& counter);
/// Those with a name, and with `orUse` those that triggers use, by unit and player.
std::vector<VariableId> countersOf(const Scenario& scenario, bool orUse);
/// Whether the clause names that counter, or a group that may include its player.
bool touchesCounter(const Scenario& scenario, const Clause& clause, const DeathCounter& counter);
/// As usersOf, but it knows counters too.
std::vector<ElementRef> usersWithCounters(const Scenario& scenario, const ElementRef& element);

/// "Wave", "Player 2’s Gold" or "deaths of Marine".
QString counterText(const Sentences& sentences, const DeathCounter& counter);
/// What a clause calls its counter, such as "Current Player’s Gold". Empty unless that has a name.
QString counterText(const Sentences& sentences, const Clause& clause);
/// "add 1 to Wave". Empty unless the clause's counter has a name.
QString counterClauseText(const Sentences& sentences, const Clause& clause);

} // namespace sortie
