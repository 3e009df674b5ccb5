#include "core/project/recovery_copy.h"

#include "core/formats/yaml/scenario_yaml.h"
#include "core/model/tr.h"
#include "core/project/file_job.h"
#include "core/project/file_type.h"
#include "core/project/files.h"
#include "core/project/project_image.h"
#include "core/project/sheet_files.h"

#include <QDir>
#include <QJsonDocument>

namespace sortie {
namespace {

constexpr QLatin1StringView recoveryImageName("project.image");
constexpr QLatin1StringView recoveryYamlName("unsaved.sortie.yaml");
constexpr QLatin1StringView recoveryNoteName("note.json");

/// The latest scenario file in the folder, of whatever name and format; empty if there is none.
QString portableCopyIn(const QDir& folder)
{
    if (folder.exists(recoveryYamlName))
        return folder.filePath(recoveryYamlName);
    for (const QString& name : folder.entryList(QDir::Files | QDir::Hidden, QDir::Time)) {
        if (const auto type = fileTypeOf(name); type && (*type)->read)
            return folder.filePath(name);
    }
    return {};
}

Result<Project> loadImageOrPortableCopy(const QDir& folder, const OpenOptions& options)
{
    if (QFile image(folder.filePath(recoveryImageName));
        image.size() <= maxImageBytes && image.open(QIODevice::ReadOnly)) {
        if (auto project = projectOfImage(image.readAll()))
            return *std::move(project);
    }
    const QString copy = portableCopyIn(folder);
    if (copy.isEmpty())
        return Error{Tr::tr("The recovery copy is damaged.")}.inFile(folder.path());
    auto project = openProject(copy, options);
    if (project) {
        // Saved over a file of another format, it would drop what only that file has.
        const QString path = recoveryNote(folder.path())["path"].toString();
        const auto type = fileTypeOf(path);
        project->path = type && (*type)->format == project->source->format ? path : QString();
    }
    return project;
}

} // namespace

Result<void> storeRecoveryCopy(const Project& project, const QString& folder, QJsonObject note)
{
    const QDir directory(folder);
    directory.mkpath(".");
    FileJob job;
    const auto addOfAnySize = [&](const QString& name, const QByteArray& bytes) {
        job.add(directory.filePath(name),
                [bytes](QIODevice& file) { return writeAll(file, bytes); });
    };
    note["path"] = project.path;
    addOfAnySize(recoveryNoteName, QJsonDocument(note).toJson());
    addOfAnySize(recoveryImageName, imageOf(project));
    addReferencedFiles(job, project, folder);
    for (const auto& [name, bytes] : project.scenario.ruleset.files.asKeyValueRange())
        addOfAnySize(name, bytes);
    addOfAnySize(recoveryYamlName, writeYaml(movedTo(project, folder).scenario, *project.source));
    return job.commit();
}

Result<Project> loadRecoveryCopy(const QString& folder, const OpenOptions& options)
{
    auto project = loadImageOrPortableCopy(folder, options);
    if (project)
        attachGameFiles(*project, options);
    return project;
}

QJsonObject recoveryNote(const QString& folder)
{
    const auto bytes = readFile(QDir(folder).filePath(recoveryNoteName));
    return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
}

QDateTime recoveryTime(const QString& folder)
{
    const QFileInfo image(QDir(folder), recoveryImageName);
    return (image.exists() ? image : QFileInfo(portableCopyIn(folder))).lastModified();
}

} // namespace sortie
