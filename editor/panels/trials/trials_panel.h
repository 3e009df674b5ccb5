#pragma once

namespace sortie {

class TrialRunner;

/// The Trials panel with its commands, and the heat maps.
void installTrials(TrialRunner& runner);

} // namespace sortie
