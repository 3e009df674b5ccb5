#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/games/own_game/tmx/tiled_shapes.h"
#include "core/games/own_game/tmx/writing.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <set>

namespace sortie::tiled {
namespace {

/// `first` is the tileset's first gid.
Element spellTile(const Version& version, const TileSheet& sheet, int index, int first)
{
    const auto idOf = [&](const TileSheet& owner, int tile) {
        return sheet.collection.isEmpty() ? tile : owner.externalId.value - first;
    };
    Element tile("tile");
    tile.set("id", idOf(sheet, index));
    if (sheet.weights.contains(index))
        tile.set("probability", sheet.weights.at(index));
    Properties properties =
        sheet.tileProperties.contains(index) ? sheet.tileProperties.at(index) : Properties();
    // Also when false, which overrules collision shapes.
    properties.push_back({{key::solid}, std::ranges::binary_search(sheet.solid, index)});
    if (std::ranges::binary_search(sheet.walkable, index))
        properties.push_back({{key::walkable}, true});
    spellProperties(tile, properties, version.scenario);
    if (sheet.animations.contains(index)) {
        const std::vector<TileSheet>& sheets = version.scenario.definitions.sheets;
        Element& animation = tile.add("animation");
        for (const AnimationFrame& frame : sheet.animations.at(index)) {
            const auto owner = std::ranges::find(sheets, frame.sheet, &TileSheet::name);
            animation.add("frame")
                .set("tileid", idOf(owner == sheets.end() ? sheet : *owner, frame.tile))
                .set("duration", frame.milliseconds);
        }
    }
    return tile;
}

std::set<int> notedTilesOf(const TileSheet& sheet)
{
    std::set<int> noted(sheet.solid.begin(), sheet.solid.end());
    noted.insert(sheet.walkable.begin(), sheet.walkable.end());
    const auto addKeys = [&](const auto& byTile) {
        for (const auto& entry : byTile)
            noted.insert(entry.first);
    };
    addKeys(sheet.tileProperties);
    addKeys(sheet.animations);
    addKeys(sheet.weights);
    return noted;
}

Element& ensureTile(Element& tileset, const Element& like)
{
    const double id = like.real("id");
    const auto later = std::ranges::find_if(tileset.children, [&](const Element& child) {
        return child.is("wangsets") || (child.is("tile") && child.real("id") >= id);
    });
    const auto same = std::find_if(later, tileset.children.end(), [&](const Element& child) {
        return child.is("tile") && child.real("id") == id;
    });
    return same != tileset.children.end() ? *same
                                          : tileset.children.emplace(later, "tile")->set("id", id);
}

void writeTerrainSet(Element& wangset, const TerrainSet& set, const Version& version)
{
    constexpr std::array types{"corner", "edge", "mixed"};
    wangset.set("name", version.utf8(set.name))
        .set("type", types.at(static_cast<size_t>(set.matches)));
    wangset.adjust("tile", wangset.real("tile", -1), -2);
    std::vector<Element> old = std::exchange(wangset.children, {});
    const auto takeOld = [&](const char* name, auto matches) -> Element& {
        const auto found = std::ranges::find_if(
            old, [&](const Element& child) { return child.is(name) && matches(child); });
        return found == old.end() ? wangset.add(name)
                                  : wangset.children.emplace_back(std::exchange(*found, Element()));
    };
    std::ranges::copy_if(old, std::back_inserter(wangset.children),
                         [](const Element& child) { return child.is("properties"); });
    for (const SheetTerrain& terrain : set.terrains) {
        const QByteArray name = version.utf8(terrain.name);
        Element& colour = takeOld("wangcolor", [&](const Element& child) {
            return child.bytes("name") == name || colourIn(child["color"]) == terrain.colour;
        });
        colour.set("name", name).set("color", colourText(terrain.colour));
        if (!colour.has("tile"))
            colour.set("tile", -1).set("probability", 1);
    }
    for (const auto& [index, marks] : set.tiles) {
        QByteArrayList parts;
        for (const int mark : marks)
            parts << QByteArray::number(mark);
        wangset.add("wangtile").set("tileid", index).set("wangid", parts.join(','));
    }
}

void writeTerrainSets(Element& tileset, const TileSheet& was, const TileSheet& now,
                      const Version& version)
{
    tileset.removeAll("terraintypes");
    for (Element& tile : tileset.children)
        tile.unset("terrain");
    Element& list = tileset.find("wangsets") ? *tileset.find("wangsets") : tileset.add("wangsets");
    const std::vector<Element> old = std::exchange(list.children, {});
    for (const TerrainSet& set : now.terrainSets) {
        const auto same = std::ranges::find_if(was.terrainSets, [&](const TerrainSet& each) {
            return each.name == set.name || each.tiles == set.tiles;
        });
        const auto position = static_cast<size_t>(same - was.terrainSets.begin());
        const bool isKept =
            same != was.terrainSets.end() && position < old.size() && old[position].has("type");
        Element& wangset = list.children.emplace_back(isKept ? old[position] : Element("wangset"));
        if (!isKept || *same != set)
            writeTerrainSet(wangset, set, version);
    }
}

/// What only the tileset's own element can say.
Element spellCut(const Version& version, const TileSheet& sheet)
{
    Element tileset("tileset");
    tileset.set("name", version.utf8(sheet.name))
        .set("tilewidth", sheet.tileWidth)
        .set("tileheight", sheet.tileHeight);
    tileset.adjust("spacing", sheet.spacing);
    tileset.adjust("margin", sheet.margin);
    return tileset;
}

class TilesetWriter {
public:
    explicit TilesetWriter(Writing& writing) : m_writing(writing) {}

    void write()
    {
        findUses();
        if (const Element* property = findProperty(m_root, key::tilesets))
            m_changes = Document::parse(valueOf(*property));
        const Element changesBefore = m_changes.root;
        pairSheets();
        for (Element& tileset : m_root.children) {
            if (tileset.is("tileset"))
                change(tileset);
        }
        std::erase_if(m_root.children, [](const Element& child) {
            return child.is("tileset") && child.number == 0;
        });
        addNewTilesets();
        if (m_changes.root != changesBefore)
            setProperty(m_root, key::tilesets, m_changes.bytes());
    }

private:
    struct Pair {
        const TileSheet* was = nullptr;
        const TileSheet* now = nullptr; ///< Null for one that was removed.
        TileNumbers::Run run;
    };

    [[nodiscard]] int setOf(const TileSheet& sheet) const
    {
        return firstSheetSet + static_cast<int>(&sheet - m_sheets.data());
    }

    void findUses()
    {
        m_used.resize(firstSheetSet + m_sheets.size());
        const auto note = [&](Tile tile) {
            const size_t set = tile.set < firstSheetSet ? stockSet : tile.set;
            if (set < m_used.size())
                m_used[set] = std::max(m_used[set], tile.index + 1);
        };
        for (const Layer& layer : m_now.floor().layers) {
            for (int y = 0; layer.kind == LayerKind::Tiles && y < layer.tiles.height(); ++y)
                std::ranges::for_each(layer.tiles.row(y), note);
        }
        QSet<TypeName> types;
        for (const PlacedObject& object : m_now.scenario.objects) {
            if (object.floor == m_now.floor().id && object.picture)
                note(object.picture->tile);
            else if (object.floor == m_now.floor().id)
                types.insert(object.type);
        }
        for (const TypeName& name : types)
            note(spriteInTiled(typeInTiled(*m_now.rules, name), m_now.scenario.definitions));
    }

    void pairSheets()
    {
        std::map<ExternalId, const TileSheet*> byId;
        for (const TileSheet& sheet : m_sheets)
            byId.emplace(sheet.externalId, &sheet);
        for (const TileNumbers::Run& run : m_was.numbers.runs()) {
            const TileSheet* was =
                m_was.scenario.definitions.sheetOf({static_cast<std::uint16_t>(run.set)});
            m_pairs.push_back(
                {was, was && byId.contains(was->externalId) ? byId[was->externalId] : nullptr,
                 run});
        }
    }

    /// Sets its number to 0 if it must go.
    void change(Element& tileset)
    {
        const auto first = static_cast<Gid>(tileset.number);
        Gid end = numberBits;
        for (const Element& other : m_root.children) {
            if (other.is("tileset") && other.number > tileset.number)
                end = std::min(end, static_cast<Gid>(other.number));
        }
        for (const auto& [path, gid] : m_writing.map.tilesetFiles)
            end = gid > first ? std::min(end, gid) : end;
        // Its numbers move up if a sheet before it has grown and uses more than was left for it.
        const Gid shift = std::max(m_nextUnused, first) - first;
        bool wasUsed = false;
        bool stays = false;
        for (const Pair& pair : m_pairs) {
            if (pair.run.first < first || pair.run.first >= end)
                continue;
            wasUsed = true;
            stays = stays || pair.now || !pair.was;
            if (pair.now || !pair.was)
                number(pair.now, pair.run, shift);
            if (pair.now)
                changeSheet(tileset, *pair.was, *pair.now);
            else if (pair.was)
                std::erase_if(tileset.children, [&](const Element& tile) {
                    return tile.is("tile") && tile.real("id") == pair.run.first - first;
                });
        }
        tileset.adjust("firstgid", first + shift, 1);
        if (wasUsed && !stays)
            tileset.number = 0;
    }

    void number(const TileSheet* sheet, TileNumbers::Run run, Gid shift)
    {
        run.first += shift;
        run.set = sheet ? setOf(*sheet) : stockSet;
        run.count = sheet ? std::max(sheet->count, m_used[run.set]) : run.count;
        m_now.numbers.add(run);
        m_nextUnused =
            std::max(m_nextUnused, run.first + (sheet ? std::max(m_used[run.set], 1) : run.count));
    }

    Element& changesTo(const Element& tileset, const TileSheet& sheet)
    {
        QByteArray name;
        m_writing.map.readFile(tileset, sheet.tileset, "tileset",
                               [&](const Element& file) { name = file.bytes("name"); });
        const auto found = std::ranges::find(
            m_changes.root.children, name, [](const Element& each) { return each.bytes("name"); });
        return found != m_changes.root.children.end()
                   ? *found
                   : m_changes.root.add("tileset").set("name", name);
    }

    void changeCut(Element& tileset, const TileSheet& was, const TileSheet& now)
    {
        const Element oldCut = spellCut(m_was, was);
        const Element newCut = spellCut(m_now, now);
        const bool isOther = was.file != now.file || was.transparent != now.transparent;
        if (oldCut == newCut && !isOther && was.offset == now.offset)
            return;
        if (tileset.has("source") || !was.collection.isEmpty()) {
            if (!was.file.isEmpty() && !now.file.isEmpty())
                m_writing.lose(Tr::tr("The name, picture and size of the sheet “%1” can be changed "
                                      "only in Tiled.")
                                   .arg(m_now.scenario.shown(now.name)));
            return;
        }
        merge(tileset, oldCut, newCut);
        tileset.set("tilecount", now.count).set("columns", now.columns);
        if (was.offset != now.offset)
            tileset.ensure("tileoffset").set("x", now.offset.x).set("y", now.offset.y);
        if (!tileset.find("image"))
            tileset.children.push_back(imageOf(now));
        else if (isOther)
            *tileset.find("image") = imageOf(now);
    }

    void changeSheet(Element& tileset, const TileSheet& was, const TileSheet& now)
    {
        changeCut(tileset, was, now);
        const bool isInFile = tileset.has("source");
        if (isInFile && (was.file.isEmpty() || now.file.isEmpty()))
            return; // One of them has not seen the tileset.
        std::set<int> tiles = notedTilesOf(was);
        tiles.merge(notedTilesOf(now));
        for (const int index : tiles) {
            const Element before = spellTile(m_was, was, index, tileset.number);
            const Element after = spellTile(m_now, now, index, tileset.number);
            if (before == after)
                continue;
            Element& tile = ensureTile(isInFile ? changesTo(tileset, was) : tileset, after);
            if (isInFile) {
                tile = after;
                continue;
            }
            merge(tile, before, after);
            const Element* animation = after.find("animation");
            if (!animation || !before.find("animation")
                || *before.find("animation") != *animation) {
                tile.removeAll("animation");
                if (animation)
                    tile.children.push_back(*animation);
            }
        }
        Element before;
        Element after;
        spellProperties(before, was.properties, m_was.scenario);
        spellProperties(after, now.properties, m_now.scenario);
        if (before != after && isInFile)
            changesTo(tileset, was).ensure("properties") = after.ensure("properties");
        else
            merge(tileset, before, after);
        if (was.terrainSets != now.terrainSets)
            writeTerrainSets(isInFile ? changesTo(tileset, was) : tileset, was, now, m_now);
    }

    void add(const TileSheet& sheet, int set)
    {
        const Gid first = std::max(m_now.numbers.nextFree(), m_nextUnused);
        const auto last = std::ranges::find_if(m_root.children, [](const Element& child) {
            return child.is("group") || kindOfLayer(child);
        });
        Element& tileset = m_root.children.emplace(last, "tileset")->set("firstgid", first);
        tileset.number = static_cast<int>(first);
        TileSheet whole = sheet;
        whole.collection = {};
        changeSheet(tileset, {.tileWidth = 0, .tileHeight = 0}, whole);
        m_now.numbers.add(
            {first, set, std::max(sheet.count, m_used[set]), {0, 1}, set == stockSet});
    }

    void addNewTilesets()
    {
        // Those that only a template names.
        for (const auto& [path, first] : m_writing.map.tilesetFiles) {
            const auto isThis = [gid = first](const Element& child) {
                return child.is("tileset") && child.number == static_cast<int>(gid);
            };
            const auto isKept = [&, gid = first](const Pair& pair) {
                return pair.now && pair.run.first >= gid && pair.was->tileset == path;
            };
            if (path.isEmpty() || std::ranges::any_of(m_root.children, isThis)
                || std::ranges::none_of(m_pairs, isKept))
                continue;
            const auto last = std::ranges::find_if(m_root.children, [](const Element& child) {
                return child.is("group") || kindOfLayer(child);
            });
            Element& tileset = m_root.children.emplace(last, "tileset")
                                   ->set("firstgid", first)
                                   .set("source", path.toUtf8());
            tileset.number = static_cast<int>(first);
            change(tileset);
        }
        for (const TileSheet& sheet : m_sheets) {
            const bool isOnlyALayer = sheet.externalId.value < 0 && m_used[setOf(sheet)] == 0;
            if (!m_now.numbers.runOf({static_cast<std::uint16_t>(setOf(sheet))}) && !isOnlyALayer)
                add(sheet, setOf(sheet));
        }
        if (m_used[stockSet] > 0 && !m_now.numbers.runOf({stockSet})) {
            add({.name = {"Sortie"},
                 .file = stockPicture,
                 .tileWidth = stock_sheet::tileSize,
                 .tileHeight = stock_sheet::tileSize,
                 .columns = stock_sheet::columns,
                 .count = stock_sheet::count},
                stockSet);
        }
    }

    Writing& m_writing;
    Element& m_root = m_writing.map.xml.root;
    const Version& m_was = m_writing.was;
    Version& m_now = m_writing.now;
    const std::vector<TileSheet>& m_sheets = m_now.scenario.definitions.sheets;
    Document m_changes = Document::parse("<tilesets/>");
    std::vector<Pair> m_pairs;
    std::vector<int> m_used; ///< By set: past the highest tile that the floor shows.
    Gid m_nextUnused = 1;
};

} // namespace

Element imageOf(const TileSheet& sheet)
{
    const auto spanOf = [&](int tiles, int size) {
        return 2 * sheet.margin + std::int64_t{tiles} * (size + sheet.spacing) - sheet.spacing;
    };
    const QSize size = sizeOfPicture(sheet.picture);
    Element image("image");
    image.set("source", sheet.file.toUtf8());
    if (sheet.transparent)
        image.set("trans", colourText(*sheet.transparent).mid(1));
    const int rows = (sheet.count + sheet.columns - 1) / sheet.columns;
    image.set("width", size.isEmpty() ? double(std::min<std::int64_t>(
                           spanOf(sheet.columns, sheet.tileWidth), maxSheetPixels))
                                      : size.width());
    image.set("height", size.isEmpty() ? double(std::clamp<std::int64_t>(
                            spanOf(rows, sheet.tileHeight), 0, maxSheetPixels))
                                       : size.height());
    return image;
}

void dropUnusedTilesets(Writing& writing)
{
    Element& root = writing.map.xml.root;
    const auto isOfTemplate = [](const Element& child) {
        return child.is("tileset") && child.line() == 0 && child.has("source");
    };
    if (std::ranges::none_of(root.children, isOfTemplate))
        return;
    QSet<QString> used;
    const auto note = [&](Tile tile) {
        if (const TileSheet* sheet = writing.now.scenario.definitions.sheetOf(tile))
            used.insert(sheet->tileset);
    };
    for (const Layer& layer : writing.now.floor().layers)
        layer.tiles.rect().forEachCell([&](Cell cell) { note(layer.tiles.at(cell)); });
    forEachLayer(root, [&](const Element& layer, const Inherited&) {
        for (const Element& object : layer.children)
            note(
                writing.now.numbers.tileOf(static_cast<Gid>(object.real("gid", 0, 0, 0xFFFFFFFF))));
    });
    std::erase_if(root.children, [&](const Element& child) {
        return isOfTemplate(child) && !used.contains(QString::fromUtf8(child["source"]));
    });
}

void writeTilesets(Writing& writing)
{
    TilesetWriter(writing).write();
}

} // namespace sortie::tiled
