#include "core/project/file_type.h"

#include "core/formats/yaml/scenario_yaml.h"
#include "core/project/file_job.h"
#include "core/project/files.h"
#include "core/project/game_module.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

Result<Written> yamlFileOf(const Project& project, const QString& path)
{
    const auto slimmed = functionOf(project.scenario.ruleset, &GameModule::withoutRepeats);
    Written written{writeYaml(slimmed ? slimmed(project) : project.scenario, *project.source)};
    if (const auto opens = checkYamlOpens(written.bytes); !opens)
        return opens.error();
    // Beside the opened file, a ruleset that differs now is the designer's later work.
    const QDir folder = QFileInfo(path).dir();
    const RulesetRef& ruleset = project.scenario.ruleset;
    const QString rival = ruleset.name + ".ruleset.yaml"; // It is looked for before NAME.yaml.
    if (!ruleset.files.isEmpty() && !ruleset.files.contains(rival)
        && (folder.exists(rival) || QFileInfo(path).fileName() == rival))
        return wouldNotOpen({Tr::tr("“%1” would be taken for its ruleset.").arg(rival)});
    const bool staysInFolder = !project.path.isEmpty() && folder == QFileInfo(project.path).dir();
    for (const auto& [name, bytes] : ruleset.files.asKeyValueRange()) {
        if (!staysInFolder || !folder.exists(name))
            written.companions.push_back({name, bytes});
    }
    return written;
}

} // namespace

const FileType& yamlFileType()
{
    static const FileType type{
        .format = yamlFormat,
        .title = Tr::mark("Sortie scenario"),
        .suffixes = {"sortie.yaml", "yaml", "yml"},
        .read = [](const QByteArray& bytes, const QString& /*path*/,
                   const NeighbourLoader& load) { return readYaml(bytes, load); },
        .save = yamlFileOf,
        .namesEncoding = true};
    return type;
}

std::vector<const FileType*> fileTypes()
{
    std::vector types{&yamlFileType()};
    for (const GameModule& game : games()) {
        for (const FileType& type : game.fileTypes)
            types.push_back(&type);
    }
    return types;
}

Result<const FileType*> fileTypeOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    QStringList known;
    for (const FileType* type : fileTypes()) {
        if (type->suffixes.contains(suffix))
            return type;
        known << type->suffixes;
    }
    return Error{Tr::tr("The name must end in one of %1.").arg('.' + known.join(", ."))}.inFile(
        path);
}

Error isOnlyExported(const FileType& type)
{
    if (type.save)
        return {Tr::tr("Sortie can write this kind of file (%1), but not open it.")
                    .arg(type.title.text())};
    return {Tr::tr("Sortie can export this kind of file (%1), but neither open nor save it.")
                .arg(type.title.text())};
}

NeighbourLoader neighboursOf(const QString& path)
{
    return std::bind_front(readNeighbour, QFileInfo(path).path());
}

} // namespace sortie
