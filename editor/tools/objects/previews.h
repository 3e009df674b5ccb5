#pragma once

#include "core/model/placed_object.h"
#include "editor/render/viewport.h"

class QPainter;

namespace sortie {

class Document;

/// Marks the ground that an object takes: green, or red with the reason where the game would
/// object.
void drawFootprint(QPainter& painter, const Viewport& viewport, const Document& document,
                   const PlacedObject& object, bool withReason = true);

/// An object that is not there yet, on its footprint.
void drawGhost(QPainter& painter, const Viewport& viewport, const Document& document,
               const PlacedObject& object);

} // namespace sortie
