#pragma once

#include "editor/workbench/workbench.h"

namespace sortie {

/// Keeps an action's title in the words of the game in front.
void titleByGame(Workbench& workbench, const QByteArray& actionId, QString (*title)(const Rules&));

} // namespace sortie
