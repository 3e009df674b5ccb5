#include "core/games/starcraft/files/terrain_writer.h"

#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/model/tr.h"

namespace sortie {
namespace {

QByteArray bytesOfTiles(const TileGrid& tiles)
{
    QByteArray bytes(qsizetype{2} * tiles.width() * tiles.height(), '\0');
    qsizetype number = 0;
    tiles.rect().forEachCell([&](Cell cell) {
        chk::wordArray.at(number++).write(bytes, chk::numberOfTile(tiles.at(cell)));
    });
    return bytes;
}

TileGrid tilesForEditors(const Scenario& map)
{
    TileGrid tiles = terrain::shownTiles(map);
    for (const auto& [cell, covered] : terrain::coveredTiles(map))
        tiles.set(cell, covered.ground);
    return tiles;
}

QByteArray blankFog(const Scenario& map)
{
    return {qsizetype{map.firstFloor().width} * map.firstFloor().height, '\xFF'};
}

/// Answers whether there was any.
bool writeEditedSections(ChkFile& file, const Scenario& before, const Scenario& map)
{
    bool isAnyEdited = false;
    for (const QByteArray name : terrain::editedSections) {
        const QByteArrayList copies = terrain::copiesOfSection(map, name);
        if (copies == terrain::copiesOfSection(before, name))
            continue;
        isAnyEdited = true;
        file.set(name, !copies.isEmpty()                 ? copies.front()
                       : name == terrain::fogSection     ? blankFog(map)
                       : name == terrain::latticeSection ? terrain::latticeOf(map).bytes()
                                                         : QByteArray());
        for (const QByteArray& later : copies.mid(1))
            file.append({name, later});
    }
    return isAnyEdited;
}

/// Resizing in the editor carries the fog along. An edit of the size alone leaves it useless.
void replaceFogOfOtherSize(ChkFile& file, const Scenario& map, Diagnostics& notes)
{
    const QByteArrayList fog = terrain::copiesOfSection(map, terrain::fogSection);
    if (!fog.isEmpty() && fog.back().size() == blankFog(map).size())
        return;
    file.set(terrain::fogSection, blankFog(map));
    if (!fog.isEmpty())
        notes.push_back(chkFlaw(
            "chk.resized",
            Tr::tr("The map’s fog was made for another size, so it is unexplored throughout.")));
}

} // namespace

void writeTerrainSections(ChkFile& file, const Scenario* before, const Scenario& map,
                          Diagnostics& notes)
{
    const bool areSectionsEdited = before && writeEditedSections(file, *before, map);
    const TileGrid& shown = terrain::shownTiles(map);
    if (before && terrain::shownTiles(*before) == shown
        && terrain::coveredTiles(*before) == terrain::coveredTiles(map))
        return;
    file.set("MTXM", bytesOfTiles(shown));
    if (!before || areSectionsEdited || file.has("TILE"))
        file.set("TILE", bytesOfTiles(tilesForEditors(map)));

    const bool isResized = before && before->firstFloor().rect() != shown.rect();
    const bool isImplied = terrain::copiesOfSection(map, terrain::latticeSection).isEmpty();
    if ((isImplied || isResized) && (!before || file.has(terrain::latticeSection)))
        file.set(terrain::latticeSection, terrain::latticeOf(map).bytes());
    if (isResized)
        replaceFogOfOtherSize(file, map, notes);
}

} // namespace sortie
