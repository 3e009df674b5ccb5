#include "core/project/open/sheet_files.h"

#include "core/model/tr.h"
#include "core/project/files.h"

#include <QDir>
#include <QFileInfo>

namespace sortie {
namespace {

constexpr qint64 maxPictureBytes = 256 << 20; ///< Of all sheets together.

/// Makes the folders of `relativePath` one at a time, so that no link can lead outside `folder`.
Result<QString> placeForPicture(const QString& folder, const QString& relativePath)
{
    const QString clean = QDir::cleanPath(relativePath);
    QStringList parts = clean.split('/');
    if (QDir::isAbsolutePath(clean) || parts.contains(".."))
        return Error{Tr::tr("“%1” is outside the scenario's folder. Copy it into that folder.")
                         .arg(relativePath)};
    const QString name = parts.takeLast();
    QString parent = folder;
    for (const QString& part : parts) {
        QDir(parent).mkdir(part);
        auto inner = pathInside(parent, part);
        if (!inner)
            return inner.error();
        parent = *inner;
    }
    return QDir(parent).filePath(name);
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
    for (TileSheet& sheet : source.scenario.open.sheets) {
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

Result<Diagnostics> storeSheetPictures(const Scenario& scenario, const QString& folder)
{
    Diagnostics notes;
    for (const TileSheet& sheet : scenario.open.sheets) {
        if (sheet.picture.isEmpty() || !namesPicture(sheet.file))
            continue;
        const auto there = readNeighbour(folder, sheet.file);
        if (there && *there == sheet.picture)
            continue;
        const auto path = placeForPicture(folder, sheet.file);
        if (!path) {
            notes.push_back({Severity::Warning, "sheet.not-written", path.error().text()});
        } else if (const QFileInfo file(*path); file.exists() || file.isSymLink()) {
            notes.push_back(
                {Severity::Warning, "sheet.not-written",
                 Tr::tr("The folder already has a different “%1”, which was left as it is.")
                     .arg(sheet.file)});
        } else if (const auto stored = writeFile(*path, sheet.picture); !stored) {
            return stored.error();
        }
    }
    return notes;
}

} // namespace sortie
