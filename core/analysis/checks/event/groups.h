#pragma once

#include "core/analysis/checks/check.h"

namespace sortie::event_checks {

CheckGroup listChecks();
CheckGroup argumentChecks();
CheckGroup triggerChecks();
CheckGroup eventChecks();
CheckGroup actionChecks();
CheckGroup teamChecks();
CheckGroup productionChecks();
CheckGroup routeChecks();
CheckGroup openingChecks();
CheckGroup unusedChecks();

} // namespace sortie::event_checks
