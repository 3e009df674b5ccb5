#pragma once

#include "editor/render/drawn_object.h"

// What lies over the ground: objects, and with LayeredArt the layers among them.

namespace sortie {

/// Back to front, without those on hidden layers.
void sortIntoLayers(std::vector<DrawnObject>& objects, const Floor& floor, const ArtCache& cache);

/// Draws objects that are so sorted, with the layers from `firstLayer` on between them.
void drawUpperLayers(QPainter& painter, const PixelFrame& frame, const Floor& floor, CellRect cells,
                     std::span<const DrawnObject> objects, ArtCache& cache, ComingSprites* awaited,
                     std::optional<int> firstLayer = {});

} // namespace sortie
