#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/games/own_game/tmx/tiled_shapes.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <set>

namespace sortie::tiled {
namespace {

std::vector<Pixels> pointsOf(const Element& shape)
{
    std::vector<Pixels> points;
    for (const QByteArray& pair : shape.bytes("points").simplified().split(' ')) {
        const QByteArrayList parts = pair.split(',');
        const Pixels point{parts.value(0).toDouble(), parts.value(1).toDouble()};
        if (pair.isEmpty())
            continue;
        if (parts.size() != 2 || !(std::abs(point.x) + std::abs(point.y) < 1e7))
            shape.fail(Tr::tr("“%1” is not a point.").arg(QString(pair).left(20)));
        points.push_back(point);
    }
    return points;
}

/// Lays what the element says over `object`, which may come from a template.
void overlay(Map& map, const Element& element, Object& object)
{
    if (element.has("name"))
        object.name = {element.bytes("name")};
    if (element.has("class") || element.has("type"))
        object.type = element.bytes(element.has("class") ? "class" : "type");
    object.gid = static_cast<Gid>(element.real("gid", object.gid, 0, 0xFFFFFFFF));
    object.place = {element.real("x"), element.real("y")};
    object.size = {element.real("width", object.size.x), element.real("height", object.size.y)};
    object.rotation = element.real("rotation", object.rotation);
    object.visible = element.has("visible") ? element["visible"] != "0" : object.visible;
    readProperties(map, element, object.properties);
    for (const Element& child : element.children) {
        if (child.is("text")) {
            object.shape = Shape::Point;
            take<Text>(object.properties, key::text);
            object.properties.push_back(
                {{key::text}, Text{QByteArray::fromStdString(child.text())}});
        } else if (child.is("polygon") || child.is("polyline")) {
            object.shape = child.is("polygon") ? Shape::Polygon : Shape::Polyline;
            object.points = pointsOf(child);
        } else if (child.is("ellipse") || child.is("point")) {
            object.shape = child.is("point") ? Shape::Point : Shape::Ellipse;
        }
    }
}

bool looksTheSame(const ObjectPicture& a, const ObjectPicture& b)
{
    const auto isNear = [](Pixels one, Pixels other) {
        return std::abs(one.x - other.x) + std::abs(one.y - other.y) < 1e-6;
    };
    return a.tile == b.tile && a.rotation == b.rotation && a.visible == b.visible
           && isNear(a.size, b.size) && isNear(a.pin, b.pin) && isNear(a.corner, b.corner);
}

class ObjectReader {
public:
    ObjectReader(Map& map, const Scenario& logic) : m_map(map)
    {
        m_setup.types = logic.definitions.types;
        for (const OwnType& type : m_setup.types)
            m_ownTypes.insert(type.name.key.toLower(), type);
        for (const Waypoint& waypoint : logic.waypoints) {
            m_takenWaypoints.insert(waypoint.id);
            if (waypoint.floor == m_floor)
                m_waypoints.insert(waypoint.externalId, waypoint.id);
        }
    }

    void read(const Element& element, Pixels offset, std::optional<LayerId> layer)
    {
        Object object = element.has("template") ? fromTemplate(element) : Object{};
        overlay(m_map, element, object);
        object.place = object.place + offset;
        // Templates multiply what a small file can ask for.
        m_detailsLeft -= std::ssize(object.points) + std::ssize(object.properties);
        if (m_detailsLeft < 0)
            element.fail(Tr::tr("The map's objects have too many properties and points."));
        const ExternalId id{element.number};
        const ElementRef row =
            object.gid != 0 ? addObject(object, id, layer) : addPlace(object, id);
        if (m_workLeft < 0)
            element.fail(Tr::tr("The map's shapes cover too many cells."));
        m_map.source.lines.emplace(row, element.line());
        m_rows.insert(id.value, row);
    }

    QHash<int, ElementRef> finish()
    {
        m_scenario.waypoints.sort([](const Waypoint& a, const Waypoint& b) { return a.id < b.id; });
        return m_rows;
    }

private:
    const Object& fromTemplate(const Element& user)
    {
        const QString path = pathIn({}, user["template"]);
        const auto [entry, isNew] = m_templates.try_emplace(path);
        const auto readTemplate = [&, &object = entry->second](const Element& root) {
            if (const Element* own = root.find("object"))
                overlay(m_map, *own, object);
            // A template numbers its tile by a tileset of its own.
            if (const Element* tileset = root.find("tileset"); tileset && object.gid != 0)
                object.gid += readTileset(m_map, *tileset, path)
                              - tileset->integer("firstgid", 1, 0, numberBits);
        };
        if (isNew)
            m_map.readFile(user, path, "template", readTemplate);
        return entry->second;
    }

    ElementRef addPlace(Object& object, ExternalId id)
    {
        const auto cells = take<Text>(object.properties, key::cells);
        const bool isPoint = object.shape == Shape::Point
                             || (object.points.empty() && object.size == Pixels() && !cells
                                 && object.type != "region");
        if (!object.type.isEmpty() && object.type != (isPoint ? "waypoint" : "region"))
            object.properties.push_back({{key::objectClass}, Text{object.type}});
        const Point corner = m_map.grid.pointOf(object.place);
        if (isPoint) {
            while (m_takenWaypoints.contains(m_nextWaypoint))
                ++m_nextWaypoint.value;
            const WaypointId number = m_waypoints.value(id, m_nextWaypoint);
            m_takenWaypoints.insert(number);
            m_scenario.waypoints.put(
                {number, m_floor, cellOf(corner), object.name, std::move(object.properties), id});
            return number;
        }
        const Cell nearestCorner = cellOf(corner.moved(cellSpan / 2, cellSpan / 2));
        return m_scenario.regions.add({.name = object.name,
                                       .floor = m_floor,
                                       .area = cells ? readCellList(cells->bytes, nearestCorner)
                                                     : areaOf(object, m_map.grid, m_workLeft),
                                       .properties = std::move(object.properties),
                                       .externalId = id});
    }

    ElementRef addObject(Object& object, ExternalId externalId, std::optional<LayerId> layer)
    {
        Properties& properties = object.properties;
        const auto number = [&](const char* name, int unset, int least, int most) {
            return static_cast<int>(std::clamp<std::int64_t>(
                take<std::int64_t>(properties, name).value_or(unset), least, most));
        };
        Tile tile = m_map.numbers.tileOf(object.gid);
        const OwnType own = typeOf(object, tile);
        const ObjectType& type = typeInTiled(m_rules, own.base);
        const bool isMirrored = type.isMobile() && (tile.flips & Tile::Horizontal) != 0;
        const HouseType* house =
            m_rules.findHouse(QString(take<Text>(properties, key::house).value_or(Text{}).bytes));
        PlacedObject placed{
            .type = own.name,
            .floor = m_floor,
            .house = house              ? house->id
                     : type.isScenery() ? noHouse
                                        : MissionSettings().player,
            .facing = {static_cast<std::uint8_t>(
                number(key::facing, isMirrored ? mirroredFacing.value : 0, 0, 255))},
            .health = number(key::health, fullHealth, 0, fullHealth),
            .order = static_cast<Order>(number(key::order, static_cast<int>(Order::Guard), -1,
                                               static_cast<int>(Order::Harmless))),
            .name = object.name,
            .layer = layer,
            .externalId = externalId};
        if (looksWest(type, placed.facing))
            tile.flips ^= Tile::Horizontal;
        const ObjectPicture picture = place(placed, type, object, tile);
        const Tile sprite = own.sprite.isEmpty() ? spriteInTiled(type, {}) : own.sprite;
        if (!looksTheSame(picture, usualPictureOf(type, sprite, m_setup)))
            placed.picture = picture;
        const bool isHero = take<bool>(properties, key::hero).value_or(false);
        placed.properties = std::move(properties);
        const ObjectId id = m_scenario.objects.add(std::move(placed));
        if (isHero && !m_setup.hero.object)
            m_setup.hero.object = id;
        return id;
    }

    /// The middle of the picture's foot stands on the bottom of the type's box.
    ObjectPicture place(PlacedObject& placed, const ObjectType& type, const Object& object,
                        Tile tile) const
    {
        const TileSheet* sheet = m_setup.sheetOf(tile);
        const Pixels natural = sheet ? drawnSizeOf(*sheet, m_setup) : m_setup.cellSize();
        const Pixels size{object.size.x != 0 ? object.size.x : natural.x,
                          object.size.y != 0 ? object.size.y : natural.y};
        const Pixels corner = cornerOfPicture(tile, size, m_map.numbers, m_setup);
        const Pixels middle =
            object.place + turned(corner + size * Pixels{0.5, 0.5}, object.rotation);
        placed.position =
            m_map.grid.pointOf(middle + Pixels{0, size.y / 2})
                .moved((1 - type.width) * cellSpan / 2, cellSpan / 2 - type.height * cellSpan);
        return {tile,
                size,
                object.place - m_map.grid.pixelsOf(placed.position),
                corner,
                object.rotation,
                object.visible};
    }

    /// Each class that the ruleset lacks becomes a type of the designer's, with the first picture.
    OwnType typeOf(Object& object, Tile tile)
    {
        const auto baseName = take<Text>(object.properties, key::base);
        const auto ofTile = m_map.tileClasses.find(object.gid & numberBits);
        const QString name = !object.type.isEmpty() ? object.type
                             : ofTile != m_map.tileClasses.end() && !ofTile->second.isEmpty()
                                 ? ofTile->second
                                 : "object";
        if (const ObjectType* stock = m_rules.findType({name}))
            return {stock->name, stock->name};
        OwnType& type = m_ownTypes[name.toLower()];
        if (type.name.key.isEmpty()) {
            const ObjectType* base = baseName ? m_rules.findType({baseName->bytes}) : nullptr;
            type = {{name}, base ? base->name : TypeName{usualBase}, {tile.set, tile.index}};
            m_setup.types.push_back(type);
        }
        return type;
    }

    Map& m_map;
    Scenario& m_scenario = m_map.source.scenario;
    Definitions& m_setup = m_scenario.definitions;
    const Rules& m_rules = *stockRules(m_scenario.ruleset);
    FloorId m_floor = m_scenario.firstFloor().id;
    QHash<QString, OwnType> m_ownTypes;
    std::map<QString, Object> m_templates;
    QHash<ExternalId, WaypointId> m_waypoints;
    std::set<WaypointId> m_takenWaypoints;
    WaypointId m_nextWaypoint;
    QHash<int, ElementRef> m_rows;
    qint64 m_workLeft = 16 << 20;
    qint64 m_detailsLeft = 4'000'000;
};

} // namespace

QHash<int, ElementRef> readObjects(Map& map, const std::map<int, LayerId>& layers,
                                   const Scenario& logic)
{
    ObjectReader reader(map, logic);
    forEachLayer(std::as_const(map.xml.root), [&](const Element& group,
                                                  const Inherited& inherited) {
        const auto layer = layers.find(group.number);
        for (const Element& object : group.children) {
            if (object.is("object") && !isStub(map, object))
                reader.read(object, inherited.offset,
                            layer == layers.end() ? std::nullopt : std::optional(layer->second));
        }
    });
    return reader.finish();
}

} // namespace sortie::tiled
