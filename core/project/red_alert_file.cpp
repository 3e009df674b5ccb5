#include "core/project/red_alert_file.h"

#include "core/formats/red_alert/red_alert.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/rules/open/lowering.h"

#include <QFileInfo>

#include <algorithm>
#include <iterator>

namespace sortie {
namespace {

Error notForRedAlert()
{
    return {Tr::tr("Only a Red Alert scenario can be written as a Red Alert file. Save this one "
                   "as YAML or in its own game's format.")};
}

/// Empty when there is no such file.
Result<QByteArray> fileBeside(const QString& path, const QString& name)
{
    const QString folder = QFileInfo(path).path();
    const QString found = findFile(folder, name);
    return found.isEmpty() ? QByteArray() : readNeighbour(folder, QFileInfo(found).fileName());
}

bool getsOtherBriefing(const Project& project, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    if (name.compare(QFileInfo(project.path).fileName(), Qt::CaseInsensitive) == 0
        && project.gameData->briefing)
        return true;
    const auto bytes = fileBeside(path, "MISSION.INI");
    const auto missions = readGameIni(bytes ? *bytes : QByteArray());
    return missions && missionBriefing(*missions, name);
}

} // namespace

Result<Written> encodeRedAlert(const Project& project, const QString& path)
{
    if (project.scenario.game != Game::RedAlert)
        return notForRedAlert();
    const Lowered lowered = lowerRegionTriggers(project.scenario, *project.rules);
    auto written = saveRedAlert(lowered.scenario, *project.rules, *project.source, path);
    if (written) {
        std::ranges::copy(lowered.obstacles, std::back_inserter(written->notes));
        std::ranges::copy(lowered.notes, std::back_inserter(written->notes));
    }
    return written;
}

Result<Written> encodeRedAlertForGame(const Project& project, const QString& path)
{
    if (project.scenario.game != Game::RedAlert)
        return notForRedAlert();
    const auto tutorial =
        project.scenario.messages.isEmpty() ? QByteArray() : fileBeside(path, "TUTORIAL.INI");
    if (!tutorial)
        return tutorial.error();
    const Lowered lowered = lowerRegionTriggers(project.scenario, *project.rules);
    if (!lowered.obstacles.empty()) {
        QStringList reasons;
        for (const Diagnostic& obstacle : lowered.obstacles)
            reasons << obstacle.message;
        return Error{reasons.join('\n')};
    }
    auto written = exportRedAlert(lowered.scenario, *project.rules, path, *tutorial);
    if (!written)
        return written;
    const auto notes = std::back_inserter(written->notes);
    std::ranges::copy(redAlertNameProblems(path, getsOtherBriefing(project, path)), notes);
    return written;
}

} // namespace sortie
