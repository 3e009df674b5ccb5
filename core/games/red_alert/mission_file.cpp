#include "core/games/red_alert/mission_file.h"

#include "core/games/red_alert/game_folder.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/red_alert.h"
#include "core/games/red_alert/targets/packages.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/rules/design/variants.h"
#include "core/rules/vocabulary/phrases.h"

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

std::map<int, Text> messagesIn(const Result<QByteArray>& tutorial)
{
    const auto sections = tutorial ? readGameIni(*tutorial) : tutorial.error();
    return sections ? tutorialMessages(*sections) : std::map<int, Text>();
}

/// An objective has no number of its own, and relies on the lines that hold its text.
MessageUse messageUseAmong(const std::map<int, Text>& lines, const Scenario& scenario)
{
    MessageUse use = messageUseOf(scenario);
    for (const Trigger& trigger : scenario.triggers) {
        for (const auto& [number, text] : lines) {
            if (trigger.objective() && trigger.objective()->text.bytes.trimmed() == text.bytes)
                use.own.try_emplace(number, text);
        }
    }
    return use;
}

Result<FolderMessages> messagesBeside(const Project& project, const QString& path)
{
    const auto tutorial = fileBeside(path, "TUTORIAL.INI");
    if (!tutorial)
        return tutorial.error();
    FolderMessages folder{*tutorial, project.gameData->messages};
    if (project.gameFolder)
        folder.stock = messagesIn(project.gameFolder->read("TUTORIAL.INI"));
    const std::map<int, Text> lines = messagesIn(tutorial);

    const QFileInfo target(path);
    for (const QFileInfo& file :
         target.dir().entryInfoList({"*.ini", "*.mpr", "*.map"}, QDir::Files)) {
        const auto bytes = readFile(file.filePath());
        const auto mission = bytes ? readRedAlert(*bytes, file.fileName()) : bytes.error();
        if (mission && file == target)
            folder.replaced = messageUseAmong(lines, mission->scenario);
        else if (mission && file != QFileInfo(project.path))
            folder.others.push_back(messageUseAmong(lines, mission->scenario));
    }
    return folder;
}

/// A mission that is saved where it was exported to must stay playable there.
void updateMessagesBeside(Written& written, const Project& project, const QString& path)
{
    const Scenario worded = withObjectiveMessages(project.scenario, *project.rules);
    const std::map<int, Text> lines = messagesIn(fileBeside(path, "TUTORIAL.INI"));
    const auto isThere = [&](const Message& message) {
        return lines.contains(message.id.value) && lines.at(message.id.value) == message.text;
    };
    if (lines.empty() || std::ranges::all_of(worded.messages, isThere))
        return;
    Scenario placed = worded;
    Written update;
    if (const auto folder = messagesBeside(project, path);
        folder && isSameFile(path, project.path)
        && red_alert::placeMessages(placed, *project.rules, *folder, update)
        && placed.messages == worded.messages) {
        written.companions.push_back(update.companions.front());
        return;
    }
    written.notes.push_back({Severity::Warning, "export.tutorial",
                             Tr::tr("The TUTORIAL.INI beside it lacks some of this mission's "
                                    "messages. Export it for the game to add them.")});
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

/// No difficulty may move a message to a number that another of them shows.
MessageUse stockMessagesOf(const Scenario& scenario)
{
    MessageUse use = messageUseOf(scenario);
    std::erase_if(use.shown, [&](int number) { return use.own.contains(number); });
    return {.own = {}, .shown = use.shown};
}

Result<Written> packageOf(const Project& project, const QString& path, const FolderMessages& folder,
                          PreviewPainter painter)
{
    auto written = exportRedAlert(withLobbyKeys(project.scenario), *project.rules, path, folder);
    const Result<void> packed =
        written ? completePackage(*written, project, path, painter) : written.error();
    return packed ? written : packed.error();
}

/// The game finds a mission by its name, so that one goes into a folder. A list shows them all.
Result<void> addVariant(Written& written, Project project, Difficulty difficulty,
                        const QString& path, const FolderMessages& folder, PreviewPainter painter)
{
    const QFileInfo file(path);
    const QString word = std::data(difficultyWords)[static_cast<size_t>(difficulty)];
    const bool isListed = file.suffix().compare("ini", Qt::CaseInsensitive) != 0;
    const QString name = isListed ? file.completeBaseName() + '-' + word + '.' + file.suffix()
                                  : word + '/' + file.fileName();
    // Even if nothing varies any more, no copy of an earlier export may stay behind as it was.
    const bool varies = variesByDifficulty(project.scenario);
    if (!varies && !file.dir().exists(name))
        return {};
    project.scenario = onDifficulty(project.scenario, *project.rules, difficulty);
    if (isListed)
        project.scenario.name.bytes += " (" + word.toLatin1() + ')';
    const auto variant = packageOf(project, file.dir().filePath(name), folder, painter);
    if (!variant)
        return Error{Tr::tr("%1: %2").arg(difficultyTitle(difficulty), variant.error().message)};
    for (const Companion& companion : variant->companions) {
        if (std::ranges::count(written.companions, companion.fileName, &Companion::fileName) == 0)
            written.companions.push_back(companion);
    }
    written.companions.push_back(
        {.fileName = name, .bytes = variant->bytes, .isOptional = !varies});
    if (varies)
        written.notes.push_back(
            {Severity::Note, "export.difficulty",
             Tr::tr("%1 is the mission for %2.").arg(name, difficultyTitle(difficulty))});
    return {};
}

} // namespace

Result<Written> encodeRedAlert(const Project& project, const QString& path)
{
    if (!project.scenario.ruleset.isOrExtends(redAlertRuleset().name))
        return notForRedAlert();
    auto written = saveRedAlert(project.scenario, *project.rules, *project.source, path);
    if (written && usesMessageFile(project.scenario)
        && project.scenario != project.source->scenario)
        updateMessagesBeside(*written, project, path);
    return written;
}

Result<Written> encodeRedAlertForGame(const Project& project, const QString& path,
                                      PreviewPainter painter)
{
    if (!project.scenario.ruleset.isOrExtends(redAlertRuleset().name))
        return notForRedAlert();
    if (project.scenario.has(Feature::OnlineOnly) && !project.scenario.settings.multiplayer)
        return Error{
            Tr::tr("CnCNet's lobby plays no solo mission. Choose the target cncnet-solo.")};
    const bool hasMessages =
        !withObjectiveMessages(project.scenario, *project.rules).messages.isEmpty();
    auto folder = hasMessages && usesMessageFile(project.scenario) ? messagesBeside(project, path)
                                                                   : FolderMessages();
    if (!folder)
        return folder.error();
    if (variesByDifficulty(project.scenario))
        folder->others.push_back(stockMessagesOf(project.scenario));
    auto written = packageOf(project, path, *folder, painter);
    if (!written)
        return written;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Hard}) {
        const Result<void> added =
            addVariant(*written, project, difficulty, path, *folder, painter);
        if (!added)
            return added.error();
    }
    const auto notes = std::back_inserter(written->notes);
    std::ranges::copy(redAlertNameProblems(path, getsOtherBriefing(project, path)), notes);
    return written;
}

} // namespace sortie
