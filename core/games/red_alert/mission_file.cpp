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
        if (!trigger.objective())
            continue;
        const QByteArray words = trigger.objective()->text.bytes.trimmed();
        for (const auto& [number, text] : lines) {
            if (words == text.bytes)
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
void fitMessagesToFolder(Project& project, const QString& path, Written& beside)
{
    const Scenario worded = withObjectiveMessages(project.scenario, *project.rules);
    if (!usesMessageFile(worded) || worded.messages.isEmpty())
        return;
    const std::map<int, Text> lines = messagesIn(fileBeside(path, "TUTORIAL.INI"));
    const auto isThere = [&](const Message& message) {
        return lines.contains(message.id.value) && lines.at(message.id.value) == message.text;
    };
    if (std::ranges::all_of(worded.messages, isThere))
        return;
    if (lines.empty()) {
        if (!isSameFile(path, project.path))
            beside.notes.push_back({Severity::Note, "export.tutorial",
                                    Tr::tr("The game takes the messages from a TUTORIAL.INI, which "
                                           "only an export begins.")});
        return;
    }
    project.path.clear(); // The file that it came from stays a mission of that folder.
    Scenario placed = worded;
    const auto folder = messagesBeside(project, path);
    const Result<void> done =
        folder ? red_alert::placeMessages(placed, *project.rules, *folder, beside) : folder.error();
    if (!done)
        beside.notes.push_back({Severity::Error, "export.tutorial", done.error().message});
    else if (placed.messages != worded.messages)
        project.scenario = placed;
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

bool isShownInList(const QFileInfo& file)
{
    return file.suffix().compare("ini", Qt::CaseInsensitive) != 0;
}

QString wordOf(Difficulty difficulty)
{
    return std::data(difficultyWords)[static_cast<size_t>(difficulty)];
}

/// The game finds a mission by its name, so that one goes into a folder. A list shows them all.
QString variantNameOf(const QFileInfo& file, Difficulty difficulty)
{
    return isShownInList(file)
               ? file.completeBaseName() + '-' + wordOf(difficulty) + '.' + file.suffix()
               : wordOf(difficulty) + '/' + file.fileName();
}

Result<void> addVariant(Written& written, Project project, Difficulty difficulty,
                        const QString& path, const FolderMessages& folder, PreviewPainter painter)
{
    const QFileInfo file(path);
    const QString name = variantNameOf(file, difficulty);
    // Even if nothing varies any more, no copy of an earlier export may stay behind as it was.
    const bool varies = variesByDifficulty(project.scenario);
    if (!varies && !file.dir().exists(name))
        return {};
    project.scenario = onDifficulty(project.scenario, *project.rules, difficulty);
    if (isShownInList(file))
        project.scenario.name.bytes += " (" + wordOf(difficulty).toLatin1() + ')';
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

/// What an export left beside the file follows it, but for pictures.
void renewExportedFiles(const Project& project, const QString& path, Written& beside)
{
    const QFileInfo file(path);
    Written renewed;
    if (project.scenario != project.source->scenario)
        std::ignore = completePackage(renewed, project, path, nullptr);
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Hard}) {
        if (!file.dir().exists(variantNameOf(file, difficulty)))
            continue;
        if (const auto added = addVariant(renewed, project, difficulty, path, {}, nullptr); !added)
            beside.notes.push_back({Severity::Warning, "export.difficulty", added.error().message});
    }
    for (const Companion& part : renewed.companions) {
        if (part.fileName != "TUTORIAL.INI" && file.dir().exists(part.fileName))
            beside.companions.push_back(
                {.fileName = part.fileName, .bytes = part.bytes, .isOptional = true});
    }
}

} // namespace

Result<Written> encodeRedAlert(const Project& project, const QString& path)
{
    if (!project.scenario.ruleset.isOrExtends(redAlertRuleset().name))
        return notForRedAlert();
    Project fitted = project;
    Written beside;
    fitMessagesToFolder(fitted, path, beside);
    renewExportedFiles(fitted, path, beside);
    auto written = saveRedAlert(fitted.scenario, *project.rules, *project.source, path);
    if (written) {
        written->companions = beside.companions;
        std::ranges::copy(beside.notes, std::back_inserter(written->notes));
    }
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
    // It may be one difficulty of a mission that has several, and is then no copy for the others.
    const bool wasSettled =
        variesByDifficulty(project.source->scenario) && !variesByDifficulty(project.scenario);
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Hard}) {
        const QString name = variantNameOf(QFileInfo(path), difficulty);
        if (wasSettled && QFileInfo(path).dir().exists(name)) {
            written->notes.push_back({Severity::Warning, "export.difficulty",
                                      Tr::tr("%1 stays as an earlier export left it.").arg(name)});
            continue;
        }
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
