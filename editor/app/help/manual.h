#pragma once

namespace sortie {

class Workbench;

/// F1: the pages of docs/, which are compiled in.
void installManual(Workbench& workbench);

} // namespace sortie
