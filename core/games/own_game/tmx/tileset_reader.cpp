#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/model/tr.h"
#include "core/project/sheet_files.h"
#include "core/rules/own_definitions.h"

#include <QFileInfo>

namespace sortie::tiled {
namespace {

bool saysSolid(const Property& property)
{
    const QByteArray name = property.name.bytes.toLower();
    return (name == "solid" || name == "collides" || name == "collision")
           && property.value == PropertyValue(true);
}

void markTile(std::vector<int>& marked, int index, bool isMarked)
{
    const auto place = std::ranges::lower_bound(marked, index);
    const bool wasMarked = place != marked.end() && *place == index;
    if (isMarked && !wasMarked)
        marked.insert(place, index);
    else if (wasMarked && !isMarked)
        marked.erase(place);
}

int idOfTile(const Element& tile, std::string_view name = "id")
{
    return tile.integer(name, 0, 0, maxSheetTiles - 1);
}

/// Replaces all that the sheet knows of that tile.
void readTile(Map& map, const Element& tile, TileSheet& sheet, int index)
{
    Properties properties = propertiesOf(map, tile);
    const Element* shapes = tile.find("objectgroup");
    const bool collides =
        (shapes && shapes->find("object")) || std::ranges::any_of(properties, saysSolid);
    markTile(sheet.solid, index, take<bool>(properties, key::solid).value_or(collides));
    markTile(sheet.walkable, index, take<bool>(properties, key::walkable).value_or(false));
    sheet.tileProperties.erase(index);
    sheet.animations.erase(index);
    sheet.weights.erase(index);
    if (!properties.empty())
        sheet.tileProperties[index] = std::move(properties);
    if (const double weight = tile.real("probability", 1); weight != 1)
        sheet.weights[index] = weight;
    if (const Element* animation = tile.find("animation")) {
        for (const Element& frame : animation->children)
            sheet.animations[index].push_back(
                {idOfTile(frame, "tileid"),
                 frame.integer("duration", 0, 0, longestAnimationFrame)});
    }
}

TerrainSet terrainSetOf(const Element& wangset)
{
    TerrainSet set{{wangset.bytes("name")}};
    // Before Tiled 1.5, edges and corners had colours of their own, and a tile had one number.
    std::array<std::vector<int>, 2> oldColours{{{0}, {0}}};
    for (const Element& child : wangset.children) {
        if (!child.name().ends_with("color") || std::ssize(set.terrains) >= maxTerrains)
            continue;
        set.terrains.push_back(
            {{child.bytes("name")}, colourIn(child["color"]).value_or(Colour{})});
        if (!child.is("wangcolor"))
            oldColours[child.is("wangcornercolor") ? 1 : 0].push_back(
                static_cast<int>(set.terrains.size()));
    }
    const bool hasEdges =
        wangset.has("type") ? wangset["type"] != "corner" : oldColours[0].size() > 1;
    const bool hasCorners =
        wangset.has("type") ? wangset["type"] != "edge" : oldColours[1].size() > 1;
    using enum TerrainSet::Matches;
    set.matches = hasEdges == hasCorners ? Both : hasEdges ? Edges : Corners;
    for (const Element& tile : wangset.children) {
        if (!tile.is("wangtile"))
            continue;
        const QByteArrayList parts = tile.bytes("wangid").split(',');
        TerrainMarks& marks = set.tiles[idOfTile(tile, "tileid")];
        for (unsigned mark = 0; mark < marks.size(); ++mark) {
            const std::vector<int>& colours = oldColours[mark % 2];
            const size_t old = parts[0].toUInt(nullptr, 16) >> 4 * mark & 15U;
            marks[mark] = parts.size() > 1 ? std::clamp(parts.value(mark).toInt(), 0, maxTerrains)
                                           : colours[old < colours.size() ? old : 0];
        }
    }
    return set;
}

/// The terrains of Tiled before 1.5.
TerrainSet oldTerrainSetOf(const Element& tileset, const Element& types)
{
    TerrainSet set{{"Terrains"}};
    for (const Element& terrain : types.children)
        set.terrains.push_back({{terrain.bytes("name")}});
    for (const Element& tile : tileset.children) {
        const QByteArrayList corners = tile.bytes("terrain").split(',');
        constexpr std::array marks{7U, 1U, 5U, 3U};
        for (int corner = 0; corners.size() == 4 && corner < 4; ++corner)
            set.tiles[idOfTile(tile)][marks[corner]] =
                corners[corner].isEmpty()
                    ? 0
                    : std::clamp(corners[corner].toInt(), -1, maxTerrains - 1) + 1;
    }
    return set;
}

/// What a tileset, or the changes to it, say of the tiles of its one picture.
void readNotes(Map& map, const Element& tileset, TileSheet& sheet)
{
    if (tileset.find("properties"))
        sheet.properties = propertiesOf(map, tileset);
    for (const Element& tile : tileset.children) {
        if (tile.is("tile"))
            readTile(map, tile, sheet, idOfTile(tile));
    }
    if (const Element* sets = tileset.find("wangsets")) {
        sheet.terrainSets.clear();
        std::ranges::transform(sets->children, std::back_inserter(sheet.terrainSets), terrainSetOf);
    } else if (const Element* types = tileset.find("terraintypes")) {
        sheet.terrainSets = {oldTerrainSetOf(tileset, *types)};
    }
}

Pixels anchorOf(std::string_view alignment)
{
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

class TilesetReader {
public:
    TilesetReader(Map& map, Gid first, QString path)
        : m_map(map), m_first(first), m_path(std::move(path))
    {
    }

    void read(const Element& tileset)
    {
        const Element* offset = tileset.find("tileoffset");
        m_common.offset = offset ? Pixels{offset->real("x"), offset->real("y")} : Pixels();
        m_common.tileset = m_path;
        m_anchor = anchorOf(tileset["objectalignment"]);
        readChanges(tileset["name"]);
        for (const Element& tile : tileset.children) {
            if (tile.is("tile") && (tile.has("class") || tile.has("type")))
                m_map.tileClasses[m_first + idOfTile(tile)] =
                    tile.bytes(tile.has("class") ? "class" : "type");
        }
        if (tileset["tilerendersize"] == "grid")
            m_map.noteUnused(0, Tr::tr("Tiles are drawn at their own size, also where a tileset "
                                       "asks for the grid's."));
        if (const Element* image = tileset.find("image"))
            readSheet(tileset, *image);
        else
            readCollection(tileset);
    }

    /// Its tiles keep their numbers, so that nothing is lost before the file is back.
    void standIn()
    {
        add({.name = {QFileInfo(m_path).completeBaseName().toUtf8()},
             .count = 0,
             .tileset = m_path},
            0);
    }

private:
    void readChanges(std::string_view name)
    {
        const Element* property = findProperty(m_map.xml.root, key::tilesets);
        if (!property || m_path.isEmpty())
            return;
        for (const Element& changes : Document::parse(valueOf(*property)).root.children) {
            if (changes["name"] == name)
                m_changes = changes;
        }
    }

    Tile add(TileSheet sheet, int id, bool isClosed = false)
    {
        sheet.externalId = {static_cast<int>(m_first) + id};
        const int count = sheet.count;
        const Tile tile = addSheet(m_map, std::move(sheet));
        m_map.numbers.add({m_first + id, tile.set, count, m_anchor, isClosed});
        return tile;
    }

    void readSheet(const Element& tileset, const Element& image)
    {
        if (m_path.isEmpty() && image["source"] == stockPicture)
            return m_map.numbers.add({m_first, stockSet, stock_sheet::count, m_anchor, true});
        TileSheet sheet = m_common;
        sheet.name = {tileset.bytes("name")};
        sheet.tileWidth = std::max(1, tileset.integer("tilewidth", 1, 0, maxSheetPixels));
        sheet.tileHeight = std::max(1, tileset.integer("tileheight", 1, 0, maxSheetPixels));
        sheet.margin = tileset.integer("margin", 0, 0, maxSheetPixels);
        sheet.spacing = tileset.integer("spacing", 0, 0, maxSheetPixels);
        const QSize size = readImage(m_map, image, m_path, sheet);
        cutSheet(sheet, size.width(), size.height());
        if (sheet.picture.isEmpty()) {
            sheet.columns =
                std::max(1, tileset.integer("columns", sheet.columns, 0, maxSheetTiles));
            sheet.count =
                tileset.integer("tilecount", size.isEmpty() ? 0 : sheet.count, 0, maxSheetTiles);
        }
        readNotes(m_map, tileset, sheet);
        readNotes(m_map, m_changes, sheet);
        add(std::move(sheet), 0);
    }

    void readCollection(const Element& tileset)
    {
        std::vector<TileSheet>& sheets = m_map.source.scenario.definitions.sheets;
        std::map<int, size_t> positions;
        for (const Element& tile : tileset.children) {
            const Element* image = tile.is("tile") ? tile.find("image") : nullptr;
            if (!image || !positions.emplace(idOfTile(tile), sheets.size()).second)
                continue;
            TileSheet sheet = m_common;
            const QSize size = readImage(m_map, *image, m_path, sheet);
            sheet.name = {QFileInfo(sheet.file).completeBaseName().toUtf8()};
            sheet.collection = {tileset.has("name") ? tileset.bytes("name") : "pictures"};
            sheet.start = {tile.real("x", 0, 0, maxSheetPixels),
                           tile.real("y", 0, 0, maxSheetPixels)};
            sheet.tileWidth = std::max(1, tile.integer("width", size.width(), 0, maxSheetPixels));
            sheet.tileHeight =
                std::max(1, tile.integer("height", size.height(), 0, maxSheetPixels));
            readTile(m_map, tile, sheet, 0);
            add(std::move(sheet), idOfTile(tile), true);
        }
        for (const Element& tile : m_changes.children) {
            if (tile.is("tile") && positions.contains(idOfTile(tile)))
                readTile(m_map, tile, sheets[positions[idOfTile(tile)]], 0);
        }
        for (const auto& [id, position] : positions) {
            for (auto& [index, frames] : sheets[position].animations) {
                std::erase_if(frames, [&](const AnimationFrame& frame) {
                    return !positions.contains(frame.tile);
                });
                for (AnimationFrame& frame : frames)
                    frame.sheet = sheets[positions.at(std::exchange(frame.tile, 0))].name;
            }
        }
    }

    Map& m_map;
    Gid m_first;
    QString m_path;
    TileSheet m_common;
    Pixels m_anchor{0, 1};
    Element m_changes;
};

} // namespace

QSize readImage(Map& map, const Element& image, const QString& within, TileSheet& sheet)
{
    sheet.transparent = colourIn(image["trans"]);
    if (!image["source"].empty())
        sheet.file = pathIn(within, image["source"]);
    else if (image.find("data"))
        map.noteUnused(0,
                       Tr::tr("Pictures that are embedded in a map or a tileset are not shown."));
    const std::vector<TileSheet>& others = map.source.scenario.definitions.sheets;
    if (const auto twin = std::ranges::find(others, sheet.file, &TileSheet::file);
        twin != others.end()) {
        sheet.picture = twin->picture;
    } else if (namesPicture(sheet.file) && map.pictureBytes <= maxPictureBytes) {
        if (const auto bytes = map.load(sheet.file))
            map.pictureBytes += (sheet.picture = *bytes).size();
    }
    const QSize real = sizeOfPicture(sheet.picture).boundedTo({maxSheetPixels, maxSheetPixels});
    return real.isEmpty() ? QSize(image.integer("width", 0, 0, maxSheetPixels),
                                  image.integer("height", 0, 0, maxSheetPixels))
                          : real;
}

Tile addSheet(Map& map, TileSheet sheet)
{
    Scenario& scenario = map.source.scenario;
    std::vector<TileSheet>& sheets = scenario.definitions.sheets;
    if (std::ssize(sheets) >= maxSheets)
        throw Fault({Tr::tr("The map has more than %1 tilesets or %2 pictures.")
                         .arg(maxTilesets)
                         .arg(maxSheets)});
    const QByteArray wanted = sheet.name.isEmpty() ? "sheet" : sheet.name.bytes;
    sheet.name = {wanted};
    int& suffix = map.sheetNames[wanted.toLower()];
    while (suffix > 0 || stockRules(scenario.ruleset)->findTileSet(QString(wanted))) {
        suffix = std::max(suffix, 1) + 1;
        sheet.name = {wanted + '-' + QByteArray::number(suffix)};
        if (map.sheetNames.try_emplace(sheet.name.bytes.toLower(), 1).second)
            break;
    }
    suffix = std::max(suffix, 1);
    sheets.push_back(std::move(sheet));
    return {static_cast<std::uint16_t>(firstSheetSet + sheets.size() - 1)};
}

Gid readTileset(Map& map, const Element& tileset, const QString& within)
{
    const QString path = tileset.has("source") ? pathIn(within, tileset["source"]) : QString();
    const bool isOfTemplate = !within.isEmpty();
    if (isOfTemplate && map.tilesetFiles.contains(path))
        return map.tilesetFiles[path];
    const Gid first =
        isOfTemplate ? map.numbers.nextFree()
                     : std::max(1, tileset.integer("firstgid", 1, 0, numberBits - maxSheetTiles));
    TilesetReader reader(map, first, path);
    if (path.isEmpty())
        reader.read(tileset);
    else if (!map.readFile(tileset, path, "tileset",
                           std::bind_front(&TilesetReader::read, &reader)))
        reader.standIn();
    map.tilesetFiles.emplace(path, first);
    return first;
}

} // namespace sortie::tiled
