#include "core/project/game_install.h"

#include "core/model/tr.h"
#include "core/project/codecs.h"
#include "core/project/files.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace sortie {
namespace {

QString installationDigest(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Result<void> keepBackup(const QString& path, const QStringList& earlierDigests,
                        QStringList& backups)
{
    if (!QFileInfo::exists(path))
        return {};
    const auto bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    if (earlierDigests.contains(installationDigest(*bytes)))
        return {};
    QString backup = path + ".bak";
    for (int number = 2; QFileInfo::exists(backup); ++number)
        backup = path + '.' + QString::number(number) + ".bak";
    backups.append(QFileInfo(backup).fileName());
    return writeFile(backup, *bytes);
}

} // namespace

Result<Installation> installInGame(const Project& project, const QString& folder,
                                   const QString& fileName, const QStringList& earlierDigests)
{
    if (!QFileInfo(folder).isDir())
        return Error{Tr::tr("There is no folder “%1”.").arg(folder)};
    const auto format = formatOf(fileName);
    if (!format || *format != FileFormat::RedAlertIni || QFileInfo(fileName).fileName() != fileName)
        return Error{
            Tr::tr("“%1” is not the name of a mission file, such as SCG01EA.INI.").arg(fileName)};

    Installation installed{pathForWriting(folder, fileName)};
    installed.isOwnFile =
        QFileInfo::exists(installed.path) && QFileInfo(installed.path) == QFileInfo(project.path);
    auto written = installed.isOwnFile ? encodeFile(*format, project, installed.path)
                                       : encodeForGame(*format, project, installed.path);
    if (!written)
        return written.error();

    // The mission comes last, so that it is never there without its texts.
    written->companions.push_back({fileName, written->bytes});
    for (const Companion& file : written->companions) {
        const QString path = pathForWriting(folder, file.fileName);
        if (const auto kept = keepBackup(path, earlierDigests, installed.backups); !kept)
            return kept.error();
        if (const auto stored = writeFile(path, file.bytes); !stored)
            return stored.error();
        installed.digests.append(installationDigest(file.bytes));
    }
    installed.notes = written->notes;
    return installed;
}

} // namespace sortie
