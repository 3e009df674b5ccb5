#pragma once

namespace sortie {

class MapWorkbench;
struct EditorExtensions;

/// F1: the pages of docs/, which are compiled in.
void installManual(MapWorkbench& workbench, const EditorExtensions& extensions);

} // namespace sortie
