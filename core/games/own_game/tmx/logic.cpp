#include "core/games/own_game/tmx/logic.h"

#include "core/edit/floors.h"
#include "core/edit/story.h"
#include "core/formats/yaml/scenario_yaml.h"
#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/model/references.h"
#include "core/model/tr.h"

#include <QFileInfo>

#include <set>

namespace sortie::tiled {
namespace {

// Properties of the logic itself: the cell of an infinite map from which it counts.
constexpr char originX[] = "origin-x";
constexpr char originY[] = "origin-y";

/// Copies what Tiled does not hold.
void carry(const PlacedObject& from, PlacedObject& to)
{
    std::tie(to.trigger, to.dialogue, to.absentOn, to.sellable, to.rebuild, to.depth, to.details) =
        std::tie(from.trigger, from.dialogue, from.absentOn, from.sellable, from.rebuild,
                 from.depth, from.details);
}

void carry(const Region& from, Region& to)
{
    to.excludedHeights = from.excludedHeights;
}

void carry(const Waypoint& /*from*/, Waypoint& /*to*/) {}

/// Leaves, of the first floor, stubs of the rows that are `needed` or have something to carry.
template <class Row>
void reduceToStubs(Table<Row>& rows, FloorId first, const std::set<ElementRef>& needed)
{
    Table<Row> kept;
    int position = 0;
    for (const Row& row : rows) {
        Row stub{.id = row.id, .floor = first};
        const Row blank = stub;
        carry(row, stub);
        const bool hasOwnNumber = std::is_same_v<Row, Waypoint> && row.id.value != position++;
        if (row.floor != first) {
            kept.put(row);
        } else if (stub != blank || hasOwnNumber || needed.contains(row.id)) {
            stub.name = row.name;
            stub.externalId = row.externalId;
            if constexpr (std::is_same_v<Row, PlacedObject>)
                stub.type = row.type;
            kept.put(std::move(stub));
        }
    }
    rows = std::move(kept);
}

/// Whether reading the objects would give those types by itself.
bool typesAreImplied(const Scenario& scenario)
{
    QHash<TypeName, std::optional<Tile>> firstPictures;
    for (const PlacedObject& object : scenario.objects) {
        if (!firstPictures.contains(object.type))
            firstPictures.insert(object.type, object.picture
                                                  ? std::optional(Tile{object.picture->tile.set,
                                                                       object.picture->tile.index})
                                                  : std::nullopt);
    }
    return std::ranges::all_of(scenario.definitions.types, [&](const OwnType& type) {
        // The types of a map that only Tiled has worked on come and go with its objects.
        const bool isOfTiled =
            scenario.definitions.sheetOf(type.sprite)
            && scenario.definitions.sheetOf(type.sprite)->externalId != ExternalId()
            && !scenario.kept.isEmpty();
        return type == OwnType{type.name, type.base, type.sprite}
               && (firstPictures.contains(type.name)
                       ? firstPictures[type.name].value_or(type.sprite) == type.sprite || isOfTiled
                       : isOfTiled && type.base.key == usualBase);
    });
}

/// Without the properties and the hero of the first floor, which are the map's.
Scenario withoutTheMap(Scenario scenario)
{
    Floor& floor = scenario.floors.edit(scenario.firstFloor().id);
    floor = {.id = floor.id, .width = 1, .height = 1, .bounds = {0, 0, 1, 1}};
    scenario.name = {};
    scenario.theater = 0;
    scenario.properties.clear();
    scenario.kept.clear();
    Definitions& setup = scenario.definitions;
    const PlacedObject* hero =
        setup.hero.object ? scenario.objects.find(*setup.hero.object) : nullptr;
    if (!hero || hero->floor == floor.id)
        setup.hero.object.reset();
    setup.sheets.clear();
    setup.imported = {};
    setup.cellWidth = Definitions().cellWidth;
    setup.cellHeight = Definitions().cellHeight;
    return scenario;
}

std::set<ElementRef> targetsIn(Scenario logic)
{
    const FloorId first = logic.firstFloor().id;
    const auto isOnMap = [&](const auto& row) { return row.floor == first; };
    logic.objects.removeIf(isOnMap);
    logic.regions.removeIf(isOnMap);
    logic.waypoints.removeIf(isOnMap);
    std::set<ElementRef> targets;
    retarget(logic, [&](const ElementRef& target) { return *targets.insert(target).first; });
    return targets;
}

void addLayerStubs(Scenario& logic, const Floor& real)
{
    std::set<LayerId> used;
    for (const Trigger& trigger : logic.triggers) {
        for (const TilePlace& place : trigger.as<TileTriggerData>()
                                          ? trigger.as<TileTriggerData>()->places
                                          : std::vector<TilePlace>()) {
            if (place.floor == real.id)
                used.insert(place.layer);
        }
    }
    Floor& floor = logic.floors.edit(real.id);
    floor.name = real.name;
    for (const Layer& layer : real.layers) {
        if (used.contains(layer.id))
            floor.layers.put({.id = layer.id,
                              .name = layer.name,
                              .tiles = TileGrid(1, 1),
                              .externalId = layer.externalId});
    }
}

/// The tiles of a layer that is gone go to the one where new ones would.
void matchLayers(Scenario& logic, Floor& floor)
{
    const Table<Layer>& stubs = logic.firstFloor().layers;
    const auto layerFor = [&](LayerId stub) {
        const auto found =
            stubs.contains(stub)
                ? std::ranges::find(floor.layers, stubs[stub].externalId, &Layer::externalId)
                : floor.layers.end();
        if (found == floor.layers.end() && !floor.eventLayer)
            floor.eventLayer = usualEventLayerOf(floor);
        return found == floor.layers.end() ? *floor.eventLayer : found->id;
    };
    editEveryRow(logic.triggers, [&](Trigger& trigger) {
        if (auto* data = std::get_if<TileTriggerData>(&trigger.body)) {
            for (TilePlace& place : data->places)
                place.layer = place.floor == floor.id ? layerFor(place.layer) : place.layer;
        }
    });
}

} // namespace

QByteArray logicOf(const Scenario& scenario, Cell origin)
{
    Scenario logic = withoutTheMap(scenario);
    const FloorId first = logic.firstFloor().id;
    const std::set<ElementRef> needed = targetsIn(logic);
    reduceToStubs(logic.objects, first, needed);
    reduceToStubs(logic.regions, first, needed);
    reduceToStubs(logic.waypoints, first, needed);

    Scenario blank{.ruleset = logic.ruleset, .encoding = logic.encoding};
    blank.floors.put(logic.firstFloor());
    if (typesAreImplied(scenario))
        blank.definitions.types = logic.definitions.types;
    if (logic == blank)
        return {};

    addLayerStubs(logic, scenario.firstFloor());
    editEveryTile(logic, [&, &sheets = logic.definitions.sheets](Tile& tile) {
        while (scenario.definitions.sheetOf(tile)
               && std::ssize(sheets) <= tile.set - firstSheetSet) {
            const TileSheet& sheet = scenario.definitions.sheets[sheets.size()];
            sheets.push_back({sheet.name, QFileInfo(sheet.file).fileName()});
        }
    });
    if (origin != Cell())
        logic.properties = {{{originX}, std::int64_t{origin.x}},
                            {{originY}, std::int64_t{origin.y}}};
    return writeYaml(logic);
}

void matchSheets(Scenario& logic, Map& map)
{
    const Definitions& ofMap = map.source.scenario.definitions;
    std::map<int, std::uint16_t> sets;
    editEveryTile(logic, [&](Tile& tile) {
        const TileSheet* stub = logic.definitions.sheetOf(tile);
        if (!stub)
            return;
        const auto likeness = [stub](const TileSheet& sheet) {
            return (QFileInfo(sheet.file).fileName() == stub->file ? 2 : 0)
                   + (sheet.name == stub->name ? 1 : 0);
        };
        const auto [known, isNew] = sets.try_emplace(tile.set, Tile::noSet);
        if (const auto best =
                isNew ? std::ranges::max_element(ofMap.sheets, {}, likeness) : ofMap.sheets.end();
            best != ofMap.sheets.end() && likeness(*best) > 0)
            known->second =
                static_cast<std::uint16_t>(firstSheetSet + (best - ofMap.sheets.begin()));
        if (isNew && known->second == Tile::noSet)
            map.addFlaw(0, Tr::tr("The tileset “%1” is gone from the map, but Sortie's floors or "
                                  "triggers use it. Put it back before you save, or their tiles "
                                  "stay empty.")
                               .arg(logic.shown(stub->name)));
        tile = known->second == Tile::noSet ? Tile{} : Tile{known->second, tile.index, tile.flips};
    });
}

void addLogic(Map& map, Scenario logic, const QHash<int, ElementRef>& rows)
{
    Scenario& scenario = map.source.scenario;
    const FloorId first = scenario.firstFloor().id;
    const auto coordinate = [&](const char* name) {
        return static_cast<int>(std::clamp<std::int64_t>(
            take<std::int64_t>(logic.properties, name).value_or(0), -(1 << 20), 1 << 20));
    };
    const Cell shift{map.grid.cells.x - coordinate(originX),
                     map.grid.cells.y - coordinate(originY)};
    if (shift != Cell())
        shiftNamedCells(logic, first, {shift.x, shift.y, maxMapSize, maxMapSize});
    matchLayers(logic, scenario.floors.edit(first));

    std::map<ElementRef, ElementRef> ids;
    const auto findRows = [&]<class Row>(const Table<Row>& stubs, Table<Row> real) {
        for (const Row& stub : stubs) {
            const ElementRef found = rows.value(stub.externalId.value);
            if (stub.floor != first)
                ids[stub.id] = std::is_same_v<Row, Waypoint> ? stub.id : real.add({});
            else if ((ids[stub.id] =
                          found.index() == ElementRef(stub.id).index() ? found : ElementRef())
                     == ElementRef())
                map.addFlaw(0, Tr::tr("The object “%1” with the id %2 is gone from the map. What "
                                      "referred to it now refers to nothing.")
                                   .arg(logic.shown(stub.name))
                                   .arg(stub.externalId.value));
        }
    };
    findRows(logic.objects, scenario.objects);
    findRows(logic.regions, scenario.regions);
    findRows(logic.waypoints, scenario.waypoints);
    retarget(logic,
             [&](const ElementRef& target) { return ids.contains(target) ? ids[target] : target; });

    const auto join = [&]<class Row>(Table<Row>& stubs, Table<Row> real) {
        for (Row row : stubs) {
            const auto* id = std::get_if<decltype(Row::id)>(&ids[row.id]);
            if (id && row.floor == first) {
                carry(row, real.edit(*id));
            } else if (id) {
                row.id = *id;
                real.put(std::move(row));
            }
        }
        stubs = std::move(real);
    };
    join(logic.objects, scenario.objects);
    join(logic.regions, scenario.regions);
    join(logic.waypoints, scenario.waypoints);
    logic.waypoints.sort([](const Waypoint& a, const Waypoint& b) { return a.id < b.id; });

    logic.floors.put(scenario.firstFloor());
    logic.name = scenario.name;
    logic.theater = scenario.theater;
    logic.properties = scenario.properties;
    Definitions& setup = logic.definitions;
    const Definitions& ofMap = scenario.definitions;
    setup.hero.object = setup.hero.object ? setup.hero.object : ofMap.hero.object;
    const std::vector<OwnType> types = setup.types; // Their properties have been retargeted.
    std::tie(setup.sheets, setup.types, setup.imported, setup.cellWidth, setup.cellHeight) =
        std::tie(ofMap.sheets, ofMap.types, ofMap.imported, ofMap.cellWidth, ofMap.cellHeight);
    std::ranges::copy(types, setup.types.begin());
    scenario = std::move(logic);
}

} // namespace sortie::tiled
