#include "core/games/starcraft/files/chk_layout.h"

#include "core/games/starcraft/unit_numbers.h"
#include "core/model/tr.h"
#include "core/rules/scan/numbers.h"

namespace sortie::chk {
namespace {

/// Runs of equal bytes, each a count and a value.
QByteArray byteRuns(std::initializer_list<std::pair<int, char>> runs)
{
    QByteArray bytes;
    for (const auto& [count, value] : runs)
        bytes.append(count, value);
    return bytes;
}

/// Settings in which each of `count` items uses the game's own figures.
QByteArray stockSettings(int count, qsizetype size)
{
    return QByteArray(count, 1).leftJustified(size, '\0');
}

/// Limits by player and for all, for `count` items. Every player takes those for all.
QByteArray stockLimits(int count, const QByteArray& most, const QByteArray& atStart)
{
    return QByteArray(2 * playerSlotCount * count, 0) + most.left(count)
           + atStart.leftJustified(count, '\0', true) + QByteArray(playerSlotCount * count, 1);
}

struct SectionShape {
    const char* name;
    qsizetype size;       ///< 0 is any.
    bool repeats = false; ///< It holds any number of records of that size.
    bool needed = true;
};

} // namespace

int locationEdge(QByteArrayView record, int position)
{
    constexpr int farthest = 1 << 24;
    return std::clamp(longArray.at(position).readInt(record), -farthest, farthest) * pixelSpan;
}

Tile tileOfNumber(std::uint32_t number)
{
    return {static_cast<std::uint16_t>(number >> 4), static_cast<std::uint16_t>(number & 15)};
}

std::uint32_t numberOfTile(Tile tile)
{
    return tile.isEmpty() ? 0 : tile.set << 4 | (tile.index & 15);
}

QByteArray verificationTable()
{
    return QByteArray::fromHex(
        "3419ca7799dc68710a60bfc3a7e775a71f297da6d7b03abbcc3124ed174c130b6520a2b791bd186b"
        "8dc35ddde27ad537f65964d4639a120f435c2e46e374f82a086a370637f6d63b0e94631645675cec"
        "d77bf7b71afcd49e73fa3f8c2ec0e10fd174090795e364d77516687499a74fdad520181fe7e6a0be"
        "a6b6e31fca0cef7031d51a314db82435e3f8c77de11a58def4052743baacdb07dc69be0aa88fec49"
        "d758163fe5dbc18a41cfc0059dca1c72a2b15fa5c423709b8404e114807b90dafadb6906a3f30f40"
        "bef3ced4e3c9cbd75a400134f26814f8388ec51afed63d4b530505fa3410458edd9169feafe0eef0"
        "f3487edd9faddc75627aace5311b626720cd364de0982174fb0979713667cd7f775fd63ca2a2a6c6"
        "1ae3ce6a4ecda96c86ba9d3bb5f476fdf844f0bc2ee96e2923252f6b08ab27447a12cc99eddcf275"
        "c53c387ef71c1bc5d12d946506c948ddbe322dacb5c93281664ad834353f15dfb2eeebb604f64d96"
        "3542949c628ad36152a87b6fdc61fcf46c142dfe99eaa40ae8d9fe13d04844598066f3e334d98d19"
        "16d763fe30187e3a9b8d0fb112f0f58c0a7858db3e63b88c3aaaf38e378a1a2e5c31f9efe36de37e"
        "9bbd3e13c644c0b9bc3ada90a4adb074f857278947e63f37e442795adf438deeb40a49e83cc3881a"
        "88016b768ac3fda3167a4e56a77fcbba025e1cecb0b9c9761e82b1393ec957c51924384c5d2f54b8"
        "6f5d578e30a10a526d18715e1306c3591fdc3e62dcdab5eb1b9195f9a791d5da3353ce6bf5007001"
        "7fd8eee8c00af1ce63ebb6d378efcca5aa5dbca496abf2d261ffea9aa86aeda2bd3eed6139c18292"
        "163623b1b0a024e5059ba7aa0d129b33839220da25b0ecfc24d03823fc95f2748073e51997507d44"
        "459344dba2ad1d694414eee72c7f87ff389e32f14dbc29da422726fec1d22ba9f6427a0ecbe87cd1"
        "0f5bec5669b76131b46df9254034796dfa53a70bfaa482cec34549610d452c8f284960f7f37dc91e"
        "0fd089c12652f8d34d8f3514ba9d5f0b07a94a00f722262f3e67fb1fa19c11c6694f5d6658341590"
        "6ce55446af5f63d68a0c95dfbd0de4afbf40404ca3f6517129ed26f8852822d5bfbecffa28c57f51"
        "b8066307ecbd8f29fa557e711a403266e8d4de9dd45efc937a3dd53bcd752e800a4f74871bcc8fea"
        "9aa9db7c1653e5efab78c16ea472895a982c7050fba1df1f6bb7d94407808256fdbfc0830e49d05b"
        "1e686a0e9ac20b2f8e43a0e1990cf6b2e07a1c5e2cc8a0453c0be988acb996c674ae832abb13fa65"
        "eb4f1fa6b08a8ae181e9b8b9d555154e45f2ad9b3ec2357e5f922e72b65b68236ec6450ee93b87d4"
        "f441c0e3a80544bee40f8a131ac437f45a4055ef9d791d4b4a793a9c768537cc823d0fb660a6937e"
        "bd5cc2c472c77f904d1b96101305686835c07bff4685432a01040506020105020003070705040603");
}

std::vector<ChkSection> defaultSections(int version, int cells)
{
    const QByteArray levels = byteRuns(
        {{16, 3}, {2, 1}, {1, 0}, {26, 1}, {2, 0}, {1, 1}, {1, 0}, {1, 1}, {1, 0}, {4, 1}, {6, 0}});
    const QByteArray allowed(44, 1);
    QByteArray researched(44, 0);
    for (const int innate : {4, 6, 12, 14, 18, 23, 28, 29, 33, 34})
        researched[innate] = 1;

    std::vector<ChkSection> sections{
        {"TYPE", version >= broodWarVersion ? "RAWB" : "RAWS"},
        {"VCOD", verificationTable()},
        {"THG2", {}},
        {"MASK", QByteArray(cells, '\xFF')},
        {"PUNI", QByteArray(5700, 1)},
    };
    if (version >= broodWarVersion) {
        sections.insert(sections.end(), {{"PUPx", stockLimits(61, levels, {})},
                                         {"PTEx", stockLimits(44, allowed, researched)},
                                         {"UNIx", stockSettings(unitTypeCount, unitSettingsSize)},
                                         {"UPGx", stockSettings(61, 794)},
                                         {"TECx", stockSettings(44, 396)}});
    } else {
        sections.insert(sections.end(),
                        {{"UPGR", stockLimits(46, levels, {})},
                         {"PTEC", stockLimits(24, allowed, researched)},
                         {"UNIS", stockSettings(unitTypeCount, oldUnitSettingsSize)},
                         {"UPGS", stockSettings(46, 598)},
                         {"TECS", stockSettings(24, 216)}});
    }
    return sections;
}

void checkSections(const ChkFile& file, int version, Diagnostics& flaws)
{
    const bool broodWar = version >= broodWarVersion;
    const SectionShape shapes[] = {
        {"VER ", 2},
        {"VCOD", 1040},
        {"DIM ", 4},
        {"ERA ", 2},
        {"OWNR", playerSlotCount},
        {"SIDE", playerSlotCount},
        {"FORC", 0},
        {"SPRP", 4},
        {"MTXM", 0},
        {"MASK", 0},
        {"PUNI", 5700},
        {"UNIT", unitSize, true},
        {"THG2", 10, true},
        {"TRIG", triggerSize, true},
        {"MBRF", triggerSize, true, false},
        {"UPRP", propertySlotCount * propertySlotSize},
        {"MRGN", locationsOfVersion(version) * locationSize},
        {"COLR", triggerPlayerCount, false, broodWar},
        {"UNIx", unitSettingsSize, false, broodWar},
        {"UNIS", oldUnitSettingsSize, false, !broodWar},
    };
    for (const SectionShape& shape : shapes) {
        const QString name = QString::fromLatin1(shape.name).trimmed();
        const std::vector<QByteArray> copies = file.copies(shape.name);
        if (copies.empty() && shape.needed)
            flaws.push_back(chkFlaw(
                "chk.missing-section",
                Tr::tr("The map has no %1 section, so the game would refuse it.").arg(name)));
        const auto misfit = std::ranges::find_if(copies, [&](const QByteArray& data) {
            return shape.size != 0
                   && (shape.repeats ? data.size() % shape.size != 0 : data.size() != shape.size);
        });
        if (misfit != copies.end())
            flaws.push_back(chkFlaw(
                "chk.section-size",
                Tr::tr("A %1 section has %2 bytes, a size for which the game would refuse the map.")
                    .arg(name)
                    .arg(misfit->size())));
    }
}

} // namespace sortie::chk
