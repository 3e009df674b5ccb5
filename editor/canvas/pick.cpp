#include "editor/canvas/pick.h"

#include "core/edit/places.h"
#include "core/model/tr.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/hits.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"

#include <QPainter>

namespace sortie {
namespace {

class PickTool : public Tool {
public:
    /// Answers what a click there would pick, or none.
    using Find = std::function<ElementRef(const Document&, const Pointer&)>;
    using Picked = std::function<void(const ElementRef&)>;

    PickTool(MapWorkbench& workbench, QObject* context, QString prompt, Find find, Picked picked)
        : m_workbench(workbench), m_prompt(std::move(prompt)), m_find(std::move(find)),
          m_picked(std::move(picked))
    {
        const auto end = [this, canvas = QPointer(&workbench.canvas())] {
            if (canvas && canvas->tool() == this)
                canvas->endTemporaryTool();
        };
        connect(context, &QObject::destroyed, this, end);
        connect(&workbench, &Workbench::selectionChanged, this, end);
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        const ElementRef found = m_find(*m_workbench.document(), pointer);
        if (pointer.isLeft() && found == ElementRef())
            return nullptr;
        m_workbench.canvas().endTemporaryTool();
        if (pointer.isLeft())
            m_picked(found);
        return nullptr;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        const Document& document = *m_workbench.document();
        if (const auto& pointer = m_workbench.canvas().pointer()) {
            if (const auto place = whereaboutsOf(document, m_find(document, *pointer)))
                drawFrame(painter, viewport.toView(place->area), mark::accent, 80);
        }
        drawLabel(painter, {viewport.size.width() / 2.0, 22}, m_prompt, mark::accent);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        const bool hasFloors = m_workbench.mode() == Mode::Edit
                               && m_workbench.document()->scenario().floors.size() > 1;
        return {m_prompt, Tr::tr("Cancel"),
                hasFloors ? Tr::tr("The Layers panel turns to another floor.") : QString()};
    }

    [[nodiscard]] QCursor cursor() const override { return Qt::CrossCursor; }
    [[nodiscard]] bool needsDesign() const override { return true; }

private:
    MapWorkbench& m_workbench;
    QString m_prompt;
    Find m_find;
    Picked m_picked;
};

template <class Element, class Find>
void beginPick(MapWorkbench& workbench, QObject* context, const QString& prompt, Find find,
               std::function<void(Element)> picked)
{
    workbench.canvas().beginTemporaryTool(std::make_unique<PickTool>(
        workbench, context, prompt,
        [find](const Document& document, const Pointer& pointer) {
            const std::optional<Element> found = find(document, pointer);
            return found ? ElementRef(*found) : ElementRef();
        },
        [picked](const ElementRef& element) { picked(std::get<Element>(element)); }));
}

std::optional<Cell> cellOnFloor(const Document& document, const Pointer& pointer)
{
    return document.currentFloor().rect().contains(pointer.cell) ? std::optional(pointer.cell)
                                                                 : std::nullopt;
}

Result<WaypointId> findOrPlaceWaypoint(Document& document, Cell cell)
{
    const FloorId floor = document.currentFloor().id;
    if (const auto placed = waypointAt(document.scenario(), floor, cell))
        return *placed;
    Result<WaypointId> id = freeWaypoint(document.scenario(), document.rules());
    if (id) {
        document.edit(Tr::tr("Place waypoint"),
                      [&](Scenario& scenario) { putWaypoint(scenario, *id, floor, cell); });
    }
    return id;
}

} // namespace

void goToFloor(MapWorkbench& workbench, FloorId floor)
{
    if (!workbench.canvas().hasTemporaryTool())
        return workbench.document()->reveal(floor);
    workbench.document()->setCurrentFloor(floor);
    workbench.canvas().setFocus();
}

void pickCell(MapWorkbench& workbench, QObject* context, std::function<void(FloorId, Cell)> picked)
{
    beginPick<Cell>(workbench, context, Tr::tr("Pick a cell"), cellOnFloor,
                    [&workbench, picked = std::move(picked)](Cell cell) {
                        picked(workbench.document()->currentFloor().id, cell);
                    });
}

void pickObject(MapWorkbench& workbench, QObject* context, std::function<void(ObjectId)> picked)
{
    const auto find = [](const Document& document, const Pointer& pointer) {
        return objectAt(document, pointer.point);
    };
    beginPick(workbench, context, Tr::tr("Pick an object"), find, std::move(picked));
}

void pickRegion(MapWorkbench& workbench, QObject* context, std::function<void(RegionId)> picked)
{
    const auto find = [](const Document& document, const Pointer& pointer) {
        return regionAt(document.scenario(), document.currentFloor().id, pointer.point);
    };
    beginPick(workbench, context, Tr::tr("Pick a region"), find, std::move(picked));
}

void pickWaypoint(MapWorkbench& workbench, QObject* context, std::function<void(WaypointId)> picked)
{
    beginPick<Cell>(workbench, context, Tr::tr("Pick a waypoint or a cell"), cellOnFloor,
                    [&workbench, picked = std::move(picked), alive = QPointer(context)](Cell cell) {
                        const auto id = findOrPlaceWaypoint(*workbench.document(), cell);
                        if (!id)
                            workbench.report(id.error());
                        else if (alive)
                            picked(*id);
                    });
}

} // namespace sortie
