#include "core/rules/scan/players.h"

#include "core/rules/rules.h"

#include <algorithm>

namespace sortie {
namespace {

bool isMarked(const ScanTrigger& trigger, HouseId owner)
{
    return std::ranges::find(trigger.owners, owner) != trigger.owners.end();
}

bool isTriggerPlayer(HouseId id)
{
    return id.value >= 0 && id.value < triggerPlayerCount;
}

/// Players 1 to 8, the forces and All players. The game ignores other marks.
bool canOwnTriggers(HouseId group)
{
    return isTriggerPlayer(group) || group == allPlayers || forceOf(group);
}

} // namespace

std::optional<int> forceOf(HouseId group)
{
    if (group < forceGroup(0) || group >= forceGroup(forceCount))
        return std::nullopt;
    return group.value - forceGroup(0).value;
}

bool isHuman(const PlayerSlot& slot)
{
    return slot.controller == SlotController::Human
           || slot.controller == SlotController::HumanInGame;
}

bool isComputer(const PlayerSlot& slot)
{
    return slot.controller == SlotController::Computer
           || slot.controller == SlotController::ComputerInGame;
}

bool isOpen(const PlayerSlot& slot)
{
    return isHuman(slot) || isComputer(slot) || slot.controller == SlotController::Rescuable
           || slot.controller == SlotController::Neutral;
}

void applyPlayerColours(Rules& rules, const ScanSetup& setup)
{
    const std::vector<HouseType> stock = rules.houses;
    for (HouseType& house : rules.houses) {
        const int chosen = setup.players.at(house.id.value).colour.value_or(-1);
        if (chosen >= 0 && chosen < std::ssize(stock))
            house.colour = stock[chosen].colour;
    }
}

std::vector<HouseId> marksFor(const ScanTrigger& trigger, HouseId player, const ScanSetup& setup)
{
    std::vector<HouseId> marks;
    for (const HouseId owner : trigger.owners) {
        if (owner == player || owner == allPlayers
            || forceOf(owner) == setup.players[player.value].force)
            marks.push_back(owner);
    }
    return marks;
}

std::vector<TriggerCopy> executionOrder(const Scenario& scenario)
{
    std::vector<TriggerCopy> copies;
    for (HouseId player; player.value < triggerPlayerCount; ++player.value) {
        for (int index = 0; index < scenario.triggers.size(); ++index) {
            const Trigger& trigger = scenario.triggers.atPosition(index);
            if (const auto* scan = trigger.as<ScanTrigger>()) {
                for (const HouseId mark : marksFor(*scan, player, scenario.scan))
                    copies.push_back({trigger.id, index, player, mark});
            }
        }
    }
    return copies;
}

std::vector<HouseId> mergedOwners(const ScanTrigger& trigger, const ScanSetup& setup)
{
    std::vector<HouseId> owners = trigger.owners;
    std::erase_if(owners, [&](HouseId owner) {
        if (isMarked(trigger, allPlayers))
            return owner != allPlayers && canOwnTriggers(owner);
        return isTriggerPlayer(owner) && marksFor(trigger, owner, setup).size() > 1;
    });
    return owners;
}

void mergeOwners(Scenario& scenario, TriggerId trigger)
{
    const auto* scan = scenario.triggers[trigger].as<ScanTrigger>();
    if (!scan)
        return;
    std::vector<HouseId> owners = mergedOwners(*scan, scenario.scan);
    if (owners != scan->owners)
        std::get<ScanTrigger>(scenario.triggers.edit(trigger).body).owners = std::move(owners);
}

} // namespace sortie
