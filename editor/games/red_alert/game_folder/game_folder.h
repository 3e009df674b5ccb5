#pragma once

#include "editor/workbench/preferences.h"

namespace sortie {

class MapWorkbench;

namespace preference {

/// Starts the game. {file} stands for the exported mission.
inline const Preference<QString> gameCommand{"game/command"};

/// The game's mission whose place an exported one takes.
inline const Preference<QString> gameMission{"game/mission", "SCG01EA.INI"};

} // namespace preference

/// Everything that needs the user's own copy of Red Alert.
void installGameFolder(MapWorkbench& workbench);

void installGamePreferences(MapWorkbench& workbench);
void installArchiveOpening(MapWorkbench& workbench);
void installRunInGame(MapWorkbench& workbench);

/// Says that a command needs a setting first, and offers the page that has it.
void askForGamePreferences(MapWorkbench& workbench, const QString& reason);

} // namespace sortie
