#include "core/formats/yaml/parts.h"
#include "core/model/area.h"
#include "core/model/orders.h"
#include "core/rules/own_definitions.h"

#include <cmath>

namespace sortie::yaml {
namespace {

void mapStyle(Value value, LayerStyle& style)
{
    mapRecord(value, style, [](auto& field) {
        field("opacity", &LayerStyle::opacity);
        field("above", &LayerStyle::above);
        field("tint", &LayerStyle::tint);
        field("offset", &LayerStyle::offset);
        field("keeps-order", &LayerStyle::keepsOrder);
        field("picture", &LayerStyle::picture);
        field("repeats-across", &LayerStyle::repeatsAcross);
        field("repeats-down", &LayerStyle::repeatsDown);
    });
}

void mapLayer(Value value, Layer& layer, int position, const Floor& floor)
{
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, layer, [&](auto& field) {
        field("name", &Layer::name, mapName);
        mapNumber(field, layer.id.value, layer.id.value != position);
        field("holds", &Layer::kind, [](Value place, LayerKind& kind) {
            mapEnum(place, kind, {"tiles", "objects", "picture"});
        });
        field("external-id", &Layer::externalId);
        field("visible", &Layer::visible);
        field("style", &Layer::style, mapStyle);
        field("properties", &Layer::properties);
        const bool isOverlay =
            value.context.rules->has(Feature::Templates) && layer.id == overlayLayer;
        const TileGrid blank(floor.width, floor.height);
        if (value.reading())
            layer.tiles = blank;
        if (const auto rows = field.open("rows", layer.tiles != blank))
            mapTileRows(*rows, layer.tiles, isOverlay);
    });
}

void mapLayers(Value value, Floor& floor)
{
    if (!value.reading()) {
        value.setLayout(YamlNode::Layout::Block);
        int position = 0;
        for (Layer layer : floor.layers)
            mapLayer(value.addItem(), layer, position++, floor);
        return;
    }
    if (value.items().size() > maxLayers)
        value.fail(Tr::tr("A floor can have %1 layers at most.").arg(maxLayers));
    const std::vector<int> numbers = numbersOf(value);
    for (int position = 0; position < std::ssize(numbers); ++position) {
        Layer layer{.id = {numbers[position]}};
        mapLayer(value.at(value.items()[position]), layer, position, floor);
        floor.layers.put(std::move(layer));
    }
}

/// The games fix their layers, so a file need not list the empty ones.
void completeLayers(Value value, Floor& floor)
{
    const Rules& rules = *value.context.rules;
    const int fixed = rules.has(Feature::Templates) ? 2 : 1;
    while (floor.layers.size() < fixed) {
        floor.layers.add({.name = {floor.layers.isEmpty() ? "terrain" : "overlay"},
                          .tiles = TileGrid(floor.width, floor.height)});
    }
    const bool asInTheGame = floor.layers.size() == fixed
                             && floor.layers.atPosition(0).id == terrainLayer
                             && floor.layers.atPosition(fixed - 1).id == LayerId{fixed - 1};
    if (!rules.has(Feature::Floors) && !asInTheGame)
        value.fail(Tr::tr("This game's maps have exactly %1 layers, without numbers.").arg(fixed));
}

void mapSize(Value value, Floor& floor)
{
    Cell size{floor.width, floor.height};
    map(value, size);
    const Rules& rules = *value.context.rules;
    const int most = rules.limits.mapSize;
    if (value.reading() && rules.has(Feature::Templates) && size != Cell{most, most})
        value.fail(Tr::tr("A %1 map is always %2 by %2; “bounds” is the playable part.")
                       .arg(translatedLabel(rules.label), QString::number(most)));
    if (value.reading() && (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > most))
        value.fail(Tr::tr("A floor is from 1 to %1 cells wide and high.").arg(most));
    floor.width = size.x;
    floor.height = size.y;
}

void mapHealth(Value value, int& health)
{
    if (!value.reading())
        return value.put(QByteArray::number(std::round(health * 1000.0 / fullHealth) / 10, 'g', 12)
                         + '%');
    const QByteArray& text = value.scalar();
    bool isNumber = false;
    const double share = text.left(text.size() - 1).toDouble(&isNumber) * fullHealth / 100;
    if (!isNumber || !text.endsWith('%') || !(std::abs(share) <= INT32_MAX))
        value.fail(Tr::tr("This must be a percentage, such as 50%."));
    health = static_cast<int>(std::lround(share));
}

/// A cell and a spot where that is exact, and otherwise a position in cells.
void mapPlace(Fields& fields, Point& position)
{
    Cell cell = cellOf(position);
    Spot spot = spotOf(position);
    const bool forPrograms = fields.value().context.forPrograms;
    const bool exact = pointOf(cell, spot) == position && !forPrograms;
    const auto at = fields.open("at", exact || forPrograms);
    if (at)
        map(*at, cell);
    if (const auto place = fields.open("spot", exact && spot != Spot::Centre))
        mapEnum(*place, spot, {"centre", "north-west", "north-east", "south-west", "south-east"});
    else
        spot = Spot::Centre;

    if (const auto place = fields.open("position", !exact))
        map(*place, position);
    else if (!at)
        fields.missing("at");
    else if (std::max(std::abs(cell.x), std::abs(cell.y)) < INT32_MAX / cellSpan)
        position = pointOf(cell, spot);
    else if (fields.reading())
        at->fail(Tr::tr("This cell is too far outside the map."));
}

void mapArea(Fields& fields, Area& area)
{
    bool given = false;
    const auto shape = [&]<class Shape>(const char* key, Shape blank, auto mapper) {
        const auto place = fields.open(key, std::holds_alternative<Shape>(area));
        if (!place)
            return;
        if (!std::holds_alternative<Shape>(area))
            area = blank;
        mapper(*place, std::get<Shape>(area));
        if (std::exchange(given, true) && fields.reading())
            place->fail(Tr::tr("A region has one shape: box, circle or cells."));
    };
    shape("box", Box{}, mapAny);
    shape("circle", Circle{}, [](Value value, Circle& circle) {
        mapRecord(value, circle, [&](auto& field) {
            field.required("centre", circle.centre);
            field.required("radius", circle.radius, mapLength);
        });
    });
    shape("cells", PaintedCells{}, [](Value value, PaintedCells& painted) {
        map(value, painted.cells);
        painted = paintedFrom(std::move(painted.cells));
    });
    if (!given)
        fields.missing("box");
}

} // namespace

void map(Value value, Floor& floor)
{
    value.setLayout(YamlNode::Layout::Block);
    mapRecord(value, floor, [&](auto& field) {
        field("name", &Floor::name, mapName);
        mapNumber(field, floor.id.value, floor.id != FloorId{});
        field.required("size", floor, mapSize);
        field.optional("bounds", floor.bounds, floor.rect());
        field("properties", &Floor::properties);
        field("backdrop", &Floor::backdrop);
        field("draw-order", &Floor::drawOrder, [](Value place, DrawOrder& order) {
            mapEnum(place, order, {"right-down", "left-down", "right-up", "left-up"});
        });
        std::optional<int> eventLayer;
        if (floor.eventLayer)
            eventLayer = floor.eventLayer->value;
        field.optional("event-layer", eventLayer);
        if (const auto layers = field.open("layers", true); layers && floor.width > 0)
            mapLayers(*layers, floor);
        if (!value.reading() || floor.width == 0)
            return;
        completeLayers(value, floor);
        if (eventLayer && !floor.layers.contains({*eventLayer}))
            value.fail(Tr::tr("The event layer %1 is not a layer of this floor. They count from 0.")
                           .arg(*eventLayer));
        if (eventLayer)
            floor.eventLayer = LayerId{*eventLayer};
    });
}

static void map(Value value, Order& order)
{
    static const auto keys = [] {
        std::array<const char*, orderNames.size() + 1> all{"none"};
        std::ranges::transform(orderNames, all.begin() + 1, &OrderName::key);
        return all;
    }();
    int number = static_cast<int>(order);
    mapWord(value, number, keys, static_cast<int>(Order::None));
    order = static_cast<Order>(number);
}

static void map(Value value, Facing& facing)
{
    mapBounded<0, UINT8_MAX>(value, facing.value);
}

static void map(Value value, ObjectPicture& picture)
{
    mapRecord(value, picture, [&](auto& field) {
        field("tile", &ObjectPicture::tile);
        field.required("size", picture.size);
        field.optional("pin", picture.pin, picture.size * Pixels{-0.5, 0.5});
        field.optional("corner", picture.corner, {0, -picture.size.y});
        field("rotation", &ObjectPicture::rotation);
        field("visible", &ObjectPicture::visible);
    });
}

void map(Value value, PlacedObject& object)
{
    value.setLayout(YamlNode::Layout::OneLine);
    mapRecord(value, object, [&](auto& field) {
        field.required("type", object.type);
        field("name", &PlacedObject::name, mapName);
        field("house", &PlacedObject::house);
        field.floor();
        mapPlace(field, object.position);
        field("facing", &PlacedObject::facing);
        field("health", &PlacedObject::health, mapHealth);
        field("order", &PlacedObject::order);
        field("trigger", &PlacedObject::trigger);
        field("only-on", &PlacedObject::absentOn, mapOnlyOn);
        field("sellable", &PlacedObject::sellable);
        field("rebuild", &PlacedObject::rebuild);
        field("depth", &PlacedObject::depth);
        field("details", &PlacedObject::details);
        field("dialogue", &PlacedObject::dialogue);
        field("layer", &PlacedObject::layer);
        field("picture", &PlacedObject::picture);
        field("properties", &PlacedObject::properties);
        field("external-id", &PlacedObject::externalId);
    });
}

void map(Value value, Waypoint& waypoint)
{
    value.setLayout(YamlNode::Layout::OneLine);
    mapRecord(value, waypoint, [&](auto& field) {
        mapNumber(field, waypoint.id.value, true);
        field("name", &Waypoint::name, mapName);
        field.floor();
        field.required("at", waypoint.cell);
        field("properties", &Waypoint::properties);
        field("external-id", &Waypoint::externalId);
    });
}

void map(Value value, Region& region)
{
    value.setLayout(YamlNode::Layout::OneLine);
    mapRecord(value, region, [&](auto& field) {
        mapNumber(field, region.id.value, true);
        field("name", &Region::name, mapName);
        field.floor();
        mapArea(field, region.area);
        field("excluded-heights", &Region::excludedHeights, mapBounded<0, UINT16_MAX>);
        field("properties", &Region::properties);
        field("external-id", &Region::externalId);
    });
}

static void map(Value value, PlannedBuilding& building)
{
    mapRecord(value, building, [&](auto& field) {
        field.required("type", building.type);
        field.required("at", building.cell);
    });
}

void map(Value value, BasePlan& base)
{
    mapRecord(value, base, [](auto& field) {
        field("house", &BasePlan::house);
        field("buildings", &BasePlan::buildings);
    });
}

} // namespace sortie::yaml
