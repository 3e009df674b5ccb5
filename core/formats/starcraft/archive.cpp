#include "core/formats/starcraft/archive.h"

#include "core/model/tr.h"

#include <QFile>
#include <QSet>
#include <QTemporaryDir>

#include <memory>

#include <StormLib.h>

namespace sortie {
namespace {

constexpr qsizetype maxArchiveExpansion = 128 << 20;

template <auto close>
struct StormCloser {
    void operator()(HANDLE handle) const { close(handle); }
};

using StormArchive = std::unique_ptr<void, StormCloser<SFileCloseArchive>>;
using StormFile = std::unique_ptr<void, StormCloser<SFileCloseFile>>;
using StormSearch = std::unique_ptr<void, StormCloser<SFileFindClose>>;

/// An archive in a temporary file that goes with it.
class ScratchArchive {
public:
    Result<void> open(const QByteArray& bytes, DWORD flags)
    {
        QFile file(path());
        if (!m_folder.isValid() || !file.open(QIODevice::WriteOnly)
            || file.write(bytes) != bytes.size() || !file.flush())
            return scratchError();
        file.close();
        HANDLE handle = nullptr;
        if (!SFileOpenArchive(QFile::encodeName(path()).constData(), 0, flags, &handle))
            return Error{
                Tr::tr("This is not a StarCraft map, or its archive is damaged or protected.")};
        m_archive.reset(handle);
        return {};
    }

    Result<void> openToRead(const QByteArray& bytes)
    {
        return open(bytes, MPQ_OPEN_READ_ONLY | MPQ_OPEN_FORCE_MPQ_V1 | MPQ_OPEN_NO_ATTRIBUTES);
    }

    Result<void> create(size_t members)
    {
        HANDLE handle = nullptr;
        if (!m_folder.isValid()
            || !SFileCreateArchive(QFile::encodeName(path()).constData(),
                                   MPQ_CREATE_ARCHIVE_V1 | MPQ_CREATE_LISTFILE,
                                   static_cast<DWORD>(members + 16), &handle))
            return scratchError();
        m_archive.reset(handle);
        return {};
    }

    [[nodiscard]] QByteArrayList listedNames() const
    {
        QByteArrayList names;
        SFILE_FIND_DATA found{};
        const StormSearch search(SFileFindFirstFile(m_archive.get(), "*", &found, nullptr));
        for (bool more = search != nullptr; more; more = SFileFindNextFile(search.get(), &found))
            names.append(found.cFileName);
        return names;
    }

    /// None for a member that is absent or unreadable.
    Result<std::optional<QByteArray>> read(const QByteArray& name)
    {
        HANDLE handle = nullptr;
        if (!SFileOpenFileEx(m_archive.get(), name.constData(), SFILE_OPEN_FROM_MPQ, &handle))
            return std::optional<QByteArray>();
        const StormFile file(handle);
        const DWORD size = SFileGetFileSize(handle, nullptr);
        m_expanded += size;
        if (m_expanded > maxArchiveExpansion)
            return Error{
                Tr::tr("The archive unpacks to more than %1 MiB, which is more than Sortie opens.")
                    .arg(maxArchiveExpansion >> 20)};
        QByteArray bytes(size, '\0');
        DWORD got = 0;
        if (size > 0 && !SFileReadFile(handle, bytes.data(), size, &got, nullptr))
            return std::optional<QByteArray>();
        return std::optional(bytes);
    }

    [[nodiscard]] bool put(const QByteArray& name, const QByteArray& bytes)
    {
        const auto size = static_cast<DWORD>(bytes.size());
        HANDLE file = nullptr;
        if (!SFileCreateFile(m_archive.get(), name.constData(), 0, size, 0,
                             MPQ_FILE_COMPRESS | MPQ_FILE_REPLACEEXISTING, &file))
            return false;
        const bool written =
            size == 0 || SFileWriteFile(file, bytes.constData(), size, MPQ_COMPRESSION_PKWARE);
        return SFileFinishFile(file) && written;
    }

    Result<QByteArray> finish()
    {
        // This fails, harmlessly, when some members have no known name.
        SFileCompactArchive(m_archive.get(), nullptr, false);
        QFile file(path());
        if (!SFileCloseArchive(m_archive.release()) || !file.open(QIODevice::ReadOnly))
            return scratchError();
        return file.readAll();
    }

private:
    [[nodiscard]] QString path() const { return m_folder.filePath("map.mpq"); }

    static Error scratchError()
    {
        return {Tr::tr("The map’s archive needs a temporary file, which could not be written.")};
    }

    QTemporaryDir m_folder;
    StormArchive m_archive;
    qsizetype m_expanded = 0;
};

/// StormLib's own files, and the names that it makes up for members that have none.
bool isArchiveBookkeeping(const QByteArray& name)
{
    return name.startsWith('(') || (name.startsWith("File0") && name.indexOf('.') == 12);
}

} // namespace

Result<QByteArray> scenarioOfArchive(const QByteArray& archive)
{
    ScratchArchive scratch;
    if (const Result<void> opened = scratch.openToRead(archive); !opened)
        return opened.error();
    const auto scenario = scratch.read(scenarioMember);
    if (!scenario)
        return scenario.error();
    if (!*scenario)
        return Error{Tr::tr("The archive holds no readable scenario. It is damaged or protected.")};
    return **scenario;
}

Result<ArchiveMembers> otherMembersOfArchive(const QByteArray& archive,
                                             const QByteArrayList& guesses)
{
    ScratchArchive scratch;
    if (const Result<void> opened = scratch.openToRead(archive); !opened)
        return opened.error();
    ArchiveMembers members;
    QSet<QByteArray> tried{scenarioMember};
    for (const QByteArray& name : guesses + scratch.listedNames()) {
        if (name.isEmpty() || isArchiveBookkeeping(name) || tried.contains(name.toLower()))
            continue;
        tried.insert(name.toLower());
        const auto bytes = scratch.read(name);
        if (!bytes)
            return bytes.error();
        if (*bytes)
            members.emplace(name, **bytes);
    }
    return members;
}

Result<QByteArray> archiveWith(const QByteArray& archive, const ArchiveMembers& members)
{
    ScratchArchive scratch;
    const Result<void> opened =
        archive.isEmpty() ? scratch.create(members.size()) : scratch.open(archive, 0);
    if (!opened)
        return opened.error();
    for (const auto& [name, bytes] : members) {
        if (!scratch.put(name, bytes))
            return Error{Tr::tr("“%1” could not be put into the map’s archive.")
                             .arg(QString::fromLatin1(name))};
    }
    Result<QByteArray> result = scratch.finish();
    if (!result)
        return result;
    const Result<QByteArray> readBack = scenarioOfArchive(*result);
    if (!readBack || *readBack != members.at(scenarioMember))
        return Error{Tr::tr("The scenario did not come back from the archive as it was written.")};
    return result;
}

} // namespace sortie
