#include "core/games/starcraft/simulation/memory_tables.h"

#include "core/model/scenario.h"
#include "core/rules/ruleset.h"

#include <QtEndian>

namespace sortie::starcraft {
namespace {

// The game's figures.
constexpr qsizetype namesInUnitSettings = 3192;
constexpr std::array<std::uint8_t, playerSlotCount> brightestShades{111, 165, 159, 164, 156, 19,
                                                                    84,  135, 185, 136, 134, 51};

MemoryTables readMemoryTables()
{
    const YamlNode& file = rulesetFile("starcraft-memory");
    const SharedRules rules = stockRules(builtInRuleset("starcraft"));
    const auto at = [&](const char* column, size_t row) {
        return file[column].children[row].text.toUInt();
    };
    const auto number = [&](const char* column, size_t row) {
        return static_cast<int>(at(column, row));
    };
    MemoryTables tables;
    for (int type = 0; type < unitCount; ++type) {
        tables.types.append({.flingy = number("flingy", type),
                             .flags = at("flags", type),
                             .idleOrder = number("idle", type),
                             .computersIdleOrder = number("computer-idle", type),
                             .points = rules->findType(type)->points});
    }
    for (size_t row = 0; row < file["speed"].children.size(); ++row)
        tables.flingies.append(
            {number("speed", row), number("acceleration", row), number("motion", row)});
    return tables;
}

} // namespace

const MemoryTables& stockMemoryTables()
{
    static const MemoryTables tables = readMemoryTables();
    return tables;
}

MemoryTables memoryTablesOf(const Scenario& map)
{
    MemoryTables tables = stockMemoryTables();
    for (size_t player = 0; player < playerSlotCount; ++player) {
        const auto colour = static_cast<size_t>(map.scan.players[player].colour.value_or(player));
        std::fill_n(tables.shades.begin() + player * MemoryTables::shadesOfPlayer,
                    MemoryTables::shadesOfPlayer,
                    brightestShades[colour < playerSlotCount ? colour : player]);
    }
    for (const Section& section : map.kept) {
        if (!section.name.startsWith("UNI") || section.name == "UNIT"
            || section.bytes.size() < namesInUnitSettings + qsizetype{2} * unitCount)
            continue;
        for (qsizetype type = 0; type < unitCount; ++type) {
            if (section.bytes[type] == 0)
                tables.types[type].nameString = qFromLittleEndian<quint16>(
                    section.bytes.constData() + namesInUnitSettings + 2 * type);
        }
    }
    return tables;
}

} // namespace sortie::starcraft
