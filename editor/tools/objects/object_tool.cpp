#include "core/edit/objects.h"
#include "core/model/tr.h"
#include "core/world/placement.h"
#include "editor/canvas/hits.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/objects/placement_option.h"
#include "editor/tools/objects/previews.h"
#include "editor/tools/options.h"
#include "editor/tools/tools.h"
#include "editor/widgets/small_widgets.h"
#include "editor/workbench/deletion.h"

#include <QComboBox>

namespace sortie {
namespace {

class ObjectTool : public EditingTool {
public:
    ObjectTool(MapWorkbench& workbench, ToolSettings& toolSettings)
        : EditingTool(workbench, toolSettings)
    {
        // The hints name the type.
        connect(&toolSettings, &ToolSettings::changed, this, &Tool::changed);
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!pointer.isLeft()) {
            if (const auto id = objectAt(document(), pointer.point))
                deleteElements(workbench(), {*id});
            return nullptr;
        }
        if (!type()) {
            workbench().raisePanel("palette");
            return nullptr;
        }
        const bool onFloor = floor().rect().contains(candidate(pointer).cell());
        const auto objection = objectionTo(candidate(pointer), scenario(), rules());
        if (objection && !(pointer.shift() && onFloor)) {
            workbench().showStatus(*objection);
            return nullptr;
        }
        return beginPlacing(pointer);
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered(); pointer && type() && !restsOnPlaced(*pointer))
            drawGhost(painter, viewport, document(), candidate(*pointer));
    }

    [[nodiscard]] MouseHints hints() const override
    {
        if (!type())
            return {Tr::tr("Choose an object in the palette first"), Tr::tr("Delete an object")};
        return {Tr::tr("Place %1").arg(type()->title()), Tr::tr("Delete an object"),
                canTurn(*type(), scenario()) ? Tr::tr("Z: turn. Shift: place where it shows red.")
                                             : Tr::tr("Shift: place where it shows red.")};
    }

    void disarm() override
    {
        m_placed = {};
        m_wanted = {};
    }

    QWidget* makeOptions() override
    {
        return rowOf({faintLabel(Tr::tr("Owner")), houseOption(workbench(), toolSettings()),
                      placementOption(workbench(), toolSettings(), m_wanted)});
    }

private:
    [[nodiscard]] const ObjectType* type() const { return rules().findType(toolSettings().type()); }

    [[nodiscard]] PlacedObject candidate(const Pointer& pointer) const
    {
        PlacedObject object =
            objectAround(pointer.point, *type(), toolSettings().house(), floor().id, scenario());
        if (canTurn(*type(), scenario()))
            object.facing = toolSettings().facing();
        if (!type()->isScenery())
            object.health = m_wanted.health;
        if (type()->isMobile())
            object.order = m_wanted.order.value_or(object.order);
        if (m_wanted.trigger && scenario().triggers.contains(*m_wanted.trigger)
            && takesTrigger(*type(), rules()))
            object.trigger = *m_wanted.trigger;
        return object;
    }

    /// What was just placed is not an obstacle to complain of.
    [[nodiscard]] bool restsOnPlaced(const Pointer& pointer) const
    {
        const PlacedObject* placed = scenario().objects.find(m_placed);
        const PlacedObject next = candidate(pointer);
        return placed && placed->type == next.type && placed->floor == next.floor
               && placed->cell() == next.cell() && objectionTo(next, scenario(), rules());
    }

    /// Places one at once, and one more in each further cell of the drag that has room.
    std::unique_ptr<Drag> beginPlacing(const Pointer& start)
    {
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Place %1").arg(type()->title()), EditDrag::Builds::OnItself, start,
            [this, first = true](Scenario& scenario, const Pointer& from,
                                 const Pointer& to) mutable {
                const PlacedObject object = candidate(to);
                if (std::exchange(first, false)
                    || (from.cell != to.cell && !objectionTo(object, scenario, rules())))
                    m_placed = scenario.objects.add(object);
            });
    }

    ObjectId m_placed;
    Placement m_wanted;
};

} // namespace

void installObjectTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool(
        {"object", Tr::tr("Place Objects"), "object", Qt::Key_O, {}, 30, Lays::Objects},
        std::make_unique<ObjectTool>(workbench, toolSettings));
}

} // namespace sortie
