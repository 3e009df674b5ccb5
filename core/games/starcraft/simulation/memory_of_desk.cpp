#include "core/games/starcraft/simulation/memory_map.h"

#include "core/triggers/context.h"
#include "core/world/world.h"

namespace sortie::starcraft {
namespace {

constexpr int placesInSelection = selectionBytes / 4;

/// The living close up, as in the game.
std::uint32_t selectedRecord(const Field& field, int place)
{
    for (const Handle handle : field.desk.selected) {
        if (const Unit* unit = field.find(handle); unit && unit->isOnMap() && place-- == 0)
            return addressOfRecord(unit);
    }
    return 0;
}

void addInputState(MemoryMap& map)
{
    map.push_back(
        {heldKeys, 1, keyCount, [](Peek peek, int key) { return peek.field.desk.keys[key]; }});
    map.push_back({mouseButtons, 4, 1, [](Peek peek, int) {
                       const auto& keys = peek.field.desk.keys;
                       return (keys[leftButton] ? 2 : 0) | (keys[rightButton] ? 8 : 0)
                              | (keys[middleButton] ? 32 : 0);
                   }});
    map.push_back({mousePlace, 4, 1, [](Peek peek, int) { return peek.field.desk.mouse.x; }});
    map.push_back({mousePlace + 4, 4, 1, [](Peek peek, int) { return peek.field.desk.mouse.y; }});
    map.push_back(
        {0x628448, 4, 1, [](Peek peek, int) { return viewOf(peek.field.desk, peek.state).x; }});
    map.push_back(
        {0x628470, 4, 1, [](Peek peek, int) { return viewOf(peek.field.desk, peek.state).y; }});
    map.push_back(
        {selectedHere, 4, (1 + triggerPlayerCount) * placesInSelection, [](Peek peek, int entry) {
             const int player = entry / placesInSelection - 1;
             return player < 0 || player == peek.state.world().player.value
                        ? selectedRecord(peek.field, entry % placesInSelection)
                        : 0;
         }});
}

} // namespace

void tellThatLooksStay(Turn turn)
{
    turn.context.remarkOnce(Tr::tr("Play does not show the names, colours and lines of text that "
                                   "memory actions (EUD) write. Conditions can read them."));
}

void addDeskState(MemoryMap& map)
{
    addInputState(map);
    map.push_back({0x640B58, 4, 1, [](Peek peek, int) { return peek.field.desk.nextLine; }});
    map.push_back({0x640B60, 1, screenLineCount * screenLineSize,
                   [](Peek peek, int byte) { return peek.field.desk.lines[byte]; },
                   [](Turn turn, int byte, std::uint32_t value) {
                       turn.field.desk.lines[byte] = static_cast<char>(value);
                       tellThatLooksStay(turn);
                   }});
    map.push_back({0x581D76, 1, MemoryTables::shadesOfPlayer * playerSlotCount,
                   [](Peek peek, int shade) { return peek.field.tables.shades[shade]; },
                   [](Turn turn, int shade, std::uint32_t value) {
                       turn.field.tables.shades[shade] = static_cast<std::uint8_t>(value);
                       tellThatLooksStay(turn);
                   }});
}

} // namespace sortie::starcraft
