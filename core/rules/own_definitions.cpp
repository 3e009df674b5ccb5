#include "core/rules/own_definitions.h"

#include "core/rules/ruleset.h"

#include <algorithm>

namespace sortie {
namespace {

constexpr int greatestOwnFigure = 1'000'000;

TileSet tileSetOfSheet(const TileSheet& sheet, int id)
{
    const QString name = QString::fromUtf8(sheet.name.bytes);
    TileSet set{.id = static_cast<std::uint16_t>(id),
                .key = name,
                .category =
                    sheet.collection.isEmpty() ? name : QString::fromUtf8(sheet.collection.bytes),
                .variants = std::clamp(sheet.count, 1, maxSheetTiles)};
    set.lands.resize(sheet.solid.empty() && sheet.walkable.empty() ? 1 : set.variants);
    for (const auto& [tiles, land] :
         {std::pair(&sheet.solid, Land::Rock), std::pair(&sheet.walkable, Land::Clear)}) {
        for (const int index : *tiles) {
            if (index >= 0 && index < set.variants)
                set.lands[index] = land;
        }
    }
    return set;
}

void armOwnType(Rules& rules, ObjectType& type, const OwnType& own)
{
    if (own.damage == 0) {
        type.primary.reset();
    } else if (own.damage || (own.range && type.primary)) {
        Weapon weapon = rules.weapon(type.primary.value_or(WeaponIndex{}));
        weapon.damage = std::clamp(own.damage.value_or(weapon.damage), 0, greatestOwnFigure);
        if (own.range) // The half reaches a diagonal neighbour.
            weapon.range = std::clamp(*own.range, 1, 64) * cellSpan + cellSpan / 2;
        type.primary = WeaponIndex{static_cast<int>(rules.weapons.size())};
        rules.weapons.push_back(std::move(weapon));
    }
}

void addOwnType(Rules& rules, const OwnType& own)
{
    const ObjectType* base = rules.findType(own.base);
    ObjectType type = base ? *base : *rules.findType({"figure"});
    type.name = own.name;
    type.label = own.name.key;
    type.code = static_cast<int>(rules.types.size());
    type.strength = std::clamp(own.strength.value_or(type.strength), 1, greatestOwnFigure);
    type.speed = std::clamp(own.speed.value_or(type.speed), 0, cellSpan - 1);
    type.sight = std::clamp(own.sight.value_or(type.sight), 0, 64);
    armOwnType(rules, type, own);
    addType(rules, std::move(type));
}

} // namespace

Tile stockTile(const Rules& rules, QStringView key)
{
    const TileSet* set = rules.findTileSet(key);
    return set && set->id < firstSheetSet ? Tile{set->id} : Tile{};
}

Tile spriteOf(const Rules& rules, const ObjectType& type, const Definitions& setup)
{
    const auto own = std::ranges::find(setup.types, type.name, &OwnType::name);
    return own != setup.types.end() && !own->sprite.isEmpty() ? own->sprite
                                                              : stockTile(rules, type.image);
}

Pixels drawnSizeOf(const TileSheet& sheet, const Definitions& setup)
{
    const Pixels size{double(sheet.tileWidth), double(sheet.tileHeight)};
    const double cells = std::max(size.x / setup.cellWidth, size.y / setup.cellHeight);
    return cells < 1 && sheet.externalId == ExternalId() ? Pixels{size.x / cells, size.y / cells}
                                                         : size;
}

ObjectPicture usualPictureOf(const ObjectType& type, Tile sprite, const Definitions& setup)
{
    const TileSheet* sheet = setup.sheetOf(sprite);
    const Pixels box = Pixels{double(type.width), double(type.height)} * setup.cellSize();
    const Pixels size = sheet ? drawnSizeOf(*sheet, setup) : box;
    return {sprite,
            size,
            {(box.x - setup.cellWidth - size.x) / 2, box.y - setup.cellHeight / 2.0},
            {0, -size.y}};
}

bool looksWest(const ObjectType& type, Facing facing)
{
    constexpr int south = 128;
    return type.isMobile() && facing.value > south;
}

void cutSheet(TileSheet& sheet, int width, int height)
{
    const auto fitting = [&](int pixels, int tile) {
        return std::clamp((pixels - sheet.margin + sheet.spacing) / (tile + sheet.spacing), 1,
                          maxSheetTiles);
    };
    sheet.columns = fitting(width, sheet.tileWidth);
    sheet.count = static_cast<int>(std::min<std::int64_t>(
        std::int64_t{sheet.columns} * fitting(height, sheet.tileHeight), maxSheetTiles - 1));
}

void addOwnDefinitions(Rules& rules, const Definitions& setup)
{
    for (int position = 0; position < std::ssize(setup.sheets) && position < maxSheets; ++position)
        rules.tileSets.push_back(tileSetOfSheet(setup.sheets[position], firstSheetSet + position));
    for (const OwnType& own : setup.types) {
        if (!rules.findType(own.name))
            addOwnType(rules, own);
    }
}

Land layeredLandAt(const Rules& rules, const Floor& floor, Cell cell)
{
    const int above = floor.firstAbove();
    for (int position = floor.layers.size() - 1; position >= 0; --position) {
        const Tile tile = floor.layers.atPosition(position).tiles.at(cell);
        const TileSet* set = tile.isEmpty() ? nullptr : rules.findTileSet(tile.set);
        if (!set || tile.index >= set->lands.size() || !set->lands[tile.index])
            continue;
        if (position < above
            || (tile.set >= firstSheetSet && set->lands[tile.index] == Land::Clear))
            return *set->lands[tile.index];
    }
    return Land::Clear;
}

void putUnderAbove(Floor& floor, Layer layer)
{
    const LayerId id = layer.id;
    const int position = floor.firstAbove();
    floor.layers.put(std::move(layer));
    floor.layers.move(id, position);
}

Floor blankOwnFloor(const Rules& rules, int width, int height, int theater)
{
    const auto& theaters = rules.theaters;
    const bool indoors =
        theater >= 0 && theater < std::ssize(theaters) && theaters[theater].key == "dungeon";
    Floor floor{.width = width, .height = height, .bounds = {0, 0, width, height}};
    floor.layers.add(
        {.name = {"terrain"},
         .tiles = TileGrid(width, height, stockTile(rules, indoors ? u"flagstones" : u"grass"))});
    floor.layers.add({.name = {"details"}, .tiles = TileGrid(width, height)});
    floor.eventLayer = floor.layers.add({.name = {"events"}, .tiles = TileGrid(width, height)});
    return floor;
}

} // namespace sortie
