#include "core/edit/places.h"
#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/tools.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/deletion.h"

#include <QSpinBox>

namespace sortie {
namespace {

class WaypointTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const auto there = waypointAt(scenario(), floor().id, pointer.cell);
        if (there && !pointer.isLeft())
            deleteElements(workbench(), {*there});
        if (!pointer.isLeft() || !floor().rect().contains(pointer.cell))
            return nullptr;

        const Result<WaypointId> id = targetAt(pointer.cell);
        if (!id) {
            workbench().report(id.error());
            return nullptr;
        }
        auto drag = std::make_unique<EditDrag>(
            document(),
            scenario().waypoints.contains(*id) ? Tr::tr("Move waypoint") : Tr::tr("Place waypoint"),
            EditDrag::Builds::OnItself, pointer,
            [this, id = *id](Scenario& scenario, const Pointer&, const Pointer& to) {
                if (floor().rect().contains(to.cell))
                    putWaypoint(scenario, id, floor().id, to.cell);
            });
        m_number->setValue(nextFree);
        document().select({*id});
        return drag;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered())
            drawFrame(painter, viewport.toView(pointer->cell), mark::waypoint);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        const auto pointer = hovered();
        const bool onOne = pointer && waypointAt(scenario(), floor().id, pointer->cell);
        return {onOne ? Tr::tr("Move waypoint") : Tr::tr("Place waypoint"),
                Tr::tr("Delete a waypoint"),
                scenario().has(Feature::HomeWaypoint)
                    ? Tr::tr("The game opens its view on waypoint 98.")
                    : QString()};
    }

    void activate() override
    {
        const int limit = rules().limits.waypoints;
        m_number->setMaximum(limit > 0 ? limit - 1 : 9999);
    }

    void disarm() override { m_number->setValue(nextFree); }

    QWidget* makeOptions() override
    {
        m_number = new QSpinBox;
        m_number->setAccessibleName(Tr::tr("Waypoint number"));
        m_number->setMinimum(nextFree);
        m_number->setSpecialValueText(Tr::tr("Next free"));
        m_number->setValue(nextFree);
        return rowOf({faintLabel(Tr::tr("Number")), m_number});
    }

private:
    static constexpr int nextFree = -1;

    [[nodiscard]] Result<WaypointId> targetAt(Cell cell) const
    {
        if (m_number->value() != nextFree)
            return WaypointId{m_number->value()};
        if (const auto there = waypointAt(scenario(), floor().id, cell))
            return *there;
        return freeWaypoint(scenario(), rules());
    }

    QSpinBox* m_number = nullptr;
};

} // namespace

void installWaypointTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool(
        {"waypoint", Tr::tr("Waypoints"), "waypoint", Qt::Key_W, Feature::Waypoints, 30},
        std::make_unique<WaypointTool>(workbench, toolSettings));
}

} // namespace sortie
