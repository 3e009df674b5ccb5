#pragma once

#include "editor/workbench/preferences.h"

#include <QStringList>

namespace sortie {

class Workbench;

/// How to find a game that the user has installed.
struct InstallClues {
    QString title;
    QString telltale;           ///< A file in the folder that is sought.
    QStringList registryValues; ///< Under SOFTWARE. Each names the folder, or a program in it.
    QStringList steamFolders;   ///< Under steamapps/common.
    QStringList usualFolders;   ///< Under Program Files, or on the system's drive.
};

/// The first folder that the clues lead to and that has the telltale, or an empty string.
QString findInstalledGame(const InstallClues& clues);

/// Gives the preference that folder and says so, unless the user has ever set or cleared it.
void adoptInstalledGame(Workbench& workbench, const Preference<QString>& folder,
                        const InstallClues& clues);

} // namespace sortie
