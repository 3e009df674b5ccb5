#pragma once

namespace sortie {

class Workbench;

void installProblems(Workbench& workbench);

} // namespace sortie
