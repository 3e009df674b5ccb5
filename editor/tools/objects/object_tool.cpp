#include "core/model/tr.h"
#include "core/world/placement.h"
#include "editor/app/look/parts.h"
#include "editor/canvas/hits.h"
#include "core/edit/objects.h"
#include "editor/panels/usages.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/objects/previews.h"
#include "editor/tools/options.h"
#include "editor/tools/tools.h"

#include <QComboBox>

namespace sortie {
namespace {

class ObjectTool : public EditingTool {
public:
    explicit ObjectTool(Workbench& workbench) : EditingTool(workbench)
    {
        connect(&kit(), &Kit::changed, this, &Tool::changed); // The hints name the type.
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
                canTurn(*type(), scenario().game)
                    ? Tr::tr("Z: turn. Shift: place where it shows red.")
                    : Tr::tr("Shift: place where it shows red.")};
    }

    void disarm() override { m_placed = {}; }

    QWidget* makeOptions() override
    {
        return rowOf({faintLabel(Tr::tr("Owner")), houseOption(workbench())});
    }

private:
    [[nodiscard]] const ObjectType* type() const { return rules().findType(kit().type()); }

    [[nodiscard]] PlacedObject candidate(const Pointer& pointer) const
    {
        PlacedObject object =
            objectAround(pointer.point, *type(), kit().house(), floor().id, scenario());
        if (canTurn(*type(), scenario().game))
            object.facing = kit().facing();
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
};

} // namespace

void installObjectTool(Workbench& workbench)
{
    workbench.addTool({"object", Tr::tr("Place Objects"), "object", Qt::Key_O, {}, 30},
                      std::make_unique<ObjectTool>(workbench));
}

} // namespace sortie
