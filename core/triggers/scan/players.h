#pragma once

#include "core/triggers/scan/scan_schedule.h"

namespace sortie {

/// The slot that the designer plays: the chosen one, or else the first human's.
HouseId playedSlot(const ScanSetup& setup, const PlayOptions& options);

/// Calls `visit(int)` for each, in ascending order.
template <class Visit>
void forEachPlayer(PlayerSet players, Visit visit)
{
    for (int player = 0; players.any(); ++player, players >>= 1) {
        if (players[0])
            visit(player);
    }
}

/// One player's view of another, which the world's houses follow.
void setStance(TriggerContext& context, HouseId from, HouseId to, ScanStance stance);

/// `kind` is ore or gas. Only a real change is traced.
void setStock(TriggerContext& context, HouseId player, ScanResource kind, std::uint32_t amount);

/// Counts a death in combat.
void countDeath(TriggerContext& context, const Entity& victim);

/// Gives a player the kill and the points for a unit of another's.
void creditKill(TriggerContext& context, HouseId killer, const Entity& victim);

/// Turns the results that a sweep left pending into final ones.
void settleResults(TriggerContext& context, const std::array<Stamp, playerSlotCount>& causes);

} // namespace sortie
