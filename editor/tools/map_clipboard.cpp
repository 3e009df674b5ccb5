// Cut, copy, paste, duplicate, delete and select all, when they are meant for the map.

#include "core/edit/clip.h"
#include "core/edit/objects.h"
#include "core/model/tr.h"
#include "editor/canvas/marks.h"
#include "editor/render/renderer.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/tools.h"
#include "editor/workbench/deletion.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>

namespace sortie {
namespace {

/// A clip travels only between the tabs of one editor.
struct ClipData : QMimeData {
    explicit ClipData(Clip copied) : clip(std::move(copied))
    {
        setData("application/x-sortie-area", "1");
    }

    Clip clip;
};

/// Between templates, clear ground is no tile at all, which a preview would leave out.
void showClearGround(TileGrid& terrain)
{
    for (int y = 0; y < terrain.height(); ++y)
        std::ranges::replace(terrain.editRow(y), Tile{}, Tile{.set = 0});
}

/// Carries a clip under the mouse until it is put down.
class PasteTool : public EditingTool {
public:
    PasteTool(MapWorkbench& workbench, ToolSettings& toolSettings, Clip clip)
        : EditingTool(workbench, toolSettings), m_copied(clip), m_clip(std::move(clip))
    {
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        Selection pasted;
        if (pointer.isLeft()) {
            document().editMap(Tr::tr("Paste"), [&](Scenario& scenario) {
                pasted = pasteClip(scenario, rules(), m_clip, floor().id, cornerFor(pointer.cell));
            });
            document().select(pasted);
        }
        if (!pointer.shift())
            workbench().canvas().endTemporaryTool();
        return nullptr;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        const auto pointer = hovered();
        if (!pointer)
            return;
        const Cell corner = cornerFor(pointer->cell);
        const Cell shift{corner.x - m_clip.area.x, corner.y - m_clip.area.y};
        const CellRect target{corner.x, corner.y, m_clip.area.width, m_clip.area.height};
        const CellRect shown = target.intersected(viewport.cells());
        painter.setOpacity(0.85);
        for (const Layer& source : m_clip.source.floors[m_clip.floor].layers) {
            if (m_clip.withGround && source.visible && !shown.isEmpty()) {
                const CellRect part{shown.x - shift.x, shown.y - shift.y, shown.width,
                                    shown.height};
                TileGrid tiles = source.tiles.cropped(part);
                if (scenario().has(Feature::Templates) && source.id == terrainLayer)
                    showClearGround(tiles);
                document().renderer().drawTiles(painter, viewport, tiles, source.id,
                                                {shown.x, shown.y});
            }
        }
        for (const auto& [trigger, place] : triggerTilesOf(m_clip)) {
            const Tile look = m_clip.source.triggers[trigger].as<TileTriggerData>()->look;
            if (const Cell cell = place.cell.moved(shift.x, shift.y); shown.contains(cell))
                document().renderer().drawTiles(painter, viewport, TileGrid(1, 1, look),
                                                terrainLayer, cell);
        }
        for (const ObjectId id : m_clip.objects) {
            PlacedObject object = m_clip.source.objects[id];
            object.position = object.position.moved(shift.x * cellSpan, shift.y * cellSpan);
            if (shown.contains(object.cell()))
                document().renderer().drawObject(painter, viewport, object);
        }
        painter.setOpacity(1);
        drawFrame(painter, viewport.toView(target), mark::accent, 0);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        return {Tr::tr("Paste here"), Tr::tr("Cancel"),
                scenario().has(Feature::Symmetry)
                    ? Tr::tr("Shift: paste several. X and Y: flip. Z: turn.")
                    : Tr::tr("Shift: paste several.")};
    }

    /// Always from what was copied, since pieces that are joined anew stray a little.
    void flip(std::uint8_t flips)
    {
        m_flips = combinedFlips(m_flips, flips);
        m_clip = m_flips == 0 ? m_copied : flippedClip(m_copied, m_flips, document().mirroring());
        emit changed();
    }

private:
    [[nodiscard]] Cell cornerFor(Cell middle) const
    {
        return middle.moved(-m_clip.area.width / 2, -m_clip.area.height / 2);
    }

    Clip m_copied;
    Clip m_clip;
    std::uint8_t m_flips = 0;
};

void deleteOnMap(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    Document& document = *workbench.document();
    if (const CellRect area = toolSettings.area(); !area.isEmpty()) {
        return document.editMap(Tr::tr("Delete"), [&](Scenario& scenario) {
            clearArea(scenario, document.currentFloor().id, area);
        });
    }
    // A trigger is often selected beside what is on the map, and is not meant.
    Selection doomed = document.selection();
    std::erase_if(doomed, [](const ElementRef& element) {
        return !std::holds_alternative<ObjectId>(element)
               && !std::holds_alternative<WaypointId>(element)
               && !std::holds_alternative<RegionId>(element);
    });
    deleteElements(workbench, doomed);
}

void duplicateOnMap(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    Document& document = *workbench.document();
    const std::optional<Clip> clip = clipOfSelection(workbench, toolSettings);
    if (!clip)
        return;
    if (clip->withGround)
        return beginPasting(workbench, toolSettings, *clip);

    QRectF seen;
    for (const ObjectId id : clip->objects)
        seen |= document.renderer().boundsOf(document.scenario().objects[id]);
    Selection copies;
    document.editMap(Tr::tr("Duplicate"), [&](Scenario& scenario) {
        copies = duplicateObjects(scenario, document.selection());
        moveElements(scenario, copies, {std::max(1, qRound(seen.width())) * cellSpan, 0});
    });
    document.select(std::move(copies));
}

void editMap(MapWorkbench& workbench, ToolSettings& toolSettings, EditCommand command)
{
    Document& document = *workbench.document();
    switch (command) {
    case EditCommand::Cut:
    case EditCommand::Copy:
        if (auto clip = clipOfSelection(workbench, toolSettings)) {
            QGuiApplication::clipboard()->setMimeData(new ClipData(*std::move(clip)));
            if (command == EditCommand::Cut)
                deleteOnMap(workbench, toolSettings);
        }
        return;
    case EditCommand::Paste:
        if (const auto* data =
                dynamic_cast<const ClipData*>(QGuiApplication::clipboard()->mimeData()))
            beginPasting(workbench, toolSettings, data->clip);
        return;
    case EditCommand::Duplicate:
        return duplicateOnMap(workbench, toolSettings);
    case EditCommand::Delete:
        return deleteOnMap(workbench, toolSettings);
    case EditCommand::SelectAll:
        if (workbench.action("tool.area")->isChecked())
            return toolSettings.setArea(document.currentFloor().bounds);
        return document.select(toolSettings.selectable(objectsIn(
            document.scenario(), document.currentFloor().id, document.currentFloor().rect())));
    }
}

} // namespace

std::optional<Clip> clipOfSelection(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    const Document& document = *workbench.document();
    const FloorId floor = document.currentFloor().id;
    if (const CellRect area = toolSettings.area(); !area.isEmpty())
        return clipArea(document.scenario(), floor, area);
    if (auto objects = document.selected<ObjectId>(); !objects.empty())
        return clipObjects(document.scenario(), floor, std::move(objects));
    return std::nullopt;
}

void beginPasting(MapWorkbench& workbench, ToolSettings& toolSettings, const Clip& clip)
{
    if (isSameGame(clip.source.ruleset, workbench.document()->scenario().ruleset))
        workbench.canvas().beginTemporaryTool(
            std::make_unique<PasteTool>(workbench, toolSettings, clip));
    else
        workbench.notify({.text = Tr::tr("What you copied belongs to another game.")});
}

bool flipPaste(MapWorkbench& workbench, std::uint8_t flips)
{
    auto* paste = dynamic_cast<PasteTool*>(workbench.canvas().tool());
    if (paste)
        paste->flip(flips);
    return paste != nullptr;
}

void installMapClipboard(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addEditTarget(&workbench.canvas(), [&workbench, &toolSettings](EditCommand command) {
        editMap(workbench, toolSettings, command);
    });
}

} // namespace sortie
