#pragma once

#include "core/world/route_survey.h"
#include "core/world/survey.h"

#include <QObject>

#include <map>

namespace sortie {

class MapWorkbench;

/// A place that a step of a team's script names.
struct RouteStop {
    int step = 0;
    Cell cell;
    std::optional<WaypointId> waypoint{};
    bool attacks = false;
};

/// The way from one stop to the next.
struct RouteLeg {
    enum class Kind : std::uint8_t { Way, Loop, Blocked };

    std::vector<Cell> cells; ///< With both ends. It goes straight where it flies or is stuck.
    Kind kind = Kind::Way;
};

/// Where a team starts and goes, as far as can be told without playing.
struct Route {
    FloorId floor;
    std::optional<TeamEntry> entry; ///< None for a team that does not come in from an edge.
    std::optional<Cell> origin;
    bool recruited = false; ///< It is made of units that are on the map already.
    std::vector<RouteStop> stops;
    std::vector<RouteLeg> legs;
};

/// The routes of the teams of the document in front, each worked out once for each change.
class Routes : public QObject {
    Q_OBJECT

public:
    explicit Routes(MapWorkbench& workbench);

    /// Lasts until the next change.
    const Route& route(TeamId team);

private:
    void forgetWhatChanged();

    MapWorkbench& m_workbench;
    Scenario m_scenario;
    SharedRules m_rules;
    std::map<FloorId, RouteSurvey> m_surveys;
    std::map<TeamId, Route> m_routes;
};

} // namespace sortie
