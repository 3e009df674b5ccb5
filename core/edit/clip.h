#pragma once

#include "core/edit/tiles.h"

namespace sortie {

/// A part of a map that was copied. It holds on to all of its scenario, which costs nothing.
struct Clip {
    Scenario source;
    FloorId floor;
    CellRect area;
    bool withGround = false; ///< Whether the area's tiles and tags belong to it, or only objects.
    std::vector<ObjectId> objects{};
};

/// An area's tiles on every layer, its objects, waypoints, planned buildings, tagged cells and
/// trigger tiles.
Clip clipArea(const Scenario& scenario, FloorId floor, CellRect area);
Clip clipObjects(const Scenario& scenario, FloorId floor, std::vector<ObjectId> objects);

/// The places of the trigger tiles that belong to a clip, by their trigger in its source.
std::vector<std::pair<TriggerId, TilePlace>> triggerTilesOf(const Clip& clip);

/// Removes all that clipArea would take.
void clearArea(Scenario& scenario, FloorId floor, CellRect area);

/// A scenario of nothing but the clip and what it needs, whose bounds are the clip's area.
Scenario scenarioOfClip(const Clip& clip, const Rules& rules);

/// Puts a clip of the same game down with its top-left at `corner`, and answers the new objects.
/// Its triggers are found by name; those that are missing come along, with all that they need.
/// A waypoint keeps its number if that is not placed, as after cutting.
std::vector<ElementRef> pasteClip(Scenario& scenario, const Rules& rules, const Clip& clip,
                                  FloorId floor, Cell corner);

} // namespace sortie
