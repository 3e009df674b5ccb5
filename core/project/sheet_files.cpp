#include "core/project/sheet_files.h"

#include "core/model/tr.h"
#include "core/project/file_job.h"
#include "core/project/files.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

constexpr qint64 maxPictureBytes = 256 << 20; ///< Of all sheets together.

/// Refuses a place outside `folder`, also one that a link leads to.
Result<QString> placeForPicture(const QString& folder, const QString& relativePath)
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

/// Whether the picture came from that file, so that a difference is somebody's later work on it.
bool wasReadFrom(const TileSheet& sheet, const Project& project, const QString& path)
{
    return !project.path.isEmpty()
           && isSameFile(path, QFileInfo(project.path).dir().filePath(sheet.file))
           && std::ranges::any_of(
               project.source->scenario.definitions.sheets, [&](const TileSheet& read) {
                   return read.file == sheet.file && read.picture == sheet.picture;
               });
}

} // namespace

bool namesPicture(const QString& path)
{
    static const QStringList suffixes{"png", "jpg", "jpeg", "gif", "bmp"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void loadSheetPictures(Source& source, const QString& folder)
{
    qint64 total = 0;
    for (TileSheet& sheet : source.scenario.definitions.sheets) {
        if (sheet.file.isEmpty())
            continue;
        Result<QByteArray> bytes =
            Error{Tr::tr("“%1” is not a PNG, JPEG, GIF or BMP picture.").arg(sheet.file)};
        if (total > maxPictureBytes)
            bytes = Error{Tr::tr("The sheets' pictures are larger than %1 MiB together.")
                              .arg(maxPictureBytes >> 20)};
        else if (namesPicture(sheet.file))
            bytes = readNeighbour(folder, sheet.file);
        if (bytes)
            sheet.picture = *bytes;
        else
            source.flaws.push_back({Severity::Warning, "sheet.no-picture", bytes.error().text()});
        total += sheet.picture.size();
    }
}

Diagnostics addSheetPictures(FileJob& job, const Project& project, const QString& folder)
{
    Diagnostics losses;
    for (const TileSheet& sheet : project.scenario.definitions.sheets) {
        if (sheet.picture.isEmpty() || !namesPicture(sheet.file))
            continue;
        const auto path = placeForPicture(folder, sheet.file);
        if (!path) {
            losses.push_back({Severity::Warning, "sheet.not-written", path.error().text()});
        } else if (!wasReadFrom(sheet, project, *path) && !job.addCompanion(*path, sheet.picture)) {
            losses.push_back(
                {Severity::Warning, "sheet.not-written",
                 Tr::tr("The folder already has a different “%1”, which was left as it is.")
                     .arg(sheet.file)});
        }
    }
    return losses;
}

} // namespace sortie
