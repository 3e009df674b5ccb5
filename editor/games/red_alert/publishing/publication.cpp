#include "editor/games/red_alert/publishing/publication.h"

#include "core/games/red_alert/red_alert.h"
#include "core/games/red_alert/targets/packages.h"
#include "core/project/check_project.h"
#include "core/project/files.h"
#include "core/project/saving.h"
#include "editor/render/preview_painter.h"

#include <QFileInfo>

namespace sortie {
namespace {

Result<Project> mapOf(const Publication& publication, Diagnostics& notes)
{
    return projectForTarget(
        publication.project,
        publication.destination.isOpenRa() ? QString() : publication.destination.key, notes);
}

Result<PreparedSave> prepareMap(const Publication& publication, const Project& map)
{
    const QString suffix =
        publication.destination.isOpenRa() ? "oramap" : suffixesForTarget(map.scenario).first();
    const QString name = publication.name + '.' + suffix;
    if (publication.name.isEmpty() || QFileInfo(name).fileName() != name)
        return Error{Tr::tr("Give the file a name, without a folder.")};
    if (!QFileInfo(publication.folder).isDir())
        return Error{Tr::tr("There is no folder “%1”.").arg(publication.folder)};
    return prepareExport(map, pathForWriting(publication.folder, name), paintPreview);
}

/// With the unsaved edits of the missions that are open.
Result<OpenedCampaign> campaignOf(const Publication& publication, Diagnostics& notes)
{
    if (publication.destination.isOpenRa())
        return Error{Tr::tr("A mission's triggers cannot go to OpenRA.")};
    return openCampaignForTarget(
        publication.campaignPath, publication.destination.key,
        [&](const QString& path) {
            const auto open =
                std::ranges::find_if(publication.openMissions, [&](const Project& each) {
                    return isSameFile(each.path, path);
                });
            return open != publication.openMissions.end() ? Result<Project>(*open)
                                                          : openProject(path, publication.options);
        },
        notes);
}

void addFindings(Diagnostics& findings, const Project& project, const QString& prefix)
{
    for (Problem& problem : checkProject(project)) {
        const bool isMended = problem.rule.startsWith("file.")
                              || (!prefix.isEmpty() && problem.rule == "mission.no-next");
        problem.message.prepend(prefix);
        if (!problem.silenced && !isMended && problem.severity != Severity::Note
            && std::ranges::count(findings, problem.message, &Diagnostic::message) == 0)
            findings.push_back(problem);
    }
}

} // namespace

std::vector<Destination> destinations()
{
    std::vector<Destination> all;
    for (const RulesetRef& each : targetsOf(redAlertRuleset()))
        all.push_back(
            {stockRules(each)->target.key, translatedLabel(stockRules(each)->target.label)});
    all.push_back({"openra", "OpenRA"});
    return all;
}

Forecast forecastOf(const Publication& publication)
{
    Forecast forecast;
    if (!publication.campaignPath.isEmpty()) {
        const Result<OpenedCampaign> campaign = campaignOf(publication, forecast.findings);
        if (!campaign)
            return {campaign.error()};
        for (const auto& [id, mission] : campaign->missions)
            addFindings(forecast.findings, mission, QFileInfo(mission.path).fileName() + ": ");
    } else {
        const Result<Project> map = mapOf(publication, forecast.findings);
        const Result<PreparedSave> save = map ? prepareMap(publication, *map) : map.error();
        if (!save)
            return {save.error()};
        forecast.paths = save->files.paths();
        forecast.findings.insert(forecast.findings.end(), save->notes.begin(), save->notes.end());
        addFindings(forecast.findings, *map, {});
    }
    std::ranges::stable_sort(forecast.findings, std::greater(), &Diagnostic::severity);
    return forecast;
}

Result<Diagnostics> publish(const Publication& publication)
{
    Diagnostics foretold;
    if (!publication.campaignPath.isEmpty()) {
        const Result<OpenedCampaign> campaign = campaignOf(publication, foretold);
        return campaign ? exportCampaign(*campaign, publication.folder, paintPreview)
                        : campaign.error();
    }
    const Result<Project> map = mapOf(publication, foretold);
    const Result<PreparedSave> save = map ? prepareMap(publication, *map) : map.error();
    const Result<Diagnostics> written = save ? save->write() : save.error();
    return written ? Result<Diagnostics>(Diagnostics()) : written.error();
}

} // namespace sortie
