#include "core/edit/locations.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/scan_words.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/tools/editing_tool.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace sortie {
namespace {

constexpr Qt::Edges allSides = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

int locationStep(const Pointer& pointer)
{
    return pointer.control() ? pixelSpan : cellSpan;
}

/// Selects the smallest location there, or the next larger one when that is selected already.
void selectLocationAt(Document& document, Point point)
{
    const std::vector<RegionId> stack = locationsAt(document.scenario(), point);
    const auto current = std::ranges::find_if(
        stack, [&](RegionId id) { return document.selection() == Selection{id}; });
    if (stack.empty())
        document.select({});
    else
        document.select({current == stack.end() || current + 1 == stack.end() ? stack.front()
                                                                              : *(current + 1)});
}

/// Draws a location, or drags some sides of the selected one. A mere click selects.
class LocationDrag : public Drag {
public:
    LocationDrag(MapWorkbench& workbench, const Pointer& start, const Region* dragged,
                 Qt::Edges sides)
        : m_workbench(workbench), m_document(*workbench.document()), m_start(start), m_sides(sides)
    {
        if (dragged)
            m_dragged = *dragged;
    }

    void move(const Pointer& pointer) override
    {
        if (!m_box
            && (pointer.position - m_start.position).manhattanLength()
                   < QApplication::startDragDistance() / 2.0)
            return;
        m_box = m_dragged ? draggedBox(std::get<Box>(m_dragged->area), m_sides,
                                       pointer.point.moved(-m_start.point.x, -m_start.point.y),
                                       locationStep(pointer), m_document.currentFloor())
                          : drawnBox(pointer);
        if (m_dragged)
            m_document.editMap(
                m_sides == allSides ? Tr::tr("Move location") : Tr::tr("Resize location"),
                [this](Scenario& scenario) { scenario.regions.edit(m_dragged->id).area = *m_box; },
                m_gesture);
    }

    void finish(const Pointer& pointer) override
    {
        move(pointer);
        if (!m_box)
            return selectLocationAt(m_document, pointer.point);
        if (m_dragged)
            return;
        RegionId added;
        const Result<void> done =
            m_document.tryEdit(Tr::tr("New location"), [&](Scenario& scenario) -> Result<void> {
                const Result<RegionId> id = addLocation(scenario, *m_box);
                if (!id)
                    return id.error();
                added = *id;
                for (const Transform& copy :
                     copiesOf(m_document.symmetry(), m_document.currentFloor().bounds)) {
                    if (const auto twin =
                            copy(*m_box) == *m_box ? id : addLocation(scenario, copy(*m_box));
                        !twin)
                        return twin.error();
                }
                return {};
            });
        if (!done)
            return m_workbench.report(done.error());
        m_document.select({added});
        m_workbench.raisePanel("inspector");
    }

    void cancel() override { m_document.cancelGesture(m_gesture); }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (!m_box)
            return;
        const QRectF frame = viewport.toView(*m_box);
        drawFrame(painter, frame, mark::accent);
        drawLabel(painter, {frame.center().x(), std::max(14.0, frame.top() - 14)},
                  Tr::tr("%1 × %2 px")
                      .arg(std::abs(m_box->right - m_box->left) / pixelSpan)
                      .arg(std::abs(m_box->bottom - m_box->top) / pixelSpan));
    }

private:
    [[nodiscard]] Box drawnBox(const Pointer& pointer) const
    {
        const int step = locationStep(pointer);
        const Floor& floor = m_document.currentFloor();
        const auto onGrid = [step](int value, int cells) {
            return std::clamp(value, 0, cells * cellSpan - 1) / step * step;
        };
        const auto [left, right] = std::minmax(
            {onGrid(m_start.point.x, floor.width), onGrid(pointer.point.x, floor.width)});
        const auto [top, bottom] = std::minmax(
            {onGrid(m_start.point.y, floor.height), onGrid(pointer.point.y, floor.height)});
        return {left, top, right + step, bottom + step};
    }

    MapWorkbench& m_workbench;
    Document& m_document;
    Pointer m_start;
    std::optional<Region> m_dragged;
    Qt::Edges m_sides;
    std::optional<Box> m_box;
    GestureId m_gesture = m_document.beginGesture();
};

class LocationTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (!pointer.isLeft()) {
            document().select({});
            return nullptr;
        }
        const Qt::Edges sides = sidesAt(pointer);
        return std::make_unique<LocationDrag>(workbench(), pointer, sides ? selected() : nullptr,
                                              sides);
    }

    bool keyPress(const QKeyEvent& event) override
    {
        const auto direction = arrowStep(event);
        if (!direction || !selected())
            return false;
        const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? cellSpan : pixelSpan;
        if (!event.isAutoRepeat())
            m_nudge = document().beginGesture();
        const Box moved = draggedBox(std::get<Box>(selected()->area), allSides,
                                     {direction->x() * step, direction->y() * step}, step, floor());
        document().editMap(
            Tr::tr("Move location"),
            [&, id = selected()->id](Scenario& scenario) {
                scenario.regions.edit(id).area = moved;
            },
            m_nudge);
        return true;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (!selected())
            return;
        const QRectF frame = viewport.toView(std::get<Box>(selected()->area));
        painter.setPen(QPen(Qt::black, 1));
        painter.setBrush(mark::selection);
        for (const double x : {frame.left(), frame.center().x(), frame.right()}) {
            for (const double y : {frame.top(), frame.center().y(), frame.bottom()}) {
                if (QPointF(x, y) != frame.center())
                    painter.drawRect(QRectF(x - 3, y - 3, 6, 6));
            }
        }
    }

    [[nodiscard]] QCursor cursor() const override
    {
        const Qt::Edges sides = sidesUnderMouse();
        return sides == allSides ? Qt::SizeAllCursor : resizingCursor(sides, Qt::CrossCursor);
    }

    [[nodiscard]] MouseHints hints() const override
    {
        const Qt::Edges sides = sidesUnderMouse();
        return {!sides              ? Tr::tr("Draw a location, or click to select one")
                : sides == allSides ? Tr::tr("Move, or click for the one beneath")
                                    : Tr::tr("Resize"),
                Tr::tr("Select none"), Tr::tr("Ctrl: by pixels. Shift: always draw. F2: rename.")};
    }

private:
    [[nodiscard]] const Region* selected() const
    {
        const std::vector<RegionId> ids = document().selected<RegionId>();
        const Region* location = ids.size() == 1 ? scenario().regions.find(ids[0]) : nullptr;
        return location && std::holds_alternative<Box>(location->area) ? location : nullptr;
    }

    /// The sides of the selected location that a drag from there would move.
    [[nodiscard]] Qt::Edges sidesAt(const Pointer& pointer) const
    {
        constexpr double reach = 5;
        if (!selected() || pointer.shift())
            return {};
        const QRectF frame =
            workbench().canvas().viewport().toView(std::get<Box>(selected()->area));
        const QPointF at = pointer.position;
        if (!frame.adjusted(-reach, -reach, reach, reach).contains(at))
            return {};
        // A small location keeps its middle for moving.
        const double inX = std::min(reach, frame.width() / 4);
        const double inY = std::min(reach, frame.height() / 4);
        Qt::Edges sides;
        sides.setFlag(Qt::LeftEdge, at.x() < frame.left() + inX);
        sides.setFlag(Qt::RightEdge, at.x() > frame.right() - inX);
        sides.setFlag(Qt::TopEdge, at.y() < frame.top() + inY);
        sides.setFlag(Qt::BottomEdge, at.y() > frame.bottom() - inY);
        return sides ? sides : allSides;
    }

    [[nodiscard]] Qt::Edges sidesUnderMouse() const
    {
        const std::optional<Pointer>& pointer = workbench().canvas().pointer();
        return pointer ? sidesAt(*pointer) : Qt::Edges();
    }

    GestureId m_nudge;
};

} // namespace

void installLocationTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"location", Tr::tr("Locations"), "region", Qt::Key_N, onlyStarCraft, 40},
                      std::make_unique<LocationTool>(workbench, toolSettings));
    workbench.moveActionBefore("tool.location", "tool.region");
}

} // namespace sortie
