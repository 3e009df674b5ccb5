#include "core/model/tr.h"
#include "editor/canvas/hits.h"
#include "editor/canvas/marks.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/tools.h"

namespace sortie {
namespace {

class PickerTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const auto id = objectAt(document(), pointer.point);
        if (id && pointer.isLeft()) {
            const PlacedObject& object = scenario().objects[*id];
            if (object.house != noHouse)
                toolSettings().setHouse(object.house);
            toolSettings().takeType(object.type);
        } else if (floor().rect().contains(pointer.cell)) {
            toolSettings().takeStamp(pickStamp(scenario(), rules(), layer(), pointer.cell));
        }
        return nullptr;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered()) {
            const auto id = objectAt(document(), pointer->point);
            const auto place = whereaboutsOf(document(), id ? ElementRef(*id) : pointer->cell);
            drawFrame(painter, viewport.toView(place->area), mark::selection);
        }
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Take the object or the piece"), Tr::tr("Take the piece")};
    }

    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }
};

} // namespace

void installPickerTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"picker", Tr::tr("Picker"), "picker", Qt::Key_I, {}, 20},
                      std::make_unique<PickerTool>(workbench, toolSettings));
}

} // namespace sortie
