#include "core/games/starcraft/terrain_edit/doodads.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/games/starcraft/terrain/terrain_editor.h"
#include "editor/render/renderer.h"
#include "editor/tools/editing_tool.h"

#include <QPainter>

namespace sortie {
namespace {

/// Places ramps, bridges and ornaments where they suit the ground, and lifts them again.
class DoodadTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!pointer.isLeft()) {
            return std::make_unique<EditDrag>(
                document(), Tr::tr("Remove doodads"), EditDrag::Builds::OnItself, pointer,
                [](Scenario& map, const Pointer& from, const Pointer& to) {
                    for (const Cell cell : lineBetween(from.cell, to.cell))
                        terrain::removeDoodads(map, rectOf(cell));
                });
        }
        if (!chosen()) {
            workbench().raisePanel("palette");
        } else if (const std::optional<terrain::PlacedDoodad> placed = placeFor(pointer)) {
            // Only a trap or a door cares whose it is.
            const bool isUnit = placed->doodad->sprite && !placed->doodad->hasPicture();
            const HouseId owner = isUnit ? toolSettings().house() : terrain::neutralPlayer;
            document().editMap(Tr::tr("Place a doodad"),
                               [&](Scenario& map) { terrain::placeDoodad(map, *placed, owner); });
        }
        return nullptr;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        const auto pointer = hovered();
        if (!pointer)
            return;
        if (const auto under = doodadAt(tileset(), terrain::shownTiles(scenario()), pointer->cell))
            drawFrame(painter, viewport.toView(under->rect()), mark::selection, 0);
        const terrain::Doodad* doodad = chosen();
        if (!doodad)
            return;
        const std::optional<terrain::PlacedDoodad> place = placeFor(*pointer);
        const auto shown = place.value_or(terrain::PlacedDoodad::around(pointer->point, *doodad));
        painter.setOpacity(place ? 0.9 : 0.5);
        document().renderer().drawTiles(painter, viewport, tilesOf(tileset(), *shown.doodad),
                                        terrainLayer, shown.corner);
        painter.setOpacity(1);
        const QRectF frame = viewport.toView(shown.rect());
        drawFrame(painter, frame, place ? mark::allowed : mark::refused, place ? 0 : 40);
        if (!place)
            drawLabel(painter, {frame.center().x(), frame.top() - 14}, whereItFits(*doodad));
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {chosen() ? Tr::tr("Place the doodad")
                         : Tr::tr("Choose a ramp or a doodad in the palette first"),
                Tr::tr("Remove doodads"), Tr::tr("Shift: place it on any ground.")};
    }

private:
    [[nodiscard]] const terrain::Tileset& tileset() const
    {
        return terrain::Tileset::of(scenario().theater);
    }

    [[nodiscard]] const terrain::Doodad* chosen() const
    {
        return doodadOfStamp(tileset(), toolSettings().stamp());
    }

    [[nodiscard]] std::optional<terrain::PlacedDoodad> placeFor(const Pointer& pointer) const
    {
        if (!pointer.shift())
            return bestFit(tileset(), terrain::groundTiles(scenario()),
                           withTwin(tileset(), *chosen()), pointer.point);
        const auto placed = terrain::PlacedDoodad::around(pointer.point, *chosen());
        return placed.rect().intersected(floor().rect()) == placed.rect() ? std::optional(placed)
                                                                          : std::nullopt;
    }

    [[nodiscard]] QString whereItFits(const terrain::Doodad& doodad) const
    {
        const terrain::Type& wanted = tileset().type(terrainUnder(tileset(), doodad));
        return wanted.isGround() ? Tr::tr("Needs open %1").arg(tileset().title(wanted.id))
                                 : Tr::tr("Needs a straight %1 edge that faces its way")
                                       .arg(tileset().title(wanted.id));
    }
};

} // namespace

void installDoodadTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({doodadToolId, Tr::tr("Ramps and Doodads"), "scatter", Qt::Key_K,
                       onlyStarCraft, 20, Lays::Tiles, "starcraft-terrain"},
                      std::make_unique<DoodadTool>(workbench, toolSettings));
}

} // namespace sortie
