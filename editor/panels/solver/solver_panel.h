#pragma once

namespace sortie {

class Workbench;

/// "Can it be won?", with a walkthrough that can be watched.
void installSolver(Workbench& workbench);

} // namespace sortie
