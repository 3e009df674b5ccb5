#include "core/games/red_alert/game_data.h"

#include "core/games/red_alert/game_folder.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/rules/mod_types.h"

#include <QFileInfo>

namespace sortie {
namespace {

/// The bytes of a file, or why they cannot be had. None if there is no such file.
using FoundFile = std::optional<Result<QByteArray>>;

FoundFile fileIn(const GameFolder* folder, const QString& name)
{
    return folder && folder->contains(name) ? FoundFile(folder->read(name)) : std::nullopt;
}

/// In a mission's folder or its archive.
FoundFile fileShippedWith(const QString& mission, const QString& name)
{
    const QString folder = QFileInfo(mission).path();
    if (isInsideArchive(mission)) {
        const GameFolder archive(folder);
        return fileIn(&archive, name);
    }
    const QString found = mission.isEmpty() ? QString() : findFile(folder, name);
    return found.isEmpty() ? std::nullopt
                           : FoundFile(readNeighbour(folder, QFileInfo(found).fileName()));
}

GameData gameDataOf(const Project& project)
{
    GameData data;
    const auto iniOf = [&](const FoundFile& file, const QString& name) -> std::optional<Sections> {
        if (!file)
            return {};
        auto sections = *file ? readGameIni(**file) : file->error();
        if (sections)
            return *std::move(sections);
        data.flaws.push_back({Severity::Warning, "file.unread-companion",
                              Tr::tr("%1 is not used. %2").arg(name, sections.error().message)});
        return {};
    };
    const auto fromGame = [&](const QString& name) {
        return iniOf(fileIn(project.gameFolder.get(), name), name);
    };
    // Texts beside a mission were shipped with it, to be copied over the game's. In the game's own
    // archives, the expansions' texts win instead.
    const bool isTheGames =
        project.gameFolder
        && project.gameFolder->pathOf(QFileInfo(project.path).fileName()) == project.path;
    const auto beside = [&](const QString& name) {
        return isTheGames ? std::nullopt : iniOf(fileShippedWith(project.path, name), name);
    };
    const auto texts = [&](const QString& name) {
        const auto shipped = beside(name);
        return (shipped ? shipped : fromGame(name)).value_or(Sections());
    };
    data.rules = fromGame("RULES.INI");
    data.aftermathRules = fromGame("AFTRMATH.INI");
    data.multiplayerRules = fromGame("MPLAYER.INI");
    // Only rules that add types are taken from there. A mission's other RULES.INI may be stale.
    if (const auto rules = beside("RULES.INI"); rules && listsModTypes(*rules))
        data.modRules = rules;
    data.messages = tutorialMessages(texts("TUTORIAL.INI"));
    data.briefing = missionBriefing(texts("MISSION.INI"), project.path);
    return data;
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
