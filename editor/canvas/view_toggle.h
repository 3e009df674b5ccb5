#pragma once

#include "editor/workbench/specs.h"

class QAction;

namespace sortie {

class MapWorkbench;

/// A checkable action in the View menu that repaints the map and is remembered between runs.
QAction* addViewToggle(MapWorkbench& workbench, ActionSpec spec, bool startsOn);

} // namespace sortie
