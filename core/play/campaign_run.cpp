#include "core/play/campaign_run.h"

namespace sortie {
namespace {

House playersHouseOf(const World& world)
{
    return world.hasHouse(world.player) ? world.house(world.player) : House();
}

} // namespace

MissionScore scoreOf(const Session& session)
{
    const House house = playersHouseOf(session.world());
    return {session.state().framesPlayed(),
            house.unitsDestroyed,
            house.buildingsDestroyed,
            house.unitsLost,
            house.buildingsLost,
            house.credits()};
}

CarriedState carriedAfter(const Session& won)
{
    const MissionSettings& settings = won.scenario().settings;
    const CarriedState& before = won.state().options().carried;
    return {.cash = playersHouseOf(won.world()).cash,
            .timerFrames = won.mission().timer.frames,
            .objects = settings.toCarryOver ? survivorsOf(won.world()) : before.objects,
            .inherits = settings.toInherit.value_or(before.inherits)};
}

std::vector<MissionId> CampaignRun::choicesAfter(const Session& won) const
{
    return successorsOf(mission(), won.scenario().settings);
}

void CampaignRun::advance(const Session& won, MissionId next)
{
    m_mission = next;
    m_options.carried = carriedAfter(won);
    m_options.firstFrame = won.frame();
}

} // namespace sortie
