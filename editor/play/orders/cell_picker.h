#pragma once

#include "editor/render/viewport.h"

#include <QString>

#include <functional>

class QPainter;

namespace sortie {

class Canvas;

using CellPreview = std::function<void(QPainter&, const Viewport&, Cell)>;

/// Takes the canvas's next left click. The right button and Escape cancel.
void askForCell(Canvas& canvas, const QString& hint, std::function<void(Cell)> picked,
                CellPreview preview = {});

} // namespace sortie
