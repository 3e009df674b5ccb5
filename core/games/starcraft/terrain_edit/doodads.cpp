#include "core/games/starcraft/terrain_edit/doodads.h"

#include "core/games/starcraft/files/chk_file.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/terrain_edit/sprites.h"
#include "core/games/starcraft/terrain_edit/tiling.h"
#include "core/rules/vocabulary/scan_words.h"

namespace sortie::terrain {
namespace {

constexpr qsizetype doodadRecordSize = 8;
constexpr ChkField doodadNumber{0, 2};
constexpr ChkField doodadX{2, 2};
constexpr ChkField doodadY{4, 2};
constexpr ChkField doodadOwner{6, 1};

Point pointOfDoodadRecord(QByteArrayView record)
{
    return {doodadX.readInt(record) * pixelSpan, doodadY.readInt(record) * pixelSpan};
}

/// Editors round the centre of an odd size differently, but all to the same tile.
bool isCentreOf(Point point, const PlacedDoodad& placed)
{
    return cellOf(point) == cellOf(placed.centre());
}

bool isRecordOf(QByteArrayView record, const PlacedDoodad& placed)
{
    return doodadNumber.readInt(record) == placed.doodad->number
           && isCentreOf(pointOfDoodadRecord(record), placed);
}

bool isSpriteOf(const MapSprite& sprite, const PlacedDoodad& placed)
{
    return sprite.number == placed.doodad->sprite && isCentreOf(sprite.position, placed)
           && sprite.isPicture() == placed.doodad->hasPicture();
}

/// The records and sprites of a map's doodads, for a run of changes.
class DoodadRecords {
public:
    explicit DoodadRecords(const Scenario& map)
        : m_before(recordsOfSection(map, doodadSection, doodadRecordSize)), m_records(m_before),
          m_sprites(spritesOf(map))
    {
    }

    void add(const PlacedDoodad& placed, HouseId owner)
    {
        if (std::ranges::any_of(m_records, [&](auto& each) { return isRecordOf(each, placed); }))
            return;
        QByteArray& record = m_records.emplace_back(doodadRecordSize, '\0');
        doodadNumber.write(record, placed.doodad->number);
        doodadX.write(record, placed.centre().x / pixelSpan);
        doodadY.write(record, placed.centre().y / pixelSpan);
        doodadOwner.write(record, owner.value);
        if (placed.doodad->sprite && std::ranges::none_of(m_sprites, [&](auto& each) {
                return isSpriteOf(each, placed);
            }))
            m_sprites.push_back(
                {*placed.doodad->sprite, placed.centre(), owner, placed.doodad->flags});
    }

    void remove(const PlacedDoodad& placed)
    {
        m_records.removeIf([&](const QByteArray& record) { return isRecordOf(record, placed); });
        std::erase_if(m_sprites, [&](const MapSprite& each) { return isSpriteOf(each, placed); });
    }

    void storeIn(Scenario& map) const
    {
        if (m_records != m_before)
            keepRecords(map, doodadSection, m_records);
        setSprites(map, m_sprites);
    }

private:
    QByteArrayList m_before;
    QByteArrayList m_records;
    std::vector<MapSprite> m_sprites;
};

void liftDoodads(Scenario& map, const std::set<PlacedDoodad>& doodads)
{
    if (doodads.empty())
        return;
    const Tileset& tileset = Tileset::of(map.theater);
    const TileGrid ground = groundTiles(map);
    DoodadRecords records(map);
    TileGrid& shown = editShownTiles(map);
    for (const PlacedDoodad& placed : doodads) {
        for (const Cell cell : placed.cellsLeft(tileset, shown)) {
            const Tile under = ground.at(cell);
            const bool isKnown = tileset.has(under) && under != shown.at(cell);
            const TypeId likely = tileset.blendAt(shown.at(cell), centreOf(Cell{})).main();
            shown.set(cell, isKnown ? under : plainTile(tileset, likely, cell));
        }
        records.remove(placed);
    }
    records.storeIn(map);
    keepCoveredTiles(map, coveredTiles(map));
}

} // namespace

void placeDoodad(Scenario& map, const PlacedDoodad& placed, HouseId owner)
{
    const Tileset& tileset = Tileset::of(map.theater);
    if (placed.rect().intersected(shownTiles(map).rect()) != placed.rect()
        || placed.isWhole(tileset, shownTiles(map)))
        return;
    std::set<PlacedDoodad> overlapped;
    for (const Cell cell : placed.cells(tileset))
        overlapped.merge(doodadsIn(tileset, shownTiles(map), rectOf(cell)));
    liftDoodads(map, overlapped);

    std::map<Cell, CoveredTile> covered = coveredTiles(map);
    TileGrid& shown = editShownTiles(map);
    for (const Cell cell : placed.cells(tileset)) {
        covered[cell] = {placed.tileAt(cell), shown.at(cell)};
        shown.set(cell, placed.tileAt(cell));
    }
    keepCoveredTiles(map, covered);
    DoodadRecords records(map);
    records.add(placed, owner);
    records.storeIn(map);
}

void removeDoodads(Scenario& map, CellRect cells)
{
    liftDoodads(map, doodadsIn(Tileset::of(map.theater), shownTiles(map), cells));
}

void replaceGround(Scenario& map, const TileGrid& old, const TileGrid& now)
{
    Cells changed = cellsIn(now.changedSince(old));
    std::erase_if(changed, [&](Cell cell) { return now.at(cell) == old.at(cell); });
    std::set<PlacedDoodad> undermined;
    for (const Cell cell : changed)
        undermined.merge(doodadsIn(Tileset::of(map.theater), shownTiles(map), rectOf(cell)));
    // Where the ground under one is not known, its other tiles are the only ground that there is.
    std::erase_if(undermined, [&](const PlacedDoodad& placed) {
        return std::ranges::any_of(placed.cellsLeft(Tileset::of(map.theater), old),
                                   [&](Cell cell) { return now.at(cell) == old.at(cell); });
    });
    liftDoodads(map, undermined);
    for (const Cell cell : changed)
        editShownTiles(map).set(cell, now.at(cell));
}

void followDoodads(Scenario& edited, const Scenario& before)
{
    const Tileset& tileset = Tileset::of(edited.theater);
    const TileGrid now = shownTiles(edited);
    const TileGrid& old = shownTiles(before);
    const CellRect changed = now.changedSince(old);
    std::set<PlacedDoodad> gone = doodadsIn(tileset, old, changed);
    std::erase_if(gone, [&](auto& placed) { return !placed.cellsLeft(tileset, now).empty(); });
    std::set<PlacedDoodad> come = doodadsIn(tileset, now, changed);
    std::erase_if(come, [&](const PlacedDoodad& placed) {
        return !placed.isWhole(tileset, now) || placed.isWhole(tileset, old);
    });
    if (gone.empty() && come.empty())
        return;

    DoodadRecords records(edited);
    for (const PlacedDoodad& placed : gone)
        records.remove(placed);
    const TileGrid oldGround = groundTiles(before);
    std::map<Cell, CoveredTile> covered = coveredTiles(edited);
    for (const PlacedDoodad& placed : come) {
        records.add(placed, neutralPlayer);
        // A paste brings the ground round a doodad, and none under it.
        const Type& wanted = tileset.type(terrainUnder(tileset, *placed.doodad));
        const bool suits = suitsGround(tileset, oldGround, placed);
        for (const Cell cell : suits || wanted.isGround() ? placed.cells(tileset) : Cells()) {
            const Tile under = suits ? oldGround.at(cell) : plainTile(tileset, wanted.id, cell);
            if (under != now.at(cell))
                covered.try_emplace(cell, CoveredTile{now.at(cell), under});
        }
    }
    records.storeIn(edited);
    keepCoveredTiles(edited, covered);
}

void shiftDoodadRecords(Scenario& map, Cell shift)
{
    const auto shifted = [&](Point point) {
        return point.moved(shift.x * cellSpan, shift.y * cellSpan);
    };
    const auto isOnMap = [&](Point point) {
        return map.firstFloor().rect().contains(cellOf(point));
    };
    QByteArrayList records;
    for (QByteArray record : recordsOfSection(map, doodadSection, doodadRecordSize)) {
        const Point point = shifted(pointOfDoodadRecord(record));
        doodadX.write(record, point.x / pixelSpan);
        doodadY.write(record, point.y / pixelSpan);
        if (isOnMap(point))
            records.append(record);
    }
    keepRecords(map, doodadSection, records);

    std::vector<MapSprite> sprites;
    for (MapSprite sprite : spritesOf(map)) {
        sprite.position = shifted(sprite.position);
        if (isOnMap(sprite.position))
            sprites.push_back(sprite);
    }
    setSprites(map, sprites);
}

} // namespace sortie::terrain
