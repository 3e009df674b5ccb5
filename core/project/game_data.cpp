#include "core/formats/red_alert/red_alert.h"
#include "core/project/codecs.h"
#include "core/project/files.h"

#include <QFileInfo>

namespace sortie {
namespace {

/// One of the game's INI files in that folder, if it is there and can be read.
std::optional<Sections> looseIni(const QString& folder, const QString& name)
{
    const QString found = folder.isEmpty() ? QString() : findFile(folder, name);
    if (found.isEmpty() || !pathInside(folder, QFileInfo(found).fileName()))
        return std::nullopt;
    const auto bytes = readFile(found);
    if (!bytes)
        return std::nullopt;
    auto sections = readGameIni(*bytes);
    return sections ? std::optional(*std::move(sections)) : std::nullopt;
}

} // namespace

GameData loadGameData(const Project& project, const OpenOptions& options)
{
    GameData data;
    if (project.scenario.game != Game::RedAlert)
        return data;

    const auto fromGame = [&](const QString& name) { return looseIni(options.gameFolder, name); };
    data.rules = fromGame("RULES.INI");
    data.aftermathRules = fromGame("AFTRMATH.INI");
    data.multiplayerRules = fromGame("MPLAYER.INI");

    // Texts beside a mission were shipped with it, to be copied over the game's.
    const QString ownFolder = project.path.isEmpty() ? QString() : QFileInfo(project.path).path();
    const auto texts = [&](const QString& name) {
        const auto beside = looseIni(ownFolder, name);
        return (beside ? beside : fromGame(name)).value_or(Sections());
    };
    data.messages = tutorialMessages(texts("TUTORIAL.INI"));
    data.briefing = missionBriefing(texts("MISSION.INI"), project.path);
    return data;
}

} // namespace sortie
