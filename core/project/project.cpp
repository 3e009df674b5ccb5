#include "core/project/project.h"

#include "core/model/tr.h"
#include "core/project/codecs.h"
#include "core/project/files.h"
#include "core/games/red_alert/game_data.h"
#include "core/games/red_alert/game_folder.h"
#include "core/project/sheet_files.h"

#include <QFileInfo>

namespace sortie {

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

} // namespace sortie
