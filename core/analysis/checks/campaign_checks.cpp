#include "core/analysis/checks/campaign_checks.h"

#include <set>

namespace sortie {
namespace {

constexpr CheckRule unreadableMission{
    "campaign.unreadable", Severity::Error, Tr::mark("Mission that cannot be opened"),
    Tr::mark("A campaign's missions are files in its own folder or below.")};
constexpr CheckRule unreachableMission{
    "campaign.unreachable", Severity::Warning, Tr::mark("Mission that is never played"),
    Tr::mark("No win leads to it. A one-time or final mission leads nowhere, and one that skips "
             "the choice leads only to its first successor.")};
constexpr CheckRule deadEndMission{
    "campaign.dead-end", Severity::Warning, Tr::mark("Last mission that is not final"),
    Tr::mark("Play mode ends the campaign there, but the game looks for a next mission.")};
constexpr CheckRule nothingToInherit{
    "campaign.nothing-to-inherit", Severity::Warning, Tr::mark("Nothing to inherit"),
    Tr::mark("A mission inherits objects only if an earlier one records its survivors.")};

} // namespace

MissionSummary summaryOf(const Scenario& scenario)
{
    return {scenario.shown(scenario.name), scenario.settings};
}

CheckGroup campaignRules()
{
    return {Tr::mark("Campaigns"),
            {},
            {unreadableMission, unreachableMission, deadEndMission, nothingToInherit},
            nullptr,
            50};
}

std::vector<CampaignProblem> checkCampaign(const Campaign& campaign,
                                           const MissionSummaries& summaries)
{
    std::vector<CampaignProblem> found;
    const auto report = [&](const CheckRule& rule, const CampaignMission& mission,
                            const QString& message) {
        found.push_back({{rule.severity, rule.name, message}, mission.id});
    };

    Campaign played = campaign;
    std::map<MissionId, MissionSettings> known;
    for (const auto& [id, summary] : summaries) {
        if (!campaign.missions.contains(id))
            continue;
        if (!summary) {
            report(unreadableMission, campaign.missions[id], summary.error().text());
            continue;
        }
        known[id] = summary->settings;
        played.missions.edit(id).next = successorsOf(campaign.missions[id], summary->settings);
    }

    std::set<MissionId> supplied;
    for (const auto& [id, settings] : known) {
        if (settings.toCarryOver)
            std::ranges::copy(played.reachableFrom(id), std::inserter(supplied, supplied.end()));
    }
    if (known.empty())
        return found;
    const MissionId first = campaign.missions.atPosition(0).id;
    const std::vector<MissionId> reached = played.reachableFrom(first);
    for (const auto& [id, settings] : known) {
        const CampaignMission& mission = campaign.missions[id];
        if (id != first && std::ranges::count(reached, id) == 0)
            report(unreachableMission, mission, Tr::tr("No win leads to %1.").arg(mission.file));
        else if (settings.toInherit.value_or(false) && !supplied.contains(id))
            report(nothingToInherit, mission,
                   Tr::tr("%1 inherits objects, but no earlier mission records any.")
                       .arg(mission.file));
        if (mission.next.empty() && !settings.oneTimeOnly && !settings.endOfGame)
            report(
                deadEndMission, mission,
                Tr::tr("%1 leads nowhere, but is neither final nor one-time.").arg(mission.file));
    }
    return found;
}

} // namespace sortie
