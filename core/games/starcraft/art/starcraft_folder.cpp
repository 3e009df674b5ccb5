#include "core/games/starcraft/art/starcraft_folder.h"

#include "core/model/tr.h"
#include "core/project/files.h"

#include <QDir>
#include <QScopeGuard>

#include <StormLib.h>

namespace sortie {
namespace {

constexpr std::array starCraftArchives{"patch_rt.mpq", "BrooDat.mpq", "StarDat.mpq"};

/// Empty unless there is such a folder.
QString subfolderNamed(const QString& folder, const QString& name)
{
    const QDir parent(folder);
    const QStringList found = folder.isEmpty()
                                  ? QStringList()
                                  : parent.entryList({name}, QDir::Dirs | QDir::NoDotAndDotDot);
    return found.isEmpty() ? QString() : parent.filePath(found.front());
}

Result<QByteArray> readOpenMember(HANDLE member, const QString& name)
{
    const Error damaged{Tr::tr("%1 is damaged.").arg(name)};
    const DWORD size = SFileGetFileSize(member, nullptr);
    if (size > maxFileBytes)
        return damaged;
    QByteArray bytes(size, Qt::Uninitialized);
    DWORD got = 0;
    if (!SFileReadFile(member, bytes.data(), size, &got, nullptr) || got != size)
        return damaged;
    return bytes;
}

} // namespace

void StarCraftFolder::Closer::operator()(void* archive) const
{
    SFileCloseArchive(archive);
}

StarCraftFolder::StarCraftFolder(QString path) : m_path(std::move(path))
{
    for (const char* name : starCraftArchives) {
        const QString file = findFile(m_path, name);
        if (file.isEmpty())
            continue;
#ifdef UNICODE
        const std::wstring native = file.toStdWString();
#else
        const std::string native = QFile::encodeName(file).toStdString();
#endif
        HANDLE archive = nullptr;
        if (SFileOpenArchive(native.c_str(), 0,
                             MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES,
                             &archive))
            m_archives.emplace_back(archive);
        else
            m_notes << Tr::tr("%1 is damaged.").arg(name);
    }
}

bool StarCraftFolder::isOne(const QString& path)
{
    const auto isThere = [&](const char* name) { return !findFile(path, name).isEmpty(); };
    return !path.isEmpty()
           && (std::ranges::any_of(starCraftArchives, isThere)
               || !subfolderNamed(path, "tileset").isEmpty());
}

Result<QByteArray> StarCraftFolder::read(const QString& name) const
{
    QStringList parts = name.split('\\');
    const QString fileName = parts.takeLast();
    QString folder = m_path;
    for (const QString& part : std::as_const(parts))
        folder = subfolderNamed(folder, part);
    if (const QString loose = folder.isEmpty() ? QString() : findFile(folder, fileName);
        !loose.isEmpty())
        return readFile(loose);

    for (const auto& archive : m_archives) {
        HANDLE member = nullptr;
        if (SFileOpenFileEx(archive.get(), name.toLatin1().constData(), SFILE_OPEN_FROM_MPQ,
                            &member)) {
            const auto closing = qScopeGuard([member] { SFileCloseFile(member); });
            return readOpenMember(member, name);
        }
    }
    return Error{Tr::tr("%1 is missing.").arg(name)};
}

} // namespace sortie
