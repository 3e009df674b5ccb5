#pragma once

namespace sortie {

class PlayMode;

/// "Can it be won?", with a walkthrough that can be watched.
void installSolver(PlayMode& play);

} // namespace sortie
