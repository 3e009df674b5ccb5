#pragma once

#include "core/model/tile_grid.h"

namespace sortie {

/// A distance or a size in the pixels of the designer's game.
struct Pixels {
    double x = 0;
    double y = 0;

    bool operator==(const Pixels&) const = default;
    Pixels operator+(Pixels other) const { return {x + other.x, y + other.y}; }
    Pixels operator-(Pixels other) const { return {x - other.x, y - other.y}; }
    Pixels operator*(Pixels factors) const { return {x * factors.x, y * factors.y}; }
};

/// How one object looks, in place of its type's sprite.
struct ObjectPicture {
    Tile tile;
    Pixels size;
    Pixels pin;          ///< From the object's position. It turns about this, and is sorted by it.
    Pixels corner;       ///< From the pin to its top left, before it is turned.
    double rotation = 0; ///< Clockwise, in degrees.
    bool visible = true;

    bool operator==(const ObjectPicture&) const = default;
};

} // namespace sortie
