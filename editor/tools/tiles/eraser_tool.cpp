#include "core/edit/story.h"
#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/options.h"
#include "editor/tools/tools.h"
#include "editor/widgets/small_widgets.h"

#include <QCheckBox>

namespace sortie {
namespace {

class EraserTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const bool stroke = pointer.isLeft();
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Erase"),
            stroke ? EditDrag::Builds::OnItself : EditDrag::Builds::FromStart, pointer,
            [this, stroke](Scenario& scenario, const Pointer& from, const Pointer& to) {
                if (!stroke)
                    return erase(scenario, rectBetween(from.cell, to.cell));
                for (const Cell cell : lineBetween(from.cell, to.cell))
                    erase(scenario, brushAround(cell));
            },
            [this, stroke](QPainter& painter, const Viewport& viewport, const Pointer& start,
                           const Pointer& now) {
                if (stroke)
                    paint(painter, viewport);
                else
                    drawMeasuredFrame(painter, viewport, rectBetween(start.cell, now.cell));
            });
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered())
            drawFrame(painter, viewport.toView(brushAround(pointer->cell)), mark::refused);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Erase"), Tr::tr("Erase a rectangle"), Tr::tr("[ and ]: brush size.")};
    }

    void activate() override { m_parts->setVisible(scenario().has(Feature::Templates)); }

    void disarm() override
    {
        m_terrain->setChecked(true);
        m_overlay->setChecked(true);
    }

    QWidget* makeOptions() override
    {
        m_terrain = new QCheckBox(Tr::tr("Terrain"));
        m_overlay = new QCheckBox(Tr::tr("Overlay"));
        m_terrain->setAccessibleName(Tr::tr("Erase terrain"));
        m_overlay->setAccessibleName(Tr::tr("Erase overlay"));
        disarm();
        m_parts = rowOf({m_terrain, m_overlay});
        return rowOf({brushSizeOption(toolSettings(), this), m_parts});
    }

private:
    void erase(Scenario& scenario, CellRect area) const
    {
        const Cells cells = cellsIn(area.intersected(floor().rect()));
        if (!scenario.has(Feature::Templates)) {
            eraseTriggerTiles(scenario, layer().floor, layer().layer, area);
            return eraseTiles(scenario, layer(), cells);
        }
        if (m_terrain->isChecked())
            eraseTiles(scenario, {floor().id, terrainLayer}, cells);
        if (m_overlay->isChecked())
            eraseTiles(scenario, {floor().id, overlayLayer}, cells);
    }

    QCheckBox* m_terrain = nullptr;
    QCheckBox* m_overlay = nullptr;
    QWidget* m_parts = nullptr;
};

} // namespace

void installEraserTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"eraser", Tr::tr("Eraser"), "eraser", Qt::Key_E, {}, 20},
                      std::make_unique<EraserTool>(workbench, toolSettings));
}

} // namespace sortie
