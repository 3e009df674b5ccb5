#pragma once

namespace sortie {

class TrialRunner;

/// The Timeline panel.
void installSchedule(TrialRunner& trials);

} // namespace sortie
