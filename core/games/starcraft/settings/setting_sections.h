#pragma once

#include "core/games/starcraft/files/chk_file.h"
#include "core/model/scenario.h"

// The sections that hold a map's settings. They stay as bytes in Scenario::kept.
namespace sortie::starcraft {

/// One kind of settings. Brood War's section has more of each thing than the original game's.
struct SettingKind {
    const char* original;
    const char* broodWar;
    int originalCount;
    int broodWarCount;
};

inline constexpr SettingKind unitSettings{"UNIS", "UNIx", 100, 130}; ///< It counts the weapons.
inline constexpr SettingKind upgradeSettings{"UPGS", "UPGx", 46, 61};
inline constexpr SettingKind techSettings{"TECS", "TECx", 24, 44};
inline constexpr SettingKind unitAllowances{"PUNI", "PUNI", 228, 228};
inline constexpr SettingKind upgradeAllowances{"UPGR", "PUPx", 46, 61};
inline constexpr SettingKind techAllowances{"PTEC", "PTEx", 24, 44};

struct SettingSection {
    QByteArray name;
    int count = 0;
    QByteArray bytes;
};

/// Those that a game reads of this map, the one that Brood War goes by last. A hybrid map has two.
std::vector<SettingSection> sectionsOf(const Scenario& map, const SettingKind& kind);
/// The last of those, as a new map has it.
SettingSection stockSectionOf(const Scenario& map, const SettingKind& kind);
void storeSection(Scenario& map, const SettingSection& section);

/// Brings the settings of `file`, which was read as `before`, up to date in place. Answers `before`
/// with the settings that it took over.
Scenario patchSettings(ChkFile& file, Scenario before, const Scenario& map);

} // namespace sortie::starcraft
