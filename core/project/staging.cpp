#include "core/project/staging.h"

#include "core/model/tr.h"
#include "core/project/operating_system.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

#include <filesystem>

namespace sortie {
namespace {

std::filesystem::path nativePath(const QString& path)
{
    return QFileInfo(path).filesystemFilePath();
}

/// A second name for the file. That needs no room, and the file stays in place meanwhile.
Result<QString> keepSpare(const QString& path)
{
    QString spare =
        QFileInfo(path).dir().filePath(".sortie-" + QUuid::createUuid().toString(QUuid::Id128));
    std::error_code noLinks;
    std::filesystem::create_hard_link(nativePath(path), nativePath(spare), noLinks);
    if (QFile file(path); noLinks && !file.copy(spare))
        return cannotWrite(path, file.errorString());
    return spare;
}

} // namespace

Error cannotWrite(const QString& path, const QString& cause)
{
    return Error{Tr::tr("Cannot write the file: %1").arg(cause)}.inFile(path);
}

Staging::~Staging()
{
    m_files.clear();
    for (const Swapped& file : m_swapped) {
        std::error_code spareStays;
        if (file.spare.isEmpty())
            QFile::remove(file.path);
        else
            std::filesystem::rename(nativePath(file.spare), nativePath(file.path), spareStays);
    }
    for (const QString& folder : std::as_const(m_folders))
        QDir().rmdir(folder);
}

void Staging::makeFolder(const QString& absolutePath)
{
    const QFileInfo folder(absolutePath);
    if (folder.exists() || folder.path() == absolutePath)
        return;
    makeFolder(folder.path());
    if (QDir().mkdir(absolutePath))
        m_folders.prepend(absolutePath);
}

Result<void> Staging::add(const QString& path, const std::function<bool(QIODevice&)>& produce)
{
    // QSaveFile follows a link by its text, which misleads it inside a linked folder.
    const QFileInfo named(path);
    QSaveFile& file = m_files.emplace_back(
        named.isSymLink() && named.exists() ? named.canonicalFilePath() : path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && produce(file))
        return {};
    return cannotWrite(path, file.errorString());
}

Result<void> Staging::commit()
{
    for (const QSaveFile& file : m_files) {
        if (const auto isFree = os::waitUntilReplaceable(file.fileName()); !isFree)
            return isFree.error();
    }
    for (QSaveFile& file : m_files) {
        // Nothing can fail after the last one, so it needs no way back.
        const QString old = QFileInfo(file.fileName()).canonicalFilePath();
        const auto spare = old.isEmpty() || &file == &m_files.back() ? QString() : keepSpare(old);
        if (!spare)
            return spare.error();
        if (!file.commit()) {
            if (!spare->isEmpty())
                QFile::remove(*spare);
            return cannotWrite(file.fileName(), file.errorString());
        }
        m_swapped.push_front({QFileInfo(file.fileName()).canonicalFilePath(), *spare});
    }
    for (const Swapped& file : std::exchange(m_swapped, {})) {
        if (!file.spare.isEmpty())
            QFile::remove(file.spare);
    }
    m_folders.clear();
    return {};
}

} // namespace sortie
