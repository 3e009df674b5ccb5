#pragma once

#include "core/world/world.h"

namespace sortie {

struct Journey {
    std::vector<Cell> cells; ///< From the start to where it stopped.
    bool arrives = false;    ///< Near enough for a team's step to end.
};

/// Finds the way that a team will take by letting one member take it, among the objects of the
/// scenario as they stand at the start. Nobody shoots, and what it would attack gives way.
class RouteSurvey {
public:
    RouteSurvey(const Scenario& scenario, SharedRules rules, FloorId floor);

    [[nodiscard]] const Ground& ground() const { return m_world.ground; }

    /// For a type that moves over land or water.
    [[nodiscard]] Journey journey(const Team& team, const ObjectType& mover, Cell from,
                                  Cell to) const;

private:
    World m_world;
};

} // namespace sortie
