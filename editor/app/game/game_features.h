#pragma once

#include "editor/app/preferences.h"

namespace sortie {

class Workbench;

namespace preference {

/// Starts the game. {file} stands for the exported mission.
inline const Preference<QString> gameCommand{"game/command"};

/// The game's mission whose place an exported one takes.
inline const Preference<QString> gameMission{"game/mission", "SCG01EA.INI"};

} // namespace preference

/// Everything that needs the user's own copy of Red Alert.
void installGameFolder(Workbench& workbench);

void installGamePreferences(Workbench& workbench);
void installArchiveOpening(Workbench& workbench);
void installRunInGame(Workbench& workbench);

/// Lists the missions of an archive or of a game folder, and opens the chosen one.
void chooseMissionFrom(Workbench& workbench, const QString& path);

/// Says that a command needs a setting first, and offers the page that has it.
void askForGamePreferences(Workbench& workbench, const QString& reason);

} // namespace sortie
