#include "core/games/own_game/tmx/tiled_xml.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <algorithm>
#include <cmath>

namespace sortie::tiled {
namespace {

constexpr int maxGroupDepth = 32;
constexpr int maxTilesets = 256;

/// What a group hands down to its layers.
struct Group {
    QByteArray prefix;
    QPointF offset{};
    bool visible = true;
    int depth = 0;
};

std::vector<QPointF> readPoints(Reader& xml)
{
    std::vector<QPointF> points;
    const QString text = xml.attribute("points").simplified();
    for (const QStringView pair : text.tokenize(u' ', Qt::SkipEmptyParts)) {
        const QList<QStringView> parts = pair.split(u',');
        const QPointF point(parts.value(0).toDouble(), parts.value(1).toDouble());
        if (parts.size() != 2 || !(point.manhattanLength() < 1e7))
            xml.fail(Tr::tr("“%1” is not a point.").arg(pair.left(20)));
        points.push_back(point);
    }
    return points;
}

/// Lays what the element says over `object`, which may come from a template.
void readObject(Reader& xml, Object& object)
{
    if (xml.has("name"))
        object.name = {xml.attribute("name").toUtf8()};
    for (const char* key : {"type", "class"}) {
        if (xml.has(key))
            object.type = xml.attribute(key);
    }
    if (xml.has("gid"))
        object.gid = xml.gid("gid");
    object.rect = QRectF{xml.real("x", 0), xml.real("y", 0), xml.real("width", object.rect.width()),
                         xml.real("height", object.rect.height())};
    object.rotation = xml.real("rotation", object.rotation);
    while (xml.readNextStartElement()) {
        if (xml.isAt(u"properties")) {
            readProperties(xml, object.properties);
            continue;
        }
        if (xml.isAt(u"text")) {
            object.shape = Shape::Point;
            object.properties.push_back({{"text"}, Text{xml.readElementText().toUtf8()}});
            continue;
        }
        if (xml.isAt(u"polygon") || xml.isAt(u"polyline")) {
            object.shape = xml.isAt(u"polygon") ? Shape::Polygon : Shape::Polyline;
            object.points = readPoints(xml);
        } else if (xml.isAt(u"ellipse") || xml.isAt(u"point")) {
            object.shape = xml.isAt(u"point") ? Shape::Point : Shape::Ellipse;
        }
        xml.skipCurrentElement();
    }
}

class MapParser {
public:
    MapParser(const QByteArray& bytes, const NeighbourLoader& load)
        : m_xml(bytes, {}, m_map.flaws), m_load(load)
    {
    }

    Result<Map> parse()
    {
        if (!m_xml.readNextStartElement() || !m_xml.isAt(u"map"))
            m_xml.fail(Tr::tr("This is not a map in Tiled's XML format."));
        else
            readHeader();
        readContents({}, m_map.properties);
        if (m_isInfinite)
            measureChunks();
        if (m_xml.hasError())
            return m_xml.failure();
        std::ranges::stable_sort(m_map.sheets, {}, &Sheet::firstGid);
        return std::move(m_map);
    }

private:
    void readHeader()
    {
        if (const QString kind = m_xml.attribute("orientation"); kind != u"orthogonal")
            m_xml.fail(
                Tr::tr("Sortie reads only orthogonal maps, and this one is “%1”.").arg(kind));
        m_isInfinite = m_xml.attribute("infinite") == u"1";
        if (!m_isInfinite) {
            m_map.cells = {0, 0, m_xml.integer("width", 1, 1, maxMapSize),
                           m_xml.integer("height", 1, 1, maxMapSize)};
        }
        m_map.tileWidth = m_xml.integer("tilewidth", 32, 1, 4096);
        m_map.tileHeight = m_xml.integer("tileheight", 32, 1, 4096);
    }

    void measureChunks()
    {
        for (const TileLayer& layer : m_map.layers) {
            for (const Chunk& chunk : layer.chunks)
                m_map.cells = m_map.cells.united(chunk.cells);
        }
        if (m_map.cells.isEmpty())
            m_map.cells = {0, 0, 16, 16};
        const qint64 cells =
            qint64{m_map.cells.width} * m_map.cells.height * std::ssize(m_map.layers);
        if (std::max(m_map.cells.width, m_map.cells.height) > maxMapSize)
            m_xml.fail(Tr::tr("The map's tiles span more than %1 cells.").arg(maxMapSize));
        else if (cells > maxLayerCells)
            m_xml.fail(Tr::tr("The layers hold more than %1 cells together.").arg(maxLayerCells));
    }

    Group enter(const Group& outer)
    {
        const QPointF offset{m_xml.real("offsetx", 0), m_xml.real("offsety", 0)};
        if (outer.depth >= maxGroupDepth)
            m_xml.fail(Tr::tr("Groups are nested more than %1 deep.").arg(maxGroupDepth));
        return {outer.prefix + m_xml.attribute("name").toUtf8() + '/', outer.offset + offset,
                outer.visible && m_xml.attribute("visible") != u"0", outer.depth + 1};
    }

    void readContents(const Group& group, Properties& properties)
    {
        while (m_xml.readNextStartElement()) {
            if (m_xml.isAt(u"object")) {
                addObject(group);
            } else if (m_xml.isAt(u"properties")) {
                readProperties(m_xml, properties);
            } else if (m_xml.isAt(u"tileset")) {
                addTileset();
            } else if (m_xml.isAt(u"layer")) {
                addLayer(enter(group));
            } else if (m_xml.isAt(u"group") || m_xml.isAt(u"objectgroup")) {
                addGroup(enter(group));
            } else {
                if (m_xml.isAt(u"imagelayer"))
                    m_xml.leaveOut(Tr::tr("Image layers are left out."));
                m_xml.skipCurrentElement();
            }
        }
    }

    /// Sortie has no groups, so their properties go to the map, under the group's name.
    void addGroup(const Group& group)
    {
        Properties own;
        readContents(group, own);
        for (Property& property : own)
            m_map.properties.push_back(
                {{group.prefix + property.name.bytes}, std::move(property.value)});
    }

    void addTileset()
    {
        readTileset(m_xml, m_load, m_map.sheets);
        if (++m_tilesets > maxTilesets || std::ssize(m_map.sheets) > maxSheets) {
            m_xml.fail(Tr::tr("The map has more than %1 tilesets or %2 pictures.")
                           .arg(maxTilesets)
                           .arg(maxSheets));
        }
    }

    void addLayer(const Group& self)
    {
        if (std::ssize(m_map.layers) >= maxLayers)
            m_xml.fail(Tr::tr("The map has more than %1 tile layers.").arg(maxLayers));
        if (!self.offset.isNull() || m_xml.real("opacity", 1) < 1 || m_xml.has("tintcolor"))
            m_xml.leaveOut(Tr::tr("The opacity, tint and offset of tile layers are left out."));
        TileLayer layer{{self.prefix.chopped(1)}, self.visible};
        while (m_xml.readNextStartElement()) {
            if (m_xml.isAt(u"data"))
                layer.chunks = readLayerData(m_xml, m_map.cells, m_cellsLeft);
            else if (m_xml.isAt(u"properties"))
                readProperties(m_xml, layer.properties);
            else
                m_xml.skipCurrentElement();
        }
        m_map.layers.push_back(std::move(layer));
    }

    void addObject(const Group& group)
    {
        Object object = m_xml.has("template") ? fromTemplate(m_xml.pathOf("template")) : Object{};
        object.id = m_xml.integer("id", 0, 0, std::numeric_limits<int>::max());
        object.line = static_cast<int>(m_xml.lineNumber());
        readObject(m_xml, object);
        object.rect.translate(group.offset);
        // Templates multiply what a small file can ask for.
        m_detailsLeft -= std::ssize(object.points) + std::ssize(object.properties);
        m_map.objects.push_back(std::move(object));
        if (std::ssize(m_map.objects) > maxObjects)
            m_xml.fail(Tr::tr("The map has more than %1 objects.").arg(maxObjects));
        if (m_detailsLeft < 0)
            m_xml.fail(Tr::tr("The map's objects have too many properties and points."));
    }

    const Object& fromTemplate(const QString& path)
    {
        const auto [entry, isNew] = m_templates.try_emplace(path);
        if (!isNew)
            return entry->second;
        if (const auto bytes = m_load(path)) {
            Reader file(*bytes, path, m_map.flaws);
            readTemplate(file, entry->second);
            if (file.hasError())
                m_xml.fail(file.failure().text());
        } else {
            m_xml.addFlaw(bytes.error().text());
        }
        return entry->second;
    }

    /// A template numbers its tile by a list of tilesets of its own.
    void readTemplate(Reader& file, Object& object) const
    {
        Gid shift = 0;
        file.readNextStartElement();
        while (file.readNextStartElement()) {
            if (file.isAt(u"object")) {
                readObject(file, object);
                continue;
            }
            const auto sheet =
                std::ranges::find(m_map.sheets, file.pathOf("source"), &Sheet::tileset);
            if (sheet != m_map.sheets.end())
                shift = sheet->firstGid - sheet->firstId - file.gid("firstgid");
            file.skipCurrentElement();
        }
        if (object.gid != 0)
            object.gid += shift;
    }

    Map m_map;
    Reader m_xml;
    const NeighbourLoader& m_load;
    std::map<QString, Object> m_templates;
    qint64 m_cellsLeft = maxLayerCells;
    qint64 m_detailsLeft = 4'000'000;
    int m_tilesets = 0;
    bool m_isInfinite = false;
};

} // namespace

Result<Map> parseMap(const QByteArray& bytes, const NeighbourLoader& load)
{
    return MapParser(bytes, load).parse();
}

} // namespace sortie::tiled
