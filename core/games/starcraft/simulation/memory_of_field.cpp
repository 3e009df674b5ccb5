#include "core/games/starcraft/simulation/memory_map.h"

#include "core/games/starcraft/simulation/offers.h"

namespace sortie::starcraft {
namespace {

/// What the game's table holds for most types that have none.
constexpr int usualShields = 100;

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
                   [](Peek peek, int type) { return peek.field.figures.units[type].shields > 0; },
                   [](Turn turn, int type, std::uint32_t has) {
                       int& shields = turn.field.figures.units[type].shields;
                       shields = has == 0 ? 0 : shields > 0 ? shields : usualShields;
                   }});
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

/// Gives each type the pace of its flingy. Units that exist keep theirs, as in the game.
void followFlingies(Field& field)
{
    const MemoryTables& stock = stockMemoryTables();
    for (int type = 0; type < unitCount; ++type) {
        const int number = field.tables.types[type].flingy;
        const Flingy flingy = field.tables.flingies.value(number);
        const auto first = std::ranges::find(stock.types, number, &TypeRecord::flingy);
        const qsizetype model =
            stock.types[type].flingy == number ? type : first - stock.types.begin();
        const bool isAsStock =
            flingy == stock.flingies.value(number) || flingy.motion == Flingy::byAnimation;
        UnitFigures& figures = field.figures.units[type];
        const bool copies = isAsStock && model < unitCount;
        figures.speed =
            copies ? stockFigures().units[model].speed : std::min(flingy.speed, tilePixels * fine);
        figures.acceleration =
            copies ? stockFigures().units[model].acceleration : flingy.acceleration;
    }
}

/// Buildings and add-ons stay what they are, as the world's entities do.
void followFlags(Field& field, int type, std::uint32_t flags)
{
    using enum UnitFlag;
    const std::uint32_t changed = std::exchange(field.tables.types[type].flags, flags) ^ flags;
    for (const auto& [bit, flag] : {std::pair(2, Flyer),
                                    {3, Worker},
                                    {5, LiftsOff},
                                    {6, Hero},
                                    {7, Regenerates},
                                    {9, CanCloak},
                                    {10, TwoPerEgg},
                                    {12, Depot},
                                    {15, Detector},
                                    {16, Organic},
                                    {17, NeedsCreep},
                                    {19, NeedsPower},
                                    {20, Burrows},
                                    {21, Energy},
                                    {22, AlwaysCloaked},
                                    {27, Moves},
                                    {28, Turns}}) {
        if (changed >> bit & 1)
            field.figures.units[type].flags.set(flag, flags >> bit & 1);
    }
    field.isPowerStale = true;
}

void addFlingiesAndFlags(MemoryMap& map)
{
    const auto add = [&]<class Row>(std::uint32_t address, int bytes,
                                    QList<Row> MemoryTables::*table, int Row::*member,
                                    void (*follow)(Turn)) {
        map.push_back({address, bytes, static_cast<int>((stockMemoryTables().*table).size()),
                       [=](Peek peek, int row) { return (peek.field.tables.*table)[row].*member; },
                       [=](Turn turn, int row, std::uint32_t value) {
                           (turn.field.tables.*table)[row].*member = figureFrom(value);
                           follow(turn);
                       }});
    };
    const auto pace = [](Turn turn) { followFlingies(turn.field); };
    add(0x6644F8, 1, &MemoryTables::types, &TypeRecord::flingy, pace);
    add(0x6C9EF8, 4, &MemoryTables::flingies, &Flingy::speed, pace);
    add(0x6C9C78, 2, &MemoryTables::flingies, &Flingy::acceleration, pace);
    add(0x6C9858, 1, &MemoryTables::flingies, &Flingy::motion, pace);
    add(0x663EB8, 2, &MemoryTables::types, &TypeRecord::points, [](Turn) {});
    add(0x660260, 2, &MemoryTables::types, &TypeRecord::nameString, tellThatLooksStay);
    map.push_back(
        {0x664080, 4, unitCount,
         [](Peek peek, int type) { return peek.field.tables.types[type].flags; },
         [](Turn turn, int type, std::uint32_t flags) { followFlags(turn.field, type, flags); }});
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
        for (const auto& [offset, part, extra] : {std::tuple(0U, &Supply::built, &Seat::extraGiven),
                                                  {row, &Supply::used, &Seat::extraUsed}}) {
            const auto present = [race, part = part](const Field& field, int player) {
                return supplyOf(field, {player}, race).*part;
            };
            map.push_back({address + offset, 4, playerSlotCount,
                           [=](Peek peek, int player) { return present(peek.field, player); },
                           [=, extra = extra](Turn turn, int player, std::uint32_t value) {
                               (turn.field.seats[player].*extra)[index] +=
                                   figureFrom(value) - present(turn.field, player);
                           }});
        }
        map.push_back(
            {address + 2 * row, 4, playerSlotCount,
             [=](Peek peek, int player) { return peek.field.seats[player].mostSupply[index]; },
             [=](Turn turn, int player, std::uint32_t value) {
                 turn.field.seats[player].mostSupply[index] = figureFrom(value);
             }});
    }
}

} // namespace

void addFieldState(MemoryMap& map)
{
    addTypeTables(map);
    addWeaponTables(map);
    addFlingiesAndFlags(map);
    addPlayerTables(map);
}

} // namespace sortie::starcraft
