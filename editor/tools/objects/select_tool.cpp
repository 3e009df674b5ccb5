#include "core/edit/objects.h"
#include "core/edit/places.h"
#include "core/edit/story.h"
#include "core/edit/tags.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/hits.h"
#include "editor/canvas/marks.h"
#include "editor/render/renderer.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/objects/previews.h"
#include "editor/tools/objects/quick_triggers.h"
#include "editor/tools/options.h"
#include "editor/tools/tools.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

#include <set>

namespace sortie {
namespace {

constexpr size_t mostFootprints = 40;

bool hasMoved(const Pointer& from, const Pointer& to)
{
    return (to.position - from.position).manhattanLength()
               >= QApplication::startDragDistance() / 2.0
           || from.cell != to.cell;
}

/// Selects what it surrounds. A click on the ground selects the cell, with its trigger.
class RubberBand : public Drag {
public:
    RubberBand(Document& document, const ToolSettings& toolSettings, const Pointer& start)
        : m_document(document), m_toolSettings(toolSettings), m_start(start), m_end(start.point)
    {
    }

    void move(const Pointer& pointer) override { m_end = pointer.point; }

    void finish(const Pointer& pointer) override
    {
        Selection chosen = m_start.shift() ? m_document.selection() : Selection();
        const std::set<ElementRef> kept(chosen.begin(), chosen.end());
        for (const ElementRef& element : hasMoved(m_start, pointer) ? surrounded() : clicked()) {
            if (!kept.contains(element))
                chosen.push_back(element);
        }
        m_document.select(std::move(chosen));
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (m_end != m_start.point)
            drawFrame(painter, viewport.toView(area()), mark::accent);
    }

private:
    [[nodiscard]] QRectF area() const
    {
        return QRectF(inCells(m_start.point), inCells(m_end.moved(1, 1))).normalized();
    }

    [[nodiscard]] Selection surrounded() const
    {
        const FloorId floor = m_document.currentFloor().id;
        const std::vector<ObjectId> objects = m_document.renderer().objectsIn(floor, area());
        Selection found(objects.begin(), objects.end());
        for (const Waypoint& waypoint : m_document.scenario().waypoints) {
            if (waypoint.floor == floor && area().contains(inCells(centreOf(waypoint.cell))))
                found.emplace_back(waypoint.id);
        }
        return m_toolSettings.selectable(std::move(found));
    }

    [[nodiscard]] Selection clicked() const
    {
        const Floor& floor = m_document.currentFloor();
        if (m_start.shift() || !floor.rect().contains(m_start.cell))
            return {};
        if (const auto trigger = triggerAt(m_document.scenario(), floor.id, m_start.cell))
            return {m_start.cell, *trigger};
        return {m_start.cell};
    }

    Document& m_document;
    const ToolSettings& m_toolSettings;
    Pointer m_start;
    Point m_end;
};

/// Moves the selection, or with Ctrl a copy of it. A click leaves only what was clicked selected.
class MoveDrag : public Drag {
public:
    MoveDrag(Document& document, const Pointer& start, ElementRef grabbed)
        : m_document(document), m_start(start), m_grabbed(grabbed),
          m_originals(document.selection())
    {
    }

    void move(const Pointer& pointer) override
    {
        if (!m_edit && hasMoved(m_start, pointer)) {
            m_edit.emplace(m_document, m_start.control() ? Tr::tr("Duplicate") : Tr::tr("Move"),
                           EditDrag::Builds::FromStart, m_start,
                           [this](Scenario& scenario, const Pointer&, const Pointer& to) {
                               m_moved = m_start.control() ? duplicateObjects(scenario, m_originals)
                                                           : m_originals;
                               moveElements(scenario, m_moved, offsetTo(to, scenario));
                           });
        }
        if (m_edit) {
            m_edit->move(pointer);
            m_document.select(m_moved);
        }
    }

    void finish(const Pointer& /*pointer*/) override
    {
        if (!m_edit)
            m_document.select({m_grabbed});
    }

    void cancel() override
    {
        if (m_edit)
            m_edit->cancel();
        m_document.select(m_originals);
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (!m_edit || m_moved.size() > mostFootprints)
            return;
        for (const ObjectId id : m_document.selected<ObjectId>())
            drawFootprint(painter, viewport, m_document, m_document.scenario().objects[id],
                          m_moved.size() == 1);
    }

private:
    [[nodiscard]] Point offsetTo(const Pointer& to, const Scenario& scenario) const
    {
        const auto* id = std::get_if<ObjectId>(&m_grabbed);
        const ObjectType* type =
            id ? m_document.rules().findType(scenario.objects[*id].type) : nullptr;
        const int step = moveStep(scenario);
        if (step == cellSpan && m_originals.size() == 1 && type
            && type->kind == ObjectKind::Infantry && !scenario.objects[*id].picture) {
            const Point from = scenario.objects[*id].position;
            const Point spot = pointOf(to.cell, spotOf(to.point));
            const bool fits = m_document.currentFloor().rect().contains(to.cell);
            return fits ? spot.moved(-from.x, -from.y) : Point{};
        }
        const auto snapped = [step](int from, int until) {
            return (floorDivide(until, step) - floorDivide(from, step)) * step;
        };
        return {snapped(m_start.point.x, to.point.x), snapped(m_start.point.y, to.point.y)};
    }

    Document& m_document;
    Pointer m_start;
    ElementRef m_grabbed;
    Selection m_originals;
    Selection m_moved;
    std::optional<EditDrag> m_edit;
};

class SelectTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const std::optional<ElementRef> hit = elementAt(pointer);
        if (const auto trigger = hit || pointer.shift() ? std::nullopt : tileTriggerAt(pointer))
            return pressTile(*trigger, pointer);
        Selection selection = document().selection();
        const bool wasSelected = hit && std::erase(selection, *hit) > 0;
        if (hit && pointer.isLeft() && pointer.shift()) {
            if (!wasSelected)
                selection.push_back(*hit);
            document().select(std::move(selection));
            return nullptr;
        }
        if (hit && !wasSelected)
            document().select({*hit});
        if (!pointer.isLeft()) {
            if (!hit && floor().rect().contains(pointer.cell))
                document().select({pointer.cell});
            showMapMenu(workbench(), toolSettings(), pointer.position.toPoint());
            return nullptr;
        }
        if (hit)
            return std::make_unique<MoveDrag>(document(), pointer, *hit);
        return std::make_unique<RubberBand>(document(), toolSettings(), pointer);
    }

    bool doubleClick(const Pointer& pointer) override
    {
        if (!objectAt(document(), pointer.point))
            return false;
        workbench().action("select.same-type")->trigger();
        return true;
    }

    bool keyPress(const QKeyEvent& event) override
    {
        if (event.key() == Qt::Key_Escape) {
            document().select({});
            return true;
        }
        const auto step = arrowStep(event);
        if (!step
            || (document().selected<ObjectId>().empty()
                && document().selected<WaypointId>().empty()))
            return false;
        if (!event.isAutoRepeat())
            m_nudge = document().beginGesture();
        const int distance =
            event.modifiers().testFlag(Qt::ShiftModifier) ? cellSpan : moveStep(scenario());
        document().editMap(
            Tr::tr("Move"),
            [&](Scenario& scenario) {
                moveElements(scenario, document().selection(),
                             {step->x() * distance, step->y() * distance});
            },
            m_nudge);
        return true;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        const auto pointer = hovered();
        if (const auto hit = pointer ? elementAt(*pointer) : std::nullopt)
            drawFrame(painter, viewport.toView(whereaboutsOf(document(), *hit)->area),
                      withAlpha(mark::selection, 130), 20);
        else if (pointer && tileTriggerAt(*pointer))
            drawFrame(painter, viewport.toView(pointer->cell), withAlpha(mark::selection, 130), 20);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        const auto pointer = hovered();
        if (pointer && elementAt(*pointer))
            return {Tr::tr("Select or move"), Tr::tr("Menu"),
                    Tr::tr("Shift: add. Ctrl: drag a copy. Double click: all of its type.")};
        if (const auto trigger = pointer ? tileTriggerAt(*pointer) : std::nullopt)
            return {Tr::tr("Edit or move %1").arg(Sentences(scenario(), rules()).name(*trigger)),
                    Tr::tr("Menu"), Tr::tr("Ctrl: drag a copy.")};
        return {Tr::tr("Select a cell, or drag round objects"), Tr::tr("Menu"),
                scenario().has(Feature::PixelPositions) ? Tr::tr("Arrows: nudge.")
                                                        : Tr::tr("Arrows: nudge. Z: turn.")};
    }

    QWidget* makeOptions() override { return selectionFilterOption(workbench(), toolSettings()); }

private:
    [[nodiscard]] std::optional<TriggerId> tileTriggerAt(const Pointer& pointer) const
    {
        const std::vector<TriggerId> here =
            scenario().has(Feature::TileTriggers)
                ? tileTriggersAt(scenario(), floor().id, pointer.cell)
                : std::vector<TriggerId>();
        return here.empty() ? std::nullopt : std::optional(here.front());
    }

    /// A door or a foe is handled as one thing, although its trigger may have more tiles.
    std::unique_ptr<Drag> pressTile(TriggerId trigger, const Pointer& pointer)
    {
        // The page of a cell tells in which order a stack runs.
        const bool isStack = tileTriggersAt(scenario(), floor().id, pointer.cell).size() > 1;
        document().select({isStack ? ElementRef(pointer.cell) : trigger});
        if (!pointer.isLeft()) {
            showMapMenu(workbench(), toolSettings(), pointer.position.toPoint());
            return nullptr;
        }
        return std::make_unique<EditDrag>(
            document(), pointer.control() ? Tr::tr("Duplicate") : Tr::tr("Move"),
            EditDrag::Builds::FromStart, pointer,
            [trigger, pointer, on = floor().id](Scenario& scenario, const Pointer&,
                                                const Pointer& to) {
                if (pointer.control() && to.cell != pointer.cell)
                    putTriggerTile(scenario, trigger, on, to.cell, true);
                else
                    moveTriggerTile(scenario, trigger, on, pointer.cell, to.cell);
            });
    }

    /// A waypoint's pin lies over everything, but takes only the middle of its cell from an object.
    [[nodiscard]] std::optional<ElementRef> elementAt(const Pointer& pointer) const
    {
        const auto waypoint = waypointAt(scenario(), floor().id, pointer.cell);
        const auto object = objectAt(document(), pointer.point);
        if (waypoint && (!object || spotOf(pointer.point) == Spot::Centre))
            return *waypoint;
        return object ? std::optional<ElementRef>(*object) : std::nullopt;
    }

    GestureId m_nudge;
};

} // namespace

void showMapMenu(MapWorkbench& workbench, ToolSettings& toolSettings, QPoint position)
{
    auto* menu = new QMenu(&workbench.canvas());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addQuickTriggers(*menu, workbench, toolSettings);
    using Ids = std::initializer_list<const char*>;
    for (const Ids& group :
         {Ids{"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "stamp.save"},
          Ids{"edit.turn-right", "edit.turn-left"},
          Ids{"select.same-type", "select.same-kind", "select.same-house", "select.trigger"}}) {
        for (const char* id : group)
            menu->addAction(workbench.action(id));
        menu->addSeparator();
    }
    menu->popup(workbench.canvas().mapToGlobal(position));
}

void installSelectTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"select", Tr::tr("Select"), "select", Qt::Key_S, {}, 10},
                      std::make_unique<SelectTool>(workbench, toolSettings));
}

} // namespace sortie
