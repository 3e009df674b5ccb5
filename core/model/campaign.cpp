#include "core/model/campaign.h"

namespace sortie {
namespace {

void addNewMissions(std::vector<MissionId>& list, const std::vector<MissionId>& more)
{
    for (const MissionId id : more) {
        if (std::ranges::find(list, id) == list.end())
            list.push_back(id);
    }
}

} // namespace

std::vector<MissionId> successorsOf(const CampaignMission& mission, const MissionSettings& settings)
{
    if (settings.oneTimeOnly || settings.endOfGame || settings.multiplayer || mission.next.empty())
        return {};
    return settings.skipMapSelect ? std::vector{mission.next.front()} : mission.next;
}

const CampaignMission* Campaign::findFile(const QString& file) const
{
    const auto found = std::ranges::find(missions, file, &CampaignMission::file);
    return found == missions.end() ? nullptr : &*found;
}

std::vector<MissionId> Campaign::reachableFrom(MissionId start) const
{
    std::vector<MissionId> reached = missions[start].next;
    for (size_t done = 0; done < reached.size(); ++done)
        addNewMissions(reached, missions[reached[done]].next);
    return reached;
}

MissionId Campaign::append(const QString& file)
{
    if (const CampaignMission* known = findFile(file))
        return known->id;
    const MissionId id = missions.add({.file = file});
    if (missions.size() > 1) {
        CampaignMission& last = missions.edit(missions.atPosition(missions.size() - 2).id);
        if (last.next.empty())
            last.next = {id};
    }
    return id;
}

void Campaign::remove(MissionId id)
{
    std::vector<MissionId> successors = missions[id].next;
    std::erase(successors, id);
    missions.remove(id);
    for (int position = 0; position < missions.size(); ++position) {
        CampaignMission& mission = missions.edit(missions.atPosition(position).id);
        if (std::erase(mission.next, id) > 0)
            addNewMissions(mission.next, successors);
    }
}

} // namespace sortie
