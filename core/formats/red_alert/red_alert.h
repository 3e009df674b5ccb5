#pragma once

#include "core/formats/source.h"
#include "core/rules/rules.h"

namespace sortie {

/// Reads a mission or a multiplayer map. The file's name gives the scenario's number.
Result<Source> readRedAlert(const QByteArray& bytes, const QString& fileName);

/// Any of the game's INI files, such as RULES.INI, as the game sees it.
Result<Sections> readGameIni(const QByteArray& bytes);
/// The messages of TUTORIAL.INI.
std::map<int, Text> tutorialMessages(const Sections& tutorial);
/// The briefing that MISSION.INI has for a file of that name.
std::optional<Text> missionBriefing(const Sections& missions, const QString& fileName);

} // namespace sortie
