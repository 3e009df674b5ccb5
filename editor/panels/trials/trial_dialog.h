#pragma once

#include "editor/panels/trials/trial_runner.h"

namespace sortie {

/// Asks how to try the document in front, beginning from its last trial. None if that is cancelled.
std::optional<TrialOrder> askForTrial(const TrialRunner& runner);

} // namespace sortie
