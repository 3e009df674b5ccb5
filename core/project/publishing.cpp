#include "core/project/publishing.h"

#include "core/project/campaign_file.h"
#include "core/project/game_module.h"

#include <QFileInfo>

namespace sortie {

Result<Diagnostics> changeTarget(Scenario& scenario, const Rules& rules, const QString& target)
{
    const Result<RulesetRef> ruleset = findTarget(scenario.ruleset, target);
    if (!ruleset)
        return ruleset.error();
    if (rules.target.key == target)
        return Diagnostics();
    if (!scenario.ruleset.files.isEmpty())
        return Error{Tr::tr("The ruleset “%1” decides the target. Let it extend “%2” instead.")
                         .arg(scenario.ruleset.name, ruleset->name)};
    return functionOf(scenario.ruleset, &GameModule::retarget)(scenario, rules, *ruleset);
}

Result<Project> projectForTarget(Project project, const QString& target, Diagnostics& notes)
{
    if (target.isEmpty())
        return project;
    const Result<Diagnostics> losses = changeTarget(project.scenario, *project.rules, target);
    if (!losses)
        return losses.error();
    QStringList lines{Tr::tr("Nothing was exported, as the map would play differently:")};
    for (const Diagnostic& loss : *losses) {
        if (loss.severity == Severity::Error)
            lines << "  " + loss.message;
    }
    if (lines.size() > 1)
        return Error{lines.join('\n')}.inFile(project.path);
    notes.insert(notes.end(), losses->begin(), losses->end());
    project.rules = rulesFor(project.scenario, *project.gameData);
    return project;
}

Result<OpenedCampaign>
openCampaignForTarget(const QString& path, const QString& target,
                      const std::function<Result<Project>(const QString&)>& open,
                      Diagnostics& notes)
{
    const Result<CampaignSource> source = openCampaign(path);
    if (!source)
        return source.error();
    OpenedCampaign opened{source->campaign, {}};
    const Table<CampaignMission>& missions = opened.campaign.missions;
    if (missions.isEmpty())
        return Error{Tr::tr("The campaign has no mission.")}.inFile(path);

    QString common = target;
    std::vector<MissionId> waiting{missions.atPosition(0).id};
    for (size_t next = 0; next < waiting.size(); ++next) {
        const CampaignMission& mission = missions[waiting[next]];
        if (opened.missions.contains(mission.id))
            continue;
        const Result<QString> file = pathOfMission(path, mission);
        Result<Project> project = file ? open(*file) : file.error();
        if (project)
            project = projectForTarget(*std::move(project), common, notes);
        if (!project)
            return project.error();
        common = project->rules->target.key;
        std::ranges::copy(successorsOf(mission, project->scenario.settings),
                          std::back_inserter(waiting));
        opened.missions.emplace(mission.id, *std::move(project));
    }
    for (const CampaignMission& mission : missions) {
        if (!opened.missions.contains(mission.id))
            notes.push_back(
                {Severity::Warning, "export.mission-left-out",
                 Tr::tr("%1 is left out, as no mission leads to it.").arg(mission.file)});
    }
    return opened;
}

Result<Diagnostics> exportCampaign(const OpenedCampaign& campaign, const QString& folder,
                                   PreviewPainter painter)
{
    const Project& first = campaign.missions.at(campaign.campaign.missions.atPosition(0).id);
    const auto publish = functionOf(first.scenario.ruleset, &GameModule::publishCampaign);
    if (!publish)
        return Error{Tr::tr("This game has no campaigns of its own. Export each mission.")};
    if (!QFileInfo(folder).isDir())
        return Error{Tr::tr("There is no folder “%1”.").arg(folder)};
    return publish(campaign, folder, painter);
}

} // namespace sortie
