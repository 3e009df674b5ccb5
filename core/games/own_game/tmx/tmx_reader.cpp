#include "core/games/own_game/own_game.h"
#include "core/games/own_game/tmx/tiled_shapes.h"
#include "core/model/area.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace sortie {
namespace {

using namespace tiled;

/// Hands out names that differ from all before them, in any letter case.
class FreshNames {
public:
    QString claim(const QString& wanted)
    {
        QString name = wanted;
        int& suffix = m_lastSuffix[wanted.toUpper()];
        while (m_taken.contains(name.toUpper()))
            name = wanted + '-' + QString::number(++suffix + 1);
        m_taken.insert(name.toUpper());
        return name;
    }

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastSuffix;
};

class TmxConverter {
public:
    explicit TmxConverter(Map map) : m_map(std::move(map)) {}

    Result<Source> convert()
    {
        m_source.flaws = std::move(m_map.flaws);
        m_scenario.definitions.cellWidth = m_map.tileWidth;
        m_scenario.definitions.cellHeight = m_map.tileHeight;
        addSheets();
        Floor floor = makeFloor();
        for (const ObjectType& type : m_rules.types)
            m_typeNames.claim(type.name.key);
        for (Object& object : m_map.objects) {
            add(object);
            if (m_workLeft < 0)
                return Error{Tr::tr("The map's shapes cover too many cells."), object.line};
        }
        m_scenario.floors.add(std::move(floor));
        m_scenario.properties = std::move(m_map.properties);
        linkProperties();
        fitSheetsWithoutCounts();
        if (m_strayTiles > 0) {
            m_source.flaws.push_back(
                {Severity::Warning, "tmx.flaw",
                 Tr::tr("Tiles that no tileset has are left empty: %1.").arg(m_strayTiles)});
        }
        return std::move(m_source);
    }

private:
    void addSheets()
    {
        FreshNames names;
        for (const TileSet& set : m_rules.tileSets)
            names.claim(set.key);
        auto& sheets = m_scenario.definitions.sheets;
        for (const Sheet& tileset : m_map.sheets) {
            const bool isStock = tileset.sheet.file == stockPicture;
            m_sets.push_back(isStock ? 0 : firstSheetSet + static_cast<int>(sheets.size()));
            if (isStock)
                continue;
            TileSheet& sheet = sheets.emplace_back(tileset.sheet);
            sheet.name = {
                names.claim(sheet.name.isEmpty() ? "sheet" : QString(sheet.name.bytes)).toUtf8()};
        }
        m_tilesUsed.resize(sheets.size(), 1);
    }

    void fitSheetsWithoutCounts()
    {
        for (size_t position = 0; position < m_tilesUsed.size(); ++position) {
            if (int& count = m_scenario.definitions.sheets[position].count; count == maxSheetTiles)
                count = m_tilesUsed[position];
        }
    }

    [[nodiscard]] const Sheet* sheetOf(Gid gid) const
    {
        const Gid number = gid & numberBits;
        const auto after = std::ranges::upper_bound(m_map.sheets, number, {}, &Sheet::firstGid);
        const Sheet* sheet = after == m_map.sheets.begin() ? nullptr : &after[-1];
        return sheet && number - sheet->firstGid < static_cast<Gid>(sheet->sheet.count) ? sheet
                                                                                        : nullptr;
    }

    Tile tileOf(Gid gid)
    {
        const Sheet* sheet = sheetOf(gid);
        const int set = sheet ? m_sets[sheet - m_map.sheets.data()] : 0;
        const auto index =
            static_cast<std::uint16_t>(sheet ? (gid & numberBits) - sheet->firstGid : 0);
        if (!sheet || (set == 0 && !m_rules.findTileSet(index))) {
            m_strayTiles += (gid & numberBits) != 0 ? 1 : 0;
            return {};
        }
        const auto flips =
            static_cast<std::uint8_t>((gid & flippedHorizontally ? Tile::Horizontal : 0)
                                      | (gid & flippedVertically ? Tile::Vertical : 0)
                                      | (gid & flippedDiagonally ? Tile::Diagonal : 0));
        if (set == 0)
            return {index, 0, flips};
        int& used = m_tilesUsed[set - firstSheetSet];
        used = std::max(used, index + 1);
        return {static_cast<std::uint16_t>(set), index, flips};
    }

    Floor makeFloor()
    {
        Floor floor{.width = m_map.cells.width, .height = m_map.cells.height};
        takeSettings(floor);
        if (m_map.layers.empty())
            m_map.layers.push_back({{"terrain"}});
        for (TileLayer& layer : m_map.layers) {
            const bool holdsEvents = takeAs<bool>(layer.properties, key::events).value_or(false);
            const LayerId id = floor.layers.add(
                {{}, layer.name, gridOf(layer), layer.visible, std::move(layer.properties)});
            if (holdsEvents)
                floor.eventLayer = id;
        }
        return floor;
    }

    void takeSettings(Floor& floor)
    {
        const auto text = [&](const char* name) {
            return takeAs<Text>(m_map.properties, name).value_or(Text{});
        };
        m_scenario.name = text(key::name);
        floor.name = text(key::floor);
        const auto theater =
            std::ranges::find(m_rules.theaters, QString(text(key::theater).bytes), &Theater::key);
        if (theater != m_rules.theaters.end())
            m_scenario.theater = static_cast<int>(theater - m_rules.theaters.begin());
        const QByteArrayList parts = text(key::bounds).bytes.split(',');
        const auto part = [&](int position) { return parts.value(position).toShort(); };
        floor.bounds = CellRect{part(0), part(1), part(2), part(3)}.intersected(floor.rect());
        if (floor.bounds.isEmpty())
            floor.bounds = floor.rect();
    }

    TileGrid gridOf(TileLayer& layer)
    {
        TileGrid grid(m_map.cells.width, m_map.cells.height);
        for (const Chunk& chunk : std::exchange(layer.chunks, {})) {
            auto gid = chunk.gids.begin();
            for (int y = chunk.cells.y; y < chunk.cells.bottom(); ++y) {
                const auto row = grid.editRow(y - m_map.cells.y)
                                     .subspan(chunk.cells.x - m_map.cells.x, chunk.cells.width);
                for (Tile& tile : row)
                    tile = tileOf(*gid++);
            }
        }
        return grid;
    }

    template <class IdType>
    void remember(const Object& object, IdType id)
    {
        m_source.lines.emplace(id, object.line);
        if (object.id != 0)
            m_byTiledId.insert(object.id, id);
    }

    void add(Object& object)
    {
        if (object.gid != 0)
            return addObject(object);
        const auto cells = takeAs<Text>(object.properties, key::cells);
        const bool isPoint = object.shape == Shape::Point
                             || (object.points.empty() && object.rect.isNull() && !cells
                                 && object.type != u"region");
        if (!object.type.isEmpty() && object.type != (isPoint ? u"waypoint" : u"region"))
            object.properties.push_back({{key::objectClass}, Text{object.type.toUtf8()}});

        const Point corner = tiled::pointOf(object.rect.topLeft(), m_map);
        if (isPoint) {
            return remember(
                object, m_scenario.waypoints.add(
                            {{}, {}, cellOf(corner), object.name, std::move(object.properties)}));
        }
        const Cell nearestCorner = cellOf(corner.moved(cellSpan / 2, cellSpan / 2));
        remember(object,
                 m_scenario.regions.add({.name = object.name,
                                         .area = cells ? readCellList(cells->bytes, nearestCorner)
                                                       : areaOf(object, m_map, m_workLeft),
                                         .properties = std::move(object.properties)}));
    }

    void addObject(Object& object)
    {
        Properties& properties = object.properties;
        const auto number = [&](const char* name, int unset, int least, int most) {
            return std::clamp<std::int64_t>(takeAs<std::int64_t>(properties, name).value_or(unset),
                                            least, most);
        };
        PlacedObject placed{.type = typeOf(object), .name = object.name};
        const ObjectType& base = *m_rules.findType(m_bases.value(placed.type, placed.type));
        // Tiled holds a picture by its bottom left corner; it stands on the bottom of the type's
        // box.
        const double width = object.rect.width() != 0 ? object.rect.width() : m_map.tileWidth;
        placed.position =
            tiled::pointOf(object.rect.topLeft() + QPointF(width / 2, 0), m_map)
                .moved((1 - base.width) * cellSpan / 2, cellSpan / 2 - base.height * cellSpan);
        const HouseType* house =
            m_rules.findHouse(QString(takeAs<Text>(properties, key::house).value_or(Text{}).bytes));
        placed.house = house ? house->id : base.isScenery() ? noHouse : m_scenario.settings.player;
        constexpr int west = 192;
        placed.facing = {static_cast<std::uint8_t>(
            number(key::facing, object.gid & flippedHorizontally ? west : 0, 0, 255))};
        placed.health = static_cast<int>(number(key::health, fullHealth, 0, fullHealth));
        placed.order = static_cast<Order>(number(key::order, static_cast<int>(Order::Guard), -1,
                                                 static_cast<int>(Order::Harmless)));
        const bool isHero = takeAs<bool>(properties, key::hero).value_or(false);
        placed.properties = std::move(properties);
        const ObjectId id = m_scenario.objects.add(std::move(placed));
        if (isHero)
            m_scenario.definitions.hero.object = id;
        remember(object, id);
    }

    /// Each pair of a class and a picture that the ruleset lacks becomes a type of the designer's.
    TypeName typeOf(Object& object)
    {
        Tile sprite = tileOf(object.gid);
        sprite.flips = 0;
        const auto baseName = takeAs<Text>(object.properties, key::base);
        if (const ObjectType* stock = m_rules.findType({object.type});
            stock && sprite.set < firstSheetSet)
            return stock->name;

        TypeName& name = m_ownTypes[{object.type, object.gid & numberBits}];
        if (name.key.isEmpty()) {
            const ObjectType* base = baseName ? m_rules.findType({baseName->bytes}) : nullptr;
            name = {m_typeNames.claim(classOf(object))};
            m_scenario.definitions.types.push_back(
                {name, base ? base->name : TypeName{usualBase}, sprite});
            m_bases.insert(name, m_scenario.definitions.types.back().base);
        }
        return name;
    }

    [[nodiscard]] QString classOf(const Object& object) const
    {
        const Sheet* sheet = sheetOf(object.gid);
        if (!object.type.isEmpty() || !sheet)
            return object.type.isEmpty() ? "object" : object.type;
        const auto found =
            sheet->classes.find(static_cast<int>((object.gid & numberBits) - sheet->firstGid));
        return found != sheet->classes.end() ? found->second : "object";
    }

    /// A reference to nothing becomes an empty text, as when its target is deleted.
    void link(Properties& properties) const
    {
        for (Property& property : properties) {
            if (const auto* id = std::get_if<ObjectId>(&property.value))
                property.value = m_byTiledId.value(id->value);
        }
    }

    template <class Row>
    void link(Table<Row>& rows) const
    {
        for (int position = 0; position < rows.size(); ++position)
            link(rows.edit(rows.atPosition(position).id).properties);
    }

    void linkProperties()
    {
        link(m_scenario.properties);
        link(m_scenario.objects);
        link(m_scenario.regions);
        link(m_scenario.waypoints);
        link(m_scenario.floors.edit({}).layers);
        for (TileSheet& sheet : m_scenario.definitions.sheets) {
            link(sheet.properties);
            for (auto& [index, properties] : sheet.tileProperties)
                link(properties);
        }
    }

    Map m_map;
    const Rules& m_rules = *stockRules(ownGameRuleset());
    Source m_source{.format = tmxFormat, .scenario = {.ruleset = ownGameRuleset()}};
    Scenario& m_scenario = m_source.scenario;
    std::vector<int> m_sets; ///< Tile::set for each of the map's sheets; 0 for the ruleset's own.
    std::vector<int> m_tilesUsed;
    FreshNames m_typeNames;
    std::map<std::pair<QString, Gid>, TypeName> m_ownTypes;
    QHash<TypeName, TypeName> m_bases;
    QHash<int, PropertyValue> m_byTiledId;
    qint64 m_workLeft = 16 << 20;
    int m_strayTiles = 0;
};

} // namespace

QSet<QString> filesNamedByTmx(const QByteArray& bytes)
{
    QSet<QString> names;
    for (QXmlStreamReader xml(bytes); !xml.atEnd(); xml.readNext()) {
        if (!xml.isStartElement() || xml.name() == u"property")
            continue;
        const QString name =
            xml.attributes().value(xml.name() == u"object" ? "template" : "source").toString();
        if (!name.isEmpty() && (xml.name() != u"image" || name == stockPicture))
            names.insert(name);
    }
    return names;
}

Result<Source> readTmx(const QByteArray& bytes, const NeighbourLoader& load)
{
    auto map = tiled::parseMap(bytes, load);
    if (!map)
        return map.error();
    auto source = TmxConverter(*std::move(map)).convert();
    if (source)
        source->bytes = bytes;
    return source;
}

} // namespace sortie
