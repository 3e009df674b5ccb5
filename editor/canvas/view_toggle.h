#pragma once

#include "editor/app/specs.h"

class QAction;

namespace sortie {

class Workbench;

/// A checkable action in the View menu that repaints the map and is remembered between runs.
QAction* addViewToggle(Workbench& workbench, ActionSpec spec, bool startsOn);

} // namespace sortie
