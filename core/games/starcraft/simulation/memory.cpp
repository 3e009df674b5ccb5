#include "core/games/starcraft/simulation/memory.h"

#include "core/games/starcraft/simulation/memory_map.h"
#include "core/triggers/context.h"
#include "core/triggers/scan/scan_schedule.h"

namespace sortie::starcraft {
namespace {

/// Calls `visit(array, entry, shift)` for each entry among those four bytes, `shift` bits up.
template <class Visit>
void forEachEntryAt(std::uint32_t address, Visit visit)
{
    static const MemoryMap map = [] {
        MemoryMap all;
        addTriggerState(all);
        addFieldState(all);
        addUnitRecords(all);
        addDeskState(all);
        return all;
    }();
    for (const MemoryArray& array : map) {
        const std::uint32_t stride = std::max(array.stride, array.bytes);
        if (address + 3 - array.address >= stride * array.count + 3)
            continue;
        for (int byte = 0; byte < 4; ++byte) {
            const std::uint32_t offset = address + byte - array.address;
            if (offset % stride == 0 && offset < stride * array.count)
                visit(array, static_cast<int>(offset / stride), 8 * byte);
        }
    }
}

std::uint32_t maskOf(const MemoryArray& array)
{
    return UINT32_MAX >> (32 - 8 * array.bytes);
}

} // namespace

bool isMemorySimulated(std::uint32_t address, bool forWriting)
{
    bool is = false;
    forEachEntryAt(address,
                   [&](const MemoryArray& array, int, int) { is |= !forWriting || array.set; });
    return is;
}

std::optional<std::uint32_t> readMemory(const PlayState& state, const Field& field,
                                        std::uint32_t address)
{
    std::optional<std::uint32_t> value;
    forEachEntryAt(address, [&](const MemoryArray& array, int entry, int shift) {
        value = value.value_or(0) | (array.get({state, field}, entry) & maskOf(array)) << shift;
    });
    return value;
}

DeskUse deskUseOf(const PlayState& state)
{
    DeskUse use;
    const ScanSchedule& scan = state.scan();
    for (size_t index = 0; scan.program && index < scan.program->routines.size(); ++index) {
        for (const ScanOp& op : scan.program->routines[index].conditions) {
            const std::uint32_t address = scan.addressOf(op, {}).value_or(0);
            for (int byte = 0; address - heldKeys < keyCount && byte < 4; ++byte)
                use.keys.set(address - heldKeys + byte);
            if (address == mouseButtons)
                use.keys.set(leftButton).set(rightButton).set(middleButton);
            use.mouse |= address - mousePlace < 8;
            use.selection |= address - selectedHere < (1 + triggerPlayerCount) * selectionBytes;
        }
    }
    return use;
}

void writeMemory(Turn turn, std::uint32_t address, std::uint32_t value)
{
    const std::uint32_t changed =
        value ^ readMemory(turn.context.state(), turn.field, address).value_or(0);
    forEachEntryAt(address, [&](const MemoryArray& array, int entry, int shift) {
        if (array.set && (changed >> shift & maskOf(array)) != 0)
            array.set(turn, entry, value >> shift & maskOf(array));
    });
}

} // namespace sortie::starcraft
