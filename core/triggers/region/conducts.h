#pragma once

#include "core/triggers/behaviour.h"

#include <map>

namespace sortie {

/// A lasting behaviour of one unit.
struct Conduct {
    enum class Kind : std::uint8_t { Flee, Chase, Defend, Assault };

    Kind kind = Kind::Flee;
    Argument other{};   ///< Whom it flees or chases, or the region that it defends or assaults.
    EntityId subject{}; ///< Who "the subject" was when it was given; none for the hero.
    Point post{};       ///< Where a defender returns to.
};

/// Turns conducts into orders, a few times a second. A unit has one conduct at most.
class Conducts {
public:
    void give(TriggerContext& context, Entity& unit, Conduct conduct);
    void drop(FloorId floor, EntityId unit) { m_conducts.erase({floor, unit}); }
    void step(TriggerContext& context);

    /// Null when it has none.
    [[nodiscard]] const Conduct* find(FloorId floor, EntityId unit) const;

private:
    std::map<std::pair<FloorId, EntityId>, Conduct> m_conducts;
};

} // namespace sortie
