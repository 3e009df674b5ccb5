#include "core/project/files.h"

#include "core/model/tr.h"
#include "core/project/file_job.h"
#include "core/project/operating_system.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <filesystem>

namespace sortie {

Error fileIsTooLarge()
{
    return {Tr::tr("The file is larger than the limit of %1 MiB.").arg(maxFileBytes >> 20)};
}

Result<QByteArray> readFile(const QString& path)
{
    if (const auto named = os::checkName(path); !named)
        return named.error();
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return Error{Tr::tr("This is a folder or a device, not a file.")}.inFile(path);
    if (info.size() > maxFileBytes)
        return fileIsTooLarge().inFile(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("Cannot read the file: %1").arg(file.errorString())}.inFile(path);
    return file.readAll();
}

bool writeAll(QIODevice& file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

Result<void> writeFile(const QString& path, const QByteArray& bytes, const QStringList& inputs)
{
    FileJob job(inputs);
    job.add(path, bytes);
    return job.commit();
}

bool isSameFile(const QString& path, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(),
                                       QFileInfo(other).filesystemFilePath(), missing);
}

QString findFile(const QString& folder, const QString& name)
{
    const QDir directory(folder);
    for (const QString& entry : directory.entryList(QDir::Files, QDir::Name)) {
        if (entry.compare(name, Qt::CaseInsensitive) == 0)
            return directory.filePath(entry);
    }
    return {};
}

QString pathForWriting(const QString& folder, const QString& name)
{
    const QString found = findFile(folder, name);
    return found.isEmpty() ? QDir(folder).filePath(name) : found;
}

Result<QString> pathInside(const QString& folder, const QString& relativePath)
{
    const QDir directory(folder);
    const Error outside{Tr::tr("“%1” is outside the scenario's folder. Copy it into that folder.")
                            .arg(relativePath)};
    // Merely to look for it, Windows would sign in to the other machine.
    if (QDir::fromNativeSeparators(relativePath).startsWith("//"))
        return outside;
    QString path = QFileInfo(directory.filePath(relativePath)).canonicalFilePath();
    if (path.isEmpty())
        return Error{Tr::tr("There is no file “%1” beside the scenario.").arg(relativePath)};
    const QString root = directory.canonicalPath();
    if (!path.startsWith(root.endsWith('/') ? root : root + '/'))
        return outside;
    return path;
}

Result<QByteArray> readNeighbour(const QString& folder, const QString& relativePath)
{
    const auto path = pathInside(folder, relativePath);
    return path ? readFile(*path) : path.error();
}

} // namespace sortie
