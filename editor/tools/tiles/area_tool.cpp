#include "core/model/tr.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/tools.h"

#include <QKeyEvent>

namespace sortie {
namespace {

class AreaTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!pointer.isLeft() && toolSettings().area().contains(pointer.cell)) {
            showMapMenu(workbench(), toolSettings(), pointer.position.toPoint());
            return nullptr;
        }
        toolSettings().setArea({});
        if (!pointer.isLeft())
            return nullptr;
        document().select({});
        return std::make_unique<FrameDrag>(
            pointer, floor().rect(), [this](CellRect cells) { toolSettings().setArea(cells); });
    }

    bool keyPress(const QKeyEvent& event) override
    {
        if (event.key() == Qt::Key_Escape)
            toolSettings().setArea({});
        return event.key() == Qt::Key_Escape;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        drawMeasuredFrame(painter, viewport, toolSettings().area());
    }

    void deactivate() override { toolSettings().setArea({}); }

    [[nodiscard]] MouseHints hints() const override
    {
        const auto pointer = hovered();
        return {Tr::tr("Mark an area to copy, cut or delete"),
                pointer && toolSettings().area().contains(pointer->cell) ? Tr::tr("Menu")
                                                                         : Tr::tr("Mark nothing")};
    }

    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }
};

} // namespace

void installAreaTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"area", Tr::tr("Select Area"), "marquee", Qt::Key_R, {}, 10},
                      std::make_unique<AreaTool>(workbench, toolSettings));
}

} // namespace sortie
