#include "core/games/starcraft/terrain_edit/brush.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/games/starcraft/terrain/terrain_editor.h"
#include "editor/tools/brush_dice.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/options.h"

#include <QPainter>

namespace sortie {
namespace {

/// Those that the mouse enters on its way, without the one that it starts in.
std::vector<terrain::Diamond> diamondsEntered(Point from, Point to)
{
    std::vector<terrain::Diamond> entered;
    terrain::Diamond last = terrain::Diamond::at(from);
    const int steps =
        1 + std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) / (cellSpan / 4);
    for (int step = 1; step <= steps; ++step) {
        const auto next = terrain::Diamond::at(
            from.moved((to.x - from.x) * step / steps, (to.y - from.y) * step / steps));
        if (std::exchange(last, next) != next)
            entered.push_back(next);
    }
    return entered;
}

/// The isometric brush.
class TerrainBrush : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const std::optional<terrain::TypeId> ground =
            groundOfStamp(tileset(), toolSettings().stamp());
        if (!pointer.isLeft())
            pickGround(pointer);
        else if (!ground)
            workbench().raisePanel("palette");
        else
            return pointer.shift() ? fill(*ground, pointer) : stroke(*ground, pointer);
        return nullptr;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        const auto pointer = hovered();
        if (!pointer)
            return;
        const int size = toolSettings().brushSize(this);
        const auto covered =
            terrain::Stroke{{}, terrain::Diamond::at(pointer->point), size}.diamonds();
        const QPolygonF outline({viewport.toView(covered.front().tips()[0]),
                                 viewport.toView(covered[covered.size() - size].tips()[1]),
                                 viewport.toView(covered.back().tips()[2]),
                                 viewport.toView(covered[size - 1].tips()[3])});
        painter.setBrush(withAlpha(mark::selection, 35));
        painter.setPen(QPen(mark::selection, 1.5));
        painter.drawPolygon(outline);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        const auto ground = groundOfStamp(tileset(), toolSettings().stamp());
        return {ground ? Tr::tr("Paint %1").arg(tileset().title(*ground))
                       : Tr::tr("Choose a terrain in the palette first"),
                Tr::tr("Take the terrain"), Tr::tr("Shift: a rectangle. [ and ]: brush size.")};
    }

    QWidget* makeOptions() override { return brushSizeOption(toolSettings(), this); }

private:
    [[nodiscard]] const terrain::Tileset& tileset() const
    {
        return terrain::Tileset::of(scenario().theater);
    }

    void pickGround(const Pointer& pointer) const
    {
        const Tile tile = terrain::groundTiles(scenario()).at(pointer.cell);
        const Point corner = cornerOf(pointer.cell);
        if (tileset().has(tile))
            toolSettings().takeStamp(stampOfGround(
                tileset(),
                tileset().blendAt(tile, pointer.point.moved(-corner.x, -corner.y)).main()));
    }

    std::unique_ptr<Drag> stroke(terrain::TypeId ground, const Pointer& start) const
    {
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Paint terrain"), EditDrag::Builds::OnItself, start,
            [ground, size = toolSettings().brushSize(this), seed = brushDice().generate(),
             isFirst = true](Scenario& map, const Pointer& from, const Pointer& to) mutable {
                for (const terrain::Diamond diamond :
                     std::exchange(isFirst, false) ? std::vector{terrain::Diamond::at(to.point)}
                                                   : diamondsEntered(from.point, to.point))
                    terrain::paintStroke(map, {ground, diamond, size}, seed);
            },
            [this](QPainter& painter, const Viewport& viewport, const Pointer&, const Pointer&) {
                paint(painter, viewport);
            });
    }

    std::unique_ptr<Drag> fill(terrain::TypeId ground, const Pointer& start) const
    {
        return std::make_unique<EditDrag>(
            document(), Tr::tr("Paint terrain"), EditDrag::Builds::FromStart, start,
            [ground, seed = brushDice().generate()](Scenario& map, const Pointer& from,
                                                    const Pointer& to) {
                terrain::fillGround(map, ground, rectBetween(from.cell, to.cell), seed);
            },
            [](QPainter& painter, const Viewport& viewport, const Pointer& from,
               const Pointer& to) {
                drawMeasuredFrame(painter, viewport, rectBetween(from.cell, to.cell));
            });
    }
};

} // namespace

void installTerrainBrush(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({terrainBrushId, Tr::tr("Isometric Brush"), "diamond", Qt::Key_J,
                       onlyStarCraft, 20, Lays::Tiles, "starcraft-terrain"},
                      std::make_unique<TerrainBrush>(workbench, toolSettings));
}

} // namespace sortie
