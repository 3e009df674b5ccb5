#pragma once

#include "core/games/starcraft/terrain_edit/lattice.h"
#include "core/model/scenario.h"

// Where a scenario holds its terrain. The tiles that the game shows are its one layer. The rest is
// in Scenario::kept as the bytes of its sections, so that what no edit reaches stays as it was.

namespace sortie::terrain {

inline constexpr char latticeSection[] = "ISOM";
inline constexpr char doodadSection[] = "DD2 ";
inline constexpr char spriteSection[] = "THG2";
inline constexpr char fogSection[] = "MASK";

/// The sections that the terrain's edits change.
inline constexpr std::array editedSections{latticeSection, doodadSection, spriteSection,
                                           fogSection};

/// Every copy that the map keeps, in order.
QByteArrayList copiesOfSection(const Scenario& map, QByteArrayView name);

/// Replaces every copy. Without bytes, the section is as in a new map.
void keepSection(Scenario& map, const QByteArray& name, const std::optional<QByteArray>& bytes);

/// The whole records of every copy, and the way back.
QByteArrayList recordsOfSection(const Scenario& map, QByteArrayView name, qsizetype size);
void keepRecords(Scenario& map, const QByteArray& name, const QByteArrayList& records);

const TileGrid& shownTiles(const Scenario& map);
TileGrid& editShownTiles(Scenario& map);

/// What editors know to lie under a tile that the game shows.
struct CoveredTile {
    Tile shown;
    Tile ground;

    bool operator==(const CoveredTile&) const = default;
};

/// The cells where TILE differs from MTXM.
std::map<Cell, CoveredTile> coveredTiles(const Scenario& map);
void keepCoveredTiles(Scenario& map, const std::map<Cell, CoveredTile>& covered);

/// The tiles with the doodads lifted off, wherever the ground under them is known.
TileGrid groundTiles(const Scenario& map);

/// The one that the map keeps, if that has the right size.
std::optional<Lattice> keptLattice(const Scenario& map);

/// That, or else the one that its tiles imply.
Lattice latticeOf(const Scenario& map);

} // namespace sortie::terrain
