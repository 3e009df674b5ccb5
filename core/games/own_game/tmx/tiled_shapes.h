#pragma once

#include "core/games/own_game/tmx/tiled_map.h"

namespace sortie::tiled {

enum class Shape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline };

/// In Tiled's own terms, with what its template says.
struct Object {
    Text name;
    QByteArray type;
    Gid gid = 0;
    Pixels place;
    Pixels size;
    double rotation = 0;
    bool visible = true;
    Shape shape = Shape::Rectangle;
    std::vector<Pixels> points;
    Properties properties;
};

Pixels turned(Pixels point, double degrees);

/// Upright rectangles and circles stay as they are, and every other shape becomes the cells that it
/// covers. `workLeft` falls by the cells and corners looked at; below zero, the answer is partial.
Area areaOf(const Object& object, const PixelGrid& grid, qint64& workLeft);

/// "0,0 1,0", counted from `corner`.
QByteArray cellListText(const PaintedCells& painted, Cell corner);
PaintedCells readCellList(const QByteArray& text, Cell corner);

/// From where Tiled places a picture of that size to its top left, before it is turned.
Pixels cornerOfPicture(Tile tile, Pixels size, const TileNumbers& numbers,
                       const Definitions& setup);

/// That type, or the usual base for one that the rules lack.
const ObjectType& typeInTiled(const Rules& rules, const TypeName& name);

/// The sprite that stands for a type in Tiled.
Tile spriteInTiled(const ObjectType& type, const Definitions& setup);

/// The facing of a figure whose picture is mirrored.
inline constexpr Facing mirroredFacing{192};

} // namespace sortie::tiled
