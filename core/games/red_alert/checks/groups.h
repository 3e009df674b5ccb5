#pragma once

#include "core/analysis/checks/check.h"
#include "core/project/project.h"

namespace sortie::red_alert_checks {

CheckGroup bendChecks();
CheckGroup missionChecks();
CheckGroup targetChecks();
CheckGroup limitChecks();

/// Describes what the reader and the writer report.
CheckGroup fileRules();

/// Adds what would go wrong on the way into the game's own file.
void addFileProblems(const Project& project, Problems& found);

/// Whoever knows that a mission has a successor drops the problems of this rule.
inline constexpr const char* noNextMissionRule = "mission.no-next";

} // namespace sortie::red_alert_checks
