#pragma once

#include "editor/render/viewport.h"
#include "editor/tools/routes/route.h"

class QPainter;

namespace sortie {

/// The way with its arrows, where the team enters, and each stop with the numbers of its steps.
void drawRoute(QPainter& painter, const Viewport& viewport, const Route& route);

} // namespace sortie
