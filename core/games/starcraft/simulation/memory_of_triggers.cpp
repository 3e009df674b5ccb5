#include "core/games/starcraft/simulation/memory_map.h"

#include "core/rules/scan/numbers.h"
#include "core/triggers/context.h"
#include "core/triggers/scan/players.h"
#include "core/world/world.h"

namespace sortie::starcraft {
namespace {

constexpr int switchesInWord = 32;
constexpr std::uint32_t locationRecords = 0x58DC60;
constexpr int locationRecordSize = 20;

ScanSchedule& scanOf(Turn turn)
{
    return turn.context.state().scan();
}

/// An entry of a table that has a row of players for each type.
std::pair<int, UnitKind> counterAt(const Rules& rules, int entry)
{
    return {entry % playerSlotCount, UnitKind::of(*rules.findType(entry / playerSlotCount))};
}

MemoryArray unitCounters(std::uint32_t address, UnitCounters ScanSchedule::*table)
{
    return {address, 4, unitCount * playerSlotCount,
            [=](Peek peek, int entry) {
                const auto [player, kind] = counterAt(peek.state.rules(), entry);
                return (peek.state.scan().*table).at(player, kind);
            },
            [=](Turn turn, int entry, std::uint32_t value) {
                const auto [player, kind] = counterAt(turn.context.rules(), entry);
                (scanOf(turn).*table).set(player, kind, value);
            }};
}

MemoryArray stocks(std::uint32_t address, ScanResource kind)
{
    return {address, 4, playerSlotCount,
            [=](Peek peek, int player) { return peek.state.scan().players[player].resource(kind); },
            [=](Turn turn, int player, std::uint32_t value) {
                setStock(turn.context, {player}, kind, value);
            }};
}

MemoryArray scores(std::uint32_t address, ScanScore kind)
{
    return {address, 4, playerSlotCount,
            [=](Peek peek, int player) { return peek.state.scan().players[player].score(kind); },
            [=](Turn turn, int player, std::uint32_t value) {
                scanOf(turn).players[player].scores[static_cast<size_t>(kind)] = value;
            }};
}

template <class Number>
MemoryArray scanNumber(std::uint32_t address, Number ScanSchedule::*member)
{
    return {address, 4, 1, [=](Peek peek, int) { return peek.state.scan().*member; },
            [=](Turn turn, int, std::uint32_t value) {
                scanOf(turn).*member = static_cast<Number>(value);
            }};
}

MemoryArray switchBits()
{
    return {0x58DC40, 4, 256 / switchesInWord,
            [](Peek peek, int word) {
                std::uint32_t bits = 0;
                for (int bit = 0; bit < switchesInWord; ++bit)
                    bits |=
                        (peek.state.mission().value({word * switchesInWord + bit}) != 0 ? 1U : 0U)
                        << bit;
                return bits;
            },
            [](Turn turn, int word, std::uint32_t bits) {
                for (int bit = 0; bit < switchesInWord; ++bit)
                    turn.context.setVariable({word * switchesInWord + bit}, bits >> bit & 1);
            }};
}

void addLocations(MemoryMap& map)
{
    constexpr int farthest = 1 << 20;
    for (std::uint32_t address = locationRecords;
         int Box::*edge : {&Box::left, &Box::top, &Box::right, &Box::bottom}) {
        map.push_back(
            {std::exchange(address, address + 4), 4, locationCount,
             [=](Peek peek, int entry) {
                 const auto* box = std::get_if<Box>(&peek.state.scan().location(entry + 1)->area);
                 return box ? box->*edge / pixelSpan : 0;
             },
             [=](Turn turn, int entry, std::uint32_t value) {
                 if (auto* box = std::get_if<Box>(&scanOf(turn).locations[entry + 1].area))
                     box->*edge =
                         std::clamp(static_cast<int>(value), -farthest, farthest) * pixelSpan;
             },
             locationRecordSize});
    }
    map.push_back({locationRecords + 18, 2, locationCount,
                   [](Peek peek, int entry) {
                       return peek.state.scan().location(entry + 1)->excludedHeights;
                   },
                   [](Turn turn, int entry, std::uint32_t value) {
                       scanOf(turn).locations[entry + 1].excludedHeights =
                           static_cast<std::uint16_t>(value);
                   },
                   locationRecordSize});
}

void addClocks(MemoryMap& map)
{
    constexpr int speeds = 7;
    static constexpr std::uint32_t longest = INT_MAX / 2;
    map.push_back(scanNumber(0x58D6F4, &ScanSchedule::countdown));
    map.push_back({0x58D6F8, 4, 1,
                   [](Peek peek, int) { return peek.state.scan().elapsedSeconds(); },
                   [](Turn turn, int, std::uint32_t seconds) {
                       scanOf(turn).gameFrames =
                           static_cast<int>(std::min(seconds, longest / framesPerGameSecond))
                           * framesPerGameSecond;
                   }});
    map.push_back({0x57F23C, 4, 1, [](Peek peek, int) { return peek.state.framesPlayed(); }});
    map.push_back(scanNumber(0x6509A0, &ScanSchedule::sweepCounter));
    map.push_back(
        {0x650980, 4, triggerPlayerCount,
         [](Peek peek, int player) { return peek.state.scan().players[player].wait.value_or(0); },
         [](Turn turn, int player, std::uint32_t value) {
             if (auto& wait = scanOf(turn).players[player].wait)
                 wait = value;
         }});
    map.push_back({0x5124D8, 4, speeds,
                   [](Peek peek, int speed) {
                       return static_cast<GameSpeed>(speed) == peek.state.options().speed
                                  ? peek.state.scan().frameLength
                                  : frameMilliseconds(static_cast<GameSpeed>(speed));
                   },
                   [](Turn turn, int speed, std::uint32_t value) {
                       if (static_cast<GameSpeed>(speed) == turn.context.state().options().speed)
                           scanOf(turn).frameLength =
                               static_cast<int>(std::clamp(value, 1U, longest));
                   }});
    map.push_back({0x6CDFD4, 4, 1,
                   [](Peek peek, int) { return static_cast<int>(peek.state.options().speed); }});
}

void addPlayerRecords(MemoryMap& map)
{
    constexpr std::uint32_t records = 0x57EEE0;
    constexpr int recordSize = 36;
    const auto add = [&](int offset, int bytes, decltype(MemoryArray::get) get) {
        map.push_back({records + offset, bytes, playerSlotCount, std::move(get), {}, recordSize});
    };
    add(0, 4, [](Peek, int player) { return player; });
    add(8, 1, [](Peek peek, int id) {
        const ScanSchedule& scan = peek.state.scan();
        return static_cast<int>(scan.players[id].human      ? SlotController::HumanInGame
                                : scan.players[id].computer ? SlotController::ComputerInGame
                                : scan.inGame[id]
                                    ? peek.state.scenario().scan.players[id].controller
                                    : SlotController::Inactive);
    });
    add(9, 1, [](Peek peek, int id) {
        return static_cast<int>(peek.state.scenario().scan.players[id].race);
    });
    add(10, 1, [](Peek peek, int id) { return peek.state.scenario().scan.players[id].force + 1; });
    map.push_back({0x512684, 4, 1, [](Peek peek, int) { return peek.state.world().player.value; }});
    map.push_back({0x57F0B4, 4, 1,
                   [](Peek peek, int) { return peek.state.scan().isSinglePlayer() ? 0 : 1; }});
    map.push_back({0x58D634, 1, playerSlotCount * playerSlotCount,
                   [](Peek peek, int entry) {
                       return static_cast<int>(peek.state.scan()
                                                   .players[entry / playerSlotCount]
                                                   .stances[entry % playerSlotCount]);
                   },
                   [](Turn turn, int entry, std::uint32_t value) {
                       setStance(turn.context, {entry / playerSlotCount}, {entry % playerSlotCount},
                                 static_cast<ScanStance>(std::min(value, 2U)));
                   }});
}

} // namespace

void addTriggerState(MemoryMap& map)
{
    map.insert(map.end(),
               {unitCounters(deathCountersAddress, &ScanSchedule::deaths),
                unitCounters(0x5878A4, &ScanSchedule::kills), stocks(0x57F0F0, ScanResource::Ore),
                stocks(0x57F120, ScanResource::Gas), scores(0x5822F4, ScanScore::Custom),
                scores(0x581ED4, ScanScore::Units), scores(0x581F04, ScanScore::Kills),
                scores(0x582024, ScanScore::Buildings), scores(0x582054, ScanScore::Razings),
                switchBits(), scanNumber(0x51CA14, &ScanSchedule::randomState)});
    map.push_back({0x6509B0, 4, 1,
                   [](Peek peek, int) { return peek.state.scan().redirected.value_or(0); },
                   [](Turn turn, int, std::uint32_t value) { scanOf(turn).redirected = value; }});
    map.push_back({0x57F1D4, 2, 2, [](Peek peek, int side) {
                       return side == 0 ? peek.state.world().floor.width
                                        : peek.state.world().floor.height;
                   }});
    addLocations(map);
    addClocks(map);
    addPlayerRecords(map);
}

} // namespace sortie::starcraft
