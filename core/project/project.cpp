#include "core/project/project.h"

#include "core/project/files.h"
#include "core/project/game_module.h"
#include "core/project/sheet_files.h"

#include <QFileInfo>

namespace sortie {
namespace {

Result<QByteArray> readFileOrMember(const QString& path)
{
    for (const GameModule& game : games()) {
        if (auto member = game.readMember ? game.readMember(path) : std::nullopt)
            return *std::move(member);
    }
    return readFile(path);
}

} // namespace

void attachGameFiles(Project& project, const OpenOptions& options)
{
    project.gameFolder = nullptr;
    project.artFolder.clear();
    project.gameData = std::make_shared<GameData>();
    if (const auto attach = functionOf(project.scenario.ruleset, &GameModule::attachGameFiles))
        attach(project, options);
    project.rules = rulesFor(project.scenario, *project.gameData);
}

Project newProject(Scenario scenario, const OpenOptions& options)
{
    Project project{.scenario = std::move(scenario)};
    attachGameFiles(project, options);
    return project;
}

Result<Project> openProject(const QString& path, const OpenOptions& options)
{
    return projectOf(path, readSource(path), options);
}

Result<Source> readSource(const QString& path)
{
    const auto bytes = readFileOrMember(path);
    if (!bytes)
        return bytes.error();
    const auto type = fileTypeOf(path);
    if (!type)
        return type.error();
    if (!(*type)->read)
        return isOnlyExported(**type).inFile(path);
    auto source = (*type)->read(*bytes, path, neighboursOf(path));
    if (!source)
        return source.error().inFile(path);
    loadSheetPictures(*source, QFileInfo(path).path());
    return source;
}

Result<Project> projectOf(const QString& path, Result<Source> source, const OpenOptions& options)
{
    if (!source)
        return source.error();
    // How the bytes are shown is no edit, so the file still saves unchanged.
    if (options.encoding && !(*fileTypeOf(path))->namesEncoding)
        source->scenario.encoding = *options.encoding;

    Project project{path, source->scenario, std::make_shared<Source>(*std::move(source))};
    attachGameFiles(project, options);
    return project;
}

} // namespace sortie
