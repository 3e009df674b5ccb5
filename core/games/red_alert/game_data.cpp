#include "core/games/red_alert/game_data.h"

#include "core/games/red_alert/game_folder.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/project/files.h"
#include "core/rules/mod_types.h"

#include <QFileInfo>

namespace sortie {
namespace {

std::optional<Sections> iniOf(const Result<QByteArray>& bytes)
{
    auto sections = bytes ? readGameIni(*bytes) : bytes.error();
    return sections ? std::optional(*std::move(sections)) : std::nullopt;
}

/// One of the game's INI files beside a mission, in its folder or its archive.
std::optional<Sections> iniBeside(const QString& mission, const QString& name)
{
    const QString folder = QFileInfo(mission).path();
    if (isInsideArchive(mission))
        return iniOf(readArchiveMember(folder + '/' + name));
    const QString found = mission.isEmpty() ? QString() : findFile(folder, name);
    return found.isEmpty() ? std::nullopt
                           : iniOf(readNeighbour(folder, QFileInfo(found).fileName()));
}

/// Only rules that add types are taken from there. A mission's other RULES.INI may be stale.
std::optional<Sections> modRulesBeside(const Project& project, bool isTheGames)
{
    const auto rules = isTheGames ? std::nullopt : iniBeside(project.path, "RULES.INI");
    return rules && listsModTypes(*rules) ? rules : std::nullopt;
}

GameData gameDataOf(const Project& project)
{
    const auto fromGame = [&](const QString& name) {
        return project.gameFolder ? iniOf(project.gameFolder->read(name)) : std::nullopt;
    };
    // Texts beside a mission were shipped with it, to be copied over the game's. In the game's own
    // archives, the expansions' texts win instead.
    const bool isTheGames =
        project.gameFolder
        && project.gameFolder->pathOf(QFileInfo(project.path).fileName()) == project.path;
    const auto texts = [&](const QString& name) {
        const auto beside = isTheGames ? std::nullopt : iniBeside(project.path, name);
        return (beside ? beside : fromGame(name)).value_or(Sections());
    };
    return {.rules = fromGame("RULES.INI"),
            .aftermathRules = fromGame("AFTRMATH.INI"),
            .multiplayerRules = fromGame("MPLAYER.INI"),
            .modRules = modRulesBeside(project, isTheGames),
            .messages = tutorialMessages(texts("TUTORIAL.INI")),
            .briefing = missionBriefing(texts("MISSION.INI"), project.path)};
}

} // namespace

void attachRedAlertFiles(Project& project, const OpenOptions& options)
{
    if (!options.gameFolder.isEmpty())
        project.gameFolder = std::make_shared<GameFolder>(options.gameFolder);
    project.gameData = std::make_shared<GameData>(gameDataOf(project));
}

QStringList redAlertFilesOf(const Project& project)
{
    QStringList inputs;
    if (isInsideArchive(project.path))
        inputs << QFileInfo(project.path).path();
    const auto addGameFile = [&](bool wasRead, const QString& name) {
        if (wasRead && !project.path.isEmpty())
            inputs << findFile(QFileInfo(project.path).path(), name);
        if (wasRead && project.gameFolder)
            inputs << project.gameFolder->pathOf(name);
    };
    const GameData& data = *project.gameData;
    addGameFile(data.rules || data.modRules, "RULES.INI");
    addGameFile(data.aftermathRules.has_value(), "AFTRMATH.INI");
    addGameFile(data.multiplayerRules.has_value(), "MPLAYER.INI");
    addGameFile(!data.messages.empty(), "TUTORIAL.INI");
    addGameFile(data.briefing.has_value(), "MISSION.INI");
    return inputs;
}

} // namespace sortie
