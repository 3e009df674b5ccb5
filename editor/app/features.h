#pragma once

namespace sortie {

class Workbench;

/// Adds every action, tool and panel of the editor.
void installFeatures(Workbench& workbench);

} // namespace sortie
