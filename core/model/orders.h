#pragma once

#include "core/model/tr.h"

#include <array>

namespace sortie {

/// What a standing order is called.
struct OrderName {
    const char* key;     ///< In YAML.
    const char* section; ///< In a game's rules and files.
    Translatable label;
};

/// In the order of Order, from its value 0.
inline constexpr std::array<OrderName, 23> orderNames{{
    {"sleep", "Sleep", Tr::mark("Sleep")},
    {"attack", "Attack", Tr::mark("Attack")},
    {"move", "Move", Tr::mark("Move")},
    {"queued-move", "QMove", Tr::mark("Queued move")},
    {"retreat", "Retreat", Tr::mark("Retreat")},
    {"guard", "Guard", Tr::mark("Guard")},
    {"sticky", "Sticky", Tr::mark("Sticky")},
    {"enter", "Enter", Tr::mark("Enter")},
    {"capture", "Capture", Tr::mark("Capture")},
    {"harvest", "Harvest", Tr::mark("Harvest")},
    {"area-guard", "Area Guard", Tr::mark("Area guard")},
    {"return", "Return", Tr::mark("Return")},
    {"stop", "Stop", Tr::mark("Stop")},
    {"ambush", "Ambush", Tr::mark("Ambush")},
    {"hunt", "Hunt", Tr::mark("Hunt")},
    {"unload", "Unload", Tr::mark("Unload")},
    {"sabotage", "Sabotage", Tr::mark("Sabotage")},
    {"construction", "Construction", Tr::mark("Construction")},
    {"selling", "Selling", Tr::mark("Selling")},
    {"repair", "Repair", Tr::mark("Repair")},
    {"rescue", "Rescue", Tr::mark("Rescue")},
    {"missile", "Missile", Tr::mark("Missile")},
    {"harmless", "Harmless", Tr::mark("Harmless")},
}};

} // namespace sortie
