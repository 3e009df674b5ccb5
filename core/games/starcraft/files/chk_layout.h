#pragma once

#include "core/games/starcraft/files/chk_file.h"
#include "core/model/scenario.h"

/// Where things stand in the sections of a scenario.
namespace sortie::chk {

inline constexpr ChkField byteArray{0, 1};
inline constexpr ChkField wordArray{0, 2};
inline constexpr ChkField longArray{0, 4};

inline constexpr ChkField forceNames{8, 2};
inline constexpr ChkField forceFlags{16, 1};

/// From the lowest bit of forceFlags up.
inline constexpr std::array<bool Force::*, 4> forceFlagBits{
    &Force::randomStart, &Force::allied, &Force::alliedVictory, &Force::sharedVision};

inline constexpr qsizetype locationSize = 20;
inline constexpr ChkField locationName{16, 2};
inline constexpr ChkField locationHeights{18, 2};

/// The left, top, right or bottom of a location's record, as far out as the model holds it.
int locationEdge(QByteArrayView record, int position);

inline constexpr qsizetype unitSize = 36;
inline constexpr qsizetype propertySlotSize = 20;
inline constexpr qsizetype triggerSize = 2400;
inline constexpr qsizetype switchNamesSize = 1024;
inline constexpr int soundCount = 512;

inline constexpr qsizetype oldUnitSettingsSize = 4048;
inline constexpr qsizetype unitSettingsSize = 4168;
inline constexpr ChkField unitNames{3192, 2};

/// A tile as MTXM and TILE hold it.
Tile tileOfNumber(std::uint32_t number);
std::uint32_t numberOfTile(Tile tile);

inline constexpr int broodWarVersion = 205;
inline constexpr int largestMap = 256;

/// In Scenario::kept: the cells where TILE differs from MTXM, each as its number, its tile in MTXM
/// and its tile in TILE. So an edit to the terrain reaches both sections.
inline constexpr char groundUnderDoodads[] = "ground under doodads";

/// In Scenario::kept, this and a path name another file of the archive.
inline constexpr char memberPrefix[] = "file:";

/// The table that every map must hold for the game to accept it.
QByteArray verificationTable();

/// The sections that the game needs and the model does not hold, as a new map of that version and
/// size has them.
std::vector<ChkSection> defaultSections(int version, int cells);

/// Warns of sections whose absence or size makes the game refuse the map.
void checkSections(const ChkFile& file, int version, Diagnostics& flaws);

} // namespace sortie::chk
