#pragma once

#include "core/model/placed_object.h"

class QWidget;

namespace sortie {

class MapWorkbench;
class ToolSettings;

/// What new objects get, beside their house and facing.
struct Placement {
    std::optional<Order> order; ///< None is the type's usual one.
    int health = fullHealth;
    std::optional<TriggerId> trigger;
};

/// A button that says what is not as usual, with a menu to set the facing and `wanted`.
QWidget* placementOption(MapWorkbench& workbench, ToolSettings& toolSettings, Placement& wanted);

} // namespace sortie
