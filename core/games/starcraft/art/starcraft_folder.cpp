#include "core/games/starcraft/art/starcraft_folder.h"

#include "core/games/starcraft/files/mpq.h"
#include "core/model/tr.h"
#include "core/project/files.h"

#include <QDir>
#include <QFile>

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

} // namespace

/// Mapped, since the game's archives are far larger than what is read of them.
struct StarCraftFolder::Archive {
    explicit Archive(const QString& path) : file(path)
    {
        if (const uchar* bytes =
                file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr)
            reader = mpq::Reader::open(
                QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), file.size()));
    }

    QFile file;
    std::optional<mpq::Reader> reader;
};

StarCraftFolder::StarCraftFolder(QString path) : m_path(std::move(path))
{
    for (const char* name : starCraftArchives) {
        const QString file = findFile(m_path, name);
        if (file.isEmpty())
            continue;
        auto archive = std::make_shared<const Archive>(file);
        if (archive->reader && !archive->reader->entries().empty())
            m_archives.push_back(std::move(archive));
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

    const QByteArray member = name.toLatin1();
    for (const auto& archive : m_archives) {
        const mpq::Entry* entry = archive->reader->inEnglish(member);
        if (!entry)
            continue;
        const auto bytes =
            entry->size > maxFileBytes ? std::nullopt : archive->reader->unpack(*entry, member);
        if (!bytes || bytes->size() != entry->size)
            return Error{Tr::tr("%1 is damaged.").arg(name)};
        return *bytes;
    }
    return Error{Tr::tr("%1 is missing.").arg(name)};
}

} // namespace sortie
