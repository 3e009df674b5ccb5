#include "core/games/own_game/tmx/tiled_xml.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <QFileInfo>
#include <QSize>

#include <algorithm>

namespace sortie::tiled {
namespace {

/// What a `tile` element says.
struct TileNotes {
    int id = 0;
    QString type;
    Properties properties{};
    bool solid = false;
    std::optional<TileSheet> picture{};
};

QSize readImage(Reader& xml, TileSheet& sheet)
{
    if (xml.has("source"))
        sheet.file = xml.pathOf("source");
    else
        xml.leaveOut(Tr::tr("Pictures that are embedded in a tileset are left out."));
    if (xml.has("trans"))
        sheet.transparent = Colour{xml.attribute("trans").right(6).toUInt(nullptr, 16)};
    const QSize size{xml.integer("width", 0, 0, maxSheetPixels),
                     xml.integer("height", 0, 0, maxSheetPixels)};
    xml.skipCurrentElement();
    return size;
}

bool saysSolid(const Property& property)
{
    const QByteArray name = property.name.bytes.toLower();
    return (name == "solid" || name == "collides" || name == "collision")
           && property.value == PropertyValue(true);
}

TileNotes readTile(Reader& xml)
{
    TileNotes tile{xml.integer("id", 0, 0, maxSheetTiles - 1),
                   xml.attribute(xml.has("class") ? "class" : "type")};
    while (xml.readNextStartElement()) {
        if (xml.isAt(u"properties")) {
            readProperties(xml, tile.properties);
        } else if (xml.isAt(u"image")) {
            TileSheet& sheet = tile.picture.emplace();
            const QSize size = readImage(xml, sheet).expandedTo({1, 1});
            sheet.tileWidth = size.width();
            sheet.tileHeight = size.height();
            sheet.name = {QFileInfo(sheet.file).completeBaseName().toUtf8()};
        } else {
            tile.solid = tile.solid || xml.isAt(u"objectgroup");
            xml.leaveOut(xml.isAt(u"objectgroup")
                             ? Tr::tr("A tile with collision shapes is solid as a whole.")
                             : Tr::tr("Tile animations are left out."));
            xml.skipCurrentElement();
        }
    }
    const bool marked = takeAs<bool>(tile.properties, key::solid).value_or(false);
    tile.solid = tile.solid || marked || std::ranges::any_of(tile.properties, saysSolid);
    return tile;
}

void noteTile(Sheet& sheet, int index, TileNotes& tile)
{
    if (tile.solid)
        sheet.sheet.solid.push_back(index);
    if (!tile.properties.empty())
        sheet.sheet.tileProperties[index] = std::move(tile.properties);
    if (!tile.type.isEmpty())
        sheet.classes[index] = tile.type;
}

/// Older files leave the counts to the size of the picture, or say nothing of either.
void countTiles(TileSheet& sheet, QSize picture)
{
    const auto fitting = [&](int pixels, int tile) {
        return std::max(1, (pixels - sheet.margin + sheet.spacing) / (tile + sheet.spacing));
    };
    if (sheet.columns == 0)
        sheet.columns = fitting(picture.width(), sheet.tileWidth);
    if (sheet.count == 0) {
        const qint64 count = qint64{sheet.columns} * fitting(picture.height(), sheet.tileHeight);
        sheet.count = picture.isEmpty() ? maxSheetTiles
                                        : static_cast<int>(std::min<qint64>(count, maxSheetTiles));
    }
}

void readTilesetBody(Reader& xml, Sheet whole, std::vector<Sheet>& sheets)
{
    TileSheet& sheet = whole.sheet;
    sheet.name = {xml.attribute("name").toUtf8()};
    sheet.tileWidth = std::max(1, xml.integer("tilewidth", 1, 0, maxSheetPixels));
    sheet.tileHeight = std::max(1, xml.integer("tileheight", 1, 0, maxSheetPixels));
    sheet.margin = xml.integer("margin", 0, 0, maxSheetPixels);
    sheet.spacing = xml.integer("spacing", 0, 0, maxSheetPixels);
    sheet.columns = xml.integer("columns", 0, 0, maxSheetTiles);
    sheet.count = xml.integer("tilecount", 0, 0, maxSheetTiles);

    std::optional<QSize> picture;
    std::map<int, TileNotes> tiles;
    while (xml.readNextStartElement()) {
        if (xml.isAt(u"image")) {
            picture = readImage(xml, sheet);
        } else if (xml.isAt(u"properties")) {
            readProperties(xml, sheet.properties);
        } else if (xml.isAt(u"tile")) {
            TileNotes tile = readTile(xml);
            const int id = tile.id;
            tiles.insert_or_assign(id, std::move(tile));
        } else {
            xml.leaveOut(Tr::tr("A tileset's “%1” is left out.").arg(xml.name()));
            xml.skipCurrentElement();
        }
    }

    for (auto& [id, tile] : tiles) {
        if (picture) {
            noteTile(whole, id, tile);
        } else if (tile.picture) {
            sheets.push_back({whole.firstGid + id, whole.tileset, id, *tile.picture});
            noteTile(sheets.back(), 0, tile);
        }
    }
    if (picture) {
        countTiles(sheet, *picture);
        sheets.push_back(std::move(whole));
    }
}

} // namespace

void readTileset(Reader& xml, const NeighbourLoader& load, std::vector<Sheet>& sheets)
{
    Sheet sheet{std::max<Gid>(1, xml.gid("firstgid") & numberBits)};
    if (!xml.has("source"))
        return readTilesetBody(xml, std::move(sheet), sheets);

    sheet.tileset = xml.pathOf("source");
    if (const auto bytes = load(sheet.tileset)) {
        Reader file(*bytes, sheet.tileset, xml.flaws());
        if (file.readNextStartElement() && file.isAt(u"tileset"))
            readTilesetBody(file, std::move(sheet), sheets);
        else
            file.fail(Tr::tr("This is not a tileset in Tiled's XML format."));
        if (file.hasError())
            xml.fail(file.failure().text());
    } else {
        // The tiles keep their numbers, so that the designer can supply the picture later.
        xml.addFlaw(bytes.error().text());
        sheet.sheet.name = {QFileInfo(sheet.tileset).completeBaseName().toUtf8()};
        sheet.sheet.count = maxSheetTiles;
        sheets.push_back(std::move(sheet));
    }
    xml.skipCurrentElement();
}

} // namespace sortie::tiled
