#include "core/project/project.h"

#include "core/analysis/checks/checks.h"
#include "core/model/tr.h"
#include "core/project/codecs.h"
#include "core/project/files.h"
#include "core/project/game_data.h"
#include "core/project/game_folder.h"
#include "core/project/open/sheet_files.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

Result<Diagnostics> store(const Result<Written>& written, const Scenario& scenario,
                          const QString& path)
{
    if (!written)
        return written.error().inFile(path);
    // Companions first: the file that needs them must never be there without them.
    const QString folder = QFileInfo(path).path();
    for (const Companion& companion : written->companions) {
        QDir(folder).mkpath(QFileInfo(companion.fileName).path());
        const QString target = pathForWriting(folder, companion.fileName);
        if (const auto stored = writeFile(target, companion.bytes); !stored)
            return stored.error();
    }
    auto notes = storeSheetPictures(scenario, folder);
    if (!notes)
        return notes;
    if (const auto stored = writeFile(path, written->bytes); !stored)
        return stored.error();
    notes->insert(notes->begin(), written->notes.begin(), written->notes.end());
    return notes;
}

} // namespace

Result<FileFormat> formatOf(const QString& path)
{
    using enum FileFormat;
    static const QHash<QString, FileFormat> byExtension{
        {"yaml", Yaml},
        {"yml", Yaml},
        {"ini", RedAlertIni},
        {"mpr", RedAlertIni},
        {"map", RedAlertIni},
        {"scx", StarCraftArchive},
        {"scm", StarCraftArchive},
        {"chk", StarCraftChk},
        {"trg", StarCraftText},
        {"txt", StarCraftText},
        {"trigger", StarCraftText},
        {"tmx", Tmx},
    };
    const auto found = byExtension.constFind(QFileInfo(path).suffix().toLower());
    if (found != byExtension.cend())
        return *found;
    return Error{Tr::tr("The name must end in one of %1.")
                     .arg(".yaml, .ini, .mpr, .map, .scx, .scm, .chk, .trg, .tmx")}
        .inFile(path);
}

Project newProject(Scenario scenario, const OpenOptions& options)
{
    Project project{.scenario = std::move(scenario)};
    attachGameFiles(project, options);
    return project;
}

Result<Project> openProject(const QString& path, const OpenOptions& options)
{
    const auto bytes = readFileOrMember(path);
    if (!bytes)
        return bytes.error();
    const auto format = formatOf(path);
    if (!format)
        return format.error();
    auto source = decodeFile(*format, *bytes, path);
    if (!source)
        return source.error().inFile(path);
    loadSheetPictures(*source, QFileInfo(path).path());
    // How the bytes are shown is no edit, so the file still saves unchanged.
    if (options.encoding && *format != FileFormat::Yaml && *format != FileFormat::Tmx)
        source->scenario.encoding = *options.encoding;

    Project project{path, source->scenario, std::make_shared<Source>(*std::move(source))};
    attachGameFiles(project, options);
    return project;
}

Result<Diagnostics> saveProject(const Project& project, const QString& path)
{
    const auto format = formatOf(path);
    if (!format)
        return format.error();
    return store(encodeFile(*format, project, path), project.scenario, path);
}

Result<Diagnostics> exportProject(const Project& project, const QString& path)
{
    const auto format = formatOf(path);
    if (!format)
        return format.error();
    Result<Written> written = encodeForGame(*format, project, path);
    if (written) {
        for (const Problem& problem : checkScenario(project.scenario, *project.rules)) {
            const bool stopsTheGame =
                problem.rule.startsWith("limit.") || problem.severity == Severity::Error;
            if (stopsTheGame && !isSilenced(project.scenario, problem))
                written->notes.push_back(problem);
        }
    }
    return store(written, project.scenario, path);
}

} // namespace sortie
