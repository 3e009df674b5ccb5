#include "core/formats/yaml/scenario_yaml.h"
#include "core/games/own_game/own_game.h"
#include "core/games/own_game/tmx/layer_data.h"
#include "core/games/own_game/tmx/logic.h"
#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <future>

namespace sortie::tiled {
namespace {

/// Gives each element its id, or the next free one if it has none or that of an earlier one.
int numberElements(const std::vector<Element*>& elements, int last)
{
    constexpr int highest = 1'000'000'000;
    QSet<int> taken{0};
    for (Element* element : elements) {
        const int id = element->integer("id", 0, 0, highest);
        element->number = taken.contains(id) ? 0 : id;
        taken.insert(id);
        last = std::max(last, id);
    }
    for (Element* element : elements)
        element->number = element->number == 0 ? ++last : element->number;
    return last;
}

void collectLayers(Element& parent, size_t depth, std::vector<Element*>& layers,
                   std::vector<Element*>& objects)
{
    for (Element& child : parent.children) {
        if (child.is("object"))
            objects.push_back(&child);
        if (!child.is("group") && !kindOfLayer(child))
            continue;
        if (depth > maxGroupDepth)
            child.fail(Tr::tr("Groups are nested more than %1 deep.").arg(maxGroupDepth));
        layers.push_back(&child);
        collectLayers(child, depth + 1, layers, objects);
    }
}

void numberAll(Map& map)
{
    Element& root = map.xml.root;
    std::vector<Element*> layers;
    std::vector<Element*> objects;
    collectLayers(root, 0, layers, objects);
    if (std::ssize(objects) > maxObjects)
        objects[maxObjects]->fail(Tr::tr("The map has more than %1 objects.").arg(maxObjects));
    map.lastLayerId = numberElements(layers, root.integer("nextlayerid", 1, 0, 1'000'000'000) - 1);
    map.lastObjectId =
        numberElements(objects, root.integer("nextobjectid", 1, 0, 1'000'000'000) - 1);
}

/// The squares of a chunk that have a tile.
CellRect usedPartOf(const std::vector<Gid>& gids, CellRect cells)
{
    CellRect used;
    auto gid = gids.begin();
    cells.forEachCell([&](Cell cell) {
        if (*gid++ != 0)
            used = used.united({cell.x & -chunkSide, cell.y & -chunkSide, chunkSide, chunkSide});
    });
    return used.intersected(cells);
}

void readGrid(Map& map)
{
    const Element& root = map.xml.root;
    if (!root.is("map"))
        root.fail(Tr::tr("This is not a map in Tiled's XML format."));
    if (root["orientation"] != "orthogonal")
        root.fail(Tr::tr("Sortie reads only orthogonal maps, and this one is “%1”.")
                      .arg(QString::fromUtf8(root["orientation"])));
    Definitions& setup = map.source.scenario.definitions;
    setup.cellWidth = root.integer("tilewidth", 32, 1, 4096);
    setup.cellHeight = root.integer("tileheight", 32, 1, 4096);
    map.grid.cell = setup.cellSize();
    map.isInfinite = root["infinite"] == "1";
    CellRect& cells = map.grid.cells;
    if (!map.isInfinite) {
        cells = {0, 0, root.integer("width", 1, 1, maxMapSize),
                 root.integer("height", 1, 1, maxMapSize)};
        return;
    }
    std::int64_t cellsLeft = maxLayerCells;
    forEachLayer(root, [&](const Element& layer, const Inherited&) {
        forEachChunk(map, layer, [&](const Element& data, const Element& chunk, CellRect part) {
            if ((cellsLeft -= std::int64_t{part.width} * part.height) < 0)
                chunk.fail(
                    Tr::tr("The layers hold more than %1 cells together.").arg(maxLayerCells));
            cells = cells.united(isLargeChunk(chunk, part)
                                     ? usedPartOf(readGids(map, data, chunk, part), part)
                                     : part);
            if (std::max(cells.width, cells.height) > maxMapSize)
                chunk.fail(Tr::tr("The map's tiles span more than %1 cells.").arg(maxMapSize));
        });
    });
    if (cells.isEmpty())
        cells = {0, 0, 16, 16};
}

Floor floorWithoutLayers(Map& map)
{
    Scenario& scenario = map.source.scenario;
    const Element& root = map.xml.root;
    scenario.properties = propertiesOf(map, root);
    const auto text = [&](const char* name) {
        return take<Text>(scenario.properties, name).value_or(Text{});
    };
    text(key::logic);
    text(key::tilesets);
    scenario.name = text(key::name);
    const std::vector<Theater>& theaters = stockRules(scenario.ruleset)->theaters;
    if (const auto theater =
            std::ranges::find(theaters, QString(text(key::theater).bytes), &Theater::key);
        theater != theaters.end())
        scenario.theater = static_cast<int>(theater - theaters.begin());

    Floor floor{.name = text(key::floor),
                .width = map.grid.cells.width,
                .height = map.grid.cells.height,
                .backdrop = colourIn(root["backgroundcolor"])};
    if (const auto* order = std::ranges::find(drawOrderWords, root["renderorder"]);
        order != drawOrderWords.end())
        floor.drawOrder = static_cast<DrawOrder>(order - drawOrderWords.begin());
    const QByteArrayList parts = text(key::bounds).bytes.split(',');
    const auto part = [&](int position) { return parts.value(position).toShort(); };
    floor.bounds = CellRect{part(0), part(1), part(2), part(3)}.intersected(floor.rect());
    if (floor.bounds.isEmpty())
        floor.bounds = floor.rect();
    return floor;
}

void readTilesets(Map& map)
{
    int count = 0;
    for (Element& tileset : map.xml.root.children) {
        if (!tileset.is("tileset"))
            continue;
        if (++count > maxTilesets)
            tileset.fail(Tr::tr("The map has more than %1 tilesets or %2 pictures.")
                             .arg(maxTilesets)
                             .arg(maxSheets));
        tileset.number = static_cast<int>(readTileset(map, tileset));
    }
}

std::optional<Scenario> logicIn(Map& map)
{
    const Element* property = findProperty(map.xml.root, key::logic);
    if (!property)
        return std::nullopt;
    Result<Source> read = readYaml(valueOf(*property));
    if (read && read->scenario.has(Feature::TileSheets))
        return std::move(read->scenario);
    map.hasUnreadLogic = true;
    map.source.flaws.push_back(
        {Severity::Error,
         "tmx.flaw",
         Tr::tr("The triggers in the property “%1” cannot be read. They stay in the file. %2")
             .arg(key::logic, read ? QString() : read.error().message),
         {},
         property->line() + (read ? 0 : std::max(read.error().line - 1, 0))});
    return std::nullopt;
}

/// A reference to nothing becomes an empty text, as when its target is deleted.
void linkProperties(Scenario& scenario, const QHash<int, ElementRef>& rows)
{
    const auto link = [&](Properties& properties) {
        for (Property& property : properties) {
            if (const auto* id = std::get_if<ObjectId>(&property.value)) {
                property.value = std::visit(
                    []<class T>(const T& row) {
                        if constexpr (std::is_constructible_v<PropertyValue, T>)
                            return PropertyValue(row);
                        else
                            return PropertyValue();
                    },
                    rows.value(id->value));
            }
        }
    };
    const auto linkRows = [&](auto& table) {
        for (int position = 0; position < table.size(); ++position)
            link(table.edit(table.atPosition(position).id).properties);
    };
    link(scenario.properties);
    linkRows(scenario.objects);
    linkRows(scenario.regions);
    linkRows(scenario.waypoints);
    linkRows(scenario.floors.edit(scenario.firstFloor().id).layers);
    for (TileSheet& sheet : scenario.definitions.sheets) {
        link(sheet.properties);
        for (auto& [index, properties] : sheet.tileProperties)
            link(properties);
    }
}

} // namespace

Map openMap(Document xml, const NeighbourLoader& load, bool isOutline)
{
    Map map{std::move(xml), load, isOutline};
    Scenario& scenario = map.source.scenario;
    scenario.ruleset = ownGameRuleset();
    readGrid(map);
    numberAll(map);
    readTilesets(map);
    std::optional<Scenario> logic = logicIn(map);
    Floor floor = floorWithoutLayers(map);
    floor.id = logic ? logic->firstFloor().id : FloorId();
    const ReadLayers layers = readLayers(map, floor);
    scenario.floors.put(std::move(floor));
    if (logic)
        matchSheets(*logic, map);
    const QHash<int, ElementRef> rows = readObjects(map, layers.byId, logic.value_or(Scenario()));
    layers.fill(scenario.floors.edit(scenario.firstFloor().id));
    linkProperties(scenario, rows);
    if (logic)
        addLogic(map, *std::move(logic), rows);
    return map;
}

} // namespace sortie::tiled

namespace sortie {

Result<Source> readTmx(const QByteArray& bytes, const NeighbourLoader& load)
try {
    using tiled::Document;
    // PERF: the first use of the ruleset reads it, which takes as long as parsing a small map.
    const auto ruleset =
        std::async(std::launch::async, [] { std::ignore = stockRules(ownGameRuleset()); });
    Source source = tiled::openMap(Document::parse(bytes, Document::Use::Reading), load).source;
    source.bytes = bytes;
    source.scenario.kept = {{tiled::wholeSection, {}, bytes}};
    return source;
} catch (const tiled::Fault& fault) {
    return fault.error;
}

} // namespace sortie
