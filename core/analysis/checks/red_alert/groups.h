#pragma once

#include "core/analysis/checks/check.h"

namespace sortie::red_alert_checks {

CheckGroup listChecks();
CheckGroup argumentChecks();
CheckGroup triggerChecks();
CheckGroup eventChecks();
CheckGroup actionChecks();
CheckGroup teamChecks();
CheckGroup routeChecks();
CheckGroup bendChecks();
CheckGroup openingChecks();
CheckGroup missionChecks();
CheckGroup limitChecks();
CheckGroup unusedChecks();

/// Describes what the reader and the writer report.
CheckGroup fileRules();

/// Whoever knows that a mission has a successor drops the problems of this rule.
inline constexpr const char* noNextMissionRule = "mission.no-next";

} // namespace sortie::red_alert_checks
