#include "core/project/sheet_files.h"

#include "core/model/tr.h"
#include "core/project/file_job.h"
#include "core/project/files.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

template <class AnyDefinitions, class Visit>
void forEachReference(AnyDefinitions& setup, Visit visit)
{
    const auto visitIfThere = [&](auto& path) {
        if (!path.isEmpty())
            visit(path);
    };
    std::ranges::for_each(setup.sheets, visitIfThere, &TileSheet::file);
    std::ranges::for_each(setup.sheets, visitIfThere, &TileSheet::tileset);
    std::ranges::for_each(setup.imported.files, visitIfThere);
}

bool leadsOutside(const QString& folder, const QString& path)
{
    return QDir::cleanPath(path).section('/', 0, 0) == ".."
           || (QDir(folder).exists(path) && !pathInside(folder, path));
}

bool namesReference(const QString& path)
{
    static const QStringList suffixes{"tsx", "tsj", "tx", "tj", "xml", "json"};
    return namesPicture(path) || suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// Refuses a place outside `folder`, also one that a link leads to.
Result<QString> placeForCopy(const QString& folder, const QString& relativePath)
{
    const QString clean = QDir::cleanPath(relativePath);
    QStringList parts = clean.split('/');
    if (QDir::isAbsolutePath(clean) || parts.contains(".."))
        return Error{Tr::tr("“%1” is outside the scenario's folder. Copy it into that folder.")
                         .arg(relativePath)};
    const QDir directory(folder);
    while (!parts.isEmpty() && !directory.exists(parts.join('/')))
        parts.removeLast();
    if (!parts.isEmpty()) {
        if (const auto inner = pathInside(folder, parts.join('/')); !inner)
            return inner.error();
    }
    return directory.filePath(clean);
}

} // namespace

bool namesPicture(const QString& path)
{
    static const QStringList suffixes{"png", "jpg", "jpeg", "gif", "bmp"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<QByteArray> readReference(const QString& folder, const QString& relativePath)
{
    if (QDir::isAbsolutePath(relativePath))
        return Error{Tr::tr("“%1” is not a relative path, so it is not read.").arg(relativePath)};
    const QString path =
        QFileInfo(QDir::cleanPath(QDir(folder).absoluteFilePath(relativePath))).canonicalFilePath();
    if (path.isEmpty())
        return Error{Tr::tr("There is no file “%1” beside the scenario.").arg(relativePath)};
    if (!namesReference(path) || namesPicture(path) != namesPicture(relativePath))
        return Error{Tr::tr("“%1” is not a picture, a tileset or a template.").arg(relativePath)};
    return readFile(path);
}

QString homeOf(const Project& project)
{
    return project.source->home.isEmpty() && !project.path.isEmpty()
               ? QFileInfo(project.path).absolutePath()
               : project.source->home;
}

QStringList referencedFilesOf(const Project& project)
{
    const QDir home(homeOf(project));
    QStringList paths;
    forEachReference(project.scenario.definitions, [&](const QString& path) {
        paths << QDir::cleanPath(home.absoluteFilePath(path));
    });
    paths.removeDuplicates();
    return paths;
}

void loadSheetPictures(Source& source, const QString& folder)
{
    Definitions& setup = source.scenario.definitions;
    qint64 total = 0;
    for (TileSheet& sheet : setup.sheets) {
        if (!sheet.file.isEmpty() && sheet.picture.isEmpty()) {
            Result<QByteArray> bytes =
                Error{Tr::tr("“%1” is not a PNG, JPEG, GIF or BMP picture.").arg(sheet.file)};
            if (total > maxPictureBytes)
                bytes = Error{Tr::tr("The sheets' pictures are larger than %1 MiB together.")
                                  .arg(maxPictureBytes >> 20)};
            else if (namesPicture(sheet.file))
                bytes = readReference(folder, sheet.file);
            if (bytes)
                sheet.picture = *bytes;
            else
                source.flaws.push_back(
                    {Severity::Warning, "sheet.no-picture", bytes.error().text()});
        }
        total += sheet.picture.size();
    }
    bool isWhole = setup.imported.folder.isEmpty();
    forEachReference(setup, [&](const QString& path) {
        isWhole = isWhole && (QDir::isAbsolutePath(path) || !leadsOutside(folder, path));
    });
    source.home = isWhole ? QString() : QDir(folder).absolutePath();
}

void refreshSheets(Scenario& scenario, const Project& project)
{
    const Result<Project> saved = project.path.isEmpty() ? Error() : openProject(project.path);
    const std::vector<TileSheet>& opened = project.source->scenario.definitions.sheets;
    for (TileSheet& sheet : scenario.definitions.sheets) {
        const auto before = std::ranges::find(opened, sheet.name, &TileSheet::name);
        const std::vector<TileSheet>& now = saved ? saved->scenario.definitions.sheets : opened;
        const auto after = std::ranges::find(now, sheet.name, &TileSheet::name);
        if (!sheet.tileset.isEmpty() && before != opened.end() && after != now.end()) {
            const auto follow = [&](auto... members) {
                ((sheet.*members =
                      sheet.*members == (*before).*members ? (*after).*members : sheet.*members),
                 ...);
            };
            follow(&TileSheet::solid, &TileSheet::walkable, &TileSheet::animations,
                   &TileSheet::terrainSets, &TileSheet::weights);
            std::tie(sheet.tileWidth, sheet.tileHeight, sheet.margin, sheet.spacing, sheet.columns,
                     sheet.count, sheet.offset) =
                std::tie(after->tileWidth, after->tileHeight, after->margin, after->spacing,
                         after->columns, after->count, after->offset);
        }
        const bool wasAdded = QDir::isAbsolutePath(sheet.file) && !sheet.picture.isEmpty();
        if (const auto bytes =
                wasAdded ? readFile(sheet.file) : readReference(homeOf(project), sheet.file);
            bytes && namesPicture(sheet.file))
            sheet.picture = *bytes;
    }
}

Project movedTo(Project project, const QString& folder)
{
    const QDir target(QDir::cleanPath(QDir(folder).absolutePath()));
    const QDir home(homeOf(project));
    const bool moves = !project.source->home.isEmpty() && home != target;
    const auto fromTarget = [&](const QString& path) {
        return target.relativeFilePath(QDir::cleanPath(home.absoluteFilePath(path)));
    };
    Definitions& setup = project.scenario.definitions;
    // A whole path that came with the file was never read, and must not be the next time.
    QSet<QString> added;
    for (const TileSheet& sheet : setup.sheets) {
        if (!sheet.picture.isEmpty())
            added.insert(sheet.file);
    }
    forEachReference(setup, [&](QString& path) {
        if (QDir::isAbsolutePath(path) ? added.contains(path) : moves)
            path = fromTarget(path);
    });
    if (moves) {
        const QString origin = fromTarget(setup.imported.folder);
        setup.imported.folder =
            origin == "." || project.scenario.kept.isEmpty() ? QString() : origin;
        auto source = std::make_shared<Source>(*project.source);
        source->home = target.path();
        project.source = std::move(source);
    }
    return project;
}

Diagnostics addReferencedFiles(FileJob& job, const Project& project, const QString& folder)
{
    const QString home = homeOf(project);
    Diagnostics losses;
    QSet<QString> done;
    // Then a difference is somebody's later work on the picture.
    const auto wasReadFrom = [&](const QString& path, const QString& name,
                                 const QByteArray& bytes) {
        const auto isThis = [&](const TileSheet& read) {
            return read.file == name && read.picture == bytes;
        };
        return !home.isEmpty() && isSameFile(path, QDir(home).filePath(name))
               && std::ranges::any_of(project.source->scenario.definitions.sheets, isThis);
    };
    const auto copy = [&](const QString& name, const QByteArray& bytes) {
        if (bytes.isEmpty() || QDir::isAbsolutePath(name) || done.contains(name))
            return;
        done.insert(name);
        const auto path = placeForCopy(folder, name);
        if (!path) {
            losses.push_back({Severity::Warning, "sheet.not-written", path.error().text()});
        } else if (!wasReadFrom(*path, name, bytes) && !job.addCompanion(*path, bytes)) {
            losses.push_back(
                {Severity::Warning, "sheet.not-written",
                 Tr::tr("The folder already has a different “%1”, which was left as it is.")
                     .arg(name)});
        }
    };
    if (!project.source->home.isEmpty())
        return losses;
    for (const TileSheet& sheet : project.scenario.definitions.sheets)
        copy(sheet.file, namesPicture(sheet.file) ? sheet.picture : QByteArray());
    for (const QString& name : project.scenario.definitions.imported.files) {
        if (const auto bytes = readReference(home, name); bytes && !home.isEmpty())
            copy(name, *bytes);
    }
    return losses;
}

} // namespace sortie
