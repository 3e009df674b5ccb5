#pragma once

#include "core/model/scenario.h"
#include "core/triggers/mission_state.h"

#include <functional>
#include <set>
#include <span>

// What a scenario's clauses say, before anything is played.
namespace sortie {

/// The slots that the trigger's mode leaves switched on.
std::span<const Clause> usedEventsOf(const EventTrigger& trigger);
std::span<const Clause> usedActionsOf(const EventTrigger& trigger);

/// The clauses of a trigger of any kind, without the slots that are switched off.
std::vector<const Clause*> usedClausesOf(const Trigger& trigger);

/// The house in the first argument, or noHouse.
HouseId houseNamedBy(const Clause& clause);

/// Stands for the player of a co-op map, where Win wins and Lose loses whichever house they name.
inline constexpr HouseId everyHouse{-2};

/// The house for which a scenario is won or lost.
HouseId judgedHouseOf(const Scenario& scenario);

/// How running that action ends the mission for the player, if it does. Another
/// house's win is the player's loss.
std::optional<Outcome> outcomeOf(const Clause& action, HouseId player);

/// Calls `visit(owner, clause)` for the enabled clauses of enabled triggers and of dialogues.
void forEachLiveClause(const Scenario& scenario,
                       const std::function<void(const ElementRef&, const Clause&)>& visit);

/// What the first arguments of the live clauses with that word name.
std::set<ElementRef> targetsOfWord(const Scenario& scenario, const Word& word);

} // namespace sortie
