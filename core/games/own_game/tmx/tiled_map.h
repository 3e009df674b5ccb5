#pragma once

#include "core/games/own_game/tmx/tmx.h"

#include <QPointF>
#include <QRectF>

// A map in Tiled's own terms. Until it is converted, an ObjectId in a property is Tiled's id.

namespace sortie::tiled {

/// A tile's number across all tilesets, from 1, with its flips in the high bits.
using Gid = std::uint32_t;

inline constexpr Gid flippedHorizontally = 0x80000000;
inline constexpr Gid flippedVertically = 0x40000000;
inline constexpr Gid flippedDiagonally = 0x20000000;
inline constexpr Gid numberBits = 0x0FFFFFFF;

inline constexpr int maxMapSize = 1024;
inline constexpr int maxObjects = 200'000;

/// The picture of the ruleset's own tiles, as written beside a map.
inline constexpr char stockPicture[] = "sortie-tiles.png";

/// The ruleset's type on which a type of the designer's is based, unless the map names another.
inline constexpr char usualBase[] = "figure";

/// The properties in which Sortie keeps what Tiled has no field for.
namespace key {
inline constexpr char name[] = "sortie.name";
inline constexpr char floor[] = "sortie.floor";
inline constexpr char theater[] = "sortie.theater";
inline constexpr char bounds[] = "sortie.bounds";
inline constexpr char events[] = "sortie.event-layer";
inline constexpr char solid[] = "sortie.solid";
inline constexpr char cells[] = "sortie.cells";
inline constexpr char house[] = "sortie.house";
inline constexpr char facing[] = "sortie.facing";
inline constexpr char health[] = "sortie.health";
inline constexpr char order[] = "sortie.order";
inline constexpr char base[] = "sortie.base";
inline constexpr char hero[] = "sortie.hero";

/// Tiled's class of a region or a waypoint, as a custom property in Sortie.
inline constexpr char objectClass[] = "class";
} // namespace key

/// A run of gids that one picture serves. A collection of pictures gives one for each.
struct Sheet {
    Gid firstGid = 1;
    QString tileset; ///< The path of its file, when it has one.
    int firstId = 0; ///< Within that tileset.
    TileSheet sheet;
    std::map<int, QString> classes{};
};

struct Chunk {
    CellRect cells;
    std::vector<Gid> gids;
};

struct TileLayer {
    Text name;
    bool visible = true;
    Properties properties{};
    std::vector<Chunk> chunks{};
};

enum class Shape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline };

struct Object {
    int id = 0;
    int line = 0;
    Text name;
    QString type;
    Gid gid = 0;
    QRectF rect;
    double rotation = 0;
    Shape shape = Shape::Rectangle;
    std::vector<QPointF> points;
    Properties properties;
};

struct Map {
    CellRect cells; ///< Away from the origin in an infinite map.
    int tileWidth = 32;
    int tileHeight = 32;
    Properties properties;
    std::vector<Sheet> sheets; ///< By ascending gid.
    std::vector<TileLayer> layers;
    std::vector<Object> objects;
    Diagnostics flaws;
};

Result<Map> parseMap(const QByteArray& bytes, const NeighbourLoader& load);

/// Removes that property and answers its value.
std::optional<PropertyValue> take(Properties& properties, QByteArrayView name);

/// The same for one kind of value.
template <class T>
std::optional<T> takeAs(Properties& properties, QByteArrayView name)
{
    const auto value = take(properties, name);
    return value && std::holds_alternative<T>(*value) ? std::optional(std::get<T>(*value))
                                                      : std::nullopt;
}

} // namespace sortie::tiled
