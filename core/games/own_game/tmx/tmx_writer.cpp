#include "core/games/own_game/own_game.h"
#include "core/games/own_game/tmx/tiled_shapes.h"
#include "core/model/area.h"
#include "core/model/overloaded.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <QFile>
#include <QLocale>
#include <QXmlStreamWriter>

#include <algorithm>
#include <charconv>

namespace sortie {
namespace {

using namespace tiled;

/// A game's terrain as the open ruleset's kinds of land.
Floor landsOnly(const Floor& floor, const Rules& rules, int theater)
{
    static constexpr std::array<const char*, landCount> keys{
        "grass", "road", "water", "rock", "brick-wall", "crops", "sand", "rough", "water"};
    std::array<Tile, landCount> tiles;
    std::ranges::transform(keys, tiles.begin(), [](const char* key) {
        return stockTile(*stockRules(ownGameRuleset()), QString(key));
    });
    TileGrid grid(floor.width, floor.height);
    floor.rect().forEachCell([&](Cell cell) {
        grid.set(cell, tiles[static_cast<size_t>(rules.landAt(floor, cell, theater))]);
    });
    Floor plain = floor;
    plain.layers = {};
    plain.layers.add({.name = {"terrain"}, .tiles = std::move(grid)});
    return plain;
}

Tile standInFor(ObjectKind kind)
{
    static constexpr std::array keys{"tank", "guard", "tank", "tank", "house", "tree", "bones"};
    return stockTile(*stockRules(ownGameRuleset()), QString(keys.at(static_cast<size_t>(kind))));
}

class FloorWriter {
public:
    FloorWriter(const Scenario& scenario, const Rules& rules, const Floor& floor)
        : m_scenario(scenario), m_rules(rules),
          m_floor(scenario.has(Feature::TileSheets) ? floor
                                                    : landsOnly(floor, rules, scenario.theater))
    {
        for (const TileSheet& sheet : scenario.definitions.sheets) {
            m_firstGids.push_back(m_firstStockGid);
            m_firstStockGid += sheet.count;
        }
        const auto numberAll = [&](const auto& rows) {
            for (const auto& row : rows) {
                if (row.floor == floor.id)
                    m_ids.emplace(row.id, static_cast<int>(m_ids.size()) + 1);
            }
        };
        numberAll(scenario.objects);
        numberAll(scenario.regions);
        numberAll(scenario.waypoints);
    }

    [[nodiscard]] bool usesStockTiles() const { return m_usesStockTiles; }

    QByteArray write()
    {
        // The tilesets come first in the file, but depend on what the layers use.
        const QByteArray layers = fragment([&] { writeLayers(); });
        const QByteArray tilesets = fragment([&] { writeTilesets(); });
        const QByteArray properties = fragment([&] { writeProperties(mapProperties()); });
        const QString header =
            QString(
                R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%1" )"
                R"(height="%2" tilewidth="%3" tileheight="%4" infinite="0" nextlayerid="%5" nextobjectid="%6">)")
                .arg(m_floor.width)
                .arg(m_floor.height)
                .arg(m_scenario.definitions.cellWidth)
                .arg(m_scenario.definitions.cellHeight)
                .arg(m_lastLayer + 1)
                .arg(m_ids.size() + 1);
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + header.toUtf8() + properties
               + tilesets + layers + "\n</map>\n";
    }

private:
    template <class Write>
    QByteArray fragment(Write writeContents)
    {
        QString text;
        m_xml.emplace(&text);
        m_xml->setAutoFormatting(true);
        m_xml->setAutoFormattingIndent(1);
        writeContents();
        m_xml.reset();
        return text.toUtf8();
    }

    /// Without the control characters that XML cannot hold.
    void put(const char* name, QString text)
    {
        text.removeIf([](QChar letter) {
            return letter < u' ' && letter != u'\n' && letter != u'\t' && letter != u'\r';
        });
        m_xml->writeAttribute(name, text);
    }

    void put(const char* name, double number)
    {
        m_xml->writeAttribute(name, QString::number(number, 'g', 15));
    }
    void put(const char* name, const Text& text) { put(name, m_scenario.shown(text)); }
    [[nodiscard]] double pixelsX(int x) const
    {
        return x * double(m_scenario.definitions.cellWidth) / cellSpan;
    }
    [[nodiscard]] double pixelsY(int y) const
    {
        return y * double(m_scenario.definitions.cellHeight) / cellSpan;
    }

    [[nodiscard]] Properties mapProperties() const
    {
        Properties all = m_scenario.properties;
        all.insert(all.end(), m_floor.properties.begin(), m_floor.properties.end());
        if (!m_scenario.name.isEmpty())
            all.push_back({{key::name}, m_scenario.name});
        if (!m_floor.name.isEmpty())
            all.push_back({{key::floor}, m_floor.name});
        if (m_scenario.theater > 0 && m_scenario.theater < std::ssize(m_rules.theaters))
            all.push_back(
                {{key::theater}, Text{m_rules.theaters[m_scenario.theater].key.toUtf8()}});
        if (const CellRect area = m_floor.bounds; area != m_floor.rect()) {
            const QString text =
                QString("%1,%2,%3,%4").arg(area.x).arg(area.y).arg(area.width).arg(area.height);
            all.push_back({{key::bounds}, Text{text.toUtf8()}});
        }
        return all;
    }

    void writeProperties(const Properties& properties)
    {
        if (properties.empty())
            return;
        const auto typed = [&](const char* type, const QString& value) {
            put("type", QString(type));
            put("value", value);
        };
        m_xml->writeStartElement("properties");
        for (const Property& property : properties) {
            m_xml->writeEmptyElement("property");
            put("name", property.name);
            std::visit(
                Overloaded{
                    [&](const Text& text) { put("value", text); },
                    [&](bool flag) { typed("bool", flag ? "true" : "false"); },
                    [&](std::int64_t whole) { typed("int", QString::number(whole)); },
                    [&](double real) {
                        typed("float", QString::number(real, 'g', QLocale::FloatingPointShortest));
                    },
                    [&](Colour colour) {
                        typed("color", '#' + QString::number(0xFF000000 | colour.rgb, 16));
                    },
                    [&](auto id) {
                        typed("object", QString::number(m_ids.contains(id) ? m_ids.at(id) : 0));
                    },
                },
                property.value);
        }
        m_xml->writeEndElement();
    }

    void writeTilesets()
    {
        for (size_t position = 0; position < m_firstGids.size(); ++position)
            writeTileset(m_scenario.definitions.sheets[position], m_firstGids[position]);
        if (m_usesStockTiles) {
            writeTileset({.name = {"Sortie"},
                          .file = stockPicture,
                          .tileWidth = stock_sheet::tileSize,
                          .tileHeight = stock_sheet::tileSize,
                          .columns = stock_sheet::columns,
                          .count = stock_sheet::count},
                         m_firstStockGid);
        }
    }

    void writeTileset(const TileSheet& sheet, Gid firstGid)
    {
        m_xml->writeStartElement("tileset");
        put("firstgid", firstGid);
        put("name", sheet.name);
        put("tilewidth", sheet.tileWidth);
        put("tileheight", sheet.tileHeight);
        put("spacing", sheet.spacing);
        put("margin", sheet.margin);
        put("tilecount", sheet.count);
        put("columns", sheet.columns);
        writeProperties(sheet.properties);
        m_xml->writeEmptyElement("image");
        put("source", sheet.file);
        if (sheet.transparent)
            put("trans", QString::number(sheet.transparent->rgb, 16).rightJustified(6, '0'));

        std::map<int, Properties> tiles = sheet.tileProperties;
        for (const int index : sheet.solid)
            tiles[index].push_back({{key::solid}, true});
        for (const auto& [index, properties] : tiles) {
            m_xml->writeStartElement("tile");
            put("id", index);
            writeProperties(properties);
            m_xml->writeEndElement();
        }
        m_xml->writeEndElement();
    }

    Gid gidOf(Tile tile)
    {
        const TileSheet* sheet = m_scenario.definitions.sheetOf(tile);
        if (sheet ? tile.index >= sheet->count : tile.set >= stock_sheet::count)
            return 0;
        m_usesStockTiles = m_usesStockTiles || !sheet;
        return (sheet ? m_firstGids[tile.set - firstSheetSet] + tile.index
                      : m_firstStockGid + tile.set)
               | (tile.flips & Tile::Horizontal ? flippedHorizontally : 0)
               | (tile.flips & Tile::Vertical ? flippedVertically : 0)
               | (tile.flips & Tile::Diagonal ? flippedDiagonally : 0);
    }

    void startLayer(const char* element, const Text& name)
    {
        m_xml->writeStartElement(element);
        put("id", ++m_lastLayer);
        put("name", name);
    }

    void writeLayers()
    {
        for (const Layer& layer : m_floor.layers)
            writeTileLayer(layer);
        const auto writeGroup = [&](const char* name, const auto& rows) {
            startLayer("objectgroup", {name});
            for (const auto& row : rows) {
                if (row.floor == m_floor.id)
                    writeObject(row);
            }
            m_xml->writeEndElement();
        };
        writeGroup("objects", m_scenario.objects);
        writeGroup("regions", m_scenario.regions);
        writeGroup("waypoints", m_scenario.waypoints);
    }

    void writeTileLayer(const Layer& layer)
    {
        startLayer("layer", layer.name);
        put("width", m_floor.width);
        put("height", m_floor.height);
        if (!layer.visible)
            put("visible", 0.0);
        Properties properties = layer.properties;
        if (m_floor.eventLayer == layer.id)
            properties.push_back({{key::events}, true});
        writeProperties(properties);

        QByteArray csv;
        std::array<char, 16> digits{};
        m_floor.rect().forEachCell([&](Cell cell) {
            if (cell.x == 0)
                csv += '\n';
            const char* end =
                std::to_chars(digits.data(), &digits.back(), gidOf(layer.tiles.at(cell))).ptr;
            csv.append(digits.data(), end - digits.data()).append(',');
        });
        csv.back() = '\n';
        m_xml->writeStartElement("data");
        put("encoding", QString("csv"));
        m_xml->writeCharacters(QString::fromLatin1(csv));
        m_xml->writeEndElement();
        m_xml->writeEndElement();
    }

    void startObject(const ElementRef& element, const Text& name, const QString& type,
                     const QRectF& rect)
    {
        m_xml->writeStartElement("object");
        put("id", m_ids.at(element));
        if (!name.isEmpty())
            put("name", name);
        put("type", type);
        put("x", rect.x());
        put("y", rect.y());
        if (!rect.isNull()) {
            put("width", rect.width());
            put("height", rect.height());
        }
    }

    void writeObject(const PlacedObject& object)
    {
        const ObjectType* known = m_rules.findType(object.type);
        const ObjectType& type =
            known ? *known : *stockRules(ownGameRuleset())->findType({usualBase});
        const auto [cached, isNew] = m_sprites.try_emplace(object.type);
        if (isNew)
            cached->second = spriteOf(*stockRules(ownGameRuleset()), type, m_scenario.definitions);
        const Tile sprite = cached->second.isEmpty() ? standInFor(type.kind) : cached->second;

        const TileSheet* sheet = m_scenario.definitions.sheetOf(sprite);
        const QSizeF size =
            sheet ? QSizeF(sheet->tileWidth, sheet->tileHeight)
                  : QSizeF(pixelsX(type.width * cellSpan), pixelsY(type.height * cellSpan));
        const Point foot = object.position.moved((type.width - 1) * cellSpan / 2,
                                                 type.height * cellSpan - cellSpan / 2);
        startObject(object.id, object.name, object.type.key,
                    {{pixelsX(foot.x) - size.width() / 2, pixelsY(foot.y)}, size});
        put("gid", gidOf(sprite));
        writeProperties(propertiesOf(object));
        m_xml->writeEndElement();
    }

    [[nodiscard]] Properties propertiesOf(const PlacedObject& object) const
    {
        Properties all = object.properties;
        const auto addNumber = [&](const char* name, int value, int usual) {
            if (value != usual)
                all.push_back({{name}, std::int64_t{value}});
        };
        const HouseType* house = m_rules.findHouse(object.house);
        if (house && house->id != MissionSettings{}.player)
            all.push_back({{key::house}, Text{house->key.toUtf8()}});
        addNumber(key::facing, object.facing.value, 0);
        addNumber(key::health, object.health, fullHealth);
        addNumber(key::order, static_cast<int>(object.order), static_cast<int>(Order::Guard));
        if (m_scenario.definitions.hero.object == object.id)
            all.push_back({{key::hero}, true});
        const auto own =
            std::ranges::find(m_scenario.definitions.types, object.type, &OwnType::name);
        if (own != m_scenario.definitions.types.end() && own->base.key != usualBase)
            all.push_back({{key::base}, Text{own->base.key.toUtf8()}});
        return all;
    }

    QString takeClass(Properties& properties, const char* usual) const
    {
        const bool isLast = !properties.empty() && properties.back().name.bytes == key::objectClass
                            && std::holds_alternative<Text>(properties.back().value);
        return isLast ? m_scenario.shown(*takeAs<Text>(properties, key::objectClass)) : usual;
    }

    void writeObject(const Region& region)
    {
        const Box* given = std::get_if<Box>(&region.area);
        const Box box = given ? *given : boundsOf(region.area);
        Properties properties = region.properties;
        startObject(region.id, region.name, takeClass(properties, "region"),
                    QRectF(QPointF(pixelsX(box.left), pixelsY(box.top)),
                           QPointF(pixelsX(box.right), pixelsY(box.bottom))));
        if (const auto* painted = std::get_if<PaintedCells>(&region.area))
            properties.push_back(
                {{key::cells}, Text{cellListText(*painted, cellOf({box.left, box.top}))}});
        writeProperties(properties);
        if (std::holds_alternative<Circle>(region.area))
            m_xml->writeEmptyElement("ellipse");
        m_xml->writeEndElement();
    }

    void writeObject(const Waypoint& waypoint)
    {
        const Point centre = centreOf(waypoint.cell);
        Properties properties = waypoint.properties;
        startObject(waypoint.id, waypoint.name, takeClass(properties, "waypoint"),
                    {pixelsX(centre.x), pixelsY(centre.y), 0, 0});
        writeProperties(properties);
        m_xml->writeEmptyElement("point");
        m_xml->writeEndElement();
    }

    const Scenario& m_scenario;
    const Rules& m_rules;
    const Floor m_floor;
    std::optional<QXmlStreamWriter> m_xml;
    std::vector<Gid> m_firstGids;
    Gid m_firstStockGid = 1;
    std::map<ElementRef, int> m_ids;
    std::map<TypeName, Tile> m_sprites;
    int m_lastLayer = 0;
    bool m_usesStockTiles = false;
};

Diagnostics whatTiledLacks(const Scenario& scenario)
{
    Diagnostics notes;
    const auto note = [&](qsizetype count, const QString& message) {
        if (count > 0)
            notes.push_back({Severity::Warning, "tmx.not-written", message.arg(count)});
    };
    note(scenario.triggers.size(), Tr::tr("A Tiled map holds no triggers. Left out: %1."));
    note(scenario.dialogues.size(), Tr::tr("A Tiled map holds no dialogues. Left out: %1."));
    note(scenario.teams.size(), Tr::tr("A Tiled map holds no teams. Left out: %1."));
    note(scenario.variables.size(), Tr::tr("A Tiled map holds no variables. Left out: %1."));
    note(scenario.houses.size(), Tr::tr("A Tiled map holds no settings of houses. Left out: %1."));
    note(std::ranges::count_if(scenario.definitions.types,
                               [](const OwnType& type) {
                                   return type != OwnType{type.name, type.base, type.sprite};
                               }),
         Tr::tr("A Tiled map holds no figures of object types. Left out: %1."));
    if (!scenario.has(Feature::TileSheets)) {
        notes.push_back({Severity::Warning, "tmx.not-written",
                         Tr::tr("The game's terrain is written as Sortie's own kinds of land.")});
    }
    return notes;
}

} // namespace

Written writeTmx(const Scenario& scenario, const Rules& rules, const QString& baseName)
{
    Written written{.losses = whatTiledLacks(scenario)};
    bool usesStockTiles = false;
    for (int position = 0; position < scenario.floors.size(); ++position) {
        FloorWriter writer(scenario, rules, scenario.floors.atPosition(position));
        QByteArray bytes = writer.write();
        usesStockTiles = usesStockTiles || writer.usesStockTiles();
        if (position == 0) {
            written.bytes = std::move(bytes);
            continue;
        }
        const QString name = baseName + "-floor-" + QString::number(position + 1) + ".tmx";
        written.companions.push_back({name, std::move(bytes)});
        written.notes.push_back(
            {Severity::Note, "tmx.floor", Tr::tr("A further floor is written as %1.").arg(name)});
    }
    if (QFile picture(QString(":/open/") + stockPicture);
        usesStockTiles && picture.open(QIODevice::ReadOnly))
        written.companions.push_back({stockPicture, picture.readAll()});
    return written;
}

} // namespace sortie
