#pragma once

#include "core/games/own_game/tmx/tiled_map.h"

namespace sortie::tiled {

/// From Tiled's pixels to a position on the floor.
Point pointOf(QPointF pixels, const Map& map);

/// Upright rectangles and circles stay as they are, and every other shape becomes the cells that it
/// covers. `workLeft` falls by the cells and corners looked at; below zero, the answer is partial.
Area areaOf(const Object& object, const Map& map, qint64& workLeft);

/// "0,0 1,0", counted from `corner`.
QByteArray cellListText(const PaintedCells& painted, Cell corner);
PaintedCells readCellList(const QByteArray& text, Cell corner);

} // namespace sortie::tiled
