#include "core/games/starcraft/simulation/memory_map.h"

#include "core/games/starcraft/simulation/offers.h"
#include "core/games/starcraft/simulation/roster.h"

namespace sortie::starcraft {
namespace {

constexpr std::uint32_t unitRecords = 0x59CCA8;
constexpr int unitRecordSize = 336;
/// Beyond this a figure would overflow play's sums, and no map needs it.
constexpr std::uint32_t largestFigure = 1 << 22;

int figureFrom(std::uint32_t value)
{
    return static_cast<int>(std::min(value, largestFigure));
}

/// A column of one of the tables of figures. `of(row)` is the entry.
template <class Row, class Of>
MemoryArray column(std::uint32_t address, int bytes, QList<Row> Figures::*table, Of of,
                   int stride = 0)
{
    return {address,
            bytes,
            static_cast<int>((stockFigures().*table).size()),
            [=](Peek peek, int row) { return std::invoke(of, (peek.field.figures.*table)[row]); },
            [=](Turn turn, int row, std::uint32_t value) {
                std::invoke(of, (turn.field.figures.*table)[row]) = figureFrom(value);
            },
            stride};
}

/// A column whose bytes are the game's codes for `meanings`.
template <class Row, class Enum>
MemoryArray codes(std::uint32_t address, QList<Row> Figures::*table, Enum Row::*member,
                  std::map<int, Enum> meanings)
{
    return {
        address, 1, static_cast<int>((stockFigures().*table).size()),
        [=](Peek peek, int row) {
            const auto found = std::ranges::find(meanings, (peek.field.figures.*table)[row].*member,
                                                 [](const auto& pair) { return pair.second; });
            return found == meanings.end() ? 0 : found->first;
        },
        [=](Turn turn, int row, std::uint32_t code) {
            if (const auto found = meanings.find(static_cast<int>(code)); found != meanings.end())
                (turn.field.figures.*table)[row].*member = found->second;
        }};
}

MemoryArray weaponsOfTypes(std::uint32_t address, Attack UnitFigures::*attack)
{
    return {address, 1, unitCount,
            [=](Peek peek, int type) {
                return (peek.field.figures.units[type].*attack)
                    .weapon.value_or(WeaponNumber{weaponCount})
                    .value;
            },
            [=](Turn turn, int type, std::uint32_t weapon) {
                (turn.field.figures.units[type].*attack).weapon =
                    weapon < weaponCount ? std::optional(WeaponNumber{static_cast<int>(weapon)})
                                         : std::nullopt;
            }};
}

void addTypeTables(MemoryMap& map)
{
    const auto add = [&](std::uint32_t address, int bytes, auto of, int stride = 0) {
        map.push_back(column(address, bytes, &Figures::units, of, stride));
    };
    map.push_back(
        {0x662350, 4, unitCount,
         [](Peek peek, int type) { return peek.field.figures.units[type].hitPoints * fine; },
         [](Turn turn, int type, std::uint32_t value) {
             turn.field.figures.units[type].hitPoints = figureFrom(value / fine);
         }});
    add(0x660E00, 2, &UnitFigures::shields);
    map.push_back({0x6647B0, 1, unitCount,
                   [](Peek peek, int type) { return peek.field.figures.units[type].shields > 0; }});
    add(0x65FEC8, 1, &UnitFigures::armour);
    add(0x662DB8, 1, &UnitFigures::acquire);
    add(0x663238, 1, &UnitFigures::sight);
    add(0x663888, 2, [](auto& type) -> auto& { return type.cost.minerals; });
    add(0x65FD00, 2, [](auto& type) -> auto& { return type.cost.gas; });
    add(0x660428, 2, [](auto& type) -> auto& { return type.cost.frames; });
    add(0x663CE8, 1, &UnitFigures::supplyUsed);
    add(0x6646C8, 1, &UnitFigures::supplyGiven);
    add(0x662860, 2, &UnitFigures::width, 4);
    add(0x662862, 2, &UnitFigures::height, 4);
    for (std::uint32_t address = 0x6617C8;
         int Box::*edge : {&Box::left, &Box::top, &Box::right, &Box::bottom})
        add(
            std::exchange(address, address + 2), 2,
            [=](auto& type) -> auto& { return type.body.*edge; }, 8);
    map.push_back(weaponsOfTypes(0x6636B8, &UnitFigures::ground));
    map.push_back(weaponsOfTypes(0x6616E0, &UnitFigures::air));
    using enum UnitSize;
    map.push_back(codes(0x662180, &Figures::units, &UnitFigures::size,
                        {{0, Independent}, {1, Small}, {2, Medium}, {3, Large}}));
}

void addWeaponTables(MemoryMap& map)
{
    const auto add = [&](std::uint32_t address, int bytes, auto of) {
        map.push_back(column(address, bytes, &Figures::weapons, of));
    };
    add(0x656EB0, 2, &WeaponFigures::damage);
    add(0x657678, 2, &WeaponFigures::bonus);
    add(0x656FB8, 1, &WeaponFigures::cooldown);
    add(0x6564E0, 1, &WeaponFigures::missiles);
    add(0x656A18, 4, &WeaponFigures::leastRange);
    add(0x657470, 4, &WeaponFigures::range);
    add(0x656888, 2, [](auto& weapon) -> auto& { return weapon.splash[0]; });
    add(0x6570C8, 2, [](auto& weapon) -> auto& { return weapon.splash[1]; });
    add(0x657780, 2, [](auto& weapon) -> auto& { return weapon.splash[2]; });
    map.push_back(codes(0x657258, &Figures::weapons, &WeaponFigures::type,
                        {{1, DamageType::Explosive},
                         {2, DamageType::Concussive},
                         {3, DamageType::Normal},
                         {4, DamageType::Piercing}}));
    map.push_back(codes(0x6566F8, &Figures::weapons, &WeaponFigures::effect,
                        {{1, HitEffect::Single},
                         {2, HitEffect::Splash},
                         {3, HitEffect::EnemySplash},
                         {18, HitEffect::Acid},
                         {24, HitEffect::AirSplash}}));
    map.push_back(column(0x655700, 1, &Figures::upgrades, &UpgradeFigures::levels));
    map.push_back(column(0x656380, 2, &Figures::technologies, &TechFigures::energy));
}

/// A byte for each player and each of `count` things from `first`.
template <class List>
MemoryArray playersBytes(std::uint32_t address, List PlayerFigures::*list, int first, int count)
{
    return {address, 1, playerSlotCount * count,
            [=](Peek peek, int entry) -> std::uint32_t {
                return (peek.field.figures.players[entry / count].*list)[first + entry % count];
            },
            [=](Turn turn, int entry, std::uint32_t value) {
                (turn.field.figures.players[entry / count].*list)[first + entry % count] =
                    static_cast<std::uint8_t>(value);
                refreshGains(turn.field);
            }};
}

MemoryArray unitsOwned(std::uint32_t address, bool onlyFinished)
{
    return {address, 4, unitCount * playerSlotCount, [=](Peek peek, int entry) {
                return static_cast<std::uint32_t>(
                    std::ranges::count_if(peek.field.units, [&](const Unit& unit) {
                        return unit.self && !unit.isIllusion && (unit.isFinished || !onlyFinished)
                               && unit.type.value * playerSlotCount + unit.owner.value == entry;
                    }));
            }};
}

void addPlayerTables(MemoryMap& map)
{
    map.insert(map.end(), {playersBytes(0x57F27C, &PlayerFigures::mayBuild, 0, unitCount),
                           playersBytes(0x58D088, &PlayerFigures::highestLevels, 0, 46),
                           playersBytes(0x58F278, &PlayerFigures::highestLevels, 46, 15),
                           playersBytes(0x58D2B0, &PlayerFigures::levels, 0, 46),
                           playersBytes(0x58F32C, &PlayerFigures::levels, 46, 15),
                           playersBytes(0x58CE24, &PlayerFigures::mayResearch, 0, 24),
                           playersBytes(0x58F050, &PlayerFigures::mayResearch, 24, 20),
                           playersBytes(0x58CF44, &PlayerFigures::researched, 0, 24),
                           playersBytes(0x58F140, &PlayerFigures::researched, 24, 20),
                           unitsOwned(0x582324, false), unitsOwned(0x584DE4, true)});
    map.push_back({0x57F1EC, 4, playerSlotCount,
                   [](Peek peek, int player) { return peek.field.seats[player].sharesSightWith; },
                   [](Turn turn, int player, std::uint32_t bits) {
                       turn.field.seats[player].sharesSightWith = static_cast<Players>(bits);
                   }});
    constexpr std::uint32_t row = 4 * playerSlotCount;
    for (const Race race : {Race::Zerg, Race::Terran, Race::Protoss}) {
        const auto index = static_cast<std::uint32_t>(race);
        const std::uint32_t address = 0x582144 + 3 * row * index;
        map.push_back({address, 4, playerSlotCount, [=](Peek peek, int player) {
                           return supplyOf(peek.field, {player}, race).given;
                       }});
        map.push_back({address + row, 4, playerSlotCount, [=](Peek peek, int player) {
                           return supplyOf(peek.field, {player}, race).used;
                       }});
        map.push_back(
            {address + 2 * row, 4, playerSlotCount,
             [=](Peek peek, int player) { return peek.field.seats[player].mostSupply[index]; },
             [=](Turn turn, int player, std::uint32_t value) {
                 turn.field.seats[player].mostSupply[index] = figureFrom(value);
             }});
    }
}

std::uint32_t addressOfRecord(const Unit* unit)
{
    return unit && !unit->records.isEmpty() ? unitRecords + unitRecordSize * unit->records[0] : 0;
}

template <class AnyField>
auto* unitInRecord(AnyField& field, int record)
{
    const auto found = std::ranges::find_if(field.units, [&](const Unit& unit) {
        return unit.self && !unit.records.isEmpty() && unit.records[0] == record;
    });
    return found == field.units.end() ? nullptr : &*found;
}

const Unit* firstUnitFrom(const Field& field, int position)
{
    const auto found = std::find_if(field.units.begin() + position, field.units.end(),
                                    std::mem_fn(&Unit::isOnMap));
    return found == field.units.end() ? nullptr : &*found;
}

void addUnitRecords(MemoryMap& map)
{
    using Get = std::function<std::uint32_t(const Field&, const Unit&)>;
    using Set = std::function<void(Turn, Unit&, int)>;
    const auto add = [&](int offset, int bytes, const Get& get, const Set& set = {}) {
        MemoryArray array{.address = unitRecords + offset,
                          .bytes = bytes,
                          .count = mostUnits,
                          .get =
                              [=](Peek peek, int record) {
                                  const Unit* unit = unitInRecord(peek.field, record);
                                  return unit ? get(peek.field, *unit) : 0;
                              },
                          .stride = unitRecordSize};
        if (set) {
            array.set = [=](Turn turn, int record, std::uint32_t value) {
                if (Unit* unit = unitInRecord(turn.field, record))
                    set(turn, *unit,
                        static_cast<int>(std::min<std::uint32_t>(value, largestFigure * fine)));
            };
        }
        map.push_back(array);
    };
    const auto addNumber = [&](int offset, int bytes, int Unit::*member) {
        add(
            offset, bytes, [=](const Field&, const Unit& unit) { return unit.*member; },
            [=](Turn, Unit& unit, int value) { unit.*member = value; });
    };
    add(0x04, 4, [](const Field& field, const Unit& unit) {
        return addressOfRecord(firstUnitFrom(field, unit.self.position + 1));
    });
    addNumber(0x08, 4, &Unit::hitPoints);
    add(0x28, 2, [](const Field& field, const Unit& unit) { return field.outermost(unit).at().x; });
    add(0x2A, 2, [](const Field& field, const Unit& unit) { return field.outermost(unit).at().y; });
    add(
        0x34, 4,
        [](const Field& field, const Unit& unit) {
            return unit.gain.speed > 0 ? unit.gain.speed : field.of(unit).speed;
        },
        [](Turn, Unit& unit, int speed) { unit.gain.speed = std::min(speed, tilePixels * fine); });
    add(
        0x4C, 1, [](const Field&, const Unit& unit) { return unit.owner.value; },
        [](Turn turn, Unit& unit, int owner) {
            if (owner < playerSlotCount && unit.isOnMap())
                handOver(turn, unit, {owner});
        });
    add(
        0x55, 1,
        [](const Field& field, const Unit& unit) {
            return std::max(0, unit.swing.readyAt - field.frame);
        },
        [](Turn turn, Unit& unit, int frames) { unit.swing.readyAt = turn.field.frame + frames; });
    add(0x5C, 4, [](const Field& field, const Unit& unit) {
        return addressOfRecord(field.find(unit.task.target));
    });
    addNumber(0x60, 4, &Unit::shields);
    add(0x64, 2, [](const Field&, const Unit& unit) { return unit.type.value; });
    addNumber(0x8F, 1, &Unit::kills);
    addNumber(0xA2, 2, &Unit::energy);
    map.push_back({0x628430, 4, 1,
                   [](Peek peek, int) { return addressOfRecord(firstUnitFrom(peek.field, 0)); }});
    map.push_back({0x628438, 4, 1, [](Peek peek, int) {
                       const auto& free = peek.field.freeRecords;
                       return free.empty() ? 0 : unitRecords + unitRecordSize * free.back();
                   }});
}

} // namespace

void addFieldState(MemoryMap& map)
{
    addTypeTables(map);
    addWeaponTables(map);
    addPlayerTables(map);
    addUnitRecords(map);
}

} // namespace sortie::starcraft
