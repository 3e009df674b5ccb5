#include "core/edit/places.h"
#include "core/edit/settings.h"
#include "core/model/tr.h"
#include "core/rules/starts.h"
#include "editor/canvas/marks.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/tools.h"
#include "editor/workbench/deletion.h"

namespace sortie {
namespace {

/// Places, moves and deletes the starts of a skirmish map.
class StartTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!scenario().settings.isSkirmish()) {
            offerSkirmish();
            return nullptr;
        }
        const std::optional<WaypointId> there = startAt(pointer.cell);
        if (there && !pointer.isLeft())
            deleteElements(workbench(), {*there});
        if (!pointer.isLeft() || !floor().rect().contains(pointer.cell))
            return nullptr;
        const std::optional<WaypointId> id = there ? there : freeStart(scenario());
        if (!id) {
            workbench().showStatus(Tr::tr("A map has %1 starts at most.").arg(startWaypointCount));
            return nullptr;
        }
        auto drag = std::make_unique<EditDrag>(
            document(), there ? Tr::tr("Move start") : Tr::tr("Place start"),
            EditDrag::Builds::FromStart, pointer,
            [this, id = *id](Scenario& scenario, const Pointer& from, const Pointer& to) {
                const Cell old =
                    scenario.waypoints.contains(id) ? scenario.waypoints[id].cell : from.cell;
                const Cell moved = old.moved(to.cell.x - from.cell.x, to.cell.y - from.cell.y);
                putWaypoint(scenario, id, floor().id, floor().rect().contains(moved) ? moved : old);
            });
        document().select({*id});
        return drag;
    }

    /// The construction yard with its apron.
    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered()) {
            const std::optional<WaypointId> there = startAt(pointer->cell);
            const Cell cell = there ? scenario().waypoints[*there].cell : pointer->cell;
            drawFrame(painter, viewport.toView(CellRect{cell.x - 1, cell.y - 1, 3, 4}),
                      mark::waypoint);
        }
    }

    [[nodiscard]] MouseHints hints() const override
    {
        const auto pointer = hovered();
        return {pointer && startAt(pointer->cell) ? Tr::tr("Move start") : Tr::tr("Place start"),
                Tr::tr("Delete a start"),
                Tr::tr("The frame is the room that a construction yard needs.")};
    }

private:
    [[nodiscard]] std::optional<WaypointId> startAt(Cell cell) const
    {
        for (const Waypoint& waypoint : scenario().waypoints) {
            if (isStart(scenario(), waypoint.id) && rectOf(waypoint.cell).grown(1).contains(cell))
                return waypoint.id;
        }
        return std::nullopt;
    }

    void offerSkirmish() const
    {
        const auto change = [edited = QPointer(&document())] {
            if (edited)
                edited->edit(Tr::tr("Make it a skirmish map"),
                             [](Scenario& scenario) { setMapKind(scenario, MapKind::Skirmish); });
        };
        workbench().notify({.text = Tr::tr("Only a skirmish map has starts."),
                            .choices = {{Tr::tr("Make It One"), change}},
                            .topic = "starts"});
    }
};

} // namespace

void installStartTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"start", Tr::tr("Starts"), "start", Qt::Key_N, Feature::Skirmish, 30,
                       Lays::Nothing, "publishing"},
                      std::make_unique<StartTool>(workbench, toolSettings));
}

} // namespace sortie
