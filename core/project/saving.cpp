#include "core/project/saving.h"

#include "core/analysis/checks/checks.h"
#include "core/games/own_game/tmx/tmx.h"
#include "core/project/codecs.h"
#include "core/project/files.h"
#include "core/games/red_alert/game_folder.h"
#include "core/project/sheet_files.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

/// The scenario's file and those that it names.
QStringList ownFilesOf(const Project& project)
{
    if (project.path.isEmpty())
        return {};
    const QDir folder = QFileInfo(project.path).dir();
    QStringList files{isInsideArchive(project.path) ? folder.path() : project.path};
    for (const TileSheet& sheet : project.scenario.ownGame.sheets)
        files << folder.filePath(sheet.file);
    if (project.source->format == FileFormat::Tmx) {
        for (const QString& name : filesNamedByTmx(project.source->bytes))
            files << folder.filePath(name);
    }
    return files;
}

using Encoder = Result<Written> (*)(FileFormat, const Project&, const QString&);

Result<PreparedSave> prepareFiles(const Project& project, const QString& path, Encoder encode)
{
    const auto format = formatOf(path);
    if (!format)
        return format.error();
    const auto written = encode(*format, project, path);
    if (!written)
        return written.error().inFile(path);
    if (const auto opens = checkOpensAgain(*format, written->bytes, project, path); !opens)
        return opens.error();

    const QFileInfo file(path);
    const QStringList inputs = isSameFile(path, project.path) ? QStringList() : ownFilesOf(project);
    PreparedSave save{FileJob(inputs, file.fileName()), written->notes};
    // Companions first: the file that needs them must never be there without them.
    for (const Companion& companion : written->companions) {
        const auto added = save.files.addCompanion(pathForWriting(file.path(), companion.fileName),
                                                   companion.bytes, companion.replaces);
        if (!added)
            return added.error();
    }
    save.losses = addSheetPictures(save.files, project, file.path());
    save.files.add(path, written->bytes);
    save.losses.insert(save.losses.end(), written->losses.begin(), written->losses.end());
    return save;
}

} // namespace

QStringList inputsOf(const Project& project)
{
    QStringList inputs = ownFilesOf(project);
    const auto addGameFile = [&](bool wasRead, const QString& name) {
        if (wasRead && !project.path.isEmpty())
            inputs << findFile(QFileInfo(project.path).path(), name);
        if (wasRead && project.gameFolder)
            inputs << project.gameFolder->pathOf(name);
    };
    const GameData& data = *project.gameData;
    addGameFile(data.rules.has_value(), "RULES.INI");
    addGameFile(data.aftermathRules.has_value(), "AFTRMATH.INI");
    addGameFile(data.multiplayerRules.has_value(), "MPLAYER.INI");
    addGameFile(!data.messages.empty(), "TUTORIAL.INI");
    addGameFile(data.briefing.has_value(), "MISSION.INI");
    return inputs;
}

Result<void> checkOpensAgain(FileFormat format, const QByteArray& bytes, const Project& project,
                             const QString& path)
{
    if (bytes.size() > maxFileBytes)
        return wouldNotOpen(fileIsTooLarge()).inFile(path);
    if (format == project.source->format && bytes == project.source->bytes)
        return {};
    const auto read = decodeFile(format, bytes, path);
    return read ? Result<void>() : wouldNotOpen(read.error()).inFile(path);
}

Result<Diagnostics> PreparedSave::write() const
{
    if (const auto committed = files.commit(); !committed)
        return committed.error();
    Diagnostics all = losses;
    all.insert(all.end(), notes.begin(), notes.end());
    return all;
}

Result<PreparedSave> prepareSave(const Project& project, const QString& path)
{
    const auto allowed =
        checkOutput(path, isSameFile(path, project.path) ? QStringList() : inputsOf(project));
    return allowed ? prepareFiles(project, path, encodeFile) : allowed.error();
}

Result<Diagnostics> saveProject(const Project& project, const QString& path)
{
    const auto save = prepareSave(project, path);
    return save ? save->write() : save.error();
}

Result<Diagnostics> exportProject(const Project& project, const QString& path)
{
    const auto allowed = checkOutput(path, inputsOf(project));
    auto save = allowed ? prepareFiles(project, path, encodeForGame) : allowed.error();
    if (!save)
        return save.error();
    for (const Problem& problem : checkScenario(project.scenario, *project.rules)) {
        const bool stopsTheGame =
            problem.rule.startsWith("limit.") || problem.severity == Severity::Error;
        if (stopsTheGame && !isSilenced(project.scenario, problem))
            save->notes.push_back(problem);
    }
    return save->write();
}

} // namespace sortie
