#pragma once

#include "core/games/red_alert/ini/tutorial.h"

namespace sortie {

inline constexpr FormatId iniFormat = formatId("INI");

/// Reads a mission or a multiplayer map. The file's name gives the scenario's number.
Result<Source> readRedAlert(const QByteArray& bytes, const QString& fileName);

/// Patches the source when that is a Red Alert file, and otherwise writes a new one. What the game
/// cannot express goes into [Sortie], and is named in the notes. Fails only past the limits on a
/// file's size.
Result<Written> saveRedAlert(const Scenario& scenario, const Rules& rules, const Source& source,
                             const QString& fileName);

/// A clean file for the game, with a TUTORIAL.INI when the scenario has messages of its own.
/// Fails, naming what the game cannot express.
Result<Written> exportRedAlert(const Scenario& scenario, const Rules& rules,
                               const QString& fileName, const FolderMessages& folder = {});

/// What a game's file cannot hold, or can hold only in another form.
Diagnostics redAlertWritingProblems(const Scenario& scenario, const Rules& rules);
/// What the game does to a file because of its name. `hasOtherBriefing` is whether a MISSION.INI at
/// hand lists it.
Diagnostics redAlertNameProblems(const QString& fileName, bool hasOtherBriefing);

/// How many lines of units and buildings the scenario keeps although the game skips them.
int skippedObjectLines(const Scenario& scenario);
/// The same for triggers and teams whose names the game takes for earlier ones.
int skippedTriggerLines(const Scenario& scenario);
int skippedTeamLines(const Scenario& scenario);

/// Any of the game's INI files, such as RULES.INI, as the game sees it.
Result<Sections> readGameIni(const QByteArray& bytes);
/// The messages of TUTORIAL.INI.
std::map<int, Text> tutorialMessages(const Sections& tutorial);
/// The briefing that MISSION.INI has for a file of that name.
std::optional<Text> missionBriefing(const Sections& missions, const QString& fileName);

} // namespace sortie
