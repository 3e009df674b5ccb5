#pragma once

#include "editor/render/art.h"

namespace sortie {

/// Some tiles on one layer of an otherwise empty floor, transparent where there is no tile.
QImage stampImage(const Art& art, const TileGrid& tiles, LayerId layer, int scale);

/// The visible part of a picture, shrunk to fit and centred on a transparent one of that size.
QImage fittedImage(const QImage& picture, QSize size);

} // namespace sortie
