#include "core/games/red_alert/game_install.h"

#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/mission_file.h"
#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/project/saving.h"

#include <QFileInfo>

namespace sortie {
namespace {

QString freeBackupPath(const QString& path)
{
    QString backup = path + ".bak";
    for (int number = 2; QFileInfo::exists(backup) || QFileInfo(backup).isSymLink(); ++number)
        backup = path + '.' + QString::number(number) + ".bak";
    return backup;
}

Result<void> addWithBackup(FileJob& job, const QString& path, const Companion& file,
                           QStringList& backups)
{
    if (!QFileInfo::exists(path))
        return job.addCompanion(path, file.bytes);
    const auto present = readFile(path);
    if (!present)
        return present.error();
    if (*present != file.bytes && !job.wrote(path, *present)) {
        const QString backup = freeBackupPath(path);
        backups << QFileInfo(backup).fileName();
        job.add(backup, *present);
    }
    return job.addCompanion(path, file.bytes, file.replaces.value_or(*present));
}

} // namespace

Result<Installation> installInGame(const Project& project, const QString& folder,
                                   const QString& fileName, PreviewPainter painter)
{
    if (!QFileInfo(folder).isDir())
        return Error{Tr::tr("There is no folder “%1”.").arg(folder)};
    const auto type = fileTypeOf(fileName);
    if (!type || (*type)->format != iniFormat || QFileInfo(fileName).fileName() != fileName)
        return Error{
            Tr::tr("“%1” is not the name of a mission file, such as SCG01EA.INI.").arg(fileName)};

    Installation installed{pathForWriting(folder, fileName)};
    installed.isOwnFile = isSameFile(installed.path, project.path);
    auto written = installed.isOwnFile ? encodeRedAlert(project, installed.path)
                                       : encodeRedAlertForGame(project, installed.path, painter);
    if (!written)
        return written.error();
    if (const auto opens = checkOpensAgain(**type, written->bytes, project, installed.path); !opens)
        return opens.error();

    // The mission comes last, so that it is never there without its texts.
    written->companions.push_back({fileName, written->bytes});
    FileJob job(installed.isOwnFile ? QStringList() : QStringList(project.path), "game");
    for (const Companion& file : written->companions) {
        const QString path = pathForWriting(folder, file.fileName);
        if (const auto added = addWithBackup(job, path, file, installed.backups); !added)
            return added.error();
    }
    if (const auto stored = job.commit(); !stored)
        return stored.error();
    installed.notes = written->notes;
    for (const QString& backup : std::as_const(installed.backups))
        installed.notes.push_back({Severity::Note, "export.backup",
                                   Tr::tr("The file that was there is kept as %1.").arg(backup)});
    return installed;
}

} // namespace sortie
