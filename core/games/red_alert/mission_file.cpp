#include "core/games/red_alert/mission_file.h"

#include "core/games/red_alert/game_folder.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/lowering.h"
#include "core/games/red_alert/red_alert.h"
#include "core/games/red_alert/targets/packages.h"
#include "core/model/tr.h"
#include "core/project/files.h"

#include <QDir>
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

Result<FolderMessages> messagesBeside(const Project& project, const QString& path)
{
    const auto tutorial = fileBeside(path, "TUTORIAL.INI");
    if (!tutorial)
        return tutorial.error();
    FolderMessages folder{*tutorial, project.gameData->messages};
    if (const auto stock = project.gameFolder ? project.gameFolder->read("TUTORIAL.INI") : Error{})
        if (const auto sections = readGameIni(*stock))
            folder.stock = tutorialMessages(*sections);

    const QFileInfo target(path);
    for (const QFileInfo& file :
         target.dir().entryInfoList({"*.ini", "*.mpr", "*.map"}, QDir::Files)) {
        const auto bytes = readFile(file.filePath());
        const auto mission = bytes ? readRedAlert(*bytes, file.fileName()) : bytes.error();
        if (mission && file == target)
            folder.replaced = messageUseOf(mission->scenario);
        else if (mission && file != QFileInfo(project.path))
            folder.others.push_back(messageUseOf(mission->scenario));
    }
    return folder;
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
    if (!project.scenario.ruleset.isOrExtends(redAlertRuleset().name))
        return notForRedAlert();
    return saveRedAlert(project.scenario, *project.rules, *project.source, path);
}

Result<Written> encodeRedAlertForGame(const Project& project, const QString& path,
                                      PreviewPainter painter)
{
    if (!project.scenario.ruleset.isOrExtends(redAlertRuleset().name))
        return notForRedAlert();
    if (project.scenario.has(Feature::OnlineOnly) && !project.scenario.settings.multiplayer)
        return Error{
            Tr::tr("CnCNet's lobby plays no solo mission. Choose the target cncnet-solo.")};
    const auto folder = project.scenario.messages.isEmpty() || !usesMessageFile(project.scenario)
                            ? FolderMessages()
                            : messagesBeside(project, path);
    if (!folder)
        return folder.error();
    const Lowered lowered = lowerRegionTriggers(project.scenario, *project.rules);
    if (!lowered.obstacles.empty()) {
        QStringList reasons;
        for (const Diagnostic& obstacle : lowered.obstacles)
            reasons << obstacle.message;
        return Error{reasons.join('\n')};
    }
    auto written = exportRedAlert(withLobbyKeys(lowered.scenario), *project.rules, path, *folder);
    if (!written)
        return written;
    if (const Result<void> packed = completePackage(*written, project, path, painter); !packed)
        return packed.error();
    const auto notes = std::back_inserter(written->notes);
    std::ranges::copy(redAlertNameProblems(path, getsOtherBriefing(project, path)), notes);
    return written;
}

} // namespace sortie
