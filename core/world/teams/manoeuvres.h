#pragma once

#include "core/world/world.h"

namespace sortie {

/// The members on the map, newest first, as the game goes through them.
template <class Visit>
void forEachMember(World& world, const LiveTeam& team, Visit&& visit)
{
    for (size_t position = team.members.size(); position-- > 0;) {
        Entity* member =
            position < team.members.size() ? world.entities.find(team.members[position]) : nullptr;
        if (member && member->isActive())
            visit(*member);
    }
}

/// The newest armed member that takes part, or else the newest. Null for an empty team.
const Entity* leaderOf(const World& world, const LiveTeam& team);
void updateCentre(World& world, LiveTeam& team);
int distanceToCentre(const World& world, const LiveTeam& team, const Entity& member);

/// Whether it could enter the cell now. A vehicle is in its own way.
bool hasRoomIn(const World& world, const Entity& member, Cell cell);

/// It forgets its target and its destination, and takes up that order when it can.
void giveOrder(World& world, Entity& member, Order order);

/// Sends a stray member to the centre, which the team must have.
void callBack(World& world, const LiveTeam& team, Entity& member);

/// Sends a late recruit to the centre. Answers whether the member takes part.
bool joinUp(World& world, const LiveTeam& team, Entity& member);

/// Members that were going for the old target stop.
void setStepTarget(World& world, LiveTeam& team, const Target& target);

/// A member found no way to the target, so all forget it and look only as far as they can shoot.
void giveUpTarget(World& world, LiveTeam& team);

// Each gives one frame's orders, and answers whether the team is done.

bool regroup(World& world, const LiveTeam& team);

/// With `passing`, helicopters need not land.
bool moveTogether(World& world, const LiveTeam& team, bool passing);
bool attackTogether(World& world, LiveTeam& team);

} // namespace sortie
