#include "core/project/saving.h"

#include "core/analysis/checks/checks.h"
#include "core/project/files.h"
#include "core/project/game_module.h"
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
    QStringList files = referencedFilesOf(project) << project.path;
    for (const QString& name : project.scenario.ruleset.files.keys())
        files << folder.filePath(name);
    return files;
}

enum class Purpose : std::uint8_t { Keeping, Playing };

/// Only YAML can name a ruleset of the designer's, so another format gets the one that it extends.
Result<Written> encode(const FileType& type, Purpose purpose, Project project, const QString& path,
                       PreviewPainter painter)
{
    const RulesetRef ruleset = project.scenario.ruleset;
    const bool losesRuleset = type.format != yamlFormat && !ruleset.files.isEmpty();
    if (losesRuleset)
        project.scenario.ruleset = builtInRuleset(ruleset.builtIn.first());
    const bool exports = purpose == Purpose::Playing && type.exportClean;
    if (!exports && !type.save)
        return isOnlyExported(type);
    Result<Written> written =
        exports ? type.exportClean(project, path, painter) : type.save(project, path);
    if (written && losesRuleset && purpose == Purpose::Keeping)
        written->losses.push_back(
            {Severity::Warning, "file.left-out", Tr::tr("The ruleset “%1”").arg(ruleset.name)});
    return written;
}

Result<PreparedSave> prepareFiles(const Project& project, const QString& path, Purpose purpose,
                                  PreviewPainter painter = nullptr)
{
    const auto type = fileTypeOf(path);
    if (!type)
        return type.error();
    const auto written =
        encode(**type, purpose, movedTo(project, QFileInfo(path).path()), path, painter);
    if (!written)
        return written.error().inFile(path);
    if (const auto opens = checkOpensAgain(**type, written->bytes, project, path); !opens)
        return opens.error();

    const QFileInfo file(path);
    const QStringList inputs = isSameFile(path, project.path) ? QStringList() : ownFilesOf(project);
    PreparedSave save{FileJob(inputs, file.fileName()), written->notes};
    // Companions first: the file that needs them must never be there without them.
    for (const Companion& companion : written->companions) {
        const auto added = save.files.addCompanion(pathForWriting(file.path(), companion.fileName),
                                                   companion.bytes, companion.replaces);
        if (!added && !companion.isOptional)
            return added.error();
        if (!added)
            save.notes.push_back({Severity::Note, "export.file-kept",
                                  Tr::tr("%1 stays as it is, since Sortie did not write it.")
                                      .arg(companion.fileName)});
    }
    save.losses = addReferencedFiles(save.files, project, file.path());
    save.files.add(path, written->bytes);
    save.losses.insert(save.losses.end(), written->losses.begin(), written->losses.end());
    return save;
}

} // namespace

QStringList inputsOf(const Project& project)
{
    const auto gameFilesOf = functionOf(project.scenario.ruleset, &GameModule::gameFilesOf);
    return ownFilesOf(project) + (gameFilesOf ? gameFilesOf(project) : QStringList());
}

Result<void> checkOpensAgain(const FileType& type, const QByteArray& bytes, const Project& project,
                             const QString& path)
{
    if (bytes.size() > maxFileBytes)
        return wouldNotOpen(fileIsTooLarge()).inFile(path);
    if (!type.read || (type.format == project.source->format && bytes == project.source->bytes))
        return {};
    const auto read =
        type.read(bytes, path, loaderOfFiles(project.scenario.ruleset.files, neighboursOf(path)));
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
    return allowed ? prepareFiles(project, path, Purpose::Keeping) : allowed.error();
}

Result<Diagnostics> saveProject(const Project& project, const QString& path)
{
    const auto save = prepareSave(project, path);
    return save ? save->write() : save.error();
}

Result<PreparedSave> prepareExport(const Project& project, const QString& path,
                                   PreviewPainter painter)
{
    const auto allowed = checkOutput(path, inputsOf(project));
    auto save = allowed ? prepareFiles(project, path, Purpose::Playing, painter) : allowed.error();
    if (!save)
        return save.error();
    for (const Problem& problem : checkScenario(project.scenario, *project.rules)) {
        const bool stopsTheGame =
            problem.rule.startsWith("limit.") || problem.severity == Severity::Error;
        if (stopsTheGame && !isSilenced(project.scenario, problem))
            save->notes.push_back(problem);
    }
    return save;
}

Result<Diagnostics> exportProject(const Project& project, const QString& path,
                                  PreviewPainter painter)
{
    const auto save = prepareExport(project, path, painter);
    return save ? save->write() : save.error();
}

} // namespace sortie
