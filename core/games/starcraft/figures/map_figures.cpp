#include "core/games/starcraft/figures/map_figures.h"

#include <QtEndian>

namespace sortie::starcraft {
namespace {

/// One section of settings, which is a run of arrays. Brood War's has more of each thing.
class SettingArrays {
public:
    SettingArrays(const Scenario& map, const char* original, const char* broodWar)
    {
        constexpr int firstHybridVersion = 63;
        constexpr int firstBroodWarVersion = 205;
        // Of several copies, the game keeps the last.
        for (const char* name : {map.scan.version < firstBroodWarVersion ? original : "",
                                 map.scan.version >= firstHybridVersion ? broodWar : ""}) {
            for (const Section& section : map.kept) {
                if (section.name == name) {
                    m_bytes = section.bytes;
                    m_isBroodWar = name == broodWar;
                }
            }
        }
    }

    /// 0 when the map has no such section.
    [[nodiscard]] int countOf(int original, int broodWar) const
    {
        return m_bytes.isEmpty() ? 0 : m_isBroodWar ? broodWar : original;
    }

    template <class Value>
    std::vector<int> next(int count)
    {
        const QByteArray part =
            m_bytes.mid(m_offset, count * sizeof(Value)).leftJustified(count * sizeof(Value), '\0');
        m_offset += part.size();
        std::vector<int> values(count);
        for (int position = 0; position < count; ++position)
            values[position] = static_cast<int>(std::min<quint32>(
                qFromLittleEndian<Value>(part.constData() + position * sizeof(Value)), INT_MAX));
        return values;
    }

private:
    QByteArray m_bytes;
    qsizetype m_offset = 0;
    bool m_isBroodWar = false;
};

void applyUnitSettings(Figures& figures, SettingArrays arrays)
{
    const int count = arrays.countOf(unitCount, unitCount);
    const int weapons = arrays.countOf(100, weaponCount);
    const auto usesDefaults = arrays.next<quint8>(count);
    const auto hitPoints = arrays.next<quint32>(count);
    const auto shields = arrays.next<quint16>(count);
    const auto armour = arrays.next<quint8>(count);
    const auto frames = arrays.next<quint16>(count);
    const auto minerals = arrays.next<quint16>(count);
    const auto gas = arrays.next<quint16>(count);
    arrays.next<quint16>(count); // The names.
    const auto damage = arrays.next<quint16>(weapons);
    const auto bonus = arrays.next<quint16>(weapons);
    for (int number = 0; number < count; ++number) {
        if (usesDefaults[number] != 0)
            continue;
        UnitFigures& unit = figures.units[number];
        unit.hitPoints = hitPoints[number] >> 8;
        unit.shields = unit.shields > 0 ? shields[number] : 0;
        unit.armour = armour[number];
        unit.cost = {minerals[number], gas[number], frames[number]};
        for (const auto weapon : {unit.ground.weapon, unit.air.weapon}) {
            if (weapon && weapon->value < weapons) {
                figures.weapons[weapon->value].damage = damage[weapon->value];
                figures.weapons[weapon->value].bonus = bonus[weapon->value];
            }
        }
    }
}

void applyUpgradeCosts(Figures& figures, SettingArrays arrays)
{
    const int count = arrays.countOf(46, upgradeCount);
    const auto usesDefaults = arrays.next<quint8>(count + count % 2);
    for (int Cost::*part : {&Cost::minerals, &Cost::gas, &Cost::frames}) {
        for (Cost UpgradeFigures::*cost : {&UpgradeFigures::cost, &UpgradeFigures::step}) {
            const auto values = arrays.next<quint16>(count);
            for (int number = 0; number < count; ++number) {
                if (usesDefaults[number] == 0)
                    figures.upgrades[number].*cost.*part = values[number];
            }
        }
    }
}

void applyTechCosts(Figures& figures, SettingArrays arrays)
{
    const int count = arrays.countOf(24, techCount);
    const auto usesDefaults = arrays.next<quint8>(count);
    const auto minerals = arrays.next<quint16>(count);
    const auto gas = arrays.next<quint16>(count);
    const auto frames = arrays.next<quint16>(count);
    const auto energy = arrays.next<quint16>(count);
    for (int number = 0; number < count; ++number) {
        if (usesDefaults[number] == 0) {
            figures.technologies[number].cost = {minerals[number], gas[number], frames[number]};
            figures.technologies[number].energy = energy[number];
        }
    }
}

/// Each player's values, then the map's defaults, then who uses those. Sets `parts` in turn.
template <class... Parts>
void applyToPlayers(Figures& figures, SettingArrays arrays, int count,
                    Parts PlayerFigures::*... parts)
{
    const std::vector<std::vector<int>> own{
        (void(parts), arrays.next<quint8>(playerSlotCount * count))...};
    const std::vector<std::vector<int>> defaults{(void(parts), arrays.next<quint8>(count))...};
    const auto usesDefault = arrays.next<quint8>(playerSlotCount * count);
    for (int at = 0; at < playerSlotCount * count; ++at) {
        size_t part = 0;
        const auto nextValue = [&] {
            const int value = usesDefault[at] != 0 ? defaults[part][at % count] : own[part][at];
            ++part;
            return static_cast<std::uint8_t>(value);
        };
        (((figures.players[at / count].*parts)[at % count] = nextValue()), ...);
    }
}

} // namespace

Figures figuresOf(const Scenario& map)
{
    Figures figures = stockFigures();
    applyUnitSettings(figures, {map, "UNIS", "UNIx"});
    applyUpgradeCosts(figures, {map, "UPGS", "UPGx"});
    applyTechCosts(figures, {map, "TECS", "TECx"});
    const SettingArrays units(map, "PUNI", "PUNI");
    const SettingArrays levels(map, "UPGR", "PUPx");
    const SettingArrays techs(map, "PTEC", "PTEx");
    applyToPlayers(figures, units, units.countOf(unitCount, unitCount), &PlayerFigures::mayBuild);
    applyToPlayers(figures, levels, levels.countOf(46, upgradeCount), &PlayerFigures::highestLevels,
                   &PlayerFigures::levels);
    applyToPlayers(figures, techs, techs.countOf(24, techCount), &PlayerFigures::mayResearch,
                   &PlayerFigures::researched);
    return figures;
}

} // namespace sortie::starcraft
