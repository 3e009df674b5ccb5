#include "core/edit/places.h"
#include "core/model/tr.h"
#include "editor/canvas/hits.h"
#include "editor/games/red_alert/red_alert_editor.h"
#include "editor/tools/editing_tool.h"

namespace sortie {
namespace {

constexpr double gripPixels = 9;

/// Moves those edges to the grid line nearest to the mouse. Without any edge, moves the whole.
CellRect draggedBounds(CellRect bounds, Qt::Edges edges, CellRect room, const Pointer& from,
                       const Pointer& to)
{
    if (!edges) {
        const auto shifted = [](int start, int by, int first, int last) {
            return std::clamp(start + by, first, std::max(first, last));
        };
        return {shifted(bounds.x, to.cell.x - from.cell.x, room.x, room.right() - bounds.width),
                shifted(bounds.y, to.cell.y - from.cell.y, room.y, room.bottom() - bounds.height),
                bounds.width, bounds.height};
    }
    const Cell line = cellOf(to.point.moved(cellSpan / 2, cellSpan / 2));
    const int left = edges.testFlag(Qt::LeftEdge) ? std::min(line.x, bounds.right() - 1) : bounds.x;
    const int top = edges.testFlag(Qt::TopEdge) ? std::min(line.y, bounds.bottom() - 1) : bounds.y;
    const int right = edges.testFlag(Qt::RightEdge) ? std::max(line.x, left + 1) : bounds.right();
    const int bottom = edges.testFlag(Qt::BottomEdge) ? std::max(line.y, top + 1) : bounds.bottom();
    return {left, top, right - left, bottom - top};
}

class BoundsTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const CellRect before = floor().bounds;
        const CellRect room = widestBounds(scenario(), floor());
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Change the bounds"), EditDrag::Builds::FromStart, pointer,
            [=, this, edges = edgesAt(pointer)](Scenario& scenario, const Pointer& from,
                                                const Pointer& to) {
                if (from.point != to.point)
                    setBounds(scenario, floor().id,
                              pointer.isLeft() ? draggedBounds(before, edges, room, from, to)
                                               : rectBetween(from.cell, to.cell));
            },
            [this](QPainter& painter, const Viewport& viewport, const Pointer&, const Pointer&) {
                paint(painter, viewport);
            });
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        drawMeasuredFrame(painter, viewport, floor().bounds);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {hoveredEdges() ? Tr::tr("Move this edge") : Tr::tr("Move the bounds"),
                Tr::tr("Draw new bounds")};
    }

    [[nodiscard]] QCursor cursor() const override
    {
        return resizingCursor(hoveredEdges(), Qt::SizeAllCursor);
    }

private:
    [[nodiscard]] Qt::Edges hoveredEdges() const
    {
        const auto& pointer = workbench().canvas().pointer();
        return pointer ? edgesAt(*pointer) : Qt::Edges();
    }

    [[nodiscard]] Qt::Edges edgesAt(const Pointer& pointer) const
    {
        const Viewport viewport = workbench().canvas().viewport();
        const QRectF frame = viewport.toView(floor().bounds);
        const double grip = std::max(gripPixels, viewport.scale * 0.6);
        return edgesNear(frame, pointer.position, grip);
    }
};

} // namespace

void installBoundsTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool(
        {"bounds", Tr::tr("Playable Bounds"), "bounds", Qt::SHIFT | Qt::Key_B, onlyRedAlert, 30},
        std::make_unique<BoundsTool>(workbench, toolSettings));
}

} // namespace sortie
