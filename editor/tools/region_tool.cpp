#include "core/edit/places.h"
#include "core/edit/story.h"
#include "core/model/area.h"
#include "core/model/tr.h"
#include "editor/canvas/hits.h"
#include "editor/canvas/marks.h"
#include "editor/tools/editing_tool.h"
#include "editor/tools/tools.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

#include <cmath>

namespace sortie {
namespace {

constexpr double regionGripPixels = 7;

/// In the order of the options and of Area.
enum class DrawnShape : std::uint8_t { Rectangle, Circle, Painted };

int radiusBetween(Point centre, Point rim)
{
    constexpr int step = cellSpan / 2;
    return std::max(1, qRound(std::sqrt(static_cast<double>(squaredDistance(centre, rim))) / step))
           * step;
}

/// Takes those edges to the grid line nearest to `to`.
Area resizedArea(Area area, Qt::Edges edges, Point to)
{
    if (auto* circle = std::get_if<Circle>(&area))
        return Circle{circle->centre, radiusBetween(circle->centre, to)};
    Box& box = std::get<Box>(area);
    const Point line = cornerOf(cellOf(to.moved(cellSpan / 2, cellSpan / 2)));
    box.left = edges.testFlag(Qt::LeftEdge) ? std::min(line.x, box.right - cellSpan) : box.left;
    box.top = edges.testFlag(Qt::TopEdge) ? std::min(line.y, box.bottom - cellSpan) : box.top;
    box.right = edges.testFlag(Qt::RightEdge) ? std::max(line.x, box.left + cellSpan) : box.right;
    box.bottom = edges.testFlag(Qt::BottomEdge) ? std::max(line.y, box.top + cellSpan) : box.bottom;
    return area;
}

/// Draws a region once the mouse leaves its cell. A click selects the region under it.
class NewRegionDrag : public Drag {
public:
    NewRegionDrag(MapWorkbench& workbench, const Pointer& start, DrawnShape shape)
        : m_workbench(workbench), m_document(*workbench.document()), m_start(start), m_shape(shape)
    {
    }

    void move(const Pointer& pointer) override
    {
        if (!m_edit && pointer.cell != m_start.cell) {
            m_edit.emplace(m_document, Tr::tr("New region"), EditDrag::Builds::FromStart, m_start,
                           [this](Scenario& scenario, const Pointer& from, const Pointer& to) {
                               m_made = addRegion(scenario, m_document.currentFloor().id,
                                                  areaBetween(from.cell, to.cell));
                           });
        }
        if (m_edit)
            m_edit->move(pointer);
    }

    void finish(const Pointer& pointer) override
    {
        move(pointer);
        const auto id =
            m_made ? m_made
                   : regionAt(m_document.scenario(), m_document.currentFloor().id, pointer.point);
        m_document.select(id ? Selection{*id} : Selection());
        m_workbench.raisePanel("inspector");
        m_workbench.canvas().setFocus();
    }

    void cancel() override
    {
        if (m_edit)
            m_edit->cancel();
    }

private:
    [[nodiscard]] Area areaBetween(Cell from, Cell to) const
    {
        if (m_shape == DrawnShape::Circle)
            return Circle{centreOf(from), radiusBetween(centreOf(from), centreOf(to))};
        return boxOf(rectBetween(from, to).intersected(m_document.currentFloor().rect()));
    }

    MapWorkbench& m_workbench;
    Document& m_document;
    Pointer m_start;
    DrawnShape m_shape;
    std::optional<EditDrag> m_edit;
    std::optional<RegionId> m_made;
};

class RegionTool : public EditingTool {
public:
    using EditingTool::EditingTool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override
    {
        if (paintsCells(pointer))
            return paintCells(pointer);
        if (!pointer.isLeft()) {
            document().select({});
            return nullptr;
        }
        const Qt::Edges edges = edgesAt(pointer);
        if (!edges && !grabs(pointer))
            return floor().rect().contains(pointer.cell)
                       ? std::make_unique<NewRegionDrag>(workbench(), pointer, shape())
                       : nullptr;
        return std::make_unique<EditDrag>(
            document(), edges ? Tr::tr("Resize region") : Tr::tr("Move region"),
            EditDrag::Builds::FromStart, pointer,
            [edges, id = selected()->id](Scenario& scenario, const Pointer& from,
                                         const Pointer& to) {
                if (from.point == to.point)
                    return;
                Area& area = scenario.regions.edit(id).area;
                area = edges ? resizedArea(area, edges, to.point)
                             : movedBy(area, (to.cell.x - from.cell.x) * cellSpan,
                                       (to.cell.y - from.cell.y) * cellSpan);
            });
    }

    bool keyPress(const QKeyEvent& event) override
    {
        const auto step = arrowStep(event);
        if (!selected() || (!step && event.key() != Qt::Key_Escape))
            return false;
        if (!step) {
            document().select({});
            return true;
        }
        if (!event.isAutoRepeat())
            m_nudge = document().beginGesture();
        document().editMap(
            Tr::tr("Move region"),
            [&](Scenario& scenario) {
                scenario.regions.edit(selected()->id).area =
                    movedBy(selected()->area, step->x() * cellSpan, step->y() * cellSpan);
            },
            m_nudge);
        return true;
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (const auto pointer = hovered(); pointer && !edgesAt(*pointer) && !grabs(*pointer))
            drawFrame(painter, viewport.toView(pointer->cell), mark::accent);
        if (!selected() || std::holds_alternative<PaintedCells>(selected()->area))
            return;
        const QRectF frame = viewport.toView(boundsOf(selected()->area));
        painter.setPen(QColor(20, 24, 30));
        painter.setBrush(mark::selection);
        for (const QPointF unit :
             {QPointF(0.5, 0), QPointF(0, 0.5), QPointF(1, 0.5), QPointF(0.5, 1)})
            painter.drawRect(QRectF(frame.left() + unit.x() * frame.width() - 3.5,
                                    frame.top() + unit.y() * frame.height() - 3.5, 7, 7));
    }

    [[nodiscard]] MouseHints hints() const override
    {
        const auto pointer = hovered();
        if (pointer && paintsCells(*pointer))
            return {Tr::tr("Paint cells of the region"), Tr::tr("Take cells away"),
                    Tr::tr("Shift: move it. Escape: start another region.")};
        if (pointer && (edgesAt(*pointer) || grabs(*pointer)))
            return {edgesAt(*pointer) ? Tr::tr("Resize region") : Tr::tr("Move region"),
                    Tr::tr("Select nothing"), Tr::tr("Escape: start another region.")};
        return {Tr::tr("Drag to draw a region, or click to select one"), Tr::tr("Select nothing")};
    }

    [[nodiscard]] QCursor cursor() const override
    {
        const auto& pointer = workbench().canvas().pointer();
        const Qt::Edges edges = pointer ? edgesAt(*pointer) : Qt::Edges();
        if (edges)
            return edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge) ? Qt::SizeHorCursor
                                                                    : Qt::SizeVerCursor;
        return pointer && grabs(*pointer) ? Qt::SizeAllCursor : Qt::CrossCursor;
    }

    QWidget* makeOptions() override
    {
        m_shape = new QComboBox;
        m_shape->setAccessibleName(Tr::tr("Shape of new regions"));
        m_shape->addItems({Tr::tr("Rectangle"), Tr::tr("Circle"), Tr::tr("Painted cells")});
        return rowOf({faintLabel(Tr::tr("Shape")), m_shape});
    }

private:
    [[nodiscard]] DrawnShape shape() const
    {
        return static_cast<DrawnShape>(m_shape->currentIndex());
    }

    [[nodiscard]] const Region* selected() const
    {
        const std::vector<RegionId> ids = document().selected<RegionId>();
        const Region* region = ids.size() == 1 ? scenario().regions.find(ids[0]) : nullptr;
        return region && region->floor == floor().id ? region : nullptr;
    }

    [[nodiscard]] bool paintsCells(const Pointer& pointer) const
    {
        return shape() == DrawnShape::Painted && !pointer.shift();
    }

    [[nodiscard]] bool grabs(const Pointer& pointer) const
    {
        return selected() && !paintsCells(pointer) && areaContains(selected()->area, pointer.point);
    }

    [[nodiscard]] Qt::Edges edgesAt(const Pointer& pointer) const
    {
        if (!selected() || std::holds_alternative<PaintedCells>(selected()->area)
            || paintsCells(pointer))
            return {};
        const QRectF frame = workbench().canvas().viewport().toView(boundsOf(selected()->area));
        const double grip = std::min(regionGripPixels, std::min(frame.width(), frame.height()) / 3);
        return edgesNear(frame, pointer.position, grip);
    }

    std::unique_ptr<Drag> paintCells(const Pointer& pointer)
    {
        const bool continues = selected() && std::holds_alternative<PaintedCells>(selected()->area);
        if (!continues && (!pointer.isLeft() || !floor().rect().contains(pointer.cell)))
            return nullptr;
        const auto id = std::make_shared<std::optional<RegionId>>(
            continues ? std::optional(selected()->id) : std::nullopt);
        auto drag = std::make_unique<EditDrag>(
            document(), Tr::tr("Paint region"), EditDrag::Builds::OnItself, pointer,
            [this, id, adds = pointer.isLeft()](Scenario& scenario, const Pointer& from,
                                                const Pointer& to) {
                if (!*id)
                    *id = addRegion(scenario, floor().id, PaintedCells{});
                for (const Cell cell : lineBetween(from.cell, to.cell))
                    paintCell(std::get<PaintedCells>(scenario.regions.edit(**id).area), cell,
                              adds && floor().rect().contains(cell));
            });
        document().select({**id});
        return drag;
    }

    QComboBox* m_shape = nullptr;
    GestureId m_nudge;
};

} // namespace

void installRegionTool(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    workbench.addTool({"region", Tr::tr("Regions"), "region", Qt::Key_G, Feature::Regions, 40},
                      std::make_unique<RegionTool>(workbench, toolSettings));
}

} // namespace sortie
