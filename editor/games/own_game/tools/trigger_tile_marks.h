#pragma once

namespace sortie {

class Canvas;

/// Outlines the tiles of the selected triggers and those without a look, and counts each stack.
void addTriggerTileMarks(Canvas& canvas);

} // namespace sortie
