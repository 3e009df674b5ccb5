#include "editor/workbench/installed_game.h"

#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/project/operating_system.h"
#include "editor/workbench/workbench.h"

#include <QDir>
#include <QRegularExpression>

namespace sortie {
namespace {

/// For this user and for all, as programs of 32 and of 64 bits wrote it.
QStringList registeredFolders(const QString& value)
{
    QStringList folders;
    if (!os::isWindows)
        return folders;
    for (const char* software : {R"(HKEY_CURRENT_USER\SOFTWARE)", R"(HKEY_LOCAL_MACHINE\SOFTWARE)",
                                 R"(HKEY_LOCAL_MACHINE\SOFTWARE\WOW6432Node)"}) {
        const QFileInfo found(QSettings(software, QSettings::NativeFormat).value(value).toString());
        if (found.exists())
            folders << (found.isDir() ? found.absoluteFilePath() : found.absolutePath());
    }
    return folders;
}

QStringList steamLibraries()
{
    static const QRegularExpression listed(R"re("path"\s+"([^"]+)")re");
    const QStringList steams = registeredFolders("Valve/Steam/SteamPath")
                               << QDir::home().filePath(".steam/steam");
    QStringList libraries = steams;
    for (const QString& steam : steams) {
        const auto list = readFile(steam + "/steamapps/libraryfolders.vdf");
        for (const auto& match : listed.globalMatch(list ? QString(*list) : QString()))
            libraries << match.captured(1).replace(R"(\\)", "/");
    }
    return libraries;
}

} // namespace

QString findInstalledGame(const InstallClues& clues)
{
    QStringList folders;
    for (const QString& value : clues.registryValues)
        folders << registeredFolders(value);
    const QStringList libraries = steamLibraries();
    for (const QString& folder : clues.steamFolders) {
        for (const QString& library : libraries)
            folders << library + "/steamapps/common/" + folder;
    }
    for (const QString& folder : clues.usualFolders) {
        for (const char* root : {"ProgramFiles(x86)", "ProgramFiles", "SystemDrive"}) {
            if (qEnvironmentVariableIsSet(root))
                folders << qEnvironmentVariable(root) + '/' + folder;
        }
    }
    const auto found = std::ranges::find_if(folders, [&](const QString& folder) {
        return !findFile(folder, clues.telltale).isEmpty();
    });
    return found == folders.end() ? QString() : QDir::cleanPath(*found);
}

void adoptInstalledGame(Workbench& workbench, const Preference<QString>& folder,
                        const InstallClues& clues)
{
    if (workbench.preferences().has(folder))
        return;
    const QString found = findInstalledGame(clues);
    if (found.isEmpty())
        return;
    workbench.preferences().set(folder, found);
    workbench.notify(
        {.text = Tr::tr("%1 is installed in %2, so Sortie uses its files.")
                     .arg(clues.title, QDir::toNativeSeparators(found)),
         .choices = {{Tr::tr("Open Preferences"),
                      [&workbench, page = clues.title] { workbench.showPreferences(page); }}},
         .topic = folder.key.toUtf8()});
}

} // namespace sortie
