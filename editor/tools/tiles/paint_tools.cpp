// Brush, line, rectangle and fill. They differ only in which cells they give to the stamp.

#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/render/renderer.h"
#include "editor/tools/brush_dice.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/options.h"
#include "editor/tools/tools.h"
#include "editor/widgets/small_widgets.h"

#include <QPainter>

namespace sortie {
namespace {

class PaintTool : public EditingTool {
public:
    PaintTool(MapWorkbench& workbench, ToolSettings& toolSettings, QString title,
              EditDrag::Builds builds)
        : EditingTool(workbench, toolSettings), m_title(std::move(title)), m_builds(builds)
    {
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!pointer.isLeft())
            return std::make_unique<FrameDrag>(pointer, floor().rect(),
                                               [this](CellRect cells) { capture(cells); });
        if (toolSettings().stamp().isEmpty()) {
            workbench().raisePanel("palette");
            return nullptr;
        }
        Pattern pattern{toolSettings().stamp(), originFor(pointer.cell)};
        if (toolSettings().variesTiles())
            pattern.variety = brushDice().generate();
        return std::make_unique<EditDrag>(
            document(), m_title, m_builds, pointer,
            [this, pattern](Scenario& scenario, const Pointer& from, const Pointer& to) {
                paintTiles(scenario, rules(), layer(), pattern,
                           cellsFor(scenario, pattern, from, to));
            },
            dragPreview());
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        const auto pointer = hovered();
        if (!pointer)
            return;
        const CellRect cells = tipAt(pointer->cell);
        const auto preview = [&](const TileGrid& tiles, LayerId on) {
            if (tiles.width() == 0)
                return;
            document().renderer().drawTiles(
                painter, viewport,
                isOneCell() ? TileGrid(cells.width, cells.height, tiles.at({})) : tiles, on,
                {cells.x, cells.y});
        };
        painter.setOpacity(0.85);
        preview(toolSettings().stamp().tiles,
                scenario().has(Feature::Templates) ? terrainLayer : layer().layer);
        preview(toolSettings().stamp().overlay, overlayLayer);
        painter.setOpacity(1);
        drawFrame(painter, viewport.toView(cells), mark::selection, 0);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        if (toolSettings().stamp().isEmpty())
            return {Tr::tr("Choose a piece in the palette first"), Tr::tr("Capture a stamp")};
        return {m_title, Tr::tr("Capture a stamp"), keysHint()};
    }

    QWidget* makeOptions() override { return varietyOption(toolSettings()); }

protected:
    [[nodiscard]] virtual Cells cellsFor(const Scenario& scenario, const Pattern& pattern,
                                         const Pointer& from, const Pointer& to) const = 0;
    [[nodiscard]] virtual QString keysHint() const { return {}; }
    [[nodiscard]] virtual EditDrag::Painter dragPreview() const { return {}; }

    /// What one click covers.
    [[nodiscard]] virtual CellRect tipAt(Cell cell) const
    {
        return {cell.x, cell.y, toolSettings().stamp().width(), toolSettings().stamp().height()};
    }

    [[nodiscard]] bool isOneCell() const
    {
        return toolSettings().stamp().width() == 1 && toolSettings().stamp().height() == 1;
    }

private:
    [[nodiscard]] Cell originFor(Cell cell) const { return {tipAt(cell).x, tipAt(cell).y}; }

    void capture(CellRect cells) const
    {
        toolSettings().takeStamp(cells.width == 1 && cells.height == 1
                                     ? pickStamp(scenario(), rules(), layer(), {cells.x, cells.y})
                                     : captureStamp(scenario(), layer(), cells));
    }

    QString m_title;
    EditDrag::Builds m_builds;
};

/// Lays its tip along a line: as a stroke it is the brush, and from the start the line tool.
class StrokeTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!pointer.isLeft())
            return PaintTool::press(pointer);
        Pointer start = pointer;
        if (pointer.shift())
            start.cell = m_lastCell.value_or(pointer.cell);
        std::unique_ptr<Drag> drag = PaintTool::press(start);
        if (drag)
            drag->move(pointer);
        return drag;
    }

    void activate() override { m_lastCell.reset(); }

    QWidget* makeOptions() override
    {
        return rowOf({brushSizeOption(toolSettings(), this), varietyOption(toolSettings())});
    }

private:
    [[nodiscard]] CellRect tipAt(Cell cell) const override
    {
        const int width = toolSettings().stamp().width();
        const int height = toolSettings().stamp().height();
        return isOneCell() ? brushAround(cell)
                           : CellRect{cell.x - width / 2, cell.y - height / 2, width, height};
    }

    [[nodiscard]] Cells cellsFor(const Scenario& /*scenario*/, const Pattern& pattern,
                                 const Pointer& from, const Pointer& to) const override
    {
        m_lastCell = to.cell;
        // A large stamp goes in whole steps of its own size, so that no copy cuts into the last.
        const int width = pattern.stamp.width();
        const int height = pattern.stamp.height();
        const auto stepOf = [&](Cell cell) {
            return Cell{floorDivide(cell.x - pattern.origin.x, width),
                        floorDivide(cell.y - pattern.origin.y, height)};
        };
        Cells cells;
        for (const Cell step : lineBetween(stepOf(from.cell), stepOf(to.cell))) {
            const Cell middle =
                pattern.origin.moved(step.x * width + width / 2, step.y * height + height / 2);
            tipAt(middle).forEachCell([&](Cell cell) { cells.push_back(cell); });
        }
        return cells;
    }

    [[nodiscard]] QString keysHint() const override
    {
        return Tr::tr("Shift: a line from the last cell. [ and ]: brush size.");
    }

    mutable std::optional<Cell> m_lastCell;
};

class RectangleTool : public PaintTool {
public:
    using PaintTool::PaintTool;

private:
    [[nodiscard]] Cells cellsFor(const Scenario& /*scenario*/, const Pattern& /*pattern*/,
                                 const Pointer& from, const Pointer& to) const override
    {
        const CellRect cells = rectBetween(from.cell, to.cell).intersected(floor().rect());
        return to.shift() ? outlineOf(cells) : cellsIn(cells);
    }

    [[nodiscard]] EditDrag::Painter dragPreview() const override
    {
        return [](QPainter& painter, const Viewport& viewport, const Pointer& start,
                  const Pointer& now) {
            drawMeasuredFrame(painter, viewport, rectBetween(start.cell, now.cell));
        };
    }

    [[nodiscard]] QString keysHint() const override { return Tr::tr("Shift: outline only."); }
};

/// The cells just outside the bounds that touch `cells`. Reinforcements start there,
/// so a sea that ended at the bounds would let no ship in.
Cells rimBeside(const Cells& cells, const Floor& floor)
{
    Cells rim;
    for (const Cell cell : cells) {
        for (const Cell next :
             {cell.moved(-1, 0), cell.moved(1, 0), cell.moved(0, -1), cell.moved(0, 1)}) {
            if (floor.bounds.contains(cell) && !floor.bounds.contains(next)
                && floor.rect().contains(next))
                rim.push_back(next);
        }
    }
    return rim;
}

class FillTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        std::unique_ptr<Drag> drag = PaintTool::press(pointer);
        return pointer.isLeft() ? nullptr : std::move(drag);
    }

private:
    [[nodiscard]] Cells cellsFor(const Scenario& scenario, const Pattern& pattern,
                                 const Pointer& from, const Pointer& /*to*/) const override
    {
        Cells cells = cellsLike(scenario, rules(), layer(), from.cell);
        if (scenario.has(Feature::Templates) && !pattern.stamp.tiles.at({}).isEmpty()
            && pattern.stamp.overlay.at({}).isEmpty())
            std::ranges::copy(rimBeside(cells, scenario.floors[layer().floor]),
                              std::back_inserter(cells));
        return cells;
    }
};

void addStampCommands(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    const auto add = [&](const QByteArray& id, const QString& title, Qt::Key key, GameFilter games,
                         std::function<void()> run) {
        workbench.addAction({.id = id,
                             .title = title,
                             .menu = Menu::Tools,
                             .section = 80,
                             .shortcut = key,
                             .available = {When::Editing, games}},
                            std::move(run));
    };
    const auto resize = [&workbench, &toolSettings](int cells) {
        const Tool* tool = workbench.canvas().tool();
        toolSettings.setBrushSize(tool, toolSettings.brushSize(tool) + cells);
    };
    add("brush.larger", Tr::tr("Larger Brush"), Qt::Key_BracketRight, {}, [resize] { resize(1); });
    add("brush.smaller", Tr::tr("Smaller Brush"), Qt::Key_BracketLeft, {},
        [resize] { resize(-1); });
    add("brush.random", Tr::tr("Switch Random Variants"), Qt::Key_D, {},
        [&toolSettings] { toolSettings.setVariesTiles(!toolSettings.variesTiles()); });
    const auto flip = [&workbench, &toolSettings](Tile::Flip way) {
        if (!flipPaste(workbench, way) && workbench.document()->scenario().has(Feature::TileSheets))
            toolSettings.takeStamp(flipped(toolSettings.stamp(), way));
    };
    add("stamp.flip-across", Tr::tr("Flip Horizontally"), Qt::Key_X, Feature::Symmetry,
        [flip] { flip(Tile::Horizontal); });
    add("stamp.flip-down", Tr::tr("Flip Vertically"), Qt::Key_Y, Feature::Symmetry,
        [flip] { flip(Tile::Vertical); });
}

} // namespace

void installPaintTools(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    using enum EditDrag::Builds;
    workbench.addTool(
        {"brush", Tr::tr("Brush"), "brush", Qt::Key_B, {}, 20, Lays::Tiles},
        std::make_unique<StrokeTool>(workbench, toolSettings, Tr::tr("Paint"), OnItself));
    workbench.addTool(
        {"line", Tr::tr("Line"), "line", Qt::Key_L, {}, 20, Lays::Tiles},
        std::make_unique<StrokeTool>(workbench, toolSettings, Tr::tr("Draw a line"), FromStart));
    workbench.addTool(
        {"rectangle", Tr::tr("Rectangle"), "rectangle", Qt::Key_P, {}, 20, Lays::Tiles},
        std::make_unique<RectangleTool>(workbench, toolSettings, Tr::tr("Draw a rectangle"),
                                        FromStart));
    workbench.addTool(
        {"fill", Tr::tr("Fill"), "fill", Qt::Key_F, {}, 20, Lays::Tiles},
        std::make_unique<FillTool>(workbench, toolSettings, Tr::tr("Fill"), FromStart));
    addStampCommands(workbench, toolSettings);
}

} // namespace sortie
