#include "core/games/starcraft/terrain_edit/map_parts.h"

#include "core/games/starcraft/files/chk_layout.h"

namespace sortie::terrain {
namespace {

constexpr qsizetype coveredRecordSize = 8;
constexpr ChkField coveredCell{0, 4};
constexpr ChkField coveredShown{4, 2};
constexpr ChkField coveredGround{6, 2};

/// Calls `visit(Cell, CoveredTile)` for the records whose tile is still shown.
template <class Visit>
void forEachCoveredTile(const Scenario& map, Visit visit)
{
    const TileGrid& shown = shownTiles(map);
    const QByteArray bytes = copiesOfSection(map, chk::groundUnderDoodads).value(0);
    for (qsizetype at = 0; at + coveredRecordSize <= bytes.size(); at += coveredRecordSize) {
        const QByteArrayView record = QByteArrayView(bytes).sliced(at);
        const int number = coveredCell.readInt(record);
        const Cell cell{number % shown.width(), number / shown.width()};
        if (const Tile tile = chk::tileOfNumber(coveredShown.read(record)); tile == shown.at(cell))
            visit(cell, CoveredTile{tile, chk::tileOfNumber(coveredGround.read(record))});
    }
}

} // namespace

QByteArrayList copiesOfSection(const Scenario& map, QByteArrayView name)
{
    QByteArrayList copies;
    for (const Section& section : map.kept) {
        if (section.name == name)
            copies.append(section.bytes);
    }
    return copies;
}

void keepSection(Scenario& map, const QByteArray& name, const std::optional<QByteArray>& bytes)
{
    if (copiesOfSection(map, name) == (bytes ? QByteArrayList{*bytes} : QByteArrayList()))
        return;
    const auto isNamed = [&](const Section& section) { return section.name == name; };
    const auto isMember = [](const Section& section) {
        return section.name.startsWith(chk::memberPrefix);
    };
    // Where reading the file back would put it.
    const Sections& all = map.kept;
    const qsizetype position =
        name == chk::groundUnderDoodads
            ? 0
            : std::min(std::ranges::find_if(all, isNamed), std::ranges::find_if(all, isMember))
                  - all.begin();
    map.kept.removeIf(isNamed);
    if (bytes)
        map.kept.insert(position, {.name = name, .bytes = *bytes});
}

QByteArrayList recordsOfSection(const Scenario& map, QByteArrayView name, qsizetype size)
{
    QByteArrayList records;
    for (const QByteArray& copy : copiesOfSection(map, name)) {
        for (qsizetype at = 0; at + size <= copy.size(); at += size)
            records.append(copy.mid(at, size));
    }
    return records;
}

void keepRecords(Scenario& map, const QByteArray& name, const QByteArrayList& records)
{
    keepSection(map, name, records.isEmpty() ? std::nullopt : std::optional(records.join()));
}

const TileGrid& shownTiles(const Scenario& map)
{
    return map.firstFloor().layers[terrainLayer].tiles;
}

TileGrid& editShownTiles(Scenario& map)
{
    return map.floors.edit(map.firstFloor().id).layers.edit(terrainLayer).tiles;
}

std::map<Cell, CoveredTile> coveredTiles(const Scenario& map)
{
    std::map<Cell, CoveredTile> covered;
    forEachCoveredTile(map, [&](Cell cell, CoveredTile tile) {
        covered.insert_or_assign(covered.end(), cell, tile);
    });
    return covered;
}

void keepCoveredTiles(Scenario& map, const std::map<Cell, CoveredTile>& covered)
{
    QByteArray bytes;
    for (const auto& [cell, tile] : covered) {
        QByteArray record;
        coveredCell.write(record, cell.y * shownTiles(map).width() + cell.x);
        coveredShown.write(record, chk::numberOfTile(tile.shown));
        coveredGround.write(record, chk::numberOfTile(tile.ground));
        bytes += record;
    }
    keepSection(map, chk::groundUnderDoodads,
                bytes.isEmpty() ? std::nullopt : std::optional(bytes));
}

TileGrid groundTiles(const Scenario& map)
{
    const Tileset& tileset = Tileset::of(map.theater);
    TileGrid ground = shownTiles(map);
    // Some editors lay plain tiles into MTXM alone. Those are the ground, whatever TILE says.
    forEachCoveredTile(map, [&](Cell cell, CoveredTile tile) {
        if (tileset.group(tile.shown).kind == Group::Kind::Doodad)
            ground.set(cell, tile.ground);
    });
    return ground;
}

std::optional<Lattice> keptLattice(const Scenario& map)
{
    const CellRect rect = shownTiles(map).rect();
    const QByteArrayList copies = copiesOfSection(map, latticeSection);
    if (copies.isEmpty() || copies.back().size() != Lattice::sizeFor(rect))
        return std::nullopt;
    return Lattice(rect, copies.back());
}

Lattice latticeOf(const Scenario& map)
{
    const std::optional<Lattice> kept = keptLattice(map);
    return kept ? *kept : Lattice::impliedBy(Tileset::of(map.theater), groundTiles(map));
}

} // namespace sortie::terrain
