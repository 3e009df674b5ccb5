#pragma once

#include "core/model/scenario.h"

#include <vector>

namespace sortie {

struct Rules;

inline constexpr HouseId neutralPlayer{11};
inline constexpr HouseId currentPlayer{13};
inline constexpr HouseId foesGroup{14};
inline constexpr HouseId alliesGroup{15};
inline constexpr HouseId neutralsGroup{16};
inline constexpr HouseId allPlayers{17};
inline constexpr HouseId nonVictoryGroup{26};

/// A trigger has an owner mark for each player and group.
inline constexpr int groupCount = 27;

constexpr HouseId forceGroup(int force)
{
    return {18 + force};
}

/// The force that a group stands for, from 0.
std::optional<int> forceOf(HouseId group);

bool isHuman(const PlayerSlot& slot);
bool isComputer(const PlayerSlot& slot);

/// Whether somebody can take the slot: a human, a computer, a rescuable or a neutral player.
bool isOpen(const PlayerSlot& slot);

/// Gives each house the colour that the map chose for its slot.
void applyPlayerColours(Rules& rules, const ScanSetup& setup);

/// The marks that each give `player` a copy: none to three.
std::vector<HouseId> marksFor(const ScanTrigger& trigger, HouseId player, const ScanSetup& setup);

/// One player's copy of a scan trigger.
struct TriggerCopy {
    TriggerId trigger;
    int index = 0; ///< The trigger's position in the scenario.
    HouseId player;
    HouseId mark; ///< The owner that produced it.

    bool operator==(const TriggerCopy&) const = default;
};

/// The copies of Players 1 to 8 in the order of a sweep, those of absent players included.
std::vector<TriggerCopy> executionOrder(const Scenario& scenario);

/// The marks less those that give a player a second copy.
std::vector<HouseId> mergedOwners(const ScanTrigger& trigger, const ScanSetup& setup);

/// Leaves each owner of that trigger one copy. Does nothing to other kinds of trigger.
void mergeOwners(Scenario& scenario, TriggerId trigger);

} // namespace sortie
