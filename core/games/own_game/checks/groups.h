#pragma once

#include "core/analysis/checks/check.h"

namespace sortie {

CheckGroup tileTriggerChecks();
CheckGroup dialogueChecks();
CheckGroup ownGameChecks();

} // namespace sortie
