#include "core/games/starcraft/settings/setting_sections.h"

#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/unit_numbers.h"

#include <algorithm>

namespace sortie::starcraft {
namespace {

constexpr int firstHybridVersion = 63;

/// Of several copies, the game keeps the last. -1 for none.
qsizetype lastCopyIn(const Sections& kept, const QByteArray& name)
{
    qsizetype position = kept.size() - 1;
    while (position >= 0 && kept[position].name != name)
        --position;
    return position;
}

QByteArray stockBytesOf(const QByteArray& name)
{
    for (const int version : {chk::broodWarVersion, firstHybridVersion}) {
        for (const ChkSection& section : chk::defaultSections(version, 0)) {
            if (section.name == name)
                return section.data;
        }
    }
    return {};
}

bool holdsSettings(const QByteArray& name)
{
    return std::ranges::any_of(
        std::array{unitSettings, upgradeSettings, techSettings, unitAllowances, upgradeAllowances,
                   techAllowances},
        [&](const SettingKind& kind) { return name == kind.original || name == kind.broodWar; });
}

} // namespace

std::vector<SettingSection> sectionsOf(const Scenario& map, const SettingKind& kind)
{
    std::vector<SettingSection> sections;
    const auto add = [&](const QByteArray& name, int count) {
        const qsizetype last = lastCopyIn(map.kept, name);
        const QByteArray stock = stockBytesOf(name);
        sections.push_back(
            {name, count,
             last < 0 ? stock : map.kept[last].bytes.leftJustified(stock.size(), '\0')});
    };
    const bool isBroodWar = map.scan.version >= chk::broodWarVersion;
    if (!isBroodWar)
        add(kind.original, kind.originalCount);
    if (isBroodWar
        || (map.scan.version >= firstHybridVersion && lastCopyIn(map.kept, kind.broodWar) >= 0))
        add(kind.broodWar, kind.broodWarCount);
    return sections;
}

SettingSection stockSectionOf(const Scenario& map, const SettingKind& kind)
{
    SettingSection section = sectionsOf(map, kind).back();
    section.bytes = stockBytesOf(section.name);
    return section;
}

void storeSection(Scenario& map, const SettingSection& section)
{
    if (const qsizetype last = lastCopyIn(map.kept, section.name); last >= 0)
        map.kept[last].bytes = section.bytes;
    else if (section.bytes != stockBytesOf(section.name))
        map.kept.append({.name = section.name, .bytes = section.bytes});
}

Scenario patchSettings(ChkFile& file, Scenario before, const Scenario& map)
{
    for (qsizetype position = 0; position < map.kept.size(); ++position) {
        const Section& section = map.kept[position];
        if (!holdsSettings(section.name) || lastCopyIn(map.kept, section.name) != position)
            continue;
        const qsizetype last = lastCopyIn(before.kept, section.name);
        if (last >= 0 && before.kept[last] == section)
            continue;
        QByteArray data = section.bytes;
        // The model has the names, and the kept bytes lack their numbers.
        const std::vector<QByteArray> copies = file.copies(section.name);
        if (section.name.startsWith("UNI") && !copies.empty()) {
            for (int unit = 0; unit < unitTypeCount; ++unit)
                chk::unitNames.at(unit).write(data, chk::unitNames.at(unit).read(copies.back()));
        }
        file.replaceLast(section.name, data);
        if (last >= 0)
            before.kept[last] = section;
        else
            before.kept.append(section);
    }
    return before;
}

} // namespace sortie::starcraft
