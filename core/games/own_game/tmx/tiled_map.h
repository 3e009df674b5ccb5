#pragma once

#include "core/games/own_game/tmx/element.h"
#include "core/games/own_game/tmx/tile_numbers.h"
#include "core/games/own_game/tmx/tmx.h"

#include <QSize>

// A Tiled map while it is read, and as the base that writing changes. Until a map is read to its
// end, an ObjectId in a property is Tiled's id.

namespace sortie::tiled {

inline constexpr int maxMapSize = 1024;
inline constexpr int maxObjects = 200'000;
inline constexpr int maxTilesets = 256;
inline constexpr size_t maxGroupDepth = 32;
inline constexpr size_t maxPropertyDepth = 16;

/// The picture of the ruleset's own tiles, as written beside a map.
inline constexpr char stockPicture[] = "sortie-tiles.png";

/// The ruleset's type on which a type of the designer's is based, unless the map names another.
inline constexpr char usualBase[] = "figure";

// The sections of Scenario::kept: the whole file, or what is left of it beside a YAML scenario.
inline constexpr char wholeSection[] = "Tiled map";
inline constexpr char outlineSection[] = "Tiled outline";

/// The properties in which Sortie keeps what Tiled has no field for.
namespace key {
inline constexpr char name[] = "sortie.name";
inline constexpr char floor[] = "sortie.floor";
inline constexpr char theater[] = "sortie.theater";
inline constexpr char bounds[] = "sortie.bounds";
inline constexpr char logic[] = "sortie.logic";
inline constexpr char tilesets[] = "sortie.tilesets"; ///< What was changed of those in files.
inline constexpr char events[] = "sortie.event-layer";
inline constexpr char holds[] = "sortie.holds"; ///< On the layers for what has no layer.
inline constexpr char solid[] = "sortie.solid";
inline constexpr char walkable[] = "sortie.walkable";
inline constexpr char cells[] = "sortie.cells";
inline constexpr char house[] = "sortie.house";
inline constexpr char facing[] = "sortie.facing";
inline constexpr char health[] = "sortie.health";
inline constexpr char order[] = "sortie.order";
inline constexpr char base[] = "sortie.base";
inline constexpr char hero[] = "sortie.hero";

// Tiled's class of a region or a waypoint, and the text of a text, as properties in Sortie.
inline constexpr char objectClass[] = "class";
inline constexpr char text[] = "text";
} // namespace key

/// Of the layer that a map without tiles gets to paint on. It is written once it has any.
inline constexpr ExternalId standInLayer{-1};

inline constexpr std::array drawOrderWords{"right-down", "left-down", "right-up", "left-up"};

/// Between Tiled's pixels and positions on the floor.
struct PixelGrid {
    CellRect cells; ///< Away from the origin in an infinite map.
    Pixels cell;

    [[nodiscard]] Point pointOf(Pixels pixels) const;
    [[nodiscard]] Pixels pixelsOf(Point point) const;
};

/// What a layer is with all that its groups hand down.
struct Inherited {
    QByteArray prefix; ///< Its name and theirs, each with a slash.
    bool visible = true;
    double opacity = 1;
    double tintOpacity = 1;
    std::optional<Colour> tint{};
    Pixels offset{};

    [[nodiscard]] Inherited within(const Element& layer) const;
};

std::optional<LayerKind> kindOfLayer(const Element& element);

/// Calls `visit(layer, inherited)` for each layer that is no group, the lowest first.
template <class AnyElement, class Visit>
void forEachLayer(AnyElement& parent, Visit&& visit, const Inherited& outer = {})
{
    for (AnyElement& child : parent.children) {
        if (child.is("group"))
            forEachLayer(child, visit, outer.within(child));
        else if (kindOfLayer(child))
            visit(child, outer.within(child));
    }
}

struct Map {
    Document xml;
    NeighbourLoader load;
    bool isOutline = false;
    bool isInfinite = false;
    bool hasUnreadLogic = false;
    PixelGrid grid{};
    TileNumbers numbers{};
    std::map<QString, Gid> tilesetFiles{}; ///< With their first gids.
    std::map<Gid, QByteArray> tileClasses{};
    std::map<QByteArray, int>
        sheetNames{}; ///< In lower case, with how many sheets have wanted each.
    int lastLayerId = 0;
    int lastObjectId = 0;
    qint64 pictureBytes = 0;
    Source source{.format = tmxFormat};

    void addFlaw(int line, const QString& message);

    /// Notes, once in a map, something that Sortie keeps and does not use.
    void noteUnused(int line, const QString& message);

    /// Calls `read` with the root of a tileset or a template. Answers false, with a flaw, if that
    /// file cannot be had.
    bool readFile(const Element& user, const QString& path, std::string_view kind,
                  const std::function<void(const Element&)>& read);
};

/// Throws Fault.
Map openMap(Document xml, const NeighbourLoader& load, bool isOutline = false);

/// A path that the file at `within` names, from the map's folder.
QString pathIn(const QString& within, std::string_view named);

/// Also "rrggbb" and "#aarrggbb". None for anything else.
std::optional<Colour> colourIn(std::string_view text);
QByteArray colourText(Colour colour);

/// An object that an outline has left to the scenario.
bool isStub(const Map& map, const Element& object);

// The parts of reading.

/// Adds the sheets of a `tileset` element, which may name a file. Answers its first gid.
Gid readTileset(Map& map, const Element& tileset, const QString& within = {});

/// Gives the sheet the file and the picture of an `image` element, and answers its size.
QSize readImage(Map& map, const Element& image, const QString& within, TileSheet& sheet);

/// Adds the sheet under a name that is still free.
Tile addSheet(Map& map, TileSheet sheet);

struct ReadLayers {
    std::map<int, LayerId> byId; ///< Which layer of the floor each Tiled id is.

    /// Waits for the tiles, which another thread reads meanwhile, and puts them into the layers.
    std::function<void(Floor&)> fill;
};

ReadLayers readLayers(Map& map, Floor& floor);

/// Answers what each Tiled id has become. `logic` gives types, and the numbers of waypoints.
QHash<int, ElementRef> readObjects(Map& map, const std::map<int, LayerId>& layers,
                                   const Scenario& logic);

/// The size that a picture's header states; empty if it is none.
QSize sizeOfPicture(const QByteArray& bytes);

} // namespace sortie::tiled
